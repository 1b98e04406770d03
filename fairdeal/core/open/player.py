"""Section 6, the player's side: make a seed, check the offer, keep the ticket."""

from collections.abc import Sequence
from typing import Final, Literal, Self

from msgspec.structs import replace

from fairdeal.core.errors import ObjectionError, OrderError
from fairdeal.core.formats import load_document
from fairdeal.core.open.documents import TICKET_FORMAT, Receipt, Seen, Ticket
from fairdeal.core.player_steps import (
    NOT_ACCEPTED,
    check_offer,
    check_saved_seal,
    new_seed,
    seal_to_hand_in,
)
from fairdeal.core.reading import read_state, read_value
from fairdeal.core.secret import HidesSecrets
from fairdeal.core.shuffle import digest
from fairdeal.core.value_types import Hash, Json, Natural, Part, Positive, Text, require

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
        check_saved_seal(self.seal, self.seed)
        require(self.seen is None or self.seat is not None, "seen", "`seen` needs `seat`")
        has_accepted = self.dealt_to or self.hand_size or self.seen
        require(self.game_id or not has_accepted, "game_id", "an accepted offer needs `game_id`")


class Player:
    """One seed, for one offer. A new offer takes a new Player."""

    def __init__(
        self, seed: str | None = None, *, seat: int | None = None, sealed: bool = False
    ) -> None:
        if sealed and seat is None:
            raise ValueError("a sealed seed needs a seat")
        seed = new_seed(seed, sealed)
        if seat is not None:
            seat = read_value(Natural, seat, path=("seat",))
        self._state = _SavedPlayer(PLAYER_FORMAT, seed, seat, digest(seed) if sealed else None)

    def seal(self) -> Json:
        """What to hand in before the offer is made."""
        return seal_to_hand_in(self._state.seat, self._state.seal)

    def accept(self, offer: Json | str | bytes, *, key: str | None = None) -> Json:
        """Check the offer's receipt. Returns the ticket: save it, and only then send `seed`."""
        receipt, state = load_document(Receipt, offer), self._state
        terms, game_id = receipt.offer, receipt.game_id
        check_offer(receipt, state.game_id, state.seat, state.seal, key)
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
            raise OrderError(NOT_ACCEPTED)
        return Ticket(TICKET_FORMAT, state.game_id, state.seed, state.seat, state.seen)
