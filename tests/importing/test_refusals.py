"""Files as they are really saved, files that cannot be read, and what is left behind."""

import json
from pathlib import Path

import pytest

from netd.campaign.importing import staging
from netd.core import limits
from tests.importing.files import at, atlas, campaign, fort, program, run
from tests.looking import contents

TEXT = json.dumps(fort(name="Café Ñu"), indent=2, ensure_ascii=False)


def shouted(data):
    if isinstance(data, dict):
        return {key.upper(): shouted(value) for key, value in reversed(data.items())}
    return [shouted(each) for each in data] if isinstance(data, list) else f" {data} "


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        f"\n{TEXT}\n\n".encode("utf-16"),
        TEXT.replace("é", "e\u0301").encode(),
        shouted(json.loads(TEXT)),
    ],
)
def test_however_it_is_saved_it_is_the_same_fort(folder, saved):
    run(folder, TEXT.encode())
    assert not run(folder, saved).written


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "It is empty"),
        (b"[]", "empty list"),
        (TEXT.encode()[:200], "not valid JSON"),
        (b'{"cpu": 1,\n}', "line 2, column 1"),
        (TEXT.encode("cp1252"), "not UTF-8 text .line 2"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"datawallStr": 1, "datawallStr": 2}', "'datawallStr' is given twice"),
        (b'{"datawallStr": 1, "DatawallStr": 2}', "'DatawallStr' is given twice"),
        (b'{"datawallStr": NaN}', "NaN"),
        (b'{"datawallStr": 1%s}' % (b"0" * 5_000), "datawallStr should be a plain number"),
        ({"title": "Shopping"}, "no kind that netd imports"),
        (fort(cpu="1,5"), "cpu should be a plain number.*'1,5'"),
        (fort(codegates=[{"coord": at("left", 1)}]), r"codegates\[0\].coord.x should be a plain number"),
        (fort(remotes={"door": 1}), "remotes should be a list"),
        (fort(datawallNodes=[at(0, 0), at(900, 0)]), "903 columns, and a map may have 60"),
        (fort(datawallNodes=[at(0, 0)] * (limits.IMPORT_LIST + 1)), "more than 4,000 entries"),
        ([program("Stun", "anti-personnel", 3, 3)] * (limits.IMPORT_PROGRAMS + 1), "more than 1,000 programs"),
        ([program("Raffles", "decryption", 5, 40)], "would not check with it:\ncampaign.yaml.*the deck has 30"),
        (b" " * limits.IMPORT_BYTES, "2,000,000 bytes at most"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_named_with_the_cause_and_not_even_the_good_one_is_written(folder, content, cause):
    before = contents(folder)
    with pytest.raises(ValueError, match=f"(?s)^bad.json: .*{cause}"):
        run(folder, fort(), others={"bad.json": content}, replace_stock=True)
    assert contents(folder) == before


def test_a_dry_run_writes_nothing(folder):
    before = contents(folder)
    assert list(run(folder, fort(), dry_run=True).written) == ["forts/tidewater-accounts.yaml"]
    assert contents(folder) == before


def test_an_unknown_ldl_and_a_rule_set_that_imports_nothing_are_explained(folder, tmp_path):
    with pytest.raises(ValueError, match=r"no LDL 'havanna'. Did you mean 'havana'"):
        run(folder, fort(), at="havanna")
    with pytest.raises(ValueError, match="rule set imports no files"):
        run(campaign(tmp_path / "other", "rules: palladium\nldls: {lima: {}}"), fort())


def test_a_failure_to_write_takes_back_what_was_written(folder, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before, (index, maps) = contents(folder), atlas()
    monkeypatch.setattr(Path, "replace", full)
    with pytest.raises(ValueError, match=r"campaign.yaml cannot be written: No space left"):
        run(folder, index, others=maps)
    assert contents(folder) == before


@pytest.mark.parametrize("file", ["campaign.yaml", "forts/new.yaml"])
def test_what_the_gm_saves_during_an_import_is_not_overwritten(folder, file):
    stage = staging.Stage(folder)
    stage.extend_main(("ldls",), {"lima": {}})
    stage.add("forts/new.yaml", "New.", {"city": "lima"})
    (folder / "forts").mkdir()
    (folder / file).write_text("# Mine.")
    before = contents(folder)
    with pytest.raises(ValueError, match=file):
        stage.write()
    assert contents(folder) == before
