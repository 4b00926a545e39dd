"""The ways to put a clause under another operator. Each makes the smallest edit that does it."""

from collections.abc import Callable
from typing import NamedTuple

from monogen.ccg import Node, parse_category
from monogen.ccg.category import NP, VP, N
from monogen.lexicon.entries import entry
from monogen.lexicon.inflection import inflect
from monogen.natlog import Analysis, Edit, EditKind
from monogen.natlog.edit import Family, Joined, Piece, Word
from monogen.natlog.edits.forms import agreement
from monogen.natlog.edits.negation import affirmations
from monogen.natlog.edits.pieces import Words, form_of_do, in_form, noun_phrase, predicate, with_conjuncts
from monogen.natlog.spelling import opens_with_a_doubtful_name
from monogen.polarity import Relation
from monogen.rewrite.knowledge import listed, numerals, table
from monogen.rewrite.phrases import DETERMINER, after, before, leaf_of
from monogen.syntax import Role

_AUXILIARY = parse_category(r"(s:dcl\np)/(s:b\np)")
_CONTROL = parse_category(r"(s:dcl\np)/(s:to\np)")
_TO = parse_category(r"(s:to\np)/(s:b\np)")
_WHO = parse_category(r"(np\np)/(s:dcl\np)")


class Site(NamedTuple):
    """A finite verb, and the noun phrase of its clause that holds the edit, if one does."""

    verb: int
    noun: int | None


def _edit(site: Site, words: Words, *phrases: tuple[Node, Piece], kind: EditKind = EditKind.OTHER) -> Edit:
    relation = Relation.NEGATION if kind.family is Family.NEGATION else Relation.INDEPENDENT
    return Edit(
        kind, relation, site.verb, (site.verb, site.verb + 1), words=tuple(words.items()), phrases=phrases
    )


def with_any(analysis: Analysis, verb: int, *, but: int | None = None) -> Words:
    """*Some* becomes *any* under a negative. Not beside *and*, which would then be heard as *or*."""
    syntax, forms = analysis.syntax, table("under a negative")
    scope = range(verb, syntax.span(verb)[1])

    def is_conjunct(noun: int) -> bool:
        joined = syntax.coordination_of(noun)
        return joined is not None and not syntax.is_verb(noun) and syntax.words[joined.coordinator] == "and"

    return {
        index: Word(forms[syntax.words[index]], lemma=forms[syntax.words[index]])
        for index in scope
        if syntax.words[index] in forms
        and syntax.governors[index] != but
        and not is_conjunct(syntax.governors[index])
    }


def negate(analysis: Analysis, site: Site, word: str) -> Edit | None:
    syntax, verb = analysis.syntax, site.verb
    finite, words = syntax.finite(verb), with_any(analysis, verb)
    if finite is None or syntax.words[finite] in listed("unnegated auxiliaries"):
        return None
    is_short = word == "not" and not analysis.words.is_formal
    if finite != verb or analysis.words.classes[verb] != "v":
        leaf, old = leaf_of(analysis, finite), syntax.words[finite]
        short = table("before n't").get(old) if is_short or (word, old[0]) == ("not", "'") else None
        if short not in (None, old):
            words[finite] = Word(short or old)
        negator = Word(
            "n't" if short else word, after(VP), word, "RB", is_clitic=word == "not" and old == "can"
        )
        return _edit(site, words, (leaf, Joined(leaf, negator)), kind=EditKind.ADD_NEGATION)
    if (phrase := predicate(analysis, verb)) is None:
        return None
    opening: Piece = Word(word, before(VP), word, "RB")
    if word == "not":
        tag = analysis.words.form(verb)
        do = Word(form_of_do(tag), _AUXILIARY, "do", tag)
        opening = Joined(do, Word("n't" if is_short else word, after(VP), word, "RB"))
        words |= in_form(analysis, with_conjuncts(analysis, verb), "VB", "b")
    return _edit(site, words, (phrase, Joined(opening, phrase)), kind=EditKind.ADD_NEGATION)


def affirm(analysis: Analysis, site: Site, _: str) -> Edit | None:
    """Takes away the *not* of the verb, or the *no* of the noun."""
    heads = [site.verb] if site.noun is None else [site.verb, site.noun]
    for index in (each for head in heads for each in analysis.syntax.dependents(head)):
        if analysis.syntax.words[index] in ("not", "n't", "no"):
            return next(reversed([*affirmations(analysis, index)]), None)
    return None


def determine(analysis: Analysis, site: Site, word: str) -> Edit | None:
    """Gives the noun another determiner. Its number stays."""
    syntax, noun = analysis.syntax, site.noun
    if noun is None or (phrase := noun_phrase(analysis, noun)) is None:
        return None
    words = with_any(analysis, site.verb, but=noun) if word in listed("negatives") else {}
    new = Word(word, DETERMINER, word, "DT")
    match syntax.dependents(noun, Role.DETERMINER, Role.POSSESSOR):
        case [old]:
            return _edit(site, words | {old: new._replace(category=None)}, kind=EditKind.DETERMINER)
        case [] if len(phrase.children) == 1 and phrase.children[0].category.shape is N:
            return _edit(site, words, (phrase, Joined(new, phrase.children[0])), kind=EditKind.DETERMINER)
    return None


def determine_subject(analysis: Analysis, site: Site, word: str) -> Edit | None:
    return determine(analysis, Site(site.verb, analysis.syntax.dependent(site.verb, Role.SUBJECT)), word)


def numeral_of(analysis: Analysis, noun: int | None) -> int | None:
    """The number before the noun, if nothing else determines it."""
    if noun is None or analysis.syntax.dependents(noun, Role.POSSESSOR):
        return None
    first, _ = analysis.syntax.span(noun)
    is_numeral = analysis.tokens[first].pos == "CD" or analysis.tokens[first].semtag == "QUC"
    return first if is_numeral and analysis.syntax.governors[first] == noun else None


def bound(analysis: Analysis, site: Site, word: str) -> Edit | None:
    """Puts *at most* or the like before the number of the noun, or of the subject."""
    nouns = (site.noun, analysis.syntax.dependent(site.verb, Role.SUBJECT))
    found = (numeral_of(analysis, noun) for noun in nouns)
    numeral = next(
        (each for each in found if each is not None and analysis.syntax.words[each] in numerals()), None
    )
    if numeral is None:
        return None
    leaf = leaf_of(analysis, numeral)
    return _edit(site, {}, (leaf, Joined(Word(word, before(leaf.category), word, "RB"), leaf)))


def control(analysis: Analysis, site: Site, lemma: str) -> Edit | None:
    """*Bought* becomes *failed to buy*."""
    verb = site.verb
    if analysis.syntax.finite(verb) != verb or (phrase := predicate(analysis, verb)) is None:
        return None
    tag = analysis.words.form(verb)
    is_negative = entry(lemma, "verbs").effects.get("infinitive") != "up"
    words = in_form(analysis, with_conjuncts(analysis, verb), "VB", "b") | (
        with_any(analysis, verb) if is_negative else {}
    )
    infinitive = Joined(Word("to", _TO, "to", "TO"), phrase)
    return _edit(site, words, (phrase, Joined(Word(inflect(lemma, tag), _CONTROL, lemma, tag), infinitive)))


def _quantifier(text: str) -> tuple[Piece, str]:
    determiner, _, noun = text.rpartition(" ")
    if noun not in ("person", "people"):
        return Word(text, NP, text, "NN"), "singular"
    tag, number = ("NNS", "plural") if noun == "people" else ("NN", "singular")
    return Joined(Word(determiner, DETERMINER, determiner, "DT"), Word(noun, N, "person", tag)), number


def quantify(analysis: Analysis, site: Site, text: str) -> Edit | None:
    """Puts *nobody* or the like in the subject's place."""
    subject = analysis.syntax.dependent(site.verb, Role.SUBJECT)
    if subject is None or (phrase := noun_phrase(analysis, subject)) is None:
        return None
    piece, number = _quantifier(text)
    words = agreement(analysis, site.verb, number)
    if text in listed("negatives") or text.split()[0] in listed("negatives") - {"not"}:
        words |= with_any(analysis, site.verb)
    return _edit(site, words, (phrase, piece))


def restrict(analysis: Analysis, site: Site, text: str) -> Edit | None:
    """*Tom sang and danced* becomes *Everyone who sang danced*."""
    syntax = analysis.syntax
    coordination, subject = syntax.coordination_of(site.verb), syntax.dependent(site.verb, Role.SUBJECT)
    if coordination is None or subject is None or syntax.words[coordination.coordinator] != "and":
        return None
    nodes = [
        analysis.node(span)
        for span in (*coordination.parts, (coordination.parts[0][0], coordination.parts[-1][1]))
    ]
    phrase = noun_phrase(analysis, subject)
    if (
        len(nodes) != 3
        or phrase is None
        or not all(node and node.category.text == r"s:dcl\np" for node in nodes)
    ):
        return None
    first, second, both = nodes
    assert first and second and both
    piece, number = _quantifier(text)
    relative = Joined(piece, Joined(Word("who", _WHO, "who", "WP"), first))
    return _edit(site, agreement(analysis, site.verb, number), (phrase, relative), (both, second))


def suppose(analysis: Analysis, site: Site, word: str) -> Edit | None:
    """*When it rains* becomes *if it rains*."""
    subordinator = analysis.syntax.governors[site.verb]
    return _edit(site, {subordinator: Word(word, lemma=word)})


def embeddable(analysis: Analysis) -> Node | None:
    """The sentence without its stop, if it opens with its subject: *but* cannot follow *that*."""
    root, syntax = analysis.sentence.derivation, analysis.syntax
    subject = syntax.dependent(syntax.root, Role.SUBJECT)
    if root is None or subject is None or syntax.span(subject)[0] > 0:
        return None
    if opens_with_a_doubtful_name(analysis.tokens):
        return None
    clause = root.children[0] if root.children and root.children[-1].category.is_punctuation else root
    return clause if clause.category.text == "s:dcl" else None


def embed(analysis: Analysis, site: Site, text: str) -> Edit | None:
    """Puts the whole sentence after *I doubt that* or the like."""
    if (clause := embeddable(analysis)) is None:
        return None
    subject, *rest = (_frame_word(word) for word in text.split())
    piece: Piece = clause
    for word in reversed(rest):
        piece = Joined(word, piece)
    return _edit(site, {}, (clause, Joined(subject, piece)))


def _frame_word(word: str) -> Word:
    category, tag = table("frames")[word].split()
    return Word(word.partition("|")[0], parse_category(category), pos=tag)


MOVES: dict[str, Callable[[Analysis, Site, str], Edit | None]] = {
    move.__name__.replace("_", " "): move
    for move in (
        negate,
        affirm,
        determine,
        determine_subject,
        bound,
        control,
        quantify,
        restrict,
        suppose,
        embed,
    )
}
