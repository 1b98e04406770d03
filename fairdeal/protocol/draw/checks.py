"""Section 4: the findings of one draw."""

from collections import defaultdict
from collections.abc import Sequence

from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import MAX_NAME, Draw, PrizeWinner, Winner
from fairdeal.protocol.findings import Finding, Findings, GameReport, mismatch
from fairdeal.protocol.verdicts import Judged, Policy, check_expected


def _describe(winner: Winner) -> str:
    prize = f' for "{winner.prize[:MAX_NAME]}"' if isinstance(winner, PrizeWinner) else ""
    return f'"{winner.name[:MAX_NAME]}" (entry {winner.entry}){prize}'


def check_winners(expected: Sequence[Winner], stated: Sequence[Winner]) -> Findings:
    """The first difference, if there is one."""
    for number, (right, found) in enumerate(zip(expected, stated, strict=False), 1):
        if found != right:
            what = f"winner {number:,}"
            yield mismatch("winners_mismatch", what, _describe(right), _describe(found))
            return
    if len(stated) != len(expected):
        yield mismatch("winners_mismatch", "the number of winners", len(expected), len(stated))


class DrawStatements:
    """All that the documents of one draw id state."""

    def __init__(self, documents: Sequence[Draw]) -> None:
        self.offer = documents[0].offer
        # Each stated signature, with the lists of winners that are stated beside it.
        self.results: dict[str, list[Sequence[Winner]]] = defaultdict(list)
        for document in documents:
            if document.beacon_signature and document.winners is not None:
                self.results[document.beacon_signature].append(document.winners)
        self.true_signature: str | None = None  # set by `check`, if a stated one is the round's

    def check(self, seen_at: float | None) -> Findings:
        """`seen_at` is the Unix time at which the user saw this draw's id, if they said."""
        yield from self._check_time(seen_at)
        if not self.results:
            yield Finding.of("not_drawn", "this is the announcement, with no winners yet")
        for signature, stated_lists in self.results.items():
            yield from self._check_result(signature, stated_lists)

    def _check_time(self, seen_at: float | None) -> Findings:
        due = beacon.due(self.offer.round)
        if seen_at is None:
            message = f"nothing shows that the id was public before {beacon.in_utc(due)}"
            yield Finding.of("no_ticket", message)
        elif seen_at >= due:
            yield Finding.of(
                "announced_late",
                f"you may have seen the id as late as {beacon.in_utc(seen_at)}. Its round was "
                f"due at {beacon.in_utc(due)}, so the organiser may have known the round already",
            )

    def _check_result(self, signature: str, stated_lists: list[Sequence[Winner]]) -> Findings:
        number = self.offer.round
        try:
            if not beacon.is_signature_of(number, signature):
                message = f"this is not drand's signature of round {number}: {signature}"
                yield Finding.of("beacon_invalid", message)
                return
            self.true_signature = signature
        except ImportError:
            message = "the signature was not checked, since py-arkworks-bls12381 does not load"
            yield Finding.of("beacon_not_checked", message)
        expected = self.offer.winners(signature)
        for stated in stated_lists:
            yield from check_winners(expected, stated)


def judge_draw(draw_id: str, documents: Sequence[Draw], policy: Policy) -> Judged:
    draw = DrawStatements(documents)
    seen_at = policy.announced if policy.game_id == draw_id else None
    found = [*draw.check(seen_at), *check_expected(draw_id, None, policy)]
    report = GameReport.of(draw_id, 1 if draw.results else 0, found)
    return Judged(report, documents[0].format, drand_signature=draw.true_signature)
