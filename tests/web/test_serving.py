"""Starting the table: by its command, inside another application, and as a copy."""

import ast
import json
import mimetypes
import re
import shutil
import signal
import sys

import pytest

import marblepegs as mp
from marblepegs import web
from marblepegs.cli import main
from marblepegs.web.page import sentences
from marblepegs.words import languages
from tests.web.line import get
from tests.web.server import PATIENCE, ROOT, Server

WEB = ROOT / "marblepegs/web"
OPENING = mp.new_game(mp.Rules(players=2), seed=1, first=0)
KEY = "0123456789abcdefghij_-"
FRENCH = """
msgid ""
msgstr "Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n"

msgid "Hint"
msgstr "Indice"

msgid "{name} is to move."
msgstr "À {name} de jouer."
"""
SITE = """
import sys, uvicorn, my_table
from starlette.applications import Starlette
from starlette.routing import Mount

flags = dict(flag.split("=") for flag in sys.argv[1:])
site = Starlette(routes=[Mount("/games/pegs", my_table.app(flags["--db"]))])
uvicorn.run(site, port=int(flags["--port"]))
"""


def test_the_command_serves_a_table_with_a_catalogue_of_the_owners(tmp_path, sit):
    (tmp_path / "fr.po").write_text(FRENCH, "utf-8")
    with Server(tmp_path, f"--catalogue={tmp_path / 'fr.po'}", module="marblepegs serve") as server:
        page = json.loads(server.request("GET", "/api/words?language=xx,fr-CA,de")[1])
        assert (page["language"], page["sentences"]["Hint"]) == ("fr", "Indice")
        guest = sit(server.deal(OPENING, ["Ada", "Ben"]).keys[1], server, language="fr")
        assert guest.latest["update"]["status"] == "À Ada de jouer."


def test_two_interrupts_end_the_server_without_a_traceback(tmp_path, sit):
    with Server(tmp_path, module="marblepegs serve") as server:
        guest = sit(server.deal(OPENING).keys[0], server)
        server.process.send_signal(signal.SIGINT)
        assert guest.close_code() == 1012
        server.process.send_signal(signal.SIGINT)
        server.process.wait(PATIENCE)
    assert "Application shutdown complete" in server.log.read_text()


def test_a_copy_of_the_folder_works_under_a_path_of_another_application(tmp_path, sit):
    shutil.copytree(WEB, tmp_path / "my_table")
    (tmp_path / "my_site.py").write_text(SITE)
    with Server(tmp_path, module="my_site", cwd=tmp_path) as server:
        server.url += "games/pegs/"
        assert "main.js" in server.request("GET", "/games/pegs/")[1]
        guest = sit(server.deal(OPENING).keys[0], server)
        assert guest.move(mp.legal_moves(OPENING)[0])["ply"] == 1
        guest.send(" " * 9000)
        assert guest.close_code() == 1009


@pytest.mark.parametrize("file", sorted(WEB.glob("*.py")), ids=lambda file: file.name)
def test_only_public_names_of_the_library_are_used(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("marblepegs"):
            assert node.module in ("marblepegs", "marblepegs.bots", "marblepegs.words")
            assert {alias.name for alias in node.names} <= {
                *sys.modules[node.module].__all__,
                "render",
            }
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "mp":
            assert node.attr in mp.__all__


def test_neither_the_server_nor_the_page_names_a_game_or_an_option_of_play():
    options = set(mp.schema(mp.Rules)["properties"]) - {"version", "players", "teams", "cards"}
    names = {*mp.Rules.presets(), *(name for name in options if "_" in name)}
    for file in (*WEB.glob("*.py"), *WEB.glob("static/*.js")):
        assert not names & set(re.findall(r"\w+", file.read_text("utf-8").lower())), file


def test_no_statement_needs_a_recent_sqlite():
    for file in WEB.glob("*.py"):
        assert not re.search("RETURNING|ON CONFLICT|STRICT", file.read_text("utf-8"))


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        (["--db=junk"], "junk: games cannot be kept here: file is not a database"),
        (["--db=no/folder"], "no/folder: games cannot be kept here: unable to open database file"),
        (["--bot-delay=nan"], "bot_delay must be a number from 0 up, not nan"),
        (["--expire-days=-1"], "expire_days must be a number from 0 up, not -1.0"),
        (["--port=70000"], "--port must be from 0 to 65535, not 70000"),
        (["--catalogue=missing.po"], "missing.po: No such file or directory"),
    ],
)
def test_what_cannot_work_is_refused_at_the_start_in_one_line(
    tmp_path, monkeypatch, capsys, flags, line
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("uvicorn.Server.run", lambda *_, **__: pytest.fail("it started"))
    (tmp_path / "junk").write_text("A letter, and no database. " * 9)
    assert main(["serve", *flags]) == 1
    assert capsys.readouterr().err == f"marblepegs: {line}\n"


@pytest.mark.parametrize("package", ["starlette", "uvicorn", "websockets"])
def test_without_the_extra_the_command_says_what_to_install(monkeypatch, capsys, package):
    monkeypatch.setitem(sys.modules, package, None)
    assert main(["serve"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert package in line
    assert 'pip install ".[web]"' in line


def test_the_help_gives_the_true_defaults(capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--help"])
    text = " ".join(capsys.readouterr().out.split())
    for name, value in web.app.__kwdefaults__.items():
        if value:
            assert re.search(rf"--{name.replace('_', '-')} \w+ [^(\[]*\(default: {value:g}\)", text)


def test_scripts_are_scripts_whatever_the_system_calls_them(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    app = web.app(":memory:")
    kinds = {"/main.js": "text/javascript", "/frame.css": "text/css", "/": "text/html"}
    for path, kind in kinds.items():
        assert get(app, path)[b"content-type"] == f"{kind}; charset=utf-8".encode()


@pytest.mark.parametrize("path", [f"/{KEY}", f"/%23{KEY}", f"/{KEY}."])
def test_a_link_that_has_lost_its_hash_is_sent_on(server, path):
    status, _, headers = server.request("GET", path)
    assert (status, headers["Location"]) == (307, f"./#{KEY}")


def test_every_sentence_of_the_page_is_found_and_sent_with_its_fields(server):
    scripts = "".join(file.read_text("utf-8") for file in WEB.glob("static/*.js"))
    assert len(sentences()) == len(re.findall(r"(?<!function )\bsay\(", scripts)) > 50
    for language in languages():
        page = json.loads(server.request("GET", f"/api/words?language={language}")[1])
        assert (page["language"], set(page["sentences"])) == (language, set(sentences()))
        for english, translated in page["sentences"].items():
            assert set(re.findall("{.*?}", english)) == set(re.findall("{.*?}", translated))
