"""Applies an edit to the source's own text, and names the change."""

import ast
from dataclasses import dataclass

from etude.checking.mutation.tree import Edit, Rebinding, Tree, changed, number


@dataclass(frozen=True)
class Rewrite:
    kind: str
    line: int
    source: str
    names: list[str]
    """`before -> after`, with more and more of the code around it."""


def _offset(source: bytes, line: int | None, column: int | None) -> int:
    return sum(map(len, source.splitlines(keepends=True)[: (line or 1) - 1])) + (column or 0)


def shape(source: str) -> str | None:
    """What two texts share when they are the same program. None if it does not compile."""
    try:
        return ast.dump(ast.parse(source))
    except SyntaxError:
        return None


def _replace(tree: Tree, edit: Edit) -> str:
    source, old = tree.source.encode(), edit.old
    before = source[: _offset(source, old.lineno, old.col_offset)].decode()
    after = source[_offset(source, old.end_lineno, old.end_col_offset) :].decode()
    text = ast.unparse(edit.new)
    bare, bracketed = f"{before}{text}{after}", f"{before}({text}){after}"
    return bare if isinstance(old, ast.stmt) or shape(bare) == shape(bracketed) else bracketed


def _with_child(parent: ast.AST, old: ast.AST, new: ast.AST) -> ast.AST:
    fields = {
        name: [new if item is old else item for item in value]
        if isinstance(value, list)
        else (new if value is old else value)
        for name, value in ast.iter_fields(parent)
    }
    return changed(parent, **fields)


def _heading(node: ast.AST) -> str:
    """A simple statement or an expression whole; of a compound statement, its first line."""
    lines = ast.unparse(node).split("\n")
    return next(line for line in lines if line and not line.startswith("@")).removesuffix(":")


def _names(tree: Tree, edit: Edit) -> list[str]:
    old: ast.AST = edit.old
    new: ast.AST = edit.new
    names = []
    while True:
        # A bare number, name or index says too little for a reader to find it.
        telling = not isinstance(old, ast.Constant | ast.Name | ast.Slice) and number(old) is None
        is_index = isinstance(old, ast.Tuple) and isinstance(tree.parents[old], ast.Subscript)
        if telling and not is_index and isinstance(old, ast.expr | ast.stmt):
            names.append(f"{_heading(old)} -> {_heading(new)}")
        if isinstance(old, ast.stmt):
            break
        parent = tree.parents[old]
        old, new = parent, _with_child(parent, old, new)
    owner = tree.qualified_name(old)
    return [*names, *(f"in {owner}: {name}" for name in names if owner)]


def _rebind(tree: Tree, edit: Rebinding) -> Rewrite:
    body = edit.function.body
    first = body[1] if ast.get_docstring(edit.function) is not None and body[1:] else body[0]
    source = tree.source.encode()
    start = _offset(source, first.lineno, first.col_offset)
    margin = source[start - first.col_offset : start].decode()
    statement = f"{edit.parameter} = {edit.value}" + (f"\n{margin}" if margin.isspace() else "; ")
    name = f"{edit.parameter} -> {edit.value}"
    return Rewrite(
        edit.kind,
        edit.function.lineno,
        source[:start].decode() + statement + source[start:].decode(),
        [name, f"in {tree.qualified_name(edit.function)}: {name}"],
    )


def rewrite(tree: Tree, edit: Edit | Rebinding) -> Rewrite:
    if isinstance(edit, Rebinding):
        return _rebind(tree, edit)
    return Rewrite(edit.kind, edit.old.lineno, _replace(tree, edit), _names(tree, edit))
