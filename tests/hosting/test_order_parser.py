"""Properties of the order parser, in the starter of every rule set."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from netd.core import orders
from netd.core.shapes import dump
from tests import table
from tests.net.world import WORLD
from tests.processes import ROOT

STARTERS = sorted(each.parent.name for each in (ROOT / "topology").glob("*/campaign.yaml"))
AWKWARD = [
    ";",
    ";;",
    "-",
    "-1",
    "0",
    "1e9",
    "9" * 30,
    "²",
    "٣",
    "nan",
    "'",
    '"',
    "{0}",
    "%s",
    "*a",
    "[",
    "\0",
    "ß",
    "Ж",
]
BLANKS = st.text(" \t\u00a0\u3000", min_size=1, max_size=2)


class Parser:
    """Edger's orders and the GM's, just after Edger has jacked in."""

    def __init__(self, net):
        self.net, self.seat = net, net.player("edger")
        view = self.seat.order(next(each.line for each in self.seat.view.offers if each.intent == each.JACK_IN))
        self.offers = list(view.offers)
        self.gm_offers = list(net.inspect(runner="edger").offers)
        self.node = net.node(self.seat.at)

    def state(self):
        return dump(self.node.here().rules.site_shape, self.node.site)

    def match(self, text, *, gm=False):
        here = self.node.here()
        verbs = here.rules.all_gm_verbs if gm else here.rules.all_verbs
        return verbs.match(here, here.site.runners["edger"], text)


@pytest.fixture(scope="module", params=STARTERS)
def parser(request):
    with table.open_net(table.starter(request.param)) as net:
        yield Parser(net)


def near_misses(offers):
    """The start of a real order, followed by real words, awkward ones, or anything."""
    words = sorted({word for each in offers for word in f"{each.line} {each.blank.example}".split()})
    tail = st.lists(st.sampled_from(AWKWARD) | st.sampled_from(words) | st.text(max_size=8), max_size=4)
    starts = [sorted({each.line.split()[0] for each in offers}), [each.line for each in offers if each.blank.name]]
    return st.builds(lambda start, rest: " ".join([start, *rest]), st.one_of(map(st.sampled_from, starts)), tail)


@pytest.mark.parametrize("gm", [False, True], ids=["player", "gm"])
def test_any_text_is_matched_or_refused_with_a_reason_and_changes_nothing(parser, gm):
    before = parser.state()

    @given(st.text() | near_misses(parser.gm_offers if gm else parser.offers))
    def check(text):
        try:
            assert callable(parser.match(text, gm=gm).act)
        except orders.Refused as refusal:
            assert str(refusal).strip()

    check()
    assert parser.state() == before


def test_an_offer_is_understood_in_any_case_and_spacing_and_keeps_what_follows(parser):
    whole = [each for each in parser.offers if not each.blank.name]

    @settings(max_examples=50)
    @given(st.sampled_from(whole), st.sampled_from([str, str.upper, str.title]), BLANKS, st.text(max_size=20))
    def check(offer, case, blank, rest):
        matched = parser.match(f"{blank}{case(offer.line).replace(' ', blank)}{blank};{rest}")
        assert (matched.takes == orders.FREE, matched.rest) == (offer.free, rest.strip())

    check()


@pytest.mark.parametrize("rules", STARTERS)
@pytest.mark.long
def test_whatever_the_parser_lets_through_is_played_without_a_fault(open_net, rules):
    parser, played = Parser(open_net(table.starter(rules))), []
    blanks = [each.line for each in parser.offers if each.blank.name and each.line != "wait"]
    for text in (f"{line} {value}" for line in blanks for value in AWKWARD):
        try:
            parser.seat.order(text)  # the table fails the test on any fault in the Net
        except table.Refusal:
            continue
        played.append(text)
    assert "say {0}" in played
    assert f"{parser.seat.view.name}: {{0}}" in [each.text for each in parser.seat.events("chat")]


def test_a_hidden_system_is_refused_as_a_missing_one_is(open_net):
    def refusals(world):
        net = open_net(world)
        vex = net.player("vex")
        vex.order("jack in")
        here = net.node("home").here()

        def refusal(text):
            try:
                return here.rules.all_verbs.match(here, here.site.runners["vex"], text).takes
            except orders.Refused as error:
                return str(error)

        return refusal

    missing = refusals(WORLD)
    hidden = refusals(WORLD | {"forts": WORLD["forts"] | {"black-site": {"city": "home", "hidden": True}}})

    @given(st.sampled_from(["go", "hop"]), st.integers(0, 10), st.text("abcklsite- ", max_size=2))
    def check(verb, length, slip):
        text = f"{verb} {'black-site'[:length]}{slip}"
        assert hidden(text) == missing(text)

    check()
