"""Writes this folder's derivations.json and scenarios/: `python -m vectors.private.generate`."""

from pathlib import Path

from vectors.generate import files_of, write
from vectors.private import findings, unreadable
from vectors.private.derivations import derivations

FOLDER = Path(__file__).parent


def files() -> dict[str, str]:
    return files_of(derivations(), [*findings.scenarios(), *unreadable.scenarios()])


if __name__ == "__main__":
    write(FOLDER, files())
