"""The JSON Schemas, tried on YAML as an editor reads it."""

from functools import cache

import pytest
import yaml
from jsonschema import Draft202012Validator

from netd import rules
from netd.campaign import schema, starter
from tests.importing import files


class AsAnEditor(yaml.CSafeLoader):
    """Keys are text, and so are dates."""

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


AsAnEditor.add_constructor("tag:yaml.org,2002:timestamp", AsAnEditor.construct_scalar)
AsAnEditor.add_constructor("tag:yaml.org,2002:value", AsAnEditor.construct_scalar)


@cache
def validator(kind, name):
    return Draft202012Validator(schema.of(kind, rules.find(name)))


def mistakes(text, kind, name="cp2020"):
    return [(list(each.path), each.message) for each in validator(kind, name).iter_errors(yaml.load(text, AsAnEditor))]


def check_folder(folder, name):
    kinds = {"forts": "fort", "runners": "runner", "programs": "programs"}
    paths = list(folder.rglob("*.yaml"))
    assert len(paths) > 3
    for path in paths:
        assert not mistakes(path.read_bytes(), kinds.get(path.parent.name, "campaign"), name), path


@pytest.mark.parametrize("name", [each for each in rules.names() if each != "highcard"])
@pytest.mark.long
def test_the_starter_is_valid(name):
    check_folder(starter.folder(name), name)


def test_what_an_import_writes_is_valid(folder):
    index, maps = files.atlas()
    others = {"fort.json": files.fort(), "actor.json": files.actor(), "decks.json": [files.deck()]}
    files.run(folder, index, others=maps | others)
    check_folder(folder, "cp2020")
    Draft202012Validator.check_schema(validator("fort", "cp2020").schema)


def test_shorthands_are_allowed():
    assert not mistakes(
        "{city: lima, notes: , legend: {w: stun}, files: {name: 451, at: 1}, sysop: {delay: 5s}}", "fort"
    )
    assert not mistakes("rex: {like: watchdog, options: trace, on_hit: [open, {wound: 3}]}\nstun:", "programs")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("{city: lima, wals: 3}", "fort"),
        ("{city: lima, wall: 11}", "fort"),
        ("{name: Nowhere}", "fort"),
        ("{city: lima, legend: {r: {remote: toaster}}}", "fort"),
        ("{home: lima, deck: {mu: lots}}", "runner"),
        ("{rex: {strenght: 3}}", "programs"),
        ("{ldls: {lima: {security: high}}}", "campaign"),
        ("{settings: {sihgt: 3}}", "campaign"),
    ],
)
def test_mistakes_are_caught(text, kind):
    assert mistakes(text, kind)
