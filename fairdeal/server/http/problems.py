"""Errors as RFC 9457 problem documents."""

import logging
import re
from collections.abc import Mapping
from http import HTTPStatus

import msgspec
from starlette.responses import Response

from fairdeal.core.open.documents import Json

MEDIA_TYPE = "application/problem+json"
_PLACE = re.compile(r"\$\.(?:offer|hands\[0\])(?![\w])")
_FIELD = re.compile(r"(?:, at \$\.?(.*))?$", re.DOTALL)
_MEMBER = re.compile(r"^(?:(?:unknown|missing) member |the seats of )?`([\w.]+)`")

log = logging.getLogger("uvicorn.error")


class Problem(Exception):
    def __init__(
        self,
        status: int,
        detail: str,
        field: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.status, self.detail, self.field, self.headers = status, detail, field, headers

    def response(self) -> Response:
        body: Json = {"type": "about:blank", "title": HTTPStatus(self.status).phrase}
        body |= {"status": self.status, "detail": _encodable(self.detail)}
        if self.field:
            body["field"] = _encodable(self.field)
        return Response(msgspec.json.encode(body), self.status, self.headers, MEDIA_TYPE)


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def invalid(error: ValueError, field: str) -> Problem:
    """The core names places in a receipt; a caller knows them as members of its request."""
    detail = _PLACE.sub("$", str(error))
    place, member = _FIELD.search(detail), _MEMBER.match(detail)
    named = ".".join(match[1] for match in (place, member) if match and match[1])
    return Problem(422, detail.removesuffix(", at $"), named or field)


def _not_confirmed(cause: str) -> Problem:
    detail = f"{cause}, so this call was not confirmed; repeating it is safe"
    return Problem(503, detail, headers={"Retry-After": "1"})


def unavailable(what: str = "storage") -> Problem:
    return _not_confirmed(f"{what} is unavailable")


def late() -> Problem:
    return _not_confirmed("storage or the game's own code took too long")


def unauthorized() -> Problem:
    detail = "this call needs a valid token, as `Authorization: Bearer TOKEN`"
    return Problem(401, detail, headers={"WWW-Authenticate": "Bearer"})


def no_such_game() -> Problem:
    return Problem(404, "there is no such game, or it is another operator's")
