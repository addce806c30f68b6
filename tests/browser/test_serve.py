"""`etude serve`, as an author uses it."""

import re
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from unit.sample_problem import CLAMP, line_of, problem, write

BROKEN = problem(statement=r"$\nonsense{<b>}$")
ERRORS = "[data-build-errors]"


@pytest.fixture
def serving(page, tmp_path):
    """Serves a folder whose one problem has an error."""
    write(tmp_path, {"problems/clamp.md": BROKEN})
    command = [sys.executable, "-m", "etude", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            page.root = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            yield page
        finally:
            page.driver.get("about:blank")
            server.terminate()
    assert server.returncode == 0


def test_an_authors_evening(serving, tmp_path):
    page = serving.load("problems/clamp/")
    place = f"problems/clamp.md:{line_of(BROKEN, 'nonsense')}: "
    assert place in page.one(ERRORS).text

    write(tmp_path, {"problems/clamp.md": problem("draft: true", "First wording.")})
    page.until(lambda: "First wording." in "".join(page.texts(".prose")))
    assert page.texts(".draft") == ["Draft"]
    assert page.grade("def clamp(x, low, high):\n    return high") == "passed"

    write(tmp_path, {"problems/clamp.md": BROKEN})
    assert "<b>" in page.one(ERRORS).text
    assert "First wording." in page.one(".prose").text

    write(tmp_path, {"problems/clamp.md": CLAMP.replace("== 5", "== 5 > clamp(1, 0, 5)")})
    page.until(lambda: "Limit a number." in "".join(page.texts(".prose")))
    assert (page.grade(), page.all(ERRORS)) == ("failed", [])

    settings = 'title = "Renamed"\ntemplates = "theme"'
    write(tmp_path, {"theme/header.html": "<header>One</header>", "etude.toml": settings})
    page.until(lambda: page.driver.title == "Clamp · Renamed")
    write(tmp_path, {"theme/header.html": "<header>Two</header>"})
    page.until(lambda: page.texts("body > header") == ["Two"])
    assert page.awaited("navigator.serviceWorker.getRegistrations()") == []

    for path in ("sw.js", "clamp.md", "../etude.toml", "problems/gone/"):
        with pytest.raises(HTTPError, match="404"):
            urlopen(page.root + path)
    with urlopen(f"{page.root}problems/clamp") as response:
        assert response.url == page.address("clamp")


def test_a_port_in_use_gets_one_line(etude, tmp_path):
    write(tmp_path, {"problems/clamp.md": CLAMP})
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = etude("serve", "--port", taken.getsockname()[1], cwd=tmp_path)
    assert done.returncode == 1
    assert re.fullmatch(r"Port \d+ cannot be used .* --port; 0 picks a free one\.\n", done.stderr)
