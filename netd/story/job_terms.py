"""What follows from a job's prep: its goal in words, the places and files that it concerns, and its times."""

from datetime import datetime

from netd.core import files
from netd.core.names import spaced, titled
from netd.core.prep import File, Secrets, World
from netd.core.schedules import first_after, mid_sentence
from netd.core.times import duration_in_words
from netd.core.timing import Window
from netd.story.job_prep import ABOUT_PACKETS, Goal, Job
from netd.story.names import Names

_GOALS = {
    "deliver": "Bring a copy of {thing} from {system}",
    "erase": "Erase {thing} from {system}",
    "change": "Change {thing} in {system}",
    "plant": "Plant {thing} in {system}",
    "work": "Work the remote {thing} in {system}",
    "catch": "Catch a packet of {thing}",
    "forge": "Put a forgery into a packet of {thing}",
}
_WITHOUT = {"alarm": "setting off an alarm", "trace": "being traced"}


def thing(names: Names, job: Job) -> str:
    """What to call the file, the remote or the flow."""
    goal = job.goal
    if goal.kind in ("work", *ABOUT_PACKETS):
        return titled(goal.subject) if goal.work else spaced(goal.subject)
    if goal.plant and not goal.from_:
        return _to_plant(job).name
    return names.of("file", goal.subject)


def sentence(names: Names, job: Job) -> str:
    """Such as: Erase Ledger from The Bank, without setting off an alarm."""
    goal, what = job.goal, thing(names, job)
    if goal.plant and names.has("system", goal.from_):
        what = f"{what}, from {names.of('system', goal.from_)},"
    place = names.of("runner" if not names.has("system", goal.system) else "system", goal.system)
    parts = [_GOALS[goal.kind].format(thing=what, system=place)]
    parts += [f'so that it says "{goal.says}"'] * bool(goal.says)
    if goal.window:
        parts.append(f"in the window that opens {mid_sentence(goal.window)}")
    if goal.without:
        parts.append(f"without {' or '.join(text for each, text in _WITHOUT.items() if each in goal.without)}")
    return f"{', '.join(parts)}."


def offer(names: Names, job: Job) -> str:
    """With its pay."""
    return f"{sentence(names, job)} It pays {job.pays:,}."


def forts(world: World, goal: Goal) -> list[str]:
    """Those whose alarms count: the goal's own, or a flow's two ends."""
    flow = world.flows.get(goal.subject) if goal.kind in ABOUT_PACKETS else None
    return [flow.source, flow.target] if flow else [goal.system]


def origins(world: World, goal: Goal) -> list[str]:
    """Of the prep's file that is to be delivered or planted. One that a flow has brought has its sender's."""
    holder = goal.from_ if goal.plant else goal.system
    if not world.has(holder):
        return [files.origin(f"@{holder}", goal.subject)]
    senders = [each.source for each in world.flows.values() if (each.target, each.payload.id) == (holder, goal.subject)]
    return [files.origin(each, goal.subject) for each in (holder, *senders)]


def _to_plant(job: Job) -> File:
    written = (each for each in job.files if each.id == job.goal.plant)
    return next(written, File(name=job.goal.plant.replace("-", " ").capitalize(), id=job.goal.plant))


def handed_over(world: World, job: Job) -> list[File]:
    """With the file to plant, or a sample to forge from, if the GM has written none. Do not change them."""
    goal = job.goal
    if goal.plant and not goal.from_ and (file := _to_plant(job)) not in job.files:
        return [*job.files, file]
    if goal.forge in world.flows and not job.files:
        return [File(name=world.flows[goal.forge].payload.name, text="A blank form, to forge from.")]
    return job.files


def briefing(world: World, job: Job) -> Secrets:
    """The way to the goal, and whatever else the job tells. An empty `tells` keeps even the way back."""
    if job.tells == Secrets():
        return job.tells
    way, more = vars(_way(world, job)), vars(job.tells or Secrets())
    return Secrets(**{kind: [*dict.fromkeys([*more[kind], *way[kind]])] for kind in way})


def _way(world: World, job: Job) -> Secrets:
    if job.goal.kind in ABOUT_PACKETS:
        return Secrets(schedules=[job.goal.subject], looks=[job.goal.subject])
    named = [each for each in (job.goal.in_, job.goal.from_) if world.has(each)]
    places = dict.fromkeys(each for system in named for each in (world.city(system), system))
    unlisted = [each for each in places if world.listing(each).hidden or world.listing(each).popup]
    return Secrets(addresses=unlisted, schedules=[each for each in unlisted if world.listing(each).windows])


def is_open(window: Window, world: World, turn: int, wall: float) -> bool:
    now = int(wall) if window.zone else turn
    opened = first_after(window, world, now - window.lasts)
    return opened is not None and opened <= now


def turn_of(world: World, date: datetime) -> int:
    return int((date - world.start).total_seconds())


def last_turn(world: World, job: Job) -> int | None:
    """The turn in which the offer ends, since the job can no longer be done."""
    turns = [turn_of(world, job.until)] if job.until else []
    if (window := job.goal.window) and window.at and not window.zone and not job.goal.deliver:
        turns.append(turn_of(world, window.at) + window.lasts)
    return min(turns, default=None)


def deadline(world: World, job: Job, turn: int | None = None) -> str:
    """In words. `turn` is the deadline of a job that has been accepted."""
    turn, within = (last_turn(world, job), job.within) if turn is None else (turn, 0)
    parts = [f"within {duration_in_words(within)}"] * bool(within)
    return " and ".join(parts if turn is None else [*parts, f"by {world.date(turn):%Y-%m-%d %H:%M}"])
