"""Training data for natural language inference, made by monotonicity."""

from monogen.api import generate, label, parse, polarize, read
from monogen.errors import InputError, MonogenError

__all__ = ["InputError", "MonogenError", "generate", "label", "parse", "polarize", "read"]
