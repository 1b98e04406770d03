"""Each write to a `fairdeal/2` game. `PrivateDealing` has the rules; this makes them repeatable."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from fairdeal import registry
from fairdeal.issue.private.dealer_steps import PrivateDealing, make_offer
from fairdeal.protocol.private.documents import Receipt
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Json, canonical
from fairdeal.service.games.private_game import PrivateGame, card_weight, locked_deck
from fairdeal.service.games.shared_steps import (
    MAX_WEIGHT,
    new_game,
    refusals,
    refuse_failures,
    require_open,
    store_seeds,
    weight_with,
)
from fairdeal.service.http.problems import Problem
from fairdeal.service.store.game_rows import UnlockedGame, as_text
from fairdeal.service.store.transaction import Check, Done, PlayReader
from fairdeal.service.store.vault import Vault

# Each call reads all of a game's steps. This is twice what it takes to deal and show 4,096 cards.
MAX_CARDS_IN_STEPS = 16_384


def _rules_check(dealing: PrivateDealing, field: str) -> Check | None:
    """None if the game has no checker."""
    if not (checker := registry.checker(dealing.offer)):
        return None
    return lambda: refuse_failures(checker(dealing.record()), field)


def create(terms: Json, operator: str, vault: Vault, key: SigningKey, now: int) -> Done:
    offer_for = partial(make_offer, key=key, lock=locked_deck)
    game = PrivateGame(new_game(offer_for, terms, operator, vault, key, now))
    dealing = game.after(0)
    return Done(game.row, dealing.offer_receipt(), check=_rules_check(dealing, "game"))


def offer_again(unlocked: UnlockedGame) -> Receipt:
    return PrivateGame(unlocked).after(0).offer_receipt()


def take_seeds(seeds: object, unlocked: UnlockedGame, read: PlayReader) -> Done:
    game = PrivateGame(unlocked)
    with refusals("player_seeds"):
        receipt = PrivateDealing(game.master, game.offer, game.key).take_seeds(seeds)
    return store_seeds(game.row, receipt)


def step(n: int, deal: object, show: object, unlocked: UnlockedGame, read: PlayReader) -> Done:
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
    weight = weight_with(row, cards, field, new_cards)
    row = replace(row, steps=as_text(steps), dealing=bool(dealing.placed), weight=weight)
    return Done(row, replace(unlocked, row=row), check=_rules_check(dealing, field))


def end(asked: Any, play: object, unlocked: UnlockedGame, read: PlayReader) -> Done:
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
            row, play=as_text(dealing.play), weight=weight_with(row, dealing.play, "play")
        )
    field = "ended" if dealing.play is None else "play"
    return Done(row, replace(unlocked, row=row), check=_rules_check(dealing, field))
