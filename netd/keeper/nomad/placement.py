"""Where each node runs: on the host that holds its store.

A store in the campaign's own state/nodes is handed over to the host that the campaign names. A note is left in its
place, and from then on it is the note that counts. Restoring a backup brings every store home and clears the notes.
"""

import os
from pathlib import Path

from netd.campaign.hosts import Host, host_of
from netd.campaign.load import Campaign, load
from netd.node.process import note_file, store_file


class Placement:
    def __init__(self, folder: Path, campaign: Campaign) -> None:
        if not campaign.hosts:
            raise ValueError("campaign.yaml names no hosts. List the Nomad clients under 'hosts', this machine first.")
        self.folder = folder.resolve()
        self.home = next(iter(campaign.hosts))  # the keeper's host
        self.campaign = campaign  # as it was last read; it counts only for systems that have no place yet
        self._state = self.folder / "state"
        self._places: dict[str, str] = {}

    def read_prep(self) -> Campaign:
        self.campaign = load(self.folder, remember=True)
        return self.campaign

    def host(self, node: str) -> str:
        if node not in self._places:
            self._places[node] = self.holder(node) or self.wish(node)
        return self._places[node]

    def wish(self, node: str) -> str:
        hosts, world = self.campaign.hosts, self.campaign.world
        return host_of(node, hosts, world) if hosts and node in self.campaign.preps else self.home

    def holder(self, node: str) -> str:
        """The other host that has the node's store, if one has."""
        note = note_file(self._state, node)
        return note.read_text("utf-8") if note.exists() and not self.has_store(node) else ""

    def has_store(self, node: str) -> bool:
        return store_file(self._state, node).exists()

    def settings(self, host: str) -> Host:
        return self.campaign.hosts.get(host, Host())

    def state_on(self, host: str) -> str:
        # Each other host has a folder of its own, so that nothing collides where machines share a disk.
        if host == self.home:
            return self._state.as_posix()
        return f"{self.settings(host).folder.rstrip('/') or self.folder.as_posix()}/state/hosts/{host}"

    def handed_over(self, node: str) -> None:
        """Call it once the node's host has its store safely, and before the node is given any work."""
        note, store = note_file(self._state, node), store_file(self._state, node)
        with (draft := note.with_suffix(".new")).open("w", encoding="utf-8") as file:
            file.write(self.host(node))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(note)
        store.unlink(missing_ok=True)
        folder = os.open(note.parent, os.O_RDONLY)
        try:
            os.fsync(folder)  # or a power cut could bring back a store that play has left behind
        finally:
            os.close(folder)

    def misplaced(self) -> list[str]:
        """For the GM: the systems that are not where the campaign now says."""
        wishes = {node: self.wish(node) for node in self._places if node in self.campaign.preps}
        return [
            f"{node} stays on {self._places[node]}, which holds its store. To move it to {wish}, back up and restore."
            for node, wish in wishes.items()
            if wish != self._places[node]
        ]
