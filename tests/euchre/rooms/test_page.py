"""The table's files, as the service gives them."""

import mimetypes
import re
import shutil
import struct

import pytest
from fastapi.testclient import TestClient

from euchre.rooms import page
from fairdeal.service.http.app import create_app
from tests.servers import Store

MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/manifest+json",
}


def serving(folder):
    return TestClient(create_app(Store(folder / "data").settings()))


def files_of(http):
    head = http.get("/").text.partition("</head>")[0]
    return re.findall(r'(?:src|href)="([^"]+)"', head)


def test_media_types_do_not_depend_on_the_system(tmp_path, monkeypatch):
    mimetypes.init()
    for suffix in MEDIA_TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("dom.js")[0] == "text/plain"
    assets = ["/static/fairdeal/web/dom.js", "/static/fairdeal/web/base.css"]
    with serving(tmp_path) as http:
        for path in [*files_of(http), "/euchre/service-worker.js", *assets]:
            media_type = http.get(path).headers["content-type"].partition(";")[0]
            assert media_type == MEDIA_TYPES[path[path.rindex(".") :]], path


def test_each_icon_is_a_png_of_the_size_that_phones_need(tmp_path):
    with serving(tmp_path) as http:
        icons = http.get("/euchre/manifest.json").json()["icons"]
        sizes = {f"/euchre/{icon['src']}": icon["sizes"] for icon in icons}
        assert sorted(sizes.values()) == ["192x192", "512x512"]
        sizes[re.search(r'"apple-touch-icon" href="(.*?)"', http.get("/").text)[1]] = "180x180"
        for path, size in sizes.items():
            assert "{}x{}".format(*struct.unpack(">II", http.get(path).content[16:24])) == size


@pytest.mark.parametrize("changed", ["built/table.js", "built/table.css", "table/index.html"])
def test_a_page_gets_the_files_that_came_with_it_or_none(tmp_path, monkeypatch, changed):
    monkeypatch.setattr(page, "_WEB", shutil.copytree(page._WEB, tmp_path / "web"))
    with serving(tmp_path) as old:
        paths = [path for path in files_of(old) if path.endswith((".js", ".css"))]
        texts, worker = [old.get(path).text for path in paths], old.get("/euchre/service-worker.js")
        with (page._WEB / changed).open("a") as file:
            file.write("\n")
        assert [old.get(path).text for path in paths] == texts
    with serving(tmp_path) as new:
        assert [new.get(path).status_code for path in paths] == [404, 404]
        assert new.get("/euchre/service-worker.js").text != worker.text
