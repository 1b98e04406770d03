"""A `fairdeal` command in a process of its own, forked from one that has imported the libraries.

Importing them is most of the time that the service takes to start. fairdeal itself is imported
afresh, after the test's prelude.
"""

import multiprocessing
import os
import sys
import tempfile

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    ["alembic.command", "fastapi", "psycopg", "rich.console", "sqlalchemy", "typer", "uvicorn"]
)


def _run(prelude, args, env, log_path):
    os.setsid()
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    with log_path.open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    sys.argv = ["fairdeal", *args]
    exec(prelude or "", {})
    from fairdeal.cli import main

    main()


class ForkedCommand:
    """The part of `subprocess.Popen` that tests use. The process leads a new session."""

    def __init__(self, prelude, args, env, log_path):
        self._process = _CONTEXT.Process(target=_run, args=(prelude, args, env, log_path))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)
