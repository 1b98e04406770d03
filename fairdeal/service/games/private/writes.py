"""Each write to a `fairdeal/2` game. `PrivateDealing` has the rules; this makes them repeatable."""

from typing import Any

from msgspec.structs import replace

from fairdeal.protocol.value_types import canonical
from fairdeal.service.games.private.game import PrivateGame, card_weight, rules_check
from fairdeal.service.games.shared_writes import refusals, require_open
from fairdeal.service.games.stored_game import MAX_WEIGHT
from fairdeal.service.problems import Problem
from fairdeal.service.store.game_rows import UnlockedGame, as_text
from fairdeal.service.store.transaction import Done, PlayReader

# Each call reads all of a game's steps. This is twice what it takes to deal and show 4,096 cards.
MAX_CARDS_IN_STEPS = 16_384


def step(
    n: int, deal: object, show: object, unlocked: UnlockedGame, read: PlayReader
) -> Done[UnlockedGame]:
    """Signing takes a while, so the answer is the game, written out after the commit."""
    game, row = PrivateGame(unlocked), unlocked.row
    repeated = 1 <= n <= len(game.steps)
    if not repeated:
        require_open(row)
        if n != len(game.steps) + 1:
            raise Problem(409, f"the next step is {len(game.steps) + 1}")
    dealing = game.after(n - 1)
    dealt_before = len(dealing.placed)
    with refusals("deal"):
        cards = dealing.step(deal, show)
    if repeated:
        if cards != game.steps[n - 1]:
            raise Problem(409, f"step {n} dealt or showed other cards")
        return Done(row, unlocked)

    steps, field = [*game.steps, cards], "deal" if deal else "show"
    if sum(max(1, len(touched)) for touched in steps) > MAX_CARDS_IN_STEPS:
        raise Problem(
            422, f"a game's steps deal or show at most {MAX_CARDS_IN_STEPS:,} cards", field
        )
    if game.answer_weight(cards) > MAX_WEIGHT:
        raise Problem(422, "this step's receipts would pass 16 MiB; make it several steps", field)
    new_cards = (len(dealing.placed) - dealt_before) * card_weight(game.offer)
    weight = game.weight_with(cards, field, new_cards)
    row = replace(row, steps=as_text(steps), dealing=bool(dealing.placed), weight=weight)
    return Done(row, replace(unlocked, row=row), check=rules_check(dealing, field))


def end(asked: Any, play: object, unlocked: UnlockedGame, read: PlayReader) -> Done[UnlockedGame]:
    """As for a step, the answer is the game."""
    game, row = PrivateGame(unlocked), unlocked.row
    dealing = game.after(len(game.steps))
    with refusals("ended"):
        dealing.end(asked, play)
    if asked == row.state:
        if canonical(dealing.play) != canonical(game.as_it_stands().play):
            raise Problem(409, "the game was ended with another `play`")
        return Done(row, unlocked)
    require_open(row)
    row = replace(row, state=asked)
    if dealing.play is not None:
        row = replace(
            row, play=as_text(dealing.play), weight=game.weight_with(dealing.play, "play")
        )
    field = "ended" if dealing.play is None else "play"
    return Done(row, replace(unlocked, row=row), check=rules_check(dealing, field))
