"""Holds the stock to the order of play, by replaying the shoe one card at a time.

Until the shoe ends there is no `play`, and a hole card may be face down. The same cards can then
have several explanations: a card to seat 0 may be a hit, or the start of a new round. So the replay
keeps every state that the round could be in, and fails a card only if none of them allows it.
"""

from collections.abc import Iterator

import msgspec

from fairdeal import Finding, PrivateRecord

from .rules import MAX_SEATS, POINTS, SHOE, Decision, Play, Recipient, Round, Rules

# Each unknown card multiplies the states by ten, so the replay stops if there are many.
MAX_STATES = 2000


class IllegalPlay(Exception):
    """The record breaks the rules, whatever its unknown parts hold."""


def check(record: PrivateRecord) -> Iterator[Finding]:
    try:
        rules = msgspec.convert(record.offer.game, Rules)
    except msgspec.ValidationError as error:
        yield Finding.of("play_not_checked", f"the offer's rules cannot be read: {error}")
        return

    try:
        check_shoe(record)
        rounds = replay(record, rules, read_decisions(record))
        if record.end is not None and record.end.ended == "finished":
            yield from check_finished(rules, record.end.card_count, rounds)
    except IllegalPlay as error:
        yield Finding.of("illegal_play", str(error))
        return

    if record.play is None:
        yield Finding.of("play_not_checked", "no receipt has the players' decisions")
    has_gap = any(card.position != i for i, card in enumerate(record.cards))
    if rounds is None or has_gap or any(card.card not in POINTS for card in record.cards):
        yield Finding.of("play_not_checked", "some cards are missing or face down")


def check_shoe(record: PrivateRecord) -> None:
    offer = record.offer
    if sorted(offer.deck) != sorted(SHOE) or offer.piles.stock != len(SHOE):
        raise IllegalPlay("the offer's stock is not six whole decks")
    if len(offer.piles.seats) > MAX_SEATS:
        raise IllegalPlay(f"the offer has more than {MAX_SEATS} seats")


def read_decisions(record: PrivateRecord) -> list[Decision] | None:
    if record.play is None or record.end is None:
        return None
    try:
        decisions = msgspec.convert(record.play, Play).decisions
    except msgspec.ValidationError as error:
        raise IllegalPlay(f"the play cannot be read: {error}") from error
    moments = [decision.cards_dealt for decision in decisions]
    if moments != sorted(moments) or max(moments, default=0) > record.end.card_count:
        raise IllegalPlay("the decisions are out of order, or come after the end of the shoe")
    return decisions


def replay(
    record: PrivateRecord, rules: Rules, decisions: list[Decision] | None
) -> set[Round] | None:
    """The states that the last round could be in, or None if the replay could not get that far."""
    new_round = Round.begin(rules, len(record.offer.piles.seats))
    rounds = {new_round}
    stated = {card.position: card for card in record.cards}
    count = max(stated, default=-1) + 1
    for position in range(count):
        rounds = after_decisions(rounds, decisions, position)
        if position < rules.cut_card:
            rounds = {new_round if state.is_over() else state for state in rounds}

        # A card that no receipt lists must still have gone to whoever was due one. If it was put
        # aside instead, the cards after it are out of turn.
        card = stated.get(position)
        allowing = {state for state in rounds if state.next_recipient() is not None}
        if card:
            allowing = {state for state in allowing if state.next_recipient() == card.to}
        if not allowing:
            went = f"went to {name(card.to)}" if card else "is in no receipt"
            raise IllegalPlay(f"position {position} {went}, but {due(rounds)}")

        values = [POINTS[card.card]] if card and card.card in POINTS else range(1, 11)
        rounds = {state.after_card(points) for state in allowing for points in values}
        if len(values) > 1 and len(rounds) > MAX_STATES:
            return None

    if record.end is not None and record.end.card_count != count:
        return None
    return after_decisions(rounds, decisions, count)


def after_decisions(
    rounds: set[Round], decisions: list[Decision] | None, cards_dealt: int
) -> set[Round]:
    """Makes the decisions recorded for this moment or, with no record, all that are legal."""
    if decisions is None:
        return {later for state in rounds for later in after_any_decisions(state)}
    for decision in decisions:
        if decision.cards_dealt != cards_dealt:
            continue
        rounds = {
            state.after_action(decision.action)
            for state in rounds
            if state.seat_to_act() == decision.seat and decision.action in state.legal_actions()
        }
        if not rounds:
            raise IllegalPlay(
                f"seat {decision.seat} may not {decision.action} after {cards_dealt} cards"
            )
    return rounds


def after_any_decisions(state: Round) -> Iterator[Round]:
    actions = state.legal_actions()
    if not actions:
        yield state
    for action in actions:
        yield from after_any_decisions(state.after_action(action))


def check_finished(rules: Rules, card_count: int, rounds: set[Round] | None) -> Iterator[Finding]:
    if card_count < rules.cut_card:
        message = f"the shoe ended after {card_count} cards, before the cut card"
        yield Finding.of("ended_early", message)
    elif rounds is not None and not any(state.is_over() for state in rounds):
        if card_count < len(SHOE) and all(state.house_must_draw() for state in rounds):
            raise IllegalPlay("the house stood in the last round, but had to draw")
        yield Finding.of("ended_early", "the shoe ended in the middle of a round")


def name(recipient: Recipient) -> str:
    return "the house" if recipient == "table" else f"seat {recipient}"


def due(rounds: set[Round]) -> str:
    """What should have happened. It names no card, since the service quotes it in a refusal."""
    recipients = {state.next_recipient() for state in rounds}
    names = sorted(name(recipient) for recipient in recipients if recipient is not None)
    if names:
        return f"it was due to {' or '.join(names)}"
    if all(state.is_over() for state in rounds):
        return "the last round was over and the cut card had been reached"
    return "a seat had yet to decide"
