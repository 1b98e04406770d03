"""Section 6, the player's side: make a seed, check the offer, keep the ticket."""

import secrets
from collections.abc import Sequence

from fairdeal.core.open.dealer import OrderError
from fairdeal.core.open.documents import TICKET_FORMAT, Json, Receipt, Seal, Ticket
from fairdeal.core.reading import load, read, typed_hash
from fairdeal.core.shuffle import digest


class ObjectionError(Exception):
    """The operator did something that an honest one does not."""


class Player:
    """One seed, for one offer. A new offer takes a new Player."""

    def __init__(
        self, seed: str | None = None, *, seat: int | None = None, sealed: bool = False
    ) -> None:
        bits = secrets.token_hex(16)
        if sealed and seat is None:
            raise ValueError("a sealed seed needs a seat")
        most = 256 - len(f":{bits}") if sealed else 256
        if seed is not None and not 1 <= len(seed) <= most:
            raise ValueError(f"a seed is 1 to {most} characters")
        # A guessable seed could be found from its seal, so a sealed one gets random bits too.
        self._seed = bits if seed is None else f"{seed}:{bits}" if sealed else seed
        self._seat, self._sealed = seat, sealed
        self._game_id: str | None = None
        self._seen: list[Json] = []
        self._hand_size = 0  # how many cards the offer deals to this seat
        self._ticket("0" * 64, [])  # Refuses a seed or seat that no ticket could hold.

    def seal(self) -> Json:
        """What to hand in before the offer is made."""
        if not self._sealed or self._seat is None:
            raise OrderError("only a Player made with sealed=True has a seal")
        return Seal(self._seat, digest(self._seed)).json()

    def accept(self, offer: Json | str | bytes, *, key: str | None = None) -> Json:
        """Check the offer's receipt. Returns the ticket: save it, and only then send `seed`."""
        receipt = load(Receipt, offer)
        terms = receipt.offer
        if self._game_id not in (None, terms.game_id):
            raise ObjectionError("this seed is for another offer; a new offer takes a new seed")
        if self._game_id is None and (receipt.player_seeds or receipt.reveal):
            raise ObjectionError("this game has begun already, without this player's seed")
        expected = terms.operator_key if key is None else typed_hash("a key", key)
        if not receipt.is_authentic() or expected != terms.operator_key:
            raise ObjectionError("the offer is not signed by the operator's key")
        seals = [seal.json() for seal in terms.seals or ()]
        if (self.seal() not in seals) if self._sealed else seals:
            raise ObjectionError("the offer does not hold this player's seal under their seat")
        self._game_id = terms.game_id
        if terms.deal and self._seat in range(terms.deal.seats):
            self._hand_size = terms.deal.cards
        return self.ticket

    @property
    def seed(self) -> str:
        return str(self.ticket["seed"])

    @property
    def ticket(self) -> Json:
        if self._game_id is None:
            raise OrderError("no offer is accepted yet, so the seed must stay unsent")
        return self._ticket(self._game_id, self._seen)

    def see(self, n: int, cards: Sequence[str]) -> Json:
        """Note this seat's opening cards of hand `n`. Returns the ticket, to save again."""
        if self._game_id is None or not self._hand_size:
            raise OrderError("cards are noted after accepting an offer that deals to this seat")
        if len(cards) != self._hand_size:
            raise ValueError(
                f"only opening cards can be noted, not a board or a later card: the offer deals "
                f"{self._hand_size} to this seat, and this is {len(cards)}"
            )
        if not any(s["n"] == n and sorted(s["cards"]) == sorted(cards) for s in self._seen):
            if n != (due := len(self._seen) + 1):
                raise ObjectionError(f"hand {due} was due, but new cards were shown as hand {n}")
            self._seen = self._ticket(self._game_id, [*self._seen, {"n": n, "cards": cards}])[
                "seen"
            ]
        return self.ticket

    def _ticket(self, game_id: str, seen: list[Json]) -> Json:
        stated: Json = {"format": TICKET_FORMAT, "game_id": game_id, "seed": self._seed}
        stated |= {} if self._seat is None else {"seat": self._seat}
        return read(Ticket, stated | ({"seen": seen} if seen else {})).json()
