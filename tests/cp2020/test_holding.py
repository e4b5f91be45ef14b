"""Holding an action."""

from tests.cp2020.arena import fort


def test_one_who_holds_back_acts_after_the_fort_whatever_their_initiative(in_fort):
    def first_to_attack(order):
        edger = in_fort(["killer-ii"], "sword", runner={"stats": {"ref": 30, "int": 30}})
        edger.order(f"{order}run killer-ii ice-h2")
        return next(
            each.text
            for each in edger.events("attack", "roll")
            if each.turn == edger.table.turn and "(anti" in each.text
        )

    assert "anti-ic" in first_to_attack("")
    assert "anti-personnel" in first_to_attack("hold; ")


def test_a_program_that_is_held_ready_strikes_a_foe_before_it_can_attack(in_fort):
    patrol = {"ice": "sword", "patrol": ["r"]}
    edger = in_fort(
        ["killer-vi"], patrol, fort={"cpus": 3, "map": "@r#...............\n..#.#############.\n....#............x"}
    )
    edger.table.fix("fort", 1, about="(anti-ic")
    edger.fix(10, about="(anti-ic")
    edger.fix(6, about="damage")
    edger.order("hold ready killer-vi")
    assert edger.events("holding")[0].turn < edger.events("derezzed")[0].turn
    assert (fort(edger).ice[0].derezzed, edger.events("attack")) == (True, [])
