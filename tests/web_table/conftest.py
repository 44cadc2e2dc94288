"""One server and one browser for the folder. Each test has games and pages of its own."""

import os
import shutil

import pytest

from tests.web_table.server import PATIENCE, Server

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

pytest.register_assert_rewrite("tests.web_table.secrecy", "tests.web_table.visitor")


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web_table")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        reason = f"no browser: none of {', '.join(BROWSERS)} is on PATH"
        if os.environ.get("MARBLEPEGS_REQUIRE_BROWSER") == "1":
            pytest.fail(f"{reason}, and MARBLEPEGS_REQUIRE_BROWSER=1")
        pytest.skip(reason)

    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)
