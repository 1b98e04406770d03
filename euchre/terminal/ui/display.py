"""Redrawing a whole screen in place, with no loss of scrollback."""

from collections.abc import Sequence

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from euchre.terminal.ui.drawing import WIDTH

# Under these come the prompt and the line that Enter opens, so 23 rows are enough.
ROWS = 21
_ERASE_LINE = Control((ControlType.ERASE_IN_LINE, 2))


class Display:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._held = False

    @property
    def fits(self) -> bool:
        width, height = self.console.size
        able = self.console.file.isatty() and not self.console.is_dumb_terminal
        return able and width >= WIDTH and height >= ROWS + 2

    def draw(self, lines: Sequence[Text]) -> None:
        console, lines = self.console, lines[:ROWS]
        with console:  # One write, so nothing flickers.
            if not self._held:  # Clearing would lose what is on the screen; scrolling keeps it.
                console.line(console.height - 1)
            for row in range(console.height):
                console.control(Control.move_to(0, row), _ERASE_LINE)
                if row < len(lines):
                    console.print(lines[row], end="", no_wrap=True, overflow="crop")
            console.control(Control.move_to(0, len(lines)))
        self._held = True

    def release(self) -> None:
        """Leave the screen as it is, to scroll away under whatever comes next."""
        self._held = False
