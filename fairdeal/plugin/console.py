"""For a game's commands: output in which users' text stays text, and the verifier's reports."""

from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypeVar

from fairdeal import interrupts
from fairdeal.cli.game_choice import ChosenGame
from fairdeal.cli.options import GameOption, JobsOption, ReceiptPath
from fairdeal.cli.render import summary, verify_report
from fairdeal.cli.render.output import (
    MAX_LISTED,
    STATUS,
    CommandError,
    Output,
    Piece,
    complain,
    print_json,
    styled,
)
from fairdeal.cli.render.progress import progress
from fairdeal.cli.render.shell import path_argument
from fairdeal.protocol.findings import Finding, Report
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.api import make_policy
from fairdeal.verifier.archive.pool import spread
from fairdeal.verifier.pipeline import verify_paths

__all__ = [
    "STATUS",
    "ChosenGame",
    "CommandError",
    "Console",
    "GameOption",
    "JobsOption",
    "Piece",
    "ReceiptPath",
    "counted",
    "path_argument",
    "styled",
]

Task = TypeVar("Task")
Result = TypeVar("Result")


class Console(Output):
    """One command's terminal or pipe. `say`, `whole` and `verdict` print, as in `Output`."""

    def warn(self, message: str) -> None:
        """One line on standard error."""
        complain(message)

    def json(self, value: object) -> None:
        print_json(value)

    def show_wrong(self, findings: Sequence[Finding], others: Sequence[str] = ()) -> None:
        """Findings as `fairdeal verify` lists them, after any other faults that the game found."""
        for fault in others[:MAX_LISTED]:
            self.say(fault, label=("  wrong", "bold red"), indent=9)
        verify_report.show_findings(self, findings)

    def show_failed(self, report: Report) -> None:
        """The first lines of `fairdeal verify` for a report whose verdict is `failed`."""
        if report.verdict != "failed":
            raise ValueError(f"this report's verdict is {report.verdict}, not failed")
        verify_report.show_summary(self, report.verdict, summary.of_failure(report.games))

    def verify(self, path: Path) -> Report:
        """Do and show what `fairdeal verify PATH` does, with the user's saved tickets."""
        verification = verify_paths([path], make_policy(), progress=progress)
        verify_report.show(self, verification)
        return verification.report

    def in_parallel(
        self, title: str, work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None
    ) -> Generator[Result, None, None]:
        """`map` on `jobs` processes, or one for each core, with a progress bar if it takes long."""
        with progress(title, len(tasks)) as show:
            for done, result in enumerate(spread(work, tasks, jobs), 1):
                yield result
                show(done)

    def ctrl_c_delayed(self) -> AbstractContextManager[object]:
        """Around steps that must not be left half done. A Ctrl-C takes effect after them."""
        return interrupts.delayed()

    def ctrl_c_ignored(self) -> AbstractContextManager[object]:
        return interrupts.ignored()
