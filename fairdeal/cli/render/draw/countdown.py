"""What `draw finish` shows on standard error while it waits for a round and asks for it."""

import math
import sys

from rich.console import Console
from rich.live import Live

from fairdeal.cli.render.output import complain, styled
from fairdeal.issue.draw.draw_times import duration, in_both_zones
from fairdeal.issue.draw.signatures import Watcher
from fairdeal.protocol.draw import beacon


class Countdown(Watcher):
    """A terminal gets one line that changes. A pipe gets only the lines that stay."""

    def __init__(self, round_number: int) -> None:
        self._due = in_both_zones(beacon.due(round_number))
        self._has_waited = False
        self._line = Live(console=Console(stderr=True), transient=True, auto_refresh=False)

    def _show(self, text: str) -> None:
        if sys.stderr.isatty():
            self._line.start()
            self._line.update(styled(text), refresh=True)

    def waiting(self, seconds_left: float) -> None:
        if not self._has_waited:
            self._has_waited = True
            print(f"Waiting {duration(seconds_left)}, until {self._due}.", file=sys.stderr)
        minutes, seconds = divmod(math.ceil(seconds_left), 60)
        hours, minutes = divmod(minutes, 60)
        self._show(f"{hours}:{minutes:02}:{seconds:02} to go. Ctrl-C stops the wait, not the draw.")

    def asking(self, relay: str) -> None:
        self._show(f"Asking {relay}")

    def skipped(self, relay: str, reason: str) -> None:
        self.close()
        complain(f"skipped the relay {relay}: {reason}")

    def close(self) -> None:
        self._line.stop()
