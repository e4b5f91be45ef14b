"""The step: one node's state, its inputs and its mail in; its new state, its report and its outbox out."""

from collections.abc import Iterator
from itertools import chain, islice

from netd.core import (
    edits,
    files,
    fixes,
    gm_orders,
    hints,
    hunters,
    jobs,
    letters,
    limits,
    lines,
    money,
    orders,
    outcomes,
    packets,
    secrets,
    traces,
)
from netd.core.cards import Dealing
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.shapes import load
from netd.core.state import Mail, Packet, Runner
from netwire.v1.gm_pb2 import RunnerStatus, Traffic
from netwire.v1.internal_pb2 import Input, Report


def step(here: AnyHere, received: list[Mail], *, skip_orders: bool = False, skip_rules: bool = False) -> Report:
    """Changes `here.site` in place and fills `here.outbox`. If it raises, as with Asked, throw both away.

    The two flags are for getting past a bug in the rules: they drop the beat's orders, and the rule set's turn.
    """
    site = here.site
    site.beats = site.beats + 1 if site.turn == here.turn else 0
    site.turn = here.turn
    lines.forget_closed(here)
    files.mark_origins(here)
    site.mail += received
    due = [mail for mail in site.mail if mail.due <= here.turn]
    site.mail = [mail for mail in site.mail if mail.due > here.turn]
    for mail in due:
        _read(here, mail)
    for given in here.beat.inputs:
        if not (skip_orders and given.WhichOneof("what") in ("order", "gm")):
            _take(here, given)
        if not given.HasField("order"):
            files.mark_origins(here)
    lines.drop_broken(here)
    packets.release_held(here)
    if skip_orders:
        for runner in site.runners.values():
            here.stop(runner, "of a fault in netd, which the GM has been told of")
    if here.beat.passes:
        packets.resend_overdue(here)
        for packet in packets.move(here, frozenset(packet.id for mail in due for packet in mail.packets)):
            letters.unpack(here, packet)
        if not skip_rules:
            here.rules.play(here)
    if not skip_rules:
        hunters.act(here)
    _notice(here)
    files.mark_origins(here)
    for runner in site.runners.values():
        if runner.sheet.dead:  # an order that nobody will carry out would keep the clock running for ever
            runner.interrupt()
    outcomes.tell_stops(here)
    outcomes.fold(here)
    hints.note_done(here)
    return _report(here)


def _read(here: AnyHere, mail: Mail) -> None:
    for runner_id, run in mail.closed_lines:
        lines.close(here, runner_id, run)
    for arrival in mail.arrivals:
        lines.arrive(here, arrival)
    for packet in mail.packets:
        packets.receive(here, packet)
    for letter in mail.letters:
        letters.send(here, letter)
    for newcomer in mail.newcomers:
        letters.welcome(here, newcomer)
    for receipt in mail.receipts:
        packets.note_receipt(here, receipt)
    for trace in mail.traces:
        traces.receive(here, trace)
    for hunter in mail.hunters:
        hunters.receive(here, hunter)
    for recoding in mail.recodings:
        secrets.void_keys(here, recoding)
    for parcel in mail.parcels:
        if not parcel.runner or parcel.runner in here.site.runners:
            here.rules.parcel(here, parcel)
        elif parcel.runner in here.beat.whereabouts:
            here.mail(here.whereabouts(parcel.runner), urgent=True).parcels.append(parcel)


def _take(here: AnyHere, given: Input) -> None:
    runner = here.site.runners.get(given.runner)
    what = given.WhichOneof("what")
    if given.runner and not runner and (what != "change" or given.change.old):
        here.missed.append(given)
        return
    match what:
        case "order" if runner:
            _take_order(here, runner, given.order)
        case "halt" if runner:
            runner.interrupt()
        case "gm":
            _obey_gm(here, runner, given)
        case "online" if given.online:
            here.tell(Events.popup_opened, f"{here.name} comes onto the Net.")
        case "online":
            here.tell(Events.popup_closed, f"{here.name} leaves the Net.")
        case "flow":
            packets.dispatch(here, given.flow)
        case "note":
            note, declared = given.note, getattr(Events, given.note.kind)
            readers = [note.runner] if declared is Events.whisper else []
            entry = here.tell(declared, note.text, readers, loud=note.loud or None, **declared.read(note))
            entry.event.runner = note.runner
        case "told" if runner:
            here.tell(getattr(Events, given.told.kind), given.told.text, runner)
            if given.told.kind == Events.returned.name:
                letters.remind(here, runner)
        case "dealing" if runner:
            jobs.receive(here, runner, load(Dealing, given.dealing))
        case "change" if given.runner:
            _change_runner(here, given.runner, given.change)
        case "change":
            rules, kind = here.rules, here.rules.prep_shape(here.world, here.id)
            old, new = (rules.build(load(kind, prep), here.world) for prep in (given.change.old, given.change.new))
            here.site.system = edits.merged(rules.system_shape, old, new, here.system)


def _obey_gm(here: AnyHere, runner: Runner | None, given: Input) -> None:
    """If the rule set does not say what the GM did, the order is logged as it was typed.

    The GM's log names whoever gave it in the GM's place. Players are never told that.
    """
    first, whose = len(here.entries), runner.name if runner else here.name
    try:
        matched = here.rules.all_gm_verbs.match(here, runner, given.gm)
    except orders.Refused as refusal:
        if not given.if_possible:
            order = f"{given.by}'s order '{given.gm}' for {whose}" if given.by else "The GM's order"
            here.tell(Events.refused, f"{order} was dropped: {refusal}", loud=True)
        return
    with here.action():
        matched.act()
    if not any(entry.event.text.startswith("The GM ") for entry in here.entries[first:]):
        gm_orders.log(here, f"gives the order '{given.gm}' for {whose}", runner)
    for event in (entry.event for entry in here.entries[first:] if given.by):
        if event.text.startswith("The GM "):
            event.text = given.by + event.text.removeprefix("The GM")


def _take_order(here: AnyHere, runner: Runner, order: Input.Order) -> None:
    if not order.free:
        if order.dice or not runner.typed_ahead:
            runner.typed = list(order.dice)
        runner.typed_ahead = False
        runner.interrupt()
        runner.then(order.text)
        return
    # A free order leaves a standing order running, unless it has more orders after it.
    try:
        takes, do, rest, label, _ = here.rules.all_verbs.match(here, runner, order.text, order.program)
    except orders.Refused as refusal:
        here.tell(Events.refused, str(refusal), runner)
        return
    if takes != orders.FREE:
        rest = order.text
    if order.dice:  # an order that is still standing keeps its own dice, for its own rolls
        runner.typed = [*(runner.typed if runner.queue and not rest else ()), *order.dice][: limits.DICE_COUNT]
    dice, queue = list(runner.typed), list(runner.queue)
    if rest and not order.program:
        runner.interrupt()
        runner.then(rest)
    if takes == orders.FREE:
        first, queued = len(here.entries), list(runner.queue)
        with here.action():
            do()
        if len(here.entries) == first and runner.queue == queued:
            here.tell(Events.outcome, f"Done: {label}.", runner)
    if order.dice or runner.typed_ahead:
        runner.typed_ahead = not rest and (runner.typed, runner.queue) == (dice, queue)
    if rest and not order.program:
        orders.act(here, runner)


def _change_runner(here: AnyHere, runner_id: str, change: Input.Change) -> None:
    kind = here.rules.sheet_shape
    if not change.old:
        runner = here.site.runners[runner_id] = Runner(id=runner_id, sheet=load(kind, change.new))
        here.rules.came_home(here, runner)
        letters.enrol(here, runner)
        return
    runner = here.site.runners[runner_id]
    if change.new:
        money.put_sheet(here, runner, edits.merged(kind, load(kind, change.old), load(kind, change.new), runner.sheet))
        if not runner.jacked_in and runner.sheet.home != here.id:
            lines.go_home(here, runner)
    else:
        runner.sheet.home = here.id
        lines.cut(here, runner, "leaves the campaign")
        money.close_account(here, runner)
        del here.site.runners[runner_id]
        here.retired.append(runner_id)


def _notice(here: AnyHere) -> None:
    if not (runners := here.runners):
        return
    with here.unchanging():
        sights = [here.rules.notices(here, runner) for runner in runners]
    for runner, in_view in zip(runners, sights, strict=True):
        if new := [thing for thing in in_view if thing not in runner.noticed]:
            busy = runner.queue or runner.resting_until > here.turn + 1
            here.stop(runner, here.rules.why_stop(here, runner, new[0]) if busy else "")
        runner.noticed = in_view


def is_due(here: AnyHere, runner: Runner) -> bool:
    """Whether the runner is ready for an order."""
    if runner.queue or runner.resting_until > here.turn + 1:
        return False
    return not runner.jacked_in or here.rules.can_act(here, runner)


def _exposed(here: AnyHere, runner: Runner) -> str:
    if not runner.jacked_in:
        return ""
    return "inside a fort" if runner.line[-1] in here.world.forts else here.rules.exposed(here, runner)


def _status(here: AnyHere, runner: Runner, bound_for: str = "") -> RunnerStatus:
    return RunnerStatus(
        id=runner.id,
        name=runner.name,
        at=bound_for or here.id,
        line=runner.line,
        jacked_in=runner.jacked_in,
        in_transit=bool(bound_for),
        due=not bound_for and is_due(here, runner),
        dead=runner.sheet.dead,
        npc=runner.sheet.npc,
        by_default=runner.sheet.default,
        home=runner.sheet.home,
        peril=here.rules.peril(runner),
        steerable=here.rules.steerable(here, runner),
        party=here.world.parties.get(runner.id, ""),
        exposed=_exposed(here, runner),
        ruling=runner.ruling.text if runner.ruling else "",
        fixed=fixes.in_words(runner.fixes),
    )


def _report(here: AnyHere) -> Report:
    site, soon = here.site, here.turn + 1
    report = Report(entries=here.entries, missed=here.missed, retired=here.retired, fixed=fixes.in_words(site.fixes))
    report.watches_graph = bool(here.runners or site.unacknowledged or any(each.held for each in site.packets))
    report.watches_graph |= hunters.is_blocked(here)
    report.runners.extend(_status(here, runner) for runner in site.runners.values())
    report.traffic.extend(_traces(here))  # all of them, since the keeper learns from these who is traced
    report.traffic.extend(hunters.traffic(here))
    report.traffic.extend(islice(_traffic(here), limits.TRAFFIC_SHOWN))
    for (to, due), mail in here.outbox.items():
        report.runners.extend(_status(here, arrival.runner, to) for arrival in mail.arrivals)
        earliest = min(due, report.recipients[to].turn) if to in report.recipients else due
        report.recipients[to].turn = earliest
        report.recipients[to].urgent |= mail.urgent
    wanted = [packets.next_turn(here), here.rules.next_turn(here), *(mail.due for mail in site.mail)]
    wanted += [hunter.until for hunter in site.hunters]
    for runner in site.runners.values():
        if runner.queue:
            wanted.append(runner.resting_until)
        elif runner.resting_until > soon:
            wanted.append(runner.resting_until - 1)
    if turns := [turn for turn in wanted if turn is not None]:
        report.due.turn = max(soon, min(turns))
        report.due.urgent = any(mail.urgent for mail in site.mail) or any(each.queue for each in site.runners.values())
        report.due.urgent |= packets.is_urgent(here)
    return report


def _traces(here: AnyHere) -> Iterator[Traffic]:
    """Those that leave this node, and those that are still crossing a slow link to it."""
    leaving = ((here.id, to, trace) for (to, _), mail in here.outbox.items() for trace in mail.traces)
    coming = ((trace.hops[-1], here.id, trace) for mail in here.site.mail for trace in mail.traces)
    for source, target, trace in chain(leaving, coming):
        if not trace.outcome:
            yield Traffic(id=trace.id, kind="trace", name=trace.by, source=source, target=target, quarry=trace.quarry)


def _traffic(here: AnyHere) -> Iterator[Traffic]:
    for (to, _), mail in here.outbox.items():
        for parcel in mail.parcels:
            if parcel.name:
                yield Traffic(id=parcel.name, kind="program", name=parcel.name, source=here.id, target=to)
        yield from _packet_traffic(here, mail.packets, to)
    yield from _packet_traffic(here, here.site.packets, here.id)


def _packet_traffic(here: AnyHere, travelling: list[Packet], to: str) -> Iterator[Traffic]:
    for packet in travelling:
        if packet.letter or (packet.flow and not packet.acknowledges):
            yield Traffic(id=packet.id, kind="packet", name=packet.flow or "mail", source=here.id, target=to)
