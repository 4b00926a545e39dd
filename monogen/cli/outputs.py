"""An output's extension gives the format that it names, or a refusal."""

import os
from functools import cache
from pathlib import Path

from monogen.system.errors import MonogenError
from monogen.system.files import StrPath, is_compressed


def named_format(path: StrPath | None, *formats: str, advice: str) -> str:
    """Which of `formats` a file's name asks for; the first, if it asks for none. ``.gz`` may follow."""
    named = _formats().get(Path(os.fspath(path or "").lower().removesuffix(".gz")).suffix[1:])
    if named not in (None, *formats):
        raise MonogenError(f'cannot write "{path}" in the format that its extension names: {advice}')
    if named == "parquet" and is_compressed(path or ""):
        raise MonogenError(f"Parquet is compressed already; leave .gz out of {path}")
    return named or formats[0]


@cache
def _formats() -> dict[str, str]:
    from monogen.system.yaml_files import shipped_yaml

    table = shipped_yaml("export/extensions.yaml")
    return {extension: format for format, extensions in table.items() for extension in extensions.split()}
