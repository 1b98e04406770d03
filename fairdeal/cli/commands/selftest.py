"""`fairdeal selftest`."""

from pathlib import Path
from typing import Annotated

import typer

from fairdeal.cli.render.output import STATUS, CommandError, Output
from fairdeal.protocol.phrases import counted
from fairdeal.verifier import known_answers
from fairdeal.verifier.known_answers import Answer


def _cavp_groups(folder: Path) -> dict[str, list[Answer]]:
    groups = {}
    for name in known_answers.CAVP_FILES:
        try:
            answers = list(known_answers.cavp(folder / name))
        except ValueError as error:
            raise CommandError(f"{folder / name}: {error}") from None
        if not answers:
            raise CommandError(f"{folder / name} holds no test case")
        groups[f"{name}: {counted(len(answers), 'case')}"] = answers
    return groups


def selftest(
    cavp: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also run NIST's SHA256*.rsp files in DIR.")
    ] = None,
) -> None:
    """Try the hash, shuffle, tree, locked deck, signatures and a draw on known answers.

    \b
    Examples:
      fairdeal selftest
      fairdeal selftest --cavp shabytetestvectors/
    """
    groups = {answer.name: [answer] for answer in known_answers.built_in()}
    groups |= _cavp_groups(cavp) if cavp else {}
    out, failures = Output(), 0
    for name, answers in groups.items():
        wrong = [answer for answer in answers if answer.found != answer.expected]
        out.say(name, label=("WRONG", "bold red") if wrong else ("ok", "green"), indent=7)
        for answer in wrong[:3]:
            out.say(f"{answer.name}: expected {answer.expected}, found {answer.found}", indent=7)
        failures += len(wrong)
    total = sum(map(len, groups.values()))
    out.say()
    if failures:
        out.say(
            (f"{failures} of {total} answers are wrong: do not trust this install.", "bold red")
        )
    else:
        out.say((f"All {total} answers are right.", "bold green"))
    out.say("This is a known-answer test, not a FIPS validation.")
    raise typer.Exit(STATUS["failed"] if failures else 0)
