"""What the benchmarks share: running commands as a user would, and stating a ratio."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

FAIRDEAL = str(Path(sys.executable).with_name("fairdeal"))


def seconds(command: Sequence[str | Path], home: Path) -> float:
    """The wall time of a command that must succeed, with bytecode cached as in an install."""
    env = {**os.environ, "FAIRDEAL_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def target(name: str, figure: float, *, least: float = 0, most: float = float("inf")) -> bool:
    met = least <= figure <= most
    bound = f"at least {least:g}" if least else f"at most {most:g}"
    print(f"{name}: {figure:.2f} (target {bound}: {'met' if met else 'MISSED'})")
    return met
