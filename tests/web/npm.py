"""Running npm with no network, as a user of the JavaScript package would."""

import shutil
import subprocess

import pytest

from tests.web.node import ROOT

PACKAGE = ROOT / "fairdeal/web/protocol"


def npm(folder, *args):
    """Each call has an empty cache, so nothing is installed that the project itself lacks."""
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    quiet = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier"]
    command = ["npm", *args, *quiet, "--cache", folder / "cache"]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    shutil.rmtree(folder / "cache", ignore_errors=True)
    return ran.stdout


def project_with_tarball(folder):
    (folder / "package.json").write_text('{"type": "module"}')
    tarball = npm(folder, "pack", PACKAGE).strip()
    npm(folder, "install", f"./{tarball}")
    return folder
