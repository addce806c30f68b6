"""A solution's syntax tree, and the edits that operators propose to it."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Any, TypeVar

N = TypeVar("N", bound=ast.AST)

# Fields and calls in which a change alters no result, or only a message.
INERT_FIELDS = {"annotation", "returns", "decorator_list", "pattern", "type_params", "bases"}
INERT_CALLS = {"print", "errstate", "seterr", "warn", "catch_warnings", "simplefilter", "finfo"}


@dataclass(frozen=True)
class Edit:
    """Put `new` in place of `old`."""

    kind: str
    old: ast.expr | ast.stmt
    new: ast.expr | ast.stmt


@dataclass(frozen=True)
class Rebinding:
    """Give a parameter another value, as the function's first statement."""

    kind: str
    function: ast.FunctionDef
    parameter: str
    value: str


def changed(node: N, **fields: Any) -> N:
    twin = copy(node)
    for name, value in fields.items():
        setattr(twin, name, value)
    return twin


def expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


def called(node: ast.AST | None) -> str:
    """`max` for `max(x)`, `np.max(x)` and `x.max()`; empty for what is not a call."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def is_method(call: ast.Call) -> bool:
    """Whether it is `x.max()` rather than `np.max(x)` or `max(x)`."""
    owner = ast.unparse(call.func).partition(".")[0]
    return isinstance(call.func, ast.Attribute) and owner not in ("np", "numpy", "math", "copy")


def operands(call: ast.Call) -> list[ast.expr]:
    """The positional arguments, after the `x` of `x.max()`."""
    if isinstance(call.func, ast.Attribute) and is_method(call):
        return [call.func.value, *call.args]
    return call.args


def defaults(arguments: ast.arguments) -> list[tuple[str, ast.expr]]:
    """Each parameter that has a default, with it."""
    positional = [*arguments.posonlyargs, *arguments.args][::-1]
    pairs = [
        *zip(positional, arguments.defaults[::-1], strict=False),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    return [(parameter.arg, default) for parameter, default in pairs if default is not None]


def number(node: ast.AST | None) -> float | None:
    """The value of a literal number, with its sign."""
    match node:
        case ast.Constant(value=int(value) | float(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant() as operand):
            size = number(operand)
            return None if size is None else -size
    return None


def _is_inert(node: ast.AST) -> bool:
    match node:
        case ast.Assert() | ast.JoinedStr() | ast.FunctionDef(name="__repr__"):
            return True
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return True
        case ast.keyword(arg="dtype" | "optimize"):
            return True
        case ast.Expr(value=value):
            return isinstance(value, ast.Constant) or _is_inert(value)
    return called(node) in INERT_CALLS


class Tree:
    def __init__(self, source: str) -> None:
        self.source = source
        self.module = ast.parse(source)
        self.parents = {
            child: node for node in ast.walk(self.module) for child in ast.iter_child_nodes(node)
        }

    def nodes(self, root: ast.AST | None = None) -> Iterator[ast.AST]:
        """Those in which a change may matter, in the order of the source."""
        node = root or self.module
        if _is_inert(node):
            return
        yield node
        for field, value in ast.iter_fields(node):
            if field not in INERT_FIELDS and not isinstance(node, ast.Raise):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST):
                        yield from self.nodes(child)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def scope(self, node: ast.AST) -> ast.AST:
        """The function around the node, else the module."""
        return next(
            (a for a in self.ancestors(node) if isinstance(a, ast.FunctionDef)), self.module
        )

    def qualified_name(self, node: ast.AST) -> str:
        """Of the function or class that the node is, or is in."""
        owners = [node, *self.ancestors(node)][::-1]
        return ".".join(o.name for o in owners if isinstance(o, ast.FunctionDef | ast.ClassDef))

    def assignments(self, name: ast.Name) -> list[ast.expr]:
        """The values that plain assignments in its function give to this name."""
        return [
            node.value
            for node in ast.walk(self.scope(name))
            if isinstance(node, ast.Assign) and name.id in map(ast.unparse, node.targets)
        ]
