"""Training data for natural language inference, made by monotonicity."""

from typing import TYPE_CHECKING

from monogen.api import claims, generate, label, parse, polarize, read
from monogen.system.errors import InputError, MonogenError

__all__ = ["InputError", "MonogenError", "claims", "generate", "label", "parse", "polarize", "read"]

__version__: str

if TYPE_CHECKING:
    from monogen import audit as audit
    from monogen import checker as checker
    from monogen import pairs as pairs
    from monogen import polarity as polarity
    from monogen import readers as readers
else:

    def __getattr__(name: str) -> object:
        """The version and the submodules, loaded when first asked for."""
        if name == "__version__":
            from importlib.metadata import version

            return version(__name__)
        from importlib import import_module
        from importlib.util import find_spec

        if name.isidentifier() and not name.startswith("_") and find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
