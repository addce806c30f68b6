"""`python build.py test`: lint, types and every test. With arguments, just pytest with those."""

import os
import subprocess
import sys

from browsers import ensure_browsers

from etude.errors import EtudeError
from etude.runtime import runtime
from etude.toolchain import ROOT, node, node_modules, say


def main(arguments: list[str]) -> int:
    ensure_browsers()
    runtime()
    python = [sys.executable, "-m"]
    workers = ["-n", str(min(os.cpu_count() or 1, 4)), "--dist=loadfile"]
    steps = {
        "ruff": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "mypy": [*python, "mypy"],
        "Biome": [node(), str(node_modules() / "@biomejs/biome/bin/biome"), "ci"],
        "tsc": [node(), str(node_modules() / "typescript/bin/tsc")],
        "check --strict": [*python, "etude", "check", "--strict"],
        "pytest": [*python, "pytest", *workers, "--durations=10"],
    }
    if arguments:
        steps = {"pytest": [*python, "pytest", *arguments]}
    failed = []
    for name, command in steps.items():
        say(f"== {name}")
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except EtudeError as error:
        sys.exit(str(error))
