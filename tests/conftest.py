import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def pool():
    from etude.runner import Pool

    with Pool(size=1) as started:
        yield started


@pytest.fixture(scope="session")
def etude():
    """Runs the real command line."""

    def run(*args, cwd=None, env=None):
        command = [sys.executable, "-m", "etude", *map(str, args)]
        return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)

    return run
