"""The public surface, one fact to a line. At a release: python -m tests.release.surface > tests/release/surface.txt"""

import inspect
from collections import ChainMap

import typer

import jackin
import jackin.prep
from netd.cli import COMMANDS
from netd.cli.app import build
from netwire.v1 import gm_pb2, join_pb2, play_pb2, prep_pb2, view_pb2


def commands(command, name):
    yield name
    for parameter in command.params:
        if parameter.param_type_name == "option" and not parameter.hidden:
            yield from (f"{name} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{name} {word}")


def message(described):
    for field in described.fields:
        kind = field.message_type or field.enum_type
        yield f"{field.full_name} = {field.number}: {kind.name if kind else field.type}{'[]' * field.is_repeated}"
    for enum in described.enum_types:
        yield from (f"{enum.full_name}.{value.name} = {value.number}" for value in enum.values)
    for nested in described.nested_types:
        yield from message(nested)


def protos():
    for file in (each.DESCRIPTOR for each in (view_pb2, play_pb2, gm_pb2, prep_pb2, join_pb2)):
        for described in file.message_types_by_name.values():
            yield from message(described)
        for service in file.services_by_name.values():
            yield from (f"{each.full_name}({each.input_type.name}) {each.output_type.name}" for each in service.methods)


def sdk(name, thing):
    yield name
    if inspect.isfunction(thing):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            yield f"{name}({'' if parameter.kind == parameter.KEYWORD_ONLY else f'{place}: '}{parameter.name})"
    elif inspect.isclass(thing) and thing.__module__.startswith("jackin"):
        own = [vars(each) for each in thing.__mro__ if each.__module__.startswith("jackin")]
        for member, value in ChainMap(*own).items():
            if not member.startswith("_"):
                yield from sdk(f"{name}.{member}", value)


def surface():
    exported = (line for name in jackin.__all__ for line in sdk(f"jackin.{name}", getattr(jackin, name)))
    prep = (
        line
        for name, thing in vars(jackin.prep).items()
        if getattr(thing, "__module__", "") == "jackin.prep" and not name.startswith("_")
        for line in sdk(f"jackin.prep.{name}", thing)
    )
    return sorted({*commands(typer.main.get_command(build(COMMANDS)), "netd"), *protos(), *exported, *prep})


if __name__ == "__main__":
    print(*surface(), sep="\n")
