"""JSON Schemas of a campaign's files, for editors. They allow the shorthands that the campaign's reader does."""

from copy import deepcopy
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from netd import rules as rule_sets
from netd.campaign import catalogue
from netd.campaign.field_specs import spec_of
from netd.campaign.load import Outline
from netd.core.prep import Flow, Ldl
from netd.core.ruleset import RuleSet
from netd.story.job_prep import Job
from netd.story.prep import Note, Trigger

Schema = dict[str, Any]

# To an editor, `1` is a number and `no` may be false. To netd every value is text until a key asks for more.
_SCALAR = ["string", "number", "boolean"]


class _AsTyped(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def dataclass_schema(self, schema: Any) -> Schema:
        described = super().dataclass_schema(schema)
        for key, member in spec_of(schema["cls"]).members.items():
            if member.help and key in described.get("properties", ()):
                described["properties"][key]["description"] = member.help
        return described

    def str_schema(self, schema: Any) -> Schema:
        return super().str_schema(schema) | {"type": _SCALAR}

    def datetime_schema(self, schema: Any) -> Schema:
        return {"type": "string"}

    def function_before_schema(self, schema: Any) -> Schema:
        """Whatever is read by a function of its own, such as a length of time or a program, can be written as text."""
        return {"anyOf": [super().function_before_schema(schema), {"type": "string"}]}

    def list_schema(self, schema: Any) -> Schema:
        """A list of one needs no brackets, and nor do words with commas between."""
        listed = super().list_schema(schema)
        return {"anyOf": [listed, listed["items"], {"type": "string", "pattern": ","}]} if listed["items"] else listed


def _table(member: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": member}


def _allow_blanks(shape: Schema) -> None:
    """A key with nothing after it is as good as left out."""
    for key, value in shape.get("properties", {}).items():
        if key not in shape.get("required", ()):
            notes = {note: value.pop(note) for note in ("default", "description") if note in value}
            branches = [each for each in value.get("anyOf", [value]) if each != {"type": "null"}]
            shape["properties"][key] = {"anyOf": [*branches, {"type": "null"}], **notes}


def of(kind: str, rules: RuleSet) -> Schema:
    """For campaign.yaml, or for a file of the folder forts, runners or programs."""
    shapes = {
        "campaign": Outline,
        "ldl": Ldl,
        "flow": Flow,
        "trigger": Trigger,
        "job": Job,
        "fort": rules.fort_shape,
        "runner": rules.sheet_shape,
        "gear": rules.gear_shape,
        "note": Note,
        "settings": rules.settings_shape,
    }
    adapters: Any = [(name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()]
    found, shared = TypeAdapter.json_schemas(adapters, schema_generator=_AsTyped)
    definitions: dict[str, Schema] = shared["$defs"]
    for shape in definitions.values():
        _allow_blanks(shape)
    parts = {name: deepcopy(definitions[found[name, "validation"]["$ref"].rpartition("/")[2]]) for name in shapes}
    # These two state only what differs from the rule set's own.
    for name in ("gear", "settings"):
        parts[name].pop("required", None)
    for name in ("gear", "settings", "ldl"):
        parts[name]["type"] = ["object", "null"]
    parts["gear"]["properties"]["like"] = {"type": "string", "examples": sorted(catalogue.shipped(rules)[0])}
    parts["programs"] = _table(parts["gear"])
    tables = {f"{name}s": _table(parts[name]) for name in ("ldl", "flow", "fort", "runner", "trigger", "job")}
    tables |= {name: _table(parts["note"]) for name in ("notes", "endings")}
    parts["campaign"]["properties"] |= tables | {name: parts[name] for name in ("programs", "settings")}
    parts["campaign"]["properties"]["rules"] = {"type": "string", "examples": rule_sets.names()}
    parts["campaign"]["properties"]["heat"]["anyOf"].append({"type": "boolean"})
    parts["campaign"]["properties"]["flags"]["anyOf"] += [{"type": "array"}, _table({"type": [*_SCALAR, "null"]})]
    parts["fort"]["properties"]["side_jobs"]["anyOf"] += [{"type": "integer"}, {"type": "boolean"}]
    definitions["When"]["properties"]["event"]["examples"] = sorted(rules.events.kinds())
    head = {"$schema": GenerateJsonSchema.schema_dialect, "title": f"netd {kind}"}
    return head | parts[kind] | head | {"$defs": _used(parts[kind], definitions, {})}


def _used(schema: Any, definitions: dict[str, Schema], used: dict[str, Schema]) -> dict[str, Schema]:
    if isinstance(schema, dict) and (name := str(schema.get("$ref", "")).rpartition("/")[2]) and name not in used:
        used[name] = definitions[name]
        _used(used[name], definitions, used)
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        _used(part, definitions, used)
    return used
