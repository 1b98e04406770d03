"""The table of a `fairdeal/1` game's hands, with each card that is not the shuffle's marked."""

from collections.abc import Sequence

from rich.text import Text

from fairdeal.cli.render.output import MAX_LISTED, Output, styled
from fairdeal.protocol.whole_deck.checks import OpenStatements
from fairdeal.protocol.whole_deck.documents import Hand, Offer

_MAX_CARDS = 26


def _cards(out: Output, offer: Offer, found: Sequence[str], true: Sequence[str]) -> Text:
    """Cards as the receipt states them, in brackets where the shuffle gives another."""
    shown = []
    for i, label in enumerate(found[:_MAX_CARDS]):
        card = out.card(label[:64]) if isinstance(offer.deck, str) else styled(label[:64])
        wrong = i >= len(true) or true[i] != label
        shown.append(styled((f"[{card.plain}]", "bold reverse")) if wrong else card)
    if len(found) > _MAX_CARDS:
        shown.append(Text(f"and {len(found) - _MAX_CARDS:,} more"))
    return Text(" " if isinstance(offer.deck, str) else ", ").join(shown)


def _cells(out: Output, offer: Offer, hand: Hand, player_seed: str) -> dict[str, Text]:
    true = offer.cards(hand.seed, player_seed, hand.n)
    if not offer.deal:
        return {" Deck, top first": styled(" ", _cards(out, offer, hand.deck, true.deck))}
    cells = {}
    for seat, due in enumerate(true.dealt or ()):
        found = hand.dealt[seat] if hand.dealt and seat < len(hand.dealt) else []
        mark = "*" if seat == hand.dealer else " "
        cells[f" Seat {seat}"] = styled(mark, _cards(out, offer, found, due))
    if true.turned:
        cells[" Turned"] = styled(" ", _cards(out, offer, hand.turned or [], true.turned))
    return cells


def show_hands(out: Output, game: OpenStatements) -> None:
    shown = game.stated_hands[:MAX_LISTED]
    rows = [(stated.hand.n, _cells(out, game.offer, *stated)) for stated in shown]
    if not rows:
        return
    _, columns = rows[0]
    widths = {name: max(len(name), *(row[name].cell_len for _, row in rows)) for name in columns}
    out.say()
    room = out.console.width if out.console.is_terminal else 120
    if 4 + sum(widths.values()) + len(widths) <= room:
        out.whole(("Hand" + "".join(f" {name:{w}}" for name, w in widths.items()).rstrip(), "bold"))
        for n, row in rows:
            line = Text(f"{n:4}")
            for name, width in widths.items():
                line += styled(" ", row[name], " " * (width - row[name].cell_len))
            line.rstrip()
            out.whole(line)
    else:
        for n, row in rows:
            out.say((f"Hand {n}", "bold"))
            for name, cell in row.items():
                out.say(cell, label=f" {name} ", indent=10)
    if (more := len(game.stated_hands) - len(rows)) > 0:
        out.say(f"and {more:,} more, all checked; `fairdeal explain --hand N` shows any of them")
    if game.offer.deal:
        out.say(("* marks the dealer", "dim"), indent=5)
