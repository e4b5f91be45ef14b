"""Checking jobs against the rest of the campaign. An unknown name is a mistake, and a hopeless job a warning."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from itertools import islice

from netd.core import limits
from netd.core.graph import Atlas, Graph
from netd.core.names import slug, suggest
from netd.core.prep import Sheet, World
from netd.core.ruleset import RuleSet
from netd.core.secrets import listed
from netd.core.shapes import Path, Problem, unknown_name
from netd.core.state import System
from netd.story import job_terms
from netd.story.checks import Checks
from netd.story.job_prep import ABOUT_FILES, ABOUT_PACKETS, Goal, Job, Prize
from netd.story.prep import StoryPrep


def _hopeless(path: Path, why: str) -> Problem:
    return Problem(path, f"This job cannot be done: {why}.", warning=True)


class JobChecks:
    """`files` has the names of each fort's files, by id. `build` gives a system as it first is, and is slow."""

    def __init__(
        self,
        prep: StoryPrep,
        rules: RuleSet,
        world: World,
        sheets: Mapping[str, Sheet],
        files: Mapping[str, Mapping[str, str]],
        build: Callable[[str], System],
        checks: Checks,
    ) -> None:
        self._prep, self._rules, self._world, self._sheets = prep, rules, world, sheets
        self._files, self._build, self._checks = files, build, checks
        self._lines = [line for trigger in prep.triggers.values() for line in trigger.lines]

    def _done_by_trigger(self, form: str, slot: str, name: str) -> bool:
        return any(line.form.name == form and slug(line.slots.get(slot, "")) == name for line in self._lines)

    def job(self, name: str, job: Job) -> Iterator[Problem]:
        """It also fills in the fort that holds the file, where that is left out, and notes the file's name."""
        world = self._world
        if job.board:
            yield from unknown_name(("board",), "fort", job.board, world.forts)
            if job.board in world.forts and job.board not in world.forts.boards:
                yield Problem(("board",), f"{job.board} has no board. Give that fort 'board: true'.")
        for index, each in enumerate(job.to):
            yield from unknown_name(("to", index), "runner or party", each, [*world.names, *world.parties.values()])
        for secret in listed(job.tells) if job.tells else ():
            systems = () if secret.kind == "looks" else (*world.forts, *world.ldls)
            flows = () if secret.kind == "addresses" else world.flows
            yield from unknown_name(("tells", secret.kind), "such thing as", secret.subject, [*systems, *flows])
        for index, file in enumerate(job.files):
            yield from unknown_name(("files", index), "program", file.trap, world.catalogue) if file.trap else ()
        if job.advance and not (job.within or job.until):
            text = "With no deadline, a party can keep the advance and never do the job. Add 'within'."
            yield Problem(("advance",), text, warning=True)
        yield from self._needs(name, job)
        yield from self._goal(job.goal)
        if (turn := job_terms.last_turn(world, job)) is not None and turn <= 0:
            yield _hopeless(
                ("until",) if job.until else ("goal", "window"), "its time is over before the campaign starts"
            )

    def _needs(self, name: str, job: Job) -> Iterator[Problem]:
        jobs = self._prep.jobs
        for index, flag in enumerate(job.needs.flag):
            yield from self._checks.flag(("needs", "flag", index), flag)
        for index, each in enumerate(job.needs.job):
            yield from unknown_name(("needs", "job", index), "job", each, jobs)
        earlier = list(job.needs.job)
        for each in earlier:  # which grows
            earlier += [other for other in (jobs[each].needs.job if each in jobs else ()) if other not in earlier]
        if name in earlier and not any(self._done_by_trigger("job open", "JOB", each) for each in earlier):
            yield _hopeless(("needs",), "it needs a job that cannot be done before it")

    def _goal(self, goal: Goal) -> Iterator[Problem]:
        world, path = self._world, ("goal", goal.kind)
        if goal.kind in self._rules.lacks_goals:
            yield _hopeless(path, f"this game has no order to {goal.kind} with")
        if goal.kind in ABOUT_PACKETS:
            yield from unknown_name(path, "flow", goal.subject, world.flows)
            flow = world.flows.get(goal.subject)
            is_sent = any(slug(line.slots.get("FLOW", "")) == goal.subject for line in self._lines)
            if flow and flow.stopped and not is_sent:
                yield _hopeless(path, f"the flow {goal.subject} is stopped, and no trigger starts it")
            return
        holders = [*world.forts, *(world.names if goal.kind in ("deliver", "plant") else ())]
        unknown = [*unknown_name(("goal", "from"), "fort", goal.from_, holders)] if goal.from_ else []
        unknown += unknown_name(("goal", "in"), "fort", goal.in_, world.forts) if goal.in_ else ()
        yield from unknown
        if unknown:
            return
        if goal.kind in ABOUT_FILES:
            yield from self._file(path, goal)
        elif (remotes := self._rules.remotes(self._build(goal.system))) is not None and goal.work not in remotes:
            hint = suggest(goal.work, remotes) or (f" It has: {', '.join(remotes)}." if remotes else " It has none.")
            yield Problem(path, f"{goal.system} has no remote '{goal.work}'.{hint}")
        for key, fort in (("from", goal.from_), ("in", goal.in_)):
            if fort in world.forts and (why := self._barrier(fort)):
                yield _hopeless(("goal", key), why)

    def _held_by(self, holder: str) -> Mapping[str, str]:
        if holder not in self._world.forts:
            return {file.id: file.name for file in self._sheets[holder].files}
        ends = (each for each in self._world.flows.values() if holder in (each.source, each.target))
        return {each.payload.id: each.payload.name for each in ends} | dict(self._files[holder])

    def _file(self, path: Path, goal: Goal) -> Iterator[Problem]:
        file, holder = goal.subject, goal.from_ if goal.plant else goal.system
        if not holder:
            holders = [each for each in self._world.forts if file in self._files[each]]
            if goal.plant:
                if holders:
                    text = f"The patron will hand over a new file. If you mean the one in {holders[0]}, add 'from'."
                    yield Problem(path, text, warning=True)
                return
            if len(holders) != 1:
                everything = sorted({each for held in self._files.values() for each in held})
                several = f"Several forts hold '{file}'. Say which, such as 'from: {''.join(holders[:1])}'."
                yield Problem(path, several if holders else f"There is no file '{file}'.{suggest(file, everything)}")
                return
            holder = goal.from_ = holders[0]
        held = self._held_by(holder)
        if file not in held and holder in self._world.forts:
            held = {each.id: each.name for each in self._build(holder).files} | dict(held)
        if file in held:
            self._prep.file_names.setdefault(file, held[file])
        elif other := next((each for each in self._files if file in self._files[each]), ""):
            yield _hopeless(path, f"{holder} does not hold the file '{file}'. It starts in {other}")
        else:
            yield Problem(path, f"There is no file '{file}'.{suggest(file, held)}")

    @cached_property
    def _graph(self) -> Graph:
        return Graph(Atlas(self._world))

    def _is_joined(self, fort: str) -> bool:
        entries = {each for sheet in self._sheets.values() for each in (sheet.home, *sheet.entries)}
        return not entries or any(self._graph.route(entry, fort, lambda a, b: 1) for entry in sorted(entries))

    def _barrier(self, fort: str) -> str:
        listing = self._world.forts[fort]
        if listing.popup and not listing.windows and not self._done_by_trigger("popup open", "FORT", fort):
            return f"{fort} is a pop-up with no window, and no trigger opens it"
        return "" if self._is_joined(fort) else f"no link leads from any runner's home to {fort}"

    def prizes(self) -> list[Prize]:
        """The files of the rated forts that anyone can find, but for those at the game's lowest rating."""
        world, ratings = self._world, self._rules.ratings
        wanted: Collection[str] = {job.goal.subject for job in self._prep.jobs.values()}
        cities = {name for name, ldl in world.ldls.items() if not (ldl.hidden or ldl.popup)}
        joined: dict[str, bool] = {}

        def found() -> Iterator[Prize]:
            for fort, listing in world.forts.items():
                difficulty, city = ratings.get(listing.rating, 0), listing.city
                is_plain = not (listing.hidden or listing.popup or listing.board or listing.fence) and city in cities
                if not (is_plain and difficulty > min(ratings.values()) and self._files[fort]):
                    continue
                if city not in joined:
                    joined[city] = self._is_joined(city)
                for file, name in self._files[fort].items() if joined[city] else ():
                    if file not in wanted:
                        self._prep.file_names.setdefault(file, name)
                        yield Prize(fort=fort, file=file, difficulty=difficulty)

        return list(islice(found(), limits.SIDE_JOB_FILES))
