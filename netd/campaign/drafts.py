"""All that follows from a draft's text: its form, its mistakes and its facts."""

from collections.abc import Iterator
from contextlib import suppress

from netd.campaign import form_words, forms
from netd.campaign.document import CampaignError, Finding
from netd.campaign.kinds import KINDS, SECTIONS, spec_for
from netd.campaign.load import Campaign, load
from netd.campaign.references import references
from netd.campaign.shelves import Entry, Place, Shelves, data_of, open_entry
from netd.core.names import slug, suggest
from netwire.v1.prep_pb2 import Draft, Field, Mistake, Option


def describe(shelves: Shelves, place: Place, draft: Draft, *, quick: bool = False) -> bool:
    """Says whether it is fit to be saved. A draft with mistakes gets as much as can be worked out."""
    kind, rules, entry, campaign, fit = place.kind, shelves.rules, None, None, False
    is_fort = kind.name == "fort"
    with suppress(ValueError):  # the errors say why, and the text can still be mended
        entry = open_entry(data_of(draft.text, place.file), place, add=kind.single or shelves.is_stock(kind, place.id))
    if not quick:
        campaign, fit = _check(shelves, place, entry, draft)
    draft.export_formats.extend(rules.export_formats if is_fort else ())
    if campaign:
        draft.names.extend([*campaign.preps, *sorted(campaign.world.catalogue)])
        draft.brushes.extend(rules.brushes(campaign.world) if is_fort else [])
    if entry:
        inherited, names = shelves.inherited(place, entry.data), campaign.names if campaign else None
        draft.form.CopyFrom(forms.form(spec_for(kind, rules), entry.data, inherited, names))
        forms.mark(draft.form, (each for each in draft.mistakes if each.subject == draft.subject))
        if is_fort and (sketch := rules.sketch(entry.data)):
            draft.scene.CopyFrom(sketch)
            draft.pieces.extend(rules.pieces(entry.data))
        _offer_places(draft.form, [Option(value=each.id, label=each.name) for each in draft.scene.places])
    return fit


def _check(shelves: Shelves, place: Place, entry: Entry | None, draft: Draft) -> tuple[Campaign | None, bool]:
    """The campaign with the draft, or else without it, if either checks; and whether the draft may be saved.

    While the campaign is broken anyway, a draft that has no mistake of its own may be, or two could never be mended.
    """
    campaign: Campaign | None = None
    try:
        campaign = load(shelves.folder, {place.file: draft.text.encode()})
        findings = campaign.warnings
        if place.kind.appraise and entry:
            place.kind.appraise(campaign, place.id, draft)
    except CampaignError as error:
        findings = error.findings
        with suppress(CampaignError):
            campaign = load(shelves.folder)
    draft.errors.extend(dict.fromkeys(str(each) for each in findings if not each.warning))
    for finding in findings:
        path = _own_path(place, entry, finding)
        if path is not None and finding.warning and str(finding) not in draft.warnings:
            draft.warnings.append(str(finding))
        if path is not None or not finding.warning:
            draft.mistakes.append(mistake(shelves, finding, None if path is None else (place, path)))
    own = [each for each in draft.mistakes if each.subject == draft.subject and not each.warning]
    if draft.errors and entry:
        own += (more := list(_unknown_names(shelves, place, entry, campaign, own)))
        draft.mistakes.extend(more)
        draft.errors.extend(f"{place.file}: {each.label}: {each.text}" for each in more)
    return campaign, not draft.errors or bool(entry and not campaign and not own)


def _own_path(place: Place, entry: Entry | None, finding: Finding) -> tuple[str, ...] | None:
    if finding.file != place.file:
        return None
    if not entry or (not finding.path and place.kind.filed and not place.keys):
        return ()
    if place.kind.name == "campaign":
        return None if finding.path[1:] and slug(finding.path[0]) in SECTIONS else finding.path
    depth = len(entry.path)
    return finding.path[depth:] if [*map(slug, finding.path[:depth])] == [*map(slug, entry.path)] else None


def mistake(shelves: Shelves, finding: Finding, own: tuple[Place, tuple[str, ...]] | None = None) -> Mistake:
    found = Mistake(text=finding.text, warning=finding.warning, file=finding.file, line=finding.line)
    if owner := (own[0].subject, own[1]) if own else shelves.owner_of(finding):
        spec = spec_for(KINDS[owner[0].kind], shelves.rules)
        text = form_words.reworded(finding.text, spec, owner[1])
        found.MergeFrom(Mistake(subject=owner[0], path=owner[1], label=spec.labels(owner[1]), text=text))
    return found


def _unknown_names(
    shelves: Shelves, place: Place, entry: Entry, campaign: Campaign | None, told: list[Mistake]
) -> Iterator[Mistake]:
    """The check cannot look up an entry's names until all its values can be read. The GM should not have to wait."""
    spec, said = spec_for(place.kind, shelves.rules), " ".join(each.text for each in told)
    for found in references(spec, entry.data):
        name, kinds = slug(found.name), [KINDS[each] for each in found.lists if each in KINDS]
        if not kinds or len(kinds) < len(found.lists) or not (found.firm or (found.word and len(kinds) <= 2)):
            continue
        known = [each for kind in kinds for each in shelves.places(kind)]
        if name in (*known, place.id) or f"'{name}'" in said or f"'{found.name}'" in said:
            continue
        if "program" in found.lists and (not campaign or shelves.rules.has_gear(name, campaign.world)):
            continue
        called = (slug(shelves.name(each)) for kind in kinds for each in shelves.places(kind).values())
        if found.word and name in called:  # a line may use a thing's name in place of its id
            continue
        hint = suggest(name, [*known, *(shelves.stock if "program" in found.lists else ())])
        text = f"There is no {' or '.join(kind.noun for kind in kinds)} '{name}'.{hint}"
        yield Mistake(subject=place.subject, path=found.path, text=text, label=spec.labels(found.path), file=place.file)


def _offer_places(field: Field, places: list[Option]) -> None:
    """A place is one of the draft's own, so no other call can list them."""
    for each in (field, *([field.member] if field.HasField("member") else ())):
        if "place" in each.lookup.lists:
            each.options.extend(places)
    for each in field.fields:
        _offer_places(each, places)
