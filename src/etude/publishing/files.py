"""A site before it is written: each file's content, or where that content already lies."""

import json
from pathlib import Path

from etude.toolchain import digest

Files = dict[str, bytes | Path]
"""By path from the site's root."""


def content_of(source: bytes | Path) -> bytes:
    return source if isinstance(source, bytes) else source.read_bytes()


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def add_hashed(files: Files, stem: str, suffix: str, content: bytes) -> str:
    """Adds a file under a name that changes with its content, and gives that name."""
    path = f"{stem}-{digest(content)}{suffix}"
    files[path] = content
    return path
