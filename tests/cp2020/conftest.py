import pytest

from tests.cp2020.arena import campaign


@pytest.fixture
def open_net(open_net, request):
    """Also fails a test that declares an entry which never shows in its log."""
    nets = []

    def opening(*args, **keywords):
        nets.append(open_net(*args, **keywords))
        return nets[-1]

    yield opening
    declared = list(getattr(request.function, "plays", ()))
    if each := getattr(request.function, "plays_each", None):
        declared += {request.node.callspec.params[each[0]]} & {*each[1]}
    for entry in declared if nets else ():
        if (program := nets[0].game.world.catalogue.get(entry)) and program.functions:
            played = (event for net in nets for event in net.log() if event.kind != "gm")
            assert any(program.name in event.text for event in played), f"{entry} was never played"


@pytest.fixture
def at_home(open_net):
    """Edger's seat, given the arguments of `campaign`. The Net is `seat.table`."""
    return lambda *args, seed=1, **keywords: open_net(campaign(*args, **keywords), seed).player("edger")


@pytest.fixture
def in_fort(at_home):
    """Edger as they reach the fort. `up` is run beforehand, and `dice` and `fort_dice` are fixed by their reasons."""

    def arrive(*args, up=(), dice=None, fort_dice=None, **keywords):
        edger = at_home(*args, **keywords)
        for about, faces in (dice or {}).items():
            edger.fix(*faces, about=about)
        for about, faces in (fort_dice or {}).items():
            edger.table.fix("fort", *faces, about=about)
        edger.order("; ".join([*(f"run {name}" for name in up), "jack-in", "enter fort"]))
        return edger

    return arrive


@pytest.fixture
def struck(in_fort):
    """Edger, just hit by one of the fort's programs. The GM steers it, so that it attacks this once.

    `amounts` are the dice of its damage or duration, and `dice` Edger's own, by their reasons.
    """

    def strike(program, *amounts, deck=(), target="edger", dice=None, then=None, hit=True, **keywords):
        edger = in_fort(deck, **keywords)
        net = edger.table
        net.gm(f"spawn {program}", system="fort")
        net.gm("ice ice-a2 take", system="fort")
        net.fix("fort", 10 if hit else 1, about="(")
        edger.fix(1 if hit else 10, about="(")
        if amounts:
            net.fix("fort", *amounts)
        for about, faces in ({"stun save": [1]} | (dice or {})).items():
            edger.fix(*faces, about=about)
        net.gm(f"ice ice-a2 attack {target}", system="fort")
        if target == "edger-deck":
            edger.order(then or "wait")
        return edger

    return strike
