"""Blackjack for fairdeal. The entry point in pyproject.toml names `GAME`."""

from fairdeal import Game

from .checker import check
from .rules import NAME

GAME = Game(
    name=NAME,
    check_private=check,
    commands={"blackjack": "fairdeal_blackjack.command:blackjack"},
)
