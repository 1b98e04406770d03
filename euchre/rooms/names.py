"""People's names at a table."""

from collections.abc import Container
from itertools import count

import regex

MAX_CHARACTERS = 24
# A character as people count them can be many code points: the longest emoji has ten.
MAX_CODE_POINTS = 10 * MAX_CHARACTERS

# Emoji, flags and some scripts need the two joiners and the tag characters, which draw nothing.
_JOINERS = regex.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cf}\p{Cs}\p{Co}]")


def without_joiners(name: str) -> str:
    return _JOINERS.sub("", name)


def tidy_name(typed: str) -> str:
    """Raises ValueError. It gives an empty text for what cannot serve as a name."""
    name = " ".join(typed.split())
    if len(name) > MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > MAX_CHARACTERS:
        raise ValueError(f"A name is at most {MAX_CHARACTERS} characters.")
    if _UNPRINTABLE.search(without_joiners(name)):
        raise ValueError("That name has a hidden control character. Type it again.")
    # The table's sentences call each player "You", so no one else may be called that.
    return "" if without_joiners(name).strip().lower() in ("", "you") else name


def distinct_name(name: str, taken: Container[str]) -> str:
    """A number is added to a name that is taken, and to "Player" for someone who gave none."""
    if name and name not in taken:
        return name
    numbered = (f"{name or 'Player'} {n}" for n in count(2 if name else 1))
    return next(candidate for candidate in numbered if candidate not in taken)
