"""The first lines of a verification's report: what the verdict means, and no more than that."""

from collections.abc import Mapping, Sequence

from fairdeal.bulk.pipeline import Compared
from fairdeal.core.findings import Finding, GameReport, Report, Verdict
from fairdeal.core.phrases import counted
from fairdeal.core.private.documents import FORMAT as PRIVATE_FORMAT
from fairdeal.core.statements import TYPED, TYPING_SLIP

MEANING: dict[Verdict, str] = {
    "verified": "The offer and the seed are the ones you saved, and every deck follows from them: "
    "the operator could not choose the cards.",
    "consistent": "Every deck follows from the committed secret and the listed seeds.",
    "partial": "Nothing here is false, but not everything is shown.",
    "failed": "Something stated here is false.",
    "unreadable": "Some input could not be read. That says nothing about the operator.",
}
_PRIVATE: dict[Verdict, str] = {
    "verified": "Every card shown is from one whole deck, which your seed shuffled after the "
    "operator had committed to it.",
    "consistent": "Every card shown follows from the locked deck and the listed seeds.",
}
_SAVED = "The offer and the seed are the ones you saved."
_WENT_WHERE_DUE = "Each went where the offer or the game's rules say."
_RULES_SKIPPED = "As asked, it was not checked that each went where the game's rules say."
_NO_TICKET = "Without the player's ticket, nothing shows that the offer came before the seed."
_SEED_REUSED = (
    "The ticket's seed was used in another game too, so the operator may have known it and "
    "chosen the cards. Use a new seed for each game."
)
_TYPED_DIFFERS = (
    "What you typed is not what the receipt states. Both are shown below: rule out a typing slip "
    "first."
)
_NONE_COMPARED = (
    "No cards were compared with what you saw, since the ticket holds none: compare them yourself."
)
_SEED_NOT_USED = "The operator did not use the seed that your ticket saved."


def _has(game: GameReport, code: str) -> bool:
    return any(finding.code == code for finding in game.findings)


def _hands_compared(games: Sequence[GameReport], compared: Compared) -> str:
    count = sum(_count_compared(game, compared) for game in games)
    if not count:
        return _NONE_COMPARED
    hands = sum(game.hands for game in games)
    rest = "; the ticket holds none for the rest" if count < hands else ""
    share = f"{count:,} of {counted(hands, 'hand')}"
    return f"The opening cards that you saw match the receipt in {share}{rest}."


def _cards_compared(games: Sequence[GameReport], compared: Compared) -> str:
    if not (count := sum(_count_compared(game, compared) for game in games)):
        return _NONE_COMPARED
    return f"The receipts agree with your ticket on {counted(count, 'card')} that you saw."


def _count_compared(game: GameReport, compared: Compared) -> int:
    return len(set().union(*compared.get(game.game_id, {}).values()))


def _why_not_verified(report: Report) -> str:
    consistent = [game for game in report.games if game.verdict == "consistent"]
    reasons = []
    if any(not _has(game, "no_ticket") for game in consistent):
        reasons.append(_SEED_REUSED)
    if any(_has(game, "no_ticket") for game in consistent):
        reasons.append(_NO_TICKET)
    return " ".join(reasons)


def _may_be_a_slip(finding: Finding) -> bool:
    # Other findings can end with a card's label, which is any text that the operator likes.
    typed_codes = ("unexpected_game", "unexpected_key", "unexpected_seed")
    is_typed = finding.code in typed_codes or finding.message.startswith(TYPED)
    return (
        is_typed
        and finding.code.startswith("unexpected_")
        and finding.message.endswith(TYPING_SLIP)
    )


def _what_failed(report: Report) -> str:
    fails = [f for game in report.games for f in game.findings if f.weight == "fail"]
    not_typed = [finding for finding in fails if not _may_be_a_slip(finding)]
    if not not_typed:
        return _TYPED_DIFFERS
    if any(finding.code == "unexpected_seed" for finding in not_typed):
        return _SEED_NOT_USED
    return MEANING["failed"]


def _what_passed(report: Report, compared: Compared, formats: Mapping[str, str | None]) -> str:
    """Each format proves something different, so each has its own sentences."""
    verdict = report.verdict
    private = [game for game in report.games if formats.get(game.game_id) == PRIVATE_FORMAT]
    whole = [game for game in report.games if formats.get(game.game_id) != PRIVATE_FORMAT]
    said = []
    if whole:
        said += ["In the games that show whole decks:"] if private else []
        said.append(MEANING[verdict])
        said += [_hands_compared(whole, compared)] if verdict == "verified" else []
    if private:
        said += ["In the private deals:"] if whole else []
        if verdict == "verified":
            skipped = any(_has(game, "play_not_checked") for game in private)
            said += [_SAVED, _PRIVATE[verdict], _RULES_SKIPPED if skipped else _WENT_WHERE_DUE]
            said.append(_cards_compared(private, compared))
        else:
            said.append(_PRIVATE[verdict])
    if verdict == "consistent":
        said.append(_why_not_verified(report))
    return " ".join(said)


def meaning(report: Report, compared: Compared, formats: Mapping[str, str | None]) -> str:
    if report.verdict in ("verified", "consistent"):
        return _what_passed(report, compared, formats)
    if report.verdict == "failed":
        return _what_failed(report)
    if report.verdict == "unreadable" and not report.unreadable:
        return "No receipt was found."
    return MEANING[report.verdict]
