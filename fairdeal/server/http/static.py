"""The verifier page, and the scripts and styles that a game's own pages share with it."""

from functools import cache
from importlib.resources import files

from fastapi import FastAPI, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fairdeal.server.http.problems import Problem
from fairdeal.web import verifier_page

_OWN_ORIGIN = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if not path.endswith((".js", ".css", ".svg")) or not path.isprintable():
            raise Problem(404, "there is no such file")
        return await super().get_response(path, scope)


def add_assets(app: FastAPI, package: str) -> None:
    """Serve a package's `web` folder. URLs mirror the source, so its relative imports hold."""
    app.mount(f"/static/{package}/web", _Assets(directory=str(files(package) / "web")))


def add_page(app: FastAPI, path: str, html: str) -> None:
    """A page that may load nothing from anywhere else."""
    headers = {"Content-Security-Policy": _OWN_ORIGIN, "Referrer-Policy": "no-referrer"}

    @app.get(path, include_in_schema=False)
    async def show() -> Response:
        return Response(html, media_type="text/html", headers=headers)


def add_verifier(app: FastAPI) -> None:
    rendered = cache(verifier_page.render)

    @app.get("/verify", include_in_schema=False)
    def verifier() -> Response:
        return Response(rendered(), media_type="text/html")
