"""Section 6, the player's side: make a seed, check the offer, keep the ticket."""

from collections.abc import Mapping, Sequence
from typing import Final, Literal, Self

from msgspec.structs import replace

from fairdeal.deck_contents import irregularity
from fairdeal.issue.player_steps import (
    NOT_ACCEPTED,
    TicketKeeper,
    check_offer,
    check_saved_game_id,
    check_saved_seal,
    check_terms,
    new_seed,
    seal_to_hand_in,
)
from fairdeal.issue.saving import read_state
from fairdeal.protocol.base_documents import FromSitting
from fairdeal.protocol.errors import ObjectionError, OrderError
from fairdeal.protocol.formats import load_document
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import (
    Deal,
    Deck,
    Given,
    Hash,
    Json,
    Natural,
    Part,
    Positive,
    Text,
    canonical,
    require,
)
from fairdeal.protocol.whole_deck.documents import TICKET_FORMAT, Receipt, Seen, Ticket

PLAYER_FORMAT: Final = "fairdeal-player/1"


class SavedPlayer(HidesSecrets, FromSitting, frozen=True):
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
        check_saved_game_id(self, self.game_id, self.dealt_to or self.hand_size or self.seen)

    def ticket(self) -> Ticket:
        if self.game_id is None:
            raise OrderError(NOT_ACCEPTED)
        members = (self.game_id, self.seed, self.seat, self.seen)
        return Ticket(TICKET_FORMAT, *members, after=self.after, time=self.time)


class _Expected(HidesSecrets, Part, frozen=True):
    """The table that a player sat down to."""

    deck: Deck | None = None
    deal: Deal | None = None


class Player:
    """One seed, for one offer. A new offer takes a new Player."""

    _keeper: TicketKeeper | None = None

    def __init__(
        self, seed: str | None = None, *, seat: int | None = None, sealed: bool = False
    ) -> None:
        if sealed and seat is None:
            raise ValueError("a sealed seed needs a seat")
        seed = new_seed(seed, sealed)
        if seat is not None:
            seat = read_value(Natural, seat, path=("seat",))
        self._state = SavedPlayer(PLAYER_FORMAT, seed, seat, digest(seed) if sealed else None)

    def seal(self) -> Json:
        """What to hand in before the offer is made."""
        return seal_to_hand_in(self._state.seat, self._state.seal)

    def accept(
        self,
        offer: Given,
        *,
        deck: str | Sequence[str] | None = None,
        deal: Mapping[str, int] | None = None,
        key: str | Sequence[str] | None = None,
    ) -> Json:
        """Check the offer's receipt. Returns the ticket: save it, and only then send `seed`.

        The other arguments say what this player expects, so they must not come from the offer.
        """
        given = {"deck": deck, "deal": deal}
        expected = read_value(_Expected, {k: v for k, v in given.items() if v is not None})
        receipt, state = load_document(Receipt, offer), self._state
        terms = receipt.offer
        check_offer(receipt, state.game_id, state.seat, state.seal, key)
        agrees = {
            "deck": expected.deck in (None, terms.deck),
            "deal": expected.deal in (None, terms.deal),
        }
        check_terms(agrees)
        is_first = state.game_id is None
        if is_first and deck is None and (odd := irregularity(terms.deck)):
            raise ObjectionError(
                f"the offer's deck is {odd}; if your game uses such a deck, give it as `deck`"
            )
        state = replace(state, game_id=receipt.game_id)
        if terms.deal and state.seat in range(terms.deal.seats):
            state = replace(state, dealt_to=True, hand_size=terms.deal.cards)
        if is_first and self._keeper:
            ticket = self._keeper.admit(state.ticket(), receipt, canonical(receipt).decode())
            state = replace(state, after=ticket.after, time=ticket.time)
        self._state = state
        return self.ticket

    @property
    def seed(self) -> str:
        return self._state.ticket().seed

    @property
    def ticket(self) -> Json:
        return self._state.ticket().json()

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
                self._tell_keeper(protested=True)
                raise ObjectionError(f"hand {due} was due, but new cards were shown as hand {n}")
            new = read_value(Seen, {"n": n, "cards": cards}, path=("seen", len(seen)))
            self._state = replace(state, seen=[*seen, new])
            self._tell_keeper(protested=False)
        return self.ticket

    def save(self) -> Json:
        """All that `restore` needs. It holds the seed, so it stays on the player's machine."""
        return self._state.json()

    @classmethod
    def restore(cls, saved: Given) -> Self:
        """The player that `save` was called on, here or as `toJSON` in JavaScript."""
        player = cls.__new__(cls)
        player._state = read_state(SavedPlayer, PLAYER_FORMAT, saved)
        return player

    def _tell_keeper(self, protested: bool) -> None:
        if self._keeper:
            self._keeper.update(self._state.ticket(), None, protested)
