"""A small problem, and ways to put variations of it on disk, to be read and rendered."""

from etude.reading import read_catalogue

CLAMP = '''\
---
title: Clamp
difficulty: easy
tags: [basics, numbers]
---
Limit a number.

```pycon
>>> clamp(7, 0, 5)
5
```

## Starter
```python
def clamp(x, low, high):
    ...
```

## Tests
```python
from solution import clamp

def test_above():
    """Values above the range come down to it"""
    assert clamp(7, 0, 5) == 5
```

## Solution
Why it works.
```python
def clamp(x, low, high):
    return max(low, min(x, high))
```

## Hint
One nudge.

## Mistake
You limit the value from below only.
```diff
-    return max(low, min(x, high))
+    return max(low, x)
```
'''


def problem(keys="", statement="Limit a number.", after=""):
    """CLAMP with more keys from line 5 on. Without them, the statement is on line 6."""
    text = CLAMP.replace("numbers]\n", f"numbers]\n{keys}\n") if keys else CLAMP
    return text.replace("Limit a number.", statement) + after


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def read(root, files):
    return read_catalogue(write(root, files))


def read_clean(root, text, name="clamp.md"):
    catalogue, findings = read(root, {name: text})
    assert findings == []
    (only,) = catalogue.problems.values()
    return only


def line_of(text, needle):
    return text[: text.index(needle)].count("\n") + 1
