"""Files that are not whole backups."""

import sqlite3
import zipfile

import pytest

from netd.keeper import backups
from netd.keeper.unpacking import KEEPER, MANIFEST
from tests.looking import contents
from tests.release.storing import stored

BANK = "state/nodes/bank.sqlite"
with zipfile.ZipFile(stored("small")) as whole:
    WHOLE = {name: whole.read(name) for name in whole.namelist()}


def altered(folder, changes):
    """A whole backup, but for those entries. None takes one out."""
    with zipfile.ZipFile(file := folder / "altered.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (WHOLE | changes).items():
            if data is not None:
                archive.writestr(name, data)
    return file


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"campaign.yaml": None}, "it has no campaign.yaml"),
        ({"campaign.yaml": None, "campaign.yaml/x": ""}, "it has no campaign.yaml"),
        ({BANK: None}, "it has no store for bank"),
        ({BANK: WHOLE[BANK][:5_000]}, f"its {BANK} cannot be used"),
        ({BANK: b""}, f"its {BANK} is empty"),
        ({BANK: WHOLE[KEEPER]}, "is not netd's"),
        ({KEEPER: None}, f"its {KEEPER} is missing"),
        ({KEEPER: WHOLE[BANK]}, "is not netd's"),
        *(
            ({MANIFEST: text}, "not a netd backup")
            for text in (None, '{"format":"1"}', '{"format":true}', '{"format":0}', "[]", "null", b"\xff", "[" * 9_000)
        ),
        ({MANIFEST: '{"format":99}'}, "from a newer netd"),
        ({"forts/a": "", "forts/a/b.yaml": ""}, "it is damaged"),
        ({"forts/zeros.yaml": bytes(60_000)}, "may grow by 50,000 at most"),
        ({f"forts/{each}.yaml": "" for each in range(20)}, "20 files of prep at most"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_backup_that_is_not_whole_is_refused_with_the_cause(open_campaign, tmp_path, monkeypatch, changes, cause):
    monkeypatch.setattr("netd.core.limits.BACKUP_PREP_BYTES", 50_000)
    monkeypatch.setattr("netd.core.limits.BACKUP_PREP_FILES", 20)
    folder = open_campaign({"rules": "highcard"}).folder
    (folder / "state").mkdir()
    before = contents(folder)
    with pytest.raises(ValueError, match=cause) as refusal:
        backups.restore(altered(tmp_path, changes), folder)
    assert (contents(folder), ".netd-" in str(refusal.value)) == (before, False)


def test_a_store_from_an_earlier_time_is_refused(tmp_path):
    (store := tmp_path / "bank.sqlite").write_bytes(WHOLE[BANK])
    database = sqlite3.connect(store)
    database.executescript("DELETE FROM states WHERE beat = (SELECT max(beat) FROM states)")
    database.close()
    with pytest.raises(ValueError, match="its store for bank is older than the rest"):
        backups.restore(altered(tmp_path, {BANK: store.read_bytes()}), tmp_path / "game")


def test_entries_that_are_no_part_of_a_campaign_are_passed_over(tmp_path):
    odd = dict.fromkeys([".", "forts", "forts/..", "state/nodes/.DS_Store", "state/nodes/a.txt", f"{KEEPER}-wal"], "x")
    backups.restore(altered(tmp_path, odd), game := tmp_path / "game")
    assert {path.relative_to(game).as_posix() for path in game.rglob("*") if path.is_file()} == WHOLE.keys() - {
        MANIFEST
    }


@pytest.mark.long
def test_a_backup_with_mistakes_in_its_prep_stops_no_net_and_is_restored_once_that_is_down(open_campaign, tmp_path):
    game, file = open_campaign({"rules": "highcard", "ldls": {"a": {}}}), altered(tmp_path, {"campaign.yaml": "a: ["})
    keeper = game.up()
    assert "Nothing was restored" in game.refusal("restore", file)
    assert "no store for bank" in game.refusal("restore", altered(game.folder, {BANK: None}))
    assert game.json("status")["keeper"]["pid"] == keeper.pid
    game.run("down")
    assert "Mend the prep" in game.run("restore", file)
