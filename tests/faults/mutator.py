"""Make every small change to a source file, one at a time, and give each a lasting name."""

import ast
import copy
from collections import Counter
from typing import NamedTuple

SWAPS = {
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.FloorDiv],
    ast.Mod: [ast.FloorDiv],
    ast.FloorDiv: [ast.Mult],
    ast.Pow: [ast.Mult],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.BitXor: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
DROPPED = (ast.Expr, ast.AugAssign, ast.Return, ast.Raise, ast.Delete, ast.Break, ast.Continue)
SCOPES = (ast.FunctionDef, ast.ClassDef)
LONGEST_QUOTE = 70


class Mutant(NamedTuple):
    """One change. Its name has no line number, so it outlasts edits elsewhere."""

    file: str
    scope: str  # The qualified name of the function or class, or "" at the top of the module.
    change: str
    line: int
    in_body: bool  # Whether the changed code runs when a function is called, or else on import.
    path: tuple  # The fields and indices that lead from the module to the node.
    new: ast.AST

    @property
    def name(self):
        return f"{self.file.removesuffix('.py')}.{self.scope}".rstrip(".") + f": {self.change}"

    def source(self, original):
        """The text of the file with this change made."""
        return ast.unparse(_replaced(ast.parse(original), self.path, self.new))


def _replaced(holder, path, new):
    """A copy of a node or list of nodes, with what lies at the end of a path replaced."""
    if not path:
        return new
    step, holder = path[0], copy.copy(holder)
    if isinstance(step, int):
        holder[step] = _replaced(holder[step], path[1:], new)
    else:
        setattr(holder, step, _replaced(getattr(holder, step), path[1:], new))
    return holder


def _variants(node, assigned):
    """What a node may become. ``assigned`` has the names that already have a value."""
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_replaced(node, ["op"], op()) for op in SWAPS[type(node.op)])
    match node:
        case ast.Compare(ops=ops):
            for index, old in enumerate(ops):
                yield from (_replaced(node, ["ops", index], op()) for op in SWAPS[type(old)])
        case ast.BoolOp(op, values):
            for index in range(len(values)):
                rest = values[:index] + values[index + 1 :]
                yield ast.BoolOp(op, rest) if len(rest) > 1 else rest[0]
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield ast.Constant(value - 1 if value == 1 else value + 1)
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
        case ast.Assign(targets) if all(name in assigned for name in _names_set(targets)):
            yield ast.Pass()
    if isinstance(node, DROPPED) and not _is_docstring(node):
        yield ast.Pass()


def _names_set(nodes):
    parts = [part for node in nodes for part in ast.walk(node)]
    return [p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)]


def _is_docstring(statement):
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _children(node):
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns"):
            items = enumerate(value) if isinstance(value, list) else [(None, value)]
            for index, child in items:
                if isinstance(child, ast.AST):
                    yield (name,) if index is None else (name, index), child


def _quote(node):
    text = ast.unparse(node).splitlines()[0]
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."


def _describe(parent, node, new):
    if isinstance(node, ast.BoolOp) and type(getattr(new, "op", None)) is type(node.op):
        kept = new.values
    else:
        kept = [new]
    if isinstance(node, ast.BoolOp | ast.IfExp):
        parts = node.values if isinstance(node, ast.BoolOp) else [node.body, node.orelse]
        if len(gone := [part for part in parts if part not in kept]) == 1:
            return f"`{_quote(node)}` without `{_quote(gone[0])}`"
    if isinstance(node, ast.Constant):  # Alone, a number says too little of where it is.
        return f"`{_quote(parent)}` with {new.value} for {node.value}"
    return f"`{_quote(node)}` -> `{_quote(new)}`"


def mutants(file, source):
    """Every mutant of a file, in the order of its text."""
    seen = Counter()

    def visit(parent, path, scope, in_body, assigned):
        for steps, node in _children(parent):
            is_body = isinstance(parent, ast.FunctionDef) and steps[0] == "body"
            if is_body and node is parent.body[-1] and ast.unparse(node) == "return None":
                continue  # Dropping it would leave the same program.
            if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
                continue
            inside = in_body or is_body
            for new in _variants(node, assigned):
                change = _describe(parent, node, new)
                seen[scope, change] += 1
                if seen[scope, change] > 1:
                    change += f" #{seen[scope, change]}"
                yield Mutant(file, scope, change, node.lineno, inside, path + steps, new)
            if isinstance(node, SCOPES) and not inside:
                known = {arg.arg for arg in ast.walk(node) if isinstance(arg, ast.arg)}
                name = f"{scope}.{node.name}".lstrip(".")
                yield from visit(node, path + steps, name, False, known)
            else:
                yield from visit(node, path + steps, scope, inside, assigned)
                assigned.update(_names_set([node]))

    return list(visit(ast.parse(source), (), "", False, set()))
