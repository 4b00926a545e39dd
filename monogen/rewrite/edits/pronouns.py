"""A modifier that narrows a pronoun such as "everyone", "nobody" or "anything"."""

from collections.abc import Iterable, Iterator
from functools import partial

from monogen.rewrite.edits.change import Change, Choose, Listed, Splice, insert_after
from monogen.rewrite.edits.safety import MAX_GROWING_WORDS
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant


def narrow_pronoun(kind: EditKind, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    pronoun = syntax.lowered[head]
    phrases = _phrases(kind, syntax, head) if syntax.length <= MAX_GROWING_WORDS else ()
    offers = [Listed(text) for text in sorted(phrases) if syntax.vocabulary.isdisjoint(text.lower().split())]
    for offer in choose(offers):
        yield Change(kind, head, (pronoun, f"{pronoun} {offer.text}"), partial(_add, head, offer.text))


def _phrases(kind: EditKind, syntax: Syntax, head: int) -> Iterable[str]:
    if syntax.lowered[head] in ENGLISH.quantified_things:
        is_last_object = head > 0 and syntax.ends_clause(head + 1) and syntax.is_verb(head - 1)
        if kind is not EditKind.ADD_ADJECTIVE or not is_last_object:
            return ()
        return ENGLISH.thing_adjectives.get(syntax.verb_lemma(head - 1), ())
    if kind is EditKind.ADD_ADJECTIVE or not _is_bare_subject(syntax, head):
        return ()
    # In "Everyone is here" and "Everyone laughed", the group is given, and need not take in another.
    is_timeless = syntax.classes[head + 1] == "v" and syntax.words.form(head + 1) == "VBZ"
    if syntax.lowered[head].startswith("every") and not is_timeless:
        return ()
    return ENGLISH.pronoun_relatives if kind is EditKind.ADD_RELATIVE_CLAUSE else ENGLISH.pronoun_phrases


def _is_bare_subject(syntax: Syntax, head: int) -> bool:
    """Whether it opens a clause, straight before a verb that is spelled out."""
    if head + 1 >= syntax.length or syntax.word(head - 1) not in ("", "not", "if", "that"):
        return False
    return syntax.category(head + 1).feature == "dcl" and syntax.word(head + 1)[0] != "'"


def _add(head: int, phrase: str, variant: Variant) -> Splice:
    return insert_after(variant, head, phrase, variant.modifier_mark(head))
