"""Small Palladium campaigns, and short ways into the situations that tests start from."""

from tests.looking import merged

# Every skill is 50% and no attribute gives a bonus, so that a test's numbers are its own.
HACKER = {
    "home": "city",
    "skills": {"programming": 50, "prowl": 50, "evaluate": 50},
    "wp_cyber": False,
    "guard": "parry",
    "terminal": "type-ii",
    "simulacrum": {"vs": 10, "vp": 10, "ve": 10, "vdc": 32},
    "hit_points": 40,
}
TOUGH = {"terminal": "type-v", "simulacrum": {"vs": 10, "vp": 10, "ve": 10, "vdc": 64}, "hit_points": 100}


def campaign(fort=None, *, rival=None, top=None, **sheet):
    plain = {
        "rules": "palladium",
        "ldls": {"city": {"trace": 0}},
        "forts": {"fort": {"city": "city", "places": {"hall": {}}} | (fort or {})},
        "runners": {"edger": HACKER | sheet} | ({"rival": HACKER | rival} if rival is not None else {}),
    }
    return merged(plain, top)


def guarded(*ice, **sheet):
    """A fort whose hall leads to a den with ICE in it."""
    return campaign({"places": {"hall": {"paths": ["den"]}, "den": {"ice": list(ice)}}}, **sheet)


def at_front(net, runner="edger"):
    seat = net.player(runner)
    seat.order("jack in; go fort")
    return seat


def behind_front(net, runner="edger"):
    seat = at_front(net, runner)
    seat.order("cut", dice=[1, 1])
    return seat


def in_fight(net):
    """Edger has woken the den's ICE, and the first round is about to begin. The GM holds the ICE."""
    edger = behind_front(net)
    edger.order("go den", dice=[100])
    net.gm(f"ice take {net.site('fort').ice[0].id}", system="fort")
    return edger


def struck(net, strike, *damage):
    """The held ICE strikes at Edger with this total on the die."""
    net.fix("fort", strike, about="strike")
    if damage:
        net.fix("fort", *damage, about="damage")
    net.gm(f"ice strike {net.site('fort').ice[0].id} edger", system="fort")
