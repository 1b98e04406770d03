"""Giving the same bets to the page's module and to `fairdeal check`."""

import json
from pathlib import Path

from tests.web.node import node

_CASES_PATH = Path(__file__).parents[1] / "external/sites/cases.jsonl"
CASES = [json.loads(line) for line in _CASES_PATH.read_bytes().splitlines()]
FLAGS = {"serverSeed": "server-seed", "clientSeed": "client-seed"}
# Only the page has a form whose fields may go unused.
UNSHARED_CODES = {"not_used"}


def drive(job, inputs):
    return json.loads(node("tests/web/sites_driver.js", job, given=inputs))


def case(*texts, **typed):
    """A text that is not a string is written as JSON."""
    texts = [text if isinstance(text, str) else json.dumps(text) for text in texts]
    return {"texts": texts, "typed": typed}


def form_of(row, **more):
    """The form's seeds and nonce for a row as tests/rounds.py makes it."""
    return {
        "scheme": row["scheme"] or "",
        "serverSeed": row["server_seed"] or "",
        "hash": row.get("server_seed_hash") or "",
        "clientSeed": row["client_seed"],
        "nonce": str(row["nonce"]),
    } | {name: each if isinstance(each, str) else " ".join(each) for name, each in more.items()}


def in_python(run, given):
    args = []
    for i, text in enumerate(given["texts"]):
        Path(f"text{i}").write_text(text, encoding="utf-8")
        args.append(f"text{i}")
    for name, value in given["typed"].items():
        if value and name == "serverSeed" and given["texts"]:
            Path("seeds").write_text(value)
            args.append("--seeds=seeds")
        elif value:
            args.append(f"--{FLAGS.get(name, name)}={value}")
    return run("check", "--json", *args).json


def codes(holder):
    return [finding["code"] for finding in holder["findings"]]


def outcome(report):
    of_all = sorted(code for code in codes(report) if code not in UNSHARED_CODES)
    return report["verdict"], [codes(each) for each in report["rounds"]], of_all


def expected(given):
    return given["verdict"], given["bets"], given["codes"]


def essence(report):
    """All that the two must agree on."""

    def findings(holder):
        shared = [f for f in holder["findings"] if f["code"] not in UNSHARED_CODES]
        return [(f["code"], f["weight"]) for f in shared]

    names = ("nonce", "verdict", "schemes", "cards", "hands")
    return {
        "verdict": report["verdict"],
        "rounds": [[findings(each), *(each[name] for name in names)] for each in report["rounds"]],
        "findings": sorted(findings(report)),
        "missing": report.get("missing_nonces", report.get("missingNonces")),
        "is_all_read": bool(report["rounds"]) and not report["unreadable"],
    }


def assert_same_as_python(run, cases):
    """Returns the page's reports."""
    reports = drive("check", cases)
    for given, report in zip(cases, reports, strict=True):
        assert essence(report) == essence(in_python(run, given)), given
    return reports
