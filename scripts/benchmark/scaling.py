"""How a build grows with the number of problems."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from etude.toolchain import cache_dir

PROBLEM = """---
title: Add {n}
---
Return $x + {n}$.

```pycon
>>> add(0)
{n}
```

## Starter
```python
def add(x): ...
```

## Tests
```python
from solution import add

def test_add():
    assert add(1) == {n} + 1
```

## Solution
```python
def add(x):
    return x + {n}
```
"""


@dataclass(frozen=True)
class Build:
    seconds: float
    peak_bytes: int
    """Of the largest process."""
    runtime_bytes: int


def build(count: int) -> Build:
    """With the runtime prepared, and nothing of the problems cached."""
    with tempfile.TemporaryDirectory() as scratch:
        cache, problems, site = (Path(scratch, name) for name in ("cache", "problems", "site"))
        cache.mkdir()
        for kept in ("assets", "runtime", "scripts"):
            (cache / kept).symlink_to(cache_dir() / kept)
        for n in range(count):
            path = problems / f"track-{n // 20}" / f"add-{n}.md"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(PROBLEM.format(n=n), encoding="utf-8")
        command = [sys.executable, "-m", "etude", "build", str(problems), "-o", str(site)]
        environment = {**os.environ, "ETUDE_CACHE": str(cache)}
        start = time.perf_counter()
        process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise RuntimeError(f"building {count} problems failed")
        runtime = sum(path.stat().st_size for path in (site / "runtime").iterdir())
        return Build(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), runtime)
