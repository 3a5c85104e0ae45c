import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from pxbake.preview.library import Library
from tests.support import snapshot, write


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
    for call in ("tile", "thumbnail", "scene", "download"):
        for name in ("private.toml", "./private.toml", "../private"):
            status, body = ask(url, f"/api/{call}", {"name": name})
            assert (status, "unknown" in body) == (400, True)
    assert "error" not in json.loads(
        ask(url, "/api/tile", {"name": "mine", "palette": "private.toml", "output": "x.png"})[1]
    )
    assert snapshot() == before


@pytest.mark.parametrize(
    ("call", "request_", "said"),
    [
        ("tile", {"name": "stone", "size": 9000}, "8,192"),
        ("tile", {"name": "stone", "size": 8192}, "too large"),
        ("tile", {"name": "stone", "set": {"crack_width": "white()"}}, "expected a number"),
        ("flame", {"name": "sketch", "page": "1", "strokes": [{"points": [[0]], "width": 1}]}, "expected a point"),
        ("flame", {"name": "sketch", "page": "1", "set": {"blur": 1e9}}, "out of range"),
        ("tile", "[1", "not a JSON object"),
        ("tile", [1], "not a JSON object"),
    ],
)
def test_a_bad_request_gets_a_reason(url, call, request_, said):
    assert said in json.loads(ask(url, f"/api/{call}", request_)[1])["error"]


def test_a_busy_port_is_explained(url, cli):
    port = urlsplit(url).port
    assert f"can't listen on port {port}: another program is using it" in cli(
        f"preview --no-open --port {port}", status=1
    )


def test_a_file_that_only_extends_a_scene_is_a_scene():
    assert Library(write("blue.toml", 'extends = "torch"'), [], None).start_kind == "scene"
