"""The GM's seat: the whole Net, and the means to run it."""

import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Literal

from jackin.seats import Player, persist
from netwire import rpcs
from netwire.bridge import GrpcWire
from netwire.invites import read_invite
from netwire.v1 import gm_pb2 as gm
from netwire.v1.play_pb2 import JoinCode, LookRequest, Seat
from netwire.v1.prep_pb2 import Draft, Generated, GenerateRequest, Odds, OddsRequest, Playtest, PlaytestRequest
from netwire.v1.view_pb2 import Event, View
from netwire.wire import Request, Response, Rpc, Unreachable, Wire

_NO_EVENTS = 2**62
_RESTART_S = 120
_PART_BYTES = 2**19


class Gm:
    """Calls raise Refused, Denied or Unreachable. A length of time is text, such as "90s"."""

    def __init__(self, wire: Wire, keeper: str, key: str, *, patience_s: float = 0) -> None:
        self.patience_s = patience_s  # how long to go on trying a keeper that does not answer
        self._wire, self._keeper, self._key = wire, keeper, key

    async def call(self, rpc: Rpc[Request, Response], request: Request) -> Response:
        if hasattr(request, "id") and not isinstance(request, Seat):
            request.id = uuid.uuid4().hex  # so that it is carried out once, however often it is sent
        return await persist(lambda: self._wire.call(self._keeper, rpc, request, self._key), self.patience_s)

    async def status(
        self,
        until: LookRequest.Until = LookRequest.NOW,
        *,
        stamp: str = "",
        after: int = _NO_EVENTS,
        chart: bool = False,
    ) -> gm.NetStatus:
        """With `after`, it has the events that follow that cursor."""
        return await self.call(rpcs.STATUS, LookRequest(until=until, stamp=stamp, after=after, chart=chart))

    async def log(self, *, since: str = "", runner: str = "", loud: bool = False, routine: bool = True) -> list[Event]:
        """The game log, by turn and node. `since` is as for `digest`; with none, it is the whole log."""
        return await self._read_log(gm.LogRequest(since=since, runner=runner, loud=loud, no_routine=not routine))

    async def follow_log(
        self, *, since: str = "", runner: str = "", loud: bool = False, routine: bool = True
    ) -> AsyncIterator[list[Event]]:
        """Gives what `log` would, and then each batch of new events as it comes."""
        request = gm.LogRequest(since=since, runner=runner, loud=loud, no_routine=not routine)
        yield await self._read_log(request)
        request.wait = True
        while True:
            if events := await self._read_log(request):
                yield events

    async def _read_log(self, request: gm.LogRequest) -> list[Event]:
        """It leaves the request at the end of the log."""
        events: list[Event] = []
        page = gm.LogPage(more=True)
        while page.more:
            page = await self.call(rpcs.LOG, request)
            request.after, request.place, request.since = page.cursor, page.place, ""
            events += page.events
        return sorted(events, key=lambda event: (event.turn, event.node))

    async def clock(
        self,
        *,
        pace: str | None = None,
        turn_s: float | None = None,
        timer_s: float | None = None,
        ration: int | None = None,
        ask_lethal: bool | None = None,
        away_s: float | None = None,
        rate: float | None = None,
        open: Sequence[str] = (),
        lethal: bool | None = None,
    ) -> gm.NetStatus:
        """Changes what is given. A timer or an away time of 0 is none, and a negative ration lifts the ration.

        The last three are for the downtime pace. `open` names cities, owners and forts, or is ["all"].
        """
        request = gm.ClockRequest(pace=pace, turn_s=turn_s, timer_s=timer_s, ration=ration, ask_lethal=ask_lethal)
        request.MergeFrom(gm.ClockRequest(away_s=away_s, rate=rate, open=open, lethal=lethal))
        return await self.call(rpcs.CLOCK, request)

    async def resume(self) -> gm.NetStatus:
        """Goes back to the pace that a pause interrupted, and lets turns pass again after an undo."""
        return await self.call(rpcs.CLOCK, gm.ClockRequest(resume=True))

    async def mark_away(self, runner: str) -> gm.NetStatus:
        """The clock does not wait for this runner's player until they next act."""
        return await self.call(rpcs.CLOCK, gm.ClockRequest(away=runner or " "))

    async def advance(self, length: str) -> gm.NetStatus:
        """Plays time out: for a length of time, to a date or a time of day, or to the next window of a pop-up.

        It returns early if a question or a lost node stops the clock. Cancelling the call does not stop the advance.
        """
        return await self._settled(await self.call(rpcs.CLOCK, gm.ClockRequest(advance=length or " ")))

    async def stop_advance(self) -> gm.NetStatus:
        """Breaks off an advance or a jump."""
        return await self.call(rpcs.CLOCK, gm.ClockRequest(stop=True))

    async def jump(self, time: str) -> gm.NetStatus:
        """Skips to a date or a time of day, or by a length of time."""
        return await self._settled(await self.call(rpcs.CLOCK, gm.ClockRequest(jump=time or " ")))

    async def _settled(self, status: gm.NetStatus) -> gm.NetStatus:
        turn = None
        while not status.settled and status.turn != turn:
            turn, status = status.turn, await self.status(LookRequest.SETTLED)
        return status

    async def popup(
        self,
        action: Literal["open", "close", "extend", "add", "remove"],
        system: str,
        length: str = "",
        *,
        cron: str = "",
        at: str = "",
        zone: str = "",
        dry_run: bool = False,
    ) -> gm.NetStatus:
        """`add` takes a cron line or a date; with a time zone, that is on the wall clock.

        The answer's `warnings` say what that closes at once. With `dry_run`, nothing is changed.
        """
        request = gm.PopupRequest(action=action.upper(), system=system, length=length, cron=cron, at=at, zone=zone)
        request.dry_run = dry_run
        return await self.call(rpcs.POPUP, request)

    async def cut(self, a: str, b: str) -> gm.NetStatus:
        return await self.call(rpcs.SET_LINK, gm.LinkRequest(a=a, b=b, down=True))

    async def restore(self, a: str, b: str) -> gm.NetStatus:
        return await self.call(rpcs.SET_LINK, gm.LinkRequest(a=a, b=b, down=False))

    async def inspect(self, *, system: str = "", runner: str = "", as_player: bool = False) -> View:
        """A system or a runner with nothing hidden, and the GM's orders on offer there."""
        return await self.call(rpcs.INSPECT, gm.InspectRequest(system=system, runner=runner, as_player=as_player))

    async def order(self, text: str, *, system: str = "", runner: str = "") -> View:
        """Gives one of the orders that `inspect` offers, such as "fix 10" or "reset"."""
        return await self.call(rpcs.GM_ORDER, gm.GmOrderRequest(system=system, runner=runner, text=text))

    async def do(self, line: str) -> gm.NetStatus:
        """Carries out a line such as a trigger has, or a script after `@gm`: "flag set angry", "trigger fire raid".

        The answer has the first `events` that it led to, and `warnings` if it did nothing or may hold a mistake.
        """
        first = await self.call(rpcs.DO, gm.DoRequest(line=line))
        if not first.HasField("advance"):
            return first
        last = await self._settled(first)
        if last is not first:
            last.events.extend(first.events)
        return last

    async def story(self) -> gm.StoryStatus:
        """The flags, the heat, the jobs, the triggers and what is pending."""
        return await self.call(rpcs.STORY, gm.Nothing())

    async def why(self, trigger: str) -> gm.TriggerStatus:
        """A trigger, with sentences in `why` that say why it has fired or has not."""
        return await self.call(rpcs.WHY, gm.Text(text=trigger))

    async def answer(self, text: str, question: str = "") -> gm.NetStatus:
        """Answers the question with that id, or else the first that is open."""
        return await self.call(rpcs.ANSWER, gm.AnswerRequest(question=question, text=text))

    async def rewind(self, turns: int) -> gm.NetStatus:
        return await self.call(rpcs.REWIND, gm.RewindRequest(turns=turns))

    async def history(self) -> list[gm.Deed]:
        """What the players and the GM have done, newest first."""
        return list((await self.call(rpcs.HISTORY, gm.Nothing())).deeds)

    async def undo(self, number: int = 0) -> gm.NetStatus:
        """Goes back to just before the deed with that number, or else the last one."""
        return await self.call(rpcs.UNDO, gm.UndoRequest(number=number))

    async def redo(self) -> gm.NetStatus:
        return await self.call(rpcs.REDO, gm.RedoRequest())

    async def apply(self, *, dry_run: bool = False, token: str = "") -> gm.Changes:
        """Brings the prep into play. Given a dry run's token, it does just that, or else is `stale`."""
        return await self.call(rpcs.APPLY, gm.ApplyRequest(dry_run=dry_run, token=token))

    async def generate(
        self,
        name: str = "",
        *,
        at: str,
        rating: str = "",
        difficulty: int | None = None,
        owner: str = "",
        fill: int = 0,
        popup: bool = False,
        cron: str = "",
        length: str = "",
        seed: int | None = None,
        odds: float | None = None,
        runner: str = "",
    ) -> Generated:
        """Writes a fort, or with `fill` that many, and returns once they are in play. See `netd generate`."""
        request = GenerateRequest(name=name, city=at, rating=rating, difficulty=difficulty, owner=owner, seed=seed)
        request.MergeFrom(GenerateRequest(fill=fill, popup=popup, cron=cron, length=length))
        found = Odds(design=request)
        if odds is not None:
            found = await self._estimate(OddsRequest(design=request, wanted=odds, runner=runner))
        made = await self.call(rpcs.PREP_GENERATE, found.design)
        made.warnings.extend(found.remarks)
        return made

    async def odds(
        self,
        target: str,
        runner: str = "",
        *,
        runs: int = 200,
        goal: str = "",
        temperament: str = "",
        seed: int = 0,
        draft: Draft | None = None,
    ) -> Odds:
        """Has a bot play copies of the prep and of any unsaved `draft`, on the keeper's machine. See `netd odds`."""
        request = OddsRequest(target=target, runner=runner, runs=runs, goal=goal, temperament=temperament, seed=seed)
        request.drafts.update({draft.file: draft.text} if draft else {})
        return await self._estimate(request)

    async def _estimate(self, request: OddsRequest) -> Odds:
        while (found := await self.call(rpcs.PREP_ESTIMATE, request)).ticket:
            request = OddsRequest(ticket=found.ticket)
        return found

    async def playtest(
        self, runs: int = 20, *, days: int = 0, rest: str = "", temperament: str = "", seed: int = 0, tell: int = 0
    ) -> Playtest:
        """Has bots play the whole story from the prep, on the keeper's machine. See `netd playtest`."""
        request = PlaytestRequest(runs=runs, days=days, rest=rest, temperament=temperament, seed=seed, tell=tell)
        while (found := await self.call(rpcs.PREP_PLAYTEST, request)).ticket:
            request = PlaytestRequest(ticket=found.ticket)
        return found

    async def invite(
        self, runner: str = "", *, program: str = "", real_dice: bool | None = None, party: str = ""
    ) -> gm.Invitation:
        """A runner's seat; with a program, its pilot's; with no runner, a spectator's for a party."""
        role = Seat.SPECTATOR if not runner else Seat.PILOT if program else Seat.PLAYER
        return await self.call(
            rpcs.INVITE, Seat(role=role, runner=runner, program=program, real_dice=real_dice, party=party)
        )

    async def player(self, runner: str, *, program: str = "") -> Player:
        """Takes a runner's seat, over the GM's own connection."""
        key = read_invite((await self.invite(runner, program=program)).invite).key
        player = Player(self._wire, self._keeper, key)
        await player.enter()
        return player

    async def revoke(self, *, seat: str = "", runner: str = "") -> list[gm.Invitation]:
        """Ends one seat, or all of a runner's. Gives those that are left."""
        return list((await self.call(rpcs.REVOKE, Seat(id=seat, runner=runner))).seats)

    async def seats(self) -> list[gm.Invitation]:
        return list((await self.call(rpcs.SEATS, gm.Nothing())).seats)

    async def join_code(self, party: str = "", *, open: bool | None = None) -> JoinCode:
        """What players scan to ask for a seat. `open=False` ends every code, and `open=True` takes requests again."""
        return await self.call(rpcs.CODE, gm.CodeRequest(party=party, open=open))

    async def decide(self, number: int, *, agree: bool) -> gm.Invitation:
        """Answers one of the `requests` in the status."""
        return await self.call(rpcs.DECIDE, gm.Decision(number=number, agree=agree))

    async def recap(self, runner: str = "", *, for_gm: bool = False, party: str | None = None) -> str:
        """The last run as Markdown: with everyone of the party who was in it, or of the one runner who is named."""
        return (await self.call(rpcs.RECAP, gm.RecapRequest(runner=runner, for_gm=for_gm, party=party))).text

    async def digest(self, since: str = "", *, party: str | None = None) -> gm.Summary:
        """What has happened since the last game night. Its `text` is the page, as Markdown.

        `since` is a length of time ago, a date, a time of day, a turn, or "start". With a party, the digest has only
        what that party knows. The default party's name is "".
        """
        return await self.call(rpcs.DIGEST, gm.DigestRequest(since=since, party=party))

    async def end_night(self, party: str | None = None) -> gm.Summary:
        """Marks the end of a game night, for one party or for everyone. Gives your digest up to the mark."""
        return await self.call(rpcs.END_NIGHT, gm.EndNightRequest(party=party))

    async def targets(self) -> gm.Targets:
        """Where notifications go, and the kinds that a target can ask for."""
        return await self.call(rpcs.LIST_TARGETS, gm.Nothing())

    async def add_target(
        self, url: str, kinds: Sequence[str] = (), *, party: str | None = None, system: str = "", remote: str = ""
    ) -> gm.Target:
        """Sends notifications to a URL: of the GM's view, or with a party of theirs. See `netd notify add`."""
        request = gm.AddTargetRequest(url=url, party=party, system=system, remote=remote)
        request.kinds.extend([kinds] if isinstance(kinds, str) else kinds)
        return await self.call(rpcs.ADD_TARGET, request)

    async def remove_target(self, number: int) -> list[gm.Target]:
        """Gives those that are left."""
        return list((await self.call(rpcs.REMOVE_TARGET, gm.TargetNumber(number=number))).targets)

    async def test_targets(self, number: int = 0) -> list[gm.Target]:
        """Sends a trial message to one target or to all. Each that it did not reach has a `fault`."""
        return list((await self.call(rpcs.TEST_TARGETS, gm.TargetNumber(number=number))).targets)

    async def backup(self) -> str:
        """The path of a new backup, on the keeper's machine."""
        return (await self.call(rpcs.BACKUP, gm.Nothing())).text

    async def backups(self) -> list[gm.BackupFile]:
        """Those that the campaign keeps, newest first."""
        return list((await self.call(rpcs.LIST_BACKUPS, gm.Nothing())).backups)

    async def download_backup(self, name: str) -> bytes:
        """The file of one of those."""
        data = bytearray()
        while part := (await self.call(rpcs.DOWNLOAD_BACKUP, gm.BackupPart(name=name, offset=len(data)))).data:
            data += part
        return bytes(data)

    async def upload_backup(self, data: bytes) -> gm.BackupFile:
        """Checks a backup's file, and adds it to those."""
        part, kept = gm.BackupPart(name=uuid.uuid4().hex, bytes=len(data)), gm.BackupFile()
        while not kept.name:
            part.offset, part.data = kept.bytes, data[kept.bytes : kept.bytes + _PART_BYTES]
            kept = await self.call(rpcs.UPLOAD_BACKUP, part)
        return kept

    async def restore_backup(self, name: str, *, other_campaign: bool = False) -> gm.BackupFile:
        """Restarts the Net from one of those, and gives the backup of what it replaced once the Net is up again.

        A backup of another campaign is refused without `other_campaign`.
        """
        request = gm.RestoreRequest(name=name, id=uuid.uuid4().hex, other_campaign=other_campaign)
        started = (await self.status()).stamp.partition(".")[0]

        async def restarted() -> gm.BackupFile:
            replaced = await self._wire.call(self._keeper, rpcs.RESTORE, request, self._key)
            if (await self.status()).stamp.startswith(started):
                raise Unreachable("The Net has not started again.")
            return replaced

        return await persist(restarted, max(self.patience_s, _RESTART_S))

    async def stop(self) -> None:
        await self.call(rpcs.STOP, gm.Nothing())


@asynccontextmanager
async def connect_gm(invite: str) -> AsyncIterator[Gm]:
    keeper, key, authority = read_invite(invite)
    with GrpcWire(authority) as wire:
        yield Gm(wire, keeper, key)
