"""Viruses, vaccines, commands and reports on their way across the Net, one link a turn."""

from netd.core.times import MINUTE
from netd.rules.portfolio.events import Events
from netd.rules.portfolio.shapes import Courier, Here


def post(here: Here, courier: Courier) -> None:
    """Sends a new message. Even one for this very system is read next turn."""
    courier.expires = here.turn + here.settings.message_patience
    if courier.goal == here.id:
        here.send(courier, here.id, urgent=True)
    else:
        forward(here, courier)


def has_arrived(here: Here, courier: Courier) -> bool:
    return courier.goal == here.id and (here.online or bool(courier.runner))


def forward(here: Here, courier: Courier) -> None:
    """Passes a message to the next node. With no way through, it waits here and tries again each minute."""
    route = here.graph.packet_route(here.id, courier.goal) or []
    if len(route) > 1 and here.online:
        here.send(courier, route[1], name=f"{courier.strain} {courier.kind}", urgent=True)
    elif here.turn >= courier.expires:
        text = f"The {courier.kind} {courier.strain} gives up at {here.name}."
        here.tell(Events.message_lost, text, virus=courier.strain)
    else:
        if not here.system.parked:
            here.system.retries_at = here.turn + MINUTE
        here.system.parked.append(courier)


def retry(here: Here) -> None:
    if here.system.parked and here.system.retries_at <= here.turn:
        parked, here.system.parked = here.system.parked, []
        for courier in parked:
            if has_arrived(here, courier):
                here.send(courier, here.id)
            else:
                forward(here, courier)
