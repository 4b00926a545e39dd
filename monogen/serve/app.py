"""The routes. None changes anything, and none takes a path."""

import re
from io import BytesIO
from typing import Any

from flask import Flask, Response, abort, render_template, request, send_file
from werkzeug.exceptions import HTTPException

from monogen.polarity.marked import MarkedSentence
from monogen.render import html, latex, svg
from monogen.render.view import View
from monogen.serve.chain import chain
from monogen.serve.shelf import Shelf
from monogen.serve.workbench import Workbench
from monogen.system.errors import MonogenError

_LONGEST_NAME = 60  # characters, of an exported file
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def create_app(workbench: Workbench, shelf: Shelf) -> Flask:
    app = Flask("monogen.serve")
    # Another name that resolves to this machine would let that name's site read the answers.
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]

    @app.before_request
    def refuse_other_sites() -> None:
        if request.path != "/" and request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            abort(403, "only monogen's own page may ask this")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(MonogenError)
    def explain_fault(error: MonogenError) -> tuple[dict[str, str], int]:
        return {"error": str(error)}, 400

    @app.errorhandler(HTTPException)
    def explain_refusal(error: HTTPException) -> tuple[dict[str, str | None], int]:
        return {"error": error.description}, error.code or 500

    @app.get("/")
    def page() -> str:
        return render_template(
            "page.html", legend=html.legend(), facets=shelf.facets(), pairs=len(shelf), paths=shelf.paths
        )

    @app.get("/marked.css")
    def shared_style() -> Response:
        return Response(html.shared_style(), mimetype="text/css")

    @app.get("/marked.js")
    def shared_script() -> Response:
        return Response(html.shared_script(), mimetype="text/javascript")

    def asked_sentence() -> MarkedSentence:
        return workbench.sentence(_argument("text"), _number("sentence"), senses=bool(_argument("senses")))

    @app.get("/api/sentences")
    def sentences() -> list[dict[str, Any]]:
        view = View(width=_number("width"))
        return [
            html.record(marked) | {"tree": svg.picture(marked, view, caption=False)}
            for marked in workbench.typed(_argument("text"), senses=bool(_argument("senses")))
        ]

    @app.get("/api/yields")
    def yields() -> list[dict[str, Any]]:
        return workbench.yields(_argument("text"))

    @app.get("/api/phrase")
    def phrase() -> dict[str, Any]:
        return workbench.phrase(asked_sentence(), _number("start"), _number("end"))

    @app.get("/api/proof")
    def proof() -> dict[str, Any]:
        premise, hypothesis = _argument("premise"), _argument("hypothesis")
        tags, stored = shelf.entry(_number("row"), premise, hypothesis)
        shown = stored or workbench.prove(premise, hypothesis)
        return chain(premise, hypothesis, shown, tags.get("label"), workbench.mark) | {
            "stored": stored is not None,
            "file": tags.get("file"),
        }

    @app.get("/api/pairs")
    def pairs() -> Response:
        return Response(shelf.batch(_number("start")), mimetype="application/json")

    @app.get("/tree.svg")
    def export_svg() -> Response:
        marked = asked_sentence()
        return _attachment(svg.picture(marked), f"{_file_name(marked)}.svg", "image/svg+xml")

    @app.get("/tree.tex")
    def export_latex() -> Response:
        marked = asked_sentence()
        return _attachment(
            "".join(latex.document([latex.draw(marked)])), f"{_file_name(marked)}.tex", "text/x-tex"
        )

    return app


def _argument(name: str) -> str:
    return request.args.get(name, "")


def _number(name: str) -> int:
    return max(0, min(request.args.get(name, 0, type=int), 10**9))


def _file_name(marked: MarkedSentence) -> str:
    """``no-dog-barked``"""
    name = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", marked.text.lower())))
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME + 1].rsplit("-", 1)[0]
    return name or "tree"


def _attachment(content: str, name: str, mimetype: str) -> Response:
    return send_file(BytesIO(content.encode()), mimetype, as_attachment=True, download_name=name)
