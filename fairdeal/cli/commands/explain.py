"""`fairdeal explain`: one hand's working, with shell lines that redo each hash."""

from typing import Annotated

import typer

from fairdeal.cli.game_choice import ChosenGame
from fairdeal.cli.options import GameOption, ReceiptPath
from fairdeal.cli.render import shell
from fairdeal.cli.render.output import STATUS, Output
from fairdeal.core.open.checks import OpenStatements, check_cards
from fairdeal.core.open.documents import FORMAT, Hand
from fairdeal.core.shuffle import sha256
from fairdeal.core.shuffle_working import derive
from fairdeal.core.tree import proven_root
from fairdeal.core.value_types import canonical


class _Working:
    def __init__(self, game: OpenStatements, hand: Hand, player_seed: str) -> None:
        self.game, self.hand, self.player_seed = game, hand, player_seed
        self.out = Output()
        self.differs = False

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

    def inputs(self) -> None:
        game, offer, hand = self.game, self.game.offer, self.hand
        self.heading("The game id", "It is the hash of the whole offer.")
        self.hash(f"{FORMAT}:".encode() + canonical(offer))
        for master in game.masters:
            self.heading("The commitment", "It is the hash of the master, revealed at the end.")
            self.compare(
                "the offer's commitment", offer.commitment, self.hash(master.encode()).hex()
            )
            self.heading("The hand seed", "It is the hash of the master and the hand's number.")
            self.compare(
                "the hand's seed", hand.seed, self.hash(f"{master}:{hand.n}".encode()).hex()
            )
        if not game.reveals:
            self.heading("The hand seed", f"It is stated as {hand.seed}; the master is not out.")
        for proof in sorted(p for p in game.proofs if (p.n, p.seed) == (hand.n, hand.seed)):
            self.heading("The proof", "It leads from the hand seed to the offer's seed root.")
            root = proven_root(
                hand.seed.encode(), hand.n - 1, offer.capacity, proof.hashes, self.hash
            )
            self.compare("the seed root", offer.seed_root, root)
        if not offer.seals:
            self.heading("The player seed", f'It is "{self.player_seed}".')
            return
        seeds = next(s for s in game.seed_lists if offer.player_seed(s) == self.player_seed)
        for seal, seed in zip(offer.seals, seeds, strict=True):
            self.heading(f"The seed of seat {seal.seat}", f'It is "{seed}".')
            self.compare("that seat's seal", seal.hash, self.hash(seed.encode()).hex())
        self.heading("The player seed", "It is the hash of the list of those seeds.")
        self.hash(canonical(seeds))

    def shuffle(self) -> None:
        out, offer, hand = self.out, self.game.offer, self.hand
        working = derive(offer.labels, hand.seed, self.player_seed, hand.n)
        self.heading("The bytes", "Hand seed, player seed, hand number and a counter give 32 each.")
        for text, _ in working.blocks:
            self.hash(text.encode())
        self.heading("The deck before the shuffle", "Position 0 is first.")
        out.say(" ".join(offer.labels), indent=2)
        self.heading(
            "The swaps",
            "From the bottom up, each position trades with one at or above it, picked by the next "
            "byte (two, past 256 cards). A byte that would favour some positions is rejected.",
        )
        for swap in working.swaps:
            m, digits = swap.i + 1, 2 if swap.i < 256 else 4
            limit = 16**digits - 16**digits % m
            for value in swap.rejected:
                out.whole(
                    (f"  {value:0{digits}x} = {value:3}  rejected: not below {limit}", "yellow")
                )
            out.whole(
                f"  {swap.value:0{digits}x} = {swap.value:3}  mod {m:2} = {swap.j:2}  "
                f"swap {swap.i:2} and {swap.j:2}: position {swap.i:2} is {swap.card}"
            )
        self.heading("The deck", "Top first.")
        out.say(" ".join(working.deck), indent=2)

    def deal(self) -> None:
        offer, hand = self.game.offer, self.hand
        cards = offer.cards(hand.seed, self.player_seed, hand.n)
        if cards.dealt:
            self.heading("The deal", f"Seat {cards.dealer} deals one at a time, from its left.")
            for seat, held in enumerate(cards.dealt):
                self.out.say(" ".join(held), label=f"  seat {seat}  ")
            if cards.turned:
                self.out.say(" ".join(cards.turned), label="  turned  ")
        self.out.say()
        wrong = list(check_cards(offer, hand, self.player_seed))
        self.differs |= bool(wrong)
        for finding in wrong:
            self.out.say((f"The receipt differs in {finding.message}.", "bold red"))
        if not wrong:
            self.out.say("The receipt states these cards. For a verdict, run `fairdeal verify`.")


def explain(
    path: ReceiptPath,
    hand: Annotated[
        int | None, typer.Option(metavar="N", help="The hand to explain; the first if left out.")
    ] = None,
    game_id: GameOption = "",
) -> None:
    """Show every hash, byte and swap of one hand.

    Each `printf` line can be pasted into a shell, and prints the hash below it.
    The status is 1 if the working differs from the receipt.

    \b
    Examples:
      fairdeal explain receipt.json
      fairdeal explain receipt.json --hand 3
    """
    game = ChosenGame(path, game_id)
    working = _Working(game.stated, *game.hands(hand)[0])
    working.out.whole((f"Hand {working.hand.n}", "bold"), f" of game {game.offer.game_id}")
    working.inputs()
    working.shuffle()
    working.deal()
    raise typer.Exit(STATUS["failed"] if working.differs else 0)
