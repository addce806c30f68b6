"""Code as highlighted HTML."""

from functools import cache, lru_cache
from html import escape

import pygments
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

# Some lexers take quadratic time over one long line, which is data rather than code to read.
_MAX_LINE = 2_000
_FORMATTER = HtmlFormatter(nowrap=True)


@cache
def _lexer(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return None


@lru_cache(maxsize=16_384)
def highlight(code: str, language: str = "python") -> str:
    """A `<pre class="highlight">` of Pygments spans; plain if the language is unknown."""
    lines = [line.rstrip(" \t") for line in code.split("\n")]
    code = "\n".join(lines)
    lexer = _lexer(language) if max(map(len, lines)) <= _MAX_LINE else None
    spans = pygments.highlight(code, lexer, _FORMATTER) if lexer else escape(code)
    classes = "highlight example" if language == "pycon" else "highlight"
    # A block that scrolls sideways has to be within the keyboard's reach.
    return f'<pre class="{classes}" tabindex="0"><code>{spans.rstrip()}</code></pre>'
