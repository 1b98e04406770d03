"""A `fairdeal/2` game in a report: the reader's cards, the table's, and each other seat's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from fairdeal.cli.render.formats import (
    Causes,
    Renderer,
    Shown,
    game_terms,
    seat_title,
    shuffle_inputs,
)
from fairdeal.cli.render.output import CommandError, Output, row_of_cards
from fairdeal.protocol.base_documents import TypedTicket
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted, ranges, seat_name
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.private.documents import TABLE, Piles, Receipt, Recipient
from fairdeal.protocol.verdicts import Judged, Policy

_MAX_CARDS = 120  # for one seat, or the table
_KEY = {
    "false": "[ ] marks a card that a finding above is about",
    "unproven": "( ) marks a card with no proof",
    "hidden": "?? is face down: these receipts do not tell what it is",
}


def _describe_piles(piles: Piles) -> str:
    parts = []
    for size in dict.fromkeys(piles.seats):
        if size:
            seats = [seat for seat, own in enumerate(piles.seats) if own == size]
            whose = "seat" if len(seats) == 1 else "each of seats"
            parts.append(f"{size:,} for {whose} {ranges(seats)}")
    parts += [f"{piles.table:,} for the table"] if piles.table else []
    parts += [f"a stock of {piles.stock:,}"] if piles.stock else []
    return "; ".join(parts)


def _terms(game: PrivateStatements, judged: Judged) -> Iterator[tuple[str, str]]:
    yield from game_terms(game)
    yield "Piles", _describe_piles(game.offer.piles)
    seats = [
        f"{counted(len(seen), 'card')} that {seat_name(seat, judged.seat_names)} saw"
        for seat, seen in (judged.compared or {}).items()
        if seen
    ]
    none = "no cards, since no ticket holds any of these"
    yield "Compared", f"with the ticket, {'; '.join(seats)}" if seats else none


def _show_cards(out: Output, game: PrivateStatements, shown: Shown) -> None:
    findings, own_seats = shown.report.findings, shown.judged.compared or {}
    master_is_false = any(finding.code == "commitment_mismatch" for finding in findings)
    marks = set()  # those of `_KEY` that were used

    def card(position: int) -> tuple[str, str]:
        label, has_proof = game.label_at(position), position in game.with_proof
        if label is None:
            marks.add("hidden")
        face, style = ("??", "dim") if label is None else out.card(label)
        if position in shown.judged.false_positions or (master_is_false and not has_proof):
            marks.add("false")
            return f"[{face}]", "bold reverse"
        if label is not None and not has_proof and not game.masters:
            marks.add("unproven")
            return f"({face})", "yellow"
        return face, style

    held: dict[Recipient, list[tuple[str, str]]] = defaultdict(list)
    for position in game.stated:
        for to in game.recipients[position]:
            held[to].append(card(position))
    titles: dict[Recipient, str] = {seat: f"You (seat {seat})" for seat in own_seats}
    titles[TABLE] = "Table"
    for seat in range(game.offer.seat_count):
        titles.setdefault(seat, seat_title(seat, shown.judged.seat_names))

    is_short = all(len(label) <= 3 for label in game.offer.labels)
    out.say()
    out.rows(
        (title, row_of_cards(held[to], _MAX_CARDS, is_short))
        for to, title in titles.items()
        if held[to]
    )
    if unlisted := game.offer.size - len(game.stated):
        is_whole = game.ends and not game.missing_count and shown.report.verdict != "failed"
        rest = "never dealt" if is_whole else "in none of these receipts"
        out.rows([("The rest", f"{counted(unlisted, 'card')}, {rest}")])
    out.rows(("", (meaning, "dim")) for mark, meaning in _KEY.items() if mark in marks)


class _PrivateDeals(Renderer):
    def causes(self, games: Sequence[Shown], verdict: Verdict) -> Causes:
        causes = {} if verdict == "partial" else {"private": ""}
        if verdict != "verified":
            return causes
        if all(f.code != "play_not_checked" for game in games for f in game.report.findings):
            causes["recipients_checked"] = ""
        count = sum(game.compared_count for game in games)
        causes["cards_compared" if count else "none_compared"] = counted(count, "card")
        return causes

    def check_flags(self, policy: Policy, typed: Sequence[TypedTicket]) -> None:
        if typed and typed[0].seat is None:
            raise CommandError(
                "this is a private deal, so --seed needs --seat N: your seat, from 0"
            )
        super().check_flags(policy, typed)

    def show(self, out: Output, game: Shown, found: list[Receipt], names: Sequence[str]) -> None:
        stated = PrivateStatements([receipt for receipt in found if receipt.is_authentic()])
        out.rows(_terms(stated, game.judged))
        if stated.stated:
            _show_cards(out, stated, game)
        out.say()
        out.rows(shuffle_inputs(stated, game.judged.seat_names))


RENDERER = _PrivateDeals()
