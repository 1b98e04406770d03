"""ES modules as one readable script, since a page opened from disk cannot import any.

The modules of one folder tree share the script's scope, so their top-level names must all differ:
a browser refuses the script otherwise. Any other module becomes a function that returns its
exports. Type annotations, which only `tsc` reads, are left out. All other comments stay.

Only these forms are understood:

    import { a } from "./x.js";
    import a from "./x.json" with { type: "json" };
    export { a } from "./x.js";
    export const a = 1;  (or a function or class)
"""

import json
import re
from pathlib import Path

_FROM = re.compile(r'^(import|export) \{([^}]*)\} from "(\.[^"]+)";\n', re.M)
_JSON = re.compile(r'^import (\w+) from "(\.[^"]+\.json)" with \{ type: "json" \};\n', re.M)
_DECLARED = re.compile(r"^export ((?:async )?(?:function\*?|class|const) ([\w$]+))", re.M)
_LEFT_OVER = re.compile(r"^(?:import|export)\b.*", re.M)
# A JSDoc comment on lines of its own. Its annotations run from the first `@` tag to its end.
_JSDOC = re.compile(r"^( *)/\*\*((?:(?!\*/).)*)\*/\n", re.M | re.S)
_CAST = re.compile(r"/\*\* @type \{[^{}\n]*\} \*/ ")
_FIRST_TAG = re.compile(r"(?:\A|\n *\*) @")

Exports = dict[str, str]
"""Each name that a module exports, with the expression that gives its value in the script."""


def _without_annotations(comment: re.Match[str]) -> str:
    indent, inside = comment.groups()
    if not (tag := _FIRST_TAG.search(inside)):
        return comment[0]
    lines = [line.lstrip(" *") for line in inside[: tag.start()].splitlines()]
    return "".join(f"{indent}// {line}\n" for line in lines if line)


def compacted(text: str) -> str:
    """With a tab for every two spaces of indent (4% of the page), and single blank lines."""
    # Such a line may open a string of several lines, whose white space must stay.
    if any(line.count("`") % 2 for line in text.splitlines()):
        return text
    text = re.sub(r"\n{3,}", "\n\n", text)
    return re.sub(r"^(?:  )+", lambda spaces: "\t" * (len(spaces[0]) // 2), text, flags=re.M)


def as_object(exports: Exports) -> str:
    members = [name if name == value else f"{name}: {value}" for name, value in exports.items()]
    return f"{{ {', '.join(members)} }}"


def _declarations(imported: Exports) -> str:
    """The lines that bring these names into scope. One in the shared scope needs none."""
    by_holder: dict[str, list[str]] = {}
    for name, value in imported.items():
        if value != name:
            by_holder.setdefault(value.removesuffix(f".{name}"), []).append(name)
    lines = (f"const {{ {', '.join(names)} }} = {holder};\n" for holder, names in by_holder.items())
    return "".join(lines)


class Script:
    def __init__(self, shared_folder: Path) -> None:
        self._shared_folder = shared_folder.resolve()
        self._exports: dict[Path, Exports] = {}
        self._begun: set[Path] = set()
        self._parts: list[str] = []

    def add(self, path: Path) -> Exports:
        """Take in a module after all that it imports."""
        path = path.resolve()
        if path not in self._exports:
            if path in self._begun:
                raise ValueError(f"{path} imports itself by way of other modules")
            self._begun.add(path)
            is_json = path.suffix == ".json"
            self._exports[path] = self._add_json(path) if is_json else self._add_module(path)
        return self._exports[path]

    def text(self) -> str:
        return "\n".join(self._parts)

    def _append(self, path: Path, text: str) -> None:
        self._parts.append(f"// File: {path.parent.name}/{path.name}\n{text}\n")

    def _append_value(self, path: Path, value: str) -> str:
        """Gives the name that holds the value."""
        name = "$" + re.sub(r"\W", "_", f"{path.stem}_{len(self._parts)}")
        self._append(path, f"const {name} = {value};")
        return name

    def _add_json(self, path: Path) -> Exports:
        text = json.dumps(json.loads(path.read_bytes()), separators=(",", ":"))
        return {"default": self._append_value(path, text)}

    def _add_module(self, path: Path) -> Exports:
        exports: Exports = {}

        def link_json(match: re.Match[str]) -> str:
            return f"const {match[1]} = {self.add(path.parent / match[2])['default']};\n"

        def link(match: re.Match[str]) -> str:
            other = self.add(path.parent / match[3])
            names = [word.strip() for word in match[2].split(",") if word.strip()]
            if lacking := [name for name in names if name not in other]:
                raise ValueError(f"{path}: {match[3]} does not export {lacking[0]}")
            if match[1] == "export":
                exports.update({name: other[name] for name in names})
                return ""
            return _declarations({name: other[name] for name in names})

        def declare(match: re.Match[str]) -> str:
            exports[match[2]] = match[2]
            return match[1]

        source = _JSDOC.sub(_without_annotations, path.read_text(encoding="utf-8"))
        linked = _FROM.sub(link, _JSON.sub(link_json, _CAST.sub("", source)))
        body = compacted(_DECLARED.sub(declare, linked)).strip()
        if left := _LEFT_OVER.search(body):
            raise ValueError(f"{path}: this form cannot be joined: {left[0]}")
        if path.is_relative_to(self._shared_folder):
            self._append(path, body)
            return exports
        holder = self._append_value(
            path, f"(() => {{\n{body}\n\nreturn {as_object(exports)};\n}})()"
        )
        return {name: f"{holder}.{name}" for name in exports}
