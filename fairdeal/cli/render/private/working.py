"""One `fairdeal/2` card's working, from the seeds through both proofs to the commitment."""

from collections.abc import Sequence

from fairdeal import registry
from fairdeal.cli.render.output import CommandError
from fairdeal.cli.render.shuffle_working import derive_from
from fairdeal.cli.render.working import Choice, Working
from fairdeal.protocol.phrases import card_name, ranges, seat_name
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.private.documents import TABLE, DealtCard, Proof, Receipt, name_of
from fairdeal.protocol.private.locked_deck import root_by_card, root_by_slot


def _positions_of(game: PrivateStatements, typed: str) -> list[int]:
    # The named decks are spelled in capitals, with T for the ten.
    is_named = isinstance(game.offer.deck, str)
    label = typed.strip().upper().replace("10", "T") if is_named else typed
    if not (positions := [p for p in game.stated if game.label_at(p) == label]):
        raise CommandError(f"these receipts show no card {typed[:64]!r}")
    return positions


def chosen_working(receipts: list[Receipt], choice: Choice) -> Working:
    game, position, label = PrivateStatements(receipts), choice.position, choice.card
    if choice.hand not in (None, 1):
        raise CommandError("a private deal is one hand; choose a card with --position or --card")
    if not game.stated:
        raise CommandError("this receipt shows no card yet")
    if position is not None and position not in game.stated:
        raise CommandError(
            f"position {position} is not listed here; these have {ranges(game.stated)}"
        )
    wanted = game.stated if label is None else _positions_of(game, label)
    if position is not None:
        wanted = [position]
    for at in wanted:
        if at not in game.with_proof and not game.masters:
            continue
        statements = [
            (card, receipt.player_seeds or ())
            for receipt in game.receipts
            for card in receipt.cards or ()
            if card.position == at
        ]
        # Of one position's statements, take one with a proof, or failing that a label.
        card, seeds = max(statements, key=lambda s: (bool(s[0].proof), s[0].card is not None))
        return CardWorking(game, card, seeds)
    which = "any card" if wanted == game.stated else game.place(wanted[0])
    raise CommandError(
        f"these receipts have no proof for {which}; a hidden card's is only in that seat's receipts"
    )


class CardWorking(Working):
    """The card has a proof, or else the game has a master."""

    def __init__(self, game: PrivateStatements, card: DealtCard, seeds: Sequence[str]) -> None:
        super().__init__()
        self.game, self.offer, self.card, self.seeds = game, game.offer, card, seeds

    def show(self) -> None:
        self.out.whole((f"Position {self.card.position}", "bold"), f" of game {self.offer.game_id}")
        self.game_id(self.offer)
        self.player_seed(self.offer, self.seeds)
        slot = self._slot()
        proof = self._stated(self.card.proof, slot) if self.card.proof else self._revealed(slot)
        self._proofs(proof, slot)
        self._conclusion(self.offer.labels[int(proof.number)])

    def _slot(self) -> int:
        position = self.card.position
        names = [f"slot {slot}" for slot in range(self.offer.size)]
        shuffled = derive_from(names, self.offer.slot_prefix(self.seeds))
        self.blocks(shuffled, "Game id, player seed")
        self.heading(
            "The slots before the shuffle",
            f"The operator locked one card in each of slots 0 to {self.offer.size - 1}. "
            "Each starts at the position of its own number.",
        )
        self.swaps(shuffled)
        self.heading("The slot", f"So position {position} is {shuffled.deck[position]}.")
        return names.index(shuffled.deck[position])

    def _stated(self, proof: Proof, slot: int) -> Proof:
        self.heading(
            "What the slot holds",
            f"The receipt opens slot {slot} as card number {int(proof.number)}, "
            f"with the salt {proof.salt}.",
        )
        return proof

    def _revealed(self, slot: int) -> Proof:
        master = self.game.masters[0]
        self.heading(
            "The master", "It is out, and put the cards in their slots by another shuffle."
        )
        shuffled = derive_from([f"card {n}" for n in range(self.offer.size)], f"{master}:cards")
        self.blocks(shuffled, 'The master, the word "cards"')
        self.swaps(shuffled, "slot")
        self.heading("What the slot holds", f"Slot {slot} is {shuffled.deck[slot]}. Its salt is:")
        self.hash(f"{master}:salt:{slot}".encode())
        return self.game.locked_decks[0].proof(slot)

    def _proofs(self, proof: Proof, slot: int) -> None:
        size, commitment = self.offer.size, self.offer.commitment
        self.heading(
            "The proof by slot",
            f"It shows that slot {slot} holds no other card. The first line hashes the slot's "
            "leaf, and each further one joins the result to its neighbour in the tree.",
        )
        self.compare("the commitment", commitment, root_by_slot(proof, slot, size, self.hash))
        self.heading(
            "The proof by card",
            f"It shows that card number {int(proof.number)} is in no other slot.",
        )
        self.compare("the commitment", commitment, root_by_card(proof, slot, size, self.hash))

    def _conclusion(self, label: str) -> None:
        card, owner = self.card, self.game.piles[self.card.position].owner
        self.heading("The card", f"That number is {card_name(label)} in the offer's deck.")
        if card.card is not None:
            self.compare("the card that the receipt states", card.card[:256], label)
        whose = "The game's rules say who gets it."
        if owner is not None:
            names = registry.seat_names(self.offer, None)
            whose = f"It is for {name_of(owner) if owner == TABLE else seat_name(owner, names)}."
        self.heading("The deal", f"This is {self.game.place(card.position)}. {whose}")
        if owner is not None:
            self.compare("the recipient that the receipt states", name_of(card.to), name_of(owner))
        self.out.say()
        self.out.say("This is one card's working. For a verdict, run `fairdeal verify`.")
