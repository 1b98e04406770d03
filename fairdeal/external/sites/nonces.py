"""The nonces of each seed pair: whether one has two results, and which are missing."""

from collections.abc import Iterator
from itertools import pairwise

import msgspec

from fairdeal.external.sites.bets import UNSEEN, Bet
from fairdeal.external.sites.findings import CheckFinding, finding
from fairdeal.external.sites.schemes import SCHEMES, commitment
from fairdeal.external.sites.seating import stated_places

SeedPair = tuple[str, str]  # the hash of the server seed, and the client seed

_MAX_GAPS_SHOWN = 8


class _Game(msgspec.Struct, frozen=True, gc=False):
    seeds: SeedPair
    schemes: tuple[str, ...]
    name: str  # where there is no scheme to tell it


class _NonceResult(msgspec.Struct, frozen=True, gc=False):
    """The longest result that a nonce has had so far, and where it stands."""

    cards: str
    source: str


def _draw_order(bet: Bet) -> str:
    """As far as the record shows it with no gap."""
    scheme = bet.scheme
    if bet.cards or not (scheme and bet.hands):
        return " ".join(bet.cards)
    if scheme.game != "videopoker" and not scheme.seating.established:
        return ""
    known = stated_places(bet, scheme)
    order = " ".join(known.get(place, UNSEEN) for place in range(len(known)))
    return order.partition(UNSEEN)[0].rstrip()


def seed_pair(bet: Bet, schemes: tuple[str, ...] = ()) -> SeedPair | None:
    if bet.hash:
        return bet.hash, bet.client_seed
    if bet.server_seed is None:
        return None
    spelling = SCHEMES[schemes[0]].seed_as if schemes else "text"
    return commitment(bet.server_seed, spelling), bet.client_seed


class Nonces:
    def __init__(self) -> None:
        self._games: dict[_Game, dict[int, _NonceResult]] = {}
        self._of_other_games: dict[SeedPair, list[int]] = {}

    def add_other_game(self, bet: Bet) -> None:
        if bet.nonce is not None and (seeds := seed_pair(bet)):
            self._of_other_games.setdefault(seeds, []).append(bet.nonce)

    def conflict(self, bet: Bet, schemes: tuple[str, ...]) -> CheckFinding | None:
        """Record a bet, and say if its nonce had another result before."""
        if bet.nonce is None or not (seeds := seed_pair(bet, schemes)):
            return None
        nonces = self._games.setdefault(_Game(seeds, schemes, "" if schemes else bet.game), {})
        now = _NonceResult(_draw_order(bet), bet.source)
        before = nonces.setdefault(bet.nonce, now)
        if before is now:
            return None
        # One row may show more of a bet's cards than another, and still agree with it.
        if now.cards.startswith(before.cards):
            nonces[bet.nonce] = now
        elif not before.cards.startswith(now.cards):
            both = {"cards": now.cards, "before": before.cards, "source": before.source}
            return finding("nonce_conflict", nonce=bet.nonce, **both)
        return None

    def gaps(self) -> Iterator[tuple[SeedPair, list[range]]]:
        """The nonces between a seed pair's first and last bet that no bet in the input has."""
        of_bets: dict[SeedPair, list[int]] = {}
        for game, nonces in self._games.items():
            of_bets.setdefault(game.seeds, []).extend(nonces)
        for seeds in sorted(seeds for seeds, used in of_bets.items() if len(used) > 1):
            used = of_bets[seeds]
            first, last = min(used), max(used)
            used += [nonce for nonce in self._of_other_games.get(seeds, ()) if first < nonce < last]
            if gaps := [range(a + 1, b) for a, b in pairwise(sorted(used)) if b - a > 1]:
                yield seeds, gaps

    def missing(self) -> int:
        return sum(len(gap) for _, gaps in self.gaps() for gap in gaps)

    def notes(self) -> Iterator[CheckFinding]:
        for (hashed, client_seed), gaps in self.gaps():
            first = gaps[:_MAX_GAPS_SHOWN]
            shown = ", ".join(f"{g[0]} to {g[-1]}" if len(g) > 1 else str(g[0]) for g in first)
            shown += " and more" if gaps != first else ""
            yield finding("nonce_gap", hash=hashed[:12], client_seed=client_seed, nonces=shown)
