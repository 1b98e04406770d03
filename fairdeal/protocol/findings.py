"""Section 7's vocabulary: findings, verdicts and reports, for every format."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NoReturn, Self

import msgspec

from fairdeal.protocol.value_types import Part

Weight = Literal["fail", "partial", "note"]
Verdict = Literal["failed", "unreadable", "partial", "consistent", "verified"]

WORST_FIRST: tuple[Verdict, ...] = ("failed", "unreadable", "partial", "consistent", "verified")
_CODES: dict[Weight, str] = {
    "fail": """signature_invalid commitment_mismatch seed_root_mismatch hand_seed_mismatch
        proof_invalid seal_mismatch deck_mismatch deal_mismatch hand_beyond_end conflict
        card_mismatch card_beyond_end commitment_reused unexpected_seed unexpected_cards
        unexpected_game unexpected_key illegal_play score_mismatch bot_deviation
        beacon_invalid winners_mismatch""",
    "partial": """no_receipt not_revealed hand_unbound hands_missing no_hands ended_early
        play_not_checked not_ended no_cards cards_missing card_unproven card_withheld
        not_drawn announced_late beacon_not_checked""",
    "note": """no_ticket unsigned seed_reused seed_short seat_not_noted after_dropped_deal
        cards_hidden""",
}
WEIGHTS = {code: weight for weight, codes in _CODES.items() for code in codes.split()}


class Finding(msgspec.Struct, frozen=True):
    code: str
    weight: Weight
    hand: int | None
    evidence: bool
    message: str

    @classmethod
    def of(cls, code: str, message: str, hand: int | None = None) -> Self:
        return cls(code, WEIGHTS[code], hand, False, message)


class PossibleSlip(Finding, frozen=True):
    """A difference from a value that the user typed in, so the user may be the one at fault."""

    @classmethod
    def of(cls, code: str, message: str, hand: int | None = None) -> Self:
        return super().of(code, f"{message}; a typing slip could be the cause", hand)


class GameReport(msgspec.Struct, frozen=True):
    game_id: str
    verdict: Verdict
    hands: int
    findings: tuple[Finding, ...]

    @classmethod
    def of(cls, game_id: str, hands: int, findings: Iterable[Finding]) -> Self:
        rank = list(_CODES).index
        found = sorted(
            set(findings), key=lambda f: (rank(f.weight), f.hand or 0, f.code, f.message)
        )
        verdict: Verdict = "consistent" if any(f.code == "no_ticket" for f in found) else "verified"
        if found and found[0].weight != "note":
            verdict = "failed" if found[0].weight == "fail" else "partial"
        return cls(game_id, verdict, hands, tuple(found))


class Unreadable(msgspec.Struct, frozen=True):
    source: str
    message: str


class Report(Part, frozen=True):
    verdict: Verdict
    games: tuple[GameReport, ...]
    unreadable: tuple[Unreadable, ...]

    def __bool__(self) -> NoReturn:
        raise TypeError("a report is neither true nor false: read its `verdict`")


Findings = Iterator[Finding]
Checker = Callable[[Any], Iterable[Finding]]
"""A game's own checks. It is given the record that the game's format defines."""


def mismatch(
    code: str, what: str, expected: object, found: object, hand: int | None = None
) -> Finding:
    return Finding.of(code, f"{what}: expected {expected}, found {found}", hand)
