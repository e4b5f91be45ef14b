"""The rule-set interface: all that a game must supply, and all that the rest of netd knows of it."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import Any, ClassVar, Generic

from netd.core import (
    common_orders,
    defences,
    fixes,
    gm_mail,
    gm_orders,
    hunters,
    job_orders,
    limits,
    mail_orders,
    privacy,
)
from netd.core.events import Events
from netd.core.here import Here
from netd.core.imports import Intake
from netd.core.names import in_sentence
from netd.core.orders import Verbs
from netd.core.prep import C, File, Flow, Fort, G, Ldl, Tip, World
from netd.core.shapes import Problem
from netd.core.state import Blow, Hunter, Mail, P, Packet, Parcel, Runner, S, Site, Tally, Trace, Y
from netwire.v1.prep_pb2 import Brush, Piece
from netwire.v1.view_pb2 import Gauge, Loadout, Scene, Section

MergeByKeys = Callable[[dict[str, Any], dict[str, Any]], dict[str, Any]]


class RuleSet(ABC, Generic[S, Y, P, G, C]):
    """A game. Its methods are pure: they read and change `here`, and nothing else.

    Its data is YAML in the `data` folder of the package `data_package`: `catalogue/*.yaml` maps ids to Gear, and
    `settings.yaml`, if there is one, holds defaults that are too long for code, such as tables.

    Boards, mail, pay and jobs need no code in a game. Nor do the GM's `harden`, `recode`, `guard` and `hunt`: netd
    counts the steps, voids the keys, guards the packets and moves the hunters.

    A Net may have thousands of forts, so ask `world.forts` for one by its id, or for those `in_city`, and do not go
    through them all.

    Every order draws a view for each runner in the system, and a view asks every verb for its options. A large game can
    save work with a verb's `when` and `steady`, `asked_often` and `not_on_sheet`. None may change what anyone sees.
    """

    data_package: ClassVar[str]
    sheet_shape: type[S]
    system_shape: type[Y]
    fort_shape: type[Fort]
    gear_shape: type[G]
    own_gear: ClassVar[dict[str, str]] = {}  # what a campaign's new entries start with, whatever they are `like`
    settings_shape: type[C]
    parcel_shape: Any = None  # a shape, or a union of shapes told apart by a Literal field
    purse: ClassVar[str] = "money"  # the field of the sheet that holds a runner's money, in a game that has any
    currency: ClassVar[str] = ""  # what follows a sum: "eb", " credits"
    # The fields of the sheet that change often and that `sheet`, `loadout` and steady verbs never read, as pydantic's
    # `exclude` takes them. A change in these does not have those drawn again.
    not_on_sheet: ClassVar[Mapping[str, Any]] = {}
    events: ClassVar[type[Events]] = Events
    verbs: ClassVar[Verbs]
    # Their listers get the runner whom the GM has picked, or None. Each order begins with `gm_orders.log`, since the
    # GM's history is made of those sentences. One that does not is logged as it was typed.
    gm_verbs: ClassVar[Verbs] = Verbs()
    # The sides of the die for each word in the reason of a roll, and under "" those of the game's usual die, as in
    # {"": 20, "shorts out": 100}. The GM cannot fix a face that the die lacks.
    dice: ClassVar[Mapping[str, int]] = {"": limits.DIE_SIDES}
    export_formats: ClassVar[tuple[str, ...]] = ()
    packets_in_forts: ClassVar[bool] = False  # whether a packet can be touched inside a fort
    lacks_goals: ClassVar[tuple[str, ...]] = ()  # the kinds of job that the game has no order for, such as "forge"
    # What a GM may ask `generate` for by name, each with its difficulty.
    ratings: ClassVar[Mapping[str, int]] = {"harmless": 0, "easy": 2, "medium": 4, "hard": 7, "deadly": 9}

    # Prep. These have no dice, and give the same result every time: `apply` compares old with new.

    @abstractmethod
    def build(self, prep: Fort | Ldl, world: World[G, C]) -> Y:
        """A system as it first is. It shares no object with the prep. Give listed things an `id`."""

    def equip(self, sheet: S, world: World[G, C]) -> None:
        """Fills in what a runner's file leaves to be worked out."""

    def check_fort(self, fort: Any, world: World[G, C]) -> Iterable[Problem]:
        """Here and in `appraise`, the fort has the game's `fort_shape`.

        It must depend on nothing but the fort and the world, since its result is kept until one of those changes.
        """
        return ()

    def check_sheet(self, sheet: S, world: World[G, C]) -> Iterable[Problem]:
        """Called before `equip`, and again on a sheet that the GM has edited in play."""
        return ()

    def check_gear(self, gear: G, world: World[G, C]) -> Iterable[Problem]:
        return ()

    def check_flow(self, flow: Flow, world: World[G, C]) -> Iterable[Problem]:
        return ()

    def check_settings(self, world: World[G, C]) -> Iterable[Problem]:
        """For settings that name other things, such as entries of the catalogue."""
        return ()

    def remotes(self, system: Y) -> Collection[str] | None:
        """The ids of a fort's remotes, for checking the jobs that name one. With None, any id is taken on trust."""
        return None

    def appraise(self, fort: Any, world: World[G, C]) -> list[str]:
        """Facts for the fort editor, such as what it would cost to build."""
        return []

    def appraise_gear(self, gear: G, world: World[G, C]) -> list[str]:
        """Facts for the editor of an entry of the catalogue, such as what it would cost to design."""
        return []

    def vocabularies(self, world: World[G, C]) -> Mapping[str, Mapping[str, str]]:
        """The game's own lists that its fields name with `Refers`: for each, its words and what they mean."""
        return {}

    def sorts(self, gear: G) -> Iterable[str]:
        """What an entry of the catalogue counts as, for the fields that take `Only` some."""
        return [getattr(gear, "kind", "")]

    def has_gear(self, name: str, world: World[G, C]) -> bool:
        return name in world.catalogue

    def brushes(self, world: World[G, C]) -> list[Brush]:
        """What the map editor can paint with."""
        return []

    def paint(self, fort: dict[str, Any], square: str, brush: str, value: str) -> None:
        """One stroke on a fort's prep as it was written, which may have mistakes. Raises ValueError.

        `square` may also be a place or a piece. Pieces that say so take the brushes "move" and "remove".
        """
        raise ValueError("The forts of this rule set cannot be painted.")

    def unpaint(self, fort: dict[str, Any], path: tuple[str, ...]) -> None:
        """The value at this path of a fort's prep names something that is being removed. Erases it from the map."""

    def merge_fort(
        self, base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any], by_keys: MergeByKeys
    ) -> dict[str, Any]:
        """Joins two changed versions of that prep. `by_keys` does it, but takes a text, such as a map, as one value."""
        return by_keys(mine, theirs)

    def sketch(self, fort: dict[str, Any]) -> Scene | None:
        """The canvas for that prep. With None, the editor shows the GM's scene of the fort whenever it checks."""
        return None

    def pieces(self, fort: dict[str, Any]) -> Iterable[Piece]:
        """What can be selected on that canvas."""
        return ()

    def generate(self, difficulty: int, rng: random.Random, world: World[G, C]) -> dict[str, Any]:
        """The plain prep of a random, solvable fort of difficulty 0 to 10, with no name or city."""
        raise ValueError("This rule set cannot generate systems.")

    def roll_up(self, rng: random.Random, world: World[G, C]) -> dict[str, Any]:
        """The same with nothing asked for: from the game's own random tables, where it has them."""
        return self.generate(rng.randint(1, 9), rng, world)

    def import_companions(self, data: Any) -> Iterable[str]:
        """The paths of the further files that this JSON from another tool refers to."""
        return ()

    def import_file(self, intake: Intake) -> None:
        """Makes prep from another tool's file. Raises ValueError."""
        raise ValueError("This campaign's rule set imports no files.")

    def export_fort(self, fort: Fort, form: str, world: World[G, C]) -> tuple[Any, list[str]]:
        """A fort as JSON in one of `export_formats`, and what that leaves out."""
        raise NotImplementedError

    def figures(self, gear: G) -> dict[str, int | float | str]:
        """The columns of `netd programs`: `strength`, `mu`, `cost` and any others."""
        return {}

    # The turn.

    @abstractmethod
    def play(self, here: Here[S, Y, P, G, C]) -> None:
        """One turn, which may come long after the last. Call `orders.act` for each of `here.site.runners`."""

    def next_turn(self, here: Here[S, Y, P, G, C]) -> int | None:
        """The next turn in which something happens here by itself, if any."""
        return None

    def can_act(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> bool:
        """Whether the clock should wait for this runner's order. If not, `next_turn` must bring that to an end."""
        return True

    def notices(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> list[str]:
        """Ids of the things in view that are worth stopping for. A new one ends the runner's standing orders."""
        return []

    def why_stop(self, here: Here[S, Y, P, G, C], runner: Runner[S], noticed: str) -> str:
        """For a new one of the `notices`, the words that follow "because"."""
        names = {thing.id: thing.name for thing in self.scene(here, runner).things}
        names |= {packet.id: "a packet" for packet in here.site.packets}
        return f"{in_sentence(names.get(noticed, 'something new'))} has come into view"

    def exposed(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> str:
        """How the mere passing of turns can hurt or cost this runner, such as "on a paid call"; empty if it cannot.

        It is asked at every step, of each runner who is jacked in and outside any fort, or has just left for an LDL.
        So keep it cheap. The clock always waits for a runner who is in a fort, or whom a trace is after.
        """
        return ""

    def land(self, here: Here[S, Y, P, G, C], runner: Runner[S], blow: Blow) -> None:
        """The GM has ruled that a blow which was held back lands after all. The runner is at home by now."""
        raise NotImplementedError

    # Comings and goings.

    def arrived(self, here: Here[S, Y, P, G, C], runner: Runner[S], source: str) -> None:
        """The runner's icon has come from the node `source`, or if that is empty has jacked in here."""

    def leaving(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> None:
        """The icon is about to go, by a hop or a cut. It may have been bounced before `arrived` was called."""

    def deserted(self, here: Here[S, Y, P, G, C]) -> None:
        """The last runner has left this system. Call `kit.gm.hand_back` for each defender that the GM can take over."""

    def run_ending(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> None:
        """The line is closing, and can still be traced from here."""

    def came_home(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> None:
        """The sheet is at home: after a run, or for the first time."""

    def parcel(self, here: Here[S, Y, P, G, C], parcel: Parcel[P]) -> None:
        """A parcel has come. If it is for a runner, they are here. The system may be offline."""

    def trace_hop(self, here: Here[S, Y, P, G, C], trace: Trace[P]) -> bool:
        """Whether the trace gets through this node. It is asked at the first node and the last too."""
        return True

    def trace_ended(self, here: Here[S, Y, P, G, C], trace: Trace[P]) -> None:
        """Called where it ended, with its outcome."""

    def trace_reported(self, here: Here[S, Y, P, G, C], trace: Trace[P], asker: Runner[S] | None) -> None:
        """The outcome has come back to the runner who asked, or else to where the trace began."""

    def packet_sent(self, here: Here[S, Y, P, G, C], packet: Packet, suspicion: int) -> None:
        """A last chance to guard a packet. Suspicion counts the flow's packets that have gone missing."""

    def packet_delivered(self, here: Here[S, Y, P, G, C], packet: Packet) -> bool:
        """Whether to store and acknowledge it. Also called for decoys and acknowledgements."""
        return True

    def shelve(self, here: Here[S, Y, P, G, C], file: File) -> None:
        """Sets the `at` of a file that has come from another system, before it is stored."""

    # The GM's `harden`, `recode` and `hunt`.

    def harden(self, here: Here[S, Y, P, G, C], step: int) -> Iterable[str]:
        """Makes this fort one step harder, and says how: "its walls have STR 4".

        `defences.new_ice` gives this step's entry of the setting `harden_ice`. Without this method, only
        `system.hardened` goes up, which a game may simply take off its rolls.
        """
        return ()

    def recode(self, here: Here[S, Y, P, G, C]) -> None:
        """Locks whatever has been opened in this fort. The keys that runners hold are voided for every rule set."""

    def hunter_name(self, here: Here[S, Y, P, G, C]) -> str:
        return "A hunter"

    def hunter_attacks(self, here: Here[S, Y, P, G, C], hunter: Hunter, runner: Runner[S], lay_in_wait: bool) -> None:
        """Called at the end of every step in which a hunter's quarry is here and jacked in.

        It puts the hunter into the system, unless it is there, for `play` to fight with. With `lay_in_wait`, it was
        here first and has only now found them. `hunter.damage` is the game's to use, and is kept between fights.

        When any ICE falls, call `hunters.end(here, ice.id, "beaten")`, which ignores an id that is not a hunter's.
        """
        here.tell(Events.chat, f"{hunter.name}: We know where you live, {runner.name}.", runner)
        hunters.end(here, hunter.id, "done")

    def hunter_leaves(self, here: Here[S, Y, P, G, C], hunter: Hunter) -> None:
        """Takes the hunter out of the system, if it is still there."""

    def ambushes(self, here: Here[S, Y, P, G, C]) -> Iterable[Hunter]:
        """Programs of the game's own that wait here for a runner, for the GM to see among the hunters."""
        return ()

    # Views. These change nothing and roll nothing.

    @abstractmethod
    def scene(self, here: Here[S, Y, P, G, C], viewer: Runner[S] | None) -> Scene:
        """What this runner sees, who may be at home and not jacked in; with None, everything, for the GM.

        It is a grid, or places and paths.
        """

    @abstractmethod
    def sheet(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> list[Section]:
        """The sheet as its player knows it. Files and secrets are added for every rule set.

        For a runner who is jacked in, it is kept until the runner changes, unless it has read the turn or the system.
        """

    def loadout(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> Loadout | None:
        """What the runner can choose to take on a run, and the room for it. It is drawn and kept with the sheet."""
        return None

    def describe(self, gear: G) -> tuple[str, Iterable[str]]:
        """For shops and lists: what kind of thing an entry of the catalogue is, and its figures in words."""
        return "", ()

    def gauges(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> Iterable[Gauge]:
        """The few figures that the game turns on, which stay in sight beside the runner's scene."""
        return ()

    def tips(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> Iterable[Tip]:
        """The game's own hints for a new player, best first. A fort's `tips` come before them."""
        return ()

    def tally(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> Tally:
        """What a run can win or cost them, for its summary. Money, files and secrets are added for every rule set."""
        return Tally()

    def largest_die(self, here: Here[S, Y, P, G, C], runner: Runner[S] | None) -> int:
        """That this runner, or the system, may roll as things stand. It bounds a fixed die that names no roll."""
        return self.dice[""]

    def peril(self, runner: Runner[S]) -> float:
        """From 0 when fresh to 1 when about to be lost. A bot runs for home by this and by `threat`."""
        return 0

    def threat(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> float:
        """How much peril the next few turns may add, from 0 to 1. It must rest only on what the runner knows."""
        return 0

    def steerable(self, here: Here[S, Y, P, G, C], runner: Runner[S]) -> list[str]:
        """Ids of the runner's programs that a second player can be given. Their options name them as `program`."""
        return []

    # Put together from the above.

    @property
    def money_name(self) -> str:
        """For money among other figures."""
        return self.currency.strip() or "in money"

    @cached_property
    def all_verbs(self) -> Verbs:
        return Verbs(self.verbs, common_orders.verbs, mail_orders.verbs, privacy.verbs, job_orders.verbs)

    @cached_property
    def all_gm_verbs(self) -> Verbs:
        return Verbs(self.gm_verbs, gm_orders.verbs, gm_mail.verbs, defences.verbs, hunters.verbs, fixes.verbs)

    @cached_property
    def world_shape(self) -> Any:
        return World[self.gear_shape, self.settings_shape]  # type: ignore[name-defined]

    @cached_property
    def site_shape(self) -> Any:
        return Site[self.sheet_shape, self.system_shape, self.parcel_shape]  # type: ignore[name-defined]

    @cached_property
    def runner_shape(self) -> Any:
        return Runner[self.sheet_shape]  # type: ignore[name-defined]

    @cached_property
    def mail_shape(self) -> Any:
        return list[Mail[self.sheet_shape, self.parcel_shape]]  # type: ignore[name-defined]

    def prep_shape(self, world: World[G, C], system: str) -> Any:
        return Ldl if system in world.ldls else self.fort_shape
