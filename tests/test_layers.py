import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
PURE = {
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
EFFECTS = {"open", "print", "input", "exec", "eval", "__import__"}


def sources(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert paths
    return [(path, ast.parse(path.read_text())) for path in paths]


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def assert_pure(patterns, allowed):
    prefixes = tuple(f"{name}." for name in PURE | allowed)
    for path, tree in sources(*patterns):
        assert [name for name in imports(tree) if not f"{name}.".startswith(prefixes)] == [], path
        assert not EFFECTS & {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}, (
            path
        )


def test_the_core_has_no_files_network_clock_or_printing():
    libraries = {"cryptography", "msgspec", "rfc8785", "secrets"}
    assert_pure(["fairdeal/core/*.py"], {"fairdeal.core", *libraries})


def test_the_rules_and_bots_are_pure_and_have_no_randomness_of_their_own():
    own = {"euchre.engine.cards", "euchre.engine.rules", "euchre.bots", "msgspec"}
    own |= {"fairdeal.core.shuffle", "fairdeal.core.secret"}
    assert_pure(["euchre/cards.py", "euchre/rules.py", "euchre/bots/*.py"], own)


def test_a_room_is_given_the_time_and_calls_nothing():
    assert_pure(
        ["euchre/rooms/room.py", "euchre/rooms/frames.py"], {"euchre", "fairdeal.core", "msgspec"}
    )


def test_fairdeal_never_imports_euchre():
    for path, tree in sources("fairdeal/**/*.py"):
        assert not [name for name in imports(tree) if name.split(".")[0] == "euchre"], path
