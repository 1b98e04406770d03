"""A verification's report, for a card player."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

from fairdeal import registry
from fairdeal.bulk.deals import Deals
from fairdeal.cli.render import headline
from fairdeal.cli.render.output import (
    MOST_LISTED,
    VERDICT_STYLE,
    Output,
    counted,
    json_line,
    styled,
)
from fairdeal.cli.render.unread_files import show_skipped, show_unreadable, skipped_count
from fairdeal.core.findings import WORST_FIRST, Finding, GameReport, Report, Verdict, Weight
from fairdeal.core.open.checks import Merged, ranges
from fairdeal.core.open.documents import Hand, Offer, Receipt
from fairdeal.inputs.unread import Skipped

MOST_IN_FULL = 3
_MOST_CARDS = 26
_MARKS = {"fail": ("wrong", "bold red"), "partial": ("open", "yellow"), "note": ("note", "dim")}
_NOT_PROVEN = (
    "A receipt does not prove that the operator told no one the cards, that a seat called human "
    "is one, or why a game ended."
)


class Survey(NamedTuple):
    """A report, with what else the commands show of the same input."""

    report: Report
    receipts: Mapping[str, Sequence[Receipt]]  # at least where the report shows games in full
    deals: list[Deals]
    compared: headline.Compared
    skipped: Skipped


def show(out: Output, surveyed: Survey) -> None:
    """A few games in full, or of many only what is wrong."""
    report = surveyed.report
    out.verdict(report.verdict, headline.meaning(report, surveyed.compared))
    show_unreadable(out, report.unreadable)
    show_skipped(out, surveyed.skipped)
    if len(report.games) > MOST_IN_FULL:
        _show_summary(out, report.games)
    else:
        for game in report.games:
            _show_game(out, game, surveyed)
    if report.verdict in ("verified", "consistent"):
        out.say()
        out.say((_NOT_PROVEN, "dim"))
    if report.games:
        hands = sum(game.hands for game in report.games)
        totals = f"{counted(len(report.games), 'game')}, {counted(hands, 'hand')}"
        out.say()
        out.verdict(report.verdict, totals + skipped_count(surveyed.skipped))


def show_json(report: Report) -> None:
    """One line for each game and each unreadable source, so that no more is held at once."""
    print(f'{{"verdict": "{report.verdict}"', end="")
    for name, items in (("games", report.games), ("unreadable", report.unreadable)):
        print(f',\n "{name}": [', end="")
        for i, item in enumerate(items):
            print(f"{',' if i else ''}\n  {json_line(item)}", end="")
        print("]", end="")
    print("}")


def show_finding(out: Output, code: str, weight: Weight, message: str) -> None:
    word, style = _MARKS[weight]
    out.say(message, (f" [{code}]", "dim"), label=(f"  {word}", style), indent=9)


def tally(verdicts: Counter[Verdict]) -> str:
    return ", ".join(f"{verdicts[v]:,} {v}" for v in WORST_FIRST if verdicts[v])


def show_findings(out: Output, findings: Sequence[Finding]) -> None:
    for finding in findings[:MOST_LISTED]:
        placed = not finding.hand or finding.message.startswith("hand ")
        where = "" if placed else f"hand {finding.hand}: "
        show_finding(out, finding.code, finding.weight, where + finding.message)
    out.more(len(findings))
    fails = [finding for finding in findings if finding.weight == "fail"]
    if proven := sorted({finding.code for finding in fails if finding.evidence}):
        out.say(
            "The offer's key signed this, so it is evidence against its holder: "
            f"{', '.join(proven)}. Make sure that the key is the operator's, as with --key.",
            indent=2,
        )
    unproven = {finding.code for finding in fails if not finding.evidence}
    if supplied := sorted(code for code in unproven if code.startswith("unexpected_")):
        out.say(
            f"Not evidence that others can check: {', '.join(supplied)}. It rests on what you "
            "saved or typed.",
            indent=2,
        )
    if unsigned := sorted(unproven.difference(supplied)):
        out.say(
            f"Not evidence against the operator: {', '.join(unsigned)}. It shows that a file is "
            "wrong, but rests on a receipt that they did not sign.",
            indent=2,
        )


def _show_summary(out: Output, reports: Sequence[GameReport]) -> None:
    verdicts = Counter(game.verdict for game in reports)
    notes = Counter(f.code for game in reports for f in game.findings if f.weight == "note")
    out.say()
    out.say(tally(verdicts), label="Games  ")
    if notes:
        out.say(", ".join(f"{n:,} {code}" for code, n in sorted(notes.items())), label="Notes  ")
    wrong = [game for v in ("failed", "partial") for game in reports if game.verdict == v]
    for game in wrong[:MOST_LISTED]:
        out.say()
        out.whole((f"{game.verdict.upper():9}", VERDICT_STYLE[game.verdict]), game.game_id)
        show_findings(out, [finding for finding in game.findings if finding.weight != "note"])
    out.more(len(wrong))


def _show_game(out: Output, game: GameReport, surveyed: Survey) -> None:
    out.say()
    out.whole(("Game          ", "bold"), game.game_id)
    if len(surveyed.report.games) > 1:
        out.say((game.verdict, VERDICT_STYLE[game.verdict]), label=("Verdict", "bold"), indent=14)
    receipts = surveyed.receipts.get(game.game_id, ())
    if authentic := [receipt for receipt in receipts if receipt.is_authentic()]:
        merged = Merged(authentic)
        for label, text in [*_terms(merged), _compared(surveyed.compared.get(game.game_id))]:
            out.say(text, label=(f"{label} ", "bold"), indent=14)
        _show_hands(out, merged)
    if game.findings:
        out.say()
        show_findings(out, game.findings)


def _compared(by_seat: Mapping[int, Sequence[int]] | None) -> tuple[str, str]:
    if by_seat is None:
        return "Compared", "no cards, since there is no ticket"
    if not by_seat:
        return "Compared", "no cards, since the ticket holds none of these hands"
    seats = [f"seat {seat} in hand {ranges(numbers)}" for seat, numbers in by_seat.items()]
    return "Compared", f"with the ticket, the opening cards of {'; '.join(seats)}"


def _terms(game: Merged) -> Iterator[tuple[str, str]]:
    offer = game.offer
    if offer.label:
        yield "Label", offer.label
    yield "Commitment", offer.commitment
    for master in game.masters[:MOST_IN_FULL]:
        yield "Master", master
    if unshown := game.masters[MOST_IN_FULL:]:
        yield "Master", f"and {len(unshown):,} more"
    if offer.operator_key:
        yield "Signed by", offer.operator_key
    for seeds in game.seeds[:MOST_IN_FULL]:
        for seal, seed in zip_longest(offer.seals or (), seeds):
            yield f"Seat {seal.seat} seed" if seal else "Player seed", f'"{seed}"'
    if unshown_seeds := game.seeds[MOST_IN_FULL:]:
        yield "Player seed", f"and {len(unshown_seeds):,} more"
    deck = offer.deck if isinstance(offer.deck, str) else counted(len(offer.deck), "label")
    if deal := offer.deal:
        deck += f"; {counted(deal.seats, 'seat')} get {counted(deal.cards, 'card')} each"
        deck += f"; seat {deal.first_dealer} deals first"
    yield "Deck", deck
    if offer.game:
        yield "Rules", offer.game["name"]
        if (plugin := registry.installed().get(offer.game["name"])) and plugin.describe:
            yield from plugin.describe(offer.game)


def _cards(out: Output, offer: Offer, found: Sequence[str], true: Sequence[str]) -> Text:
    """Cards as the receipt states them, in brackets where the shuffle gives another."""
    shown = []
    for i, label in enumerate(found[:_MOST_CARDS]):
        card = out.card(label[:64]) if isinstance(offer.deck, str) else styled(label[:64])
        wrong = i >= len(true) or true[i] != label
        shown.append(styled((f"[{card.plain}]", "bold reverse")) if wrong else card)
    if len(found) > _MOST_CARDS:
        shown.append(Text(f"and {len(found) - _MOST_CARDS:,} more"))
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


def _show_hands(out: Output, game: Merged) -> None:
    rows = [(said[0].n, _cells(out, game.offer, *said)) for said in game.statements[:MOST_LISTED]]
    if not rows:
        return
    widths = {name: max(len(name), *(row[name].cell_len for _, row in rows)) for name in rows[0][1]}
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
    if (more := len(game.statements) - len(rows)) > 0:
        out.say(f"and {more:,} more, all checked; `fairdeal explain --hand N` shows any of them")
    if game.offer.deal:
        out.say(("* marks the dealer", "dim"), indent=5)
