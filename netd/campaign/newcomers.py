"""Runners that players bring: made from a pattern, or imported.

A player is told what is wrong with theirs before the GM has agreed to anything. So the patterns are the shipped
starter's runners, and `vet` tries a newcomer in that starter: nothing that it says can come from the campaign.
"""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from netd import rules as rule_sets
from netd.campaign import editing, splicing, starter
from netd.campaign.document import CampaignError
from netd.campaign.importing import importer
from netd.campaign.load import load
from netd.campaign.patterns import runner_patterns, starter_of
from netd.core.imports import ids_for, tidy
from netd.core.names import slug
from netd.core.ruleset import RuleSet
from netwire.v1.join_pb2 import Application, RunnerChoices
from netwire.v1.prep_pb2 import Change, EditRequest, ImportRequest, Subject

_TRIAL_FILE = "runners/newcomer.yaml"


def _numbers(data: dict[str, Any], group: tuple[str, ...] = ()) -> Iterator[RunnerChoices.Number]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _numbers(value, (*group, key))
        elif isinstance(value, str) and value.isdecimal():
            label = key.upper() if group == ("stats",) or len(key) <= 3 else key.replace("_", " ").capitalize()
            path, title = ".".join([*group, key]), " ".join(group).capitalize()
            yield RunnerChoices.Number(path=path, group=title, label=label, value=int(value))


def patterns(rules: str) -> list[RunnerChoices.Pattern]:
    names = campaign.world.names if (campaign := starter_of(rules)) else {}
    return [
        RunnerChoices.Pattern(id=name, name=names.get(name, ""), numbers=_numbers(data))
        for name, data in runner_patterns(rules).items()
    ]


def can_import(rules: str) -> bool:
    return type(rule_sets.find(rules)).import_file is not RuleSet.import_file and bool(starter_of(rules))


def _made(rules: str, wish: Application, home: str) -> tuple[str, list[str]]:
    """The runner's file, and how they differ from their pattern."""
    known = runner_patterns(rules)
    if (data := known.get(slug(wish.pattern) or next(iter(known)))) is None:
        raise ValueError(f"A new runner can start as: {', '.join(known)}.")
    numbers, changes = {each.path: each for each in _numbers(data)}, []
    if unknown := sorted(wish.numbers.keys() - numbers.keys()):
        raise ValueError(f"There is no number '{tidy(unknown[0])}'. There are: {', '.join(numbers) or 'none'}.")
    for path, number in numbers.items():
        if (value := wish.numbers.get(path, number.value)) != number.value:
            *groups, key = path.split(".")
            holder = data
            for group in groups:
                holder = holder[group]
            holder[key] = str(value)
            changes.append(f"{number.label} {value:,} in place of {number.value:,}")
    return splicing.rewrite("", {"name": tidy(wish.name), "home": home, **data}), changes


def _imported(folder: Path, wish: Application, home: str, *, dry_run: bool) -> tuple[str, list[str]]:
    """The runner's id, and what the file holds."""
    report = importer.run(folder, ImportRequest(files=[wish.file], at=home, dry_run=dry_run))
    written = [PurePosixPath(each) for each in report.written if not each.startswith("programs/")]
    if [each.parts[0] for each in written] != ["runners"]:
        held = " and ".join(report.files[0].made) or "nothing new"
        raise ValueError(f"The file must hold one runner and their programs, and it holds {held}.")
    flagged = [each.text for each in report.files[0].remarks if each.kind == "flagged"]
    return written[0].stem, [f"It holds {' and '.join(report.files[0].made)}.", *flagged]


def vet(rules: str, wish: Application) -> tuple[str, list[str]]:
    """What the newcomer is, in words, and facts for the GM. Raises ValueError, with words that a player may read."""
    campaign = starter_of(rules)
    home = next(iter(campaign.world.ldls)) if campaign else "home"
    if wish.HasField("file"):
        if not can_import(rules):
            raise ValueError("This game imports no runners. Pick one, or make one.")
        name, facts = _imported(starter.folder(rules), wish, home, dry_run=True)
        return f"{tidy(wish.name) or name}, imported from {tidy(wish.file.name) or 'a file'}", facts
    if not tidy(wish.name):
        raise ValueError("Give the new runner a name.")
    text, changes = _made(rules, wish, home)
    if not campaign:
        return f"a new runner, {tidy(wish.name)}", []
    try:
        load(starter.folder(rules), {_TRIAL_FILE: text.encode()})
    except CampaignError as error:
        raise ValueError(" ".join(each.text for each in error.findings if not each.warning)) from None
    pattern = campaign.world.names[slug(wish.pattern) or campaign.world.party[0]]
    differs = f", but with {'; '.join(changes)}" if changes else ""
    return f"a new runner, {tidy(wish.name)}", [f"Has the numbers and gear of the starter's {pattern}{differs}."]


def write(folder: Path, rules: str, wish: Application, home: str, party: str) -> str:
    """Adds a newcomer who has been vetted to the campaign's prep, and gives their id. Raises ValueError."""
    changes = [Change(path=["party"], value=party)] * bool(party)
    if wish.HasField("file"):
        _imported(folder, wish, home, dry_run=True)
        request = EditRequest(subject=Subject(kind="runner", id=_imported(folder, wish, home, dry_run=False)[0]))
        changes += [Change(path=["name"], value=tidy(wish.name))] * bool(tidy(wish.name))
    else:
        taken = {each.id for each in editing.subjects(folder) if each.kind == "runner"}
        subject = Subject(kind="runner", id=next(each for each in ids_for(wish.name, "runner") if each not in taken))
        request = EditRequest(subject=subject, create=True, text=_made(rules, wish, home)[0])
    request.MergeFrom(EditRequest(changes=changes, save=True))
    return editing.edit(folder, request).subject.id
