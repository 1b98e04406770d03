"""A `fairdeal/2` game's cards: the reader's own, the table's, those shown and those hidden."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from rich.text import Text

from fairdeal.cli.render.output import Output, styled
from fairdeal.protocol.findings import Finding
from fairdeal.protocol.phrases import counted, ranges
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.private.documents import TABLE, Piles, Recipient

_MAX_CARDS = 120  # for one seat, or the table
_KEY = {
    "false": "[ ] marks a card that a finding below is about",
    "unproven": "( ) marks a card with no proof",
    "hidden": "?? is face down: these receipts do not tell what it is",
}


def describe_piles(piles: Piles) -> str:
    parts = []
    for size in dict.fromkeys(piles.seats):
        if size:
            seats = [seat for seat, own in enumerate(piles.seats) if own == size]
            whose = "seat" if len(seats) == 1 else "each of seats"
            parts.append(f"{size:,} for {whose} {ranges(seats)}")
    parts += [f"{piles.table:,} for the table"] if piles.table else []
    parts += [f"a stock of {piles.stock:,}"] if piles.stock else []
    return "; ".join(parts)


class _Cards:
    def __init__(self, out: Output, game: PrivateStatements, findings: Sequence[Finding]) -> None:
        self._out, self._game = out, game
        self._faults = "\n".join(f.message for f in findings if f.weight == "fail")
        self._master_is_false = any(f.code == "commitment_mismatch" for f in findings)
        self.marks: set[str] = set()  # those of `_KEY` that were used

    def row(self, positions: Sequence[int]) -> Text:
        cards = [self._card(position) for position in positions[:_MAX_CARDS]]
        if rest := positions[_MAX_CARDS:]:
            cards.append(Text(f"and {len(rest):,} more"))
        is_short = all(len(label) <= 3 for label in self._game.offer.labels)
        return Text(" " if is_short else ", ").join(cards)

    def _card(self, position: int) -> Text:
        game, label = self._game, self._game.label_at(position)
        if label is None:
            self.marks.add("hidden")
            card = styled(("??", "dim"))
        else:
            card = self._out.card(label[:64])
        from_false_master = self._master_is_false and position not in game.with_proof
        if from_false_master or game.place(position) in self._faults:
            self.marks.add("false")
            return styled((f"[{card.plain}]", "bold reverse"))
        if label is not None and position not in game.with_proof and not game.masters:
            self.marks.add("unproven")
            return styled((f"({card.plain})", "yellow"))
        return card


def show_cards(
    out: Output, game: PrivateStatements, own_seats: Collection[int], findings: Sequence[Finding]
) -> None:
    if not game.stated:
        return
    held: dict[Recipient, list[int]] = defaultdict(list)
    for position in game.stated:
        for to in game.recipients[position]:
            held[to].append(position)
    rows: list[tuple[str, Recipient]] = [(f"You, seat {seat}", seat) for seat in own_seats]
    rows.append(("Table", TABLE))
    rows += [(f"Seat {s}", s) for s in range(game.offer.seat_count) if s not in own_seats]

    cards = _Cards(out, game, findings)
    out.say()
    for name, to in rows:
        if held[to]:
            out.say(cards.row(held[to]), label=(f"{name} ", "bold"), indent=14)
    if unlisted := game.offer.size - len(game.stated):
        has_failed = any(finding.weight == "fail" for finding in findings)
        is_whole = game.ends and not game.missing_count and not has_failed
        rest = "never dealt" if is_whole else "in none of these receipts"
        out.say(f"{counted(unlisted, 'card')}, {rest}", label=("The rest ", "bold"), indent=14)
    for mark, meaning in _KEY.items():
        if mark in cards.marks:
            out.say((meaning, "dim"), indent=14)
