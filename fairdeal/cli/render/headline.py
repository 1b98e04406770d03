"""The first lines of a verification's report: what the verdict means, and no more than that."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from fairdeal.bulk.pipeline import Compared
from fairdeal.core.findings import WORST_FIRST, Finding, GameReport, Report, Verdict
from fairdeal.core.phrases import counted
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
_DRAW: dict[Verdict, str] = {
    "verified": "The winners follow from the list and from drand's round. You saw the id before "
    "that round was due, so the organiser could not choose them.",
    "consistent": "The winners follow from the list and from drand's round. That is a fair draw "
    "only if its id was public before the round: if you saw it, give --expect DRAW_ID and "
    "--announced TIME.",
}
_DRAW_IS_PARTIAL = {
    "announced_late": "Your time is not before the round, so nothing shows that the organiser "
    "could not choose the winners. A time with no seconds counts as the end of its minute.",
    "not_drawn": "An announcement has no winners yet.",
    "beacon_not_checked": "drand's signature was not checked, and the winners depend on it.",
}
_ANOTHER_DRAW = (
    "A draw here is not the one whose id you gave. Both ids are shown below. If you copied yours "
    "correctly, the list, the time or the terms are not the ones that were announced."
)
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
    is_typed_seat = finding.code == "unexpected_cards" and finding.message.startswith(TYPED)
    return (finding.code in typed_codes or is_typed_seat) and finding.message.endswith(TYPING_SLIP)


def _what_failed(report: Report) -> str:
    fails = [f for game in report.games for f in game.findings if f.weight == "fail"]
    not_typed = [finding for finding in fails if not _may_be_a_slip(finding)]
    if not not_typed:
        return _TYPED_DIFFERS
    if any(finding.code == "unexpected_seed" for finding in not_typed):
        return _SEED_NOT_USED
    return MEANING["failed"]


def _whole_decks_passed(verdict: Verdict, games: Sequence[GameReport], compared: Compared) -> str:
    if verdict != "verified":
        return MEANING[verdict]
    return f"{MEANING[verdict]} {_hands_compared(games, compared)}"


def _private_deals_passed(verdict: Verdict, games: Sequence[GameReport], compared: Compared) -> str:
    if verdict != "verified":
        return _PRIVATE[verdict]
    skipped = any(_has(game, "play_not_checked") for game in games)
    recipients = _RULES_SKIPPED if skipped else _WENT_WHERE_DUE
    return f"{_SAVED} {_PRIVATE[verdict]} {recipients} {_cards_compared(games, compared)}"


def _what_passed(report: Report, compared: Compared, private_ids: Container[str]) -> str:
    """Each format proves something different, so each has its own sentences."""
    private = [game for game in report.games if game.game_id in private_ids]
    whole = [game for game in report.games if game.game_id not in private_ids]
    of_whole = _whole_decks_passed(report.verdict, whole, compared)
    if not private:
        return of_whole
    of_private = _private_deals_passed(report.verdict, private, compared)
    if not whole:
        return of_private
    return f"In the games that show whole decks: {of_whole} In the private deals: {of_private}"


def _of_draws(report: Report) -> str:
    findings = [finding for game in report.games for finding in game.findings]
    if report.verdict == "partial":
        codes = {finding.code for finding in findings}
        reasons = [said for code, said in _DRAW_IS_PARTIAL.items() if code in codes]
        if "not_drawn" in codes and any(game.hands for game in report.games):
            reasons.append("The result beside it has another id, so it is of another draw.")
        return " ".join(reasons)
    if report.verdict == "failed":
        fails = {finding.code for finding in findings if finding.weight == "fail"}
        if fails == {"unexpected_key"}:
            return "You asked for a key, and a draw is signed by none. Check it without --key."
        return _ANOTHER_DRAW if "unexpected_game" in fails else MEANING["failed"]
    return _DRAW.get(report.verdict, MEANING[report.verdict])


def meaning(
    report: Report, compared: Compared, private_ids: Container[str], draw_ids: Container[str] = ()
) -> str:
    draws = tuple(game for game in report.games if game.game_id in draw_ids)
    games = tuple(game for game in report.games if game.game_id not in draw_ids)
    if draws and not games:
        return _of_draws(report)
    if not draws or report.verdict not in ("verified", "consistent"):
        return _of_games(report, compared, private_ids)
    of_games = _of_games(_only(report, games), compared, private_ids)
    return f"{of_games} In the draws: {_of_draws(_only(report, draws))}"


def _only(report: Report, games: tuple[GameReport, ...]) -> Report:
    verdict = min((game.verdict for game in games), key=WORST_FIRST.index)
    return replace(report, verdict=verdict, games=games)


def _of_games(report: Report, compared: Compared, private_ids: Container[str]) -> str:
    if report.verdict == "verified":
        return _what_passed(report, compared, private_ids)
    if report.verdict == "consistent":
        return f"{_what_passed(report, compared, private_ids)} {_why_not_verified(report)}"
    if report.verdict == "failed":
        return _what_failed(report)
    if report.verdict == "unreadable" and not report.unreadable:
        return "No receipt was found."
    return MEANING[report.verdict]
