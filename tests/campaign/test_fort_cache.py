"""The fort cache saves work, and never changes what a load finds."""

import os
import shutil

import pytest

from netd import rules as rule_sets
from netd.campaign import fort_cache
from netd.campaign.document import CampaignError
from netd.campaign.load import load
from netd.core.shapes import Problem
from netd.keeper import world_versions
from tests.processes import ROOT, Campaign

FILES = {
    "campaign.yaml": "seed: 1\nldls:\n  home: {size: 3}\n  away: {at: [1, 0]}\nsettings: {resends: 2}\n",
    "programs/own.yaml": "mastiff: {like: watchdog}\n",
    "runners/edger.yaml": "home: home\n",
    "forts/bank.yaml": "city: home\nprograms: [mastiff]\nfiles:\n  - name: Memo\n    tells: {addresses: [shop]}\n",
    "forts/shop.yaml": "city: home\nwindows: [{cron: 0 3 * * *, lasts: 1m}]\n",
    "forts/lab.yaml": "city: away\ncpus: 4\nai: {refuge: annex}\n",
    "forts/annex.yaml": "city: away\nprivate: [{to: depot}]\n",
    "forts/depot.yaml": "city: away\nmap: |\n  .....\n  .=Cx.\n  .....\nlegend:\n  x: {ldl: annex}\n",
}


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "game", FILES)
    load(tmp_path / "game", remember=True)
    return tmp_path / "game"


@pytest.fixture
def checked(folder, monkeypatch):
    """The names of the forts that the rule set checks from here on."""
    rules, names = rule_sets.find("cp2020"), []
    check = rules.check_fort
    monkeypatch.setattr(rules, "check_fort", lambda fort, world: names.append(fort.name) or check(fort, world))
    return names


def write(folder, files):
    """None takes a file away. A file that is changed keeps its date."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink() if text is None else path.write_text(text)
        if text is not None:
            os.utime(path, (0, 0))


def edit(name, old, new):
    assert old in FILES[name]
    return {name: FILES[name].replace(old, new)}


def outcome(folder):
    try:
        campaign = load(folder, remember=True)
    except CampaignError as error:
        return error.findings
    return world_versions.publish(campaign), campaign.warnings


def outcome_with_no_cache(folder):
    shutil.rmtree(fresh := folder.with_name("fresh"), ignore_errors=True)
    return outcome(shutil.copytree(folder, fresh, ignore=shutil.ignore_patterns("state")))


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (edit("forts/lab.yaml", "cpus: 4", "cpus: 5"), ""),
        (edit("forts/lab.yaml", "cpus: 4", "cpus: x"), "forts/lab.yaml:2: 'cpus' should be a whole number"),
        (edit("forts/lab.yaml", "cpus: 4", "cpus: ["), "forts/lab.yaml:2: This is not valid YAML"),
        ({"forts/shop.yaml": None}, "forts/bank.yaml:5: There is no system 'shop'."),
        ({"forts/annex.yaml": None}, "forts/lab.yaml:3: There is no fort 'annex'."),
        (edit("forts/annex.yaml", "private: [{to: depot}]\n", ""), "forts/depot.yaml:7: "),
        ({"programs/own.yaml": None}, "forts/bank.yaml:2: There is no program 'mastiff'."),
        (edit("campaign.yaml", "away:", "abroad:"), "forts/lab.yaml:1: There is no LDL 'away'."),
        (edit("campaign.yaml", "size: 3", "size: 9"), ""),
        (edit("campaign.yaml", "resends: 2", "resends: 3"), ""),
        (edit("campaign.yaml", "seed: 1", "seed: 1\nrules: palladium"), "forts/depot.yaml:2: Unknown key 'map'."),
        ({"forts/lab.yaml": None, "forts/inner/The LAB.yaml": FILES["forts/lab.yaml"]}, ""),
        ({f"forts/at-{at}.yaml": f"city: home\nsquare: {at}\n" for at in ("a1", "a2", "a3", "b1", "b3", "c1")}, ""),
    ],
)
def test_a_load_finds_the_same_as_with_no_cache_after_a_change_and_after_undoing_it(folder, change, told):
    before = outcome(folder)
    write(folder, change)
    after = outcome(folder)
    assert before != after == outcome(folder) == outcome_with_no_cache(folder)
    assert told in "\n".join(map(str, after)) if told else isinstance(after, tuple)
    write(folder, {name: FILES.get(name) for name in change})
    assert outcome(folder) == before


@pytest.mark.parametrize(
    ("change", "again"),
    [
        ({}, []),
        (edit("forts/bank.yaml", "Memo", "Note"), ["Bank"]),
        ({"forts/mill.yaml": "city: away\n"}, ["Mill"]),
        ({"forts/mill.yaml": "city: away\nprivate: [{to: shop}]\n"}, ["Mill", "Shop"]),
        ({"runners/vex.yaml": "home: away\n"}, []),
    ],
)
def test_only_the_forts_that_a_change_concerns_are_checked_again(folder, checked, change, again):
    write(folder, change)
    load(folder, remember=True)
    load(folder)
    assert sorted(checked) == again


def test_a_mistake_in_one_fort_does_not_waste_the_checks_of_the_others(folder, checked):
    shutil.rmtree(folder / "state")
    write(folder, edit("forts/bank.yaml", "mastiff", "mastif"))
    assert "Did you mean 'mastiff'?" in str(outcome(folder))
    checked.clear()
    write(folder, FILES)
    load(folder)
    assert checked == ["Bank"]


@pytest.mark.parametrize(
    "look",
    [
        lambda world: any(fort.owner for fort in world.forts.values()),
        lambda world: any(fort.owner for fort in world.forts.in_city("away").values()),
        lambda world: world.listing("lab").owner,
        lambda world: world.settings.resends == 3,
        lambda world: "vex" in world.party,
    ],
)
def test_a_check_is_made_again_whatever_part_of_the_world_it_has_read(folder, monkeypatch, look):
    def check_fort(fort, world):
        return [Problem(("city",), "Seen.", warning=True)] if fort.name == "Bank" and look(world) else []

    monkeypatch.setattr(rule_sets.find("cp2020"), "check_fort", check_fort)
    shutil.rmtree(folder / "state")
    assert load(folder, remember=True).warnings == []
    write(folder, edit("forts/lab.yaml", "cpus", "owner: Acme\ncpus") | {"runners/vex.yaml": "home: away\n"})
    write(folder, edit("campaign.yaml", "resends: 2", "resends: 3"))
    assert [str(each) for each in load(folder).warnings] == ["forts/bank.yaml:1: warning: Seen."]


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: b"",
        lambda stored: stored[:-100],
        lambda stored: stored[:9],
        lambda stored: stored.replace(b'"cpus":4', b'"cpus":7'),
        lambda stored: bytes(len(stored)),
    ],
)
def test_a_damaged_cache_is_made_again(folder, checked, damage):
    before, path = outcome(folder), folder / fort_cache.FILE
    path.write_bytes(damage(stored := path.read_bytes()))
    assert (outcome(folder), len(checked), path.read_bytes()) == (before, 5, stored)


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    before = outcome(folder)
    shutil.rmtree(folder / "state")
    (folder / "state").write_text("in the way")
    assert outcome(folder) == before


def test_a_draft_is_checked_and_leaves_the_cache_alone(folder):
    stored = (folder / fort_cache.FILE).read_bytes()
    with pytest.raises(CampaignError, match=r"forts/depot\.yaml:7"):
        load(folder, {"forts/annex.yaml": b"city: away\n"})
    assert (folder / fort_cache.FILE).read_bytes() == stored


@pytest.mark.long
def test_a_change_in_the_code_of_the_rule_set_is_noticed(tmp_path):
    game, code = Campaign(tmp_path / "game"), shutil.copytree(ROOT / "examples/sixth", tmp_path / "code")
    game.environment["PYTHONPATH"] = os.pathsep.join([str(code), str(ROOT / "tests/plugins")])
    write(game.folder, {"campaign.yaml": "rules: highcard\nldls: {home: {}}\n"})
    write(game.folder, {"forts/bank.yaml": "city: home\nice: tripwire\n"})
    assert game.attempt("check").returncode == 0
    assert (game.folder / fort_cache.FILE).exists()
    source = code / "highcard" / "__init__.py"
    source.write_text(source.read_text().replace("fort.ice not in world.catalogue", "fort.ice in world.catalogue"))
    assert "forts/bank.yaml:2: There is no ICE 'tripwire'." in game.attempt("check").stderr
