"""People's names at a table."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

MAX_CHARACTERS = 24
# A character as people count them can be many code points: the longest emoji has ten.
MAX_CODE_POINTS = 10 * MAX_CHARACTERS

# Emoji, flags and some scripts need the two joiners and the tag characters, which draw nothing.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Control, format, surrogate and private code points. An emoji too new for Python is none of these.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
# What is drawn as part of the character before it, though Unicode does not class it as a mark.
_ATTACHED = re.compile(
    "\u200d."  # the rest of a joined emoji
    "|[\U0001f3fb-\U0001f3ff]"  # a skin tone
    "|[\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f]"  # parts of Thai, Lao, Korean and Japanese syllables
)
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_VIRAMA = 9  # the combining class of the marks that join two consonants in Indian scripts


def without_joiners(name: str) -> str:
    return _JOINERS.sub("", name)


def _length(name: str) -> int:
    """About how many characters a person sees. Where it errs, it is meant to count too few."""
    points = without_joiners(_ATTACHED.sub("", _FLAG.sub("F", name)))
    letters = sum(not unicodedata.category(point).startswith("M") for point in points)
    return letters - sum(unicodedata.combining(point) == _VIRAMA for point in points)


def tidy_name(typed: str) -> str:
    """Raises ValueError. It gives an empty string for what cannot serve as a name."""
    name = " ".join(typed.split())
    if len(name) > MAX_CODE_POINTS or _length(name) > MAX_CHARACTERS:
        raise ValueError(f"A name is at most {MAX_CHARACTERS} characters.")
    if any(unicodedata.category(point) in _UNPRINTABLE for point in without_joiners(name)):
        raise ValueError("That name has a hidden control character. Type it again.")
    # The table's sentences call each player "You", so no one else may be called that.
    return "" if without_joiners(name).strip().lower() in ("", "you") else name


def distinct_name(name: str, taken: Container[str]) -> str:
    """A number is added to a name that is taken, and to "Player" for someone who gave none."""
    if name and name not in taken:
        return name
    numbered = (f"{name or 'Player'} {n}" for n in count(2 if name else 1))
    return next(candidate for candidate in numbered if candidate not in taken)
