import re
from pathlib import Path

import pytest

from netd.campaign.load import load_text
from netd.core import limits
from netd.core.shapes import codec
from netd.story import words
from netd.story.names import Names
from netd.story.plot import Plot
from netd.story.prep import Heat, Trigger
from netwire import gm_lines
from tests.importing.test_schema import mistakes
from tests.looking import mistakes_in

HEAD = """\
rules: highcard
ldls: {rio: {}}
forts:
  afterlife: {city: rio, board: true, files: [{name: Menu}]}
  orchid-rio: {city: rio, owner: Orchid Biotech, files: [{name: Trial data}]}
  vault: {city: rio, popup: true}
runners: {zed: {home: rio}}
"""
STRIKES_BACK = """\
triggers:
  orchid-strikes-back:          # fires once, unless it has `repeat: true`
    when: {event: file_copied, system: orchid-rio, file: trial-data}
    unless: {flag: orchid-bought-off}
    after: 2d
    do:
      - system afterlife post Orchid Biotech denies a break-in in Rio.
      - system orchid-rio harden
      - runner {runner} hunt
      - popup open vault 90s
      - flag set orchid-angry
"""


def findings(text):
    return [str(each) for each in mistakes_in(HEAD + text)]


def test_a_trigger_reads_as_a_sentence():
    campaign = load_text(HEAD + STRIKES_BACK)
    [trigger] = campaign.story.triggers.values()
    assert words.sentence(Names(campaign.world, Plot(campaign.story)), trigger) == (
        "When a runner copies the file Trial data at Orchid Rio, unless the flag 'Orchid bought off' is set, wait 2 "
        'days, and then: post "Orchid Biotech denies a break-in in Rio." on the board of Afterlife; make Orchid Rio '
        "one step harder to break into; send a hunter after that runner; open Vault for 90 seconds; set the flag "
        "'Orchid angry'. It fires once."
    )


def test_a_flag_that_nothing_sets_is_a_warning_until_it_is_listed():
    [warning] = findings(STRIKES_BACK)
    assert warning.startswith("campaign.yaml:11: warning: Nothing sets the flag 'orchid-bought-off'.")
    for listed in ("[Orchid bought off]", "{orchid-bought-off: }", "{orchid-bought-off: They have paid.}"):
        assert findings(f"{STRIKES_BACK}flags: {listed}") == []
    assert findings(STRIKES_BACK + "flags: [orchid-paid-off]") == [
        "campaign.yaml:11: There is no flag 'orchid-bought-off'. Did you mean 'orchid-paid-off'?"
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("file_copied", "file_copy", 10, "no event 'file_copy'. Did you mean 'file_copied'"),
        ("system: orchid-rio", "system: orchid", 10, "no system 'orchid'"),
        ("file: trial-data", "file: trial-dta", 10, "no file 'trial-dta'. Did you mean 'trial-data'"),
        ("file: trial-data", "file: menu", 10, "warning: orchid-rio does not hold"),
        ("file: trial-data", "party: monday", 10, "no party 'monday'"),
        ("file: trial-data", "remote: door", 10, "never about any remote"),
        ("file: trial-data", "data: {how: x}", 10, "has no 'how'"),
        ("file: trial-data", "flag: x", 10, "exactly one of"),
        ("{flag: orchid-bought-off}", "\n      flag: orchid-angry\n      fired: nothing", 13, "no trigger 'nothing'"),
        ("afterlife post", "vault post", 14, "no board"),
        ("orchid-rio harden", "orchid-rio hraden", 15, "no order 'hraden'. Did you mean 'harden'"),
        ("orchid-rio harden", "rio harden", 15, "is an LDL"),
        ("orchid-rio harden", "orchid-rio harden; reset", 15, "holds one order"),
        ("orchid-rio harden", "orchid-rio move plans to vault", 15, "no file 'plans'"),
        ("{runner} hunt", "zedd hunt", 16, "Did you mean 'zed'"),
        ("{runner} hunt", "{runer} hunt", 16, "Nothing is put for {runer}"),
        ("{runner} hunt", "{runner} pay lots", 16, "runner RUNNER pay AMOUNT"),
        ("{event: file_copied, system: orchid-rio, file: trial-data}", "{cron: 0 3 * * *}", 16, "has no runner"),
        ("90s", "soon", 17, "not a length of time"),
        ("popup open vault 90s", "clock jump 1d", 17, "A trigger cannot"),
        ("popup open vault 90s", "open the vault", 17, "No line of the GM's begins with 'open'"),
        ("flag set orchid-angry", "flag clear orchid-angry", 18, "There is no flag 'orchid-angry'"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, line, cause):
    found = findings(STRIKES_BACK.replace(old, new) + "flags: orchid-bought-off")
    assert found[0].startswith(f"campaign.yaml:{line}: ")
    assert cause in found[0]


@pytest.mark.parametrize(
    "written",
    [
        "do: 'system afterlife post as Moth: Hello, all.'",
        "DO:\n    - system afterlife post as Moth: Hello, all.",
        "do: |\n\n      system  afterlife post as Moth: Hello, all.\n",
    ],
)
def test_lines_are_read_as_people_type_them(written):
    [trigger] = load_text(f"{HEAD}triggers:\n  t:\n    {written}".replace("\n", "\r\n")).story.triggers.values()
    assert trigger.do == ["system afterlife post as Moth: Hello, all."]


@pytest.mark.parametrize(("written", "active"), [("On", True), ("{}", True), ("no", False), ("", False)])
def test_heat_is_switched_with_one_word(written, active):
    assert load_text(f"{HEAD}heat: {written}").story.heat.active == active


def test_prep_has_limits(monkeypatch):
    monkeypatch.setattr(limits, "TRIGGERS", 1)
    assert "1 triggers at most" in findings("triggers: {a: {do: flag set a}, b: {do: flag set a}}")[0]
    assert "50" in findings(f"triggers: {{a: {{do: [{'flag set a, ' * 51}]}}}}")[0]


def test_every_form_is_its_own_and_its_help_has_its_slots():
    examples = {"AMOUNT": "-5", "CHANGE": "+1", "PACE": "live"}
    for form in gm_lines.FORMS:
        slots = {slot: examples.get(slot, "x") for slot in form.pattern.groupindex}
        line = gm_lines.Line(form, slots)
        assert gm_lines.parse(str(line)) == line
        assert all(slot in form.help and slot not in line.in_words for slot in slots)
    assert gm_lines.parse("System den POST As ever: no news").slots["TEXT"] == "As ever: no news"


def test_the_manual_has_every_form_and_every_key():
    reference = Path(__file__).parents[2] / "docs/reference"
    page = "".join((reference / name).read_text("utf-8") for name in ("story.md", "prep.md"))
    assert [form.usage for form in gm_lines.FORMS if f"| `{form.usage}` |" not in page] == []
    for shape in (Trigger, Heat):
        schema = codec(shape).json_schema()
        for part in (schema, *schema.get("$defs", {}).values()):
            for key, field in part["properties"].items():
                assert field["description"].endswith(".")
                assert re.search(rf"`{{?{key}[`:]", page), key


@pytest.mark.long
def test_an_editor_accepts_what_netd_does():
    for more in ("heat: on", "heat: {hunt: 0, cools: 3d}", "flags: [a]", "flags: {a: }"):
        assert mistakes(STRIKES_BACK + more, "campaign") == []
    assert mistakes("triggers: {t: {whne: {}}}", "campaign")
