"""The user's own terms, and which is a kind of which."""

from monogen.lexicon.taxonomy.hierarchy import Taxonomy, load_taxonomy

__all__ = ["Taxonomy", "load_taxonomy"]
