"""The errors that the core raises, for every format."""

JsonPath = tuple[str | int, ...]
"""The members and indexes that lead from a document to one of its values."""


def spell_path(path: JsonPath) -> str:
    """A path as text, such as `offer.deck[1]`. A very long name is cut short."""
    parts = (f"[{step}]" if isinstance(step, int) else f".{step[:64]}" for step in path)
    return "".join(parts).removeprefix(".")


class UnreadableError(ValueError):
    """A document breaks the format. That says nothing about anyone's honesty.

    `path` leads to the value at fault. If that is an object, `member` may name the part of it
    that is missing, unknown or against a rule.
    """

    def __init__(self, *cause: object, path: JsonPath = (), member: str | None = None) -> None:
        super().__init__(*cause)
        self.cause, self.path, self.member = super().__str__(), path, member

    def __str__(self) -> str:
        return f"{self.cause}, at $.{spell_path(self.path)}" if self.path else self.cause


class NotJsonError(UnreadableError):
    """A text stops being JSON, at the character `position`."""

    def __init__(self, *cause: object, position: int = 0) -> None:
        super().__init__(*cause)
        self.position = position


class OrderError(RuntimeError):
    """A step was taken out of turn. Nothing has changed."""


class ObjectionError(Exception):
    """The operator did something that an honest one does not."""


class GapError(Exception):
    """Some cards have not arrived. A lost message does that, so it accuses no one."""
