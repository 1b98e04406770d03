"""The seeds and nonce in a site's link to its own verifier."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import parse_qsl

from fairdeal.external.sites.files import shapes
from fairdeal.external.sites.files.column_names import FIELDS, field_of
from fairdeal.external.sites.files.fields import OtherGame, read_nonce
from fairdeal.external.sites.files.json_values import JsonObject
from fairdeal.external.sites.schemes import Scheme
from fairdeal.protocol.errors import UnreadableError

MAX_LINK = 8192
LINK = re.compile(
    r"(?<![^\s<(])(?:https?://|[\w.-]{1,99}/|(?=\?))[^\s?]{0,999}\?(?=[^\s]*&)[^\s<>]+"
)


def read(text: Any, default: Scheme | None) -> list[Any] | OtherGame | None:
    """The fields that `read_bet` takes, or None if this is no link to a bet."""
    found = LINK.search(text) if isinstance(text, str) and len(text) <= MAX_LINK else None
    if not found:
        return None
    if LINK.search(text, found.end()):
        raise UnreadableError("put each link on a line of its own")
    address, _, query = found[0].partition("?")
    members = parse_qsl(query.partition("#")[0].rstrip(").,"), keep_blank_values=True)
    link = JsonObject([("page", address.rpartition("/")[2]), *members])
    if shape := shapes.matching(shapes.SHAPES.links, link):
        game = shapes.game_of(shape, link)
        if isinstance(game, OtherGame):
            return game
        return shapes.fields_of(shape, game, link, default)
    named = {field_of(name): value for name, value in members}
    if "client seed" not in named:
        return None
    if any(field_of(name) and named[field_of(name)] != value for name, value in members):
        raise UnreadableError("its link gives a value twice, and either could be meant")
    return [None if field == "scheme" else named.get(field) for field in FIELDS]


def _differ(field: str, own: Any, linked: str) -> bool:
    if field == "nonce":
        return read_nonce(own) != read_nonce(linked)
    # A plus sign that the site did not escape is read as a space.
    return field != "scheme" and linked not in (own, str(own).replace("+", " "))


def combined(fields: Sequence[Any], link: Sequence[Any]) -> list[Any]:
    """A row's own fields, with what they lack taken from its link."""
    for field, own, linked in zip(FIELDS, fields, link, strict=True):
        if own and linked and _differ(field, own, linked):
            raise UnreadableError(f"its link has another {field}, and either could be meant")
    return [own or linked for own, linked in zip(fields, link, strict=True)]
