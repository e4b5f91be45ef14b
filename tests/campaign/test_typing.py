"""A typed value is read as typed, or refused with its line."""

import pytest

from netd.campaign import contents, splicing
from netd.campaign.document import CampaignError
from netd.campaign.load import load
from netd.node.process import store_file
from netwire.v1.prep_pb2 import Change
from tests.campaign.test_files import save

MAIN = "ldls: {rio: {}}\n"
FORT, RUNNER = "forts/bank.yaml", "runners/zed.yaml"
HEADS = {FORT: "city: rio\n", RUNNER: "home: rio\n"}


def made(folder, file, text):
    return save(folder, {"campaign.yaml": MAIN, file: HEADS.get(file, "") + text})


def findings(folder):
    try:
        return load(folder, remember=True).warnings
    except CampaignError as error:
        return error.findings


@pytest.mark.parametrize(
    ("typed", "key", "meant"),
    [
        ("{name: Ledger, value: 1,000}", "value", 1000),
        ("{value: 1,250,000eb, name: Ledger}", "value", 1_250_000),
        ("{name: Ledger, value: 500 eb}", "value", 500),
        ("{name: Ledger, value: €$2 500}", "value", 2500),
        ("name: Ledger\n    text: !URGENT pay now", "text", "!URGENT pay now"),
        ("name: Ledger\n    text: !!str 12", "text", "12"),
        ("name: Ledger\n    text: 1.000", "text", "1.000"),
        ("name: Ledger\n    text: Pay now  # or never", "text", "Pay now"),
        ("name: Ledger\n    value: 5 #cheap", "value", 5),
        ("{name: Ledger, text: 'At nine, in #42', fuse: }", "text", "At nine, in #42"),
    ],
)
def test_what_has_one_meaning_is_read_as_typed(tmp_path, typed, key, meant):
    campaign = load(made(tmp_path, FORT, f"files:\n  - {typed}\n"))
    assert (getattr(campaign.preps["bank"].files[0], key), campaign.warnings) == (meant, [])


def test_a_deck_takes_killer_4_and_a_near_miss_suggests_the_right_one(tmp_path):
    zed = load(made(tmp_path, RUNNER, "money: 1,000\ndeck: {programs: [Killer 4]}\n")).sheets["zed"]
    assert (zed.money, zed.deck.programs[0].program) == (1000, "killer-iv")
    assert "Did you mean 'killer-iv'?" in findings(made(tmp_path, FORT, "files: {name: a, trap: Killer 4}"))[0].text


@pytest.mark.parametrize(
    ("file", "typed", "line", "cure"),
    [
        (FORT, "files:\n  - {name: Ledger, text: Meet at nine, bring cash}", 3, "without 'bring cash'. Put quotes"),
        (FORT, "files:\n  - {name: Ledger, value:500}", 3, "'value: 500'"),
        (FORT, "files:\n  - {name: Ledger, value: 2.000}", 3, "could be 2 or 2000"),
        (RUNNER, "money: 1.000", 2, "could be 1 or 1000"),
        (FORT, "windows: {cron: 0 3 * * *, lasts: '1,5h'}", 2, "1.5h"),
        (FORT, "map:\n  .....\n  ..C..\n  .....", 2, "needs a |"),
        (FORT, "map:\n  #####\n  #.C.=\n  #####\nowner: Us", 2, "needs a |"),
        (FORT, "map: >\n  .....\n  ..C..", 2, "needs a |"),
        (RUNNER, f"name: {'z' * 201}", 2, "200 characters at most"),
    ],
)
def test_what_is_misread_is_refused_and_in_play_is_a_warning(tmp_path, file, typed, line, cure):
    [refusal] = findings(made(tmp_path, file, typed))
    assert (refusal.file, refusal.line, refusal.warning, cure in refusal.text) == (file, line, False, True)
    save(tmp_path, {"state/keeper.sqlite": ""})
    assert load(tmp_path).warnings == [refusal._replace(warning=True)]
    [shown] = contents.index(tmp_path).mistakes
    assert (shown.warning, cure in shown.text, shown.subject.id in file) == (True, True, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("typed", "line", "words"),
    [
        ("notes: Ключ is in locker #42 at the docks", 3, "'#42 at the docks' is read as a comment"),
        ("notes: #42 is the locker", 3, "is read as a comment"),
        ("notes: &Sons own it", 3, "'&Sons' is not read as text"),
        ("notes: Poor\n  money:500", 4, "'money: 500'"),
    ],
)
def test_what_may_be_meant_either_way_is_a_warning(tmp_path, typed, line, words, encoding):
    files = {"campaign.yaml": MAIN, RUNNER: f"name: Зед\nhome: rio\n{typed}\n"}
    [warning] = load(save(tmp_path, files, lambda text: text.replace("\n", "\r\n").encode(encoding))).warnings
    assert (warning.line, words in warning.text) == (line, True)


@pytest.mark.parametrize(
    ("typed", "line", "cure"),
    [
        ("money:500\nnpc: true\n", 2, "'money: 500'"),
        ("money:500\n", 2, "'money: 500'"),
        ("deck:\n  mu:10\n  speed: 1\n", 3, "'mu: 10'"),
        ("deck:\n  mu:10\n", 2, "space after the colon"),
        ("deck:\n  mu: 10\n speed: 1\n", 4, "starts with 1 space,"),
        ("deck:\n  mu: 10\n   speed: 1\n", 4, "further in than line 3"),
        ("library:\n  - worm\n  hammer: 1\n", 4, "'-' or neither"),
        ("notes: Rule one: run\n", 2, "Put quotes"),
        ("notes: 'Run' he said\nnpc: true\n", 2, "Put quotes"),
        ('notes: "Run\nnpc: true\n', 2, "never closed"),
        ("deck: {mu: 10\nnpc: true\n", 2, "has no }"),
        ("map:\n  ...\n  ###\n  ...\nnpc: true\n", 2, "needs a |"),
    ],
)
def test_bad_yaml_names_its_own_line_and_the_cure(tmp_path, typed, line, cure):
    [found] = findings(made(tmp_path, RUNNER, typed))
    assert (found.line, cure in found.text) == (line, True), found


@pytest.mark.parametrize("key", ["money", "npc", "party", "deck", "errands: {target: rio, at", "knows: {keys"])
def test_an_error_quotes_one_line_at_most(tmp_path, key):
    long = '"' + "?\\n" * 20_000 + '"' + "}" * ("{" in key)
    [found] = findings(made(tmp_path, RUNNER, f"{key}: {long}"))
    assert (len(found.text) < 400, "\n" in found.text) == (True, False)


def test_the_editors_change_a_number_with_a_comma_as_one_value():
    assert splicing.rewrite("a: {b: 1,000, c: !d e}\n", {"a": {"b": "5", "c": "f"}}) == "a: {b: 5, c: f}\n"


@pytest.mark.parametrize(
    ("kind", "path", "value", "words"),
    [
        ("job", "patron", "Moth", "“Goal” is missing."),
        ("ldl", "size", "1", "“Grid size” should be at least 3, not '1'."),
        ("ldl", "security", "size", "“Security” should be a whole number, not 'size'."),
        ("fort", "side_jobs", "2", "A fort with “Side jobs” needs “Board” ticked."),
        ("fort", "hidden", "maybe", "“Hidden” should be Yes or No, not 'maybe'."),
    ],
)
def test_a_form_tells_a_mistake_by_its_label(desk, kind, path, value, words):
    draft = desk.go_on(desk.open(kind, "new", create=True), Change(path=[path], value=value))
    assert words in [each.text for each in draft.mistakes]


@pytest.mark.parametrize(
    "copy", ["bank (Sam's conflicted copy 2024-03-01)", "bank.sync-conflict-20240301-101500-AB", "bank-LAPTOP-4F7K2QX"]
)
def test_a_conflicted_copy_is_no_second_fort(tmp_path, copy):
    main_copy = f"{copy.replace('bank', 'campaign')}.yaml"
    campaign = load(save(made(tmp_path, FORT, ""), {f"forts/{copy}.yaml": "city: rio", main_copy: MAIN}))
    assert list(campaign.world.forts) == ["bank"]
    assert [each.file for each in campaign.warnings if "conflicted" in each.text] == [main_copy, f"forts/{copy}.yaml"]
    assert [each.subject.id for each in contents.index(tmp_path).entries if each.subject.kind == "fort"] == ["bank"]


@pytest.mark.parametrize("name", ["old-iMac", "the-boss-MacBook", "hr-LAPTOP-4F7K2QX"])
def test_a_fort_may_be_named_after_a_computer(tmp_path, name):
    campaign = load(save(made(tmp_path, FORT, ""), {f"forts/{name}.yaml": "city: rio"}))
    assert (name.lower() in campaign.world.forts, campaign.warnings) == (True, [])


def test_a_fraction_that_needs_its_three_decimals_is_read_with_a_warning(tmp_path):
    campaign = load(save(made(tmp_path, FORT, ""), {"campaign.yaml": f"{MAIN}\nreach: 7.071"}))
    assert (campaign.world.reach, "If 7071 is meant" in campaign.warnings[0].text) == (7.071, True)


def test_what_may_be_a_copy_is_read_with_a_warning(tmp_path):
    campaign = load(save(made(tmp_path, FORT, ""), {"forts/bank (1).yaml": "city: rio"}))
    assert ("bank-1" in campaign.world.forts, "a copy of forts/bank.yaml" in campaign.warnings[0].text) == (True, True)


def test_no_file_is_named_after_one_of_windows_devices(desk):
    assert desk.edit("fort", "con", create=True).file == "forts/con_.yaml"
    assert load(desk.folder).world.forts["con"].name == "Con"
    assert store_file(desk.folder / "state", "con").name == "con_.sqlite"


def test_files_that_already_have_such_a_name_stay_in_use(tmp_path):
    campaign = load(
        save(tmp_path, {"campaign.yaml": MAIN, "forts/Aux.yaml": "city: rio", "state/nodes/aux.sqlite": ""})
    )
    assert ("aux" in campaign.world.forts, "Rename it Aux_.yaml" in campaign.warnings[0].text) == (True, True)
    assert store_file(tmp_path / "state", "aux").name == "aux.sqlite"
