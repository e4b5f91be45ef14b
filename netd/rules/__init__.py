"""The rule sets. Each is a package whose `RULES` is a RuleSet; others are found as `netd.rules` entry points."""

import importlib
import pkgutil
from functools import cache
from importlib.metadata import entry_points

from netd.core.names import suggest
from netd.core.ruleset import RuleSet

DEFAULT = "cp2020"


def shipped() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg and module.name != "kit"]


def names() -> list[str]:
    return sorted({*shipped(), *entry_points(group=__name__).names})


@cache
def find(name: str) -> RuleSet:
    if name not in names():
        raise ValueError(f"There is no rule set '{name}'.{suggest(name, names())} Choose from {', '.join(names())}.")
    if name in shipped():
        rules: RuleSet = importlib.import_module(f"{__name__}.{name}").RULES
    else:
        rules = entry_points(group=__name__)[name].load()
    return rules
