import subprocess
import sys

from tests.servers import Server
from tests.service.calls import WITH_PLAY, Operator, ok
from tests.service.private_calls import seeded

# A body that fits the schema can still break the protocol, so acceptance is not among the checks.
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "unsupported_method",
]
# Real games beside the made-up ids, or nearly every call would stop at a 404.
CONFIG = """
[dictionaries.ids]
values = {ids}
[dictionaries.hands]
values = [1, 2]
[parameters]
"path.id" = {{ dictionary = "ids", probability = 0.9 }}
"path.n" = {{ dictionary = "hands", probability = 0.8 }}
"path.seat" = {{ dictionary = "hands", probability = 0.8 }}
"path.name" = "acme"
# This call has a game of its own, so that it cannot end all the others before they take a step.
[[operations]]
include-operation-id = "private_end"
parameters = {{ "path.id" = "{to_end}" }}
"""


def test_schemathesis_finds_no_fault_and_no_answer_outside_the_document(database, tmp_path):
    with Server(database, "--public-rate", 9999) as server:
        acme = Operator(server.client(), server.token())
        games = [acme.game(), acme.seeded(), *(acme.seeded(**WITH_PLAY) for _ in range(4))]
        for game in games[2:]:
            ok(game.deal(1))
        games += [seeded(acme, **WITH_PLAY) for _ in range(6)]
        config = CONFIG.format(ids=[game.id for game in games], to_end=seeded(acme, **WITH_PLAY).id)
        (tmp_path / "schemathesis.toml").write_text(config)
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--header", f"Authorization: Bearer {acme.token}", "--seed", "1"]
        command += ["--checks", ",".join(CHECKS), "--phases", "coverage,fuzzing"]
        command += ["--max-examples", "15", "--suppress-health-check", "all", "--no-shrink"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        metrics = acme.http.get("/metrics").text
        assert 'status="5' not in metrics and "Traceback" not in server.log
        for route in ("close", "reveal", "steps/{n}", "end", "seats/{seat}"):
            assert f'{route}",status="200"' in metrics
