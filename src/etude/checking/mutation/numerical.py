"""Mutation operators for array code: axes, reductions, shifts, limits and copies."""

import ast
from collections.abc import Iterator

from etude.checking.mutation.tree import (
    Edit,
    Tree,
    called,
    changed,
    expression,
    is_method,
    number,
    operands,
)

PAIRS = (
    ("max", "min"),
    ("amax", "amin"),
    ("nanmax", "nanmin"),
    ("maximum", "minimum"),
    ("argmax", "argmin"),
    ("sum", "mean"),
    ("nansum", "nanmean"),
    ("var", "std"),
    ("any", "all"),
    ("floor", "ceil"),
    ("sin", "cos"),
    ("triu", "tril"),
)
COUNTERPARTS = {**dict(PAIRS), **{second: first for first, second in PAIRS}}
REDUCTIONS = {"sum", "mean", "max", "min", "amax", "amin", "var", "std", "prod", "norm"}
SHIFTS = {"max", "amax", "min", "amin", "mean"}
ELEMENTWISE = {"abs", "sqrt", "exp", "log", "log2", "log1p", "expm1", "tanh", "square"}
LIMITS = {"max", "min", "maximum", "minimum"}
IN_PLACE_METHODS = {"sort", "append", "extend", "insert", "pop", "remove", "fill", "reverse"}


def counterpart(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    if not isinstance(node, ast.Call) or (name := called(node)) not in COUNTERPARTS:
        return
    other = COUNTERPARTS[name]
    kind = f"{other} for {name}"
    if isinstance(node.func, ast.Attribute):
        yield Edit(kind, node, changed(node, func=changed(node.func, attr=other)))
    elif name in ("max", "min", "any", "all"):
        yield Edit(kind, node, changed(node, func=ast.Name(other)))


def _without(call: ast.Call, name: str) -> ast.Call:
    return changed(call, keywords=[keyword for keyword in call.keywords if keyword.arg != name])


def _another_axis(axis: ast.expr) -> ast.expr:
    value = number(axis)
    if value is None:
        return expression("-1" if ast.unparse(axis) == "axis" else "0")
    return expression({0: "1", -2: "-1"}.get(int(value), "0"))


def axes(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    if not isinstance(node, ast.Call):
        return
    keywords = {keyword.arg: keyword.value for keyword in node.keywords}
    axis = keywords.get("axis")
    reduces = called(node) in REDUCTIONS and isinstance(node.func, ast.Attribute)
    if axis is None and reduces and called(node) != "norm" and len(operands(node)) == 2:
        axis = node.args[-1]
    if axis is None or ast.unparse(axis) == "None":
        return
    yield Edit("another axis", axis, _another_axis(axis))
    if reduces:
        yield Edit("all axes at once", axis, ast.Constant(None))
    # Broadcasting puts a lost first axis back.
    if "keepdims" in keywords and number(axis) != 0:
        yield Edit("no keepdims", node, _without(node, "keepdims"))


def _is_shift(node: ast.expr, tree: Tree) -> bool:
    values = tree.assignments(node) if isinstance(node, ast.Name) else [node]
    bare = [value.value if isinstance(value, ast.Subscript) else value for value in values]
    return any(called(value) in SHIFTS for value in bare)


def dropped_shift(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub) and _is_shift(node.right, tree):
        yield Edit("a dropped shift", node, node.left)


def dropped_step(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    match node:
        case ast.Attribute(attr="T" | "mT", value=matrix) if ast.unparse(matrix) != "self":
            yield Edit("a dropped transpose", node, matrix)
    if not isinstance(node, ast.Call) or not (given := operands(node)):
        return
    name = called(node)
    if name in ELEMENTWISE and len(given) == 1 and not is_method(node):
        yield Edit(f"a dropped {name}", node, given[0])
    elif name == "clip":
        yield Edit("a dropped limit", node, given[0])
    elif name in LIMITS and len(given) == 2 and (name[3:] or isinstance(node.func, ast.Name)):
        for kept, bound in (given, given[::-1]):
            if number(kept) is None and (number(bound) is not None or isinstance(bound, ast.Name)):
                yield Edit("a dropped limit", node, kept)
                break


def ties(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    if not isinstance(node, ast.Call):
        return
    for keyword in node.keywords:
        match keyword:
            case ast.keyword(arg="kind", value=ast.Constant(value="stable")):
                if called(node) == "argsort":
                    yield Edit("an unstable sort", node, _without(node, "kind"))
            case ast.keyword(arg="side", value=ast.Constant(value="left" | "right" as side)):
                other = ast.Constant("left" if side == "right" else "right")
                yield Edit("a moved boundary", keyword.value, other)


def _is_written(name: str, scope: ast.AST) -> bool:
    for node in ast.walk(scope):
        match node:
            case ast.AugAssign(target=written) | ast.keyword(arg="out", value=written):
                pass
            case ast.Subscript(value=written, ctx=ast.Store()):
                pass
            case ast.Attribute(value=written, attr=method) if method in IN_PLACE_METHODS:
                pass
            case _:
                continue
        if ast.unparse(written) == name:
            return True
    return False


def dropped_copy(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    if not isinstance(node, ast.Call) or not (given := operands(node)):
        return
    parent = tree.parents[node]
    if called(node) in ("copy", "deepcopy"):
        # Handing back the argument itself changes nothing.
        if not any(isinstance(outer, ast.Return) for outer in tree.ancestors(node)):
            yield Edit("a dropped copy", node, given[0])
    elif isinstance(parent, ast.Assign) and isinstance(given[0], ast.Name):
        scope = tree.scope(node)
        parameters = {arg.arg for arg in ast.walk(scope) if isinstance(arg, ast.arg)}
        if given[0].id not in parameters or not _is_written(ast.unparse(parent.targets[0]), scope):
            return
        if called(node) == "array" and isinstance(node.func, ast.Attribute):
            shared = changed(node, func=changed(node.func, attr="asarray"))
            yield Edit("a dropped copy", node, shared)
        elif called(node) in ("list", "dict", "set"):
            yield Edit("a dropped copy", node, given[0])


OPERATORS = (counterpart, axes, dropped_shift, dropped_step, ties, dropped_copy)
