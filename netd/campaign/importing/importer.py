"""One import, from the files to the report."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import get_args

from netd.campaign.document import CampaignError
from netd.campaign.generating import ldl_named
from netd.campaign.importing import summaries, uploads
from netd.campaign.importing.staging import Stage, as_read
from netd.campaign.load import Campaign, load
from netd.core.imports import Intake, Prep, Remark, ids_for, tidy
from netd.core.names import plural
from netwire.v1.prep_pb2 import Imported, ImportRequest, Upload

_FINDINGS_SHOWN = 10


def run(folder: Path, request: ImportRequest) -> Imported:
    """Raises ValueError, having written nothing."""
    if not request.files:
        raise ValueError("Give a file to import.")
    uploads.check_size(files := list(request.files))
    with _checking("The campaign has mistakes, which must be mended first:"):
        campaign = load(folder)
    at, stage, known = request.at and ldl_named(tidy(request.at), campaign.world), Stage(folder), set(campaign.warnings)
    before = campaign
    data, wanted = {}, {}
    for upload in files:
        with _reading(upload):
            data[id(upload)] = uploads.parse(upload.content)
            paths = campaign.rules.import_companions(data[id(upload)])
            wanted[id(upload)] = {path: found for path in paths if (found := uploads.companion(path, upload, files))}
    companions = {id(each) for found in wanted.values() for each in found.values()}
    report = Imported()
    for upload in [each for each in files if id(each) not in companions] or files[:1]:
        name = tidy(uploads.base_name(upload.name))
        intake = Intake(
            title=PurePosixPath(name).stem or "Imported",
            data=data[id(upload)],
            companions={path: data[id(each)] for path, each in wanted[id(upload)].items()},
            world=campaign.world,
            sheets=campaign.sheets,
            own_gear=campaign.sources["programs"],
            at=at,
        )
        with _reading(upload):
            campaign.rules.import_file(intake)
            made = _draw_up(intake, name, campaign, stage)
            with _checking("The campaign would not check with it:"):
                campaign = load(folder, stage.files)
        report.files.add(name=name, format=intake.format, made=made, remarks=_remarks(intake))
    summaries.lead(report, before, campaign)
    report.written.extend(sorted(stage.files))
    seen = {(each.file, each.text) for each in known}
    report.warnings.extend(str(each) for each in campaign.warnings if (each.file, each.text) not in seen)
    if not request.dry_run:
        stage.write()
    return report


@contextmanager
def _reading(upload: Upload) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{tidy(uploads.base_name(upload.name))}: {error} Nothing was written.") from None


@contextmanager
def _checking(lead: str) -> Iterator[None]:
    try:
        yield
    except CampaignError as error:
        mistakes = [str(each) for each in error.findings if not each.warning]
        raise ValueError("\n".join([lead, *mistakes[:_FINDINGS_SHOWN]])) from None


def _draw_up(intake: Intake, source: str, campaign: Campaign, stage: Stage) -> list[str]:
    """Stages what the rule set has made, and counts it."""
    comment = f"Imported from {source}."
    if intake.ldls:
        stage.extend_main(("ldls",), intake.ldls)
    if intake.links:
        stage.extend_main(("links",), intake.links)
    for key, members in intake.settings.items():
        stage.extend_main(("settings", key), members)
    if intake.gear:
        stage.add(stage.free_file("programs", intake.title), comment, intake.gear)

    def shelve(kind: str, prep: Prep, taken: set[str]) -> bool:
        for index, name in enumerate(ids_for(prep["name"], kind.removesuffix("s"))):
            if name not in taken and stage.is_free(file := f"{kind}/{name}.yaml"):
                if index:
                    intake.remark("changed", "Its name is taken, so it has another id", name)
                taken.add(name)
                stage.add(file, comment, prep)
                return True
            if (there := campaign.sources[kind].get(name)) and there.data == as_read(prep):
                intake.remark("kept", "Already imported, and just the same", name)
                break
        return False

    systems, people = {*campaign.preps, *intake.ldls}, set(campaign.sheets)
    counts = {
        "LDL": len(intake.ldls),
        "link": len(intake.links),
        "fort": sum(shelve("forts", prep, systems) for prep in intake.forts),
        "runner": sum(shelve("runners", prep, people) for prep in intake.runners),
        "program": len(intake.gear),
    } | {key.removesuffix("s"): len(members) for key, members in intake.settings.items()}
    return [plural(count, noun) for noun, count in counts.items() if count]


def _remarks(intake: Intake) -> list[Imported.Remark]:
    """What needs the GM's eye comes first."""
    remarks = (Imported.Remark(kind=kind, text=text, about=about) for (kind, text), about in intake.remarks.items())
    return sorted(remarks, key=lambda each: get_args(Remark).index(each.kind))
