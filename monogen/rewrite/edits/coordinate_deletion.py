"""One of two conjuncts or disjuncts deleted: noun phrases, adjectives or verb phrases."""

from collections.abc import Iterator
from functools import partial

from monogen.ccg import Node, Rule
from monogen.ccg.category import NP, VP, N
from monogen.lexicon.inflection import inflect
from monogen.rewrite.edits.change import Change, Choose, Splice, delete_after, delete_before
from monogen.rewrite.edits.coordination import (
    FEATURES,
    LINKS,
    distributes_over_objects,
    is_heard_as_neither,
    reads_logically,
)
from monogen.rewrite.edits.safety import RESTRICTIVE
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Syntax, head_word
from monogen.rewrite.variant import Variant

# A parser is least sure where a long conjunct starts and ends.
MAX_DELETED_WORDS = 6


def delete_coordinate(link: str, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    """Delete the other half of a coordination that this word heads one half of."""
    if link not in syntax.vocabulary or not reads_logically(syntax, link):
        return
    kind = EditKind.DELETE_CONJUNCT if link == "and" else EditKind.DELETE_DISJUNCT
    for node in syntax.root.path_to(head):
        if len(node.children) < 2 or node.children[1].rule is not Rule.CONJUNCTION:
            continue
        left, right = node.children[0], node.children[1].children[1]
        keeps_left = head < left.end
        if syntax.word(left.end) != link or head_word(left if keeps_left else right) != head:
            continue
        whole = range(node.start, min(node.end, syntax.length))
        deleted = range(left.end, whole.stop) if keeps_left else range(node.start, right.start)
        if len(deleted) > MAX_DELETED_WORDS or not _is_plain(
            syntax, whole, whole.stop if keeps_left else right.start
        ):
            continue
        if _names_act_apart(syntax, whole):
            splice = partial(_delete_subject, link, whole, head)
        elif _comes_apart(syntax, left, right, keeps_left=keeps_left):
            splice = partial(_delete, link, whole, deleted)
        else:
            continue
        words = (" ".join(syntax.lemmas[whole.start : whole.stop]), syntax.lemmas[head])
        yield Change(kind, head, words, splice, FEATURES[link] | {"same_number"}, deleted)


def _is_plain(syntax: Syntax, whole: range, rest: int) -> bool:
    """Whether there are just two halves, without operators, and nothing from `rest` on refers back."""
    if sum(word in LINKS for word in syntax.lowered[max(whole.start - 1, 0) : whole.stop + 1]) > 1:
        return False
    if syntax.holds(ENGLISH.quantifying, whole.start, whole.stop) or syntax.word(whole.start - 1) == "either":
        return False
    return not syntax.holds(ENGLISH.anaphors, rest)


def _names_act_apart(syntax: Syntax, whole: range) -> bool:
    """As in "Tom and Mary are tired", but not in "Tom and Mary met" or "bought a house"."""
    if whole != range(3) or not (syntax.is_name(0) and syntax.is_name(2)) or syntax.word(1) != "and":
        return False
    main = 4 if syntax.word(3) in ENGLISH.auxiliaries and syntax.length > 4 else 3
    if main >= syntax.length or syntax.classes[main] is None:
        return False
    return syntax.lemmas[main] in ENGLISH.individual_verbs | ENGLISH.gradable_adjectives


def _comes_apart(syntax: Syntax, left: Node, right: Node, *, keeps_left: bool) -> bool:
    """Whether each half holds by itself, and the one that stays needs nothing from the other."""
    heads, shape = (head_word(left), head_word(right)), left.category.shape
    if any(syntax.classes[head] and syntax.words.is_fixed(head) for head in heads):
        return False
    if syntax.lemmas[heads[0]] == syntax.lemmas[heads[1]]:  # "ran and ran"
        return False
    if shape in (N, NP):
        return _objects_come_apart(syntax, left, right, keeps_left=keeps_left)
    if all(syntax.classes[head] == "a" for head in heads):
        # A black and white dog is not black.
        is_mixture = all(syntax.lowered[head] in ENGLISH.colours for head in heads)
        restricts = shape is VP or all(syntax.words.modifier_class(head) in RESTRICTIVE for head in heads)
        is_graded = syntax.word(left.start - 1) in ENGLISH.intensifiers
        # "hot and sticky in summer": the modifier may belong to both.
        shares_modifier = keeps_left and right.end > heads[1] + 1 and not syntax.ends_clause(heads[1] + 1)
        is_apart = restricts and not (is_mixture or is_graded or shares_modifier)
        return is_apart and syntax.lowered[heads[0]] != "nice"
    if shape is not VP or not all(map(syntax.is_verb, heads)):
        return False
    # In "walked with sleds and skis", misread, the last word is no verb.
    if syntax.words.form(heads[0]) != syntax.words.form(heads[1]):
        return False
    # In "washed and dried the dishes", misread, the first verb would lose its object.
    is_whole = left.end - left.start > 1 or syntax.lemmas[heads[0]] in ENGLISH.complete_verbs
    return is_whole and syntax.word(right.start) != "then" and syntax.ends_clause(right.end)


def _objects_come_apart(syntax: Syntax, left: Node, right: Node, *, keeps_left: bool) -> bool:
    if not left.start or not distributes_over_objects(syntax, left.start - 1):
        return False
    # "saw Tom and Mary holding hands"
    if "v" in syntax.classes[left.start : right.end]:
        return False
    # "Johnson and Johnson" may be one name.
    capitalised = [token for token in syntax.tokens[left.start : right.end] if token.text[0].isupper()]
    if len(capitalised) > 1 and not all(_is_known_name(token.text) for token in capitalised):
        return False
    # In "a cup and saucer", the second half would lose the determiner that it shares.
    shares_determiner = right.end - right.start < left.end - left.start and syntax.classes[right.start] == "n"
    # In "apple and orange juice", misread, the first would lose its noun.
    shares_noun = left.end - left.start == 1 and syntax.classes[right.start] and right.end - right.start > 1
    return syntax.ends_clause(right.end) and not (shares_noun if keeps_left else shares_determiner)


def _is_known_name(text: str) -> bool:
    return any(text in names for names in ENGLISH.names.values())


def _delete(link: str, whole: range, deleted: range, variant: Variant) -> Splice | None:
    if not variant.keeps(*whole) or any(index in variant.forms for index in whole):
        return None
    mark = variant.span_mark(whole[0], whole[-1])
    if is_heard_as_neither(variant, link, mark):
        return None
    delete = delete_before if deleted.start == whole.start else delete_after
    return delete(variant, deleted[0], deleted[-1], mark)


def _delete_subject(link: str, whole: range, kept: int, variant: Variant) -> Splice | None:
    """The verb goes with the span, since it has to agree with one name."""
    source, verb = variant.source, whole.stop
    if not variant.keeps(*whole, verb) or variant.places[verb] != variant.places[whole[-1]] + 1:
        return None
    mark = variant.span_mark(whole[0], whole[-1])
    if is_heard_as_neither(variant, link, mark):
        return None
    text, auxiliary = variant.text(verb, verb), ENGLISH.auxiliaries.get(source.lowered[verb])
    tag = auxiliary.tag if auxiliary else source.words.form(verb)
    if auxiliary and auxiliary.lemma == "be":
        text = ENGLISH.forms_of_be["past" if tag == "VBD" else "present"]["singular"]
    elif tag == "VBP":
        text = inflect(source.verb_lemma(verb), "VBZ")
    return Splice(variant.start(whole[0]), variant.end(verb), f"{variant.text(kept, kept)} {text}", mark)
