"""The GM's prep editors: changing anything in the campaign folder of a running Net."""

from collections.abc import Mapping

from jackin.gm import Gm
from netwire import rpcs
from netwire.v1.gm_pb2 import Nothing
from netwire.v1.prep_pb2 import (
    Adventure,
    Change,
    Conflict,
    Contents,
    Draft,
    EditRequest,
    Exported,
    ExportRequest,
    Imported,
    ImportRequest,
    Lookup,
    MadePopup,
    NewPopup,
    Option,
    Packed,
    PackRequest,
    RemoveRequest,
    RenameRequest,
    Revision,
    StoryOutline,
    Subject,
    Timing,
    Upload,
)
from netwire.wire import Refused


def put(path: str, value: str) -> Change:
    """Sets a value by a path like "files.1.lock"; "+" adds to a list. It is YAML if it starts with [, { or a quote."""
    return Change(path=path.split("."), value=value, yaml=value.startswith(("[", "{", '"', "'")))


def remove(path: str) -> Change:
    return Change(path=path.split("."))


def paint(square: str, brush: str, value: str = "") -> Change:
    """One stroke of one of a draft's `brushes`."""
    return Change(square=square, brush=brush, value=value)


class Prep:
    """Nothing is written before `save`, and nothing is in play before `Gm.apply`.

    A draft has the form that the GM's screen draws, with each field's label, help and mistakes:

        prep = Prep(gm)
        draft = await prep.open("fort", "tutorial")
        draft = await prep.change(draft, put("owner", "Kestrel"), paint("d3", "wall"))
        await prep.save(draft)
        await gm.apply()
    """

    def __init__(self, gm: Gm) -> None:
        self._gm = gm

    async def subjects(self) -> list[Subject]:
        """The forts and the runners."""
        return list((await self._gm.call(rpcs.PREP_LIST, Nothing())).subjects)

    async def index(self) -> Contents:
        """Everything that can be opened, of every kind."""
        return await self._gm.call(rpcs.PREP_INDEX, Nothing())

    async def choices(self, lookup: Lookup) -> list[Option]:
        """What a field with this `lookup` may hold."""
        return list((await self._gm.call(rpcs.PREP_CHOOSE, lookup)).options)

    async def outline(self) -> StoryOutline:
        """What leads to what in the story, and the events and actions that a trigger can have."""
        return await self._gm.call(rpcs.PREP_OUTLINE, Nothing())

    async def plan(self, timing: Timing) -> Timing:
        """A schedule with its parts, its words and its next three times."""
        return await self._gm.call(rpcs.PREP_PLAN, timing)

    async def open(self, kind: str, name: str = "", *, new: bool = False, like: str = "") -> Draft:
        """With `new` it is a blank one, and with `like` a copy of another."""
        request = EditRequest(subject=Subject(kind=kind, id=name), create=new or bool(like), copy_of=like)
        return await self._gm.call(rpcs.PREP_EDIT, request)

    async def change(self, draft: Draft, *changes: Change) -> Draft:
        """The next draft, with its cost, its errors and its warnings."""
        return await self._go_on(draft, EditRequest(changes=changes))

    async def save(self, draft: Draft) -> Draft:
        """Keeps what others have saved meanwhile too. Raises Refused if it has mistakes, or a conflict with theirs."""
        saved = await self._go_on(draft, EditRequest(save=True))
        if saved.conflicts:
            both = (f"{each.label}: yours is '{each.mine}', and theirs is '{each.theirs}'." for each in saved.conflicts)
            raise Refused("\n".join([f"{saved.file} has changed since this draft was opened.", *both]))
        return saved

    async def settle(self, draft: Draft, *, keep_mine: bool) -> Draft:
        """Ends the draft's `conflicts`, all in one way."""
        settled = EditRequest(settled=draft.conflicts)
        for each in settled.settled:
            each.keep = Conflict.MINE if keep_mine else Conflict.THEIRS
        return await self._go_on(draft, settled)

    async def rename(self, kind: str, name: str, to: str, *, anew: bool = False, dry_run: bool = False) -> Revision:
        """With all that refers to it. What is in play keeps its id, unless it is to start `anew`."""
        request = RenameRequest(subject=Subject(kind=kind, id=name), name=to, anew=anew, dry_run=dry_run)
        return await self._gm.call(rpcs.PREP_RENAME, request)

    async def remove(self, kind: str, name: str, *, dry_run: bool = False, token: str = "") -> Revision:
        """With all that cannot do without it. Given a dry run's token, it does just that, or else is not `done`."""
        request = RemoveRequest(subject=Subject(kind=kind, id=name), dry_run=dry_run, token=token)
        return await self._gm.call(rpcs.PREP_REMOVE, request)

    async def make_popup(self, popup: NewPopup) -> MadePopup:
        """Gives a fort a window, and tells runners of it. This one edit comes into play at once."""
        return await self._gm.call(rpcs.PREP_POPUP, popup)

    async def import_files(
        self,
        files: Mapping[str, bytes],
        *,
        at: str = "",
        places: Mapping[str, str] | None = None,
        replace_stock: bool = False,
        dry_run: bool = False,
    ) -> Imported:
        """Writes prep from packs or other tools' files, given by name. Raises Refused, having written nothing.

        `places` has the LDL that stands in for a city of a pack, and `at` the one for all its other cities.
        With `replace_stock`, a catalogue's figures replace those of netd's own programs and decks.
        """
        uploads = [Upload(name=name, content=content) for name, content in files.items()]
        return await self._gm.call(
            rpcs.PREP_IMPORT,
            ImportRequest(files=uploads, at=at, places=places, replace_stock=replace_stock, dry_run=dry_run),
        )

    async def pack(self, *forts: str, name: str = "") -> Packed:
        """These forts, or with none the whole campaign, as the text of a file for another GM."""
        return await self._gm.call(rpcs.PREP_PACK, PackRequest(forts=forts, whole=not forts, name=name))

    async def adventures(self) -> list[Adventure]:
        """Those that come with netd for this campaign's game."""
        return list((await self._gm.call(rpcs.PREP_ADVENTURES, Nothing())).adventures)

    async def add_adventure(
        self, adventure: str, *, at: str = "", places: Mapping[str, str] | None = None, dry_run: bool = False
    ) -> Imported:
        """Imports one of those, as any other pack."""
        request = ImportRequest(adventure=adventure, at=at, places=places, dry_run=dry_run)
        return await self._gm.call(rpcs.PREP_IMPORT, request)

    async def export(self, fort: str, form: str = "svg", *, players: bool = False) -> Exported:
        """A fort as a map, or in one of the rule set's formats."""
        return await self._gm.call(rpcs.PREP_EXPORT, ExportRequest(fort=fort, format=form, players=players))

    async def _go_on(self, draft: Draft, request: EditRequest) -> Draft:
        request.MergeFrom(EditRequest(subject=draft.subject, text=draft.text, revision=draft.revision, base=draft.base))
        request.create = draft.is_new
        return await self._gm.call(rpcs.PREP_EDIT, request)
