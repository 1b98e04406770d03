"""The first lines of a verification's report: what the verdict means, and no more than that."""

from fairdeal.bulk.pipeline import Compared
from fairdeal.core.findings import Finding, GameReport, Report, Verdict
from fairdeal.core.phrases import counted
from fairdeal.core.statements import TYPING_SLIP

MEANING: dict[Verdict, str] = {
    "verified": "The offer and the seed are the ones you saved, and every deck follows from them: "
    "the operator could not choose the cards.",
    "consistent": "Every deck follows from the committed secret and the listed seeds.",
    "partial": "Nothing here is false, but not everything is shown.",
    "failed": "Something stated here is false.",
    "unreadable": "Some input could not be read. That says nothing about the operator.",
}
_NO_TICKET = "Without the player's ticket, nothing shows that the offer came before the seed."
_SEED_REUSED = (
    "The ticket's seed was used in another game too, so the operator may have known it and "
    "chosen the cards. Use a new seed for each game."
)
_TYPED_DIFFERS = (
    "What you typed is not what the receipt states. Both are shown below: rule out a typing slip "
    "first."
)
_SEED_NOT_USED = "The operator did not use the seed that your ticket saved."


def _has(game: GameReport, code: str) -> bool:
    return any(finding.code == code for finding in game.findings)


def _cards_compared(report: Report, compared: Compared) -> str:
    count = sum(len(set().union(*seats.values())) for seats in compared.values())
    hands = sum(game.hands for game in report.games)
    if not count:
        return (
            "No cards were compared with what you saw, since the ticket holds none: compare them "
            "yourself."
        )
    rest = "; the ticket holds none for the rest" if count < hands else ""
    share = f"{count:,} of {counted(hands, 'hand')}"
    return f"The opening cards that you saw match the receipt in {share}{rest}."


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
    return finding.code in typed_codes and finding.message.endswith(TYPING_SLIP)


def _what_failed(report: Report) -> str:
    fails = [f for game in report.games for f in game.findings if f.weight == "fail"]
    not_typed = [finding for finding in fails if not _may_be_a_slip(finding)]
    if not not_typed:
        return _TYPED_DIFFERS
    if any(finding.code == "unexpected_seed" for finding in not_typed):
        return _SEED_NOT_USED
    return MEANING["failed"]


def meaning(report: Report, compared: Compared) -> str:
    if report.verdict == "verified":
        return f"{MEANING['verified']} {_cards_compared(report, compared)}"
    if report.verdict == "consistent":
        return f"{MEANING['consistent']} {_why_not_verified(report)}"
    if report.verdict == "failed":
        return _what_failed(report)
    if report.verdict == "unreadable" and not report.unreadable:
        return "No receipt was found."
    return MEANING[report.verdict]
