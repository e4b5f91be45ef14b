"""The phone company: the bill, the access code, and what a failed scam brings down on a runner."""

from collections.abc import Iterator
from decimal import Decimal

from netd.core.orders import FREE, Option, Unavailable
from netd.rules import kit
from netd.rules.cp2020.mechanics import body, checks
from netd.rules.cp2020.mechanics.checks import Scam
from netd.rules.cp2020.model import Events, Hacker, Here, Run, conditions, hooks, tell, when
from netwire.v1.view_pb2 import Offer

_DAY = 86_400
_MONTH = 30 * _DAY


def charge(here: Here, runner: Hacker, amount: float, what: str) -> None:
    sheet = runner.sheet
    if amount > 0:
        sheet.bill = round(sheet.bill + amount, 2)
        sheet.owing_since = here.turn if sheet.owing_since is None else sheet.owing_since
        text = f"{runner.name} is billed {amount:,.2f}eb for {what}."
        tell(here, Events.billed, text, runner, amount=Decimal(f"{amount:.2f}"))


def _read_meter(here: Here, run: Run) -> None:
    """Adds up the turns so far, before a distance changes."""
    turns = _unmetered(here, run)
    run.billed_so_far += turns * run.billed_spaces
    run.dialled_so_far += turns * run.dialled_spaces
    run.metered_at = here.turn


def _unmetered(here: Here, run: Run) -> int:
    return here.turn - (run.began if run.metered_at is None else run.metered_at)


def pay_for(here: Here, runner: Hacker, to: str) -> None:
    """From now on, the run is billed as a call from its entry point to there."""
    _read_meter(here, run := runner.sheet.run)
    run.paid += [to] * (here.settings.bill_each_turn and to not in run.paid)
    run.billed_spaces = here.graph.atlas.spaces(runner.line[0], to)


@hooks.hopping
def _follow_the_call(here: Here, runner: Hacker, to: str) -> None:
    """They pay as far as the last LDL on their line that they have paid for, however they have come back to it."""
    if here.is_fort or to not in here.world.ldls:
        return
    _read_meter(here, run := runner.sheet.run)
    line = runner.line[:-1] if runner.line[-2:-1] == [to] else [*runner.line, to]
    run.dialled_spaces = here.graph.atlas.spaces(line[0], to)
    if run.paid:
        last = next((each for each in reversed(line) if each in run.paid), line[0])
        run.billed_spaces = here.graph.atlas.spaces(line[0], last)


def _bill_everything(here: Here, runner: Hacker, to: str) -> None:
    """Every turn that they have scammed is charged, and one turn of the call that has failed."""
    pay_for(here, runner, to)
    run = runner.sheet.run
    run.billed_so_far = max(run.billed_so_far, run.dialled_so_far) + run.billed_spaces


def call_rate(here: Here, runner: Hacker) -> float:
    """What this turn of the run costs."""
    return here.settings.call_rate * runner.sheet.run.billed_spaces


def call_charge(here: Here, runner: Hacker) -> float:
    """What the run has cost so far."""
    run, rate = runner.sheet.run, call_rate(here, runner)
    if not here.settings.bill_each_turn:
        return rate * max(1, here.turn - run.began)
    return here.settings.call_rate * run.billed_so_far + (rate and rate * _unmetered(here, run))


def close_account(here: Here, runner: Hacker) -> None:
    sheet, turns = runner.sheet, here.turn - runner.sheet.run.began
    charge(here, runner, call_charge(here, runner), "long distance")
    if runner.line[0] != sheet.home and runner.line[0] in here.world.ldls:
        charge(here, runner, here.settings.term_rate * (turns // 60 + 1), "a street data term")


def charge_monthly_fee(here: Here, runner: Hacker) -> None:
    if (months := here.turn // _MONTH - runner.sheet.months_billed) > 0:
        runner.sheet.months_billed += months
        charge(here, runner, months * here.settings.code_fee, "the access code")


def _grace_ends(here: Here, runner: Hacker) -> int | None:
    since = runner.sheet.owing_since
    return None if since is None or runner.sheet.code_cancelled else since + here.settings.code_grace


@hooks.next_turn
def _next_cancellation(here: Here) -> Iterator[int | None]:
    return (_grace_ends(here, runner) for runner in here.site.runners.values())


@hooks.turn_ends
def _cancel_unpaid(here: Here) -> None:
    for runner in here.site.runners.values():
        if (end := _grace_ends(here, runner)) is not None and end <= here.turn:
            runner.sheet.code_cancelled = True
            tell(here, Events.billed, f"{runner.name}'s access code is cancelled, as the bill is unpaid.", runner)


def caught(here: Here, runner: Hacker, outcome: Scam, to: str) -> None:
    """What follows a failed scam on the way to `to`."""
    name = runner.name
    here.outcome(f"{name}'s scam on the way to {here.name_of(to)} is found out.")
    if outcome == "billed" or checks.of(here).bills_every_failure:
        _bill_everything(here, runner, to)
    match outcome:
        case "billed":
            body.drop(here, runner, "is cut off, and the call goes on the bill")
        case "visit":
            tell(here, Events.netwatch, f"NetWatch has {name}'s access code, and is sending people round.", runner)
            body.drop(here, runner, "is cut off by NetWatch")
        case "fine":
            charge(here, runner, here.roll("1d6x100", "the fine", runner).total, "a NetWatch fine")
            body.drop(here, runner, "is caught by NetWatch and cut off")
        case "patrol":
            days = here.roll("1d6+1", "days of NetWatch patrols", runner, secret=True).total
            conditions.add(here, here.system, "patrolled", days * _DAY)
            tell(here, Events.netwatch, f"{name} gets away, but NetWatch will patrol {here.name}.", runner)
            body.drop(here, runner, "hangs up ahead of NetWatch")
        case "wanted":
            runner.sheet.wanted = True
            tell(here, Events.netwatch, f"{name} gets away, and is now wanted all over the Net.", runner)
            body.drop(here, runner, "hangs up ahead of NetWatch")


@hooks.verb("settle", when=when.at_home, group=Offer.RUNNER)
def settle(here: Here, runner: Hacker) -> Iterator[Option]:
    """Between runs, pay your bill. An access code that has been cancelled needs a deposit too."""
    conditions.require(runner, online=False)
    sheet = runner.sheet
    due = sheet.bill + here.settings.code_deposit * sheet.code_cancelled
    if due > sheet.money:
        raise Unavailable("Pay the bill", f"You owe {due:,.2f}eb, and have {sheet.money:,.2f}eb.", "bill")

    def pay() -> None:
        kit.money.move(here, runner, -due, "bill")
        sheet.bill, sheet.owing_since, sheet.code_cancelled = 0, None, False
        tell(here, Events.settled, f"{runner.name} pays {due:,.2f}eb.", runner)

    if due:
        yield Option("", "Pay the bill", pay, thing="bill", takes=FREE, price=due)
