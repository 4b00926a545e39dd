"""Finds a clause whose verb is left out, whose derivation would mislead."""

from monogen.parsing.knowledge import knowledge
from monogen.parsing.trees import Tree

GAPPED = 'a verb is left out, as in "Ann fed a goat and Tom a horse": write it in'


def is_gapped(tree: Tree) -> bool:
    """Whether a noun stands in for a verb. The chart would join it to the object: "a goat and Tom"."""
    heads, relations, tags = tree
    known = knowledge().tags
    nouns, verbs = known["nouns"] | known["remnants"], known["verbs"] | {"MD"}
    clauses = {head for head, relation in zip(heads, relations, strict=True) if relation in ("cop", "nsubj")}
    return "orphan" in relations or any(
        relation == "conj" and tags[word] in nouns and tags[heads[word]] in verbs and word not in clauses
        for word, relation in enumerate(relations)
    )
