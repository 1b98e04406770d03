"""The verifier page, and the scripts and styles that a game's own pages share with it."""

from functools import cache
from importlib.resources import files

from fastapi import FastAPI, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fairdeal.service.problems import Problem
from fairdeal.web import verifier_page


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if not path.endswith((".js", ".css", ".svg")) or not path.isprintable():
            raise Problem(404, "there is no such file")
        return await super().get_response(path, scope)


def add_assets(app: FastAPI, package: str) -> None:
    """Serve a package's `web` folder. URLs mirror the source, so relative imports work."""
    app.mount(f"/static/{package}/web", _Assets(directory=str(files(package) / "web")))


def add_verifier(app: FastAPI) -> None:
    rendered = cache(verifier_page.render)

    @app.get("/verify", include_in_schema=False)
    def verifier() -> Response:
        return Response(rendered(), media_type="text/html")
