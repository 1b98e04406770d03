"""A `fairdeal/1` game in a report, with each card that is not the shuffle's marked."""

from collections.abc import Iterator, Sequence

from fairdeal.cli.render.formats import (
    Causes,
    Renderer,
    Shown,
    game_terms,
    seat_title,
    shuffle_inputs,
)
from fairdeal.cli.render.output import MAX_LISTED, Output, Piece, row_of_cards
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted, ranges, seat_name
from fairdeal.protocol.verdicts import Judged
from fairdeal.protocol.whole_deck.checks import OpenStatements, StatedHand
from fairdeal.protocol.whole_deck.documents import Offer, Receipt

_MAX_CARDS = 26
_WIDTH_OF_A_PIPE = 120


def _cards(out: Output, offer: Offer, found: Sequence[str], true: Sequence[str]) -> Piece:
    """Cards as the receipt states them, in brackets where the shuffle gives another."""
    shown = []
    for i, label in enumerate(found):
        face, style = label[:64], ""
        if isinstance(offer.deck, str):
            face, style = out.card(label, ten="T")  # Four hands of euchre then fit in 80 columns.
        is_wrong = i >= len(true) or true[i] != label
        shown.append((f"[{face}]", "bold reverse") if is_wrong else (face, style))
    return row_of_cards(shown, _MAX_CARDS, isinstance(offer.deck, str))


def _cells(out: Output, offer: Offer, stated: StatedHand, names: Sequence[str]) -> dict[str, Piece]:
    hand = stated.hand
    true = offer.cards(hand.seed, stated.player_seed, hand.n)
    if not offer.deal:
        return {" Deck, top first": [" ", _cards(out, offer, hand.deck, true.deck)]}
    cells: dict[str, Piece] = {}
    for seat, due in enumerate(true.dealt or ()):
        found = hand.dealt[seat] if hand.dealt and seat < len(hand.dealt) else []
        mark = "*" if seat == hand.dealer else " "
        cells[f" {seat_title(seat, names)}"] = [mark, _cards(out, offer, found, due)]
    if true.turned:
        cells[" Turned"] = [" ", _cards(out, offer, hand.turned or [], true.turned)]
    return cells


def _show_hands(out: Output, game: OpenStatements, names: Sequence[str]) -> None:
    shown = game.stated_hands[:MAX_LISTED]
    rows = [(stated.hand.n, _cells(out, game.offer, stated, names)) for stated in shown]
    if not rows:
        return
    _, columns = rows[0]
    widths = {
        name: max(map(out.width, [name, *(row[name] for _, row in rows)])) for name in columns
    }

    def padded(cells: dict[str, Piece]) -> list[Piece]:
        return [[" ", cell, " " * (widths[name] - out.width(cell))] for name, cell in cells.items()]

    out.say()
    room = out.console.width if out.is_terminal else _WIDTH_OF_A_PIPE
    if 4 + sum(widths.values()) + len(widths) <= room:
        out.whole(("Hand", "bold"), padded({name: (name, "bold") for name in columns}))
        for n, row in rows:
            out.whole(f"{n:4}", padded(row))
    else:
        indent = max(map(out.width, columns)) + 2
        for n, row in rows:
            out.say((f"Hand {n}", "bold"))
            for name, cell in row.items():
                out.say(cell, label=f" {name} ", indent=indent)
    if (more := len(game.stated_hands) - len(rows)) > 0:
        out.say(f"and {more:,} more, all checked; `fairdeal explain --hand N` shows any of them")
    key = ["* marks the dealer."] if game.offer.deal else []
    key += ["T is the ten."] if isinstance(game.offer.deck, str) else []
    if key:
        out.say((" ".join(key), "dim"), indent=5)


def _terms(game: OpenStatements, judged: Judged) -> Iterator[tuple[str, str]]:
    yield from game_terms(game)
    if deal := game.deal:
        each = f"{counted(deal.seats, 'seat')} get {counted(deal.cards, 'card')} each"
        yield "Deal", f"{each}; {seat_name(deal.first_dealer, judged.seat_names)} deals first"
    if judged.compared:
        seats = [
            f"{seat_name(seat, judged.seat_names)} in hand {ranges(numbers)}"
            for seat, numbers in judged.compared.items()
        ]
        yield "Compared", f"with the ticket, the opening cards of {'; '.join(seats)}"
    else:
        yield "Compared", "no cards, since no ticket holds any of these hands"


class _WholeDecks(Renderer):
    def causes(self, games: Sequence[Shown], verdict: Verdict) -> Causes:
        if verdict != "verified":
            return {}
        if not (count := sum(game.compared_count for game in games)):
            return {"none_compared": ""}
        hands = sum(game.report.hands for game in games)
        cause = "some_hands_compared" if count < hands else "all_hands_compared"
        return {cause: f"{count:,} of {counted(hands, 'hand')}"}

    def show(self, out: Output, game: Shown, found: list[Receipt], names: Sequence[str]) -> None:
        stated = OpenStatements([receipt for receipt in found if receipt.is_authentic()])
        out.rows(_terms(stated, game.judged))
        _show_hands(out, stated, game.judged.seat_names)
        out.say()
        out.rows(shuffle_inputs(stated, game.judged.seat_names))


RENDERER = _WholeDecks()
