"""A verification's report, for a card player."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import zip_longest

from fairdeal import registry
from fairdeal.cli.render import evening_report, headline
from fairdeal.cli.render.draw_report import show_draw
from fairdeal.cli.render.open_hands import show_hands
from fairdeal.cli.render.output import MAX_LISTED, VERDICT_STYLE, Output, json_line
from fairdeal.cli.render.private_cards import describe_piles, show_cards
from fairdeal.cli.render.unread_files import show_skipped, show_unreadable, skipped_count
from fairdeal.protocol import deck_contents
from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.protocol.draw.checks import DrawStatements
from fairdeal.protocol.draw.documents import Draw
from fairdeal.protocol.findings import WORST_FIRST, Finding, GameReport, Report, Verdict, Weight
from fairdeal.protocol.formats import statements_of
from fairdeal.protocol.phrases import counted, ranges
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.statements import Statements
from fairdeal.protocol.whole_deck.checks import OpenStatements
from fairdeal.verifier.pipeline import MAX_IN_FULL, Verification

_MARKS = {"fail": ("wrong", "bold red"), "partial": ("open", "yellow"), "note": ("note", "dim")}
_STOPPED = ("ended_early", "no_cards", "no_hands", "not_ended", "not_revealed")
_NOT_PROVEN = (
    "A receipt does not prove that the operator told no one the cards, that a seat called human "
    "is one, or why a game ended."
)
_NOT_PROVEN_IF_PRIVATE = (
    "Nor does a private deal prove that all the cards due were dealt before it ended, or that the "
    "other players were in this game: compare game ids with them."
)
_NOT_PROVEN_OF_A_DRAW = (
    "A draw does not prove that its list is complete, that it was the organiser's only "
    "announcement, or that most of drand's members did not collude."
)


def show(out: Output, verification: Verification, names: Sequence[str] = ()) -> None:
    """A few games in full, or of many only what is wrong. `names` are looked up in each draw."""
    report, draw_ids = verification.report, verification.draw_ids
    evening = verification.evening if evening_report.is_worth_showing(verification.evening) else []
    counts = f"{evening_report.counts(evening)}. " if evening else ""
    out.verdict(report.verdict, counts + headline.meaning(verification))
    show_unreadable(out, report.unreadable)
    show_skipped(out, verification.skipped)
    if evening:
        verdicts = {game.game_id: game.verdict for game in report.games}
        evening_report.show_evening(out, evening, verdicts)
    if len(report.games) > MAX_IN_FULL:
        dropped = {entry.game_id for entry in evening if entry.outcome == "dropped"}
        _show_summary(out, report.games, draw_ids, dropped)
    else:
        order = {entry.game_id: i for i, entry in enumerate(evening)}
        for game in sorted(report.games, key=lambda game: order.get(game.game_id, 0)):
            _show_game(out, game, verification, names)
    games = [game for game in report.games if game.game_id not in draw_ids]
    if report.verdict in ("verified", "consistent"):
        out.say()
        if games:
            out.say((_NOT_PROVEN, "dim"))
        if verification.private_ids:
            out.say((_NOT_PROVEN_IF_PRIVATE, "dim"))
        if draw_ids:
            out.say((_NOT_PROVEN_OF_A_DRAW, "dim"))
    if report.games:
        hands = sum(game.hands for game in games)
        totals = [counted(len(games), "game"), counted(hands, "hand")] if games else []
        totals += [counted(len(draw_ids), "draw")] if draw_ids else []
        out.say()
        out.verdict(
            report.verdict, counts + ", ".join(totals) + skipped_count(verification.skipped)
        )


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


def show_findings(out: Output, findings: Sequence[Finding], is_draw: bool = False) -> None:
    for finding in findings[:MAX_LISTED]:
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
    unsigned = sorted(unproven.difference(supplied))
    if unsigned and is_draw:
        out.say(
            "This shows that the file is wrong, but not who made it so: the organiser signs "
            "nothing. `fairdeal draw finish` on the announcement gives the true result.",
            indent=2,
        )
    elif unsigned:
        out.say(
            f"Not evidence against the operator: {', '.join(unsigned)}. It shows that a file is "
            "wrong, but rests on a receipt that they did not sign.",
            indent=2,
        )


def _says_only_that_it_stopped(game: GameReport) -> bool:
    return all(f.code in _STOPPED for f in game.findings if f.weight != "note")


def _show_summary(
    out: Output, reports: Sequence[GameReport], draw_ids: Container[str], dropped: Container[str]
) -> None:
    """The `dropped` games have been listed already."""
    verdicts = Counter(game.verdict for game in reports)
    notes = Counter(f.code for game in reports for f in game.findings if f.weight == "note")
    out.say()
    out.say(tally(verdicts), label="Games  ")
    if notes:
        out.say(", ".join(f"{n:,} {code}" for code, n in sorted(notes.items())), label="Notes  ")
    wrong = [game for v in ("failed", "partial") for game in reports if game.verdict == v]
    wrong = [g for g in wrong if not (g.game_id in dropped and _says_only_that_it_stopped(g))]
    for game in wrong[:MAX_LISTED]:
        out.say()
        out.whole((f"{game.verdict.upper():9}", VERDICT_STYLE[game.verdict]), game.game_id)
        findings = [finding for finding in game.findings if finding.weight != "note"]
        show_findings(out, findings, game.game_id in draw_ids)
    out.more(len(wrong))


def _show_game(
    out: Output, game: GameReport, verification: Verification, names: Sequence[str]
) -> None:
    documents = verification.receipts.get(game.game_id, ())
    draws = [document for document in documents if isinstance(document, Draw)]
    receipts = [document for document in documents if isinstance(document, BaseReceipt)]
    out.say()
    out.whole((f"{'Draw' if draws else 'Game':14}", "bold"), game.game_id)
    if len(verification.report.games) > 1:
        out.say((game.verdict, VERDICT_STYLE[game.verdict]), label=("Verdict", "bold"), indent=14)
    if draws:
        show_draw(out, DrawStatements(draws), game, names)
    if authentic := [receipt for receipt in receipts if receipt.is_authentic()]:
        stated = statements_of(authentic)
        compared = verification.games[game.game_id].compared
        for label, text in [*_terms(stated), ("Compared", _compared(stated, compared))]:
            out.say(text, label=(f"{label} ", "bold"), indent=14)
        if isinstance(stated, OpenStatements):
            show_hands(out, stated)
        elif isinstance(stated, PrivateStatements):
            show_cards(out, stated, compared or (), game.findings)
    if game.findings:
        out.say()
        show_findings(out, game.findings, bool(draws))


def _compared(game: Statements, by_seat: Mapping[int, Sequence[int]] | None) -> str:
    if by_seat is None:
        return "no cards, since there is no ticket"
    if not any(by_seat.values()):
        return "no cards, since the ticket holds none of these hands"
    if isinstance(game, PrivateStatements):
        seats = [f"{counted(len(seen), 'card')} that seat {s} saw" for s, seen in by_seat.items()]
        return f"with the ticket, {'; '.join(seats)}"
    seats = [f"seat {seat} in hand {ranges(numbers)}" for seat, numbers in by_seat.items()]
    return f"with the ticket, the opening cards of {'; '.join(seats)}"


def _terms(game: Statements) -> Iterator[tuple[str, str]]:
    offer = game.offer
    if offer.label:
        yield "Label", offer.label
    yield "Commitment", offer.commitment
    for master in game.masters[:MAX_IN_FULL]:
        yield "Master", master
    if unshown := game.masters[MAX_IN_FULL:]:
        yield "Master", f"and {len(unshown):,} more"
    if offer.operator_key:
        yield "Signed by", offer.operator_key
    for seeds in game.seed_lists[:MAX_IN_FULL]:
        for seal, seed in zip_longest(offer.seals or (), seeds):
            yield f"Seat {seal.seat} seed" if seal else "Player seed", f'"{seed}"'
    if unshown_seeds := game.seed_lists[MAX_IN_FULL:]:
        yield "Player seed", f"and {len(unshown_seeds):,} more"
    deck = deck_contents.describe(offer.deck)
    if deal := game.deal:
        deck += f"; {counted(deal.seats, 'seat')} get {counted(deal.cards, 'card')} each"
        deck += f"; seat {deal.first_dealer} deals first"
    yield "Deck", deck
    if isinstance(game, PrivateStatements):
        yield "Piles", describe_piles(game.offer.piles)
    if offer.game:
        yield "Rules", offer.game["name"]
        if (plugin := registry.game_of(offer)) and plugin.describe:
            yield from plugin.describe(offer.game)
