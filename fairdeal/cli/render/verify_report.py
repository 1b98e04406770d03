"""A verification's report, for a card player."""

from collections import Counter
from collections.abc import Container, Sequence

from fairdeal.cli.render import summary
from fairdeal.cli.render.formats import Shown, renderer_of
from fairdeal.cli.render.output import MAX_LISTED, VERDICT_STYLE, Output, json_line
from fairdeal.cli.render.unread_files import show_skipped, show_unreadable, skipped_count
from fairdeal.protocol.base_documents import Verifiable
from fairdeal.protocol.findings import WORST_FIRST, Finding, GameReport, Report, Verdict, Weight
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.verdicts import Judged
from fairdeal.verifier.pipeline import MAX_IN_FULL, Verification

_MARKS = {"fail": ("wrong", "bold red"), "partial": ("open", "yellow"), "note": ("note", "dim")}
_STOPPED = ("ended_early", "no_cards", "no_hands", "not_ended", "not_revealed")


def show(out: Output, verification: Verification, names: Sequence[str] = ()) -> None:
    """A few games in full, or of many only what is wrong. `names` are looked up in each draw."""
    report, evening = verification.report, verification.evening
    # A game that is known only from a saved ticket is in the report, but was never judged.
    games = [Shown(g, verification.games.get(g.game_id) or Judged(g)) for g in report.games]
    dropped = {entry.game_id for entry in evening if entry.outcome == "dropped"}
    show_summary(out, report.verdict, summary.summarise(report, games, len(dropped)))
    show_unreadable(out, report.unreadable)
    show_skipped(out, verification.skipped)
    counts = ""
    if len(evening) > 1 or dropped:
        from fairdeal.cli.render import evening_report  # One game alone starts sooner without it.

        counts = evening_report.counts(evening) + " "
        evening_report.show_evening(out, evening, {g.game_id: g.verdict for g in report.games})
    if len(games) > MAX_IN_FULL:
        _show_many(out, report.games, dropped)
    else:
        for renderer, own in summary.by_renderer(games).items():
            renderer.compare(out, [_documents(game, verification) for game in own])
        order = {entry.game_id: i for i, entry in enumerate(evening)}
        for game in sorted(games, key=lambda game: order.get(game.report.game_id, 0)):
            _show_game(out, game, verification, names)
    if games:
        out.say()
        out.verdict(report.verdict, counts + _totals(games) + skipped_count(verification.skipped))


def show_summary(out: Output, verdict: Verdict, said: summary.Summary) -> None:
    out.verdict(verdict, said.sentence)
    for title, lines in (("What to do", said.steps), ("Details", said.details)):
        if lines:
            out.say()
            out.say((title, "bold"))
        for line in lines:
            out.say(line, label="  - ")


def _totals(games: Sequence[Shown]) -> str:
    totals = []
    for subject, own in summary.by_subject(games).items():
        totals.append(counted(len(own), subject))
        if subject == "game":
            totals.append(counted(sum(game.report.hands for game in own), "hand"))
    return ", ".join(totals)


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
    for finding in findings[:MAX_LISTED]:
        placed = not finding.hand or finding.message.startswith("hand ")
        where = "" if placed else f"hand {finding.hand}: "
        code = f"{finding.code}, evidence" if finding.evidence else finding.code
        show_finding(out, code, finding.weight, where + finding.message)
    out.more(len(findings))


def _says_only_that_it_stopped(game: GameReport) -> bool:
    return all(f.code in _STOPPED for f in game.findings if f.weight != "note")


def _show_many(out: Output, reports: Sequence[GameReport], dropped: Container[str]) -> None:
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
        show_findings(out, [finding for finding in game.findings if finding.weight != "note"])
    out.more(len(wrong))


def _show_game(out: Output, game: Shown, verification: Verification, names: Sequence[str]) -> None:
    report, renderer = game.report, renderer_of(game.judged.format)
    out.say()
    out.whole((f"{renderer.subject.title():15}", "bold"), report.game_id)
    if len(verification.report.games) > 1:
        out.rows([("Verdict", (report.verdict, VERDICT_STYLE[report.verdict]))])
    show_findings(out, report.findings)
    if report.findings and game.judged.format:
        out.say()
    renderer.show(out, game, _documents(game, verification), names)


def _documents(game: Shown, verification: Verification) -> list[Verifiable]:
    documents = verification.receipts.get(game.report.game_id, ())
    return [document for document in documents if isinstance(document, Verifiable)]
