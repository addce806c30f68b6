"""Runs inside Pyodide, whose Python may not be the builder's: turns sources into bytecode.

Reads /mnt/0/sources.zip and writes /mnt/0/compiled.zip.
"""

import marshal
import warnings
import zipfile
from importlib.util import MAGIC_NUMBER

warnings.simplefilter("ignore")
with (
    zipfile.ZipFile("/mnt/0/sources.zip") as sources,
    zipfile.ZipFile("/mnt/0/compiled.zip", "w") as compiled,
):
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            code = compile(content, f"/{name}", "exec", dont_inherit=True)
            name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        compiled.writestr(name, content)
