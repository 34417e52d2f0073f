import os
import shutil

import pytest
from hypothesis import settings

from tests.support import ROOT, write

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

WARMUP = ["entropy", "information_gain", "normal_equation", "precision_recall"]
LIMITS = "limits = {cpu_seconds = 0.5, load_seconds = 0.5, memory_mb = 1024, files_mb = 2}"


def make_course(folder):
    """The warm-up exercises, under limits that are quick to reach."""
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "reference", folder / "reference", ignore=ignore)
    shutil.copytree(ROOT / "exercises/data", folder / "exercises/data")
    for shared in ROOT.glob("exercises/*.py"):
        shutil.copy(shared, folder / "exercises")
    for name in WARMUP:
        (source,) = ROOT.glob(f"exercises/*/{name}")
        shutil.copytree(source, folder / "exercises" / name, ignore=ignore)
    rich = ["numpy", "pandas", "scipy", "sklearn", "matplotlib"]
    return write(
        folder,
        {
            "assignments/hw.toml": f"exercises = {WARMUP}\nlibraries = ['numpy']\n{LIMITS}\n",
            "assignments/open.toml": f"exercises = {WARMUP}",
            "assignments/rich.toml": f"exercises = {WARMUP}\nlibraries = {rich}",
            "assignments/other.toml": "exercises = ['double']",
            "exercises/double/test_hidden.py": "def test(student): assert student.double(2) == 4",
        },
    )


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"))


@pytest.fixture
def own_course(tmp_path):
    """For a test that edits it."""
    return make_course(tmp_path / "course")


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("the pages are tested in Chromium, which is not installed")
    from playwright.sync_api import sync_playwright

    flags = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=flags, chromium_sandbox=os.geteuid() != 0
        )


@pytest.fixture
def page(browser):
    """A tab that fails its test on a script error, a dialog or a request to the network."""
    tab, incidents = browser.new_page(), []
    tab.on("pageerror", incidents.append)
    tab.on("dialog", lambda dialog: (incidents.append(dialog.message), dialog.dismiss()))
    tab.on("request", lambda r: r.url.startswith("file:") or incidents.append(r.url))
    yield tab
    tab.close()
    assert incidents == []
