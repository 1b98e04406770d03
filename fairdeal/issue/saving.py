"""Opening what a dealer, a player or a sitting saved."""

from copy import deepcopy

from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.reading import Kind, parse_if_text, read_value


def read_state(kind: type[Kind], format_name: str, saved: object) -> Kind:
    """A saved dealer or player, from a JSON value or its text. It shares nothing with `saved`."""
    value = parse_if_text(saved)
    if not isinstance(value, dict) or value.get("format") != format_name:
        raise UnreadableError(f'expected what `save` gave, which has "format": "{format_name}"')
    return deepcopy(read_value(kind, value))
