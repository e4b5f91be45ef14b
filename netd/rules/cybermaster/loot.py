"""What a run is for: looking about, files, remotes and constructs."""

from collections.abc import Callable, Iterator
from functools import partial

from netd.core.orders import FREE, Blank, Option, Refused, Verbs, unavailable
from netd.core.prep import File
from netd.rules import kit
from netd.rules.cybermaster import deck, harm, layers, rounds, skills, travel
from netd.rules.cybermaster import ice as ices
from netd.rules.cybermaster.events import Events
from netd.rules.cybermaster.shapes import CORE, INSIDE, OUTSIDE, Channel
from netd.rules.cybermaster.state import Cipher, Construct, Here, Ice, Runner
from netwire.v1.view_pb2 import Offer

verbs = Verbs()

_CONSTRUCT_CHARS = 200


@verbs.verb("scan")
def scan(here: Here, runner: Runner) -> Iterator[Option]:
    """Use Perception to make out the ICE here, the sentries and traps one step on, and hidden data forts."""
    rounds.need_net(runner)
    run, plus = runner.sheet.run, skills.parts(here, runner, "perception")
    facts, act = rounds.work_facts(here, runner, plus), partial(_scan, here, runner, plus)
    if run.dreaming:
        yield Option("", "Look for the seams in this world", act, intent=Offer.FIGHT, facts=facts)
    elif here.is_fort:
        rounds.need_peace(runner)
        fresh = run.place == INSIDE and INSIDE not in layers.survey(here, runner).scanned
        why = Offer.EXPLORE if fresh else Offer.NONE
        yield Option("", "Scan", act, run.place * (not fresh), intent=why, facts=facts)


def _scan(here: Here, runner: Runner, plus: dict[str, int]) -> None:
    run, forts = runner.sheet.run, here.system.data_forts
    if not rounds.work(here, runner, "scan", plus, "scan"):
        return
    if run.dreaming:
        run.dreaming, run.woken = False, True
        here.tell(Events.woke, f"The false world peels away from {runner.name}.", runner)
        return
    layers.note(here, runner.id, scanned=[run.place], forts=list(forts) * (run.place == INSIDE))
    ahead = {OUTSIDE: [INSIDE], INSIDE: list(forts)}.get(run.place, [])
    found = list(layers.in_reach(here, runner).values())
    found += [ice for ice in layers.standing(here) if ice.at in ahead and not ice.way]
    ices.expose(here, runner.id, found)
    seen = [f"{ices.describe(here, runner, ice)} {_post(here, runner, ice)}" for ice in found]
    for vault in (forts[place] for place in ahead if place in forts):
        seen += [f"the hidden data fort {vault.name}"] * vault.hidden
        seen += [f"{each.name} in {vault.name}" for each in deck.entries(here.world, vault.upgrades).values()]
    here.tell(Events.scanned, f"{runner.name} makes out {'; '.join(seen) or 'nothing new'}.", runner)


def _post(here: Here, runner: Runner, ice: Ice) -> str:
    if guarded := here.system.data_forts.get(ice.way):
        return f"before {guarded.name}"
    return "here" if ice.at == runner.sheet.run.place else f"in {layers.place_name(here, ice.at)}"


def _open_places(here: Here, runner: Runner) -> dict[str, list[str]]:
    """The places whose contents the runner knows and could lay hands on, with the steps to them."""
    if not here.is_fort:
        return {}
    ways = layers.ways_from(here, runner).items()
    barred = [place for place in layers.survey(here, runner).visited if layers.barriers(here, place, CORE)]
    return {place: steps for place, steps in ways if place not in barred and layers.contents_known(here, runner, place)}


def _there(here: Here, runner: Runner, steps: list[str], order: str, act: Callable[[], object]) -> Callable[[], object]:
    return partial(travel.walk, here, runner, steps[0], order) if steps else act


@verbs.verb("copy")
def copy(here: Here, runner: Runner) -> Iterator[Option]:
    """Copy a file, walking to it first if need be."""
    rounds.need_peace(runner)

    def take(file: File) -> None:
        rounds.take_time(here, runner)
        keep(here, runner, file, here.id, channel_of(here, file))

    for place, steps in _open_places(here, runner).items():
        for file in layers.files_at(here, place):
            act = _there(here, runner, steps, f"copy {file.id}", partial(take, file))
            yield kit.files.copy_option(runner, file, "Copy", act)


def channel_of(here: Here, file: File) -> Channel | None:
    vault = here.system.data_forts.get(layers.file_place(here, file))
    return vault.channel if vault else None


def keep(here: Here, runner: Runner, file: File, source: str, channel: Channel | None) -> None:
    kept = kit.files.copy(here, runner, file)
    runner.sheet.ciphers.pop(kept.id, None)
    if channel and kept.lock and (organisation := here.world.forts[source].owner):
        runner.sheet.ciphers[kept.id] = Cipher(organisation=organisation, channel=channel)


@verbs.verb("erase")
def erase(here: Here, runner: Runner) -> Iterator[Option]:
    """Put a file that lies here in the node's trash."""
    rounds.need_peace(runner)
    place = runner.sheet.run.place

    def wipe(file: File) -> None:
        rounds.take_time(here, runner)
        layers.trash(here, [file], runner)

    if place != OUTSIDE and place in _open_places(here, runner):
        for file in layers.files_at(here, place):
            option = Option(file.id, f"Erase {file.name} from the node", partial(wipe, file), file.id)
            yield kit.files.erasing(here, runner, file, option)


@verbs.verb("edit", prose=True)
def edit(here: Here, runner: Runner) -> Iterator[Option]:
    """Change a file that lies here: give its new text, or OLD => NEW. A locked one can only be overwritten."""
    rounds.need_peace(runner)
    place = runner.sheet.run.place

    def rewrite(file: File, words: str) -> None:
        rounds.take_time(here, runner)
        kit.files.rewrite(here, runner, file, words, blind=bool(file.lock))

    if place != OUTSIDE and place in _open_places(here, runner):
        for file in layers.files_at(here, place):
            option = Option(file.id, f"Edit {file.name}", partial(rewrite, file), file.id)
            yield kit.files.editing(here, runner, file, option)


@verbs.verb("upload", when=kit.files.can_upload)
def upload(here: Here, runner: Runner) -> Iterator[Option]:
    """Leave a copy of a file of yours here, inside a node or in a data fort that you have broken into."""
    rounds.need_peace(runner)
    place = runner.sheet.run.place
    if not runner.jacked_in or place == OUTSIDE or place not in _open_places(here, runner):
        raise Refused("Get inside a node, or into one of its data forts, to upload a file.")

    def leave(file: File) -> None:
        rounds.take_time(here, runner)
        kit.files.upload(here, runner, file, place)

    yield from kit.files.uploads(here, runner, leave)


def _decoder(here: Here, runner: Runner, file: File) -> str:
    """The name of a chip that knows this file's cipher, if the runner has one."""
    if cipher := runner.sheet.ciphers.get(file.id):
        for name, gear in deck.hardware(here.world, runner.sheet).items():
            organisation = runner.sheet.keyed.get(name, "")
            if gear.decodes == cipher.channel and organisation.casefold() == cipher.organisation.casefold():
                return gear.name
    return ""


@verbs.verb("decode", group=Offer.FILES)
def decode(here: Here, runner: Runner) -> Iterator[Option]:
    """Open a locked file that you hold: at once with the right interface chip, or in the Net as a code gate of the
    lock's power. A fuse allows one roll."""
    for file in runner.sheet.files:
        if not file.lock or runner.sheet.dead:
            continue
        if chip := _decoder(here, runner, file):
            act = partial(_unlock, here, runner, file)
            yield Option(file.id, f"Decode {file.name} with {chip}", act, file.id, FREE)
        elif runner.jacked_in:
            rounds.need_peace(runner)
            plus = skills.parts(here, runner, "gates") | {"lock": -skills.PER_POWER * file.lock}
            act, facts = partial(_pick_lock, here, runner, file, plus), rounds.work_facts(here, runner, plus)
            yield Option(file.id, f"Pick the lock of {file.name}", act, file.id, facts=facts)
        else:
            yield unavailable(file.id, f"Pick the lock of {file.name}", "that is done in the Net", file.id)


def _unlock(here: Here, runner: Runner, file: File) -> None:
    kit.files.unlock(here, runner, file, f"{runner.name} decodes {file.name}.")


def _pick_lock(here: Here, runner: Runner, file: File, plus: dict[str, int]) -> None:
    if rounds.work(here, runner, f"decode {file.name}", plus, f"decode {file.id}"):
        _unlock(here, runner, file)
    elif file.fuse and harm.in_play(here, runner):
        here.stop(runner, "the file is gone")
        kit.files.discard(here, runner, file, "burns itself")


def remote_parts(here: Here, runner: Runner, difficulty: int) -> dict[str, int]:
    return skills.parts(here, runner, "manipulation") | {"node": -here.settings.remote_penalty * difficulty}


@verbs.verb("operate")
def operate(here: Here, runner: Runner) -> Iterator[Option]:
    """Work a system that a data fort controls, by Manipulation."""
    rounds.need_peace(runner)
    for place, steps in _open_places(here, runner).items():
        vault = here.system.data_forts.get(place)
        for name, effect in vault.remotes.items() if vault else ():
            act = _there(here, runner, steps, f"operate {name}", partial(_operate, here, runner, name, effect))
            facts = rounds.work_facts(here, runner, remote_parts(here, runner, here.system.difficulty))
            yield Option(name, f"Operate {layers.title(name)}", act, name, intent=Offer.OPERATE, goal=name, facts=facts)


def _operate(here: Here, runner: Runner, name: str, effect: str) -> None:
    plus = remote_parts(here, runner, here.system.difficulty)
    if rounds.work(here, runner, f"operate {layers.title(name)}", plus, f"operate {name}"):
        kit.remotes.work(here, runner, name, f"{runner.name} works {layers.title(name)}. {effect}")


@verbs.verb("construct", prose=True)
def construct(here: Here, runner: Runner) -> Iterator[Option]:
    """Shape something here for others to see, by one Manipulation roll. It replaces your last in this system."""
    rounds.need_peace(runner)
    plus = skills.parts(here, runner, "manipulation")

    def read(text: str) -> str:
        if len(text) > _CONSTRUCT_CHARS:
            raise Refused(f"Describe it in {_CONSTRUCT_CHARS} characters at most.")
        return text

    def make(text: str) -> None:
        if not rounds.exert(here, runner, here.settings.roll_cost):
            return
        if not skills.succeeds(here, runner, "construct", plus):
            here.outcome(f"{runner.name}'s construct falls apart.")
        else:
            made = Construct(id=f"construct-{runner.id}", at=runner.sheet.run.place, text=text)
            here.system.constructs = [*(each for each in here.system.constructs if each.id != made.id), made]
            here.tell(Events.construct, f"{runner.name} shapes {text}.", layers.beside(here, made.at), about=runner)

    blank = Blank("what", "a neon signpost", read)
    yield Option("", "Make a construct", make, runner.id, blank=blank, odds=skills.chance(sum(plus.values())))
