"""The standard streams that the learner's code gets."""

import io
from typing import NoReturn

LIMIT = 10_000


class Printed(io.TextIOBase):
    """Keeps the start of what is printed."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._size = 0

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """The next run needs it open."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self._size < LIMIT:
            self._parts.append(text[: LIMIT - self._size])
        self._size += len(text)
        return len(text)

    def take(self) -> str:
        """What was printed since the last `take`."""
        cut = f"\n[Output cut at {LIMIT:,} characters.]" if self._size > LIMIT else ""
        text = "".join(self._parts) + cut
        vars(self).clear()
        self._parts, self._size = [], 0
        return text


class NoKeyboard(io.TextIOBase):
    def close(self) -> None:
        """The next run needs it open."""

    def read(self, size: int | None = -1, /) -> NoReturn:
        raise EOFError("input() has no keyboard here. Your function gets its input as arguments.")

    def readline(self, size: int | None = -1, /) -> NoReturn:
        self.read()


def no_debugger(*args: object, **kwargs: object) -> NoReturn:
    raise RuntimeError("breakpoint() has no debugger here. Use print(), or the console.")
