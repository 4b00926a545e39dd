"""A conjunct or a disjunct, deleted or added: nouns, adjectives and verb phrases."""

from collections.abc import Iterator
from functools import partial

from monogen.ccg import Node, Rule
from monogen.ccg.category import NP, VP, N
from monogen.lexicon import Addition, inflect
from monogen.polarity.marks import Mark, Polarity
from monogen.rewrite.edits.change import Change, Choose, Splice, delete_after, delete_before, insert_after
from monogen.rewrite.edits.safety import RESTRICTIVE, event_mark, last_noun, last_verb, noun_mark
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.surface import with_article
from monogen.rewrite.syntax import NounPhrase, Role, Syntax, head_word
from monogen.rewrite.variant import Variant

_LINKS = frozenset({"and", "or", "but", "nor", ","})
_FEATURES = {"and": frozenset({"conjunct", "coordination"}), "or": frozenset({"coordination"})}
_SHARED_DETERMINERS = frozenset({"no", "every"})


def add_coordinate(link: str, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    if syntax.holds(_LINKS) or not _reads_logically(syntax, link) or syntax.holds(ENGLISH.anaphors, head + 1):
        return
    features = _FEATURES[link]
    if (noun := last_noun(syntax, head)) and _joins_noun(syntax, noun, link):
        offers, splice = syntax.words.additions(head, "noun"), partial(_add_noun, noun)
    elif (verb := last_verb(syntax, head)) and _is_only_verb(syntax, head):
        last = min(verb.core.end, syntax.length) - 1
        offers, splice = syntax.words.additions(head, "verb_phrase"), partial(_add_verb_phrase, head, last)
        features |= {"trailing"}
    elif _is_last_predicate(syntax, head):
        offers, splice = syntax.words.additions(head, "adjective"), partial(_add_adjective, head)
    else:
        return
    kind = EditKind.ADD_CONJUNCT if link == "and" else EditKind.ADD_DISJUNCT
    lemma = syntax.lemmas[head]
    for offer in choose(offers):
        yield Change(
            kind, head, (lemma, f"{lemma} {link} {offer.text}"), partial(splice, link, offer), features
        )


def delete_coordinate(link: str, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    """Delete the other half of a coordination that this word heads one half of."""
    if link not in syntax.vocabulary or not _reads_logically(syntax, link):
        return
    kind = EditKind.DELETE_CONJUNCT if link == "and" else EditKind.DELETE_DISJUNCT
    for node in syntax.root.path_to(head):
        if len(node.children) < 2 or node.children[1].rule is not Rule.CONJUNCTION:
            continue
        left, right = node.children[0], node.children[1].children[1]
        keeps_left = head < left.end
        if syntax.word(left.end) != link or head_word(left if keeps_left else right) != head:
            continue
        end = min(node.end, syntax.length)
        deleted = range(left.end, end) if keeps_left else range(node.start, right.start)
        if _comes_apart(syntax, left, right, keeps_left=keeps_left):
            words = (" ".join(syntax.lemmas[node.start : end]), syntax.lemmas[head])
            splice = partial(_delete, link, range(node.start, end), deleted)
            yield Change(kind, head, words, splice, _FEATURES[link] | {"same_number"}, deleted)


def _reads_logically(syntax: Syntax, link: str) -> bool:
    return not syntax.holds(ENGLISH.collective if link == "and" else ENGLISH.free_choice)


def _is_heard_as_neither(variant: Variant, link: str, mark: Mark) -> bool:
    """As "and" is in "I don't have a dog and a cat"."""
    tokens = variant.marked.tokens
    return link == "and" and any(
        step.effect is Polarity.DOWN and tokens[step.token].text.lower() not in ENGLISH.conjunction_hosts
        for step in mark.steps
    )


def _distributes_over(syntax: Syntax, verb: int) -> bool:
    return syntax.is_verb(verb) and syntax.verb_lemma(verb) in ENGLISH.distributive_verbs


def _joins_noun(syntax: Syntax, phrase: NounPhrase, link: str) -> bool:
    if phrase.modifiers:  # it would be unclear whether they cover the new noun
        return False
    if phrase.role is Role.OBJECT and phrase.verb is not None:
        return _distributes_over(syntax, phrase.verb)
    return link == "or" and phrase.role is not Role.OTHER


def _is_only_verb(syntax: Syntax, head: int) -> bool:
    return syntax.category(head).feature != "pss" and not any(map(syntax.is_verb, range(head)))


def _is_last_predicate(syntax: Syntax, head: int) -> bool:
    if syntax.classes[head] != "a" or syntax.category(head).shape is not VP or head + 1 != syntax.length:
        return False
    copula = head - 1 - (syntax.word(head - 1) in ENGLISH.negators)
    return (
        syntax.is_be(copula)
        and syntax.lowered[head] not in ENGLISH.colours
        and not syntax.words.is_fixed(head)
    )


def _add_noun(phrase: NounPhrase, link: str, offer: Addition, variant: Variant) -> Splice | None:
    head, determiner, mark = phrase.head, variant.determiner(phrase), noun_mark(variant, phrase)
    if mark is None or _is_heard_as_neither(variant, link, mark):
        return None
    is_existential = not determiner or determiner in ENGLISH.existentials
    if not (is_existential or (link == "or" and determiner in _SHARED_DETERMINERS)):
        return None
    noun = inflect(offer.lemma, variant.forms[head]) if head in variant.forms else offer.text
    return insert_after(
        variant, head, f"{link} {with_article(noun) if determiner in ('a', 'an') else noun}", mark
    )


def _add_verb_phrase(head: int, last: int, link: str, offer: Addition, variant: Variant) -> Splice | None:
    mark = event_mark(variant, head)
    if mark is None or _is_heard_as_neither(variant, link, mark):
        return None
    words = offer.text
    if head in variant.forms:
        verb, *rest = offer.lemma.split()
        words = " ".join([inflect(verb, variant.forms[head]), *rest])
    return insert_after(variant, last, f"{link} {words}", mark)


def _add_adjective(head: int, link: str, offer: Addition, variant: Variant) -> Splice | None:
    mark = variant.mark(head)
    if _is_heard_as_neither(variant, link, mark):
        return None
    return insert_after(variant, head, f"{link} {offer.text}", mark)


def _comes_apart(syntax: Syntax, left: Node, right: Node, *, keeps_left: bool) -> bool:
    """Whether each half holds by itself, and the one that stays needs nothing from the other."""
    start, end = left.start, min(right.end, syntax.length)
    heads = head_word(left), head_word(right)
    if sum(word in _LINKS for word in syntax.lowered[max(start - 1, 0) : end + 1]) > 1:
        return False
    if syntax.holds(ENGLISH.quantifying, start, end) or syntax.word(start - 1) in ("both", "either"):
        return False
    if syntax.holds(ENGLISH.anaphors, end if keeps_left else right.start):
        return False
    if any(syntax.classes[head] and syntax.words.is_fixed(head) for head in heads):
        return False
    category = left.category
    if category.shape in (N, NP):
        return _objects_come_apart(syntax, left, right, keeps_left=keeps_left)
    if all(syntax.classes[head] == "a" for head in heads):
        # A black and white dog is not black.
        is_mixture = all(syntax.lowered[head] in ENGLISH.colours for head in heads)
        restricts = category.shape is VP or all(syntax.words.modifier_class(h) in RESTRICTIVE for h in heads)
        return restricts and not is_mixture and syntax.word(start - 1) not in ENGLISH.intensifiers
    if category.shape is not VP or not all(map(syntax.is_verb, heads)):
        return False
    # In "washed and dried the dishes", misread, the first verb would lose its object.
    is_whole = left.end - left.start > 1 or syntax.lemmas[heads[0]] in ENGLISH.complete_verbs
    return is_whole and syntax.word(right.start) != "then" and syntax.ends_clause(end)


def _objects_come_apart(syntax: Syntax, left: Node, right: Node, *, keeps_left: bool) -> bool:
    has_article = left.category.shape is N and syntax.word(left.start - 1) in ENGLISH.determiners
    if has_article or not left.start or not _distributes_over(syntax, left.start - 1):
        return False
    # In "some bread and cheese", the second half would lose the determiner that it shares.
    shares_determiner = right.end - right.start < left.end - left.start and syntax.classes[right.start] == "n"
    return syntax.ends_clause(right.end) and (keeps_left or not shares_determiner)


def _delete(link: str, whole: range, deleted: range, variant: Variant) -> Splice | None:
    if not variant.keeps(*whole) or any(index in variant.forms for index in whole):
        return None
    mark = variant.span_mark(whole[0], whole[-1])
    if _is_heard_as_neither(variant, link, mark):
        return None
    delete = delete_before if deleted.start == whole.start else delete_after
    return delete(variant, deleted[0], deleted[-1], mark)
