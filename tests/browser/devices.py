"""Phones to test on: a browser context with its own storage and a clock that the test sets."""

import os
import re
import signal
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, time

from playwright.sync_api import Error

from sitebuild.browsers import launch_options
from tests.browser.person import TODAY, Person

NOON = datetime.combine(TODAY, time(12), UTC)
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "locale": "en-GB",
    "timezone_id": "UTC",
    "reduced_motion": "reduce",
}
PATIENCE_MS = 30_000

# No test lasts long enough to gain from optimised wasm or a software GPU, or looks at the
# address bar. Preparing them took nearly half of each one's time.
QUICK_TO_START = [
    "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]

# Playwright's own clock would also replace the performance marks that the tests wait for.
CLOCK = """{
    const Real = Date;
    let shift = 0;
    globalThis.setClock = ms => { shift = ms - Real.now(); };
    globalThis.Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [Real.now() + shift])); }
        static now() { return Real.now() + shift; }
    };
    setClock(%d);
}"""

# The engine does not start until the page is told to `release()` it.
HOLD_THE_ENGINE = """{
    const compile = WebAssembly.compileStreaming;
    const released = new Promise(resolve => { globalThis.release = resolve; });
    WebAssembly.compileStreaming = source => released.then(() => compile(source));
}"""


def visit(context, url, now=NOON):
    page = context.new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(CLOCK % (now.timestamp() * 1000))
    page.goto(url)
    return Person(page)


def storage_of(context):
    """A phone's storage for another to start from, with no reserve."""
    (stored,) = context.storage_state(indexed_db=True)["origins"]
    (vault,) = (each for each in stored["indexedDB"] if each["name"] == "daybook")
    return stored | {"indexedDB": [vault]}


@contextmanager
def own_browser(playwright, profile, flags=()):
    """A whole browser with its storage on disk, which can be closed or killed and opened again."""
    options = launch_options(playwright)
    options["args"] += flags
    context = playwright.chromium.launch_persistent_context(profile, **options, **PHONE)
    try:
        yield context
    finally:
        with suppress(Error):
            context.close()


def process_ids(context, kind):
    listed = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return [each["id"] for each in listed["processInfo"] if each["type"] == kind]


def killer(context):
    """A function that ends every process of this browser with no chance to tidy up."""
    (leader,) = process_ids(context, "browser")
    group = os.getpgid(leader)  # Playwright gives it one of its own
    return lambda: os.killpg(group, signal.SIGKILL)


def sheets_of(page, paper):
    """How many it takes to print."""
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
