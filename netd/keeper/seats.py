"""Seats: who holds which key. They are outside the game's history, so a rewind brings back no revoked key."""

import secrets
from operator import attrgetter

from netd.core import limits
from netd.core.names import slug, suggest
from netd.keeper import absences
from netd.keeper.game_state import GameState
from netd.node.peers import same_key
from netwire.v1.play_pb2 import Seat
from netwire.wire import Denied, Refused


class Seats:
    def __init__(self, game: GameState) -> None:
        self._game = game
        self._by_key = game.settings.seats
        self._keys: dict[str, str] = {}  # by the id of the seat, which no other ever gets

    def whose(self, key: str) -> Seat:
        if not (seat := self._by_key.get(key)):
            raise Denied("This key opens no seat. Ask the GM for a new link or invite.")
        return seat

    def applying_to(self, key: str) -> str:
        """The party whose code has this key."""
        for party, known in self._game.settings.join_keys.items():
            if same_key(key, known):
                return party
        raise Denied("This code no longer lets anyone ask for a seat. Ask the GM for the new one.")

    def entering(self, key: str) -> Seat:
        """As `whose`, but the key in a party's code is let in too, as an applicant."""
        if any(same_key(key, known) for known in self._game.settings.join_keys.values()):
            return Seat(role=Seat.APPLICANT)
        return self.whose(key)

    def join_key(self, party: str) -> str:
        """Empty while the GM takes no requests."""
        settings = self._game.settings
        if not (settings.joining_closed or party in settings.join_keys):
            settings.join_keys[party], self._game.dirty = secrets.token_hex(16), True
        return settings.join_keys.get(party, "")

    def take_requests(self, taking: bool) -> None:
        self._game.settings.joining_closed, self._game.dirty = not taking, True
        if not taking:
            self._game.settings.join_keys.clear()

    def admit_gm(self, key: str) -> None:
        if self.whose(key).role != Seat.GM:
            raise Denied("This call is for the GM.")

    def admit_node(self, key: str) -> None:
        if not same_key(key, self._game.settings.node_key):
            raise Denied("This call is for the Net's own nodes.")

    def current(self, seat_id: str) -> Seat:
        """The seat as it is now, which a node may remember otherwise."""
        if seat_id not in self._keys:
            self._keys = {seat.id: key for key, seat in self._by_key.items()}
        return self.whose(self._keys.get(seat_id, ""))

    def all(self) -> list[tuple[str, Seat]]:
        return sorted(self._by_key.items(), key=lambda each: int(each[1].id))

    def runner_named(self, name: str) -> str:
        """The id of the runner with this id or name."""
        game = self._game
        ids = sorted(game.world_version.sheets)
        named = {slug(each.name): each.id for each in game.ledger.runners.values()} | {each: each for each in ids}
        if slug(name) not in named:
            hint = suggest(slug(name), ids) or f" The runners are: {', '.join(ids) or 'none yet'}."
            hint += " One that you have just written needs 'netd apply'."
            raise Refused(f"There is no runner '{name}'.{hint}")
        return named[slug(name)]

    def party_named(self, name: str) -> str:
        """The id of a party. The default one has none."""
        parties = sorted({*self._game.world.parties.values()})
        if slug(name) and slug(name) not in parties:
            hint = suggest(slug(name), parties) or f" The parties are: {', '.join(parties)}."
            raise Refused(f"There is no party '{name}'.{hint if parties else ' Give a runner a party in their prep.'}")
        return slug(name)

    def invite(self, wanted: Seat) -> tuple[str, Seat]:
        """The key and the seat. Asking again for the same seat gives the same key."""
        if wanted.role not in (Seat.PLAYER, Seat.PILOT, Seat.SPECTATOR, Seat.GM):
            raise Refused("There is no such role.")
        has_runner = wanted.role in (Seat.PLAYER, Seat.PILOT)
        runner = self.runner_named(wanted.runner) if has_runner else ""
        program = slug(wanted.program) if wanted.role == Seat.PILOT else ""
        loaded = self._game.ledger.runners[runner].steerable if runner in self._game.ledger.runners else []
        if wanted.role == Seat.PILOT and not any(map(program.startswith, [*loaded, *self._game.world.catalogue])):
            hint = suggest(program, [*loaded, *self._game.world.catalogue])
            raise Refused(f"There is no program '{wanted.program}' to steer.{hint}")
        made = Seat(role=wanted.role, runner=runner, program=program)
        made.party = self.party_named(wanted.party) if wanted.role == Seat.SPECTATOR else ""
        which = attrgetter("role", "runner", "program", "party")
        same = (key for key, seat in self.all() if which(seat) == which(made))
        if not (key := next(same, "")):
            if len(self._by_key) >= limits.SEATS:
                raise Refused(f"A campaign has {limits.SEATS:,} seats at most. Revoke some.")
            key = secrets.token_hex(16)
            self._game.settings.seats_made += 1
            made.id = str(self._game.settings.seats_made)
            self._by_key[key].CopyFrom(made)
        if wanted.HasField("real_dice") and wanted.role == Seat.PLAYER:
            self._by_key[key].real_dice = wanted.real_dice
        self._by_key[key].player = wanted.player[: limits.NAME_CHARS] or self._by_key[key].player
        self._game.dirty = True
        return key, self._by_key[key]

    def revoke(self, unwanted: Seat) -> None:
        """By the seat's id, or else all the seats of a runner."""
        runner = "" if unwanted.id else slug(unwanted.runner)
        keys = [key for key, seat in self.all() if seat.id == unwanted.id or (runner and seat.runner == runner)]
        if not keys:
            raise Refused(f"There is no seat '{unwanted.id or unwanted.runner}'.")
        if self._by_key[keys[0]].role == Seat.GM:
            raise Refused("The GM's own seat cannot be revoked. Start with 'netd up --new-gm-key' to change its key.")
        players = sorted({self._by_key[key].runner for key in keys if self._by_key[key].role == Seat.PLAYER})
        for key in keys:
            del self._by_key[key]
        for name in players:
            absences.mark_away(self._game, name)
        self._game.dirty = True

    def change_gm_key(self) -> None:
        del self._by_key[self.gm_key]

    @property
    def gm_key(self) -> str:
        return self.invite(Seat(role=Seat.GM))[0]
