"""Replays a game's record against the rules and the bots. docs/euchre.md lists the findings."""

from collections import defaultdict
from collections.abc import Generator, Iterator

from euchre.bots import BOTS, Move, bot_move
from euchre.engine import rules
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
    seat_names,
)
from euchre.engine.recorded_hand import RecordedHand
from euchre.engine.rules import ActionError, Pair, State, move_due, winning_side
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
        yield unfinished(f"stops before {move_due(state, _names(terms))}")
        if isinstance(play.points, tuple):
            yield found("illegal_play", "has points, though it was not played out")
        return None
    if not isinstance(play.points, tuple):
        yield found("illegal_play", "was played out, but has no points")
    elif play.points != state.points:
        assert state.maker is not None
        maker, taken = _names(terms)[state.maker], state.tricks_won[state.maker % 2]
        yield found(
            "score_mismatch",
            f"records points of {_pair(play.points)}, but {maker} made trump and that side took "
            f"{taken} of the 5 tricks, which gives {_pair(state.points)}",
        )
    return state.score_after


def _replay(
    terms: Terms, hand: Hand, player_seed: str, play: Play
) -> Generator[Finding, None, State | None]:
    """Yield the findings on each action. Return the position reached, unless one was illegal."""
    states, error = RecordedHand.from_receipt(hand, player_seed, play).replay()
    standins = {standin.action: standin.bot for standin in play.standins}
    for bot in sorted({bot for bot in standins.values() if bot not in (*terms.seats, *BOTS)}):
        yield _unknown_bot(bot, hand.n)

    def found(code: str, state: State, what: str) -> Finding:
        place = f"hand {hand.n}, {move_due(state, _names(terms))}"
        return Finding.of(code, f"{place}: {what}", hand=hand.n)

    for index, state in enumerate(states[:-1]):
        mover = terms.seats[state.turn]
        if mover == HUMAN:
            mover = standins.get(index, HUMAN)
        elif index in standins:
            yield found("illegal_play", state, "a stand-in is named for a seat that is not human")
        # Where only one card may be played, every bot plays it.
        if len(state.playable) != 1 and mover in BOTS:
            move = bot_move(mover, state, hand.seed, player_seed, hand.n, index)
            if move.action != play.actions[index]:
                bot = mover if mover == terms.seats[state.turn] else f"the stand-in {mover}"
                what = _deviation(state, play.actions[index], bot, move)
                yield found("bot_deviation", state, what)
    last = states[-1]
    if error:
        action, name = play.actions[len(states) - 1], _names(terms)[last.turn]
        yield found("illegal_play", last, _illegal(last, action, name, error))
        return None
    return last


def _deviation(state: State, action: str, bot: str, move: Move) -> str:
    # The words are imported late, here and below, since an honest game needs none of them.
    from euchre.explanations import explanation
    from euchre.sentences import CARD_NAMES, IT

    why = explanation(state.view(state.turn), move, IT, CARD_NAMES)
    rule = f"the rule of {bot} gives {_in_words(move.action)} ({why})"
    return f"the record has {_in_words(action)}, but {rule}"


def _illegal(state: State, action: str, name: str, error: ActionError) -> str:
    from euchre.sentences import CARD_NAMES
    from euchre.teaching import objection

    if action not in rules.ACTIONS:
        return f"{_quote(action)} is not legal: {error}"
    why = objection(state.view(state.turn), action, name, CARD_NAMES)
    return f"{_in_words(action)} is not legal: {why}"


def _in_words(action: str) -> str:
    from euchre.sentences import CARD_NAMES, SUIT_NAMES

    words = action.split()
    if action in rules.CARD_OF:
        words[1] = CARD_NAMES[rules.CARD_OF[action]]
    elif action in rules.SUIT_CALLED:
        words[1] = SUIT_NAMES[rules.SUIT_CALLED[action]]
    return f'"{" ".join(words)}"'


def _unknown_bot(bot: str, n: int | None = None) -> Finding:
    where = "" if n is None else f" in hand {n}"
    return Finding.of(
        "play_not_checked",
        f"this version does not know the bot {_quote(bot)}, so its moves{where} are checked "
        "against the rules of euchre only",
        hand=n,
    )


def _names(terms: Terms) -> list[str]:
    return seat_names(terms) or [f"seat {seat}" for seat in range(4)]


def _pair(pair: Pair) -> str:
    return f"{pair[0]}-{pair[1]}"


def _quote(text: str) -> str:
    return f'"{text}"' if len(text) <= 40 else f'"{text[:40]}..."'
