"""The one Markdown dialect, which is GitHub's, for both reading and rendering."""

from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from etude.markdown.dollars import dollars_plugin

MAX_NESTING = 40
"""A quote counts once and a list twice, for itself and its item."""

PYTHON = frozenset({"python", "py", "python3", "py3"})


def _dialect() -> MarkdownIt:
    # markdown-it silently drops what lies deeper than this, so readers refuse it a little earlier.
    md = MarkdownIt("gfm-like2", {"maxNesting": MAX_NESTING + 10, "linkify": False})
    md.use(dollars_plugin).use(footnote_plugin, inline=False)
    return md


@cache
def parser() -> MarkdownIt:
    return _dialect().use(gfm_autolink_plugin)


@cache
def block_parser() -> MarkdownIt:
    """Finds headings, fences and definitions where they stand, and leaves their text unparsed."""
    md = _dialect().disable(["inline", "footnote_tail"])
    md.options["inline_definitions"] = True
    return md


def fence_words(fence: Token) -> list[str]:
    """What follows the backticks, in lower case. The first word is the language, or ""."""
    return fence.info.lower().split() or [""]
