"""Fail when code in `ui/` changes a dream other than by an edit.

    python -m scripts.check_writes

It follows whatever is reached from a dream through attributes, items, loops and local names, and
reports a write to it, or its being handed to a function of `story/` that writes to a dream.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "koci_sen_gui"

_SAVED_TYPES = {"Dream", "Line", "Character", "Telling"}
_DREAM_NAMES = {"dream", "_dream"}
_REACHING = {"get", "values", "items", "line", "telling", "of", "enumerate", "zip", "next"}
_WRITING = {
    *("append", "extend", "insert", "remove", "pop", "popitem", "clear", "sort", "reverse"),
    *("add", "discard", "update", "setdefault"),
}
_PLAYERS = {"play", "_play", "roller"}
"""They write to the dream that they hold, so only the document may touch one."""


def writes(tree: ast.AST, writers: set[str]) -> Iterator[ast.expr]:
    """`writers` names the functions that write to a dream given to them."""
    attributes = {name for name in _aliases(tree, set()) if "." in name}
    for function in _functions(tree):
        aliases = _aliases(function, attributes)
        for node in ast.walk(function):
            if isinstance(node, ast.expr) and _is_write(node, aliases, writers):
                yield node


def _is_write(node: ast.expr, aliases: set[str], writers: set[str]) -> bool:
    match node:
        case ast.Attribute(value, _, context) | ast.Subscript(value, _, context):
            return not isinstance(context, ast.Load) and _in_dream(value, aliases)
        case ast.Call(ast.Attribute(value, method)) if method in _WRITING:
            return _in_dream(value, aliases)
        case ast.Call(ast.Attribute(ast.Name("self"))):
            return False
        case ast.Call(ast.Name(name) | ast.Attribute(ast.Name(), name), arguments):
            if name == "partial" and arguments:
                return _is_write(ast.Call(arguments[0], arguments[1:], []), aliases, writers)
            writing = name in writers or name in ("setattr", "delattr")
            return writing and any(_in_dream(argument, aliases) for argument in arguments)
    return False


def _in_dream(node: ast.expr, aliases: set[str]) -> bool:
    match node:
        case ast.Name(name):
            return name in _DREAM_NAMES or name in aliases
        case ast.Attribute(value, name):
            return name in _DREAM_NAMES or ast.unparse(node) in aliases or _in_dream(value, aliases)
        case ast.Subscript(value):
            return _in_dream(value, aliases)
        case ast.Call(ast.Attribute(value, name), arguments) if name in _REACHING:
            return any(_in_dream(part, aliases) for part in (value, *arguments[: name == "of"]))
        case ast.Call(ast.Name(name), arguments) if name in _REACHING:
            return any(_in_dream(argument, aliases) for argument in arguments)
    return False


def _aliases(scope: ast.AST, known: set[str]) -> set[str]:
    found = set(known)
    while True:
        more = {
            ast.unparse(target) for target, value in _bindings(scope) if _in_dream(value, found)
        }
        if more <= found:
            return found
        found |= more


def _bindings(scope: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in ast.walk(scope):
        match node:
            case ast.arg(name, ast.Name(annotation)) if annotation in _SAVED_TYPES:
                yield ast.Name(name), ast.Name("dream")
            case ast.Assign(targets, value):
                for target in targets:
                    yield from _pairs(target, value)
            case (
                ast.NamedExpr(target, value)
                | ast.For(target, value)
                | ast.comprehension(target, value)
                | ast.AnnAssign(target, _, ast.expr() as value)
            ):
                yield from _pairs(target, value)


def _pairs(target: ast.expr, value: ast.expr) -> Iterator[tuple[ast.expr, ast.expr]]:
    if not isinstance(target, ast.Tuple):
        yield target, value
        return
    values = value.elts if isinstance(value, ast.Tuple) else [value] * len(target.elts)
    for one, its_value in zip(target.elts, values, strict=False):
        yield from _pairs(one, its_value)


def _functions(tree: ast.AST) -> Iterator[ast.FunctionDef]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))


def story_writers() -> set[str]:
    modules = (ast.parse(path.read_bytes()) for path in (SOURCE / "story").glob("*.py"))
    functions = [node for m in modules for node in m.body if isinstance(node, ast.FunctionDef)]
    found: set[str] = set()
    while more := {f.name for f in functions if f.name not in found and any(writes(f, found))}:
        found |= more
    return found


def faults(code: str, writers: set[str]) -> list[str]:
    tree = ast.parse(code)
    found = set(writes(tree, writers))
    if "class DreamDocument" not in code:
        found |= {n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and n.attr in _PLAYERS}
    return [f"{node.lineno}: {ast.unparse(node)}" for node in sorted(found, key=lambda n: n.lineno)]


def main() -> int:
    writers = story_writers()
    found = [
        f"{path.relative_to(SOURCE.parent)}:{fault}"
        for path in sorted((SOURCE / "ui").rglob("*.py"))
        for fault in faults(path.read_text("utf-8"), writers)
    ]
    print(
        *found, "These write to a dream; name an edit." if found else "Only edits write.", sep="\n"
    )
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
