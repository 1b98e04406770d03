"""Requests and answers. Bodies are read by the protocol's strict rules, not by the framework's."""

from http import HTTPStatus

import msgspec
from fastapi import Request, Response

from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.reading import parse
from fairdeal.protocol.value_types import Json
from fairdeal.service import problems
from fairdeal.service.problems import Problem
from fairdeal.service.store.accounts import Caller

ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
PROBLEM_MEDIA_TYPE = "application/problem+json"


def answer(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def problem_answer(problem: Problem) -> Response:
    body: Json = {"type": "about:blank", "title": HTTPStatus(problem.status).phrase}
    body |= {"status": problem.status, "detail": _encodable(problem.detail)}
    if problem.field:
        body["field"] = _encodable(problem.field)
    return Response(msgspec.json.encode(body), problem.status, problem.headers, PROBLEM_MEDIA_TYPE)


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def caller_of(request: Request) -> Caller:
    caller: Caller | None = request.scope["caller"]
    if not caller:
        raise problems.unauthorized()
    return caller


async def read_body(request: Request) -> Json:
    """A JSON object. No body counts as `{}`: the middleware refuses one that was cut short."""
    sent = await request.body()
    try:
        body = parse(sent) if sent else {}
    except UnreadableError as error:
        raise Problem(422, str(error), "body") from None
    if not isinstance(body, dict):
        raise Problem(422, "the body must be a JSON object", "body")
    return body


async def read_members(request: Request, kind: type[msgspec.Struct]) -> Json:
    """Only the members' names are checked here. The core reads their values."""
    body = await read_body(request)
    for name in body:
        if name not in kind.__struct_fields__:
            known = ", ".join(kind.__struct_fields__)
            raise Problem(
                422, f"unknown member `{name[:64]}`; this call takes {known}", name[:64] or "body"
            )
    return body


async def read_given(request: Request, kind: type[msgspec.Struct]) -> Json:
    """As `read_members`, without those that are null."""
    body = await read_members(request, kind)
    return {name: value for name, value in body.items() if value is not None}
