"""An adverb of degree before a predicate adjective, deleted or added."""

from collections.abc import Iterator
from functools import partial

from monogen.ccg.category import VP
from monogen.rewrite.edits.change import Change, Choose, Listed, Splice, delete_before, deletion_words
from monogen.rewrite.edits.safety import is_under_negation
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant

# "Not very happy" is heard as "unhappy".
_UNNEGATED = frozenset({"unnegated"})


def delete_degree(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    if syntax.word(head - 1) in ENGLISH.degree_adverbs and _is_gradable_predicate(syntax, head, head - 1):
        deleted = range(head - 1, head)
        words = deletion_words(syntax, head, deleted)
        yield Change(EditKind.DELETE_ADVERB, head, words, partial(_delete, head), _UNNEGATED, deleted)


def add_degree(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    if _is_gradable_predicate(syntax, head, head):
        adjective = syntax.lowered[head]
        for offer in choose([Listed(adverb) for adverb in sorted(ENGLISH.degree_adverbs)]):
            words = (adjective, f"{offer.text} {adjective}")
            yield Change(EditKind.ADD_ADVERB, head, words, partial(_add, head, offer.text), _UNNEGATED)


def _is_gradable_predicate(syntax: Syntax, head: int, start: int) -> bool:
    if syntax.lowered[head] not in ENGLISH.gradable_adjectives or syntax.words.is_fixed(head):
        return False
    verb = start - 1 - (syntax.word(start - 1) in ENGLISH.negators)
    is_linked = syntax.is_be(verb) or (verb >= 0 and syntax.lemmas[verb] in ENGLISH.linking_verbs)
    if syntax.word(head + 1) == "of" and syntax.word(verb - 1) in ("it", "that"):  # "That's kind of you."
        return False
    if syntax.word(head + 1) in ENGLISH.place_prepositions - {"in", "at"}:  # "hard on his heels"
        return False
    category = syntax.category(head)
    if category.shape is not VP:
        takes_infinitive = category.argument.feature == "to" and syntax.lowered[head] != "afraid"
        return is_linked and (takes_infinitive or category.argument.name == "pp")
    runs_on = head + 1 < syntax.length and syntax.classes[head + 1] in ("a", "v")
    return is_linked and not runs_on and syntax.word(head + 1) not in ("and", "or", "enough", "to")


def _delete(head: int, variant: Variant) -> Splice | None:
    mark = variant.mark(head)
    return None if is_under_negation(variant, mark) else delete_before(variant, head - 1, head - 1, mark)


def _add(head: int, adverb: str, variant: Variant) -> Splice | None:
    mark = variant.mark(head)
    if is_under_negation(variant, mark):
        return None
    return Splice(variant.start(head), variant.end(head), f"{adverb} {variant.text(head, head)}", mark)
