"""A recorded hand told with all cards open, within 80 columns even in a pipe."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from euchre import coach, explanations, teaching
from euchre.bots import BOTS, Move, bot_move
from euchre.engine import record, rules
from euchre.engine.record import HUMAN
from euchre.engine.recorded_hand import RecordedHand
from euchre.engine.rules import Pair, State
from euchre.sentences import IT, SUIT_NAMES, THEY, YOU, sentence
from euchre.terminal.ui.drawing import WIDTH, card_text, faces
from fairdeal.plugin import Hand
from fairdeal.plugin.console import Console, Piece, styled

_COMMENT_COLUMN = 28


class Commentary:
    def __init__(self, out: Console, seats: Sequence[str], names: Sequence[str]) -> None:
        """`seats` says who has each seat, as the offer does, and `names` what each is called."""
        self._out, self._seats, self._names = out, seats, names
        self._south = rules.partner(names.index("North"))

    def show_seats(self) -> None:
        for seat, (name, who) in enumerate(zip(self._names, self._seats, strict=True)):
            player = "a person" if who == HUMAN else f"the bot {who}"
            self._say(f"seat {seat}, {player}", label=name, indent=7)

    def show_hand(self, hand: Hand, player_seed: str) -> None:
        self._out.say()
        self._say((f"Hand {hand.n}", "bold"))
        try:
            self._show_play(hand, player_seed)
        except KeyError:
            trouble = "This hand cannot be shown: it has a card that euchre does not."
            self._say((trouble, "yellow"), indent=2)
        except ValueError as error:
            self._say((f"The replay of this hand stops: {error}.", "yellow"), indent=2)

    def _show_play(self, hand: Hand, player_seed: str) -> None:
        """Raises ValueError where the record cannot be followed any further."""
        if hand.play is None:
            raise ValueError("it has no record of play")
        play = record.read_play(hand.play)
        states, error = RecordedHand.from_receipt(hand, player_seed, play).replay()
        standins = {standin.action: standin.bot for standin in play.standins}
        first, last = states[0], states[-1]
        dealt = teaching.story(first.view(self._south), self._names, faces(self._out))
        self._say(" ".join([*dealt, self._score(first.score)]), indent=2)
        self._show_cards(first)
        for index, (state, following) in enumerate(pairwise(states)):
            if state.phase == "play" and not state.trick and state.trump is not None:
                title = f"Trick {len(state.tricks) + 1}"
                self._say((title, "bold"), f", {SUIT_NAMES[state.trump]} trump", indent=2)
                self._show_cards(state)
            action, mover = play.actions[index], standins.get(index, self._seats[state.turn])
            comment = ""
            if mover == HUMAN:
                comment = self._coachs_comment(state, action)
            elif mover in BOTS:
                move = bot_move(mover, state, hand.seed, player_seed, hand.n, index)
                comment = self._bots_comment(state, action, move)
            if index in standins:
                comment = f"{mover} stood in. {comment}"
            label = styled(f"    {self._names[state.turn]:7}", self._move(state, action), " ")
            self._say((comment, "dim"), label=label, indent=_COMMENT_COLUMN)
            if len(following.tricks) > len(state.tricks):
                winner = self._names[following.turn]
                self._say(f"{winner} {'take' if winner == 'You' else 'takes'} it.", indent=4)
        if error:
            action = play.actions[len(states) - 1]
            if action not in rules.ACTIONS:
                raise error
            view = last.view(last.turn)
            raise ValueError(teaching.objection(view, action, "the hand", faces(self._out)))
        if not last.over or last.maker is None:
            raise ValueError("it was not played out")
        made = f"{self._names[last.maker]} made trump{' alone' if last.alone else ''}"
        taken = f"that side took {last.tricks_won[last.maker % 2]} of 5"
        self._say(f"{made}, and {taken}. ", (self._score(last.score_after), "bold"), indent=2)

    def _bots_comment(self, state: State, action: str, move: Move) -> str:
        view, spelling = state.view(state.turn), faces(self._out)
        if move.action != action:
            return f"Its rule gives: {teaching.move_name(view, move.action, spelling)}."
        return sentence(explanations.explanation(view, move, IT, spelling))

    def _coachs_comment(self, state: State, action: str) -> str:
        """It goes by what the person could see, and not by the open cards."""
        view, spelling = state.view(state.turn), faces(self._out)
        pronouns = YOU if self._names[view.seat] == "You" else THEY
        reasons = coach.reasons(view, pronouns, spelling)
        if len(state.playable) == 1 or view.sitting_out == view.seat:
            return reasons
        if (suggested := coach.suggestion(view).action) == action:
            return f"The coach agrees. {reasons}"
        return f"The coach says: {teaching.move_name(view, suggested, spelling)}. {reasons}"

    def _move(self, state: State, action: str) -> Text:
        if action not in rules.CARD_OF:
            return styled(teaching.move_name(state.view(state.turn), action))
        card = card_text(self._out, rules.CARD_OF[action], state.trump)
        return styled(action.split()[0], " ", card)

    def _show_cards(self, state: State) -> None:
        for seat, hand in enumerate(state.hands):
            ordered = teaching.sorted_hand(hand, state.trump)
            cards = Text(" ").join(card_text(self._out, card, state.trump) for card in ordered)
            note = "  (sitting out)" if seat == state.sitting_out else ""
            self._say(cards, note, label=(f"    {self._names[seat] + ':':7}", "dim"))

    def _score(self, score: Pair) -> str:
        ours, theirs = score[self._south % 2], score[1 - self._south % 2]
        if "You" in self._names:
            return f"Score: us {ours}, them {theirs}."
        return f"Score: North-South {ours}, East-West {theirs}."

    def _say(self, *pieces: Piece, label: Piece = "", indent: int = 0) -> None:
        indent = max(indent, styled(label).cell_len)
        room = max(20, min(WIDTH, self._out.console.width) - indent)
        for line in styled(*pieces).wrap(self._out.console, room):
            self._out.say(line, label=label, indent=indent)
            label = ""
