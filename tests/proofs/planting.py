"""Make a function or method wrong, for the length of a test."""

import inspect
import textwrap


def plant(function, old, new, tmp_path, monkeypatch):
    """Replace the one ``old`` in a function's source. The translator reads it from a file."""
    source = textwrap.dedent(inspect.getsource(function))
    assert source.count(old) == 1
    path = tmp_path / f"wrong_{function.__name__}.py"
    path.write_text(source.replace(old, new), "utf-8")
    names = dict(function.__globals__)
    exec(compile(path.read_text("utf-8"), path, "exec"), names)
    monkeypatch.setattr(function, "__code__", names[function.__name__].__code__)
