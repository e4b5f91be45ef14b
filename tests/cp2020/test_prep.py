"""A GM's own programs, rulings and forts, and what is said of their mistakes."""

import pytest

from netd.campaign.document import CampaignError
from netd.campaign.load import load, load_text
from tests.cp2020.arena import fort, rolled, win
from tests.looking import mistakes_in

HEAD = "ldls: {night-city: {}}\n"


def findings(text):
    return [str(each) for each in mistakes_in(HEAD + text)]


def test_a_program_that_is_like_another_states_only_its_differences(struck):
    fido = {"like": "Hellhound", "strength": 8, "on_hit": [{"wound": "1d6+4"}, {"bar-exit": 3}]}
    edger = struck("fido", 3, programs={"Fido": fido}, deck=["armor", "flak"], up=["flak"])
    assert rolled(edger, {"d10": 10, "STR": 8}, "Fido (anti-personnel)")
    assert rolled(edger, {"d10": 1, "STR": 2}, "Flak (anti-personnel)")  # it is still a Dog
    assert (edger.sheet.wounds, "log-off" in edger.offers()) == (3, False)


def test_a_campaign_changes_a_stock_program_by_naming_it(struck):
    assert struck("sword", 10, programs={"sword": {"on_hit": [{"wound": "1d10"}]}}).sheet.wounds == 6


def test_a_ruling_changes_play(struck, in_fort):
    assert struck("sword", 6, settings={"btm": False}).sheet.wounds == 6
    edger = in_fort(["killer-ii"], "shield", settings={"skilled_contests": ["anti-ic"]})
    win(edger, "run killer-ii ice-h2")
    assert rolled(edger, {"STR": 2, "INT": 8, "Interface": 5})
    assert not fort(in_fort(ice="watchdog", settings={"sight": 6})).alarm


def test_a_misspelt_effect_gets_its_file_its_line_and_the_nearest_name(tmp_path):
    (tmp_path / "programs").mkdir()
    (tmp_path / "campaign.yaml").write_text(HEAD)
    (tmp_path / "programs" / "mine.yaml").write_text(
        "Fido:\n  like: hellhound\n  on_hit:\n  - wound: 1d6\n  - freez: 2\n"
    )
    with pytest.raises(CampaignError) as caught:
        load(tmp_path)
    assert str(caught.value) == "programs/mine.yaml:5: There is no effect 'freez' for on_hit. Did you mean 'freeze'?"


@pytest.mark.parametrize(
    "text, line, words",
    [
        ("programs:\n  fido:\n    like: helhound", 4, "Did you mean 'hellhound'?"),
        ("programs:\n  fido:\n    like: sword\n    on_hit: [wound]", 5, "needs a roll"),
        ("programs:\n  fido:\n    like: sword\n    on_hit: [{wound: 1d6-7}]", 5, "less than 0"),
        ("programs:\n  fido:\n    like: shield\n    while_up: [sheild]", 5, "Did you mean 'shield'?"),
        ("programs:\n  fido:\n    like: stealth\n    while_up: [{hide: people}]", 5, "all or programs"),
        ("programs:\n  fido:\n    like: hammer\n    on_hit: [{wound: 1}]", 5, "needs the function anti-personnel"),
        ("programs:\n  fido:\n    like: watchdog\n    on_spot: [open]", 5, "would never happen"),
        ("programs:\n  fido:\n    like: dragon\n    only: [demons]", 5, "Did you mean 'demon'?"),
        ("programs:\n  fido:\n    like: dragon\n    against: [dek]", 5, "Did you mean 'deck'?"),
        ("settings:\n  ties_to_attacker: [anti-personel]", 3, "'anti-personnel'"),
        ("settings:\n  sihgt: 10", 3, "Did you mean 'sight'?"),
        ("settings:\n  strays:\n  - watchdgo", 4, "Did you mean 'watchdog'?"),
        ("settings:\n  repair_costs: {blnd: 5}", 3, "none of blind"),
        ("forts:\n  f:\n    city: night-city\n    map: 1q", 5, "'q', which is not in the legend"),
        ("forts:\n  f:\n    city: night-city\n    map: q\n    legend: {q: hellhond}", 6, "Did you mean 'hellhound'?"),
        ("forts:\n  f:\n    city: night-city\n    files: [{name: Big, size: 41}]", 3, "need 41 MU"),
        ("forts:\n  f:\n    city: night-city\n    cpus: 3\n    ai: {}", 6, "An AI needs 4 CPUs"),
        ("forts:\n  f:\n    city: night-city\n    ai: {kind: human, human_int: 8}", 5, "INT 8 needs 8 CPUs"),
        ("forts:\n  f:\n    city: night-city\n    rating: grey\n    programs: [sword]", 5, "software of black"),
        ('forts:\n  f:\n    city: night-city\n    map: "###\\n#1#\\n###"\n    files: [{name: A}]', 6, "a wall"),
        ("runners:\n  r:\n    home: night-city\n    deck: {programs: [worm, portal]}", 5, "need 11 MU"),
        ("runners:\n  r:\n    home: night-city\n    library: [{program: imp, cargo: [genie, id]}]", 5, "room for 1"),
    ],
)
def test_each_mistake_has_its_line_and_its_cause(text, line, words):
    [finding] = findings(text)
    assert finding.startswith(f"campaign.yaml:{line}: ")
    assert words in finding


def test_the_stock_catalogue_has_no_doubtful_entry():
    assert findings("") == []


def test_a_fort_is_priced_by_its_parts():
    campaign = load_text(
        HEAD
        + """
forts:
  f:
    city: night-city
    cpus: 2
    wall: 5
    gate: 4
    skills: {accounting: 4, chemistry: 7}
    map: |
      #=#=#=#
      #TTThv#
      #######
    legend: {h: hellhound, v: {virtual: office, realism: fractal}}
"""
    )
    parts = [2 * 10_000, 3 * 1_000, 2_000 + 3 * 2 * 1_000, 5_000, 200 + 500, 10_000, 3 * 50_000]
    cost, memory, *_ = campaign.rules.appraise(campaign.preps["f"], campaign.world)
    assert cost.startswith(f"Cost: {sum(parts):,}eb")
    assert memory == "Memory: 12 of 80 MU"
