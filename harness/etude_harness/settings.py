"""Interpreter settings that live outside any module's attributes, and so escape the guard."""

import gc
import logging
import os
import signal
import sys
import warnings
from typing import Any


class Settings:
    """As they are when this is made."""

    def __init__(self) -> None:
        self._lists: list[tuple[Any, list[Any]]] = [
            (live, list(live))
            for live in (
                sys.path,
                sys.meta_path,
                sys.path_hooks,
                sys.argv,
                warnings.filters,
                gc.callbacks,
                logging.root.handlers,
            )
        ]
        self._environment = dict(os.environ)
        self._recursion_limit = sys.getrecursionlimit()
        self._digits = sys.get_int_max_str_digits()
        self._thresholds = gc.get_threshold()

    def restore(self) -> None:
        sys.settrace(None)
        sys.setprofile(None)
        sys.setrecursionlimit(self._recursion_limit)
        sys.set_int_max_str_digits(self._digits)
        warnings.resetwarnings()  # This also forgets which warnings were shown once.
        for live, saved in self._lists:
            live[:] = saved
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        logging.disable(logging.NOTSET)
        logging.root.setLevel(logging.WARNING)
        gc.set_threshold(*self._thresholds)
        gc.enable()
