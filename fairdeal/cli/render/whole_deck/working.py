"""One `fairdeal/1` hand's working, from the master to the seats."""

from fairdeal import registry
from fairdeal.cli.game_choice import hands_of
from fairdeal.cli.render.output import CommandError
from fairdeal.cli.render.shuffle_working import derive
from fairdeal.cli.render.working import Choice, Working
from fairdeal.protocol.phrases import seat_name
from fairdeal.protocol.tree import proven_root
from fairdeal.protocol.whole_deck.checks import OpenStatements, check_cards
from fairdeal.protocol.whole_deck.documents import Hand, Receipt


def chosen_working(receipts: list[Receipt], choice: Choice) -> Working:
    if choice.names_a_card:
        raise CommandError("this receipt shows whole decks; choose a hand with --hand")
    game = OpenStatements(receipts)
    return HandWorking(game, *hands_of(game, choice.hand)[0])


class HandWorking(Working):
    def __init__(self, game: OpenStatements, hand: Hand, player_seed: str) -> None:
        super().__init__()
        self.game, self.hand, self.seed = game, hand, player_seed

    def show(self) -> None:
        game, offer = self.game, self.game.offer
        self.out.whole((f"Hand {self.hand.n}", "bold"), f" of game {offer.game_id}")
        self.game_id(offer)
        self._hand_seed()
        self.player_seed(
            offer, next(s for s in game.seed_lists if offer.player_seed(s) == self.seed)
        )
        self._shuffle()
        self._deal()

    def _hand_seed(self) -> None:
        game, offer, hand = self.game, self.game.offer, self.hand
        for master in game.masters:
            self.heading(
                "The commitment",
                "It is the hash of the master: the operator's secret, revealed at the end.",
            )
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
            self.heading(
                "The proof",
                "It leads from this hand's seed to the seed root, a hash of all the hands' seeds.",
            )
            root = proven_root(
                hand.seed.encode(), hand.n - 1, offer.capacity, proof.hashes, self.hash
            )
            self.compare("the seed root", offer.seed_root, root)

    def _shuffle(self) -> None:
        labels = self.game.offer.labels
        shuffled = derive(labels, self.hand.seed, self.seed, self.hand.n)
        self.blocks(shuffled, "Hand seed, player seed, hand number")
        self.heading("The deck before the shuffle", "Position 0 is first.")
        self.out.say(" ".join(labels), indent=2)
        self.swaps(shuffled)
        self.heading("The deck", "Top first.")
        self.out.say(" ".join(shuffled.deck), indent=2)

    def _deal(self) -> None:
        offer, hand = self.game.offer, self.hand
        cards = offer.cards(hand.seed, self.seed, hand.n)
        names = registry.seat_names(offer, None)
        if cards.dealt and cards.dealer is not None:
            dealer = seat_name(cards.dealer, names)
            self.heading(
                "The deal", f"The dealer is {dealer}. Cards go one at a time, from its left."
            )
            rows = {seat_name(seat, names): held for seat, held in enumerate(cards.dealt)}
            if cards.turned:
                rows["turned"] = cards.turned
            for name, held in rows.items():
                self.out.say(" ".join(held), label=f"  {name}", indent=max(map(len, rows)) + 4)
        self.out.say()
        wrong = list(check_cards(offer, hand, self.seed, names))
        self.differs |= bool(wrong)
        for finding in wrong:
            self.out.say((f"The receipt differs in {finding.message}.", "bold red"))
        if not wrong:
            self.out.say("The receipt states these cards. For a verdict, run `fairdeal verify`.")
