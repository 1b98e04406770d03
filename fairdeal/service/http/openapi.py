"""The bodies of requests and answers, as the OpenAPI document describes them."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from fairdeal.issue.private.dealer_steps import DERIVED as PRIVATE_DERIVED
from fairdeal.issue.private.dealer_steps import DealRequest
from fairdeal.issue.whole_deck.dealer_steps import DERIVED
from fairdeal.protocol.private import documents as private
from fairdeal.protocol.private.documents import PileSizes
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.value_types import Deck, Ending, Hash, Json, Natural, Part, Text
from fairdeal.protocol.whole_deck.documents import Cards, Offer, Receipt
from fairdeal.service.games.private.game import StepAnswer
from fairdeal.service.http.bodies import PROBLEM_MEDIA_TYPE
from fairdeal.service.store.queries import Page


def _terms(name: str, offer: type[Part], required: dict[str, Any], derived: Sequence[str]) -> Any:
    """The members of an offer that its operator chooses. All but `required` may be left out."""
    optional = [
        (field.name, field.type | None, None)
        for field in msgspec.structs.fields(offer)
        if field.name not in (*required, *derived)
    ]
    return msgspec.defstruct(
        name, [*required.items(), *optional], bases=(Part,), module=__name__, frozen=True
    )


class GivenPiles(Part, frozen=True):
    """How many cards each seat's pile, the table's and the stock hold."""

    seats: PileSizes
    table: Natural = 0
    stock: Natural = 0


Terms = _terms("Terms", Offer, {"deck": Deck}, DERIVED)
Terms.__doc__ = "The offer's terms. `capacity` is 32 and `expires` in a day, unless they are given."
PrivateTerms = _terms(
    "PrivateTerms", private.Offer, {"deck": Deck, "piles": GivenPiles}, PRIVATE_DERIVED
)
PrivateTerms.__doc__ = "The offer's terms. `expires` is in a day, unless it is given."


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


class PrivateOffered(Part, frozen=True):
    """A new game's id, and its signed offer."""

    game_id: Hash
    receipt: private.Receipt


class StepRequest(Part, frozen=True):
    """Cards to deal, and then the positions of dealt cards to turn up for everyone."""

    deal: list[DealRequest] | None = None
    show: list[Natural] | None = None


class EndRequest(End, frozen=True):
    """How the game ended, `finished` unless it is given, and the game's own record of it."""

    play: Json | None = None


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


_DESCRIBED = [Terms, Seeds, Closing, End, Offered, Keys, Problem, Cards, Page, Receipt]
_DESCRIBED += [PrivateTerms, PrivateOffered, StepRequest, StepAnswer, EndRequest, private.Receipt]


@cache
def _references_and_schemas() -> tuple[dict[type, Json], Json]:
    references, schemas = msgspec.json.schema_components(
        _DESCRIBED, ref_template="#/components/schemas/{name}"
    )
    text = json.dumps([references, schemas])
    # JSON Schema's patterns are ECMAScript's, which spells the ends of a text otherwise.
    text = text.replace(r"\\A", "^").replace(r"\\Z", "$")
    # Where two classes share a name, msgspec adds their modules. Generated clients use these names.
    text = text.replace("fairdeal.protocol.whole_deck.documents.", "").replace(f"{__name__}.", "")
    text = text.replace("fairdeal.protocol.private.documents.", "Private")
    references, schemas = json.loads(text)
    return dict(zip(_DESCRIBED, references, strict=True)), schemas


def _content(kind: type, media_type: str = "application/json") -> Json:
    references, _ = _references_and_schemas()
    return {media_type: {"schema": references[kind]}}


def described(
    answer: type, body: type | None = None, status: int = 200, public: bool = False
) -> Json:
    """The keyword arguments that document a route."""
    responses: dict[int, Json] = {
        code: {"description": text, "content": _content(Problem, PROBLEM_MEDIA_TYPE)}
        for code, text in _REFUSALS.items()
        if not (public and code in (400, 401, 408, 409))
    }
    responses[status] = {"description": answer.__name__, "content": _content(answer)}
    extra: Json = {} if public else {"security": [{"token": []}]}
    if body:
        extra["requestBody"] = {
            "required": body in (Terms, PrivateTerms, Seeds),
            "content": _content(body),
        }
    return {"status_code": status, "responses": responses, "openapi_extra": extra}


def components() -> Json:
    _, schemas = _references_and_schemas()
    token = {"type": "http", "scheme": "bearer", "description": "From `fairdeal token create`."}
    return {"schemas": schemas, "securitySchemes": {"token": token}}
