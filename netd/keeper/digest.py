"""A digest: what a stretch of the log comes to, and what is hanging over the runners at its end.

A party's digest is counted from what that party has read, so that it can hold nothing else. Only their money comes
from the GM's log, since each of them sees it on their sheets.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from netd.core import limits
from netd.core.names import in_sentence, listed, spaced
from netd.keeper import digest_page, feeds
from netd.keeper.feeds import Since
from netd.keeper.game_state import GameState
from netd.keeper.store import GM
from netd.story import status as story_status
from netwire.v1.gm_pb2 import JobStatus, Summary
from netwire.v1.view_pb2 import Event

Entry = Summary.Entry

_CHANGES = {  # to a fort, by the kind of event, and filled in from its fields
    "hardened": "hardened to step {step}",
    "recoded": "codes changed",
    "guarded": "packets guarded at step {step}",
    "file_erased": "{file} erased",
    "file_destroyed": "{file} erased",
    "file_edited": "{file} changed",
    "file_uploaded": "{file} planted",
    "file_moved": "{file} moved in",
}
_JOB_STATES = {  # in the order in which they are listed
    "job_done": "done",
    "job_failed": "failed",
    "job_accepted": "accepted",
    "job_withdrawn": "withdrawn",
    "job_offered": "offered",
}
_TRACES = {"found": "found", "lost": "lost", "shed": "was shed by", "cold": "went cold on"}


async def digest(game: GameState, since: Since, party: str | None) -> Summary:
    """Up to the present, with no wait between its last look at the game and its return."""
    while True:
        game.commit()
        now, tally = feeds.present(game), _Tally(game, party)
        async for event in feeds.read(game, GM, since, now.beat):
            if party is None or (event.kind == "money_moved" and tally.covers(event.runner)):
                tally.take(event)
        if party is not None:
            async for event in feeds.known_to(game, party, since, now.beat):
                tally.take(event)
        if game.era == now.era:
            game.commit()
            return tally.summary(since)


def _times(count: int) -> str:
    return "" if count == 1 else " twice" if count == 2 else f" {count:,} times"


def _sum(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


def _file_name(event: Event) -> str:
    """The events of an older store have only its id."""
    return event.data.get("name") or spaced(event.data.get("file", "a file"))


class _Tally:
    def __init__(self, game: GameState, party: str | None) -> None:
        self._game, self._world, self._for_gm = game, game.world, party is None
        self._members = set(game.world.members(party or ""))
        self._runs: list[Summary.Run] = []
        self._under_way: dict[str, Summary.Run] = {}
        self._loot: dict[tuple[str, str, str], Summary.Loot] = {}
        self._money: dict[str, Summary.Money] = {}
        self._damage: Counter[str] = Counter()
        self._hurt_by: dict[str, dict[str, None]] = {}
        self._changes: dict[str, dict[tuple[str, str], str]] = {}
        self._entries: dict[str, dict[tuple[str, str, str], Entry]] = {}  # by list; the latest last

    def covers(self, runner: str) -> bool:
        return self._for_gm or runner in self._members

    def _name(self, runner: str) -> str:
        status = self._game.ledger.runners.get(runner)
        return status.name if status else self._world.runner_name(runner)

    def _system(self, system: str) -> str:
        return self._world.listing(system).name if self._world.has(system) else system

    def _date(self, event: Event) -> str:
        return str(self._world.date(event.turn))

    def _count(self, part: str, event: Event, subject: str, state: str, runner: str = "") -> Entry:
        """Counts one more of a thing, which has one entry however often it happens."""
        entries, key = self._entries.setdefault(part, {}), (subject, runner, state)
        entries[key] = entry = entries.pop(key, None) or Entry(id=subject, runner=runner, state=state)
        entry.count, entry.time = entry.count + 1, self._date(event)
        return entry

    def take(self, event: Event) -> None:
        if event.runner and self.covers(event.runner):
            self._take_of_run(event)
            self._take_of_runner(event)
        self._take_of_net(event)

    def _run(self, runner: str) -> Summary.Run:
        if runner not in self._under_way:
            self._runs.append(Summary.Run(runner=runner, name=self._name(runner), npc=runner not in self._world.party))
            self._under_way[runner] = self._runs[-1]
        return self._under_way[runner]

    def _take_of_run(self, event: Event) -> None:
        runner, data = event.runner, event.data
        match event.kind:
            case "jacked_in" | "hop":
                run = self._run(runner)
                if event.kind == "jacked_in":
                    run.began = self._date(event)
                if event.node in self._world.forts and event.node not in run.forts:
                    run.forts.append(event.node)
            case "jacked_out":
                self._run(runner).ended = self._date(event)
                del self._under_way[runner]
            case "alarm" if runner in self._under_way:
                self._run(runner).alarms += 1
            case "file_copied" if "source" in data or "copy" not in data:  # and not a second copy of their own
                self._take_loot(event)

    def _take_loot(self, event: Event) -> None:
        runner, file, value = event.runner, event.data["file"], int(event.data.get("value", "0"))
        status = self._game.ledger.runners.get(runner)
        if runner in self._under_way or (status and status.jacked_in):
            run = self._run(runner)
            run.value += 0 if file in run.taken and self._loot.get((runner, file, event.node)) else value
            run.taken.extend({file} - {*run.taken})
        blank = Summary.Loot(runner=runner, file=file, system=event.node)
        loot = self._loot.setdefault((runner, file, event.node), blank)
        loot.value, loot.count = value, loot.count + 1
        where = f" in {self._system(event.node)}" if event.node else ""
        worth = f", worth {value:,}" * bool(value)
        loot.text = f"{self._name(runner)} took {_file_name(event)}{where}{_times(loot.count)}{worth}."

    def _take_of_runner(self, event: Event) -> None:
        runner, data, name = event.runner, event.data, self._name(event.runner)
        match event.kind:
            case "money_moved":
                money, amount = self._money.setdefault(runner, Summary.Money(runner=runner)), float(data["amount"])
                money.gained, money.spent = (
                    round(money.gained + max(0, amount), 2),
                    round(money.spent - min(0, amount), 2),
                )
                money.balance = float(data["balance"])
                moved = (
                    f"{verb} {_sum(each)}" for verb, each in (("got", money.gained), ("spent", money.spent)) if each
                )
                money.text = f"{name} {listed(moved)}, which left {_sum(money.balance)}."
            case "wounded":
                entry = self._count("wounds", event, "", "wounded", runner)
                self._damage[runner] += int(data.get("damage", "0"))
                (causes := self._hurt_by.setdefault(runner, {}))[data.get("by", "")] = None
                by = f", by {listed(filter(None, causes))}" * any(causes)
                entry.text = f"{name} was hurt{_times(entry.count)}, for {self._damage[runner]:,} in all{by}."
            case "died":
                self._count("wounds", event, "", "died", runner).text = f"{name} died at {self._date(event)}."
            case "trace_ended":
                fort, outcome = data.get("fort", ""), data["outcome"]
                entry = self._count("traces", event, fort, outcome, runner)
                source = f" from {self._system(fort)}" * bool(fort)
                where = f", at {self._system(event.node)}" * (outcome == "found")
                entry.text = f"A trace{source} {_TRACES.get(outcome, outcome)} {name}{_times(entry.count)}{where}."

    def _take_of_net(self, event: Event) -> None:
        data = event.data
        match event.kind:
            case "located" if not self._for_gm:  # which is all that runners learn of a trace
                self._count("traces", event, "", "found", event.runner).text = event.text
            case "trigger_fired":
                entry = self._count("triggers", event, data["trigger"], "fired")
                last = "last at" if entry.count > 1 else "at"
                name = self._game.story.names.cite("trigger", entry.id)
                entry.text = f"{name} fired{_times(entry.count)}{',' * (entry.count > 1)} {last} {entry.time}."
            case "note_due" | "ending_reached":
                kind = event.kind.partition("_")[0]
                entry, title = (
                    self._count("notes", event, data[kind], kind),
                    self._game.story.names.of(kind, data[kind]),
                )
                entry.text = f"The {kind} '{title}' {'came up' if kind == 'note' else 'was reached'} at {entry.time}."
            case "triggers_stopped":
                self._count("triggers", event, data["triggers"], "stopped").text = event.text
            case "posted":
                self._count("posts", event, event.node, "posted", event.runner).text = event.text
            case kind if kind in _JOB_STATES:
                self._take_of_job(event)
            case kind if kind in _CHANGES and event.node in self._world.forts and data.get("held") != "true":
                self._take_change(event)

    def _take_of_job(self, event: Event) -> None:
        """Each step takes the place of the one before, and an offer that comes and goes leaves nothing."""
        entries, job, state = self._entries.setdefault("jobs", {}), event.data["job"], _JOB_STATES[event.kind]
        earlier = [key for key in entries if key[0] == job and key[2] in ("offered", "accepted")]
        for key in earlier:
            del entries[key]
        if not (state == "withdrawn" and earlier == [(job, "", "offered")]):
            self._count("jobs", event, job, state, event.runner).text = event.text

    def _take_change(self, event: Event) -> None:
        changes, wording = self._changes.setdefault(event.node, {}), _CHANGES[event.kind]
        file, step = event.data.get("file", ""), event.data.get("step", "")
        if not (event.kind == "file_destroyed" and self._for_gm):  # whose log has the common kind as well
            changes[wording, file] = wording.format(file=_file_name(event), step=step)
            entry = self._count("forts", event, event.node, "changed")
            entry.text = f"{self._system(event.node)}: {', '.join([*changes.values()][-10:])}."

    def _listed(self, part: str) -> list[Entry]:
        """The latest first."""
        return [*reversed(self._entries.get(part, {}).values())]

    def _in_the_net(self) -> Iterator[str]:
        for runner, status in self._game.ledger.runners.items():
            if status.jacked_in and self.covers(runner):
                yield runner

    def _held(self) -> Iterator[Entry]:
        for runner, status in sorted(self._game.ledger.runners.items()):
            if status.ruling and self.covers(runner):
                text = f"{status.name} is kept out of the Net until the GM rules on a lethal hit."
                yield Entry(runner=runner, state="held", count=1, text=text)

    def _hunters(self) -> Iterator[Entry]:
        traffic = self._game.ledger.traffic
        hunters = {each.id: each for node in sorted(traffic) for each in traffic[node].traffic if each.kind == "hunter"}
        for each in hunters.values():
            doing = {"waiting": "waits for", "fighting": "is fighting"}.get(each.state, "is after")
            text = f"{each.name}{f' from {self._system(each.sender)}' * bool(each.sender)} {doing} "
            text += (
                f"{self._name(each.quarry)} in {self._system(each.target)}{f', until {each.until}' * bool(each.until)}."
            )
            yield Entry(id=each.sender, runner=each.quarry, state=each.state, count=1, time=each.until, text=text)

    def _under_contract(self, job: JobStatus) -> Entry:
        due = f", due {job.deadline}" * bool(job.deadline)
        text = f"{self._name(job.taker)} is on {in_sentence(job.patron)}'s job '{job.title}', for {job.pays:,}{due}. "
        text += job.progress
        return Entry(id=job.id, runner=job.taker, state="accepted", count=1, text=text)

    def summary(self, since: Since) -> Summary:
        game, world = self._game, self._world
        for runner in self._in_the_net():
            self._run(runner)
        lists: dict[str, list[Any]] = {
            name: self._listed(name) for name in ("notes", "traces", "jobs", "triggers", "forts", "posts")
        }
        lists["runs"] = self._runs
        lists["loot"] = sorted(self._loot.values(), key=lambda each: (each.runner not in world.party, -each.value))
        lists["money"] = sorted(self._money.values(), key=lambda each: each.runner not in world.party)
        lists["wounds"] = [*self._held(), *sorted(self._listed("wounds"), key=lambda each: each.state)]
        if self._for_gm:
            story = story_status.of(game.story_now())
            lists["hunters"], lists["heat"] = [*self._hunters()], [*story.heat]
            under_way = {each.id: each for each in story.jobs if each.state == "accepted"}
            lists["jobs"] = [each for each in lists["jobs"] if not (each.state == "accepted" and each.id in under_way)]
            lists["jobs"] += map(self._under_contract, under_way.values())
            for each in reversed(story.pending):
                when = "waits for your answer" if each.asking else f"will fire at {each.time}"
                entry = Entry(id=each.trigger, state="asking" if each.asking else "pending", count=1, time=each.time)
                entry.text = f"{game.story.names.cite('trigger', each.trigger)} {when}."
                entry.text += f" {each.question}" if each.question else f" It will {listed(each.actions)}."
                lists["triggers"].insert(0, entry)
        lists["jobs"].sort(key=lambda each: [*_JOB_STATES.values()].index(each.state))
        found = Summary(title=world.name, since=str(world.date(since.turn)), until=str(world.date(game.ledger.turn)))
        digest_page.write(found, lists, world)
        for name, entries in lists.items():
            if left_out := max(0, len(entries) - limits.DIGEST_ENTRIES):
                found.left_out[name] = left_out
            getattr(found, name).extend(_best_runs(entries) if name == "runs" else entries[: limits.DIGEST_ENTRIES])
        return found


def _best_runs(runs: list[Summary.Run]) -> list[Summary.Run]:
    """In their order. The earliest of the NPCs' are the first to be left out."""
    ranked = sorted(range(len(runs)), key=lambda place: (runs[place].npc, -place))
    return [runs[place] for place in sorted(ranked[: limits.DIGEST_ENTRIES])]
