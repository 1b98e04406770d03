"""Section 6, the player's side: make a seed, check the offer, keep the ticket."""

import secrets
from collections.abc import Sequence
from typing import Final, Literal, Self

from msgspec.structs import replace

from fairdeal.core.errors import ObjectionError, OrderError
from fairdeal.core.formats import load_document
from fairdeal.core.open.documents import TICKET_FORMAT, Receipt, Seen, Ticket
from fairdeal.core.reading import read_state, read_value, typed_hash
from fairdeal.core.secret import HidesSecrets
from fairdeal.core.shuffle import digest
from fairdeal.core.value_types import Hash, Json, Natural, Part, Positive, Seal, Text, require

PLAYER_FORMAT: Final = "fairdeal-player/1"


class _SavedPlayer(HidesSecrets, Part, frozen=True):
    """A player's whole state. The JavaScript module saves the same members."""

    format: Literal["fairdeal-player/1"]
    seed: Text
    seat: Natural | None = None
    seal: Hash | None = None
    game_id: Hash | None = None  # of the offer that was accepted
    dealt_to: bool = False  # whether that offer deals to this seat
    hand_size: Positive | None = None  # An early JavaScript player saved none.
    seen: list[Seen] | None = None

    def __post_init__(self) -> None:
        if self.seal is not None:
            require(self.seat is not None, "seat", "a sealed seed needs a seat")
            require(self.seal == digest(self.seed), "seal", "`seal` is not the hash of `seed`")
        require(self.seen is None or self.seat is not None, "seen", "`seen` needs `seat`")
        has_accepted = self.dealt_to or self.hand_size or self.seen
        require(self.game_id or not has_accepted, "game_id", "an accepted offer needs `game_id`")


class Player:
    """One seed, for one offer. A new offer takes a new Player."""

    def __init__(
        self, seed: str | None = None, *, seat: int | None = None, sealed: bool = False
    ) -> None:
        bits = secrets.token_hex(16)
        if sealed and seat is None:
            raise ValueError("a sealed seed needs a seat")
        most = 256 - len(f":{bits}") if sealed else 256
        if seed is None:
            seed = bits
        elif not 1 <= len(seed) <= most:
            raise ValueError(f"a seed is 1 to {most} characters")
        elif sealed:  # A guessable seed could be found from its seal, so it gets random bits too.
            seed = f"{seed}:{bits}"
        seed = read_value(str, seed, path=("seed",))
        if seat is not None:
            seat = read_value(Natural, seat, path=("seat",))
        self._state = _SavedPlayer(PLAYER_FORMAT, seed, seat, digest(seed) if sealed else None)

    def seal(self) -> Json:
        """What to hand in before the offer is made."""
        if self._state.seal is None or self._state.seat is None:
            raise OrderError("only a Player made with sealed=True has a seal")
        return Seal(self._state.seat, self._state.seal).json()

    def accept(self, offer: Json | str | bytes, *, key: str | None = None) -> Json:
        """Check the offer's receipt. Returns the ticket: save it, and only then send `seed`."""
        receipt, state = load_document(Receipt, offer), self._state
        terms, game_id = receipt.offer, receipt.game_id
        if state.game_id not in (None, game_id):
            raise ObjectionError("this seed is for another offer; a new offer takes a new seed")
        if state.game_id is None and (receipt.player_seeds or receipt.reveal):
            raise ObjectionError("this game has begun already, without this player's seed")
        expected = terms.operator_key if key is None else typed_hash("a key", key)
        if not receipt.is_authentic() or expected != terms.operator_key:
            raise ObjectionError("the offer is not signed by the operator's key")
        if state.seal or terms.seals:
            seals = {seal.seat: seal.hash for seal in terms.seals or ()}
            if (state.seat, state.seal) not in seals.items():
                raise ObjectionError("the offer does not hold this player's seal under their seat")
        self._state = replace(state, game_id=game_id)
        if terms.deal and state.seat in range(terms.deal.seats):
            self._state = replace(self._state, dealt_to=True, hand_size=terms.deal.cards)
        return self.ticket

    @property
    def seed(self) -> str:
        return self._ticket().seed

    @property
    def ticket(self) -> Json:
        return self._ticket().json()

    def see(self, n: int, cards: Sequence[str]) -> Json:
        """Note this seat's opening cards of hand `n`. Returns the ticket, to save again."""
        state, seen = self._state, self._state.seen or []
        if state.game_id is None or not state.dealt_to:
            raise OrderError("cards are noted after accepting an offer that deals to this seat")
        size = state.hand_size or len(seen[0].cards if seen else cards)
        if len(cards) != size:
            raise ValueError(
                f"only opening cards can be noted, not a board or a later card: the offer deals "
                f"{size} to this seat, and this is {len(cards)}"
            )
        if not any(old.n == n and sorted(old.cards) == sorted(cards) for old in seen):
            if n != (due := len(seen) + 1):
                raise ObjectionError(f"hand {due} was due, but new cards were shown as hand {n}")
            new = read_value(Seen, {"n": n, "cards": cards}, path=("seen", len(seen)))
            self._state = replace(state, seen=[*seen, new])
        return self.ticket

    def save(self) -> Json:
        """All that `restore` needs. It holds the seed, so it stays on the player's machine."""
        return self._state.json()

    @classmethod
    def restore(cls, saved: Json | str | bytes) -> Self:
        """The player that `save` was called on, here or as `toJSON` in JavaScript."""
        player = cls.__new__(cls)
        player._state = read_state(_SavedPlayer, PLAYER_FORMAT, saved)
        return player

    def _ticket(self) -> Ticket:
        state = self._state
        if state.game_id is None:
            raise OrderError("no offer is accepted yet, so the seed must stay unsent")
        return Ticket(TICKET_FORMAT, state.game_id, state.seed, state.seat, state.seen)
