"""Section 7's checks on one game's authentic receipts, in the order of its table.

Where a statement must be held against many others, the check stops at the first that differs.
That gives the same codes, and keeps the work in step with the input.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from fairdeal.core.findings import Finding, GameRecord
from fairdeal.core.open.documents import Hand, Offer, Receipt, Ticket, TypedTicket, canonical
from fairdeal.core.shuffle import digest, hand_seed
from fairdeal.core.tree import proven_root, seed_tree

Findings = Iterator[Finding]

TYPING_SLIP = "a typing slip could be the cause"
_MOST_SEATS_NAMED = 10


def _mismatch(code: str, what: str, expected: object, found: object, n: int | None) -> Finding:
    return Finding.of(code, f"{what}: expected {expected}, found {found}", n)


def card_differences(place: str, expected: Sequence[str], found: Sequence[str]) -> str:
    if len(expected) != len(found):
        return f"{place}: expected {len(expected)} cards, found {len(found)}"
    wrong = [i for i, card in enumerate(expected) if card != found[i]]
    named = (f"position {i}: expected {expected[i]}, found {found[i][:64]}" for i in wrong[:3])
    more = f"; and {len(wrong) - 3} more" if len(wrong) > 3 else ""
    return f"{place}, {'; '.join(named)}{more}"


def ranges(numbers: Iterable[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs)


def check_seals(offer: Offer, seeds: Sequence[str]) -> Findings:
    for seal, seed in zip(offer.seals or (), seeds, strict=False):
        if digest(seed) != seal.hash:
            what = f"the hash of seat {seal.seat}'s seed"
            yield _mismatch("seal_mismatch", what, seal.hash, digest(seed), None)


def check_cards(offer: Offer, hand: Hand, player_seed: str) -> Findings:
    true, n = offer.cards(hand.seed, player_seed, hand.n), hand.n
    if hand.deck != true.deck:
        yield Finding.of("deck_mismatch", card_differences("the deck", true.deck, hand.deck), n)
    if hand.dealer != true.dealer:
        yield _mismatch("deal_mismatch", "the dealer's seat", true.dealer, hand.dealer, n)
    due, dealt = true.dealt or [], hand.dealt or []
    if len(dealt) != len(due):
        yield _mismatch("deal_mismatch", "seats dealt to", len(due), len(dealt), n)
    wrong = [seat for seat in range(min(len(due), len(dealt))) if due[seat] != dealt[seat]]
    for seat in wrong[:_MOST_SEATS_NAMED]:
        message = card_differences(f"seat {seat}", due[seat], dealt[seat])
        yield Finding.of("deal_mismatch", message, n)
    if unnamed := wrong[_MOST_SEATS_NAMED:]:
        yield Finding.of("deal_mismatch", f"the cards of {len(unnamed)} more seats differ", n)
    if hand.turned != true.turned:
        message = card_differences("the turned cards", true.turned or [], hand.turned or [])
        yield Finding.of("deal_mismatch", message, n)


class Merged:
    """Every statement in one game's receipts, whichever receipt made it."""

    def __init__(self, receipts: Sequence[Receipt]) -> None:
        self.offer = offer = receipts[0].offer
        self.seeds = sorted({tuple(r.player_seeds) for r in receipts if r.player_seeds})
        self.reveals = {r.reveal for r in receipts if r.reveal}
        self.masters = sorted({reveal.master for reveal in self.reveals})
        self.proofs: set[tuple[int, str, tuple[str, ...]]] = set()
        self.hands: dict[int, list[tuple[Hand, str]]] = {}
        for receipt in receipts:
            player_seed = offer.player_seed(receipt.player_seeds) if receipt.player_seeds else ""
            for hand in receipt.hands or ():
                if hand.proof is not None:
                    self.proofs.add((hand.n, hand.seed, tuple(hand.proof)))
                self.hands.setdefault(hand.n, []).append((replace(hand, proof=None), player_seed))
        for n, said in self.hands.items():
            if len(said) > 1:  # Compared as JSON, since to Python true equals 1.
                self.hands[n] = [s for _, s in sorted({canonical(s): s for s in said}.items())]
        self.statements = [said for n in sorted(self.hands) for said in self.hands[n]]
        self.last = max([*self.hands, *map(attrgetter("hand_count"), self.reveals)], default=0)
        self.end = min((reveal.hand_count for reveal in self.reveals), default=None)

    def check_secrets(self) -> Findings:
        offer = self.offer
        for master in self.masters:
            if (found := digest(master)) != offer.commitment:
                what = "the hash of the revealed master"
                yield _mismatch("commitment_mismatch", what, offer.commitment, found, None)
        for master in self.masters:
            if (found := seed_tree(master, offer.capacity).root) != offer.seed_root:
                what = "the root of the master's seed tree"
                yield _mismatch("seed_root_mismatch", what, offer.seed_root, found, None)
                break
        for hand, _ in self.statements:
            for master in self.masters:
                if (seed := hand_seed(master, hand.n)) != hand.seed:
                    yield _mismatch("hand_seed_mismatch", "the seed", seed, hand.seed, hand.n)
                    break
        for n, seed, proof in self.proofs:
            root = proven_root(seed.encode(), n - 1, offer.capacity, proof)
            if root != offer.seed_root:
                found = root or f"a proof of the wrong length ({len(proof)})"
                yield _mismatch("proof_invalid", "the proof's root", offer.seed_root, found, n)
        for seeds in self.seeds:
            yield from check_seals(offer, seeds)

    def check_agreement(self) -> Findings:
        end = self.end
        for n, said in self.hands.items():
            if end is not None and n > end:
                yield Finding.of("hand_beyond_end", f"the reveal says only {end} were dealt", n)
            if said[1:] and len({canonical(hand) for hand, _ in said}) > 1:
                names = Hand.__struct_fields__
                differ = [m for m in names if len({canonical(getattr(h, m)) for h, _ in said}) > 1]
                yield Finding.of("conflict", f"receipts differ in its {', '.join(differ)}", n)
        for what, stated in (("player seeds", self.seeds), ("reveal", self.reveals)):
            if len(stated) > 1:
                first, second, *_ = sorted(canonical(one).decode() for one in stated)
                yield Finding.of("conflict", f"receipts differ in the {what}: {first} and {second}")

    def check_tickets(self, tickets: Sequence[Ticket]) -> Findings:
        seeds = {(ticket.seed, ticket.seat, isinstance(ticket, TypedTicket)) for ticket in tickets}
        for seed, seat, typed in seeds:
            yield from self._check_seed(seed, seat, typed)
        seen = {(t.seat, s.n, tuple(sorted(s.cards))) for t in tickets for s in t.seen or ()}
        for seat, n, cards in seen:
            yield from self._check_seen(seat, n, cards)

    def _check_seed(self, seed: str, seat: int | None, typed: bool) -> Findings:
        seals = self.offer.seals
        for listed in self.seeds:
            seeds, where = list(listed), ""
            if seals and seat is not None:
                seeds = [one for seal, one in zip(seals, seeds, strict=True) if seal.seat == seat]
                where = f" for seat {seat}"
            if seed in seeds:
                continue
            found = ", ".join(f'"{one}"' for one in seeds) or "none"
            both = f'"{seed}", but the receipt lists {found}{where}'
            if typed:
                message = f"you typed the seed {both}; {TYPING_SLIP}"
            else:
                message = f"the operator did not use the player's seed: the ticket holds {both}"
            yield Finding.of("unexpected_seed", message)
            return

    def _check_seen(self, seat: int | None, n: int, sorted_cards: tuple[str, ...]) -> Findings:
        deal, cards = self.offer.deal, " ".join(sorted_cards)
        if seat is None or not deal or seat >= deal.seats:
            yield Finding.of("unexpected_cards", f"this game deals to no seat {seat}", n)
            return
        if self.end is not None and n > self.end:
            message = f"the ticket saw {cards}, but the reveal says this hand was never dealt"
            yield Finding.of("unexpected_cards", message, n)
        for hand, _ in self.hands.get(n, ()):
            dealt = hand.dealt[seat] if hand.dealt and seat < len(hand.dealt) else []
            if len(dealt) != len(sorted_cards) or tuple(sorted(dealt)) != sorted_cards:
                what = f"the cards that the ticket saw in seat {seat}"
                found = " ".join(sorted(card[:64] for card in dealt[:64]))
                yield _mismatch("unexpected_cards", what, cards, found, n)
                return

    def compared(self, tickets: Sequence[Ticket]) -> dict[int, list[int]]:
        """For each seat, the hands in which a ticket's cards were held against stated ones."""
        seats = self.offer.deal.seats if self.offer.deal else 0
        numbers = defaultdict(set)
        for ticket in tickets:
            for seen in ticket.seen or ():
                if ticket.seat is not None and ticket.seat < seats and seen.n in self.hands:
                    numbers[ticket.seat].add(seen.n)
        return {seat: sorted(numbers[seat]) for seat in sorted(numbers)}

    def check_completeness(self) -> Findings:
        if not self.reveals:
            yield Finding.of("not_revealed", "the operator's master secret is not here yet")
            for n in self.hands.keys() - {n for n, _, _ in self.proofs}:
                yield Finding.of("hand_unbound", "no proof ties its seed to the offer", n)
        if len(self.hands) < self.last:
            missing = ranges(n for n in range(1, self.last + 1) if n not in self.hands)
            yield Finding.of("hands_missing", f"no receipt shows hand {missing}")
        if not self.hands:
            yield Finding.of("no_hands", "no receipt shows any hand")
        for ended in {reveal.ended for reveal in self.reveals} - {"finished"}:
            yield Finding.of("ended_early", f"by the operator's account the game was {ended}")

    def record(self, misdealt: Iterable[Finding]) -> GameRecord:
        skipped = {finding.hand for finding in misdealt}
        hands = tuple(said for said in self.statements if said[0].n not in skipped)
        return GameRecord(self.offer, hands, self.last, bool(self.reveals))
