"""Writes derivations.json and scenarios/: `python -m vectors.generate`."""

import json
from pathlib import Path

from vectors import findings, unreadable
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


def files() -> dict[str, str]:
    """The text of each file, by its path within this folder."""
    texts = {"derivations.json": _layout(derivations(), 3) + "\n"}
    for scenario in (*findings.scenarios(), *unreadable.scenarios()):
        if (path := f"scenarios/{scenario['name']}.json") in texts:
            raise ValueError(f"two scenarios would be written to {path}")
        texts[path] = json.dumps(scenario, indent=1) + "\n"
    return texts


def main() -> None:
    texts = files()
    (FOLDER / "scenarios").mkdir(exist_ok=True)
    for stale in FOLDER.glob("scenarios/*.json"):
        stale.unlink()
    for path, text in texts.items():
        (FOLDER / path).write_bytes(text.encode())


if __name__ == "__main__":
    main()
