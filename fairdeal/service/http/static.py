"""The verifier page, and the scripts and styles that a game's own pages share with it."""

from functools import cache
from importlib.resources import files
from pathlib import PurePath

from fastapi import FastAPI, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fairdeal.service.problems import Problem
from fairdeal.web import verifier_page

# Starlette would ask the system, and Windows' registry can call a script `text/plain`.
_MEDIA_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        media_type = _MEDIA_TYPES.get(PurePath(path).suffix)
        if not media_type or not path.isprintable():
            raise Problem(404, "there is no such file")
        response = await super().get_response(path, scope)
        response.headers["Content-Type"] = media_type
        return response


def add_assets(app: FastAPI, package: str) -> None:
    """Serve a package's `web` folder. URLs mirror the source, so relative imports work."""
    app.mount(f"/static/{package}/web", _Assets(directory=str(files(package) / "web")))


def add_verifier(app: FastAPI) -> None:
    rendered = cache(verifier_page.render)

    @app.get("/verify", include_in_schema=False)
    def verifier() -> Response:
        return Response(rendered(), media_type="text/html")
