"""Section 5, the player's side: check the offer, then check and keep each receipt as it comes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Final, Literal, Self

from msgspec import field
from msgspec.structs import replace

from fairdeal import registry
from fairdeal.issue.player_steps import (
    NOT_ACCEPTED,
    TicketKeeper,
    check_offer,
    check_saved_game_id,
    check_saved_seal,
    check_terms,
    new_seed,
    seal_to_hand_in,
    text_of,
)
from fairdeal.issue.private.dealer_steps import with_pile_defaults
from fairdeal.issue.saving import read_state
from fairdeal.protocol.base_documents import FromSitting
from fairdeal.protocol.errors import GapError, ObjectionError, OrderError, UnreadableError
from fairdeal.protocol.findings import Finding
from fairdeal.protocol.formats import load_document, read_document_or_answer
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.private.documents import (
    TABLE,
    TICKET_FORMAT,
    Piles,
    Receipt,
    SeenCard,
    Ticket,
)
from fairdeal.protocol.reading import parse, read_value
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import (
    Deck,
    Given,
    Hash,
    Json,
    Natural,
    Part,
    Text,
    canonical,
)

PLAYER_FORMAT: Final = "fairdeal-player/2"


class SavedPlayer(HidesSecrets, FromSitting, frozen=True):
    """A player's whole state. The JavaScript module saves the same members."""

    format: Literal["fairdeal-player/2"]
    seed: Text
    seat: Natural
    seal: Hash | None = None
    game_id: Hash | None = None  # of the offer that was accepted
    receipts: list[str] = field(default_factory=list)
    seen: list[SeenCard] | None = None

    def __post_init__(self) -> None:
        check_saved_seal(self.seal, self.seed)
        check_saved_game_id(self, self.game_id, self.receipts or self.seen)

    def ticket(self) -> Ticket:
        if self.game_id is None:
            raise OrderError(NOT_ACCEPTED)
        members = (self.game_id, self.seed, self.seat, self.seen)
        return Ticket(TICKET_FORMAT, *members, after=self.after, time=self.time)


class _Expected(Part, frozen=True):
    """The table that a player sat down to."""

    deck: Deck
    piles: Piles
    reveal: bool


class PrivatePlayer:
    """One seat and one seed, for one `fairdeal/2` game. A new offer takes a new player."""

    _keeper: TicketKeeper | None = None

    def __init__(self, seed: str | None = None, *, seat: int, sealed: bool = False) -> None:
        seed, seat = new_seed(seed, sealed), read_value(Natural, seat, path=("seat",))
        self._start(SavedPlayer(PLAYER_FORMAT, seed, seat, digest(seed) if sealed else None))

    def _start(self, state: SavedPlayer) -> None:
        self._state = state
        # Signatures and proofs are slow to check, so their results are kept between receipts.
        self._authentic: list[Receipt] = []
        self._bad_proofs: list[Finding] = []
        for text in state.receipts:
            with suppress(ObjectionError):
                self._authentic.append(self._read_own(text))
        if self._authentic:
            game = PrivateStatements(self._authentic)
            for receipt in self._authentic:
                self._bad_proofs += game.check_proofs(receipt)

    def seal(self) -> Json:
        """What to hand in before the offer is made."""
        return seal_to_hand_in(self._state.seat, self._state.seal)

    def accept(
        self,
        offer: Given,
        *,
        deck: str | Sequence[str],
        piles: Mapping[str, Any],
        reveal: bool = False,
        game: Json | None = None,
        label: str | None = None,
        key: str | Sequence[str] | None = None,
    ) -> Json:
        """Check the offer's receipt. Returns the ticket: save it, and only then send `seed`.

        The other arguments say what this player expects, so they must not come from the offer.
        """
        given = {"deck": deck, "piles": with_pile_defaults(piles), "reveal": reveal}
        expected = read_value(_Expected, given)
        text, state = text_of(offer), self._state
        receipt = load_document(Receipt, text)
        check_offer(receipt, state.game_id, state.seat, state.seal, key)
        terms = receipt.offer
        agrees = {
            "deck": terms.deck == expected.deck,
            "piles": terms.piles == expected.piles,
            "reveal": bool(terms.reveal) == expected.reveal,
            "game": game is None or canonical(terms.game) == canonical(game),
            "label": label is None or terms.label == label,
        }
        check_terms(agrees)
        if state.seat >= terms.seat_count:
            raise ObjectionError(f"the offer has no seat {state.seat}")
        if state.game_id is None:
            state = replace(state, game_id=receipt.game_id, receipts=[text])
            if self._keeper:
                ticket = self._keeper.admit(state.ticket(), receipt, text)
                state = replace(state, after=ticket.after, time=ticket.time)
            self._state = state
            self._authentic.append(receipt)
        return self.ticket

    def receive(self, receipt: Given) -> Json:
        """Keep and check a receipt, and note its cards. Returns the ticket.

        `ObjectionError` is a protest. `GapError` asks for `catch_up`. Save after either, too.
        """
        text = text_of(receipt)
        with self._telling_keeper(text):
            game, cards = self._keep_and_check(text)
            self._note(cards)
        if game.missing_count:
            raise GapError(
                "some cards have not arrived; give `catch_up` this seat's receipt so far"
            )
        return self.ticket

    def catch_up(self, receipt: Given) -> Json:
        """As `receive`, for this seat's whole receipt so far, which may leave no gap."""
        text = text_of(receipt)
        with self._telling_keeper(text):
            game, cards = self._keep_and_check(text)
            if game.missing_count:
                message = "a card was skipped: even this seat's whole receipt leaves a gap"
                raise ObjectionError(message)
            self._note(cards)
        return self.ticket

    @property
    def seat(self) -> int:
        return self._state.seat

    @property
    def seed(self) -> str:
        return self._state.ticket().seed

    @property
    def ticket(self) -> Json:
        return self._state.ticket().json()

    @property
    def cards(self) -> list[Json]:
        """Each card that was noted, by rising position. One that is face down has no `card`."""
        return [card.json() for card in self._state.seen or ()]

    @property
    def receipts(self) -> list[str]:
        """The text of every receipt since the offer, protested ones too."""
        return list(self._state.receipts)

    def save(self) -> Json:
        """All that `restore` needs. It holds the seed and cards, so it stays with the player."""
        return self._state.json()

    @classmethod
    def restore(cls, saved: Given) -> Self:
        """The player that `save` was called on, here or as `toJSON` in JavaScript."""
        player = cls.__new__(cls)
        player._start(read_state(SavedPlayer, PLAYER_FORMAT, saved))
        return player

    @contextmanager
    def _telling_keeper(self, text: str) -> Iterator[None]:
        protested = False
        try:
            yield
        except ObjectionError:
            protested = True
            raise
        finally:
            if self._keeper:
                self._keeper.update(self._state.ticket(), text, protested)

    def _read_own(self, text: str) -> Receipt:
        """A receipt that this refuses says nothing about the game, so it counts no further."""
        try:
            receipt = read_document_or_answer(Receipt, parse(text))
        except UnreadableError as error:
            raise ObjectionError(f"the receipt is unreadable: {error}") from None
        if receipt.game_id != self._state.game_id:
            raise ObjectionError(f"unexpected_game: the receipt is of game {receipt.game_id}")
        if not receipt.is_authentic():
            raise ObjectionError("signature_invalid: the receipt is not signed by the offer's key")
        return receipt

    def _keep_and_check(self, text: str) -> tuple[PrivateStatements, list[SeenCard]]:
        """Steps 4 to 6. Returns the game so far, and this receipt's cards."""
        ticket = self._state.ticket()
        if text in self._state.receipts:
            receipt = self._read_own(text)
            game = PrivateStatements(self._authentic)
        else:
            self._state = replace(self._state, receipts=[*self._state.receipts, text])
            receipt = self._read_own(text)
            self._authentic.append(receipt)
            game = PrivateStatements(self._authentic)
            self._bad_proofs += game.check_proofs(receipt)

        found = [*self._bad_proofs, *game.check_seeds([ticket])]
        found += game.check_all_but_proofs([ticket])
        if (checker := registry.checker(game.offer)) and (record := game.record()):
            found += checker(record)
        if fails := sorted(f"{f.code}: {f.message}" for f in found if f.weight == "fail"):
            raise ObjectionError(fails[0])
        cards = [SeenCard(card.position, card.to, card.card) for card in receipt.cards or ()]
        self._check_new_cards(game, cards)
        return game, cards

    def _check_new_cards(self, game: PrivateStatements, cards: Sequence[SeenCard]) -> None:
        known = {seen.position for seen in self._state.seen or () if seen.card is not None}
        face_up = {card.position for card in cards if card.card is not None}
        for card in cards:
            position = card.position
            if position in known:
                continue
            if position in face_up:
                if position not in game.with_proof and not game.masters:
                    raise ObjectionError(f"{game.place(position)} was shown with no proof")
            elif card.to == self.seat or game.piles[position].owner == TABLE:
                raise ObjectionError(f"{game.place(position)} came face down")

    def _note(self, cards: Sequence[SeenCard]) -> None:
        seen = {card.position: card for card in self._state.seen or ()}
        for card in cards:
            if card.card is not None or card.position not in seen:
                seen[card.position] = card
        self._state = replace(self._state, seen=[seen[p] for p in sorted(seen)] or None)
