"""Python's libraries as bytecode, split by when a run first needs them."""

import json
import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from etude.errors import SetupError
from etude.runtime.assets import read_zip, zipped
from etude.toolchain import ROOT, cached, digest, digest_files, node, node_modules, node_script, say
from etude.wheels import PINNED, PYTHON, pinned_wheels

Files = Mapping[str, bytes]

STDLIB = f"lib/python{PYTHON}"
SITE_PACKAGES = f"{STDLIB}/site-packages"
# What no program imports: stubs, headers, the libraries' own test suites, packaging records.
UNUSED = re.compile(r"\.(pyi|pxd|h|a|c|pc)$|/tests/|/_examples/|\.dist-info/(RECORD|entry_points)")
HERE = Path(__file__).parent


def run_node(script: str, *arguments: Path) -> None:
    command = [node(), node_script(script), *arguments]
    done = subprocess.run([*map(str, command)], capture_output=True, text=True)
    if done.returncode:
        raise SetupError(f"Pyodide could not prepare the runtime:\n{done.stderr.strip()}")


def _in_pyodide(script: str, folder: Path) -> None:
    run_node("stock", node_modules() / "pyodide", HERE / script, folder)


def _compile(sources: Files, folder: Path) -> None:
    (folder / "sources.zip").write_bytes(zipped(sources))
    _in_pyodide("compile_libraries.py", folder)
    (folder / "sources.zip").unlink()


def _libraries() -> Files:
    stdlib = node_modules() / "pyodide/python_stdlib.zip"

    def fill(folder: Path) -> None:
        sources = {f"{STDLIB}/{name}": content for name, content in read_zip(stdlib).items()}
        for wheel in pinned_wheels():
            for name, content in read_zip(wheel).items():
                if not UNUSED.search(name):
                    sources[f"{SITE_PACKAGES}/{name}"] = content
        say("Compiling Python's libraries for the browser (once; about 20 seconds)...")
        _compile(sources, folder)

    inputs = digest_files([stdlib, HERE / "compile_libraries.py", node_script("stock")])
    key = digest(inputs, UNUSED.pattern, *PINNED.values())
    return read_zip(cached(f"libraries/{key}", fill) / "compiled.zip")


def harness_sources() -> list[Path]:
    return sorted((ROOT / "harness").rglob("*.py"))


def module_name(path: str) -> str | None:
    inside = path.removeprefix(f"{SITE_PACKAGES}/").removeprefix(f"{STDLIB}/")
    if not inside.endswith((".pyc", ".so")):
        return None
    return inside.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _pack_of(path: str, stages: Mapping[str, set[str]]) -> str:
    module = module_name(path)
    family = "stdlib"
    if path.startswith(SITE_PACKAGES):
        family = "numpy" if path.startswith(f"{SITE_PACKAGES}/numpy") else "pytest"
    if path.endswith(".dist-info/METADATA"):
        return "numpy"
    if module in stages["verdict"]:
        return "numpy" if path.endswith(".so") else "imported"
    return "common" if module in stages["common"] else f"more-{family}"


def split_into_packs() -> dict[str, dict[str, bytes]]:
    """`numpy` and `imported` give a verdict. The snapshot stands in for the second."""
    files = dict(_libraries())
    say("Packing the runtime (once; about 30 seconds)...")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        harness = {
            f"{SITE_PACKAGES}/{path.relative_to(ROOT / 'harness').as_posix()}": path.read_bytes()
            for path in harness_sources()
        }
        _compile(harness, folder)
        files |= read_zip(folder / "compiled.zip")
        packages = {name: files[name] for name in files if name.startswith(SITE_PACKAGES)}
        (folder / "packages.zip").write_bytes(zipped(packages))
        _in_pyodide("trace_imports.py", folder)
        traced = json.loads((folder / "imports.json").read_bytes())
    stages = {stage: set(modules) for stage, modules in traced.items()}
    packs: dict[str, dict[str, bytes]] = {}
    for path, content in files.items():
        packs.setdefault(_pack_of(path, stages), {})[path] = content
    return packs
