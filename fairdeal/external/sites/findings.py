"""The findings of `fairdeal check`, in the words of `messages.json`, which the page reads too."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import msgspec

from fairdeal.protocol.findings import Verdict, Weight

MESSAGES: dict[str, dict[str, str]] = json.loads(
    Path(__file__).with_name("messages.json").read_bytes()
)
_WEIGHTS = {name: weight for weight in get_args(Weight) for name in MESSAGES[weight]}


class CheckFinding(msgspec.Struct, frozen=True, gc=False):
    code: str
    weight: Weight
    message: str


def message(group: str, name: str, /, **values: object) -> str:
    return MESSAGES[group][name].format_map(values)


def finding(name: str, /, **values: object) -> CheckFinding:
    """`name` is the code. Where a code has several messages, a dot and a word tell them apart."""
    weight = _WEIGHTS[name]
    return CheckFinding(name.partition(".")[0], weight, message(weight, name, **values))


def has_code(findings: Iterable[CheckFinding], code: str) -> bool:
    return any(each.code == code for each in findings)


def verdict_of(findings: Iterable[CheckFinding]) -> Verdict:
    weights = {each.weight for each in findings}
    return "failed" if "fail" in weights else "partial" if "partial" in weights else "consistent"
