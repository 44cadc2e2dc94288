"""The model's docstrings as the descriptions of a schema, so that each is written once."""

import ast
import inspect
import itertools
import re


def _for_json(docstring: str) -> str:
    """The first paragraph, with Markdown's quotes and JSON's words."""
    text = " ".join(docstring.partition("\n\n")[0].split())
    text = re.sub(r":\w+:(?=`)| It takes no part in equality\.| Not in equality\.", "", text)
    return text.replace("``", "`").replace("`None`", "`null`")


def of_class(cls: type) -> str:
    """What a class is."""
    return _for_json(cls.__doc__ or "")


def of_fields(cls: type) -> dict[str, str]:
    """What each of a class's fields, properties and methods is, if its source says."""
    found = {}
    body = ast.parse(inspect.getsource(cls)).body[0]
    assert isinstance(body, ast.ClassDef)
    for pair in itertools.pairwise(body.body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = _for_json(text)
            case _, ast.FunctionDef(name) as function:
                found[name] = _for_json(ast.get_docstring(function) or "")
    return found
