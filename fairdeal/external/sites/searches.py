"""What the rounds under one seed pair must fit together: one scheme, or one repair of the seeds.

If each round could choose for itself, a site could deal every round in the way that pays least.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from fairdeal.external.sites import spreadsheet_damage
from fairdeal.external.sites.chance import is_rare
from fairdeal.external.sites.comparing import Comparison
from fairdeal.external.sites.likely_mistakes import fit, has_a_wrong_hash, worth_trying
from fairdeal.external.sites.rounds import Round
from fairdeal.external.sites.schemes import Scheme
from fairdeal.external.sites.spreadsheet_damage import (
    Repair,
    could_be_damaged,
    is_rounded,
    repair_by_hash,
)
from fairdeal.external.sites.waiting_rounds import WaitingRounds

Guess = TypeVar("Guess", bound=Hashable)


class _Evidence(msgspec.Struct, Generic[Guess], gc=False):
    guess: Guess
    chance: float = 1.0  # that made-up cards would fit all the rounds so far
    is_exact: bool = True  # no round needed an allowance, such as unknown seating


class JointSearch(Generic[Guess]):
    """The guesses that have fitted every round so far."""

    __slots__ = ("_counted_nonces", "_left", "_tries", "rounds")

    def __init__(self, guesses: Sequence[Guess]) -> None:
        self.rounds = 0
        self._tries = len(guesses)
        self._left = [_Evidence(guess) for guess in guesses]
        self._counted_nonces: list[int | None] = []

    def add(self, played: Round, fit_under: Callable[[Guess], Comparison | None]) -> None:
        # A round that the input repeats is no more evidence the second time.
        is_repeated = played.nonce in self._counted_nonces
        left = []
        for each in self._left:
            if found := fit_under(each.guess):
                together = each.chance * found.chance
                each.chance = min(each.chance, found.chance) if is_repeated else together
                each.is_exact = each.is_exact and not found.findings
                left.append(each)
        self._left = left
        self.rounds += 1
        if not is_repeated and not all(is_rare(each.chance, self._tries) for each in left):
            self._counted_nonces.append(played.nonce)

    def has_any_left(self) -> bool:
        return bool(self._left)

    def found(self) -> list[Guess]:
        """Those that luck does not explain: the exact ones, if there are any."""
        rare = [each for each in self._left if is_rare(each.chance, self._tries)]
        exact = [each for each in rare if each.is_exact]
        return [each.guess for each in exact or rare]


def _is_evidence(played: Round) -> bool:
    """Whether it has cards and a deal. One with a wrong hash fails by itself."""
    has_a_deal = played.server_seed is not None and played.nonce is not None
    return has_a_deal and played.has_cards() and not has_a_wrong_hash(played)


class SchemeSearch:
    """For rounds that name no scheme. Those that name no game either count as one game."""

    def __init__(self) -> None:
        self._searches: dict[tuple[str | None, str, str], JointSearch[Scheme]] = {}

    def of(self, played: Round) -> JointSearch[Scheme]:
        key = (played.server_seed, played.client_seed, played.game)
        if key not in self._searches:
            self._searches[key] = JointSearch(worth_trying(played))
        return self._searches[key]

    def add(self, played: Round) -> None:
        self.of(played).add(played, lambda scheme: fit(played, scheme))


def _may_be_damaged(played: Round) -> bool:
    """A site's own record or link has not been through a spreadsheet."""
    if played.server_seed is None or played.origin in ("site", "link"):
        return False
    return could_be_damaged(played.server_seed) or could_be_damaged(played.client_seed)


def _with_repair(played: Round, repair: Repair) -> Round:
    damage = f"it was checked {repair.how}. Export again, and import the seeds as text"
    return replace(repair.applied(played), damage=damage)


def _with_no_usable_seed(played: Round) -> Round:
    return replace(played, server_seed=None, damage=spreadsheet_damage.ROUNDED)


def _with_the_hashed_seed(played: Round) -> Round:
    """The round, with the damage to its server seed undone where its hash shows how."""
    server = played.server_seed
    if not (server and played.hash):
        return played
    if repair := repair_by_hash(server, played.client_seed, played.hash):
        return _with_repair(played, repair)
    if is_rounded(server) and has_a_wrong_hash(played):
        return _with_no_usable_seed(played)
    return played


class _RepairSearch:
    """For rounds that name their scheme, and whose seeds a spreadsheet could have damaged."""

    def __init__(self) -> None:
        self._searches: dict[tuple[str, str], JointSearch[Repair]] = {}
        self._undamaged: set[tuple[str, str]] = set()

    def add(self, played: Round, scheme: Scheme) -> bool:
        """Whether later rounds may yet change what `repaired` gives for this one."""
        seeds = (played.server_seed or "", played.client_seed)
        if seeds in self._undamaged:
            return False
        if not _is_evidence(played):
            return True
        search = self._searches.pop(seeds, None)
        as_written = fit(played, scheme)
        if as_written and is_rare(as_written.chance, 1 + (search.rounds if search else 0)):
            self._undamaged.add(seeds)
            return False
        search = self._searches[seeds] = search or JointSearch(spreadsheet_damage.repairs(*seeds))
        search.add(played, lambda repair: fit(repair.applied(played), scheme))
        return True

    def repaired(self, played: Round) -> Round:
        server, client = played.server_seed or "", played.client_seed
        search = self._searches.get((server, client))
        if not (search and played.scheme and _may_be_damaged(played)):
            return played
        if repairs := search.found():
            return _with_repair(played, repairs[0])
        has_lost_digits = is_rounded(client) or (is_rounded(server) and not played.hash)
        if has_lost_digits and _is_evidence(played) and not fit(played, played.scheme):
            return _with_no_usable_seed(played)
        return played


def searched(batches: Iterable[list[Round]], schemes: SchemeSearch) -> Iterator[list[Round]]:
    """The same batches with their seeds repaired, each when no later round can affect it."""
    repairs = _RepairSearch()
    with WaitingRounds() as waiting:
        for batch in batches:
            must_wait = waiting.count > 0
            for i, played in enumerate(batch):
                if _may_be_damaged(played):
                    played = batch[i] = _with_the_hashed_seed(played)
                    if played.scheme:
                        must_wait |= repairs.add(played, played.scheme)
                if not played.scheme and _is_evidence(played):
                    schemes.add(played)
                    must_wait = True
            if must_wait:
                waiting.add(batch)
            else:
                yield batch
        for batch in waiting.batches():
            yield [repairs.repaired(played) for played in batch]
