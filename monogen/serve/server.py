"""Listens on loopback, and nowhere else."""

import logging
import os
import socket

from flask import Flask
from werkzeug.serving import BaseWSGIServer, make_server

from monogen.system.errors import MonogenError

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Port 0 is any free one. Done before anything is loaded, so that a busy port is reported at once."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise MonogenError(f"cannot listen on port {port} ({reason}): choose another with --port") from None


def serve_on(listener: socket.socket, app: Flask) -> BaseWSGIServer:
    # The request log would repeat every keystroke.
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    return make_server(HOST, listener.getsockname()[1], app, threaded=True, fd=listener.fileno())
