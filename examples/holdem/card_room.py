"""What runs on the operator's server. The service deals, and pokerkit keeps the rules."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass

from pokerkit import Automation, NoLimitTexasHoldem

from fairdeal import Step
from fairdeal.client import Client

from .table import BIG_BLIND, SEAT_COUNT, SMALL_BLIND, Json, Table

BUY_IN = 1000
STAGES = ("preflop", "flop", "turn", "river")

# pokerkit moves the chips by itself. It is not allowed to deal, burn or show a card, since it
# would take those from a deck of its own.
AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.BET_COLLECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


class TooFewPlayersError(Exception):
    """A hand needs two players."""


@dataclass
class Person:
    name: str
    connection: Callable[[str], str | None]  # It gives None if no reply comes.
    chips: int = BUY_IN

    def send(self, message: Json) -> Json:
        reply: Json = json.loads(self.connection(json.dumps(message)) or '{"type": "no_reply"}')
        return reply


class CardRoom:
    def __init__(self, service: Client) -> None:
        self.service = service
        self.people: dict[int, Person] = {}
        self.button = SEAT_COUNT - 1

    def sit_down(self, person: Person) -> None:
        seat = min(set(range(SEAT_COUNT)) - set(self.people))
        self.people[seat] = person
        print(f"{person.name} sits down in seat {seat}")

    def leave(self, name: str) -> None:
        self.people = {seat: person for seat, person in self.people.items() if person.name != name}
        print(f"{name} leaves")

    def seats_after_button(self) -> list[int]:
        """The taken seats, from the button's left round to the button."""
        return sorted(self.people, key=lambda seat: (seat - self.button - 1) % SEAT_COUNT)

    def play_hand(self, number: int) -> None:
        self.button = self.seats_after_button()[0]
        game_id = None
        while game_id is None:
            game_id = self.start_game(number)
        people = {seat: self.people[seat] for seat in self.seats_after_button()}
        Hand(self.service, game_id, people).play(f"Hand {number}, button on seat {self.button}")
        for person in people.values():
            if person.chips == 0:
                self.leave(person.name)

    def start_game(self, number: int) -> str | None:
        """The id of a game with all its seeds, or None if someone had to be left out."""
        if len(self.people) < 2:
            raise TooFewPlayersError
        people = dict(sorted(self.people.items()))
        names = [people[seat].name if seat in people else None for seat in range(SEAT_COUNT)]
        table = Table(number, self.button, names)

        seals = self.collect(people, {"type": "table", "table": asdict(table)}, "seal")
        if len(seals) < len(people):
            return None
        offer = self.service.private.offer(**table.terms(), seals=[each["seal"] for each in seals])
        seeds = self.collect(people, {"type": "offer", "receipt": offer.receipt}, "seed")
        if len(seeds) < len(people):
            # The offer has the missing seed's seal, so this game can never be dealt. Its
            # receipt has the master, as no card is private.
            receipt = self.service.private.end(offer.game_id, "abandoned")
            for person in people.values():
                person.send({"type": "end", "receipt": receipt})
            print(f"Game {offer.game_id[:8]} is abandoned, and the others take new seeds")
            return None
        self.service.private.take_seeds(offer.game_id, [each["seed"] for each in seeds])
        return offer.game_id

    def collect(self, people: dict[int, Person], message: Json, wanted: str) -> list[Json]:
        """The replies of the wanted type. Whoever gives none loses their seat."""
        replies = []
        for person in people.values():
            reply = person.send(message)
            if reply["type"] == wanted:
                replies.append(reply)
            else:
                print(f"{person.name} sends no {wanted}")
                self.leave(person.name)
        return replies


class Hand:
    def __init__(self, service: Client, game_id: str, people: dict[int, Person]) -> None:
        """`people` is in pokerkit's order, which starts at the button's left."""
        self.service, self.game_id, self.people = service.private, game_id, people
        self.seats = list(people)
        self.steps_taken = 0
        self.state = NoLimitTexasHoldem.create_state(
            automations=AUTOMATIONS,
            ante_trimming_status=True,
            raw_antes=0,
            raw_blinds_or_straddles=(SMALL_BLIND, BIG_BLIND),
            min_bet=BIG_BLIND,
            raw_starting_stacks=[person.chips for person in people.values()],
            player_count=len(people),
        )

    def play(self, title: str) -> None:
        state = self.state
        holes = self.step("preflop", deal=[{"to": seat, "count": 2} for seat in self.seats])
        hole_cards = [
            {card.position: str(card.card) for card in holes.cards if card.to == seat}
            for seat in self.seats
        ]
        for index, cards in enumerate(hole_cards):
            state.deal_hole(pokerkit_text(cards.values()), index)

        board: list[str] = []
        shown: list[str] = []
        while state.status:
            assert state.street_index is not None
            stage = STAGES[state.street_index]
            if state.actor_index is not None:
                self.take_turn(self.people[self.seats[state.actor_index]], stage)
            elif state.showdown_index is not None:
                # Only a player who has not folded gets here, and this room allows no mucking.
                index = state.showdown_index
                self.step("showdown", show=list(hole_cards[index]))
                state.show_or_muck_hole_cards(True)
                name = self.people[self.seats[index]].name
                shown.append(f"{name} shows {' '.join(hole_cards[index].values())}")
            else:
                # The service burns no card, as that changes no odds. pokerkit requires a burn,
                # so it gets an unknown card, which cannot be one that is dealt later.
                state.burn_card("??")
                deal = [{"to": "table", "count": 3 if stage == "flop" else 1}]
                labels = [str(card.card) for card in self.step(stage, deal=deal).cards]
                state.deal_board(pokerkit_text(labels))
                board += labels

        self.service.end(self.game_id)
        for seat, person in self.people.items():
            person.send({"type": "end", "receipt": self.service.seat_receipt(self.game_id, seat)})

        winners = []
        for person, chips in zip(self.people.values(), state.stacks, strict=True):
            if chips > person.chips:
                winners.append(f"{person.name} wins {chips - person.chips}")
            person.chips = chips
        print(f"{title}: {', '.join(winners) or 'the pot is shared'}")
        print(f"    board {' '.join(board) or 'not dealt'}; {', '.join(shown) or 'no showdown'}")

    def step(self, stage: str, deal: Sequence[Json] = (), show: Sequence[int] = ()) -> Step:
        """Deals or shows cards, and sends each seat its own receipt for them."""
        self.steps_taken += 1
        step = self.service.step(self.game_id, self.steps_taken, deal, show)
        for seat, person in self.people.items():
            reply = person.send({"type": "cards", "stage": stage, "receipt": step.for_seat(seat)})
            if reply["type"] == "catch_up":
                # The seat is the one that this connection has in this game. A player must not
                # be able to name a seat, since its receipt has its hole cards.
                receipt = self.service.seat_receipt(self.game_id, seat)
                person.send({"type": "seat_receipt", "receipt": receipt})
                print(f"{person.name} catches up at the {stage}")
        return step

    def take_turn(self, person: Person, stage: str) -> None:
        state = self.state
        to_call, raises = state.checking_or_calling_amount, None
        if state.can_complete_bet_or_raise_to():
            raises = [
                state.min_completion_betting_or_raising_to_amount,
                state.max_completion_betting_or_raising_to_amount,
            ]
        turn = {"type": "your_turn", "stage": stage, "to_call": to_call, "raises": raises}
        reply = person.send(turn)
        if reply["type"] == "raise" and state.can_complete_bet_or_raise_to(reply["to"]):
            state.complete_bet_or_raise_to(reply["to"])
        elif reply["type"] == "call" or to_call == 0:
            # A player who does not answer checks if that is free, and otherwise folds.
            state.check_or_call()
        else:
            state.fold()


def pokerkit_text(labels: Iterable[str]) -> str:
    """fairdeal's `AS` and `TD` are pokerkit's `AsTd`."""
    return "".join(label[0] + label[1].lower() for label in labels)
