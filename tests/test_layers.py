import ast
import importlib
import pkgutil
import re
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import fairdeal.plugin
from fairdeal.protocol import formats

ROOT = Path(__file__).parents[1]
PURE = {
    "abc",
    "contextlib",
    "copy",
    "dataclasses",
    "collections",
    "functools",
    "hashlib",
    "itertools",
    "json",
    "operator",
    "re",
    "types",
    "typing",
}
PURE_PLUGIN = {f"fairdeal.plugin.{name}" for name in fairdeal.plugin.__all__}
EFFECTS = {"open", "print", "input", "exec", "eval", "__import__"}


@cache
def parsed(path):
    return ast.parse(path.read_text())


def sources(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert paths
    return [(path, parsed(path)) for path in paths]


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


@cache
def offered_to_games():
    parts = pkgutil.iter_modules(fairdeal.plugin.__path__, "fairdeal.plugin.")
    modules = ["fairdeal", "fairdeal.client", "fairdeal.plugin", *(part.name for part in parts)]
    return {f"{at}.{name}" for at in modules for name in importlib.import_module(at).__all__}


def assert_pure(patterns, allowed):
    prefixes = tuple(f"{name}." for name in PURE | allowed)
    for path, tree in sources(*patterns):
        assert [name for name in imports(tree) if not f"{name}.".startswith(prefixes)] == [], path
        assert not EFFECTS & {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}, (
            path
        )


def test_protocol_imports_nothing_else_of_ours_and_has_no_files_network_clock_or_printing():
    libraries = {
        "cryptography",
        "datetime",
        "msgspec",
        "py_arkworks_bls12381",
        "pkgutil",
        "rfc8785",
    }
    assert_pure(["fairdeal/protocol/**/*.py"], {"fairdeal.protocol", *libraries})
    for path, tree in sources("fairdeal/protocol/**/*.py"):
        members = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        assert not members & {"now", "utcnow", "today", "astimezone"}, path


def test_every_format_is_within_protocol():
    named = [*formats.DOCUMENTS.values(), *(known.statements for known in formats.FORMATS.values())]
    assert all(name.startswith("fairdeal.protocol.") and resolve_name(name) for name in named)


def test_editors_are_told_the_public_names_as_they_are():
    stated = {name.removeprefix(".") for name in imports(parsed(ROOT / "fairdeal/__init__.pyi"))}
    real = {f"{getattr(fairdeal, name).__module__}.{name}" for name in fairdeal.__all__}
    assert {f"fairdeal.{name}" for name in stated} == real


def test_the_engine_and_bots_are_pure_and_have_no_randomness_of_their_own():
    allowed = {"euchre.engine", "euchre.bots", "math", "msgspec", *PURE_PLUGIN}
    assert_pure(["euchre/engine/*.py", "euchre/bots/*.py", "euchre/game.py"], allowed)
    assert_pure(["fairdeal/plugin/__init__.py"], {"fairdeal.protocol"})


def test_a_room_is_given_the_time_and_calls_nothing():
    allowed = {"euchre", "msgspec", *PURE_PLUGIN}
    assert_pure(["euchre/rooms/room.py", "euchre/rooms/frames.py"], allowed)


def test_euchre_imports_only_what_any_game_may():
    for path, tree in sources("euchre/**/*.py"):
        names = {name for name in imports(tree) if name.split(".")[0] == "fairdeal"}
        assert names - offered_to_games() == set(), path


def test_euchre_touches_no_private_member_of_another_object():
    for path, tree in sources("euchre/**/*.py"):
        private = [
            ast.unparse(node)
            for node in ast.walk(tree)
            if isinstance(node, ast.Attribute)
            and re.fullmatch("_[a-z_]*[a-z]", node.attr)
            and node.attr != "_asdict"  # This is public in a NamedTuple.
            and ast.unparse(node.value) != "self"
        ]
        assert private == [], path


def test_the_guide_names_all_that_a_game_may_import():
    guide = (ROOT / "docs/plugins.md").read_text()
    names = {name.rpartition(".")[2] for name in offered_to_games() if ".plugin." in name}
    assert [name for name in names if not re.search(rf"`{name}\b", guide)] == []


def test_only_the_list_of_formats_links_shared_code_to_one_format():
    shared = ["fairdeal/protocol/*.py", "fairdeal/service/store/*.py"]
    shared += [
        f"fairdeal/{folder}/**/*.py" for folder in ("audit", "verifier", "files", "external")
    ]
    linked = {
        path.name
        for path, tree in sources(*shared)
        if any(name.startswith("fairdeal.protocol.whole_deck") for name in imports(tree))
    }
    assert linked == {"fast_path.py"}


def test_nothing_but_the_command_line_and_games_commands_depends_on_the_command_line():
    for path, tree in sources("fairdeal/**/*.py"):
        if any(name.startswith("fairdeal.cli") for name in imports(tree)):
            assert {"cli", "plugin", "__main__.py"} & set(path.relative_to(ROOT).parts), path


def test_the_service_calls_one_way():
    layers = ["fairdeal.plugin", *(f"fairdeal.service.{at}" for at in ("http", "games", "store"))]
    web = ["fastapi", "starlette", "uvicorn"]
    forbidden = {
        "http/*.py": layers[:1],
        "games/**/*.py": layers[:2] + web,
        "store/**/*.py": layers[:3] + web,
        "*.py": layers + web,
    }
    for pattern, packages in forbidden.items():
        prefixes = tuple(f"{package}." for package in packages)
        for path, tree in sources(f"fairdeal/service/{pattern}"):
            assert [name for name in imports(tree) if f"{name}.".startswith(prefixes)] == [], path


def test_the_services_shared_code_names_a_format_only_in_its_table_and_routes():
    shared = [f"fairdeal/service/{folder}*.py" for folder in ("", "http/", "games/", "store/")]
    linked = {
        path.name
        for path, tree in sources(*shared)
        if any({"whole_deck", "private"} & set(name.split(".")) for name in imports(tree))
    }
    assert linked == {"formats.py", "routes.py", "openapi.py", "hosting.py"}


def test_fairdeal_never_imports_euchre():
    for path, tree in sources("fairdeal/**/*.py"):
        assert not [name for name in imports(tree) if name.split(".")[0] == "euchre"], path
