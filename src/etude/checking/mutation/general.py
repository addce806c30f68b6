"""The usual mutation operators: arithmetic, comparisons, logic, constants, dropped statements."""

import ast
import re
from collections.abc import Iterator

from etude.checking.mutation.tree import (
    Edit,
    Tree,
    called,
    changed,
    defaults,
    expression,
    number,
    operands,
)

ARITHMETIC: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.MatMult: ast.Mult,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
    ast.BitXor: ast.BitOr,
    ast.LShift: ast.RShift,
    ast.RShift: ast.LShift,
}
BOUNDARIES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
}
OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
CONVERSIONS = {"asarray", "asanyarray", "array", "astype", "float", "int", "list", "tuple", "copy"}
CONVERSIONS |= {"atleast_1d", "atleast_2d", "ascontiguousarray", "float64"}
TOLERANCE = re.compile(r"(?i)\b(\w+_)?([ar]?tol|tolerance|eps|epsilon)\b|\.(random|uniform)\(")
BUDGET = re.compile(r"(?i)iter|max_steps|sweeps|^[ar]?tol")
TINY, HUGE = 1e-6, 1e6


def arithmetic(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    if isinstance(node, ast.BinOp | ast.AugAssign):
        right = number(node.right if isinstance(node, ast.BinOp) else node.value)
        if isinstance(node.op, ast.Mult | ast.Div | ast.Pow) and right in (1, -1):
            return
        if isinstance(node.op, ast.Add | ast.Sub) and right is not None and abs(right) < TINY:
            return
        yield Edit("another operator", node, changed(node, op=ARITHMETIC[type(node.op)]()))


def _has_no_boundary(node: ast.Compare) -> bool:
    """No test can be asked to land exactly on a tolerance or on a random draw."""
    values = [number(side) for side in (node.left, *node.comparators)]
    return any(v and abs(v) < 1e-3 for v in values) or bool(TOLERANCE.search(ast.unparse(node)))


def comparison(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    if not isinstance(node, ast.Compare):
        return
    tables = {"the opposite comparison": OPPOSITES}
    if not _has_no_boundary(node):
        tables["a moved boundary"] = BOUNDARIES
    for index, op in enumerate(node.ops):
        for kind, table in tables.items():
            if type(op) in table:
                ops = [*node.ops[:index], table[type(op)](), *node.ops[index + 1 :]]
                yield Edit(kind, node, changed(node, ops=ops))


def logic(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    match node:
        case ast.BoolOp(op=op):
            other = ast.Or() if isinstance(op, ast.And) else ast.And()
            yield Edit("another operator", node, changed(node, op=other))
        case ast.UnaryOp(op=ast.Not() | ast.Invert() | ast.USub()) if number(node) is None:
            yield Edit("a dropped negation", node, node.operand)
        case ast.If(test=test) | ast.IfExp(test=test):
            if not isinstance(test, ast.Compare | ast.BoolOp | ast.UnaryOp):
                yield Edit("the opposite condition", test, ast.UnaryOp(ast.Not(), test))
        case ast.Constant(value=bool(value)):
            keyword = getattr(tree.parents[node], "arg", None)
            if keyword not in ("keepdims", "strict", "copy", "full_matrices"):
                yield Edit("another constant", node, ast.Constant(not value))


def _defaulted(node: ast.AST, tree: Tree) -> str | None:
    """The parameter whose default this is."""
    arguments = tree.parents[node]
    if not isinstance(arguments, ast.arguments):
        return None
    return next(name for name, default in defaults(arguments) if default is node)


def _is_arbitrary(node: ast.AST, value: float, tree: Tree) -> bool:
    """Whether any number near this one would do, or it is left to the operator for axes."""
    parent = tree.parents[node]
    if isinstance(parent, ast.Tuple):
        parent = tree.parents[parent]
    if parameter := _defaulted(node, tree):
        return bool(BUDGET.search(parameter))
    if isinstance(parent, ast.keyword):
        return parent.arg in ("axis", "seed") or (parent.arg == "shape" and value == -1)
    if isinstance(parent, ast.Subscript) and called(tree.parents[parent]) == "len":
        return True  # One row is as long as the next.
    if 0 < abs(value) < TINY or (isinstance(value, float) and abs(value) > HUGE):
        return True
    match called(parent):
        case "reshape":
            return value == -1
        case "range":
            return value >= 20
        case "default_rng" | "seed":
            return True
        case "where":  # The stand-in of `np.where(p > 0, p, 1)`, which keeps a log or ratio finite.
            assert isinstance(parent, ast.Call)
            return value == 1 and any(number(branch) is None for branch in parent.args[1:])
    return False


def constant(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    value = number(node)
    if value is None or number(tree.parents[node]) is not None or _is_arbitrary(node, value, tree):
        return
    assert isinstance(node, ast.expr)
    if _defaulted(node, tree) == "axis":
        other: float = 0 if value else -1
    elif isinstance(value, int):
        other = value + 1 if value >= 0 else value - 1
    elif 0 < abs(value) < 1e-3:
        other = float(f"{value * 100:g}")
    else:
        other = value / 2 if 0 < value < 1 else value * 2 or 1.0
    yield Edit("another constant", node, expression(repr(other)))


def _converts(target: ast.expr, value: ast.expr) -> bool:
    """As in `x = np.asarray(x, dtype=float)`, which does nothing to the input that tests pass."""
    match target, value:
        case ast.Tuple(elts=targets), ast.Tuple(elts=values):
            return all(map(_converts, targets, values))
        case ast.Tuple(), ast.GeneratorExp(elt=item) | ast.ListComp(elt=item):
            return called(item) in CONVERSIONS
        case _, ast.Call() as call if called(call) in CONVERSIONS and operands(call):
            return _converts(target, operands(call)[0])
    return ast.unparse(target) == ast.unparse(value)


def _first_binds(statement: ast.Assign, tree: Tree) -> bool:
    """Without such a statement there is only a NameError, which says nothing about the tests."""
    earlier = {
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(tree.scope(statement))
        if isinstance(node, ast.arg | ast.Name) and node.lineno < statement.lineno
    }
    return any(
        isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id not in earlier
        for target in statement.targets
        for node in ast.walk(target)
    )


def dropped_statement(node: ast.AST, tree: Tree) -> Iterator[Edit]:
    match node:
        case ast.Assign() if _first_binds(node, tree) or _converts(node.targets[0], node.value):
            return
        case ast.Return() if isinstance(tree.parents[node], ast.FunctionDef):
            return
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Delete():
            yield Edit("a dropped statement", node, ast.Pass())
        case ast.Return() | ast.Raise() | ast.Break() | ast.Continue():
            yield Edit("a dropped statement", node, ast.Pass())


OPERATORS = (arithmetic, comparison, logic, constant, dropped_statement)
