"""The shipped adventures. Each is a pack in a folder, which may name anything in its game's starter."""

import shutil
import tempfile
from importlib import resources
from pathlib import Path

from netd import rules as rule_sets
from netd.campaign import catalogue, revising, shelves, splicing, starter
from netd.campaign.document import read_file
from netd.campaign.kinds import SECTIONS
from netd.campaign.load import MAIN_FILE
from netd.campaign.packs.pack import OF_THE_TABLE, PACK_FILE, Pack, of_folder
from netd.campaign.packs.ties import Ties, ends
from netd.campaign.paths import value_at
from netd.core.names import slug, spelt, suggest
from netwire.v1.prep_pb2 import Adventure, ImportRequest, RemoveRequest, Subject

SHELF = Path(str(resources.files("netd.topology"))) / "adventures"


def listed(rules: str = "") -> list[Adventure]:
    found = []
    for file in sorted(SHELF.glob(f"*/{PACK_FILE}")):
        data = read_file(file, PACK_FILE).data
        about, evenings = (value_at(value_at(data, "pack"), key) for key in ("about", "evenings"))
        adventure = Adventure(id=file.parent.name, name=data["name"], rules=data["rules"], about=about)
        adventure.evenings = int(evenings or 1)
        found.append(adventure)
    return [each for each in found if rules in ("", each.rules)]


def for_campaign(folder: Path) -> list[Adventure]:
    rules = shelves.Shelves(folder).rules
    return [each for each in listed() if rule_sets.find(each.rules) is rules]


def find(typed: str) -> Adventure:
    """By its id or its name. Raises ValueError."""
    known = {word: each for each in listed() for word in (slug(each.name), each.id)}
    if slug(typed) not in known:
        hint = suggest(slug(typed), known) or " 'netd adventures' lists them."
        raise ValueError(f"There is no adventure '{typed[:60]}'.{hint}")
    return known[slug(typed)]


def pack_of(adventure: Adventure) -> Pack:
    """With what it needs of the starter, for a campaign that lacks that."""
    pack, base = of_folder(SHELF / adventure.id, PACK_FILE), of_folder(starter.folder(adventure.rules))
    own = dict(pack.entries)
    pack.entries = base.entries | own
    pack.texts |= {key: text for key, text in base.texts.items() if key not in own}
    needed = Ties(pack).needed_by([*own, *(("ldls", end) for link in pack.links for end in ends(link))])
    pack.entries = {key: data for key, data in pack.entries.items() if key in needed}
    pack.borrowed = pack.entries.keys() - own.keys()
    pack.borrowed_links = [link for link in base.links if all(("ldls", end) in needed for end in ends(link))]
    pack.others.setdefault("start", base.others.get("start"))
    return pack


def start(typed: str, destination: Path, seed: int | None = None) -> Adventure:
    """Makes a campaign of the starter with the adventure in it. Raises ValueError, having written nothing."""
    from netd.campaign.importing import importer  # which adds adventures to any campaign

    adventure = find(typed)
    starter.require_empty(destination)
    pack = of_folder(SHELF / adventure.id, PACK_FILE)
    with tempfile.TemporaryDirectory() as scratch:
        starter.copy(adventure.rules, folder := Path(scratch), seed)
        for section, ids in pack.label.without.items():
            for name in (each for each in ids if each in shelves.Shelves(folder).places(SECTIONS[section])):
                subject = Subject(kind=SECTIONS[section].name, id=name)
                revising.remove(folder, RemoveRequest(subject=subject), lambda _: False)
        _set_the_table(folder / MAIN_FILE, pack)
        importer.run(folder, ImportRequest(adventure=adventure.id))
        shutil.rmtree(folder / "state", ignore_errors=True)
        for each in folder.iterdir():
            destination.mkdir(parents=True, exist_ok=True)
            shutil.move(each, destination / each.name)
    return adventure


def _set_the_table(main: Path, pack: Pack) -> None:
    text = main.read_text("utf-8")
    data = shelves.data_of(text, MAIN_FILE)
    for key in (each for each in OF_THE_TABLE if each in pack.others):
        own = value_at(data, key)
        data[spelt(data, key)] = catalogue.overlay(own if isinstance(own, dict) else {}, pack.others[key])
    main.write_text(splicing.rewrite(text, data), "utf-8")
