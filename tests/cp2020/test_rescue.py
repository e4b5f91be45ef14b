"""A runner who is dying in the Net, and a friend in the room."""

import pytest

from tests.cp2020.arena import said, state

ROOK = {"home": "night-city", "stats": {"tech": 6}, "skills": {"first_aid": 4}}


@pytest.fixture
def dying(at_home):
    def fall(before="", **rook):
        edger = at_home(runners={"rook": ROOK | rook})
        friend = edger.table.player("rook")
        if before:
            friend.order(before)
        friend.fix(2, 3, about="aid")  # 13 wounds need a 3
        edger.order("jack-in; enter fort")
        edger.table.gm("wound 17", runner="edger")
        assert edger.sheet.wounds == 13
        return edger, friend

    return fall


def test_a_friend_at_home_unplugs_them_and_gives_first_aid(dying):
    edger, rook = dying()
    assert "Edger is dying at the deck" in said(rook)
    rook.order("unplug edger")
    assert (edger.jacked_in, "unplug edger" in rook.offers()) == (False, False)
    rook.order("aid edger")
    assert "dying" in state(edger.sheet)
    rook.order("aid edger")
    assert "dying" not in state(edger.sheet)


def test_one_who_minds_them_does_it_all_unasked(dying):
    edger, _ = dying("mind edger")
    edger.table.advance("4s")
    assert (edger.jacked_in, state(edger.sheet)) == (False, {})


@pytest.mark.parametrize("rook", [{"home": "havana"}, {"party": "friday"}])
def test_nobody_else_hears_of_it(dying, rook):
    _, other = dying(**rook)
    assert "unplug edger" not in other.offers()
    assert not other.events("friend_dying")


@pytest.mark.parametrize("face, saved", [(3, False), (4, True)])
def test_the_gm_has_someone_do_it(dying, face, saved):
    edger, _ = dying()
    edger.table.fix("fort", face, about="aid")
    edger.table.gm("aid 9", runner="edger")
    assert (edger.jacked_in, "dying" in state(edger.sheet)) == (False, not saved)
