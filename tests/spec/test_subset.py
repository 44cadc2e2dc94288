"""The specification keeps to its stated subset of Python, and cites its rules."""

import ast
import re

import pytest

from tests.spec.source import DEFINITIONS, MODULES, RULES

SYNTAX = {
    *("Module", "ImportFrom", "alias", "ClassDef", "AnnAssign", "FunctionDef", "arguments", "arg"),
    *("Assign", "If", "For", "Return", "Expr"),
    *("Name", "Load", "Store", "Constant", "Tuple", "Starred", "Attribute", "Subscript", "Slice"),
    *(
        "BinOp",
        "Add",
        "Sub",
        "Mult",
        "FloorDiv",
        "Mod",
        "UnaryOp",
        "USub",
        "Not",
        "BoolOp",
        "And",
        "Or",
    ),
    *("Compare", "Eq", "NotEq", "Lt", "LtE", "Gt", "GtE", "In", "NotIn"),
    *("IfExp", "GeneratorExp", "comprehension", "Call", "keyword"),
}
CALLS = {"all", "any", "enumerate", "len", "min", "range", "set", "sorted", "tuple", "sha256"}
METHODS = {"_replace", "index", "digest", "to_bytes", "from_bytes"}


def allowed(node):
    match node:
        case ast.ImportFrom(module, _, level):
            return (
                module in MODULES if level == 1 else level == 0 and module in ("typing", "hashlib")
            )
        case ast.ClassDef(_, bases, keywords, body, decorators):
            fields_only = all(isinstance(line, ast.AnnAssign | ast.Expr) for line in body)
            named_tuple = list(map(ast.unparse, bases)) == ["NamedTuple"]
            return named_tuple and fields_only and not keywords and not decorators
        case ast.FunctionDef(_, parameters, _, decorators, returns):
            return returns and all(each.annotation for each in parameters.args) and not decorators
        case ast.Assign(targets):
            return all(isinstance(target, ast.Name) for target in targets)
        case ast.Expr(value):
            return isinstance(value, ast.Constant)
        case ast.Constant(value):
            return isinstance(value, int | str) or value is ...
        case ast.Call(ast.Name(name)):
            return name in CALLS or any(name == defined for _, defined in DEFINITIONS)
        case ast.Call(function):
            return isinstance(function, ast.Attribute) and function.attr in METHODS
    return type(node).__name__ in SYNTAX


@pytest.mark.parametrize("module", MODULES)
def test_a_module_keeps_to_the_subset(module):
    assert [ast.dump(node) for node in ast.walk(MODULES[module]) if not allowed(node)] == []


@pytest.mark.parametrize(
    "text",
    [
        "import random",
        "from marblepegs import Rules",
        "from .. import model",
        "table = {1: 2}",
        "half = 0.5",
        "row[0] = 1",
        "size = abs(1)",
        "longer = row.append(1)",
        "def untyped(x): return x",
        "@cache\ndef cached(x: int) -> int: return x",
        "class Plain: x: int",
    ],
)
def test_code_outside_the_subset_is_noticed(text):
    assert not all(allowed(node) for node in ast.walk(ast.parse(text)))


def citations(node):
    return re.split(r", | to ", ast.get_docstring(node).partition(":")[0])


def test_the_definitions_cite_every_rule_and_nothing_else():
    cited = {rule for node in DEFINITIONS.values() for rule in citations(node)}
    assert cited == {*RULES, "Options"}
