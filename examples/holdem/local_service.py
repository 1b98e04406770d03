"""Runs `fairdeal serve` for as long as the example needs it."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fairdeal.client import Client, ServiceError

FAIRDEAL = [sys.executable, "-m", "fairdeal"]
START_SECONDS = 60


@contextmanager
def local_service(operator: str) -> Iterator[Client]:
    """A client with the operator's token. The service's data is deleted afterwards."""
    with tempfile.TemporaryDirectory(prefix="fairdeal-service-") as folder:
        # No FAIRDEAL_ variable is passed on, since one may name a real database.
        env = {name: text for name, text in os.environ.items() if not name.startswith("FAIRDEAL_")}
        data, log_file = ["--data", str(Path(folder, "data"))], Path(folder, "log")
        create = [*FAIRDEAL, "token", "create", operator, *data]
        token = subprocess.check_output(create, env=env, text=True).strip()

        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        serve = [*FAIRDEAL, "serve", "--port", str(port), "--no-table", *data]
        url = f"http://127.0.0.1:{port}"
        with (
            log_file.open("w") as log,
            subprocess.Popen(serve, env=env, stdout=log, stderr=log) as process,
        ):
            try:
                if not answers(url, operator, process):
                    raise RuntimeError(f"the service did not start:\n{log_file.read_text()}")
                with Client(url, token) as client:
                    yield client
            finally:
                process.terminate()


def answers(url: str, operator: str, process: subprocess.Popen[bytes]) -> bool:
    deadline = time.monotonic() + START_SECONDS
    with Client(url, attempts=1) as client:
        while process.poll() is None and time.monotonic() < deadline:
            try:
                client.keys(operator)
            except ServiceError:
                time.sleep(0.05)
            else:
                return True
    return False
