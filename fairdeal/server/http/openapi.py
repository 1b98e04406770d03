"""The bodies of requests and answers, as the OpenAPI document describes them."""

import json
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from fairdeal.core.open.dealer_steps import DERIVED
from fairdeal.core.open.documents import Cards, Offer, Receipt
from fairdeal.core.secret import HidesSecrets
from fairdeal.core.value_types import Deck, Ending, Hash, Json, Part, Text
from fairdeal.server.http import problems
from fairdeal.server.store.queries import Page

# The members of an offer that its operator chooses. All but `deck` may be left out.
_OPTIONAL_TERMS = [
    (field.name, field.type | None, None)
    for field in msgspec.structs.fields(Offer)
    if field.name not in ("deck", *DERIVED)
]
Terms = msgspec.defstruct("Terms", [("deck", Deck), *_OPTIONAL_TERMS], bases=(Part,), frozen=True)
Terms.__doc__ = "The offer's terms. `capacity` is 32 and `expires` in a day, unless they are given."


class Seeds(HidesSecrets, Part, frozen=True):
    """One seed, or one for each seal."""

    player_seeds: Annotated[list[Text], Meta(min_length=1, max_length=64)]


class Closing(Part, frozen=True):
    """`play` is the game's own record of the hand, for an offer that has a `game`."""

    play: Json | None = None


class End(Part, frozen=True):
    """How the game ended; `finished` unless it is given."""

    ended: Ending | None = None


class Offered(Part, frozen=True):
    """A new game's id, and its signed offer."""

    game_id: Hash
    receipt: Receipt


class Keys(Part, frozen=True):
    """An operator's public keys, newest first."""

    keys: list[Hash]


class Problem(Part, frozen=True):
    """An RFC 9457 problem. `field` names the part of the request that is at fault."""

    type: str
    title: str
    status: int
    detail: str
    field: str | None = None


_REFUSALS = {
    400: "Only part of the body arrived. Nothing changed.",
    401: "The token is missing, unknown or revoked.",
    404: "There is no such thing, or it is another operator's.",
    408: "The body did not arrive in time. Nothing changed.",
    409: "The call contradicts an earlier one, or comes out of turn.",
    413: "The body is past 1 MiB.",
    422: "The input is bad, or would make a receipt unreadable or failed. Nothing changed.",
    429: "Too many calls; see Retry-After.",
    503: "Storage is unavailable, or the call passed its deadline. Repeating the call is safe.",
}


def _content(kind: type, media_type: str = "application/json") -> Json:
    return {media_type: {"schema": {"$ref": f"#/components/schemas/{kind.__name__}"}}}


def described(
    answer: type, body: type | None = None, status: int = 200, public: bool = False
) -> Json:
    """The keyword arguments that document a route."""
    responses: dict[int, Json] = {
        code: {"description": text, "content": _content(Problem, problems.MEDIA_TYPE)}
        for code, text in _REFUSALS.items()
        if not (public and code in (400, 401, 408, 409))
    }
    responses[status] = {"description": answer.__name__, "content": _content(answer)}
    extra: Json = {} if public else {"security": [{"token": []}]}
    if body:
        extra["requestBody"] = {"required": body in (Terms, Seeds), "content": _content(body)}
    return {"status_code": status, "responses": responses, "openapi_extra": extra}


@cache
def components() -> Any:
    kinds = [Terms, Seeds, Closing, End, Offered, Keys, Problem, Cards, Page]
    _, schemas = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
    # JSON Schema's patterns are ECMAScript's, which spells the ends of a text otherwise.
    text = json.dumps(schemas).replace(r"\\A", "^").replace(r"\\Z", "$")
    token = {"type": "http", "scheme": "bearer", "description": "From `fairdeal token create`."}
    return {"schemas": json.loads(text), "securitySchemes": {"token": token}}
