"""A phrase that narrows a subject such as "everyone" or "nobody"."""

from collections.abc import Iterator
from functools import partial

from monogen.rewrite.edits.change import Change, Choose, Listed, Splice, insert_after
from monogen.rewrite.edits.safety import MAX_GROWING_WORDS
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant


def narrow_pronoun(kind: EditKind, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    if (
        head + 1 >= syntax.length
        or syntax.length > MAX_GROWING_WORDS
        or syntax.category(head + 1).feature != "dcl"
    ):
        return
    # The subject of its own clause, with nothing between it and a verb that is spelled out.
    if (head and syntax.lowered[head - 1] not in ("not", "if", "that")) or syntax.word(head + 1)[0] == "'":
        return
    is_relative = kind is EditKind.ADD_RELATIVE_CLAUSE
    phrases = sorted(ENGLISH.pronoun_relatives if is_relative else ENGLISH.pronoun_phrases)
    offers = [Listed(phrase) for phrase in phrases if syntax.vocabulary.isdisjoint(phrase.lower().split())]
    pronoun = syntax.lowered[head]
    for offer in choose(offers):
        yield Change(kind, head, (pronoun, f"{pronoun} {offer.text}"), partial(_add, head, offer.text))


def _add(head: int, phrase: str, variant: Variant) -> Splice:
    return insert_after(variant, head, phrase, variant.modifier_mark(head))
