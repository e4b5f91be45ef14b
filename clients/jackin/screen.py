"""What a session shows: text for a person, or bare events for a program."""

from collections.abc import Callable, Iterable

from rich.console import RenderableType
from rich.text import Text

from jackin import display
from jackin.scenes import Drawing
from jackin.text import plain
from netwire.v1.view_pb2 import Event, Scene, View


class Screen:
    def __init__(self) -> None:
        self._console = display.console()
        self._drawn: Scene | None = None
        self._gauges = Text()
        self._rolls: list[tuple[Event, bool]] = []  # that wait for their sentence, each with whether it is unseen

    def show(self, renderable: RenderableType) -> None:
        self._console.print(renderable)

    def note(self, text: str, style: str = "dim") -> None:
        self.show(Text(plain(text), style))

    def typed(self, line: str) -> None:
        """An order that a script or a bot gives in the player's place."""
        self.note(f"> {line}", "bold")

    def events(self, events: Iterable[Event], *, unseen: bool = False) -> None:
        """A roll is held back, and printed beneath the sentence that tells its outcome."""
        for event in (each for each in events if not each.echo):
            if self._rolls and self._rolls[0][0].turn != event.turn:  # their sentence was for other eyes
                self._show_rolls(folded=False)
            if event.fold and event.HasField("roll"):
                self._rolls.append((event, unseen))
                continue
            self.show(display.event_line(event, unseen=unseen))
            if event.fold:
                self._show_rolls(folded=True)

    def _show_rolls(self, *, folded: bool) -> None:
        for roll, unseen in self._rolls:
            self.show(display.event_line(roll, unseen=unseen, folded=folded))
        self._rolls.clear()

    def scene(self, view: View, *, again: bool = False) -> bool:
        """Draws the scene and its gauges, each if it has changed since it was last drawn. True if it drew the scene."""
        if view.in_transit:
            return False
        scene, gauges = Scene(), display.gauges(view)
        scene.CopyFrom(view.scene)
        scene.ClearField("gauges")
        if drawn := again or scene != self._drawn:
            self.show(Drawing(scene))
        if gauges and (drawn or gauges != self._gauges):
            self.show(gauges)
        self._drawn, self._gauges = scene, gauges
        return drawn


class EventScreen(Screen):
    """Hands each event to a function, and shows nothing."""

    def __init__(self, take: Callable[[Event], object]) -> None:
        super().__init__()
        self._take = take

    def show(self, renderable: RenderableType) -> None:
        pass

    def events(self, events: Iterable[Event], *, unseen: bool = False) -> None:
        for event in events:
            self._take(event)
