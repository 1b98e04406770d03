"""Refusals. Each is answered as an RFC 9457 problem document."""

import logging
from collections.abc import Mapping

from fairdeal.protocol.errors import UnreadableError, spell_path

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


def invalid(error: ValueError, field: str) -> Problem:
    """A 422 for the core's refusal. `field` is named if the error has no place of its own."""
    if not isinstance(error, UnreadableError):
        return Problem(422, str(error), field)
    # The core names places in a receipt, but the caller knows them as members of its request.
    path = error.path
    for prefix in (("offer",), ("hands", 0)):
        if path[: len(prefix)] == prefix:
            path = path[len(prefix) :]
    named = spell_path((*path, error.member) if error.member else path)
    return Problem(422, str(UnreadableError(error.cause, path=path)), named or field)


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


def other_format(name: str) -> Problem:
    return Problem(404, f"this is a {name} game, whose calls are under /v{name[-1]}/games")
