"""Prometheus metrics. Labels come from fixed lists, and are never a text that a caller wrote."""

import os
from functools import cache
from itertools import product
from typing import get_args

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from fairdeal.protocol.formats import FORMATS
from fairdeal.protocol.value_types import Ending

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_REQUESTS = Histogram(
    "fairdeal_request_seconds",
    "How long requests took.",
    ["route", "status"],
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
)
EXPIRED = Counter("fairdeal_games_swept", "Games that expired with nobody asking.")
_ENDED = Counter(
    "fairdeal_games_ended",
    "Games that ended, and whether any card had been dealt.",
    ["format", "ended", "dealt"],
)
# Prometheus would miss the first increase of a series that it had never seen at zero.
for _format, _ending, _dealt in product(FORMATS, get_args(Ending), ("true", "false")):
    _ENDED.labels(_format, _ending, _dealt)


@cache
def requests(route: str, status: int) -> Histogram:
    return _REQUESTS.labels(route, status)


def count_ended(format_name: str, ended: str, hands_dealt: int) -> None:
    _ENDED.labels(format_name, ended, "true" if hands_dealt else "false").inc()


def text() -> bytes:
    """Of every worker on this machine."""
    if SHARED_FOLDER_VARIABLE not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
