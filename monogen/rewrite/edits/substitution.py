"""A noun or verb for its hypernym or hyponym."""

from collections.abc import Iterator
from functools import partial

from monogen.lexicon.inflection import inflect
from monogen.lexicon.modifiers import ModifierClass
from monogen.lexicon.replacements import Replacement
from monogen.rewrite.edits.change import Change, Choose, Splice
from monogen.rewrite.edits.safety import has_only, noun_mark, open_noun, open_verb
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import NounPhrase, Role, Syntax
from monogen.rewrite.variant import Variant


def substitute(kind: EditKind, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    offers = [
        offer
        for offer in syntax.words.replacements(head)
        if offer.kind == kind and offer.lemma not in syntax.vocabulary
    ]
    if not offers:
        return
    is_noun = syntax.classes[head] == "n"
    if not (_noun_may_change(syntax, head, kind) if is_noun else _verb_may_change(syntax, head)):
        return
    for offer in choose(offers):
        yield Change(kind, head, (syntax.lemmas[head], offer.lemma), partial(_splice, head, offer))


def _noun_may_change(syntax: Syntax, head: int, kind: EditKind) -> bool:
    phrase = open_noun(syntax, head)
    # A small elephant is no small animal.
    if phrase is None or not has_only(syntax, phrase, (ModifierClass.INTERSECTIVE,)):
        return False
    # Not every tool is one for pulling weeds.
    has_purpose = syntax.word(head + 1) in ("for", "to") and "v" in syntax.classes[head + 2 : head + 3]
    if has_purpose or _is_classified(syntax, phrase):
        return False
    if syntax.words.lexname(head) == "noun.person":
        # The new word may have a gender that the sentence's pronouns and names do not.
        has_gender = phrase.role is Role.PREDICATE or syntax.holds(ENGLISH.gendered, head)
        return not (has_gender and kind is EditKind.HYPONYM)
    return True


def _is_classified(syntax: Syntax, phrase: NounPhrase) -> bool:
    """Whether the sentence says that one noun is another, which an edit could make true by definition."""
    if phrase.role not in (Role.SUBJECT, Role.PREDICATE):
        return False
    roles = {other.role for other in map(syntax.noun_phrase, range(syntax.length)) if other}
    return roles >= {Role.SUBJECT, Role.PREDICATE}


def _verb_may_change(syntax: Syntax, head: int) -> bool:
    phrase = open_verb(syntax, head)
    if phrase is None or syntax.word(head - 1) in ENGLISH.intensifiers:
        return False
    # A means or a result may go with this verb alone: "traveled by air", "slammed the door shut".
    has_means = "by" in syntax.lowered[head:] and syntax.category(head).feature != "pss"
    if has_means or syntax.holds(ENGLISH.results, head + 1):
        return False
    # To run slowly is not to move slowly.
    adverbs = [index for index in range(max(head - 1, 0), syntax.length) if syntax.classes[index] == "r"]
    return all(syntax.words.modifier_class(index) is not ModifierClass.SUBSECTIVE for index in adverbs)


def _splice(head: int, offer: Replacement, variant: Variant) -> Splice | None:
    phrase = variant.source.noun_phrase(head)
    mark = noun_mark(variant, phrase) if phrase else variant.mark(head)
    text = inflect(offer.lemma, variant.forms[head]) if head in variant.forms else offer.text
    return Splice(variant.start(head), variant.end(head), text, mark) if mark else None
