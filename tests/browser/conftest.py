import os
from pathlib import Path

import pytest

from tests.browser.harness import NO_CHROMIUM, find_chromium, open_browser


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


# Playwright keeps an event loop running in this thread, which must be gone before other tests run.
@pytest.fixture(scope="package")
def shared_browser():
    """One Chromium and one JupyterLab for this whole folder. Tests ask for `browser` instead."""
    if not find_chromium():
        (pytest.fail if os.environ.get("CREDIT_CRUNCH_NEEDS_BROWSER") == "1" else pytest.skip)(NO_CHROMIUM)
    with open_browser() as browser:
        yield browser


@pytest.fixture
def browser(shared_browser):
    yield shared_browser
    shared_browser.close_pages()
