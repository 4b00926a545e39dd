"""The features of a clause by which twins.yaml says where each move reads naturally."""

from __future__ import annotations

from collections.abc import Iterator

from monogen.ccg import Category
from monogen.ccg.category import NP
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.syntax import head_word, number_value
from monogen.rewrite.twins.clause import Clause, takes

MAX_EMBEDDED_WORDS = 13
MAX_SIMPLE_WORDS = 9


def clause_features(clause: Clause) -> frozenset[str]:
    return frozenset([*_wording(clause), *_verb_features(clause), *_subject_features(clause)])


def _wording(clause: Clause) -> Iterator[str]:
    syntax = clause.syntax
    checks = {
        "negated": ENGLISH.negatives,
        "not": ENGLISH.negators,
        "sensitive": ENGLISH.positive_polarity,
        "timed": ENGLISH.time_words,
        "some": frozenset(ENGLISH.any_forms),
        "speaker_inside": ENGLISH.referring_back["i"] - {"i"},
        "located": frozenset({"here", "there"}),
        "that": frozenset({"that"}),
        "you": frozenset({"you", "your"}),
        "they": frozenset({"they", "them", "their"}),
    }
    yield from (feature for feature, words in checks.items() if not words.isdisjoint(syntax.all_words))
    if "and" in syntax.lowered[clause.predicate.start :]:  # "didn't put any sugar and milk in"
        yield "unnegated"
    if any(map(number_value, syntax.lowered)):
        yield "numbered"
    # "didn't have one daughter", "aren't a number of"
    if not {"one", "number"}.isdisjoint(syntax.lowered[clause.predicate.start :]):
        yield "counted"
    if any(len(word) == 4 and word.isdigit() for word in syntax.lowered):
        yield "timed"
    hosts = [index for index in range(syntax.length) if _takes_clause(syntax.category(index))]
    is_whole = clause.node.start == 0 and clause.node.end >= syntax.length
    if _is_involved(clause, hosts) or not (is_whole or _is_fronted_setting(clause)):
        yield "sensitive"
    elif is_whole and not hosts and "," not in syntax.lowered:
        knows_case = syntax.is_always_capitalised(0) or syntax.classes[0] == "n"
        knows_case |= syntax.lowered[0] in ENGLISH.pronouns or syntax.lowered[0] in ENGLISH.determiners
        verbs = syntax.classes.count("v")
        if syntax.length <= MAX_EMBEDDED_WORDS and verbs <= 2 and knows_case:
            yield "embeddable"
        if syntax.length <= MAX_SIMPLE_WORDS and verbs <= 2:
            yield "simple"


def _is_involved(clause: Clause, hosts: list[int]) -> bool:
    """Whether another operator would be hard to follow, or of unclear scope: "didn't leave because ..."."""
    syntax = clause.syntax
    if syntax.holds(ENGLISH.clause_links) or ENGLISH.unembeddable & syntax.all_words or "!" in syntax.lowered:
        return True
    is_hindsight = any(  # "should have helped"
        word in ("have", "'ve") and syntax.category(index).feature == "b" and takes(syntax, index, "pt")
        for index, word in enumerate(syntax.lowered)
    )
    is_addressed = "," in syntax.lowered[clause.subject.start + 1 : clause.predicate.start + 1]
    return is_hindsight or is_addressed or hosts not in ([], [clause.verb])


def _is_fronted_setting(clause: Clause) -> bool:
    """As in "Yesterday, Tom bought a car"."""
    syntax = clause.syntax
    return clause.node.end >= syntax.length and syntax.holds(ENGLISH.time_words, 0, clause.node.start)


def _verb_features(clause: Clause) -> Iterator[str]:
    syntax, finite, verb, auxiliary = clause.syntax, clause.finite, clause.verb, clause.auxiliary
    if finite is None or verb is None:
        if syntax.holds(ENGLISH.free_choice | {"will", "'ll", "wo"}):
            yield "modal"
        return
    lemma, tag = syntax.verb_lemma(verb), clause.tag
    is_copula = syntax.is_be(verb)
    is_deliberate = lemma in ENGLISH.deliberate_verbs and syntax.category(verb).feature != "pss"
    is_deliberate &= not syntax.words.is_fixed(verb) and not syntax.holds(
        ENGLISH.singling_out - ENGLISH.pronouns
    )
    is_eventive = is_deliberate or (lemma in ENGLISH.counting_verbs and lemma not in ENGLISH.stative_verbs)
    is_future = auxiliary is not None and auxiliary.lemma == "will"
    is_bare = finite == clause.predicate.start and (not auxiliary or syntax.classes[finite + 1] != "r")
    found = {
        "past": tag == "VBD",
        "future": is_future,
        "modal": tag == "MD" and not is_future,
        "nominal": _is_nominal(clause),
        "episode": _is_plain_episode(clause, verb),
        "state": is_copula,
        "progressive": syntax.category(verb).feature == "ng",
        "adjunct": bool(syntax.right_modifiers(verb)),
        "negatable": is_bare
        and not (auxiliary and auxiliary.lemma in ("do", "should"))
        and "got" not in syntax.lowered[finite + 1 :],
        "deliberate": is_deliberate and is_bare and not auxiliary and _is_agent(clause),
        "eventive": is_eventive and is_bare and not auxiliary and _is_agent(clause),
        "moving": lemma in ENGLISH.moving_verbs,
        "habitual": is_deliberate and is_bare and not auxiliary and tag != "VBD" and _is_agent(clause),
        "takes_never": is_bare and not is_copula and _can_be_never(clause, is_deliberate=is_deliberate),
        "affirmable": _is_affirmable(clause),
        "repeatable": is_repeatable(clause, verb),
    }
    yield from (feature for feature, holds in found.items() if holds)


def _is_nominal(clause: Clause) -> bool:
    syntax, verb = clause.syntax, clause.verb
    return verb is not None and syntax.is_be(verb) and syntax.category(verb).argument.shape is NP


def _is_plain_episode(clause: Clause, verb: int) -> bool:
    """Whether it tells of one everyday event, which anybody might be the subject of."""
    syntax = clause.syntax
    lemma, feature = syntax.verb_lemma(verb), syntax.category(verb).feature
    lists = (ENGLISH.deliberate_verbs, ENGLISH.counting_verbs, ENGLISH.complete_verbs, ENGLISH.episode_verbs)
    if lemma in ENGLISH.stative_verbs or not any(lemma in verbs for verbs in lists):
        return False
    is_simple = (
        syntax.classes.count("v") == 1 and "it" not in syntax.vocabulary and not syntax.words.is_fixed(verb)
    )
    return is_simple and (feature in ("ng", "pt") or (feature == "dcl" and clause.tag == "VBD"))


def _can_be_never(clause: Clause, *, is_deliberate: bool) -> bool:
    if clause.auxiliary:
        syntax = clause.syntax
        is_ongoing = clause.verb is not None and syntax.category(clause.verb).feature == "ng"
        return clause.auxiliary.lemma in ("have", "will") and not (is_ongoing or "got" in syntax.vocabulary)
    return is_deliberate or (clause.tag == "VBD" and _is_agent(clause))


def _is_affirmable(clause: Clause) -> bool:
    syntax, negator = clause.syntax, clause.negator
    if negator is None or syntax.holds(ENGLISH.negative_polarity | ENGLISH.negative_idioms):
        return False
    others = syntax.holds(ENGLISH.negatives, 0, negator) or syntax.holds(ENGLISH.negatives, negator + 1)
    return not others and not syntax.holds(ENGLISH.clause_links - {"or"})


def is_repeatable(clause: Clause, verb: int) -> bool:
    """Whether many people could each do this. They cannot all break the window or marry Tom."""
    syntax = clause.syntax
    if syntax.holds(ENGLISH.collective):
        return False
    if syntax.verb_lemma(verb) in ENGLISH.shared_object_verbs and not _takes_clause(syntax.category(verb)):
        return True
    after = verb + 1 + (clause.negator == verb + 1)
    if after >= syntax.length:
        return True
    if syntax.holds(ENGLISH.singling_out, after) or _takes_clause(syntax.category(verb)):
        return False
    word = syntax.lowered[after]
    is_definite = word in ENGLISH.definites or word in ENGLISH.pronouns or syntax.is_name(after)
    return not is_definite or word in ENGLISH.any_forms or word in ENGLISH.any_forms.values()


def _is_agent(clause: Clause) -> bool:
    syntax, subject = clause.syntax, clause.subject
    if clause.subject_words in ENGLISH.personal_subjects | ENGLISH.plural_subjects or _is_person_name(clause):
        return True
    head = head_word(subject)
    return syntax.classes[head] == "n" and syntax.words.lexname(head) == "noun.person"


def _is_person_name(clause: Clause) -> bool:
    subject, tokens = clause.subject, clause.syntax.tokens
    return subject.end - subject.start == 1 and tokens[subject.start].semtag == "PER"


def _subject_features(clause: Clause) -> Iterator[str]:
    syntax, words, start = clause.syntax, clause.subject_words, clause.predicate.start
    person = "name" if _is_person_name(clause) else words if words in ENGLISH.personal_subjects else None
    if words in ("i", "we"):
        yield "speaker"
    if _is_agent(clause):
        yield "agent"
    if person:
        yield "singular"
    is_quantity = any(map(number_value, syntax.lowered[clause.subject.start : start]))
    # "A girl isn't singing" is of one girl, but "A bomb didn't explode" may be of none.
    is_ongoing = clause.verb is not None and syntax.category(clause.verb).feature == "ng"
    is_quantity |= syntax.lowered[clause.subject.start] in ENGLISH.existentials and not is_ongoing
    if is_quantity or syntax.holds(
        ENGLISH.quantifying | ENGLISH.quantified_subjects, clause.subject.start, start
    ):
        yield "quantified_subject"
    if words in ENGLISH.quantified_subjects:
        person = "noun"
    # "They met" and "They are doctors" cannot be said of one.
    if words in ("we", "they") and not syntax.holds(ENGLISH.collective) and not _is_nominal(clause):
        person = words
    is_understood = clause.finite is not None and clause.verb is not None and clause.subject.start == 0
    if person and is_understood and not syntax.holds(ENGLISH.referring_back[person], start):
        yield "replaceable"


def _takes_clause(category: Category) -> bool:
    while category.slash and (category.argument.slash or category.argument.name != "s"):
        category = category.result
    return bool(category.slash)
