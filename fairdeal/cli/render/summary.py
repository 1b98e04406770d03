"""A report's first lines: the verdict in one sentence, what to do next, and the details.

The words are in wording.json, which the page reads too. This module finds the causes that apply.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import fairdeal
from fairdeal.cli.render.formats import Causes, Renderer, Shown, renderer_of
from fairdeal.protocol.findings import WORST_FIRST, GameReport, PossibleSlip, Report, Verdict
from fairdeal.protocol.phrases import counted

# With another ticket that left no choice, a game is verified despite these notes.
_CHOICES = {"after_dropped_deal", "seed_reused", "seed_short", "seat_not_noted"}


class Summary(NamedTuple):
    sentence: str
    steps: list[str]
    details: list[str]


@cache
def _wording() -> Any:
    return json.loads(Path(fairdeal.__file__).with_name("wording.json").read_bytes())


def _in_words(subject: str, verdict: Verdict, causes: Causes) -> Summary:
    words, causes = _wording()[subject], {**causes, "always": "", verdict: ""}

    def chosen(texts: dict[str, str], additions: dict[str, str]) -> list[str]:
        return [
            f"{text.replace('{}', causes[cause])} {additions.get(cause, '')}".rstrip()
            for cause, text in texts.items()
            if cause in causes
        ]

    sentence = chosen(words["sentences"][verdict], {})[0]
    return Summary(
        sentence, chosen(words["steps"], words["terminal"]), chosen(words["details"], {})
    )


def _codes(game: GameReport) -> set[str]:
    return {finding.code for finding in game.findings}


def of_failure(games: Sequence[GameReport], subject: str = "game") -> Summary:
    fails = [finding for game in games for finding in game.findings if finding.weight == "fail"]
    certain = [finding for finding in fails if not isinstance(finding, PossibleSlip)]
    causes = {finding.code for finding in certain}
    if any(finding.evidence for finding in certain):
        causes |= {"false", "evidence"}
    elif certain:
        is_own = all(code.startswith("unexpected_") for code in causes)
        causes |= {"false", "own_record" if is_own else "not_signed"}
    if len(certain) < len(fails):
        is_another = ["unexpected_game" in _codes(game) for game in games if game.hands]
        causes.add("other_games" if any(is_another) and not all(is_another) else "slip")
    return _in_words(subject, "failed", dict.fromkeys(causes, ""))


def _causes_of_one(game: Shown, verdict: Verdict) -> set[str]:
    """`verdict` is that of all the games together."""
    codes, tickets = _codes(game.report), game.judged.tickets
    if game.report.verdict == "verified" and codes & _CHOICES:
        codes = codes - _CHOICES | {"other_ticket"}
    if any(f.code == "play_not_checked" and f.weight == "note" for f in game.report.findings):
        codes = codes - {"play_not_checked"} | {"play_skipped"}
    if "no_ticket" in codes and tickets:
        codes = codes - {"no_ticket"} | {"not_your_ticket"}
    if verdict != "verified":
        return codes - {"unsigned", "other_ticket"}
    if tickets and all(ticket.is_plain for ticket in tickets if ticket.is_own):
        codes.add("plain_ticket")
    return codes


def _of_subject(subject: str, verdict: Verdict, games: Sequence[Shown], dropped: int) -> Summary:
    if verdict == "failed":
        return of_failure([game.report for game in games], subject)
    causes = {cause: "" for game in games for cause in _causes_of_one(game, verdict)}
    if decks := {game.judged.irregular_deck for game in games if game.judged.irregular_deck}:
        causes["irregular_deck"] = min(decks)
    if dropped:
        causes["dropped_count"] = counted(dropped, "dropped deal")
    if "no_receipt" in causes and "no_ticket" in causes:
        causes["wrong_ticket"] = ""
    if verdict != "partial":
        causes["passed"] = ""
    for renderer, own in by_renderer(games).items():
        causes |= renderer.causes(own, verdict)
    return _in_words(subject, verdict, causes)


def by_renderer(games: Sequence[Shown]) -> dict[Renderer, list[Shown]]:
    """Both versions of a draw have one renderer."""
    grouped = defaultdict(list)
    for game in games:
        grouped[renderer_of(game.judged.format)].append(game)
    return grouped


def by_subject(games: Sequence[Shown]) -> dict[str, list[Shown]]:
    """The games, and then the draws. A subject that has none is left out."""
    grouped = defaultdict(list)
    for game in games:
        grouped[renderer_of(game.judged.format).subject].append(game)
    return {subject: grouped[subject] for subject in ("game", "draw") if subject in grouped}


def summarise(report: Report, games: Sequence[Shown], dropped: int) -> Summary:
    """Games and draws prove different things, so each subject has its own verdict and words."""
    if report.verdict == "unreadable":
        cause = "unread" if report.unreadable else "nothing_found"
        return _in_words("input", "unreadable", {cause: ""})
    worst, others = [], []
    for subject, own in by_subject(games).items():
        verdict = min((game.report.verdict for game in own), key=WORST_FIRST.index)
        if verdict == report.verdict:
            worst.append(_of_subject(subject, verdict, own, dropped))
        elif report.verdict != "failed":
            others.append(_of_subject(subject, verdict, own, dropped))
    first, *rest = worst + others
    for other in rest:
        first.steps.extend(other.steps)
        first.details.extend([other.sentence, *other.details])
    return first._replace(steps=first.steps or [_wording()["nothing_to_do"]])
