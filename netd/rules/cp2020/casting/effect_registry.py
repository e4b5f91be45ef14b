"""One use of a program on one target, and the vocabulary that programs are written in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from netd.core.dice import Dice
from netd.core.events import Kind
from netd.core.orders import Blank
from netd.rules import kit
from netd.rules.cp2020.mechanics import Side, Standing, deck
from netd.rules.cp2020.model import Condition, Copy, Effect, Events, Ice, Program, conditions, hooks, programs
from netd.rules.cp2020.model.state import Hacker, Here, has_option, player, players, tell
from netwire.v1.view_pb2 import Offer

A = ParamSpec("A")
R = TypeVar("R")
SENT = "sent"  # in place of a kind of target, for a program that leaves the deck: its `thing` sends it on its way
Advice = Literal["", "precaution", "drawback"]  # a careful runner puts it up before a run, or never does


@dataclass
class Target:
    kind: str  # a key of TARGET_KINDS
    id: str = ""  # as it is typed
    name: str = ""
    at: str = ""
    thing: Any = None  # the gate, file, program or remote
    person: Hacker | None = None  # whose body, deck, program or file it is
    traits: frozenset[str] = frozenset()
    known: bool = True  # whether the user knows its traits and its STR
    intent: Offer.Intent = Offer.NONE  # what hitting it would be good for
    goal: str = ""


@dataclass
class Use:
    here: Here
    copy: Copy
    target: Target
    user: Hacker | None = None  # None for a program that acts by itself
    carrier: Copy | None = None
    words: str = ""  # what the user typed, for an effect that asks
    hit: bool | None = None  # set it beforehand to do without the roll
    soaked: int = 0  # by the target's protection
    origin: str = ""  # the square that it comes from
    program: Program = field(init=False)
    strength: int = field(init=False)

    def __post_init__(self) -> None:
        catalogue = self.here.catalogue
        self.program = programs.spec(catalogue, self.copy)
        self.strength = programs.strength(catalogue, self.copy, self.carrier, {self.target.kind, *self.target.traits})
        self.origin = self.user.sheet.presence.at if self.user else self.ice.at if self.ice else ""

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def ice(self) -> Ice | None:
        """The icon that it comes from, if that is a program's."""
        return next((each for each in (self.carrier, self.copy) if isinstance(each, Ice)), None)

    @property
    def muzzled(self) -> bool:
        """Whether it can tell its system nothing."""
        return any(conditions.get(each, "muzzled") for each in (self.copy, self.carrier) if each)

    def has_option(self, option: str) -> bool:
        """Its own, or its Demon's."""
        return option in self.program.options or bool(self.carrier and has_option(self.here, self.carrier, option))

    @property
    def victim(self) -> Hacker:
        assert self.target.person
        return self.target.person

    @property
    def runner(self) -> Hacker:
        """The user, in an effect that only people can use."""
        assert self.user
        return self.user

    @property
    def side(self) -> Side:
        intellect = programs.wits(self.here.catalogue, self.ice) if self.ice else None
        return Side(self.name, self.strength, self.user, {"bonus": self.program.bonus}, intellect)

    def roll(self, dice: str, what: str) -> int:
        """Rolls an amount, for the user and the target's owner to see. A plain number is not rolled."""
        if not Dice.read(dice).number:
            return int(dice)
        why = f"{self.name}'s {what}"
        return self.here.roll(dice, why, player(self.user), to=players(self.target.person)).total

    @property
    def readers(self) -> list[Hacker]:
        """The players whom it concerns. Its events are about the first of them."""
        return players(self.target.person, self.user, self.here.site.runners.get(self.ice.owner) if self.ice else None)

    def tell(self, kind: Kind, text: str, **fields: Any) -> None:
        tell(self.here, kind, text, *self.readers, **fields)

    @property
    def holder(self) -> conditions.Holder:
        """What a condition would be put on: the program, the person or the system."""
        target = self.target
        return target.thing if target.kind == "program" else target.person.sheet if target.person else self.here.system

    def add_condition(self, kind: str, turns: int | None = None, *, power: int = 0, note: str = "") -> Condition:
        """Puts a condition on the target."""
        return conditions.add(self.here, self.holder, kind, turns, power=power, source=self.name, note=note)

    def inflict(self, kind: str, turns: int | None = None, *, note: str = "") -> Condition:
        """The same, with the program's STR as its power, and says so."""
        condition = self.add_condition(kind, turns, power=self.strength, note=note)
        if conditions.kind_of(condition).killable and "auto-re-rezz" in self.program.options:
            condition.re_rezz = self.strength
        label = conditions.kind_of(condition).label.replace("your", "their").replace("you reboot", "a reboot")
        span = "" if turns is None else f" for {turns} turn{'s' * (turns != 1)}"
        armour = f" Armour stops {self.soaked} of what it deals." * bool(self.soaked)
        self.tell(Events.condition, f"{self.name}: {self.target.name} is {label}{span}.{armour}", condition=kind)
        return condition


@dataclass
class TargetKind:
    targets: Callable[[Here, Hacker], Iterable[Target]]  # within a person's reach now
    check: str = ""  # a kind of contest, "utility", "controller", or none
    defence: Callable[[Use], Side] | None = None  # in a contest
    functions: tuple[str, ...] | None = (
        None  # that can be turned on it; by default, the one that its check is named for
    )
    at_home: bool = False  # it needs no line

    @property
    def open_to(self) -> tuple[str, ...]:
        return tuple(self.check.split()) if self.functions is None else self.functions


Value = Literal["", "dice", "number", "text"] | tuple[str, ...]  # what is written after an effect: or one of these
Act = Callable[[Use, str], None]
Fits = Callable[[Use], bool]


@dataclass
class Meaning:
    """What an effect does to one kind of target."""

    act: Act
    value: Value = ""
    fits: Fits | None = None  # whether there is any point in it; it must give no secret away
    worth: float = 1  # how much a defender wants it, beside other things that it could do
    blank: Blank | None = None  # what the user must type
    mends: bool = False  # a system may turn it on itself


class Passive(NamedTuple):
    value: Value
    advice: Advice


TARGET_KINDS: dict[str, TargetKind] = {}
EFFECTS: dict[str, dict[str, Meaning]] = {}  # by name, then by kind of target
WHILE_UP: dict[str, Passive] = {}

# The hooks of a launch, in order.
starting: hooks.Hook[[Use], bool] = hooks.Hook()  # may change the use; False stops it
put_up: hooks.Hook[[Use], None] = hooks.Hook()
diverted: hooks.Hook[[Here, Hacker, Use], bool] = hooks.Hook()  # True if an attack on them falls on something else
defending: hooks.Hook[[Here, Hacker, Use], Side | None] = hooks.Hook()  # what stands between it and their body
attacked: hooks.Hook[[Here, Hacker, Use], None] = hooks.Hook()  # after that roll, and before the effects
finished: hooks.Hook[[Use], None] = hooks.Hook()


def effect(
    name: str,
    *kinds: str,
    value: Value = "",
    fits: Fits | None = None,
    worth: float = 1,
    blank: Blank | None = None,
    mends: bool = False,
) -> Callable[[Act], Act]:
    """Adds a word to the vocabulary, for these kinds of target. It is given the use, and the value written after it."""

    def register(act: Act) -> None:
        EFFECTS.setdefault(name, {}).update(dict.fromkeys(kinds, Meaning(act, value, fits, worth, blank, mends)))

    return hooks.on_install(register)


def passive(
    name: str, hook: hooks.Hook[A, R], value: Value = "", advice: Advice = ""
) -> Callable[[Callable[Concatenate[list[Standing], A], R]], Callable[Concatenate[list[Standing], A], R]]:
    """Adds a word for `while_up`, at a hook whose arguments begin with `here` and a person or a program on a grid.

    The function is called only if they have such programs up, and is given those first. A word that needs several
    functions has its value and its advice on the first.
    """

    def register(act: Callable[..., R]) -> None:
        def listen(*args: Any, **named: Any) -> R | None:
            return act(up, *args, **named) if (up := deck.standing(args[0], args[1], name)) else None

        WHILE_UP.setdefault(name, Passive(value, advice))
        hook.listeners.append(listen)

    return hooks.on_install(register)


def meanings(effects: Iterable[Effect], kind: str) -> Iterator[tuple[Meaning, str]]:
    for written in effects:
        for name, value in written.items():
            if meaning := EFFECTS.get(name, {}).get(kind):
                yield meaning, value


def reach(program: Program) -> tuple[str, ...]:
    """The kinds of target that its functions can be turned on, whether or not it has an effect for them."""
    return _reach((*program.functions,), (*program.against,), bool(program.while_up))


@lru_cache(maxsize=512)
def _reach(functions: tuple[str, ...], against: tuple[str, ...], stays_up: bool) -> tuple[str, ...]:
    found = [kind for kind, aim in TARGET_KINDS.items() if kind in against or {*aim.open_to} & {*functions}]
    return (*(kind for kind in found if kind != "up"), *["up"] * stays_up)


def kinds_of(program: Program) -> tuple[str, ...]:
    """The kinds of target that a program can be run on."""
    return _met(reach(program), tuple(chain(*program.on_hit, *program.on_use)))


@lru_cache(maxsize=512)
def _met(kinds: tuple[str, ...], effects: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(kind for kind in kinds if kind == "up" or any(kind in EFFECTS.get(name, ()) for name in effects))


def ignores(program: Program, target: Target) -> bool:
    return bool(program.only) and target.kind != "up" and not {target.kind, *target.traits} & {*program.only}


def useful(use: Use) -> list[Meaning]:
    """Those of a program's effects that would do something to this target."""
    found = meanings([*use.program.on_hit, *use.program.on_use], use.target.kind)
    return [meaning for meaning, _ in found if not meaning.fits or meaning.fits(use)]


def apply(use: Use, effects: Iterable[Effect]) -> None:
    """Carries out effects in order, until their victim is gone from this node."""
    found = meanings(effects, use.target.kind)
    for meaning, value in kit.effects.until_gone(use.here, player(use.target.person), found):
        meaning.act(use, value)


def lacks(kind: str) -> Fits:
    """For a condition that is no worse the second time."""
    return lambda use: not conditions.get(use.holder, kind)


def never(use: Use) -> bool:
    """For an effect that is no reason by itself to run a program."""
    return False


def inflicting(
    name: str, condition: str, *kinds: str, value: Value = "", fits: Fits | None = None, worth: float = 1
) -> Act:
    """An effect that only puts a condition on its target. With a value, that is the roll for how long it lasts."""

    @effect(name, *kinds, value=value, fits=fits or lacks(condition), worth=worth)
    def inflict(use: Use, dice: str) -> None:
        use.inflict(condition, use.roll(dice, "duration") if value else None)

    return inflict
