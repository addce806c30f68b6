"""Etude's own files, its cache, and the Node tools that it runs."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from etude.errors import SetupError

_INSTALLED = Path(__file__).parent / "resources"
ROOT = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2]
"""The folder that holds harness/, problems/, site/ and package.json."""


def cache_dir() -> Path:
    return Path(os.environ.get("ETUDE_CACHE") or user_cache_path("etude")).absolute()


def say(message: str) -> None:
    """Set-up chatter, which stays out of stdout."""
    print(message, file=sys.stderr, flush=True)


def digest(*parts: bytes | str) -> str:
    """A short name for this exact content."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def digest_files(paths: Iterable[Path]) -> str:
    return digest(*(digest(path.name, path.read_bytes()) for path in sorted(paths)))


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder `name`. It exists only once `fill` has finished writing it."""
    folder = cache_dir() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    return folder


def write_whole(path: Path, content: bytes) -> None:
    """Write a cache file so that no other process sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    os.chmod(draft.name, 0o644)
    os.replace(draft.name, path)


@cache
def node() -> str:
    found = shutil.which("node")
    if found is None:
        raise SetupError("Etude needs Node 20 or later, and none is on PATH: see nodejs.org.")
    version = subprocess.run([found, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.lstrip("v").partition(".")[0]
    if not major.isdigit() or int(major) < 20:
        raise SetupError(f"Etude needs Node 20 or later, and {found} is {version}: see nodejs.org.")
    return found


def install_npm_packages(folder: Path, *flags: str) -> None:
    node()
    npm = shutil.which("npm")
    if npm is None:
        raise SetupError("Etude needs npm, which comes with Node, and none is on PATH.")
    say("Installing the npm packages...")
    command = [npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if line.startswith("npm e")]
        reason = "; ".join(line.removeprefix("npm error ") for line in errors[:3])
        raise SetupError(f"The npm packages did not install ({reason}). Run this again to retry.")


@cache
def node_modules() -> Path:
    """The pinned npm packages: in the checkout, or in the cache when Etude is installed."""
    node()
    lock = digest_files([ROOT / "package-lock.json"])
    if ROOT == _INSTALLED:

        def fill(folder: Path) -> None:
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(ROOT / name, folder / name)
            install_npm_packages(folder, "--omit=dev")

        return cached(f"npm/{lock}", fill) / "node_modules"
    stamp = ROOT / "node_modules" / f".etude-{lock}"
    if not stamp.exists():
        cache_dir().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_dir() / "npm.lock"):
            if not stamp.exists():
                install_npm_packages(ROOT, "--include=dev")
                stamp.touch()
    return stamp.parent


def esbuild(arguments: Sequence[str]) -> None:
    """Run esbuild in site/, with the pinned npm packages in reach."""
    done = subprocess.run(
        [node(), str(node_modules() / "esbuild/bin/esbuild"), "--log-level=error", *arguments],
        cwd=ROOT / "site",
        env={**os.environ, "NODE_PATH": str(node_modules())},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise SetupError(f"esbuild failed:\n{done.stderr}")


@cache
def node_script(name: str) -> Path:
    """site/src/node/<name>.ts as one file that Node can run."""
    sources = [*(ROOT / "site/src/node").glob("*.ts"), *(ROOT / "site/src/runtime").glob("*.ts")]
    key = digest_files([*sources, ROOT / "package-lock.json"])

    def fill(folder: Path) -> None:
        # Bundled CommonJS packages call `require`, which an ES module lacks.
        banner = (
            "import {createRequire as etudeRequire} from 'node:module';"
            "const require = etudeRequire(import.meta.url);"
        )
        flags = ["--bundle", "--platform=node", "--format=esm", "--external:ws"]
        output = f"--outfile={folder / name}.mjs"
        esbuild([f"src/node/{name}.ts", *flags, f"--banner:js={banner}", output])

    return cached(f"scripts/{name}-{key}", fill) / f"{name}.mjs"
