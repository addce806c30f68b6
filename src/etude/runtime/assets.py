"""The store of content-hashed files that the worker fetches, and the packs among them."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from etude.toolchain import cache_dir, digest, write_whole


def assets_dir() -> Path:
    return cache_dir() / "assets"


def store(label: str, suffix: str, content: bytes) -> Path:
    path = assets_dir() / f"{label}-{digest(content)}{suffix}"
    if not path.exists():
        write_whole(path, content)
    return path


def store_gzipped(label: str, content: bytes) -> Path:
    """Not named .gz, which some hosts would serve as already encoded."""
    path = assets_dir() / f"{label}-{digest(content)}.bin"
    if not path.exists():
        write_whole(path, gzip.compress(content, mtime=0))
    return path


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Uncompressed, since one gzip stream over all the files is smaller and inflates natively."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def store_pack(label: str, files: Mapping[str, bytes]) -> Path:
    return store_gzipped(label, zipped(files))


def read_zip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
