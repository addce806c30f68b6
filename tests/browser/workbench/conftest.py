"""In this folder, the shared site is made of problems/ here."""

from pathlib import Path

import pytest

from browser.host import Host


@pytest.fixture(scope="session")
def sources():
    folder = Path(__file__).parent / "problems"
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}


@pytest.fixture(scope="session")
def served(publish, sources):
    return publish(sources, shared=False)


@pytest.fixture(scope="session")
def shared_host(served):
    host = Host(served)
    yield host
    host.stop()


@pytest.fixture
def bench(warm):
    """The problem `scale`, with no work stored."""
    return warm.visit("scale")
