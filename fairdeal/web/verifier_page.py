"""The verifier as one HTML file, which works from disk and may make no request."""

import base64
import hashlib
import json
import re
from pathlib import Path
from string import Template

import fairdeal
from fairdeal import registry
from fairdeal.web.bundling import Script
from fairdeal.web.example import examples

# Every version of the page starts so, which is how `fairdeal page` knows an earlier copy.
OPENING = "<!doctype html>\n<!-- The fairdeal verifier page. -->\n"

_FOLDER = Path(__file__).parent
_STYLES = ("base.css", "cards.css", "verifier/verifier.css")


def _script() -> str:
    script = Script()
    protocol = script.add(_FOLDER / "verifier" / "scripting.js")
    modules = [game.web_checker for game in registry.installed().values() if game.web_checker]
    checkers = ", ".join(f"...{script.add(path)}.checkers" for path in modules)
    main = script.add(_FOLDER / "verifier" / "main.js")
    shown = "".join(f"  {name}: {json.dumps(value)},\n" for name, value in examples().items())
    return (
        f"{script.text()}\nconst examples = {{\n{shown}}};\n"
        f"{main}.start({protocol}, {{ {checkers} }}, examples);\n"
    )


def _allowed(text: str) -> str:
    """The source by which a Content-Security-Policy admits this inline text and no other."""
    if ending := re.search(r"</script|</style|<!--", text, re.I):
        raise ValueError(f"{ending[0]} cannot stand in a page's script or style")
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def render() -> str:
    """The whole page, with the checker of each installed game. It carries its own policy."""
    script = f"\n{_script()}"
    style = "".join(f"\n{(_FOLDER / name).read_text(encoding='utf-8')}" for name in _STYLES)
    policy = (
        f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; "
        "base-uri 'none'; form-action 'none'"
    )
    html = (_FOLDER / "verifier" / "index.html").read_text(encoding="utf-8")
    return OPENING + Template(html.removeprefix("<!doctype html>\n")).substitute(
        policy=policy,
        style=f"<style>{style}</style>",
        script=f'<script type="module">{script}</script>',
        version=fairdeal.__version__,
    )
