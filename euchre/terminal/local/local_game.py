"""One sitting at a game against bots: every move is saved before it is shown."""

from contextlib import suppress
from pathlib import Path

from euchre.engine.record import HUMAN
from euchre.match import Match
from euchre.terminal import final_receipt
from euchre.terminal.local import wins
from euchre.terminal.local.saved_game import Save
from euchre.terminal.ui.table import TerminalTable
from fairdeal import Player, interrupts, verify
from fairdeal.cli.render import headline, verify_report
from fairdeal.cli.render.output import CommandError, Output, counted
from fairdeal.core.open.documents import Json
from fairdeal.inputs import data_folder

NAMES = ("You", "West", "North", "East")


class Sitting:
    """Ctrl-C waits wherever the dealer, the ticket and the saved game must change together."""

    def __init__(
        self,
        out: Output,
        match: Match,
        pace: float | None = None,
        save: Save | None = None,
        player: Player | None = None,
    ) -> None:
        self.out, self.match, self.player = out, match, player
        self.save = save or Save.of(match)
        self.table = TerminalTable(out, NAMES, self.check, pace)

    def begin(self, player: Player) -> None:
        with interrupts.delayed():
            data_folder.save_ticket(player.accept(self.match.dealer.offer()))
            self.match.begin(player.seed)
            self.player = player
            self._save()

    def play(self, last_hand: int | None) -> None:
        match, table = self.match, self.table
        while match.is_open or not (match.won or (last_hand and match.n >= last_hand)):
            if not match.is_open:
                self._deal()
            table.show(match.n, match.state.view(0))
            while not match.state.over:
                if match.seats[match.state.turn] == HUMAN:
                    action = table.choose(match.state.view(0))
                else:
                    action = match.bot_move().action
                with interrupts.delayed():
                    match.act(action)
                    self._save()
                table.show(match.n, match.state.view(0))
            view = match.state.view(0)
            with interrupts.delayed():
                seed = match.close()["hands"][0]["seed"]
            table.hand_over(match.n, view, seed, wait=HUMAN in match.seats and match.n != last_hand)

    def check(self) -> None:
        """Check the finished hands. The open one stays secret."""
        report = verify(self.match.dealer.receipt(), self.player.ticket if self.player else ())
        (game,) = report.games
        if game.verdict == "failed":
            self.out.verdict("failed", headline.meaning(report, {}))
            verify_report.show_findings(self.out, game.findings)
        elif game.hands:
            self.out.say(
                f"Checked {counted(game.hands, 'finished hand')}: each deck follows from the "
                "commitment and your seed, and each bot kept to its rule."
            )
        else:
            self.out.say("No hand has finished yet, so there is no deal to check.")

    def finish(self, wanted: Path | None) -> tuple[Json, Path]:
        """Reveal the master and save the receipt. The game can no longer be resumed."""
        match = self.match
        with interrupts.ignored():
            with suppress(OSError):  # A full data folder must not cost the receipt.
                self._save(ended=True)
            receipt = match.reveal()
            path = final_receipt.save(self.out, match.dealer.game_id, receipt, wanted)
            if match.won and HUMAN in match.seats:
                self._count_result()
            with suppress(OSError):
                self.save.delete()
        return receipt, path

    def _count_result(self) -> None:
        level = self.match.seats[1].partition("/")[0]
        try:
            wins.add(self.match.dealer.game_id, level, self.match.score)
            self.out.say(wins.summary()[level])
        except (CommandError, OSError) as error:
            self.out.say((f"This result was not counted: {error}", "yellow"))

    def _deal(self) -> None:
        assert self.player
        with interrupts.delayed():
            cards = self.match.deal()
            assert cards.dealt
            self._save()
            data_folder.save_ticket(self.player.see(cards.n, cards.dealt[0]))

    def _save(self, ended: bool = False) -> None:
        if self.player:
            self.save.write(self.match, self.player.seed, ended)
