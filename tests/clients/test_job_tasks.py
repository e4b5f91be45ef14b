"""What a job comes to, when its next chance is a long way off."""

import pytest

from jackin import Errand
from jackin.jobs import first_tasks, unfold
from jackin.tasks import GaveUp
from netwire.v1.view_pb2 import Job, View

ERRAND = Errand("", job="sample")


def seen(next_turn):
    return View(
        name="Edger", jobs=[Job(id="sample", state="accepted", kind="catch", system="rio", next_turn=next_turn)]
    )


def test_a_bot_is_too_early_at_home_and_too_late_on_the_spot():
    whole_job = first_tasks(ERRAND)[-1]
    with pytest.raises(GaveUp, match="too early to set out"):
        unfold(whole_job, ERRAND, seen(5_000))
    (deed,) = (each for each in unfold(whole_job, ERRAND, seen(90)) if each.kind == "the deed")
    with pytest.raises(GaveUp, match="came too late"):
        unfold(deed, ERRAND, seen(5_000))
