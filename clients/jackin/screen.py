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

    def show(self, renderable: RenderableType) -> None:
        self._console.print(renderable)

    def note(self, text: str, style: str = "dim") -> None:
        self.show(Text(plain(text), style))

    def typed(self, line: str) -> None:
        """An order that a script or a bot gives in the player's place."""
        self.note(f"> {line}", "bold")

    def events(self, events: Iterable[Event], *, unseen: bool = False) -> None:
        for event in events:
            if not event.echo:
                self.show(display.event_line(event, unseen=unseen))

    def scene(self, view: View, *, again: bool = False) -> bool:
        """Draws the scene if it has changed since it was last drawn, and says whether it did."""
        if view.in_transit or (view.scene == self._drawn and not again):
            return False
        self._drawn = view.scene
        self.show(Drawing(view.scene))
        return True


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
