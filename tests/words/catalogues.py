"""Collects the package's messages. To update the catalogues: python -m tests.words.catalogues"""

import ast
import functools
import io
import re
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import marblepegs as mp
from marblepegs.model.rules import OPTIONS
from marblepegs.words import catalogue

FOLDER = Path(catalogue.FOLDER)
PACKAGE = FOLDER.parents[1]
TEMPLATE = FOLDER / "marblepegs.pot"


def calls(source):
    """The literal arguments of each call of ``say`` that has any, in the order of the source."""
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        if getattr(node.func, "attr", getattr(node.func, "id", "")) == "say" and node.args:
            texts = [each.value for each in node.args if isinstance(each, ast.Constant)]
            if any(isinstance(each, ast.JoinedStr | ast.BinOp | ast.IfExp) for each in node.args):
                raise ValueError(f"line {node.lineno}: a message must be one literal string")
            if texts:
                yield tuple(texts) if len(texts) > 1 else texts[0]


@functools.cache
def messages():
    """Each message, or pair of singular and plural, with the files that use it."""
    # For menus: a language's name in itself, and the one preset whose title is no proper name.
    found = {"English": {}, "Classic": {}}
    files = sorted(PACKAGE.rglob("*.py"), key=lambda file: (file.parent != FOLDER.parent, file))
    for file in files:
        for message in calls(file.read_text("utf-8")):
            found.setdefault(message, {})[file.relative_to(PACKAGE).as_posix()] = None
    for file in sorted(PACKAGE.rglob("*.js")):
        for message in re.findall(r'\bsay\(\s*"([^"\\]+)"', file.read_text("utf-8")):
            found.setdefault(message, {})[file.relative_to(PACKAGE).as_posix()] = None
    # The online table makes its lobby form from the schema.
    for name, option in mp.schema(mp.Rules)["properties"].items():
        if name in OPTIONS:
            choices = [word.replace("_", " ") for word in option.get("enum", ())]
            for message in (option["title"], option["description"], *choices):
                found.setdefault(message, {})["model/rules.py"] = None
    return found


def load(file):
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def updated(file):
    """The text of a catalogue with today's messages. Its header and translations are kept."""
    old, new = load(file), Catalog()
    for message, files in messages().items():
        known = old.get(message if isinstance(message, str) else message[0])
        if known and known.id == message:
            kept = {"string": known.string, "user_comments": known.user_comments}
        else:
            kept = {"string": "" if isinstance(message, str) else ("",) * old.num_plurals}
        entry = new.add(message, locations=[(name, None) for name in files], **kept)
        entry.flags = {"fuzzy"} if known and known.fuzzy else set()
    body = io.BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    header = file.read_text("utf-8").split("\n\n")[0].strip()
    return f"{header}\n\n{body.getvalue().decode().strip()}\n"


if __name__ == "__main__":
    for file in [TEMPLATE, *FOLDER.glob("*.po")]:
        file.write_text(updated(file), "utf-8")
