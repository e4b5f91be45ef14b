"""Carrying a backup between the keeper and the GM's own device, a part at a time, as no message could hold one."""

import hashlib
import os
import time
import zipfile
from pathlib import Path

import trio

from netd.campaign import disk
from netd.core import limits
from netd.keeper import backups, unpacking
from netwire import rpcs
from netwire.v1.gm_pb2 import BackupFile, BackupPart
from netwire.wire import Refused, Service

_PART_BYTES = 2**19


class Transfers:
    """There is one upload at a time, and a new one drops the last, so those that are given up cannot fill the disk."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._draft = folder / "state" / "backups" / ".upload"
        self._upload = ""
        self._answer = BackupFile()  # to its latest part
        self._one_at_a_time = trio.Lock()

    def service(self) -> Service:
        """For the GM alone."""
        return {rpcs.DOWNLOAD_BACKUP: self._download, rpcs.UPLOAD_BACKUP: self._receive}

    async def _download(self, request: BackupPart, key: str) -> BackupPart:
        try:
            return await trio.to_thread.run_sync(self._read, request.name, request.offset)
        except OSError as error:
            raise Refused(f"That backup cannot be read: {error.strerror}.") from None

    def _read(self, name: str, offset: int) -> BackupPart:
        with backups.named(self._folder, name).open("rb") as file:
            if not 0 <= offset <= (size := file.seek(0, os.SEEK_END)):
                raise ValueError(f"That backup has {size:,} bytes.")
            file.seek(offset)
            return BackupPart(name=name, offset=offset, data=file.read(_PART_BYTES), bytes=size)

    async def _receive(self, part: BackupPart, key: str) -> BackupFile:
        if part.bytes > limits.BACKUP_UPLOAD_BYTES:
            raise Refused(
                f"A backup of over {limits.BACKUP_UPLOAD_BYTES:,} bytes cannot be uploaded. "
                "Restore it with 'netd restore FILE'."
            )
        if not part.name or not 0 <= part.offset <= part.bytes - len(part.data):
            raise Refused("A part needs the name of its upload, and must lie within the file.")
        async with self._one_at_a_time:
            if part.name != self._upload and not part.offset:
                self._upload, self._answer = part.name, BackupFile()
            if part.name != self._upload or part.offset > self._answer.bytes:
                raise Refused("The upload was interrupted. Choose the file again.")
            if not self._answer.name and part.offset == self._answer.bytes:  # or else it has been sent twice
                self._upload = ""  # unless all goes well
                self._answer = await trio.to_thread.run_sync(self._write, part)
                self._upload = part.name
            return self._answer

    def _write(self, part: BackupPart) -> BackupFile:
        try:
            self._draft.parent.mkdir(exist_ok=True)
            with self._draft.open("ab" if part.offset else "wb") as file:
                self._draft.chmod(0o600)  # it holds the keys
                file.write(part.data)
                if (received := part.offset + len(part.data)) < part.bytes:
                    return BackupFile(bytes=received)
                disk.sync(file)
            return self._keep()
        except (ValueError, OSError) as error:
            disk.remove(self._draft)
            raise ValueError(f"Nothing was uploaded. {str(error).replace(str(self._draft), 'That file')}") from None

    def _keep(self) -> BackupFile:
        """It is named after what it holds, so the same backup is kept once. Its date is that of its making."""
        with unpacking.unpacked(self._draft, self._draft.parent, whole=True), zipfile.ZipFile(self._draft) as archive:
            made_at = time.mktime((*archive.getinfo(unpacking.MANIFEST).date_time, 0, 0, -1))
        with self._draft.open("rb") as file:
            path = self._draft.with_name(f"uploaded-{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}.zip")
        os.utime(self._draft, (made_at, made_at))
        disk.move(self._draft, path)
        return backups.describe(path)
