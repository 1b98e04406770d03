"""Writes derivations.json and scenarios/: `python -m vectors.generate`."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from fairdeal.protocol.value_types import Json
from vectors import choices, curve_points, findings, unreadable
from vectors.derivations import derivations

FOLDER = Path(__file__).parent


def _layout(value: object, levels: int, indent: str = "") -> str:
    """JSON that gives a line to each entry of its outer `levels`, and to each object in a list."""
    inner = indent + " "
    if isinstance(value, dict) and levels > 0:
        lines = (
            f"{inner}{json.dumps(k)}: {_layout(v, levels - 1, inner)}" for k, v in value.items()
        )
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and levels >= 0 and isinstance(value[0], dict):
        lines = (inner + _layout(item, levels - 1, inner) for item in value)
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value)


def files_of(known: Json, scenarios: Iterable[Json]) -> dict[str, str]:
    """The text of each file, by its path within one format's folder."""
    texts = {"derivations.json": _layout(known, 3) + "\n"}
    for scenario in scenarios:
        if (path := f"scenarios/{scenario['name']}.json") in texts:
            raise ValueError(f"two scenarios would be written to {path}")
        texts[path] = json.dumps(scenario, indent=1) + "\n"
    return texts


def files() -> dict[str, str]:
    sources = (findings, curve_points, choices, unreadable)
    return files_of(derivations(), [one for source in sources for one in source.scenarios()])


def write(folder: Path, texts: Mapping[str, str]) -> None:
    (folder / "scenarios").mkdir(exist_ok=True)
    for stale in folder.glob("scenarios/*.json"):
        stale.unlink()
    for path, text in texts.items():
        (folder / path).write_bytes(text.encode())


if __name__ == "__main__":
    write(FOLDER, files())
