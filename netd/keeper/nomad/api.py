"""The keeper's calls to Nomad, over the socket that Nomad gives each task. Each raises Unreachable."""

import http.client
import json
import os
import socket
from contextlib import closing
from typing import Any
from urllib.parse import quote

import trio

from netd.keeper.nomad.job import Json
from netwire.wire import DEADLINE_S, Unreachable


class Nomad:
    def __init__(self) -> None:
        try:
            self._socket = f"{os.environ['NOMAD_SECRETS_DIR']}/api.sock"
            self._job, self._namespace = quote(os.environ["NOMAD_JOB_ID"]), quote(os.environ["NOMAD_NAMESPACE"])
            self._token = os.environ["NOMAD_TOKEN"]
        except KeyError:
            raise ValueError("--nomad is for the job that 'netd deploy nomad' writes.") from None

    async def read_job(self) -> Json:
        job: Json = await self._call("GET", f"job/{self._job}")
        return job

    async def write_job(self, job: Json) -> None:
        """Fails if the job has changed since it was read."""
        await self._call("PUT", "jobs", {"Job": job, "EnforceIndex": True, "JobModifyIndex": job["JobModifyIndex"]})

    async def stop_job(self) -> None:
        await self._call("DELETE", f"job/{self._job}")

    async def share(self, items: dict[str, str]) -> None:
        """Sets the variable that only this job's tasks may read."""
        await self._call("PUT", f"var/nomad/jobs/{self._job}", {"Items": items})

    async def restart(self, allocation: str) -> None:
        await self._call("PUT", f"client/allocation/{quote(allocation)}/restart", {"AllTasks": True})

    async def _call(self, method: str, path: str, body: Json | None = None) -> Any:
        try:
            return await trio.to_thread.run_sync(self._request, method, path, body, abandon_on_cancel=True)
        except (OSError, http.client.HTTPException) as error:
            raise Unreachable(f"Nomad does not answer the keeper: {error}.") from None

    def _request(self, method: str, path: str, body: Json | None) -> Any:
        with closing(http.client.HTTPConnection("localhost")) as connection:
            connection.sock = socket.socket(socket.AF_UNIX)
            connection.sock.settimeout(DEADLINE_S)
            connection.sock.connect(self._socket)
            url, sent = f"/v1/{path}?namespace={self._namespace}", json.dumps(body) if body else None
            connection.request(method, url, sent, {"X-Nomad-Token": self._token})
            response = connection.getresponse()
            text = response.read().decode(errors="replace")
        if response.status == http.HTTPStatus.FORBIDDEN:
            raise Unreachable(f"Nomad does not let the keeper run the job {self._job}. Apply the keeper's ACL policy.")
        if response.status != http.HTTPStatus.OK:
            raise Unreachable(f"Nomad turns the keeper down: {text.strip()[:500]}")
        return json.loads(text or "null")
