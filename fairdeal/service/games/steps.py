"""Each write to a `fairdeal/1` game. `Dealing` has the rules; this makes them safe to repeat."""

from typing import Any

from msgspec.structs import replace

from fairdeal import registry
from fairdeal.issue.whole_deck.dealer_steps import DEFAULT_CAPACITY, Dealing, ending, make_offer
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Json, canonical
from fairdeal.protocol.whole_deck.checks import GameRecord, StatedHand
from fairdeal.protocol.whole_deck.documents import Offer, Receipt
from fairdeal.service.games.open_game import OpenGame, decode_plays
from fairdeal.service.games.shared_steps import (
    new_game,
    refusals,
    refuse_failures,
    require_open,
    store_seeds,
    weight_with,
)
from fairdeal.service.http.problems import Problem
from fairdeal.service.store.game_rows import UnlockedGame
from fairdeal.service.store.transaction import Check, Done, PlayReader
from fairdeal.service.store.vault import Vault

_WEIGHT_OF_SEED_AND_PROOF = 900


def _rules_check(
    game: OpenGame,
    read: PlayReader,
    last: int,
    play: Json | None,
    field: str,
    revealed: bool = False,
) -> Check | None:
    """None if the game has no checker. `play` is the record of hand `last`, if it is new."""
    offer = game.offer
    installed, checker = registry.game_of(offer), registry.checker(offer)
    if not installed or not checker:
        return None
    back = installed.looks_back
    first = 1 if back is None else max(1, last - back)
    texts = read(first, last) if last else {}

    def check() -> None:
        plays = decode_plays(texts)
        if play is not None:
            plays[last] = play
        dealing = game.at(0, hand_is_open=False)
        hands = tuple(
            StatedHand(dealing.hand(n, plays.get(n)), dealing.player_seed)
            for n in range(first, last + 1)
        )
        refuse_failures(checker(GameRecord(offer, hands, last, revealed)), field)

    return check


def create(terms: Json, operator: str, vault: Vault, key: SigningKey, now: int) -> Done:
    def offer_for(master: str, given: Json) -> Offer:
        return make_offer(master, {"capacity": DEFAULT_CAPACITY, **given}, key)

    game = OpenGame(new_game(offer_for, terms, operator, vault, key, now))
    check = _rules_check(game, lambda first, last: {}, 0, None, "game")
    return Done(game.row, game.at(0, hand_is_open=False).offer_receipt(), check=check)


def offer_again(unlocked: UnlockedGame) -> Receipt:
    return OpenGame(unlocked).at(0, hand_is_open=False).offer_receipt()


def take_seeds(seeds: object, unlocked: UnlockedGame, read: PlayReader) -> Done:
    game = OpenGame(unlocked)
    with refusals("player_seeds"):
        receipt = Dealing(game.master, game.offer, game.key).take_seeds(seeds)
    return store_seeds(unlocked.row, receipt)


def deal(n: int, unlocked: UnlockedGame, read: PlayReader) -> Done:
    game, row = OpenGame(unlocked), unlocked.row
    if 1 <= n <= row.dealt:
        return Done(row, game.at(n - 1, hand_is_open=False).deal())
    require_open(row)
    with refusals("n"):
        cards = game.at(row.closed, row.dealing).deal()
    if cards.n != n:
        raise Problem(409, f"the next hand is {cards.n}")
    check = _rules_check(game, read, n, None, "n")
    weight = weight_with(row, cards, "n", _WEIGHT_OF_SEED_AND_PROOF)
    return Done(replace(row, dealing=True, weight=weight), cards, check=check)


def close(n: int, given: object, unlocked: UnlockedGame, read: PlayReader) -> Done:
    game, row = OpenGame(unlocked), unlocked.row
    repeated = 1 <= n <= row.closed
    if not repeated:
        require_open(row)
        if (n, row.dealing) != (row.closed + 1, True):
            raise Problem(409, f"hand {n} is not open")
    dealing = game.at(n - 1, hand_is_open=True)
    with refusals("play"):
        receipt = dealing.close(given)
    play = dealing.plays[-1]
    if repeated:
        if canonical(play) != canonical(decode_plays(read(n, n)).get(n)):
            raise Problem(409, f"hand {n} was closed with another `play`")
        return Done(row, receipt)
    check = _rules_check(game, read, n, play, "play")
    weight = row.weight if play is None else weight_with(row, play, "play")
    return Done(replace(row, closed=n, dealing=False, weight=weight), receipt, play, check)


def reveal(asked: Any, unlocked: UnlockedGame, read: PlayReader) -> Done:
    """A whole receipt can be long, so the answer is the game, written out after the commit."""
    row = unlocked.row
    with refusals("ended"):
        state = ending(asked, row.dealing)
    if state == row.state:
        return Done(row, unlocked)
    require_open(row)
    check = _rules_check(OpenGame(unlocked), read, row.dealt, None, "ended", revealed=True)
    row = replace(row, state=state)
    return Done(row, replace(unlocked, row=row), check=check)
