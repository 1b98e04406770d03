"""The verifier page in Chromium or Firefox, worked through scripts so that one test suits both."""

import json
from base64 import b64encode
from contextlib import contextmanager

# Each action gives the banners' text once the page has replaced them and has stopped checking.
ACTIONS = """
const one = (selector) => document.querySelector(selector);
const isSettled = () => one(".banner") && !one("#verdict progress");
const until = async (condition) => {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve));
};
const act = async (action) => {
  await until(isSettled);
  const before = one(".banner");
  action();
  await until(() => isSettled() && one(".banner") !== before);
  return one("#verdict").innerText;
};
// Firefox empties the data of an event that a script made, so the data is attached afterwards.
const send = (target, type, property, data) => {
  const event = new Event(type, {bubbles: true, cancelable: true});
  target.dispatchEvent(Object.assign(event, {[property]: data}));
};
const drop = (files) => act(() => {
  const data = new DataTransfer();
  for (const [name, content] of files) data.items.add(new File([content], name));
  send(document.body, "drop", "dataTransfer", data);
});
const paste = (text, selector) => act(() => {
  const data = new DataTransfer();
  data.setData("text", text);
  send(one(selector), "paste", "clipboardData", data);
});
const fill = (values) => act(() => {
  for (const [id, value] of Object.entries(values)) {
    one(`#${id}`).value = value;
    for (const type of ["input", "change"]) {
      one(`#${id}`).dispatchEvent(new Event(type, {bubbles: true}));
    }
  }
});
const press = (label) => act(() => {
  const buttons = [...document.querySelectorAll("button")];
  buttons.find((button) => (button.ariaLabel ?? button.textContent).startsWith(label)).click();
});
const removeAll = async () => one("#inputs button") && act(() => one("#inputs button").click());
const heading = () => one(".banner h2 > :last-child").textContent;
"""


class Tab:
    def __init__(self, evaluate):
        self._evaluate = evaluate

    def run(self, body, **given):
        """What a function body returns, with `ACTIONS` and each keyword in scope."""
        function = f"""async (json) => {{
            const {{ {", ".join(given)} }} = JSON.parse(json);
            {ACTIONS}
            return JSON.stringify(await (async () => {{ {body} }})() ?? null);
        }}"""
        return json.loads(self._evaluate(function, json.dumps(given)))

    def drop(self, files):
        """By name, each as bytes, a text or a JSON value."""
        encoded = {}
        for name, content in files.items():
            text = content if isinstance(content, str | bytes) else json.dumps(content)
            encoded[name] = b64encode(text.encode() if isinstance(text, str) else text).decode()
        body = """const bytes = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
            return drop(Object.entries(files).map(([name, text]) => [name, bytes(text)]));"""
        return self.run(body, files=encoded)

    def paste(self, text, into="body"):
        return self.run("return paste(text, into)", text=text, into=into)

    def fill(self, values):
        """By the fields' ids."""
        return self.run("return fill(values)", values=values)

    def press(self, label):
        return self.run("return press(label)", label=label)

    def unfold(self, summary):
        body = """const summaries = [...document.querySelectorAll("summary")];
            const node = summaries.find((each) => each.textContent.includes(summary)).parentElement;
            node.open = true;
            await until(() => node.lastElementChild.textContent && node.children.length > 1);
            return node.textContent;"""
        return self.run(body, summary=summary)

    def texts(self, selector, what="textContent"):
        body = "return [...document.querySelectorAll(selector)].map((node) => node[what])"
        return self.run(body, selector=selector, what=what)

    def verify(self, cases):
        """`window.fairdeal.verify` on each case."""
        body = """return Promise.all(cases.map(
            ({receipts, tickets, options: {shuffle_only, ...options} = {}}) =>
                fairdeal.verify(receipts, tickets, {...options, shuffleOnly: shuffle_only})))"""
        return self.run(body, cases=cases)


@contextmanager
def opened(browser, file, before="", **options):
    """In Chromium. Whatever a test does, the page must request nothing and log no error."""
    with browser.new_context(offline=True, **options) as context:
        page, trouble = context.new_page(), []
        page.set_default_timeout(15_000)
        page.add_init_script(before)
        page.on("request", lambda r: r.url.startswith(file.as_uri()) or trouble.append(r.url))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda m: m.type == "error" and trouble.append(m.text))
        page.goto(file.as_uri())
        page.locator(".banner").wait_for()
        yield page
        assert trouble == []


def in_chromium(page):
    """Playwright sets no limit on a script's time, so this does."""
    limited = """(json) => Promise.race([({function})(json), new Promise((_, reject) =>
        setTimeout(reject, 90_000, new Error("the script timed out")))])"""
    return Tab(lambda function, given: page.evaluate(limited.format(function=function), given))


def in_firefox(marionette):
    def evaluate(function, given):
        script = f"return ({function})(arguments[0])"
        return marionette.execute_script(script, [given], sandbox=None, script_timeout=90_000)

    return Tab(evaluate)
