import fairdeal
import fairdeal.client
from tests.test_layers import imports, sources


def test_the_examples_import_only_the_public_api():
    modules = (fairdeal, fairdeal.client)
    public = {f"{module.__name__}.{name}" for module in modules for name in module.__all__}
    for path, tree in sources("examples/**/*.py"):
        names = {name for name in imports(tree) if name.split(".")[0] in ("fairdeal", "euchre")}
        assert names - public == set(), path


def test_the_two_sides_of_holdem_share_only_the_table():
    for path, tree in sources("examples/holdem/player.py", "examples/holdem/card_room.py"):
        own_modules = {name.split(".")[1] for name in imports(tree) if name.startswith(".")}
        assert own_modules == {"table"}, path
