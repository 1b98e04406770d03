"""The published JSON Schemas, for any test that has a receipt, ticket or report in hand."""

import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

FOLDER = Path(__file__).resolve().parents[1] / "schemas"


@cache
def validator(kind):
    return Draft202012Validator(json.loads((FOLDER / f"{kind}.schema.json").read_bytes()))


def check_schema(kind, value):
    """Raise ValidationError unless the JSON value is a valid "receipt", "ticket" or "report"."""
    if value.get("format") in ("fairdeal/2", "fairdeal-ticket/2"):
        kind = f"private-{kind}"
    validator(kind).validate(value)
