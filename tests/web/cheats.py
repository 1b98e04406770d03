"""What a player holds after an operator has left itself a choice of cards."""

from fairdeal import Player, PrivatePlayer, Sitting
from fairdeal.protocol.shuffle import DECKS, digest
from tests.games import DEAL, KEY, played
from tests.web.private_games import HOLDEM, dealer_named
from vectors.dealers import dealer_of

TWOS_FOR_ACES = [card.replace("A", "2") for card in DECKS["standard52"]]


def dropped_deals(count):
    """Games of which only the offer came, and then one that was played."""
    return [played(f"deal {i}", hands=int(i == count), key=KEY) for i in range(count + 1)]


def sitting_after(games):
    sitting = Sitting()
    for game in games:
        sitting.allow_redeal()
        sitting.player(game.ticket["seed"], seat=0).accept(game.parts[0])
    sitting.keep(games[-1].whole)
    return sitting


def with_deck(deck):
    """The receipt and ticket of a game whose player did not look at the deck."""
    dealer = dealer_of(digest("deck"), {"deck": deck, "capacity": 1, "deal": DEAL})
    player = Player(seat=0)
    player.accept(dealer.offer(), deck=deck)
    dealer.take_seeds([player.seed])
    dealer.deal()
    dealer.close()
    return {"receipt.json": dealer.reveal(), "ticket.json": player.ticket}


def one_card_for_the_opponent():
    dealer, player = dealer_named("one card", key=KEY, **HOLDEM), PrivatePlayer(seat=0)
    player.accept(dealer.offer(), **HOLDEM)
    dealer.take_seeds([player.seed])
    player.receive(dealer.deal(1).for_seat(0))
    dealer.end()
    player.receive(dealer.seat_receipt(0))
    return player
