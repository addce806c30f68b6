"""TeX between dollar signs, as a markdown-it plugin.

The `dollarmath` plugin of mdit-py-plugins lets no `$$` interrupt a paragraph, closes a price at the
next formula, and lets a table split a formula at `|`.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

# As in Pandoc, a formula hugs its dollars and no digit follows it, so `$5 and $10` is prose.
_FORMULA = r"""
    \$\$ (?P<display> (?:\\.|[^\\$`]|\$(?!\$))++ ) \$\$
  | \$` (?P<quoted> [^`]++ ) `\$
  | (?: (?<!\d)\$ | \$(?=[\\^_]) ) (?!\s) (?P<inline> (?:\\.|[^\\$`])++ ) (?<!\s) \$ (?!\d)
"""
_MATH = re.compile(_FORMULA, re.VERBOSE | re.DOTALL)
_SPAN = re.compile(rf"\\. | `[^`]*+` | {_FORMULA}", re.VERBOSE)
# markdown-it has replaced every NUL by the time that this stands in for a `|`.
_HIDDEN_BAR = "\0"


def dollars_plugin(md: MarkdownIt) -> None:
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    md.block.ruler.before("table", "math_block", _block, {"alt": interrupts})
    md.inline.ruler.before("escape", "math_inline", _inline)
    md.core.ruler.before("block", "hide_bars", _hide_bars)
    md.core.ruler.after("block", "restore_bars", _restore_bars)


def _inline(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] == "$" and _MATH.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("math_display" if found["display"] else "math_inline", "math", 0)
        token.content = found["display"] or found["quoted"] or found["inline"]
    state.pos = found.end()
    return True


def _block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A formula on lines of its own, where a leading `-` or `=` is not Markdown."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]

    if state.is_code_block(start) or not line(start).startswith("$$"):
        return False
    lines = [line(start)[2:]]
    last = start
    while "$$" not in lines[-1]:
        last += 1
        if last >= end or line(last).startswith(("```", "~~~", "## ")):
            return False
        # Only a bare `$$` may span a blank line; any other may be closing an inline formula.
        if state.isEmpty(last) and (lines[0].strip() or silent):
            return False
        lines.append(line(last))
    tex, _, after = "\n".join(lines).partition("$$")
    if after.strip(" \t.,;") or not tex.strip():
        return False
    if not silent:
        token = state.push("math_block", "math", 0)
        token.content = f"{tex}\n{after}" if after.strip() else tex
        token.map = [start, last + 1]
        state.line = last + 1
    return True


def _hide_bars(state: StateCore) -> None:
    """Keep a table from splitting a formula. An escaped bar is left to it, as on GitHub."""

    def hide(found: re.Match[str]) -> str:
        return re.sub(r"(?<!\\)\|", _HIDDEN_BAR, found[0]) if found.lastgroup else found[0]

    state.src = "\n".join(
        _SPAN.sub(hide, line) if "|" in line and "$" in line else line
        for line in state.src.split("\n")
    )


def _restore_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_HIDDEN_BAR, "|")
