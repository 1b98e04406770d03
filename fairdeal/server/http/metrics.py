"""Prometheus metrics. Labels are route patterns and statuses, never anything a caller wrote."""

import os
from functools import cache

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import Scope

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_REQUESTS = Histogram(
    "fairdeal_request_seconds",
    "How long requests took.",
    ["route", "status"],
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
)
EXPIRED = Counter("fairdeal_games_swept", "Games that expired with nobody asking.")


@cache
def _series(route: str, status: int) -> Histogram:
    return _REQUESTS.labels(route, status)


def observe(scope: Scope, status: int, seconds: float) -> None:
    _series(getattr(scope.get("route"), "path", "other"), status).observe(seconds)


def text() -> bytes:
    """Of every worker on this machine."""
    if SHARED_FOLDER_VARIABLE not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
