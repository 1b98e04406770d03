"""ES modules as one readable script, since a page opened from disk cannot import any.

Each module becomes a function that returns its exports. Only four forms are understood:
`import { a } from "./x.js";`, `export { a } from "./x.js";`, `export` before a declaration, and
`import a from "./x.json" with { type: "json" };`.
Type annotations, which only `tsc` reads, are left out. All other comments stay.
"""

import re
from pathlib import Path

_FROM = re.compile(r'^(import|export) \{([^}]*)\} from "(\.[^"]+)";\n', re.M)
_JSON = re.compile(r'^import (\w+) from "(\.[^"]+\.json)" with \{ type: "json" \};\n', re.M)
_DECLARED = re.compile(r"^export ((?:async )?(?:function\*?|class|const) ([\w$]+))", re.M)
_LEFT_OVER = re.compile(r"^(?:import|export)\b.*", re.M)
# A JSDoc comment on lines of its own. Its annotations run from the first `@` tag to its end.
_JSDOC = re.compile(r"^( *)/\*\*((?:(?!\*/).)*)\*/\n", re.M | re.S)
_FIRST_TAG = re.compile(r"(?:\A|\n *\*) @")


def _without_annotations(comment: re.Match[str]) -> str:
    indent, inside = comment.groups()
    if not (tag := _FIRST_TAG.search(inside)):
        return comment[0]
    prose = inside[: tag.start()]
    return f"{indent}/**{prose}\n{indent} */\n" if prose else ""


class Script:
    def __init__(self) -> None:
        self._names: dict[Path, str] = {}
        self._exports: dict[str, list[str]] = {}
        self._parts: list[str] = []

    def _new_name(self, path: Path) -> str:
        name = re.sub(r"\W", "_", f"${path.parent.name}_{path.stem}").replace("_", "$", 1)
        while name in self._names.values():
            name += "_"
        self._names[path] = name
        return name

    def _append(self, path: Path, name: str, value: str) -> None:
        title = f"// ======== {path.parent.name}/{path.name} ========"
        self._parts.append(f"{title}\nconst {name} = {value};\n")

    def _add_json(self, path: Path) -> str:
        path = path.resolve()
        if path not in self._names:
            self._append(path, self._new_name(path), path.read_text(encoding="utf-8").strip())
        return self._names[path]

    def add(self, path: Path) -> str:
        """Take in a module after all that it imports. Returns the name that holds its exports."""
        path = path.resolve()
        if name := self._names.get(path):
            if name not in self._exports:
                raise ValueError(f"{path} imports itself by way of other modules")
            return name
        name = self._new_name(path)
        exports: dict[str, str] = {}

        def link_json(match: re.Match[str]) -> str:
            return f"const {match[1]} = {self._add_json(path.parent / match[2])};\n"

        def link(match: re.Match[str]) -> str:
            other = self.add(path.parent / match[3])
            names = [word.strip() for word in match[2].split(",") if word.strip()]
            if lacking := [word for word in names if word not in self._exports[other]]:
                raise ValueError(f"{path}: {match[3]} does not export {lacking[0]}")
            if match[1] == "import":
                return f"const {{ {', '.join(names)} }} = {other};\n"
            exports.update({word: f"{word}: {other}.{word}" for word in names})
            return ""

        def declare(match: re.Match[str]) -> str:
            exports[match[2]] = match[2]
            return match[1]

        source = _JSDOC.sub(_without_annotations, path.read_text(encoding="utf-8"))
        body = _DECLARED.sub(declare, _FROM.sub(link, _JSON.sub(link_json, source)))
        if left := _LEFT_OVER.search(body):
            raise ValueError(f"{path}: this form cannot be joined: {left[0]}")
        self._exports[name] = list(exports)
        returned = "".join(f"  {entry},\n" for entry in exports.values())
        self._append(path, name, f"(() => {{\n{body.strip()}\n\nreturn {{\n{returned}}};\n}})()")
        return name

    def text(self) -> str:
        return "\n".join(self._parts)
