"""One base class for every struct that holds a master, a seed, a token or a hidden card."""

from typing import Any, ClassVar


class HidesSecrets:
    """Shows only the fields named in `public_fields`, to `repr` and to Rich's pretty printer.

    A struct's own methods would show every field in a log or a debugger. So that these two take
    their place, list this class before the struct among the bases.
    """

    __slots__ = ()
    public_fields: ClassVar[tuple[str, ...]] = ()

    def __rich_repr__(self) -> Any:
        return [(name, getattr(self, name)) for name in self.public_fields]

    def __repr__(self) -> str:
        shown = "".join(f" {name}={value!r}" for name, value in self.__rich_repr__())
        return f"<{type(self).__name__}{shown}>"
