"""The table's page and the few files that it loads."""

from importlib.resources import files

from fastapi import FastAPI, Response

from fairdeal.plugin import digest
from fairdeal.plugin.hosting import Host

_WEB = files("euchre") / "web"
# The page and the service worker are written with this path, and are served with the real one.
_PLACEHOLDER = "/euchre/table/VERSION"
_SCRIPT = "text/javascript"


def _text(name: str) -> str:
    return (_WEB / name).read_text("utf-8")


def _add_file(
    app: FastAPI,
    path: str,
    content: str | bytes,
    media_type: str,
    headers: dict[str, str] | None = None,
) -> None:
    @app.get(path, include_in_schema=False)
    async def table_file() -> Response:
        return Response(content, media_type=media_type, headers=headers)


def add_table(app: FastAPI, host: Host) -> None:
    """The files are read once, and their path holds their hash. So a page can load only the script
    and styles that came with it, even while fairdeal is being upgraded.
    """
    page, worker = _text("table/index.html"), _text("table/service-worker.js")
    script, styles = _text("built/table.js"), _text("built/table.css")
    folder = f"/euchre/table/{digest(page + worker + script + styles)[:16]}"
    page, worker = page.replace(_PLACEHOLDER, folder), worker.replace(_PLACEHOLDER, folder)

    host.add_page("/", page)
    host.add_page(f"{folder}/index.html", page)
    _add_file(app, f"{folder}/table.js", script, _SCRIPT)
    _add_file(app, f"{folder}/table.css", styles, "text/css")

    # An installed table looks for its updates at these paths, so they never change.
    _add_file(app, "/euchre/service-worker.js", worker, _SCRIPT, {"Service-Worker-Allowed": "/"})
    manifest = _text("table/manifest.json")
    _add_file(app, "/euchre/manifest.json", manifest, "application/manifest+json")
    for name in ("icon-180.png", "icon-192.png", "icon-512.png"):
        _add_file(app, f"/euchre/{name}", (_WEB / "table" / name).read_bytes(), "image/png")
