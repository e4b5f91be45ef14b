"""Jacking in and out, and going from one system to the next: LDLs, forts and private LDLs."""

from collections.abc import Iterator
from functools import partial
from math import prod

from netd.core import lines
from netd.core.names import spaced
from netd.core.orders import Option, Refused, Unavailable
from netd.core.squares import street
from netd.core.times import show_duration
from netd.rules import kit
from netd.rules.cp2020.actions import billing, walking
from netd.rules.cp2020.mechanics import alarm, body, checks, sight
from netd.rules.cp2020.model import Events, Hacker, Here, Run, conditions, hooks, tell, when
from netwire.v1.view_pb2 import Offer


def _why_not_jack_in(here: Here, runner: Hacker) -> str:
    sheet = runner.sheet
    if out := conditions.get(sheet, "unconscious"):
        return f"You are unconscious for {show_duration((out.until or here.turn) - here.turn)} more."
    if label := conditions.barring(sheet, "jack-in"):
        return f"You are {label}."
    if sheet.code_cancelled:
        return "Your access code is cancelled. Settle your bill to get a new one."
    return next(filter(None, hooks.bars_jack_in.each(here, runner)), "")


@hooks.verb("jack-in", when=when.at_home)
def jack_in(here: Here, runner: Hacker) -> Iterator[Option]:
    """Enter the Net at home, or at another point that the GM allows you."""
    conditions.require(runner, online=False)
    sheet = runner.sheet
    if reason := _why_not_jack_in(here, runner):
        raise Unavailable("Jack in", reason)

    def dial(words: str, entry: str) -> None:
        if conditions.get(sheet, "locked-out"):
            runner.then(f"jack-in {words}")
            runner.resting_until = here.turn + 1
            return
        billing.charge_monthly_fee(here, runner)
        sheet.run = Run(began=here.turn)
        lines.jack_in(here, runner, entry)

    for entry in lines.entries(here, runner):
        words = "" if entry == sheet.home else entry
        option = Option(words, f"Jack in at {here.name_of(entry)}", partial(dial, words, entry), intent=Offer.JACK_IN)
        if words and entry in here.world.ldls:
            option.price, option.per = here.settings.term_rate, "a minute"
        yield option


@hooks.verb("log-off")
def log_off(here: Here, runner: Hacker) -> Iterator[Option]:
    """Leave the Net, from anywhere. It takes a roll."""
    conditions.require(runner)
    if label := conditions.barring_log_off(here, runner.sheet):
        raise Unavailable("Log off", f"You are {label}.")

    def hang_up() -> None:
        if _seizes(here, runner):
            return
        if checks.of(here).log_off(here, runner):
            body.drop(here, runner, "logs off")
        else:
            here.outcome(f"{runner.name} fails to log off, and is still in the Net.")

    yield Option("", "Log off", hang_up, odds=checks.of(here).log_off_odds(here, runner), intent=Offer.JACK_OUT)


@hooks.verb("jack-out", steady=True)
def jack_out(here: Here, runner: Hacker) -> Iterator[Option]:
    """The Menu calls it log-off."""
    raise Refused("The Menu calls it 'log-off'.")


def _seizes(here: Here, runner: Hacker) -> bool:
    """A parasite in the deck punishes each try at leaving."""
    parasite = conditions.get(runner.sheet, "lodged")
    if not (parasite and body.has_nerves_online(runner)) or body.stun_save(here, runner, parasite.power):
        return False
    turns = here.roll("1d6", f"{parasite.source}'s seizure", runner, plus={"STR": parasite.power}).total
    conditions.add(here, runner.sheet, "seizing", turns, source=parasite.source)
    tell(here, Events.condition, f"{runner.name} is in a seizure for {turns} turns.", runner, condition="seizing")
    return True


def security(here: Here, runner: Hacker, printed: int) -> int:
    return printed + sum(hooks.link_security.each(here, runner))


def uncleared(here: Here, runner: Hacker, route: list[str]) -> list[str]:
    """The LDLs that this route has yet to scam or pay for. A run that stays in one city has none."""
    ldls = [each for each in route if each in here.world.ldls]
    return [each for each in ldls if each not in runner.sheet.run.cleared] if len(ldls) > 1 else []


def route_odds(here: Here, runner: Hacker, route: list[str]) -> float:
    levels = (security(here, runner, here.world.ldls[each].security) for each in uncleared(here, runner, route))
    return prod(checks.of(here).scam_odds(here, runner, level) for level in levels)


def _scam(here: Here, runner: Hacker, to: str) -> None:
    excuse = next(hooks.excuse.each(here, runner), "")
    for ldl in (scammed := uncleared(here, runner, [here.id, to])):
        level = security(here, runner, here.world.ldls[ldl].security)
        outcome = checks.of(here).scam(here, runner, here.name_of(ldl), level, quiet=bool(excuse))
        if outcome != "through":
            if excuse:
                body.drop(here, runner, excuse)
            else:
                billing.caught(here, runner, outcome, to)
            return
        runner.sheet.run.cleared.append(ldl)
    if scammed:
        here.outcome(f"{runner.name} scams a free call to {here.name_of(to)}.")
    walking.depart(here, runner, to)


def _pay(here: Here, runner: Hacker, to: str) -> None:
    runner.sheet.run.cleared += uncleared(here, runner, [here.id, to])
    billing.pay_for(here, runner, to)
    walking.depart(here, runner, to)


def _calls(here: Here, runner: Hacker, word: str) -> Iterator[Option]:
    """A call to each LDL in range. One who is away from the LDL's square walks back to it first."""
    conditions.require(runner, "menu", "move")
    way = list(street(runner.sheet.presence.at, here.prep.square)[1:])

    def walk_back(to: str) -> None:
        walking.walk(here, runner, way)
        runner.then(f"{word} {to}")

    for to in () if here.is_fort else lines.exits(here, runner):
        if ldl := here.world.ldls.get(to):
            option = Option(to, f"Link to {ldl.name}", partial(_scam, here, runner, to), "ldl", route=[here.id, to])
            option.facts = [f"security {ldl.security}", f"trace {ldl.trace}", if_caught(tariff(here, runner, to))]
            if word == "pay":
                option.label, option.act = f"Pay for a call to {ldl.name}", partial(_pay, here, runner, to)
                option.facts = [f"trace {ldl.trace}"]
                option.price, option.per = tariff(here, runner, to), "a turn"
            elif to in runner.sheet.run.paid:
                option.facts = [f"trace {ldl.trace}", "a call that you pay for"]
                option.price, option.per = tariff(here, runner, to), "a turn"
            option.odds = 1 if word == "pay" else route_odds(here, runner, [here.id, to])
            if way:
                option.act, option.takes = partial(walk_back, to), walking.MOVE
            yield option


def if_caught(rate: float) -> str:
    return f"{rate:.2f}eb a turn if caught"


def tariff(here: Here, runner: Hacker, to: str) -> float:
    return here.settings.call_rate * here.graph.atlas.spaces(runner.line[0], to)


@hooks.verb("ldl")
def ldl(here: Here, runner: Hacker) -> Iterator[Option]:
    """Scam your way to an LDL in range, or through a fort's private LDL. Each LDL is rolled for once in a run."""
    yield from _calls(here, runner, "ldl")
    beside = [each for each in here.system.fixtures if each.kind == "ldl" and sight.beside(here, runner, each.at)]
    exits = kit.travel.private_exits(here, runner) if beside else {}
    for fixture in beside:
        if fixture.to in exits:
            level = security(here, runner, exits[fixture.to])
            back = runner.line[-2:-1] == [fixture.to]
            yield Option(
                fixture.to,
                f"Take the private LDL to {here.name_of(fixture.to)}",
                partial(_private, here, runner, fixture.to, level),
                thing=fixture.id,
                odds=1 if back else checks.of(here).scam_odds(here, runner, level),
                intent=Offer.TRAVEL,
                goal=fixture.to,
                route=[here.id, fixture.to],
                facts=[f"security {level}", "no bill", "stops traces"],
            )


def _private(here: Here, runner: Hacker, to: str, level: int) -> None:
    back = runner.line[-2:-1] == [to]
    if back or checks.of(here).scam(here, runner, "the private LDL", level, quiet=True) == "through":
        if not back:
            here.outcome(f"{runner.name} scams the private LDL to {here.name_of(to)}.")
        walking.depart(here, runner, to)
    elif excuse := next(hooks.excuse.each(here, runner), ""):
        body.drop(here, runner, excuse)
    else:
        here.outcome(f"The private LDL to {here.name_of(to)} turns {runner.name} away.")
        alarm.raise_alarm(here, runner, f"{runner.name} fails to scam the private LDL")


@hooks.verb("pay", when=when.in_a_city)
def pay(here: Here, runner: Hacker) -> Iterator[Option]:
    """Link to an LDL with no roll. Each turn is then billed by its distance."""
    return _calls(here, runner, "pay")


@hooks.verb("enter", when=when.in_a_city)
def enter(here: Here, runner: Hacker) -> Iterator[Option]:
    """Cross the city grid to a fort, and come up outside its walls."""
    conditions.require(runner, "move")

    def approach(fort: str) -> None:
        way = list(street(runner.sheet.presence.at, here.world.forts[fort].square)[1:])
        if walking.walk(here, runner, way):
            walking.depart(here, runner, fort)
        else:
            runner.then(f"enter {fort}")

    for to in () if here.is_fort else lines.exits(here, runner):
        if fort := here.world.forts.get(to):
            yield Option(
                to,
                f"Enter {fort.name}",
                partial(approach, to),
                thing=to,
                takes=walking.MOVE,
                intent=Offer.TRAVEL,
                goal=to,
                route=[here.id, to],
                facts=[each for each in (spaced(fort.rating), fort.owner) if each],
            )
