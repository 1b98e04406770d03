"""The table as one HTML file, which deals its own games from disk and may make no request."""

import base64
import hashlib
import re
from pathlib import Path

_FOLDER = Path(__file__).parent / "web"
# Each line of the served page that names another file.
_LINKS = re.compile(r" *<(link|script) .*\n")


def _text_of(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _allowed(text: str) -> str:
    """The source by which a Content-Security-Policy admits this inline text and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def render() -> str:
    """The served page, with its built script and style inside it."""
    script, style = "\n" + _text_of("built/table.js"), "\n" + _text_of("built/table.css")
    policy = (
        f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; "
        "base-uri 'none'; form-action 'none'"
    )
    head, body = _LINKS.sub("", _text_of("table/index.html")).split("  </head>\n  <body>\n")
    return (
        f'{head}    <meta http-equiv="Content-Security-Policy" content="{policy}" />\n'
        f"    <style>{style}</style>\n"
        '  </head>\n  <body class="no-server">\n'
        + body.replace("  </body>", f'    <script type="module">{script}</script>\n  </body>')
    )
