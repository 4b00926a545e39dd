"""Checks for the libraries that only training needs."""

from importlib.util import find_spec

from monogen.errors import MonogenError


def require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise MonogenError("this needs torch and transformers: pip install 'monogen[train]'")
