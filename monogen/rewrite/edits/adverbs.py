"""An adverb of manner, deleted or added."""

from collections.abc import Iterator
from functools import partial

from monogen.lexicon.modifiers import ModifierClass
from monogen.rewrite.edits.change import (
    Change,
    Choose,
    Splice,
    delete_after,
    delete_before,
    deletion_words,
    insert_after,
)
from monogen.rewrite.edits.safety import (
    RESTRICTIVE,
    attaches_alike,
    event_mark,
    is_complete,
    last_verb,
    open_verb,
    takes_object,
)
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Syntax, is_adjunct
from monogen.rewrite.variant import Variant

_TRAILING = frozenset({"trailing"})


def delete_adverb(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    if open_verb(syntax, head) is None:
        return
    spans = [range(node.start, min(node.end, syntax.length)) for _, node in syntax.right_modifiers(head)]
    if not (spans and is_complete(syntax, head)):
        spans = []
    if head > 1 and is_adjunct(syntax.category(head - 1)) and syntax.classes[head - 2] != "r":
        spans.append(range(head - 1, head))
    for span in spans:
        if _is_manner(syntax, span):
            words = deletion_words(syntax, head, span)
            yield Change(EditKind.DELETE_ADVERB, head, words, partial(_delete, head, span), _TRAILING, span)


def add_adverb(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    phrase = None if "r" in syntax.classes else last_verb(syntax, head)
    if phrase is None or not (
        takes_object(syntax, head) or phrase.core.end > head + 1 or is_complete(syntax, head)
    ):
        return
    # Nobody is asked "to dance beautifully", and "can't open it slowly" is seldom meant.
    if syntax.holds(ENGLISH.mannerless, 0, head):
        return
    # "ate a hasty lunch quickly"
    adjectives = (index for index in range(head, phrase.last) if syntax.classes[index] == "a")
    if any(syntax.words.modifier_class(index) is not ModifierClass.INTERSECTIVE for index in adjectives):
        return
    verb, last = syntax.lemmas[head], phrase.last
    for offer in choose(syntax.words.additions(head, "adverb")):
        words = (verb, f"{verb} {offer.text}")
        yield Change(EditKind.ADD_ADVERB, head, words, partial(_add, head, last, offer.text), _TRAILING)


def _is_manner(syntax: Syntax, span: range) -> bool:
    if not span or any(syntax.lowered[index] not in ENGLISH.intensifiers for index in span[:-1]):
        return False
    adverb = span[-1]
    if syntax.classes[adverb] != "r" or syntax.words.is_fixed(adverb) or syntax.word(span[0] - 1) == ",":
        return False
    if syntax.word(span[0] - 1) in ENGLISH.intensifiers | ENGLISH.positive_polarity | {"and", "or", "how"}:
        return False
    is_timing = (
        syntax.lowered[adverb] in ENGLISH.time_words | ENGLISH.positive_polarity | ENGLISH.unembeddable
    )
    return not is_timing and syntax.words.modifier_class(adverb) in RESTRICTIVE


def _verbs_agree(head: int, last: int, variant: Variant) -> bool:
    source = variant.source
    verbs = filter(source.is_verb, source.heads_ending_at(last + 1))
    return attaches_alike(variant, verbs, variant.modifier_mark(head).polarity)


def _delete(head: int, span: range, variant: Variant) -> Splice | None:
    mark = event_mark(variant, head)
    if mark is None or variant.mark(span[-1]).polarity is not mark.polarity:
        return None
    if span.start < head:
        return delete_before(variant, span[0], span[-1], mark)
    return (
        delete_after(variant, span[0], span[-1], mark) if _verbs_agree(head, span[0] - 1, variant) else None
    )


def _add(head: int, last: int, adverb: str, variant: Variant) -> Splice | None:
    mark = event_mark(variant, head)
    return insert_after(variant, last, adverb, mark) if mark and _verbs_agree(head, last, variant) else None
