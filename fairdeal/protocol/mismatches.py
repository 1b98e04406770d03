"""Where and why a JSON value does not fit its type. msgspec says that only as English text.

This runs only after msgspec has refused a value, so it decides the message and never the outcome.
"""

import re
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from fairdeal.protocol.errors import JsonPath, UnreadableError
from fairdeal.protocol.value_types import Json

_NAME_OF_TYPE: dict[type, str] = {
    inspect.BoolType: "bool",
    inspect.IntType: "int",
    inspect.StrType: "str",
    inspect.LiteralType: "str",
    inspect.ListType: "array",
    inspect.DictType: "object",
    inspect.StructType: "object",
}
# A bool is also an int, so it comes first.
_NAME_OF_VALUE = {
    bool: "bool",
    int: "int",
    str: "str",
    list: "array",
    tuple: "array",
    dict: "object",
}
_type_info = cache(inspect.type_info)


def explain_mismatch(value: object, kind: type, path: JsonPath) -> UnreadableError | None:
    try:
        _check(value, _type_info(kind), path)
    except UnreadableError as error:
        return error
    return None


def _check(value: Any, kind: Any, path: JsonPath) -> None:
    found = next((name for cls, name in _NAME_OF_VALUE.items() if isinstance(value, cls)), "null")
    allowed = {}
    for option in kind.types if isinstance(kind, inspect.UnionType) else [kind]:
        bare = option.type if isinstance(option, inspect.Metadata) else option
        if not isinstance(bare, inspect.NoneType):
            allowed[_NAME_OF_TYPE[type(bare)]] = option
    if found not in allowed:
        raise UnreadableError(f"expected `{' | '.join(allowed)}`, got `{found}`", path=path)
    kind = allowed[found]
    if cause := _unmet_constraint(value, kind):
        raise UnreadableError(cause, path=path)
    if isinstance(kind, inspect.ListType):
        for i, item in enumerate(value):
            _check(item, kind.item_type, (*path, i))
    elif isinstance(kind, inspect.StructType):
        _check_object(value, kind, path)


def _unmet_constraint(value: Any, kind: Any) -> str | None:
    if isinstance(kind, inspect.Metadata) and isinstance(kind.type, inspect.StrType):
        description = (kind.extra_json_schema or {})["description"]
        return None if re.search(kind.type.pattern or "", value) else f"expected {description}"
    if isinstance(kind, inspect.LiteralType):
        return None if value in kind.values else f"unknown value {value[:64]!r}"
    if isinstance(kind, inspect.IntType):
        return _out_of_range("`int`", value, kind.ge, kind.le)
    if isinstance(kind, inspect.StrType | inspect.ListType):
        what = f"`{_NAME_OF_TYPE[type(kind)]}` of length"
        return _out_of_range(what, len(value), kind.min_length, kind.max_length)
    return None


def _out_of_range(what: str, number: int, least: int | None, most: int | None) -> str | None:
    if least is not None and number < least:
        return f"expected {what} >= {least}"
    return f"expected {what} <= {most}" if most is not None and number > most else None


def _check_object(value: Json, kind: inspect.StructType, path: JsonPath) -> None:
    try:
        msgspec.convert(value, kind.cls)
        return
    except msgspec.ValidationError as error:
        broken_rule = error.__cause__  # what `__post_init__` raised, if anything
    fields = {field.name: field for field in kind.fields}
    for name, item in value.items():
        if name not in fields:
            raise UnreadableError(f"unknown member `{name[:64]}`", path=path, member=name[:64])
        _check(item, fields[name].type, (*path, name))
    for name, field in fields.items():
        if field.required and name not in value:
            raise UnreadableError(f"missing member `{name}`", path=path, member=name)
    if isinstance(broken_rule, UnreadableError):
        raise UnreadableError(broken_rule.cause, path=path, member=broken_rule.member)
