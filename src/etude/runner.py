"""Runs jobs in Pyodide under Node, through the same client and harness as the page."""

import json
import os
import subprocess
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

from etude.errors import SetupError
from etude.runtime import runtime
from etude.runtime.assets import assets_dir
from etude.toolchain import node, node_modules, node_script


def _default_size() -> int:
    setting = os.environ.get("ETUDE_JOBS", "")
    # Each process holds a few hundred megabytes and takes about a second to start.
    return max(1, int(setting)) if setting.isdigit() else min(os.cpu_count() or 1, 8)


class Pool:
    """Up to `size` Node processes, started as they are needed. Safe to share between threads."""

    def __init__(self, hash_seed: int = 0, size: int | None = None) -> None:
        self.size = size or _default_size()
        self._hash_seed = hash_seed
        self._places = threading.Semaphore(self.size)
        self._starting = threading.Lock()
        self._idle: list[subprocess.Popen[bytes]] = []
        self._started: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for process in self._started:
            process.kill()
            with suppress(ValueError, OSError):
                process.communicate()
        self._started.clear()
        self._idle.clear()

    def _take(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._idle:
                return self._idle.pop()
            command = [node(), node_script("runner"), assets_dir(), runtime().manifest]
            command += [node_modules() / "pyodide", self._hash_seed]
            pipe = subprocess.PIPE
            process = subprocess.Popen([*map(str, command)], stdin=pipe, stdout=pipe, stderr=pipe)
            self._started.append(process)
            return process

    def run(self, bundle: Mapping[str, Any], job: Mapping[str, Any]) -> dict[str, Any]:
        """The job's result as site/src/runtime/protocol.ts has it, also after a hang or a crash."""
        with self._places:
            process = self._take()
            assert process.stdin and process.stdout and process.stderr
            with suppress(BrokenPipeError):
                process.stdin.write(json.dumps({"bundle": bundle, "job": job}).encode() + b"\n")
                process.stdin.flush()
            line = process.stdout.readline()
            if not line:
                reason = process.stderr.read().decode(errors="replace").strip()
                raise SetupError(f"Python stopped under Node: {reason or 'it was killed'}")
            self._idle.append(process)
        result: dict[str, Any] = json.loads(line)
        return result
