"""What the bets under one seed pair must fit together: one scheme, or one repair of the seeds.

If each bet could choose for itself, a site could deal every bet in the way that pays least.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from fairdeal.external.sites import spreadsheet_damage
from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.chance import is_rare
from fairdeal.external.sites.comparing import Comparison
from fairdeal.external.sites.findings import finding
from fairdeal.external.sites.likely_mistakes import fit, has_a_wrong_hash, worth_trying
from fairdeal.external.sites.schemes import Scheme
from fairdeal.external.sites.spreadsheet_damage import Repair, could_be_damaged, is_rounded
from fairdeal.external.sites.waiting_bets import WaitingBets

Guess = TypeVar("Guess", bound=Hashable)


class _Evidence(msgspec.Struct, Generic[Guess], gc=False):
    guess: Guess
    chance: float = 1.0  # that made-up cards would fit all the bets so far
    is_exact: bool = True  # no bet needed an allowance, such as unknown seating


class JointSearch(Generic[Guess]):
    """The guesses that have fitted every bet so far."""

    __slots__ = ("_counted_nonces", "_left", "_tries", "bets")

    def __init__(self, guesses: Sequence[Guess]) -> None:
        self.bets = 0
        self._tries = len(guesses)
        self._left = [_Evidence(guess) for guess in guesses]
        self._counted_nonces: list[int | None] = []

    def add(self, bet: Bet, fit_under: Callable[[Guess], Comparison | None]) -> None:
        # A bet that the input repeats is no more evidence the second time.
        is_repeated = bet.nonce in self._counted_nonces
        left = []
        for each in self._left:
            if found := fit_under(each.guess):
                together = each.chance * found.chance
                each.chance = min(each.chance, found.chance) if is_repeated else together
                each.is_exact = each.is_exact and not found.findings
                left.append(each)
        self._left = left
        self.bets += 1
        if not is_repeated and not all(is_rare(each.chance, self._tries) for each in left):
            self._counted_nonces.append(bet.nonce)

    def has_any_left(self) -> bool:
        return bool(self._left)

    def found(self) -> list[Guess]:
        """Those that luck does not explain: the exact ones, if there are any."""
        rare = [each for each in self._left if is_rare(each.chance, self._tries)]
        exact = [each for each in rare if each.is_exact]
        return [each.guess for each in exact or rare]


def _is_evidence(bet: Bet) -> bool:
    """Whether it has cards and a deal. One with a wrong hash fails by itself."""
    has_a_deal = bet.server_seed is not None and bet.nonce is not None
    return has_a_deal and bet.has_cards() and not has_a_wrong_hash(bet)


class SchemeSearch:
    """For bets that name no scheme. Those that name no game either count as one game."""

    def __init__(self) -> None:
        self._searches: dict[tuple[str | None, str, str], JointSearch[Scheme]] = {}

    def of(self, bet: Bet) -> JointSearch[Scheme]:
        key = (bet.server_seed, bet.client_seed, bet.game)
        if key not in self._searches:
            self._searches[key] = JointSearch(worth_trying(bet))
        return self._searches[key]

    def add(self, bet: Bet) -> None:
        self.of(bet).add(bet, lambda scheme: fit(bet, scheme))


def _may_be_damaged(bet: Bet) -> bool:
    """A site's own record or link has not been through a spreadsheet."""
    if bet.server_seed is None or bet.origin in ("site", "link"):
        return False
    return could_be_damaged(bet.server_seed) or could_be_damaged(bet.client_seed)


def _with_repair(bet: Bet, repair: Repair) -> Bet:
    return replace(repair.applied(bet), damage=finding("spreadsheet_damage", how=repair.how))


def _with_no_usable_seed(bet: Bet) -> Bet:
    return replace(bet, server_seed=None, damage=finding("spreadsheet_damage.rounded"))


def _with_the_hashed_seed(bet: Bet) -> Bet:
    """The bet, with the damage to its server seed undone where its hash shows how."""
    server = bet.server_seed
    if not (server and has_a_wrong_hash(bet)):
        return bet
    # A server seed that fits its hash is the right one, however few cards there are.
    for repair in spreadsheet_damage.repairs(server, bet.client_seed):
        if not has_a_wrong_hash(repair.applied(bet)):
            return _with_repair(bet, repair)
    return _with_no_usable_seed(bet) if is_rounded(server) else bet


class _RepairSearch:
    """For bets that name their scheme, and whose seeds a spreadsheet could have damaged."""

    def __init__(self) -> None:
        self._searches: dict[tuple[str, str], JointSearch[Repair]] = {}
        self._undamaged: set[tuple[str, str]] = set()

    def add(self, bet: Bet, scheme: Scheme) -> bool:
        """Whether later bets may yet change what `repaired` gives for this one."""
        seeds = (bet.server_seed or "", bet.client_seed)
        if seeds in self._undamaged:
            return False
        if not _is_evidence(bet):
            return True
        search = self._searches.pop(seeds, None)
        as_written = fit(bet, scheme)
        if as_written and is_rare(as_written.chance, 1 + (search.bets if search else 0)):
            self._undamaged.add(seeds)
            return False
        search = self._searches[seeds] = search or JointSearch(spreadsheet_damage.repairs(*seeds))
        search.add(bet, lambda repair: fit(repair.applied(bet), scheme))
        return True

    def repaired(self, bet: Bet) -> Bet:
        server, client = bet.server_seed or "", bet.client_seed
        search = self._searches.get((server, client))
        if not (search and bet.scheme and _may_be_damaged(bet)):
            return bet
        if repairs := search.found():
            return _with_repair(bet, repairs[0])
        has_lost_digits = is_rounded(client) or (is_rounded(server) and not bet.hash)
        if has_lost_digits and _is_evidence(bet) and not fit(bet, bet.scheme):
            return _with_no_usable_seed(bet)
        return bet


def searched(batches: Iterable[list[Bet]], schemes: SchemeSearch) -> Iterator[list[Bet]]:
    """The same batches with their seeds repaired, each when no later bet can affect it."""
    repairs = _RepairSearch()
    with WaitingBets() as waiting:
        for batch in batches:
            must_wait = waiting.count > 0
            for i, bet in enumerate(batch):
                if _may_be_damaged(bet):
                    bet = batch[i] = _with_the_hashed_seed(bet)
                    if bet.scheme:
                        must_wait |= repairs.add(bet, bet.scheme)
                if not bet.scheme and _is_evidence(bet):
                    schemes.add(bet)
                    must_wait = True
            if must_wait:
                waiting.add(batch)
            else:
                yield batch
        for batch in waiting.batches():
            yield [repairs.repaired(bet) for bet in batch]
