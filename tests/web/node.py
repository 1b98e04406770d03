"""Running the JavaScript module under Node."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INDEX = (ROOT / "fairdeal/web/protocol/index.js").as_uri()


def node(*args, given=None):
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    ran = subprocess.run(
        ["node", *args], input=json.dumps(given), cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def drive(job, inputs):
    """The results of one of driver.js's jobs, one for each input."""
    return json.loads(node("tests/web/driver.js", job, given=inputs))


def evaluate(body, **given):
    """What a function body returns, with the module as `fairdeal` and each keyword in scope."""
    script = f"""
        import * as fairdeal from "{INDEX}";
        import {{ json }} from "node:stream/consumers";
        const {{ {", ".join(given)} }} = await json(process.stdin);
        const failure = async (step) => {{
            try {{ await step(); return null; }} catch (error) {{ return error.name; }}
        }};
        console.log(JSON.stringify(await (async () => {{ {body} }})()));
    """
    return json.loads(node("--input-type=module", "-e", script, given=given))


# Notes in `hashed` each text that is hashed, or whose signature is checked. It also notes hex that
# is decoded, and notes a long text twice.
NOTE_HASHING = """const hashed = [];
    const [{ encode }, { charCodeAt }] = [TextEncoder.prototype, String.prototype];
    TextEncoder.prototype.encode = function (text) {
        hashed.push(text);
        return encode.call(this, text);
    };
    String.prototype.charCodeAt = function (at) {
        if (at === 0) hashed.push(this);
        return charCodeAt.call(this, at);
    };
"""
