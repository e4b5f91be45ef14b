"""A hacker's orders against a target: cracking, analysing, running tools, hacking and back-hacking."""

from collections.abc import Iterator
from functools import partial

from netd.core.names import plural
from netd.core.orders import FREE, Option, Refused, Verbs, number
from netd.core.prep import File
from netd.core.state import Packet
from netd.core.times import HOUR
from netd.rules import kit
from netd.rules.portfolio import barriers, effects, infections, parties, readied, rounds, traffic
from netd.rules.portfolio.effects import Aim, Hack
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.parties import Party
from netd.rules.portfolio.rounds import MOVE, STANDARD, SWIFT, timed
from netd.rules.portfolio.shapes import Gear, Hacker, Here, Job, Layer
from netwire.v1.view_pb2 import Offer

verbs = Verbs()

BARRIER = "barrier"  # the id of the next one, in the scene

_INTENTS = {"copy": Offer.TAKE, "operate": Offer.OPERATE, "tunnel": Offer.TRAVEL}


def _facing(here: Here, runner: Hacker) -> tuple[Party, Party, Gear]:
    """The hacker, their target and its next barrier."""
    actor, target = parties.hacker(runner), parties.target_of(here, runner)
    if not target:
        raise Refused("You have no target. Go to a system, or 'target' another hacker.")
    if not (gear := barriers.ahead(here, actor, target)):
        raise Refused(f"No barrier of {target.title} is left in your way.")
    return actor, target, gear


def _open_layer(actor: Party, target: Party) -> Layer:
    breach = parties.open_breach(actor, target)
    return breach.layers.setdefault(breach.depth, Layer())


@verbs.verb("crack")
@timed
def crack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Try the next barrier with Use Computer. Fail, and you are kicked back 1d4 barriers and may be back-hacked."""
    actor, target, gear = _facing(here, runner)
    breach, odds = parties.breach(actor, target), None
    if known := barriers.known(breach, breach.depth):
        needs = barriers.defence(here, gear, barriers.layer(breach, breach.depth))
        odds = parties.chance(barriers.crack_parts(here, actor, target), needs)
    label, act = f"Crack {gear.name if known else 'the barrier'}", partial(barriers.crack, here, actor, target)
    yield Option("", label, act, BARRIER, MOVE, odds=odds, intent=Offer.NONE if target.runner else Offer.BREACH)


@verbs.verb("analyse")
def analyse(here: Here, runner: Hacker) -> Iterator[Option]:
    """Study the next barrier for some hours: +4 to crack it after the first, and +2 for each one more."""
    actor, target, _ = _facing(here, runner)
    breach = parties.breach(actor, target)

    def begin(hours: int) -> None:
        ends = here.turn + hours * HOUR - 1
        text = f"{runner.name} settles down to analyse the barrier for {plural(hours, 'hour')}."
        here.tell(Events.outcome, text, runner)
        rounds.sit_through(runner, Job(due=here.turn + HOUR - 1, ends=ends, target=target.id, layer=breach.depth))

    if (left := here.settings.analysis_hours - barriers.layer(breach, breach.depth).hours) > 0:
        yield Option("", "Analyse the barrier", begin, BARRIER, blank=number("hours", 1, left))


def work(here: Here, runner: Hacker) -> None:
    """Moves on the job that the hacker is sitting through."""
    run, target = runner.sheet.run, parties.target_of(here, runner)
    run.job = job = rounds.job(runner)
    if not job or job.due > here.turn:
        return
    if job.hacks is not None:
        readied.take_up(runner, job.hacks)
    elif target and target.id == job.target:
        probed = parties.open_breach(parties.hacker(runner), target).layers.setdefault(job.layer, Layer())
        probed.known, probed.hours = True, probed.hours + 1
        text = f"{runner.name} has analysed the barrier for {plural(probed.hours, 'hour')}: "
        here.tell(Events.analysed, f"{text}{barriers.analysis_bonus(probed.hours):+}.", runner)
    job.due += HOUR
    if job.due > job.ends:
        run.job = None


def _try_keys(here: Here, runner: Hacker, target: Party, tool: Gear) -> None:
    probed = _open_layer(parties.hacker(runner), target)
    probed.keyed, probed.key_uses = True, tool.uses
    probed.key_bonus = here.roll(tool.keys, f"{tool.name}'s keys", runner).total
    here.outcome(f"{tool.name} finds keys that give {probed.key_bonus:+} to crack this barrier.")


def _weaken(here: Here, runner: Hacker, target: Party, barrier: Gear, name: str) -> None:
    tool, probed = here.catalogue[name], _open_layer(parties.hacker(runner), target)
    probed.known = True
    if barrier.damage:
        runner.sheet.gear.remove(name)
        here.stop(runner, f"{tool.name} is lost")
        text = f"{barrier.name} is an attack barrier. It fries {runner.name}'s {tool.name}."
        here.tell(Events.tool_lost, text, runner)
    else:
        probed.weakness = here.roll(tool.weakens, f"{tool.name} weakens {barrier.name}", runner).total
        probed.weak_until = here.turn + 1 + tool.lasts
        here.outcome(f"{tool.name} takes {probed.weakness} off the defence of {barrier.name}, for a while.")


@verbs.verb("run")
@timed
def run_tool(here: Here, runner: Hacker) -> Iterator[Option]:
    """Run a Barrier Breaker or an Ice Breaker on the next barrier."""
    actor, target, barrier = _facing(here, runner)
    breach = parties.breach(actor, target)
    probed = barriers.layer(breach, breach.depth)
    for name in runner.sheet.gear:
        tool = here.catalogue[name]
        if tool.keys and breach.depth < len(target.host.surface) and not probed.keyed:
            act = partial(_try_keys, here, runner, target, tool)
            yield Option(name, f"Run {tool.name}", act, BARRIER, MOVE)
        elif tool.weakens and probed.weak_until <= here.turn:
            yield Option(name, f"Run {tool.name}", partial(_weaken, here, runner, target, barrier, name), BARRIER, MOVE)


def _attempt(hack: Hack, name: str, aim: Aim) -> None:
    here, runner = hack.here, hack.runner
    readied.spend(here, runner.sheet, name)
    if parties.check(here, hack.actor, "hackcraft", hack.gear.name, hack.gear.dc + aim.harder).success:
        hack.land(aim)
        return
    here.outcome(f"{runner.name}'s {hack.gear.name} fails, and is spent.")
    here.stop(runner, "the hack has failed")
    if hack.gear.effect == "decrypt" and aim.file.fuse:
        kit.files.discard(here, runner, aim.file, "wipes itself")


def _intercept(here: Here, runner: Hacker, name: str, packet: Packet) -> None:
    """A packet's escort strikes at one who fumbles it."""
    gear, actor = here.catalogue[name], parties.hacker(runner)
    readied.spend(here, runner.sheet, name)
    if parties.check(here, actor, "hackcraft", gear.name, gear.dc).success:
        kit.taps.take(here, runner, packet, whole=gear.effect == "catch")
        return
    here.outcome(f"{runner.name}'s {gear.name} fails, and the packet slips past.")
    traffic.MEDDLING.react(here, runner, packet, worked=False)


@verbs.verb("hack")
@timed
def hack(here: Here, runner: Hacker) -> Iterator[Option]:
    """Use a readied hack, with a Hackcraft check. It is spent whether it works or not."""
    sheet, actor, target = runner.sheet, parties.hacker(runner), parties.target_of(here, runner)
    skill = parties.skill(here, actor, "hackcraft")
    quickens = any(here.catalogue[name].quickens for name in sheet.feats)
    for name in readied.available(here.world, sheet):
        gear = here.catalogue[name]
        if gear.effect in ("tap", "catch"):
            act = partial(_intercept, here, runner, name)
            odds = parties.chance(skill, gear.dc)
            for option in kit.taps.options(here, runner, gear.name, act, odds, catches=gear.effect == "catch"):
                option.words = f"{name} {option.words}"
                yield option
        elif victim := (actor if gear.effect in effects.ON_ONESELF else target):
            takes = SWIFT if quickens and name == sheet.quickened else STANDARD
            yield from _hack_options(Hack(here, gear, actor, victim), name, takes, skill)


def _hack_options(chosen: Hack, name: str, takes: str, skill: dict[str, int]) -> Iterator[Option]:
    gear = chosen.gear
    intent = Offer.NONE if chosen.target.runner else _INTENTS.get(gear.effect, Offer.NONE)
    for aim in filter(chosen.reaches, chosen.aims()):
        words, label = f"{name} {aim.id}".strip(), f"{gear.name}{f': {aim.name}' * bool(aim.name)}"
        act, odds = partial(_attempt, chosen, name, aim), parties.chance(skill, gear.dc + aim.harder)
        option = Option(words, label, act, aim.id or name, takes, odds=odds, intent=intent, goal=aim.id)
        if gear.effect == "decrypt":
            option.group = Offer.FILES
        if intent == Offer.TAKE and kit.files.holds(chosen.runner, aim.file):
            option.label, option.intent = f"{label} again", Offer.RETAKE
        yield kit.files.erasing(chosen.here, chosen.runner, aim.file, option) if gear.effect == "erase" else option


@verbs.verb("download")
@timed
def download(here: Here, runner: Hacker) -> Iterator[Option]:
    """Copy a file that a system offers to the public. It takes no hack."""
    for file in here.system.files if runner.jacked_in else ():
        if file.at == "surface":
            act = partial(infections.copy_file, here, runner, parties.system(here), file)
            yield kit.files.copy_option(runner, file, "Download", act, MOVE)


@verbs.verb("upload", when=kit.files.can_upload)
@timed
def upload(here: Here, runner: Hacker) -> Iterator[Option]:
    """Leave a copy of a file of yours in a system whose surface barriers you have passed. It takes no hack."""
    if not (
        runner.jacked_in and here.is_fort and parties.reaches(parties.hacker(runner), parties.system(here), "system")
    ):
        raise Refused("Get past a system's surface barriers to upload a file.")
    return kit.files.uploads(here, runner, partial(kit.files.upload, here, runner, at="system"), MOVE)


@verbs.verb("edit", prose=True)
@timed
def edit(here: Here, runner: Hacker) -> Iterator[Option]:
    """Change a system's file, with a Hackcraft check and no hack: give its new text, or OLD => NEW to change a part."""
    actor, system, dc = parties.hacker(runner), parties.system(here), here.settings.edit_dc

    def rewrite(file: File, words: str) -> None:
        if parties.check(here, actor, "hackcraft", f"edit {file.name}", dc).success:
            kit.files.rewrite(here, runner, file, words, blind=bool(file.lock))
            if file.at == "core":
                barriers.close_core(here, actor, system)
        else:
            here.outcome(f"{runner.name} fails to edit {file.name}.")
            here.stop(runner, "the edit has failed")
            kit.retries.note(here, runner, f"edit {here.id}", here.settings.retry_wait)

    for file in here.system.files if runner.jacked_in and here.is_fort else ():
        if all(parties.reaches(actor, system, tier) for tier in ("system", file.at)):
            odds = parties.chance(parties.skill(here, actor, "hackcraft"), dc)
            option = Option(file.id, f"Edit {file.name}", partial(rewrite, file), file.id, STANDARD, odds=odds)
            option = kit.retries.after_waiting(here, runner, f"edit {here.id}", "edit", option)
            yield kit.files.editing(here, runner, file, option)


@verbs.verb("target")
def choose_target(here: Here, runner: Hacker) -> Iterator[Option]:
    """Turn your hacks on another hacker's cyberbrain, or back on the system."""
    run = runner.sheet.run

    def turn_on(other: Hacker) -> None:
        run.target = other.id
        barriers.go_to(here, parties.hacker(runner), parties.hacker(other), 0)

    for other in parties.rivals(here, runner):
        if other.id != run.target:
            yield Option(other.id, f"Target {other.name}", partial(turn_on, other), other.id, FREE)
    if run.target:
        yield Option(here.id, f"Turn back to {here.name}", partial(setattr, run, "target", ""), takes=FREE)


def _push_out(here: Here, runner: Hacker, other: Hacker) -> None:
    actor, rival = parties.hacker(runner), parties.hacker(other)
    if parties.wins(here, actor, rival, f"back-hack {other.name}", "counter"):
        parties.open_breach(rival, parties.system(here)).depth = 0
        here.stop(other, f"{runner.name} has pushed them out")
        text = f"{runner.name} pushes {other.name} out of {here.name}."
        here.tell(Events.ejected, text, [runner, other], about=other)
    else:
        here.tell(Events.back_hack_blocked, f"{other.name} blocks {runner.name}'s back-hack.", [runner, other])


@verbs.verb("backhack")
@timed
def back_hack(here: Here, runner: Hacker) -> Iterator[Option]:
    """With an opposed Use Computer check, throw a guardian or a hunter out of your head, or another hacker out of this
    system."""
    actor, system, guardian = parties.hacker(runner), parties.system(here), here.system.guardian
    if guardian and guardian.quarry == runner.id:
        act = partial(barriers.back_hack, here, actor, system)
        yield Option(here.id, f"Back-hack {guardian.name}", act, "guardian", STANDARD, intent=Offer.FIGHT)
    for word, (hunter, quarry) in parties.hunters(here).items():
        if quarry == runner.id:
            act = partial(barriers.back_hack, here, actor, hunter)
            yield Option(word, f"Back-hack {hunter.name}", act, word, STANDARD, intent=Offer.FIGHT)
    for other in parties.rivals(here, runner):
        if parties.breach(actor, system).depth and parties.breach(parties.hacker(other), system).depth:
            act = partial(_push_out, here, runner, other)
            yield Option(other.id, f"Push {other.name} out", act, other.id, STANDARD)


def spots(here: Here, runner: Hacker, packet: Packet) -> bool:
    plus, dc = parties.skill(here, parties.hacker(runner), "contest"), here.settings.spot_dc + packet.stealth
    return here.roll("1d20", "spot a stealthed packet", runner, plus=plus, at_least=dc, secret=True).success
