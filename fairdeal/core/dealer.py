"""The operator's side: offer, take seeds, deal and close each hand, reveal."""

import secrets
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from msgspec.structs import replace

from fairdeal.core.checks import check_seals
from fairdeal.core.documents import FORMAT, Cards, Ending, Hand, Json, Offer, Receipt, Reveal
from fairdeal.core.reading import read
from fairdeal.core.shuffle import digest, hand_seed
from fairdeal.core.signing import SigningKey
from fairdeal.core.tree import Tree, seed_tree


class OrderError(RuntimeError):
    """A step was taken out of turn. Nothing has changed."""


def new_master() -> str:
    return secrets.token_hex(32)


def make_offer(master: str, terms: Mapping[str, Any]) -> Offer:
    stated = {name: value for name, value in terms.items() if value is not None}
    # The terms are read before the tree is built, since they set its size.
    stated |= {"commitment": digest(master), "seed_root": "0" * 64}
    offer = read(Receipt, {"format": FORMAT, "offer": stated}).offer
    return replace(offer, seed_root=seed_tree(master, offer.capacity).root)


class Dealer:
    """One game under one new master. Every receipt it returns is plain JSON, safe to publish."""

    def __init__(
        self,
        deck: str | Sequence[str],
        *,
        capacity: int = 32,
        deal: Mapping[str, int] | None = None,
        seals: Sequence[Json] | None = None,
        game: Json | None = None,
        expires: int | None = None,
        label: str | None = None,
        key: SigningKey | None = None,
    ) -> None:
        terms = {"deck": deck, "capacity": capacity, "deal": deal, "seals": seals, "game": game}
        terms |= {"expires": expires, "label": label, "operator_key": key.public if key else None}
        master = new_master()
        self._start(master, make_offer(master, terms), key)

    def _start(self, master: str, offer: Offer, key: SigningKey | None) -> None:
        # Rebuilt from its JSON, so that the caller's own `game` object cannot change it later.
        self._offer = read(Receipt, Receipt(FORMAT, offer).json()).offer
        self._master, self._key, self.game_id = master, key, offer.game_id
        self._seeds: list[str] | None = None
        self._plays: list[Json | None] = []
        self._dealing = False
        self._reveal: Reveal | None = None

    @classmethod
    def resume(
        cls,
        master: str,
        offer: Offer,
        key: SigningKey | None = None,
        seeds: Sequence[str] | None = None,
        plays: Sequence[Json | None] = (),
        dealing: bool = False,
    ) -> Self:
        """For the package's own stores, and not part of the public API: a game as it stood."""
        if digest(master) != offer.commitment or offer.operator_key != (key and key.public):
            raise ValueError("the master or the key is not this offer's")
        self = cls.__new__(cls)
        self._start(master, offer, key)
        if seeds:
            self._seeds = self._accepted(seeds)
        self._plays, self._dealing = list(plays), dealing
        return self

    def __repr__(self) -> str:
        return f"<Dealer of game {self.game_id}>"

    def offer(self) -> Json:
        """The first receipt. Publish it before any player's seed is known."""
        return self._signed(Receipt(FORMAT, self._offer))

    def take_seeds(self, seeds: Sequence[str]) -> Json:
        """Take one seed, or one for each seal. Returns the offer with the seeds."""
        self._allow(self._seeds is None, "the seeds are in already")
        self._seeds = self._accepted(seeds)
        return self._receipt([])

    def deal(self) -> Cards:
        """Open the next hand. The cards are for the operator's eyes."""
        self._allow(self._seeds is not None, "the players' seeds are not in yet")
        self._allow(not self._dealing, "the open hand must be closed first")
        self._allow(len(self._plays) < self._offer.capacity, "the offer's capacity is used up")
        self._dealing = True
        return self._cards(len(self._plays) + 1)

    def close(self, play: Json | None = None) -> Json:
        """End the open hand. Returns its receipt, which shows the whole deck."""
        self._allow(self._dealing, "no hand is open")
        hand = self._hand(len(self._plays) + 1, play, proven=True)
        stated = Receipt(FORMAT, self._offer, self._seeds, [replace(hand, play=None)]).json()
        stated["hands"][0] |= {} if play is None else {"play": play}
        receipt = read(Receipt, stated)
        self._plays.append(receipt.json()["hands"][0].get("play"))
        self._dealing = False
        return self._signed(receipt)

    def reveal(self, ended: Ending = "finished") -> Json:
        """End the game. A hand still open is included, so the game cannot count as finished."""
        self._allow(ended in ("finished", "abandoned", "expired"), "no such ending", ValueError)
        if self._dealing:
            self._plays.append(None)
            self._dealing, ended = False, "abandoned" if ended == "finished" else ended
        self._reveal = Reveal(self._master, len(self._plays), ended)
        return self.receipt()

    def receipt(self) -> Json:
        """All that is public so far: never an open hand."""
        plays = enumerate(self._plays, 1)
        return self._receipt([self._hand(n, play, proven=not self._reveal) for n, play in plays])

    def _allow(self, holds: bool, why: str, error: type[Exception] = OrderError) -> None:
        if self._reveal:
            raise OrderError("the game is over and its master is out")
        if not holds:
            raise error(why)

    def _accepted(self, seeds: Sequence[str]) -> list[str]:
        read(Receipt, {"format": FORMAT, "offer": self._offer.json(), "player_seeds": seeds})
        if broken := next(check_seals(self._offer, seeds), None):
            raise ValueError(broken.message)
        return list(seeds)

    @cached_property
    def _tree(self) -> Tree:
        return seed_tree(self._master, self._offer.capacity)

    def _cards(self, n: int) -> Cards:
        player_seed = self._offer.player_seed(self._seeds or ())
        return self._offer.cards(hand_seed(self._master, n), player_seed, n)

    def _hand(self, n: int, play: Json | None, proven: bool) -> Hand:
        cards, seed = self._cards(n), hand_seed(self._master, n)
        proof = self._tree.proof(n - 1) if proven else None
        return Hand(n, seed, cards.deck, cards.dealer, cards.dealt, cards.turned, proof, play)

    def _receipt(self, hands: list[Hand]) -> Json:
        return self._signed(Receipt(FORMAT, self._offer, self._seeds, hands or None, self._reveal))

    def _signed(self, receipt: Receipt) -> Json:
        signature = self._key.sign(receipt.signed_bytes()) if self._key else None
        return replace(receipt, signature=signature).json()
