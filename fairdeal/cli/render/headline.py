"""The first lines of a verification's report: what the verdict means, and no more than that."""

from collections.abc import Sequence

from fairdeal.protocol.findings import WORST_FIRST, GameReport, PossibleSlip, Verdict
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.verdicts import Judged
from fairdeal.verifier.pipeline import Verification

MEANING: dict[Verdict, str] = {
    "verified": "The offer and the seed are the ones you saved, and every deck follows from them: "
    "the operator could not choose the cards.",
    "consistent": "Every deck follows from the committed secret and the listed seeds.",
    "partial": "Nothing here is false, but not everything is shown.",
    "failed": "Something stated here is false.",
    "unreadable": "Some input could not be read. That says nothing about the operator.",
}
_PRIVATE: dict[Verdict, str] = {
    "verified": "Every card shown is from the offer's deck, which your seed shuffled after the "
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
_NOT_YOUR_TICKET = (
    "A ticket came among the receipts. It was checked, but an operator could have put it there. "
    "If you saved it yourself, add --mine to count it."
)
_CHOICE_LEFT = {
    "after_dropped_deal": "A deal was dropped, or has a ticket and no cards, so the operator "
    "could have waited for a deck that it liked.",
    "seed_reused": "The ticket's seed was used in another game too, so the operator may have known "
    "it and chosen the cards. Use a new seed for each game.",
    "seed_short": "The ticket's seed is short, so the operator could have guessed it and chosen "
    "the cards. Use a random seed.",
    "seat_not_noted": "The ticket names no seat, so the operator could have chosen yours after "
    "seeing the deck.",
}
_OTHER_TICKETS = (
    "That holds if you kept a ticket for every offer that you answered, since this ticket does "
    "not list dropped deals."
)
_PICK_ONE = "To check that game alone among the others, use --game in place of --expect."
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


def _count_compared(games: Sequence[Judged]) -> int:
    return sum(len(set().union(*(game.compared or {}).values())) for game in games)


def _hands_compared(games: Sequence[Judged]) -> str:
    if not (count := _count_compared(games)):
        return _NONE_COMPARED
    hands = sum(game.report.hands for game in games)
    rest = "; the ticket holds none for the rest" if count < hands else ""
    share = f"{count:,} of {counted(hands, 'hand')}"
    return f"The opening cards that you saw match the receipt in {share}{rest}."


def _cards_compared(games: Sequence[Judged]) -> str:
    if not (count := _count_compared(games)):
        return _NONE_COMPARED
    return f"The receipts agree with your ticket on {counted(count, 'card')} that you saw."


def _why_not_verified(reports: Sequence[GameReport], verification: Verification) -> list[str]:
    """Of the games that are `consistent`."""
    reasons = set()
    for report in reports:
        if report.verdict != "consistent":
            continue
        tickets = verification.games[report.game_id].tickets
        if not any(ticket.is_own for ticket in tickets):
            reasons.add(_NOT_YOUR_TICKET if tickets else _NO_TICKET)
        if tickets:
            reasons.update(said for code, said in _CHOICE_LEFT.items() if _has(report, code))
    in_order = (*_CHOICE_LEFT.values(), _NOT_YOUR_TICKET, _NO_TICKET)
    return [reason for reason in in_order if reason in reasons]


def _irregular_deck(games: Sequence[Judged]) -> list[str]:
    decks = sorted({game.irregular_deck for game in games if game.irregular_deck})
    if not decks:
        return []
    which = "the deck" if len(games) == 1 else "a deck here"
    return [f"But {which} is {decks[0]}. Make sure that your game is played with such a deck."]


def what_failed(games: Sequence[GameReport]) -> str:
    fails = [f for game in games for f in game.findings if f.weight == "fail"]
    not_typed = [finding for finding in fails if not isinstance(finding, PossibleSlip)]
    if not not_typed:
        is_another = [_has(game, "unexpected_game") for game in games if game.hands]
        if any(is_another) and not all(is_another):
            return f"There are other games here than the one that you expect. {_PICK_ONE}"
        return _TYPED_DIFFERS
    if any(finding.code == "unexpected_seed" for finding in not_typed):
        return _SEED_NOT_USED
    return MEANING["failed"]


def _whole_decks_passed(verdict: Verdict, games: Sequence[Judged]) -> str:
    if verdict != "verified":
        return MEANING[verdict]
    return f"{MEANING[verdict]} {_if_no_deal_was_dropped(games)}{_hands_compared(games)}"


def _private_deals_passed(verdict: Verdict, games: Sequence[Judged]) -> str:
    if verdict != "verified":
        return _PRIVATE[verdict]
    skipped = any(_has(game.report, "play_not_checked") for game in games)
    recipients = _RULES_SKIPPED if skipped else _WENT_WHERE_DUE
    compared = _cards_compared(games)
    return f"{_SAVED} {_PRIVATE[verdict]} {recipients} {_if_no_deal_was_dropped(games)}{compared}"


def _if_no_deal_was_dropped(games: Sequence[Judged]) -> str:
    is_unsaid = any(all(t.is_plain for t in game.tickets if t.is_own) for game in games)
    return f"{_OTHER_TICKETS} " if is_unsaid else ""


def _what_passed(verdict: Verdict, games: Sequence[Judged]) -> str:
    """Each format proves something different, so each has its own sentences."""
    private = [game for game in games if game.format == "fairdeal/2"]
    whole = [game for game in games if game.format != "fairdeal/2"]
    of_whole = _whole_decks_passed(verdict, whole)
    if not private:
        return of_whole
    of_private = _private_deals_passed(verdict, private)
    if not whole:
        return of_private
    return f"In the games that show whole decks: {of_whole} In the private deals: {of_private}"


def _of_draws(verdict: Verdict, draws: Sequence[GameReport]) -> str:
    findings = [finding for game in draws for finding in game.findings]
    if verdict == "partial":
        codes = {finding.code for finding in findings}
        reasons = [said for code, said in _DRAW_IS_PARTIAL.items() if code in codes]
        if "not_drawn" in codes and any(game.hands for game in draws):
            reasons.append("The result beside it has another id, so it is of another draw.")
        return " ".join(reasons)
    if verdict == "failed":
        fails = {finding.code for finding in findings if finding.weight == "fail"}
        if fails == {"unexpected_key"}:
            return "You asked for a key, and a draw is signed by none. Check it without --key."
        return _ANOTHER_DRAW if "unexpected_game" in fails else MEANING["failed"]
    return _DRAW.get(verdict, MEANING[verdict])


def _of_games(verdict: Verdict, reports: Sequence[GameReport], verification: Verification) -> str:
    if verdict == "failed":
        return what_failed(reports)
    if verdict == "unreadable":
        return MEANING[verdict] if verification.report.unreadable else "No receipt was found."
    games = [verification.games[r.game_id] for r in reports if r.game_id in verification.games]
    first = MEANING[verdict] if verdict == "partial" else _what_passed(verdict, games)
    return " ".join([first, *_why_not_verified(reports, verification), *_irregular_deck(games)])


def _worst(games: Sequence[GameReport]) -> Verdict:
    return min((game.verdict for game in games), key=WORST_FIRST.index)


def meaning(verification: Verification) -> str:
    report, draw_ids = verification.report, verification.draw_ids
    draws = [game for game in report.games if game.game_id in draw_ids]
    games = [game for game in report.games if game.game_id not in draw_ids]
    if draws and not games:
        return _of_draws(report.verdict, draws)
    if not draws or report.verdict not in ("verified", "consistent"):
        return _of_games(report.verdict, report.games, verification)
    of_games = _of_games(_worst(games), games, verification)
    return f"{of_games} In the draws: {_of_draws(_worst(draws), draws)}"
