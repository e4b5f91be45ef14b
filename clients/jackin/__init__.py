"""The SDK: play a seat, or run the Net as its GM, from trio. What this module exports is the public API."""

from jackin.bot import Bot, run_errand
from jackin.errands import Errand, Report
from jackin.gm import Gm, connect_gm
from jackin.joining import Applicant, connect_applicant
from jackin.seats import Player, connect
from jackin.tasks import GaveUp
from netwire.v1.play_pb2 import LookRequest
from netwire.v1.view_pb2 import Event, Offer, Thing, View
from netwire.wire import Denied, Refused, Unreachable, WireError

DUE, SETTLED, CHANGED, NOW = LookRequest.DUE, LookRequest.SETTLED, LookRequest.CHANGED, LookRequest.NOW

__all__ = [
    "CHANGED",
    "DUE",
    "NOW",
    "SETTLED",
    "Applicant",
    "Bot",
    "Denied",
    "Errand",
    "Event",
    "GaveUp",
    "Gm",
    "Offer",
    "Player",
    "Refused",
    "Report",
    "Thing",
    "Unreachable",
    "View",
    "WireError",
    "connect",
    "connect_applicant",
    "connect_gm",
    "run_errand",
]
