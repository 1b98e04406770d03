"""From the seed that a person types to one that the operator could not have foreseen."""

from euchre.terminal.saved_files import DATA
from fairdeal import Player, Sitting
from fairdeal.plugin.console import CommandError


def check(typed: str | None, sealed: bool = False) -> None:
    """Refuse an unusable seed before anything is offered, in the words of `Player`."""
    try:
        Player(typed, seat=0, sealed=sealed)
    except ValueError as error:
        raise CommandError(str(error)) from None


def new_player(
    sitting: Sitting, typed: str | None, seat: int, sealed: bool = False
) -> tuple[Player, str]:
    """The player, and what to tell the person if their seed gained digits."""
    reused = bool(typed and not sealed and DATA.seed_was_used(typed))
    why = "You used that seed before" if reused else "A short or repeated seed could be guessed"
    if sealed:
        why = "A seal must give nothing away"
    player = sitting.player(typed, seat=seat, sealed=sealed, reused=reused)
    if typed is None or (seed := player.save()["seed"]) == typed:
        return player, ""
    return player, f"{why}, so random digits were added. Your seed is {seed}"
