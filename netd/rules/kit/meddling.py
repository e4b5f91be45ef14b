"""Forging, swapping and corrupting packets, and tracing a packet or a runner.

A game subclasses `Meddling` with its own dice, takes its `verbs`, and has `Forger` in its sheet and `Rulings` in its
settings. It hands `packet_delivered` to `accepts` and `trace_reported` to `report`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import field, replace
from functools import partial
from typing import Literal

from netd.core import jobs, limits, packets, secrets, traces
from netd.core.field_hints import InPlay
from netd.core.here import AnyHere
from netd.core.names import plural, slug
from netd.core.orders import FREE, Blank, Option, Refused, Verbs, unavailable
from netd.core.prep import File, Secrets
from netd.core.shapes import Seconds, shape
from netd.core.state import Packet, Runner, Trace
from netd.core.times import HOUR, MINUTE
from netd.rules.kit import files, retries, taps, travel
from netd.rules.kit.events import Events
from netwire.v1.view_pb2 import Offer, Row, Section

Deed = Literal["forge", "swap", "corrupt", "trace"]

_STATIC = "#%&?"
# A packet's marks. The first is followed by a runner's id.
_BY, _GARBLED, _WRONG_FILE = "tampered by ", "garbled", "wrong file"


@shape
class Forgery:
    name: str  # of the file that it passes for
    text: str


@shape
class Forger:
    forgeries: InPlay[dict[str, Forgery]] = field(default_factory=dict)


@shape
class Rulings:
    forge_retry: Seconds = HOUR
    """The wait after a failed forgery."""
    trace_retry: Seconds = 10 * MINUTE
    """The wait after failing to get a trace on another runner."""


def forged_text(template: File, words: str) -> str:
    """`words` are the whole text, or OLD => NEW. Raises Refused."""
    old, arrow, new = (each.strip() for each in words.partition("=>"))
    if not old:
        raise Refused("Give the forgery's text after the file's name, or OLD => NEW to change a part.")
    if arrow and old not in template.text:
        raise Refused(f"{template.name} does not say '{old}'.")
    text = template.text.replace(old, new, 1) if arrow else old
    if len(text) > limits.FILE_TEXT_CHARS:
        raise Refused(f"A file may have {limits.FILE_TEXT_CHARS:,} characters at most.")
    return text


def wanted_for(here: AnyHere, runner: Runner, template: File) -> str:
    """The flow of a job that a forgery of this would serve: any file will, if they hold none like its payload."""
    for flow in (card.subject for card in jobs.wanting(runner, "forge") if card.subject in here.world.flows):
        name = here.world.flows[flow].payload.name
        if template.name == name or all(each.lock or each.name != name for each in runner.sheet.files):
            return flow
    return ""


def garbled(text: str) -> str:
    return "".join(_STATIC[place % 4] if place % 3 else letter for place, letter in enumerate(text, 1))


def sections(runner: Runner) -> list[Section]:
    rows = [Row(label=each.name, text=each.text) for each in runner.sheet.forgeries.values()]
    return [Section(title="Forgeries", rows=rows)] * bool(rows)


def report(here: AnyHere, trace: Trace, asker: Runner | None) -> None:
    if asker and trace.outcome == "found":
        source = trace.hops[-1]
        here.tell(Events.trace_result, f"The trace ends at its source: {here.name_of(source)}.", asker, source=source)
        secrets.learn(here, asker, Secrets(addresses=[source]))
    elif asker:
        here.tell(Events.trace_result, f"The trace goes dead after {plural(len(trace.hops), 'system')}.", asker)


class Meddling(ABC):
    """A game's dice for these deeds."""

    @abstractmethod
    def need_wits(self, here: AnyHere, runner: Runner) -> None:
        """Raises Refused unless the runner is fit to act, in the Net or at home."""

    def need_peace(self, here: AnyHere, runner: Runner) -> None:
        """Raises Refused unless they are free to attend to a packet."""
        self.need_wits(here, runner)

    @abstractmethod
    def odds(self, here: AnyHere, runner: Runner, deed: Deed) -> float: ...

    @abstractmethod
    def succeeds(self, here: AnyHere, runner: Runner, deed: Deed, why: str) -> bool:
        """Makes the roll, and takes whatever it costs."""

    @abstractmethod
    def react(self, here: AnyHere, runner: Runner, packet: Packet, *, worked: bool) -> None:
        """What the packet's escort does about a try on it."""

    @abstractmethod
    def notices(self, here: AnyHere, *, garbled: bool) -> bool:
        """The receiver's roll to see that a packet has been tampered with."""

    @abstractmethod
    def spring(self, here: AnyHere, runner: Runner, trap: str) -> None: ...

    def keep(self, here: AnyHere, runner: Runner, packet: Packet) -> None:
        """Gives the runner what is in a packet."""
        files.copy(here, runner, packets.contents(packet))

    @abstractmethod
    def quarries(self, here: AnyHere, runner: Runner) -> Iterable[Runner]:
        """The other runners whom this one could trace."""

    @abstractmethod
    def picks_up(self, here: AnyHere, runner: Runner, other: Runner) -> int | None:
        """Rolls to trace another runner, and gives the trace's power. With None, no trace starts."""

    def verbs(self) -> Verbs:
        verbs = Verbs()
        verbs.verb("forge", prose=True, group=Offer.FILES, when=_may_forge)(self.forge)
        verbs.verb("swap", when=_among_packets)(self.swap)
        verbs.verb("corrupt", when=_among_packets)(self.corrupt)
        verbs.verb("trace", when=_among_packets)(self.trace_packet)
        verbs.verb("trace")(self.trace_runner)
        return verbs

    def forge(self, here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Between runs, forge a file from one that you hold, to swap into a packet: forge report 10,000 => 1,000."""
        travel.need_home(runner)
        self.need_wits(here, runner)
        odds, made = self.odds(here, runner, "forge"), runner.sheet.forgeries
        if not (templates := [each for each in runner.sheet.files if not each.lock]):
            raise Refused("You need a file that is not locked, as a template.")
        for template in templates:
            label, act = f"Forge {template.name}", partial(self._make, here, runner, template)
            if reason := retries.reason(here, runner, f"forge {template.name}"):
                yield unavailable(template.id, label, reason, template.id)
                continue
            blank = Blank("text", "All is well.", partial(forged_text, template))
            option = Option(template.id, label, act, template.id, FREE, blank, odds)
            flow = "" if _name(template) in made else wanted_for(here, runner, template)
            yield jobs.mark(here, runner, "forge", flow, option)

    def _make(self, here: AnyHere, runner: Runner, template: File, text: str) -> None:
        if trap := files.lay_open(here, template):
            self.spring(here, runner, trap)
        if runner.sheet.dead:
            return
        if self.succeeds(here, runner, "forge", f"forge {template.name}"):
            runner.sheet.forgeries[_name(template)] = Forgery(name=template.name, text=text)
            here.tell(Events.forged, f"{runner.name} forges {template.name}: {text}", runner, forgery=_name(template))
        else:
            retries.note(here, runner, f"forge {template.name}", here.settings.forge_retry)
            here.tell(Events.forgery_failed, f"{runner.name}'s {template.name} would fool nobody.", runner)

    def _on_packets(
        self, here: AnyHere, runner: Runner, deed: Deed, label: str, done: Callable[[Packet], object]
    ) -> Iterator[Option]:
        def attempt(packet: Packet) -> None:
            if worked := self.succeeds(here, runner, deed, f"{deed} a packet"):
                done(packet)
            elif here.holds(runner) and runner.jacked_in:
                here.outcome(f"{runner.name} fails to {deed} the packet, and it slips past.")
            if here.holds(runner) and runner.jacked_in:
                self.react(here, runner, packet, worked=worked)

        self.need_peace(here, runner)
        sealed = [packets.tag(here, each) for each in here.site.packets if each.letter and deed != "trace"]
        options = taps.options(here, runner, label, attempt, self.odds(here, runner, deed))
        return (replace(option, intent=Offer.NONE) for option in options if option.thing not in sealed)

    def swap(self, here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Put a forgery into a passing packet, and keep what was in it. The receiver gets a roll to notice."""

        def put_in(name: str, packet: Packet) -> None:
            forgery = runner.sheet.forgeries.pop(name)
            text = f"{runner.name} slips the forged {forgery.name} into {packets.name(packet, runner)}."
            here.tell(Events.packet_forged, text, runner)
            self.keep(here, runner, packet)
            if packet.file:
                _alter(packet, runner, forgery.text, *[_WRONG_FILE] * (forgery.name != packet.file.name))
            taps.touch(here, runner, packet, "forged")

        if not runner.sheet.forgeries:
            raise Refused("You have no forgery. Make one between runs, with 'forge'.")
        for name, forgery in runner.sheet.forgeries.items():
            label = f"Swap your {forgery.name} into"
            for option in self._on_packets(here, runner, "swap", label, partial(put_in, name)):
                yield jobs.mark(here, runner, "forge", option.goal, replace(option, words=f"{option.words} for {name}"))

    def corrupt(self, here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Garble a passing packet. Its receiver will probably notice, and throw it away."""

        def garble(packet: Packet) -> None:
            if packet.file:
                _alter(packet, runner, garbled(packet.file.text), _GARBLED)
            here.tell(Events.packet_garbled, f"{runner.name} garbles {packets.name(packet, runner)}.", runner)
            taps.touch(here, runner, packet, "garbled")

        return self._on_packets(here, runner, "corrupt", "Garble", garble)

    def accepts(self, here: AnyHere, packet: Packet) -> bool:
        """A packet that is thrown away is not acknowledged, so its sender grows suspicious and sends another."""
        meddlers = [mark.removeprefix(_BY) for mark in packet.marks if mark.startswith(_BY)]
        if packet.acknowledges or not meddlers:
            return True
        if _WRONG_FILE not in packet.marks and not self.notices(here, garbled=_GARBLED in packet.marks):
            return True
        text = f"{here.name} finds that the {packet.flow} packet has been tampered with, and throws it away."
        here.tell(Events.packet_refused, text, packet=packet.id, flow=packet.flow).event.runner = meddlers[-1]
        return False

    def trace_packet(self, here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Follow a passing packet back to the system that sent it."""

        def follow(packet: Packet) -> None:
            here.outcome(f"{runner.name} starts a trace on the packet.")
            traces.trace_trail(here, packet.id, packet.trail, runner.name, len(packet.trail), asker=runner.id)

        return self._on_packets(here, runner, "trace", "Trace", follow)

    def trace_runner(self, here: AnyHere, runner: Runner) -> Iterator[Option]:
        """Or follow another runner's line back to where they jacked in."""

        def follow(other: Runner) -> None:
            if (power := self.picks_up(here, runner, other)) is not None:
                traces.trace_runner(here, other, runner.name, power, asker=runner.id)
            elif here.holds(runner) and runner.jacked_in:
                retries.note(here, runner, f"trace {other.id}", here.settings.trace_retry)
                here.tell(Events.trace_result, f"{runner.name} cannot pick up {other.name}'s line.", runner)

        travel.need_net(runner)
        self.need_wits(here, runner)
        for other in self.quarries(here, runner):
            reason = retries.reason(here, runner, f"trace {other.id}")
            yield Option(other.id, f"Trace {other.name}", partial(follow, other), other.id, reason=reason)


def _may_forge(here: AnyHere, runner: Runner) -> object:
    return runner.sheet.files and not runner.jacked_in


def _among_packets(here: AnyHere, runner: Runner) -> object:
    return runner.jacked_in and here.site.packets


def _name(template: File) -> str:
    return slug(template.name)[: limits.NAME_CHARS].strip("-") or template.id


def _alter(packet: Packet, by: Runner, text: str, *marks: str) -> None:
    assert packet.file
    packet.file.text = text
    packet.marks |= dict.fromkeys([_BY + by.id, *marks], 1)
