"""Checks for the libraries that only training needs."""

from importlib.util import find_spec

from monogen.system.errors import missing_extra


def require_extra(needed_by: str) -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise missing_extra("train", needed_by)
