"""How `--help` looks: commands in groups, and arguments in plain capitals with no programmer's types."""

from typing import Any

from typer.core import TyperCommand, TyperGroup

from netd.cli import GROUPS


def placeholder(parameter: Any) -> str:
    """An argument or an option, as it is typed."""
    value: str = (parameter.metavar or parameter.name.upper()).strip("[].")
    if parameter.param_type_name == "argument":
        return f"{value}..." if parameter.nargs == -1 else value
    names = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {value}"


def usage(command: Any) -> list[str]:
    """What follows a command's name. What may be left out is in brackets."""
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    needed = [each for each in command.params if each.required and each not in arguments]
    return [placeholder(each) if each.required else f"[{placeholder(each)}]" for each in (*arguments, *needed)]


def meaning(parameter: Any, quote: str = "") -> str:
    default = parameter.default
    shown = default and not isinstance(default, bool) and parameter.show_default
    return f"{parameter.help or ''}{f' The default is {quote}{default}{quote}.' if shown else ''}"


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*usage(self), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        shown: list[Any] = self.get_params(ctx)
        for kind in ("argument", "option"):
            own = [each for each in shown if each.param_type_name == kind and not each.hidden]
            if own:
                with formatter.section(f"{kind.title()}s"):
                    formatter.write_dl([(placeholder(each), meaning(each)) for each in own])


class Group(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Each is listed with the whole of its first sentence."""
        for heading, names in ({"Commands": self.commands} if ctx.parent else GROUPS).items():
            if listed := [name for name in names if name in self.commands]:
                with formatter.section(heading):
                    formatter.write_dl([(name, self.commands[name].get_short_help_str(200)) for name in listed])
