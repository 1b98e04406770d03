"""The operator's side: offer, take seeds, deal and close each hand, reveal."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self, get_args

from msgspec.structs import replace

from fairdeal.core.open.checks import check_seals
from fairdeal.core.open.documents import FORMAT, Cards, Ending, Hand, Json, Offer, Receipt, Reveal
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
    # Copied through its JSON, so that the caller's own `game` object cannot change it later.
    game = offer.json().get("game")
    return replace(offer, seed_root=seed_tree(master, offer.capacity).root, game=game)


def make_hand(offer: Offer, master: str, seeds: Sequence[str], n: int, play: Json | None) -> Hand:
    seed = hand_seed(master, n)
    cards = offer.cards(seed, offer.player_seed(seeds), n)
    return Hand(n, seed, cards.deck, cards.dealer, cards.dealt, cards.turned, play=play)


def ending(asked: Ending, dealing: bool) -> Ending:
    """A game with a hand still open cannot count as finished."""
    if asked not in get_args(Ending):
        raise ValueError("a game ends as finished, abandoned or expired")
    return "abandoned" if dealing and asked == "finished" else asked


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
        self._master, self._offer, self._key = master, offer, key
        self._trees: Callable[[str, int], Tree] = seed_tree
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
        trees: Callable[[str, int], Tree] = seed_tree,
    ) -> Self:
        """For the package's own stores, and not part of the public API: a game as it stood."""
        if digest(master) != offer.commitment or offer.operator_key != (key and key.public):
            raise ValueError("the master or the key is not this offer's")
        self = cls.__new__(cls)
        self._start(master, offer, key)
        self._seeds, self._plays = list(seeds) if seeds else None, list(plays)
        self._dealing, self._trees = dealing, trees
        return self

    @cached_property
    def game_id(self) -> str:
        return self._offer.game_id

    def __repr__(self) -> str:
        return f"<Dealer of game {self.game_id}>"

    def offer(self) -> Json:
        """The first receipt. Publish it before any player's seed is known."""
        return self._signed(Receipt(FORMAT, self._offer))

    def take_seeds(self, seeds: Sequence[str]) -> Json:
        """Take one seed, or one for each seal. Returns the offer with the seeds."""
        self._allow(self._seeds is None, "the seeds are in already")
        read(Receipt, {"format": FORMAT, "offer": self._offer.json(), "player_seeds": seeds})
        if broken := next(check_seals(self._offer, seeds), None):
            raise ValueError(broken.message)
        self._seeds = list(seeds)
        return self._receipt([])

    def deal(self) -> Cards:
        """Open the next hand. The cards are for the operator's eyes."""
        self._allow(self._seeds is not None, "the players' seeds are not in yet")
        self._allow(not self._dealing, "the open hand must be closed first")
        self._allow(len(self._plays) < self._offer.capacity, "the offer's capacity is used up")
        self._dealing = True
        n, player_seed = len(self._plays) + 1, self._offer.player_seed(self._seeds or ())
        return self._offer.cards(hand_seed(self._master, n), player_seed, n)

    def close(self, play: Json | None = None) -> Json:
        """End the open hand. Returns its receipt, which shows the whole deck."""
        self._allow(self._dealing, "no hand is open")
        receipt = Receipt(
            FORMAT, self._offer, self._seeds, [self._hand(len(self._plays) + 1, None)]
        )
        if play is not None:
            stated = receipt.json()
            stated["hands"][0]["play"] = play
            receipt = read(Receipt, stated)
            play = receipt.json()["hands"][0]["play"]
        self._plays.append(play)
        self._dealing = False
        return self._signed(receipt)

    def reveal(self, ended: Ending = "finished") -> Json:
        """End the game. A hand still open is included, with no `play`."""
        self._allow()
        ended = ending(ended, self._dealing)
        self._plays += [None] * self._dealing
        self._dealing, self._reveal = False, Reveal(self._master, len(self._plays), ended)
        return self.receipt()

    def receipt(self) -> Json:
        """All that is public so far: never an open hand."""
        plays = enumerate(self._plays, 1)
        return self._receipt([self._hand(n, play) for n, play in plays])

    def _allow(self, holds: bool = True, why: str = "") -> None:
        if self._reveal or not holds:
            raise OrderError("the game is over and its master is out" if self._reveal else why)

    @cached_property
    def _tree(self) -> Tree:
        return self._trees(self._master, self._offer.capacity)

    def _hand(self, n: int, play: Json | None) -> Hand:
        hand = make_hand(self._offer, self._master, self._seeds or (), n, play)
        return hand if self._reveal else replace(hand, proof=self._tree.proof(n - 1))

    def _receipt(self, hands: list[Hand]) -> Json:
        return self._signed(Receipt(FORMAT, self._offer, self._seeds, hands or None, self._reveal))

    def _signed(self, receipt: Receipt) -> Json:
        signature = self._key.sign(receipt.signed_bytes()) if self._key else None
        return replace(receipt, signature=signature).json()
