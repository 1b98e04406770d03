"""Replays a game's record against the rules and the bots. docs/euchre.md lists the findings."""

from collections import defaultdict
from collections.abc import Generator, Iterator

from euchre.bots import BOTS, bot_move
from euchre.engine.cards import LABELS
from euchre.engine.record import (
    CAPACITY,
    DEAL,
    DECK,
    HUMAN,
    Play,
    RecordError,
    Terms,
    read_play,
    read_terms,
)
from euchre.engine.recorded_hand import RecordedHand
from euchre.engine.rules import Pair, State, is_forced, winning_side
from euchre.explanations import IT, explanation
from fairdeal import Finding, GameRecord
from fairdeal.plugin import Hand, Offer


def check(record: GameRecord) -> Iterator[Finding]:
    """Everything the hands present show to be wrong. A missing hand is never a finding here."""
    try:
        terms = _read_offer(record.offer)
    except RecordError as error:
        yield Finding.of("illegal_play", f"the offer does not have euchre's terms: {error}")
        return
    for bot in sorted(set(terms.seats) - {HUMAN, *BOTS}):
        yield _unknown_bot(bot)

    # The score that the play gives after each hand, where the hands present settle it.
    after: dict[int, Pair] = {0: (0, 0)}
    by_number = defaultdict(list)
    for hand, player_seed in record.hands:
        by_number[hand.n].append((hand, player_seed))
    for n, versions in by_number.items():
        ends = set()
        for hand, player_seed in versions:
            is_last = n == record.last
            ends.add((yield from _check_hand(terms, hand, player_seed, after.get(n - 1), is_last)))
        # If receipts conflict about a hand, the next one's starting score is unknown.
        if len(ends) == 1 and (end := ends.pop()) is not None:
            after[n] = end

    won = next((n for n, score in after.items() if winning_side(score) is not None), None)
    if won is not None and record.last > won:
        message = f"hand {won} won the game {_pair(after[won])}, but it runs to hand {record.last}"
        yield Finding.of("illegal_play", message, hand=won + 1)
    if won is None and record.revealed and record.last in after:
        score = _pair(after[record.last])
        yield Finding.of("ended_early", f"the game ended at {score}, before a side had 10")


def _read_offer(offer: Offer) -> Terms:
    if offer.deck != DECK:
        raise RecordError(f"the deck must be {DECK}")
    if offer.capacity != CAPACITY:
        raise RecordError(f"the capacity must be {CAPACITY}, not {offer.capacity}")
    if {name: getattr(offer.deal, name, None) for name in DEAL} != DEAL:
        raise RecordError("the deal must be 4 seats of 5 cards, with 1 turned")
    return read_terms(offer.game)


def _check_hand(
    terms: Terms, hand: Hand, player_seed: str, before: Pair | None, is_last: bool
) -> Generator[Finding, None, Pair | None]:
    """Yield one hand's findings. Return the score after it, if it was played out legally."""

    def found(code: str, what: str) -> Finding:
        return Finding.of(code, f"hand {hand.n} {what}", hand=hand.n)

    def unfinished(what: str) -> Finding:
        if is_last:
            return found("ended_early", what)
        return found("illegal_play", f"{what}, though it is not the last")

    if hand.play is None:
        yield unfinished("has no record of play")
        return None
    try:
        play = read_play(hand.play)
    except RecordError as error:
        yield found("illegal_play", f"has a record that is not of euchre's form: {error}")
        return None

    starts = f"starts from {_pair(play.score)}"
    if before is not None and play.score != before:
        yield found("score_mismatch", f"{starts}, but the score was {_pair(before)}")
    elif min(play.score) < 0:
        yield found("score_mismatch", f"{starts}, but no score is below 0")
    if winning_side(play.score) is not None:
        yield found("illegal_play", f"{starts}, when the game was already won")

    state = yield from _replay(terms, hand, player_seed, play)
    if state is None:
        return None
    if not state.over:
        yield unfinished(f"stops before action {len(play.actions)}, seat {state.turn}'s")
        if isinstance(play.points, tuple):
            yield found("illegal_play", "has points, though it was not played out")
        return None
    if not isinstance(play.points, tuple):
        yield found("illegal_play", "was played out, but has no points")
    elif play.points != state.points:
        yield found(
            "score_mismatch",
            f"records points of {_pair(play.points)}, but seat {state.maker} made trump and the "
            f"tricks went {_pair(state.tricks_won)}, which gives {_pair(state.points)}",
        )
    return state.score_after


def _replay(
    terms: Terms, hand: Hand, player_seed: str, play: Play
) -> Generator[Finding, None, State | None]:
    """Yield the findings on each action. Return the position reached, unless one was illegal."""
    states, error = RecordedHand.from_receipt(hand, player_seed, play).replay()
    standins = {standin.action: standin.bot for standin in play.standins}
    for bot in sorted(set(standins.values()) - {*terms.seats, *BOTS}):
        yield _unknown_bot(bot, hand.n)

    def found(code: str, index: int, what: str) -> Finding:
        seat = "" if states[index].over else f", seat {states[index].turn}"
        return Finding.of(code, f"hand {hand.n}{seat}, action {index}: {what}", hand=hand.n)

    legal_count = len(states) - 1
    for index, action in enumerate(play.actions[:legal_count]):
        state = states[index]
        mover = terms.seats[state.turn]
        if mover == HUMAN:
            mover = standins.get(index, HUMAN)
        elif index in standins:
            yield found("illegal_play", index, "a stand-in is named for a seat that is not human")
        # Where only one action is legal, every bot takes it.
        if mover in BOTS and not is_forced(state):
            move = bot_move(mover, state, hand.seed, player_seed, hand.n, index)
            if move.action != action:
                why = explanation(state.view(state.turn), move, IT, LABELS)
                rule = f'the rule of {mover} gives "{move.action}" ({why})'
                yield found("bot_deviation", index, f'the record has "{action}", but {rule}')
    if error:
        action = play.actions[legal_count]
        yield found("illegal_play", legal_count, f"{_quote(action)} is not legal: {error}")
        return None
    return states[-1]


def _unknown_bot(bot: str, n: int | None = None) -> Finding:
    where = "" if n is None else f" in hand {n}"
    return Finding.of(
        "play_not_checked",
        f"this version does not know the bot {_quote(bot)}, so its moves{where} are checked "
        "against the rules of euchre only",
        hand=n,
    )


def _pair(pair: Pair) -> str:
    return f"{pair[0]}-{pair[1]}"


def _quote(text: str) -> str:
    return f'"{text}"' if len(text) <= 40 else f'"{text[:40]}..."'
