"""The package as its users get it: installed, typed, and served with no bundler."""

import json
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import fairdeal
from tests.browser import OTHER_NAME
from tests.games import KEY
from tests.web.node import ROOT, evaluate, node
from tests.web.npm import PACKAGE, npm, project_with_tarball

TSC = ROOT / "node_modules/typescript/bin/tsc"
needs_tsc = pytest.mark.skipif(not TSC.exists(), reason="tsc is not installed: run `npm ci`")


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    return project_with_tarball(tmp_path_factory.mktemp("packed"))


def imports_by_name(project):
    main = project / "main.js"
    main.write_text("""import { Dealer, selfTest } from "fairdeal";
        import { Client } from "fairdeal/client";
        const { format } = (await Dealer.create("euchre24")).offer();
        export const found = [Client.name, format, (await selfTest()).every(({ ok }) => ok)];""")
    found = evaluate("return (await import(main)).found;", main=main.as_uri())
    return found == ["Client", "fairdeal/1", True]


def test_a_project_with_the_tarball_installs_again_on_another_machine(packed, tmp_path):
    [tarball] = packed.glob("*.tgz")
    assert tarball.name == f"fairdeal-{fairdeal.__version__}.tgz"
    for name in ("package.json", "package-lock.json", tarball.name):
        shutil.copy(packed / name, tmp_path)
    npm(tmp_path, "ci")
    assert imports_by_name(packed) and imports_by_name(tmp_path)
    assert not (tmp_path / "node_modules/fairdeal").is_symlink()


def test_a_project_that_links_to_the_clone_installs_again(tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    npm(tmp_path, "install", PACKAGE)
    npm(tmp_path, "ci")
    assert imports_by_name(tmp_path)


@needs_tsc
def test_the_committed_declarations_are_current(tmp_path):
    def texts(folder):
        return {path.relative_to(folder): path.read_text() for path in folder.rglob("*.d.ts")}

    node(TSC, "-p", PACKAGE, "--noCheck", "--outDir", tmp_path)
    hint = "run `npx tsc -p fairdeal/web/protocol`, and delete the declarations of deleted files"
    assert texts(tmp_path) == texts(PACKAGE / "built/types"), hint


@needs_tsc
def test_a_strict_typescript_program_compiles_and_its_wrong_calls_do_not(packed):
    shutil.copy(ROOT / "tests/web/consumer.ts", packed)
    flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"]
    ran = subprocess.run(["node", TSC, *flags, "consumer.ts"], cwd=packed, capture_output=True)
    assert (ran.returncode, ran.stdout.decode()) == (0, "")


def test_the_verifier_page_holds_no_dealer():
    build = (ROOT / "fairdeal/web/built/verifier.js").read_text()
    assert "// fairdeal/web/protocol/sitting.js" in build
    assert "fairdeal-dealer/" not in build and "signing-key.js" not in build


@pytest.fixture
def port(packed):
    """A plain file server for the installed folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=packed / "node_modules/fairdeal")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield server.server_port
        server.shutdown()


def test_the_served_folder_deals_and_verifies_over_plain_http_and_logs_no_secret(browser, port):
    script = """async (secret) => {
        const fairdeal = await import("./index.js");
        const key = await fairdeal.SigningKey.create(secret);
        const sitting = new fairdeal.Sitting({ keys: [key.public] });

        const dealer = await fairdeal.Dealer.create("euchre24", { key });
        const player = await sitting.player({ seat: 0 });
        await player.accept(dealer.offer());
        dealer.takeSeeds([player.seed]);
        dealer.deal();
        dealer.close();
        await sitting.keep(dealer.reveal());

        const [deck, piles] = [["secret 1", "secret 2"], { seats: [1, 1] }];
        const hidden = await sitting.privatePlayer({ seat: 0, sealed: true });
        const other = await fairdeal.PrivateDealer.create(deck, piles, {
            key, seals: [hidden.seal()] });
        await hidden.accept(other.offer(), { deck, piles });
        other.takeSeeds([hidden.seed]);
        const step = other.deal(0);
        other.end();
        await hidden.receive(other.seatReceipt(0));

        console.log(key, dealer, other, step);
        return [isSecureContext, (await fairdeal.verify([], sitting)).verdict,
            JSON.stringify(sitting), [dealer.save().master, other.save().master]];
    }"""
    with browser.new_context() as context:
        page, logged = context.new_page(), []
        # Chromium's console prints a preview of each object, private fields included.
        devtools = context.new_cdp_session(page)
        devtools.on("Runtime.consoleAPICalled", lambda call: logged.append(json.dumps(call)))
        devtools.send("Runtime.enable")
        page.goto(f"http://{OTHER_NAME}:{port}/")
        is_secure, verdict, saved, masters = page.evaluate(script, KEY.secret())
    assert (is_secure, verdict) == (False, "verified")
    assert fairdeal.verify([], json.loads(saved), keys=[KEY.public]).verdict == "verified"
    [line] = logged
    assert "#secret" in line
    assert [text for text in (KEY.secret(), *masters, "secret 1", "secret 2") if text in line] == []
