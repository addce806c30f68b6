"""The part of the harness's start that needs no host, and so goes into the memory snapshot."""

import gc
import importlib
import os
from collections.abc import Iterable

from etude_harness.session import shared_session
from etude_harness.stage import WORK


def prepare(modules: Iterable[str]) -> None:
    for name in modules:
        importlib.import_module(name)
    os.makedirs(WORK, exist_ok=True)
    os.chdir(WORK)
    shared_session()
    gc.collect()
    gc.freeze()
