"""What is not as it looks: a witch who passes for a runner, and adverts on icons and walls."""

import pytest

from tests.cp2020.arena import VAULT, said
from tests.looking import things


def test_the_witch_looks_like_a_runner_until_she_is_known(in_fort):
    edger = in_fort(["id"], fort={"cpus": 2})
    edger.table.gm("spawn wicked-old-witch", system="fort")
    edger.table.gm("ice ice-a2 take", system="fort")
    witch = things(edger)["ice-a2"]
    assert (witch.kind, witch.hostile, witch.name) == (witch.RUNNER, False, "A green-faced runner on a broom")
    edger.order("run id ice-a2")
    assert things(edger)["ice-a2"].kind == witch.ICE


def test_a_fort_can_have_an_advert_on_its_wall(in_fort):
    advert = things(in_fort(fort={"map": VAULT, "advert": "Eat at Joe's."}))["advert"]
    assert (advert.name, advert.text, advert.at) == ("An advert", "Eat at Joe's.", "b3")


@pytest.mark.parametrize("face, covered", [(10, True), (1, False)])
def test_an_advert_that_is_ignored_goes_for_the_runners_icon(at_home, face, covered):
    edger = at_home(settings={"jingles": ["Eat at Joe's."], "advert_every": 40, "advert_stays": 15})
    edger.table.fix("night-city", face, about="An advert (")
    edger.fix(5, about="the deck (")
    edger.order("jack-in; wait 60")
    assert (things(edger)["edger"].text == "Eat at Joe's.", "pastes itself" in said(edger)) == (covered, covered)
    if covered:
        edger.order("dismiss")
        assert (things(edger)["edger"].text, edger.sheet.money) == ("", 4995)


def test_a_program_can_leave_a_slogan(struck):
    jingle = {"like": "krash", "on_hit": [{"brand": "Eat at Joe's."}]}
    assert things(struck("jingle", target="edger-deck", programs={"jingle": jingle}))["edger"].text == "Eat at Joe's."
