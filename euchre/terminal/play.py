"""`fairdeal play`: a committed game against bots, from the offer to the checked receipt."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from euchre.bots import BOTS
from euchre.match import Match
from euchre.record import HUMAN
from euchre.terminal import prompts, receipts
from fairdeal import Player, home
from fairdeal.cli.output import STATUS, CommandError, Output

_INTERRUPTED = 130


def bot_id(level: str) -> str:
    """The id for a level as typed: `sharp`, or exactly `sharp/1`."""
    typed = level.strip().lower()
    for bot in reversed(list(BOTS)):
        if typed in (bot, bot.partition("/")[0]):
            return bot
    levels = ", ".join(dict.fromkeys(bot.partition("/")[0] for bot in BOTS))
    raise CommandError(f"there is no level {level!r}; the levels are {levels}")


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back while the dealer, the ticket and the game must change together."""
    held: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if held:
        raise KeyboardInterrupt


def _player(seed: str | None) -> Player:
    try:
        return Player(seed, seat=0)
    except ValueError:
        raise CommandError("a seed is 1 to 256 characters of valid text") from None


def _ask_player(out: Output) -> Player:
    while True:
        try:
            return _player(prompts.ask("Type a seed, or press Enter for a random one: ") or None)
        except CommandError as error:
            out.say(f"Try again: {error}.")


def _play_hand(out: Output, match: Match, player: Player) -> None:
    with _uninterrupted():
        cards = match.deal()
        assert cards.dealt
        home.save_ticket(player.see(cards.n, cards.dealt[0]))
    prompts.show_deal(out, match.n, match.state.view(0))
    while not match.state.over:
        seat = match.state.turn
        if match.seats[seat] == HUMAN:
            action = prompts.ask_action(out, match.state.view(seat))
        else:
            action = match.bot_move().action
        match.act(action)
        prompts.show_action(out, seat, action, match.state.view(0))
    with _uninterrupted():
        receipt = match.close()
    out.say(f"Score: you and North {match.score[0]}, West and East {match.score[1]}.")
    out.whole(f"Hand {match.n} seed  {receipt['hands'][0]['seed']}")


def play(
    bots: Annotated[str, typer.Option(metavar="LEVEL", help="loose, steady or sharp.")] = "steady",
    seed: Annotated[
        str | None, typer.Option(help="Your seed, so that it is not asked for.")
    ] = None,
    hands: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after N hands.")
    ] = None,
    receipt: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A new file for the receipt.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Let a bot take your seat.")] = False,
) -> None:
    """Play euchre to 10 against bots, and get a receipt for every shuffle.

    \b
    Examples:
      fairdeal play
      fairdeal play --bots sharp --receipt tonight.json
      fairdeal play --auto
    """
    bot, out = bot_id(bots), Output()
    receipts.check_destination(receipt)
    player = _player(seed) if auto or seed is not None else None
    match = Match.new([bot if auto else HUMAN, bot, bot, bot])
    status = 0
    try:
        out.whole(f"Commitment   {match.offer.commitment}")
        out.whole(f"Game id      {match.dealer.game_id}")
        player = player or _ask_player(out)
        home.save_ticket(player.accept(match.dealer.offer()))
        match.begin(player.seed)
        while not match.won and match.n != hands:
            _play_hand(out, match, player)
    except prompts.Quit:
        pass
    except KeyboardInterrupt:
        status = _INTERRUPTED
    finally:
        with _uninterrupted():
            whole = match.reveal()
            path = receipts.save(out, match.dealer.game_id, whole, receipt)
    out.say()
    out.whole(f"Master       {whole['reveal']['master']}")
    out.say()
    verdict = receipts.check(out, path).verdict
    raise typer.Exit(status or (0 if verdict == "partial" else STATUS[verdict]))
