"""The errors that users see: each is one line that says what to do next."""


class MonogenError(Exception):
    """A fault in what the user gave or in their machine, not in monogen."""


class InputError(MonogenError):
    """Something in an input file that cannot be read."""

    def __init__(self, message: str, path: str | None = None, line: int | None = None) -> None:
        super().__init__(message, path, line)
        self.message = message
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.message}" if place else self.message


def missing_extra(extra: str, needed_by: str) -> MonogenError:
    """The error for an extra that is not installed. monogen is on no index, so pip needs its folder."""
    import json
    import shlex
    import sys
    from importlib.metadata import distributions
    from pathlib import Path
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    # Not just the first: a checkout's egg-info has no such record.
    records = (found.read_text("direct_url.json") for found in distributions(name="monogen"))
    origin = json.loads(next(filter(None, records), "{}"))
    folder = url2pathname(urlsplit(origin["url"]).path) if "dir_info" in origin else ""
    is_known = bool(folder) and Path(folder).is_dir()
    editable = ["--editable"] if origin.get("dir_info", {}).get("editable") else []
    command = [sys.executable, "-m", "pip", "install", *editable, f"{folder if is_known else '.'}[{extra}]"]
    place = "" if is_known else " in monogen's checkout,"
    return MonogenError(f"{needed_by} needs the extra {extra}:{place} run {shlex.join(command)}")
