"""Backups that are carried in parts, which may be lost, repeated or not a backup's at all."""

import pytest

from netd.core import limits
from netd.keeper import backups
from netd.keeper.backup_transfers import Transfers
from netwire import rpcs
from netwire.v1.gm_pb2 import BackupPart
from netwire.wire import Refused
from tests.release.storing import stored

WHOLE = stored("small").read_bytes()
HALF = len(WHOLE) // 2


@pytest.fixture
def call(tmp_path):
    (tmp_path / "state").mkdir()
    service = Transfers(tmp_path).service()
    return lambda rpc, **part: service[rpc](BackupPart(**part), "")


@pytest.fixture
def send(call):
    def sent(start=0, end=None, name="one", file=WHOLE):
        return call(rpcs.UPLOAD_BACKUP, name=name, offset=start, data=file[start:end], bytes=len(file))

    return sent


async def test_parts_that_are_sent_twice_make_one_private_backup(call, send, tmp_path):
    assert [(await send(0, HALF)).bytes for _ in range(2)] == [HALF, HALF]
    assert backups.kept(tmp_path) == []
    kept = await send(HALF)
    assert [await send(HALF), await send(name="again")] == [kept, kept]
    assert (backups.kept(tmp_path), kept.kind) == ([kept], "uploaded")
    [file] = (tmp_path / "state" / "backups").iterdir()
    assert file.stat().st_mode & 0o077 == 0
    part = await call(rpcs.DOWNLOAD_BACKUP, name=kept.name, offset=HALF)
    assert (part.data, part.bytes) == (WHOLE[HALF:], len(WHOLE))


async def test_an_upload_cannot_go_on_past_a_gap_or_after_another_has_begun(send):
    await send(0, HALF)
    with pytest.raises(Refused, match="interrupted"):
        await send(HALF + 1)
    await send(0, 10, name="two")
    with pytest.raises(Refused, match="interrupted"):
        await send(HALF)


@pytest.mark.parametrize("file", [b"", b"Not one.", WHOLE[:HALF]], ids=["empty", "text", "cut short"])
async def test_what_is_not_a_backup_is_refused_and_not_kept(send, tmp_path, file):
    with pytest.raises(ValueError, match="That file is not a netd backup"):
        await send(file=file)
    assert list((tmp_path / "state" / "backups").iterdir()) == []


async def test_an_upload_has_a_largest_size_whatever_it_declares(call, tmp_path):
    with pytest.raises(Refused, match="over 200,000,000 bytes"):
        await call(rpcs.UPLOAD_BACKUP, name="one", data=b"PK", bytes=limits.BACKUP_UPLOAD_BYTES + 1)
    with pytest.raises(Refused, match="within the file"):
        await call(rpcs.UPLOAD_BACKUP, name="one", data=b"PK", bytes=1)
    assert list((tmp_path / "state").iterdir()) == []


async def test_only_a_kept_backup_is_downloaded(call, send, tmp_path):
    (tmp_path / "state" / "other.zip").write_bytes(WHOLE)
    await send(0, HALF)
    for name in ("../other.zip", str(tmp_path / "state" / "other.zip"), ".upload", "*", ""):
        with pytest.raises(ValueError, match="no such backup"):
            await call(rpcs.DOWNLOAD_BACKUP, name=name)
