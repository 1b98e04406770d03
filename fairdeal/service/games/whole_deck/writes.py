"""Each write to a `fairdeal/1` game. `Dealing` has the rules; this makes them safe to repeat."""

from typing import Any

from msgspec.structs import replace

from fairdeal.issue.whole_deck.dealer_steps import ending
from fairdeal.protocol.value_types import canonical
from fairdeal.protocol.whole_deck.documents import Cards, Receipt
from fairdeal.service.games.shared_writes import refusals, require_open
from fairdeal.service.games.stored_game import decode_plays
from fairdeal.service.games.whole_deck.game import WholeDeckGame
from fairdeal.service.problems import Problem
from fairdeal.service.store.game_rows import UnlockedGame
from fairdeal.service.store.transaction import Done, PlayReader

_WEIGHT_OF_SEED_AND_PROOF = 900


def deal(n: int, unlocked: UnlockedGame, read: PlayReader) -> Done[Cards]:
    game, row = WholeDeckGame(unlocked), unlocked.row
    if 1 <= n <= row.dealt:
        return Done(row, game.at(n - 1, hand_is_open=False).deal())
    require_open(row)
    with refusals("n"):
        cards = game.at(row.closed, row.dealing).deal()
    if cards.n != n:
        raise Problem(409, f"the next hand is {cards.n}")
    check = game.rules_check(read, n, None, "n")
    weight = game.weight_with(cards, "n", _WEIGHT_OF_SEED_AND_PROOF)
    return Done(replace(row, dealing=True, weight=weight), cards, check=check)


def close(n: int, given: object, unlocked: UnlockedGame, read: PlayReader) -> Done[Receipt]:
    game, row = WholeDeckGame(unlocked), unlocked.row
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
    check = game.rules_check(read, n, play, "play")
    weight = row.weight if play is None else game.weight_with(play, "play")
    return Done(replace(row, closed=n, dealing=False, weight=weight), receipt, play, check)


def reveal(asked: Any, unlocked: UnlockedGame, read: PlayReader) -> Done[UnlockedGame]:
    """A whole receipt can be long, so the answer is the game, written out after the commit."""
    row = unlocked.row
    with refusals("ended"):
        state = ending(asked, row.dealing)
    if state == row.state:
        return Done(row, unlocked)
    require_open(row)
    check = WholeDeckGame(unlocked).rules_check(read, row.dealt, None, "ended", revealed=True)
    row = replace(row, state=state)
    return Done(row, replace(unlocked, row=row), check=check)
