import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from pxbake.preview.calls import Calls
from pxbake.preview.library import Library
from pxbake.read.table import Table
from tests.preview.bench import WORLD
from tests.support import snapshot, write


@pytest.fixture
def url(serve):
    return serve("mine").url


def ask(url, path, request=None, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    body = request if request is None or isinstance(request, str) else json.dumps(request)
    connection.request("GET" if request is None else "POST", path, body, headers)
    with connection.getresponse() as response:
        answer = response.status, response.read().decode(errors="replace")
    connection.close()
    return answer


def test_it_answers_only_its_own_page_on_loopback(url):
    assert urlsplit(url).hostname == "127.0.0.1"
    assert ask(url, "/")[0] == ask(url, "/api/library", {}, Origin=url.rstrip("/"))[0] == 200
    assert ask(url, "/", Host="elsewhere.example")[0] == 403
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        assert ask(url, "/api/library", {}, Origin=origin)[0] == 403


def test_no_request_names_a_file_and_none_is_written(url):
    write("private.toml", 'extends = "stone"')
    before = snapshot()
    for path in ("/private.toml", "/../server.py", "/__init__.py", "/%2e%2e/server.py"):
        assert ask(url, path)[0] == 404
    for call in ("show", "thumbnail", "picture", "flame"):
        for id in ("private.toml", "./private.toml", "../private"):
            assert "unknown name" in ask(url, f"/api/{call}", {"id": id})[1]
    for id, key in (("edges/cliff", "set.top"), ("fire/torch", "background")):
        assert "unknown choice" in ask(url, "/api/show", {"id": id, "edits": {key: "private.toml"}})[1]
    edits = {"palette": "private.toml", "output": "x.png"}
    assert "error" not in json.loads(ask(url, "/api/show", {"id": "mine", "edits": edits})[1])
    assert snapshot() == before


def test_a_bad_request_gets_a_reason(url):
    sketch = {"id": "fire/sketch", "page": "1"}
    for call, request, said in [
        ("show", {"id": "stone", "edits": {"size": 9000}}, "8,192"),
        ("show", {"id": "stone", "edits": {"size": 8192}}, "too large"),
        ("show", {"id": "stone", "edits": {"set.crack_width": "white()"}}, "expected a number"),
        ("flame", {**sketch, "edits": {"strokes": [{"points": [[0]], "width": 1}]}}, "expected a point"),
        ("flame", {**sketch, "edits": {"set.blur": 1e6}}, "out of range"),
        ("flame", {"id": "stone", "page": "1"}, "not a flame scene"),
        ("show", "[1", "not a JSON object"),
        ("show", [1], "not a JSON object"),
    ]:
        assert said in json.loads(ask(url, f"/api/{call}", request)[1])["error"]


def test_the_set_is_baked_once_for_each_state_of_its_files():
    show = Calls(Library(write("world.toml", WORLD), [], None)).by_name["show"]

    def sheet_id(level):
        return show(Table.of({"id": "level.txt", "edits": {"level": level}}))["picture"]["sheetId"]

    first = sheet_id("~~")
    write("level.txt", "..")
    assert sheet_id("~.") == first
    write("materials/sea.toml", 'extends = "water"')
    assert sheet_id("~.") != first


def test_a_spec_with_no_symbols_opens_on_its_sheet():
    assert Library(write("set.toml", '[[tile]]\nmaterial = "stone"'), [], None).start == "set.toml"
    assert Library(write("set.toml", WORLD), [], None).start == "level.txt"


def test_a_level_needs_a_spec(cli):
    assert "a level needs a spec, and stone is none" in cli("preview stone level.txt", status=1)
    assert "can't read world.toml" in cli("preview level.txt", status=1)


def test_a_busy_port_is_explained(url, cli):
    port = urlsplit(url).port
    assert f"can't listen on port {port}: another program is using it" in cli(
        f"preview --no-open --port {port}", status=1
    )


def test_a_named_file_has_its_own_kind_and_hides_nothing():
    library = Library(write("torch.toml", 'extends = "torch"'), [], None)
    assert (library.thing("torch.toml").kind, library.thing("fire/torch").is_own) == ("scene", False)
    assert Library(write("materials/sprites/elm.toml", 'extends = "oak"'), [], None).start == "sprites/elm"
