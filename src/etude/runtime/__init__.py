"""The files that run Python for the page, `check` and `grade`: built once, then cached."""

import json
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from etude.runtime.assets import assets_dir, store, store_compressed, store_pack
from etude.runtime.packs import harness_sources, module_name, run_node, split_into_packs
from etude.toolchain import ROOT, cached, digest, digest_files, esbuild, node_modules, node_script
from etude.wheels import PINNED


@dataclass(frozen=True)
class Runtime:
    key: str
    """Changes when Pyodide, the wheels or the harness do."""
    worker: str
    manifest: str
    assets: tuple[Path, ...]
    """All of its files, those two among them."""


def _snapshot(ingredients: Mapping[str, object]) -> tuple[object, list[Path]]:
    """Its layout, and the files of its memory."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "ingredients.json").write_text(json.dumps(ingredients), encoding="utf-8")
        run_node("snapshot", assets_dir(), node_modules() / "pyodide", folder)
        regions = [path.read_bytes() for path in sorted(folder.glob("memory-*"))]
        layout = json.loads((folder / "layout.json").read_bytes())
    return layout, [store_compressed("memory", region, hard=True) for region in regions]


def _build_python(folder: Path) -> None:
    pyodide = node_modules() / "pyodide"
    contents = split_into_packs()
    packs = {label: store_pack(label, files, label == "numpy") for label, files in contents.items()}
    single = {
        # Not .mjs, which some servers do not know to be JavaScript.
        "script": store("pyodide", ".js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "wasm": store_compressed("pyodide", (pyodide / "pyodide.asm.wasm").read_bytes(), hard=True),
        "linked": packs["numpy"],
        "imported": packs["imported"],
    }
    ingredients = {
        **{role: path.name for role, path in single.items()},
        "onDemand": {
            packs[label].name: sorted(filter(None, map(module_name, files)))
            for label, files in sorted(contents.items())
            if label != "numpy"
        },
    }
    layout, memory = _snapshot(ingredients)
    manifest = {**ingredients, "memory": [path.name for path in memory], "layout": layout}
    listed = store("manifest", ".json", json.dumps(manifest, separators=(",", ":")).encode())
    others = sorted({path.name for path in (*single.values(), *packs.values(), *memory)})
    (folder / "names.json").write_text(json.dumps([listed.name, *others]), encoding="utf-8")


def _build_worker(folder: Path) -> None:
    flags = ["--bundle", "--minify", "--format=esm", "--external:node:*", "--external:ws"]
    esbuild(["src/runtime/worker.ts", *flags, f"--outfile={folder / 'worker.js'}"])


@cache
def runtime() -> Runtime:
    lock = ROOT / "package-lock.json"
    builders = [*Path(__file__).parent.glob("*.py"), node_script("snapshot")]
    python_key = digest(digest_files([lock, *builders, *harness_sources()]), *PINNED.values())
    worker_key = digest_files([lock, *(ROOT / "site/src/runtime").glob("*.ts")])
    python = cached(f"runtime/{python_key}", _build_python)
    names = json.loads((python / "names.json").read_bytes())
    script = cached(f"scripts/worker-{worker_key}", _build_worker) / "worker.js"
    worker = store("worker", ".js", script.read_bytes())
    assets = (worker, *(assets_dir() / name for name in names))
    return Runtime(digest(python_key, worker_key), worker.name, names[0], assets)
