"""Serves the page on loopback. It writes no file, and reads none by a path from a request."""

import errno
import json
import os
import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib import resources
from typing import Any

from pxbake.errors import PxbakeError
from pxbake.preview.calls import Calls
from pxbake.preview.library import Library
from pxbake.read.table import Table

_LOOPBACK = "127.0.0.1"
# A merge sends three versions of a level.
_LARGEST_REQUEST = 16_000_000
_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_POLICY = "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"


class PreviewServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, library: Library, port: int) -> None:
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
            raise PxbakeError(f"can't listen on port {port}: {reason}", hint="--port 0 picks a free one") from None
        port = self.server_address[1]
        self.url = f"http://{_LOOPBACK}:{port}/"
        self.hosts = {host if port == 80 else f"{host}:{port}" for host in (_LOOPBACK, "localhost")}
        self.files = {
            f"/{file.name}".removesuffix("index.html"): (f"{_MEDIA_TYPES[suffix]}; charset=utf-8", file.read_bytes())
            for file in resources.files("pxbake.preview.page").iterdir()
            if (suffix := file.name.rpartition(".")[2]) in _MEDIA_TYPES
        }
        self.calls = {f"/api/{name}": call for name, call in Calls(library).by_name.items()}

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A tab that closes in mid-frame is no fault."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    protocol_version = "HTTP/1.1"
    # Otherwise each reply waits some 40 ms for an acknowledgement of its headers.
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self._is_own_page():
            if file := self.server.files.get(self.path.partition("?")[0]):
                self._reply(HTTPStatus.OK, *file)
            else:
                self._refuse(HTTPStatus.NOT_FOUND, "there is no such page")

    def do_POST(self) -> None:
        if not self._is_own_page():
            return
        if self.path not in self.server.calls:
            return self._refuse(HTTPStatus.NOT_FOUND, "there is no such call")
        try:
            answer = self.server.calls[self.path](self._request())
        except PxbakeError as error:
            return self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        if isinstance(answer, bytes):
            return self._reply(HTTPStatus.OK, "application/octet-stream", answer)
        return self._reply(HTTPStatus.OK, "application/json", json.dumps(answer).encode())

    def log_message(self, format: str, *args: Any) -> None:
        """Thirty requests a second are not news."""

    def _is_own_page(self) -> bool:
        """Any site can send requests to loopback, or point a name of its own at it."""
        host = self.headers.get("Host", "").lower()
        own = host in self.server.hosts and self.headers.get("Origin") in (None, f"http://{host}")
        if not own:
            self._refuse(HTTPStatus.FORBIDDEN, "the preview answers only its own page")
        return own

    def _request(self) -> Table:
        try:
            length = int(self.headers.get("Content-Length", 0))
            if not 0 <= length <= _LARGEST_REQUEST:
                raise PxbakeError(f"the request is larger than the limit of {_LARGEST_REQUEST:,} bytes")
            return Table.of(json.loads(self.rfile.read(length)))
        except (ValueError, AttributeError, RecursionError):
            raise PxbakeError("the request is not a JSON object") from None

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        # The request's body may be unread, so the connection can't be used again.
        self.close_connection = True
        self._reply(status, "application/json", json.dumps({"error": reason}).encode())

    def _reply(self, status: HTTPStatus, media_type: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Content-Security-Policy", _POLICY)
        if self.close_connection:
            self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body)
