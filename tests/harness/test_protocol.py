"""The Python and the TypeScript definition of the protocol say the same, as tsc judges it."""

import json
import subprocess
import types
import typing

from etude.toolchain import ROOT, node, node_modules
from etude_harness import protocol

SHAPES = {name: shape for name, shape in vars(protocol).items() if typing.is_typeddict(shape)}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def typescript(hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint == protocol.Num:
        return "P.Num"
    if typing.is_typeddict(hint):
        fields = typing.get_type_hints(hint).items()
        return f"{{ {'; '.join(f'{name}: {typescript(field)}' for name, field in fields)} }}"
    if origin is typing.Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (typing.Union, types.UnionType):
        return " | ".join(map(typescript, arguments))
    if origin is list:
        return f"({typescript(arguments[0])})[]"
    if origin is dict:
        return f"Record<string, {typescript(arguments[1])}>"
    return PLAIN[hint]


def test_the_two_definitions_agree(tmp_path):
    source = (ROOT / "site/src/runtime/protocol.ts").read_text()
    # A cell or an option may be any text, where a Num may be only "nan", "inf" or "-inf".
    (tmp_path / "protocol.ts").write_text(source.replace('"nan" | "inf" | "-inf";', "string;"))
    shared = [name for name in SHAPES if f"export interface {name} " in source]
    assert source.count("export interface ") == len(shared) + 1  # `Jobs` is the client's alone.
    lines = ['import type * as P from "./protocol";']
    for name in shared:
        lines.append(f"type {name} = {typescript(SHAPES[name])};")
        lines.append(f"export const to{name} = (x: {name}): P.{name} => x;")
        lines.append(f"export const from{name} = (x: P.{name}): {name} => x;")
    (tmp_path / "both.ts").write_text("\n".join(lines))
    tsc = [node(), node_modules() / "typescript/bin/tsc", "--strict", "--noEmit", "both.ts"]
    done = subprocess.run(tsc, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
