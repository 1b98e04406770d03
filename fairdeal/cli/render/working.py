"""The parts of `explain` that every format has: hashes to redo in a shell, seeds and swaps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from fairdeal import registry
from fairdeal.cli.render import shell
from fairdeal.cli.render.output import Output
from fairdeal.cli.render.shuffle_working import Derivation, Swap
from fairdeal.protocol.base_documents import BaseOffer
from fairdeal.protocol.phrases import seat_name
from fairdeal.protocol.shuffle import bytes_for, sha256
from fairdeal.protocol.value_types import canonical


class Choice(NamedTuple):
    """What the user asked `explain` about."""

    hand: int | None
    position: int | None
    card: str | None

    @property
    def names_a_card(self) -> bool:
        return self.position is not None or self.card is not None


class Working(ABC):
    def __init__(self) -> None:
        self.out = Output()
        self.differs = False

    @abstractmethod
    def show(self) -> None: ...

    def heading(self, title: str, text: str) -> None:
        self.out.say()
        self.out.say((f"{title}. ", "bold"), text)

    def hash(self, data: bytes) -> bytes:
        self.out.whole("  ", (shell.hashing(data), "cyan"))
        self.out.whole("  ", sha256(data).hex())
        return sha256(data)

    def compare(self, what: str, stated: str, found: str | None) -> None:
        if stated == found:
            self.out.say((f"This is {what}.", "green"), indent=2)
        else:
            self.differs = True
            self.out.say((f"This is NOT {what}, which is {stated}.", "bold red"), indent=2)

    def game_id(self, offer: BaseOffer) -> None:
        self.heading(
            "The game id",
            "It is the hash of the offer: the terms that the operator sent before the deal.",
        )
        self.hash(f"{offer.format_name}:".encode() + canonical(offer))

    def player_seed(self, offer: BaseOffer, seeds: Sequence[str]) -> None:
        if not offer.seals:
            self.heading("The player seed", f'It is "{seeds[0]}".')
            return
        names = registry.seat_names(offer, None)
        for seal, seed in zip(offer.seals, seeds, strict=True):
            self.heading(f"The seed of {seat_name(seal.seat, names)}", f'It is "{seed}".')
            self.compare("that seat's seal", seal.hash, self.hash(seed.encode()).hex())
        self.heading("The player seed", "It is the hash of the list of those seeds.")
        self.hash(canonical(seeds))

    def blocks(self, shuffled: Derivation, inputs: str) -> None:
        self.heading("The bytes", f"{inputs} and a counter give 32 each.")
        for text, _ in shuffled.blocks:
            self.hash(text.encode())

    def swaps(self, shuffled: Derivation, place: str = "position") -> None:
        self.heading(
            "The swaps",
            f"From the bottom up, each {place} trades with one at or above it, picked by the next "
            f"byte (two, past 256 cards). A byte that would favour some {place}s is rejected.",
        )
        for swap in shuffled.swaps:
            self.swap(swap, place)

    def swap(self, swap: Swap, place: str) -> None:
        m = swap.i + 1
        digits = 2 * bytes_for(m)
        limit = 16**digits - 16**digits % m
        for value in swap.rejected:
            self.out.whole(
                (f"  {value:0{digits}x} = {value:3}  rejected: not below {limit}", "yellow")
            )
        self.out.whole(
            f"  {swap.value:0{digits}x} = {swap.value:3}  mod {m:2} = {swap.j:2}  "
            f"swap {swap.i:2} and {swap.j:2}: {place} {swap.i:2} is {swap.card}"
        )
