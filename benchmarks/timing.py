"""What the benchmarks share: running commands as a user would, and stating a ratio."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

FAIRDEAL = str(Path(sys.executable).with_name("fairdeal"))


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process, its workers included


def measure(command: Sequence[str | Path], home: Path) -> Run:
    """Run a command that must succeed, with bytecode cached as in an install."""
    env = {**os.environ, "FAIRDEAL_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return Run(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def target(name: str, figure: float, *, least: float = 0, most: float = float("inf")) -> bool:
    met = least <= figure <= most
    bound = f"at least {least:g}" if least else f"at most {most:g}"
    print(f"{name}: {figure:.2f} (target {bound}: {'met' if met else 'MISSED'})")
    return met
