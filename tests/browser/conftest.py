import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium

PATIENCE_MS = 60_000

# The game's pauses are for people. Longer timers are time limits, and are left alone.
NO_PAUSES = """{
  const later = window.setTimeout;
  window.setTimeout = (work, ms, ...rest) => later(work, ms < 4000 ? 0 : ms, ...rest);
}"""


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def device(browser, site):
    """Opens the site on a new device. Any script error or broken policy fails the test."""
    contexts, errors = [], []

    def open_site(
        url=site.url, size=(390, 844), offline_copy=False, path="/", storage=None, **settings
    ):
        context = browser.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            service_workers="allow" if offline_copy else "block",
            storage_state=storage,
            reduced_motion="reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_PAUSES)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
        stored = json.dumps(json.dumps({"bigTwoNoteSeen": True} | settings))
        context.add_init_script(
            f"try {{ localStorage['cardshed.settings'] ??= {stored} }} catch {{}}"
        )
        page = context.new_page()
        page.goto(path)
        page.wait_for_selector("main")
        return page

    yield open_site
    for context in contexts:
        context.close()
    assert errors == []
