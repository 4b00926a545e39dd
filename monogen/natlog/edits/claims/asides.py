"""Claims from what a sentence says in passing: an apposition, a relative clause, a participle or an aim."""

from collections.abc import Iterator

from monogen.ccg import Category, Node
from monogen.ccg.category import NP
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Joined, Piece, Retyped, Word
from monogen.natlog.edits.claims.clauses import joined_verbs
from monogen.natlog.edits.claims.keeping import (
    as_sentence,
    dropping,
    is_past,
    is_separable,
    is_set_off,
    kept_under,
    own_words,
    says_any,
    words_for,
)
from monogen.natlog.edits.pieces import (
    CLAUSE,
    FINITE,
    Words,
    in_case,
    in_form,
    is_plural,
    moved,
    path,
    predicate,
    taking,
)
from monogen.polarity import Polarity
from monogen.syntax import Role

_LISTING = (Role.CONJUNCT, Role.APPOSITION)
_RECENT = 2000  # what is said in passing beside an earlier year is put in the past


def asides(analysis: Analysis) -> Iterator[Edit]:
    syntax = analysis.syntax
    for head, role in enumerate(syntax.roles):
        host = syntax.governors[head]
        if role is Role.APPOSITION and is_separable(analysis, head):
            yield from _apposition(analysis, host, head)
        elif role is Role.RELATIVE and syntax.is_verb(head) and _refers(analysis, host, head):
            make = _participle if syntax.finite(head) is None else _relative
            yield from make(analysis, host, head)
        elif (
            role is Role.ADJUNCT
            and host == syntax.root
            and syntax.is_verb(head)
            and is_separable(analysis, head)
        ):
            yield from _accompanying(analysis, host, head)
        elif (
            role in (Role.ADJUNCT, Role.COMPLEMENT) and syntax.word(head - 1) == "to" and syntax.is_verb(head)
        ):
            yield from _intended(analysis, host, head)


def _refers(analysis: Analysis, noun: int, aside: int) -> bool:
    """Whether the noun phrase, less the aside, still stands for the same things."""
    syntax = analysis.syntax
    if not analysis.is_noun(noun) or analysis.holds("scope takers", (syntax.span(noun)[0], noun + 1)):
        return False
    is_in_list = syntax.roles[noun] is Role.CONJUNCT or syntax.dependents(noun, Role.CONJUNCT)
    determiner, is_upward = syntax.determiner(noun), analysis.marked.marks[noun].polarity is Polarity.UP
    if is_set_off(analysis, aside) and not is_in_list:
        is_name = syntax.tokens[noun].pos in ("NNP", "NNPS")
        return (
            is_name
            or determiner in (*listed("definites"), "these", "those")
            or (is_upward and determiner in ("a", "an") and _is_in_a_report(analysis, noun))
        )
    # "The lawyer who danced left" is about one lawyer, who danced.
    is_argument = syntax.roles[noun] in (Role.SUBJECT, Role.OBJECT) and syntax.governors[noun] == syntax.root
    return (
        is_argument
        and determiner == "the"
        and not is_in_list
        and is_past(analysis, syntax.root)
        and is_upward
    )


def _is_in_a_report(analysis: Analysis, noun: int) -> bool:
    """There may never be the stadium in *plans to build a stadium*."""
    syntax = analysis.syntax
    verbs = filter(syntax.is_verb, syntax.above(noun))
    return all(
        is_past(analysis, verb) or (analysis.words.is_copula(verb) and not analysis.modal(verb))
        for verb in verbs
    )


def _noun_phrase(analysis: Analysis, noun: int, without: int) -> tuple[Piece, set[int]] | None:
    """With the words that it keeps: all before the noun, and what narrows it before the aside."""
    syntax = analysis.syntax
    later = {index for index in syntax.dependents(noun) if index >= without > noun}
    kept = {*kept_under(analysis, noun, without=later)}
    covering = (
        node for node in reversed(path(analysis, noun)) if node.start <= min(kept) and node.end > max(kept)
    )
    node = next(covering, None)
    if node is None or node.category.name not in ("n", "np") or node.category.slash:
        return None
    piece = _only(node, kept)
    return (piece if node.category.shape is NP else Retyped(NP, piece), kept) if piece else None


def _only(node: Node, kept: set[int]) -> Piece | None:
    """The phrase without its other words, which may be wanted elsewhere in the claim."""
    if not node.children or min(kept) <= node.start < node.end <= max(kept) + 1:
        return moved(node) if min(kept) <= node.start <= max(kept) else None
    match [piece for child in node.children if (piece := _only(child, kept))]:
        case [left, right]:
            return Joined(left, right, node.category)
        case [only]:
            return only if node.children[1:] else Retyped(node.category, only)
    return None


def _claim(
    analysis: Analysis,
    head: int,
    subject: Piece,
    said: Piece,
    kept: set[int],
    forms: Words,
    kind: EditKind = EditKind.ASIDE,
) -> Edit:
    words, sentence = (
        dropping(analysis, kept) | forms,
        as_sentence(analysis, kept, Joined(subject, said, CLAUSE)),
    )
    host = analysis.syntax.governors[head]
    return Edit(kind, kind.relation, head, (min(kept), max(kept) + 1), host, tuple(words.items()), sentence)


def _be(analysis: Analysis, noun: int, complement: Category, *, in_the_past: bool) -> Word:
    is_many = is_plural(analysis, noun)
    text = (("is", "are"), ("was", "were"))[in_the_past][is_many]
    return taking(text, FINITE, complement, "be", "VBD" if in_the_past else "VBP" if is_many else "VBZ")


def _is_history(analysis: Analysis) -> bool:
    years = (token.text for token in analysis.tokens if token.semtag == "YOC" and token.text.isdecimal())
    is_old = is_past(analysis, analysis.syntax.root) and any(int(year) < _RECENT for year in years)
    return is_old or "die" in analysis.words.lemmas


def _apposition(analysis: Analysis, noun: int, other: int) -> Iterator[Edit]:
    """*Ames, a chemist* and *the chemist, Ames* both say of the name that it is the other."""
    syntax = analysis.syntax
    names = [
        index
        for index in (noun, other)
        if syntax.tokens[index].pos == "NNP" and analysis.words.classes[index] != "n"
    ]
    end = syntax.span(other)[1]
    is_in_list = (
        syntax.word(end) in listed("conjoining")
        or syntax.roles[noun] is Role.APPOSITION
        or [*syntax.dependents(noun, *_LISTING), *syntax.dependents(other, *_LISTING)] != [other]
    )
    name, kind = (other, noun) if names == [other] else (noun, other)
    is_described = analysis.words.classes[kind] == "n" and (
        syntax.determiner(kind) or syntax.word(kind + 1) == "of"
    )
    if is_in_list or len(names) != 1 or not is_described or is_plural(analysis, kind):
        return
    # "Ames beat Brandt, a result that…" speaks of the clause.
    is_of_a_clause = syntax.root < noun and analysis.words.lexname(kind) not in words_for("bearing a name")
    if is_of_a_clause or says_any(analysis, "of another time", range(*syntax.span(kind))):
        return
    subject, said = _noun_phrase(analysis, name, other), _noun_phrase(analysis, kind, other)
    if subject and said and not analysis.holds("scope takers", (syntax.span(kind)[0], kind)):
        copula = _be(analysis, name, NP, in_the_past=_is_history(analysis))
        yield _claim(analysis, other, subject[0], Joined(copula, said[0], FINITE), subject[1] | said[1], {})


def _relative(analysis: Analysis, noun: int, first: int) -> Iterator[Edit]:
    syntax, subject = analysis.syntax, _noun_phrase(analysis, noun, first)
    markers = [syntax.words[index] for index in syntax.dependents(first, Role.MARKER)]
    verbs = joined_verbs(analysis, first)
    is_of_a_clause = markers == ["which"] and analysis.words.lemmas[first] in words_for("said of a clause")
    links = {syntax.words[index] for verb in verbs for index in syntax.dependents(verb, Role.COORDINATOR)}
    if (
        not subject
        or is_of_a_clause
        or markers[1:]
        or "whose" in markers
        or not links <= words_for("joining")
    ):
        return
    kept, said = own_words(analysis, first), predicate(analysis, first)
    doer = syntax.dependent(first, Role.SUBJECT)
    is_object = syntax.objects.get(first) == noun and max(kept) == first == syntax.finite(first)
    if doer is None and said and syntax.subjects.get(first) == noun and said.start <= min(kept):
        yield _claim(analysis, first, subject[0], moved(said), subject[1] | kept, {})
    elif doer is not None and is_object and (own := _noun_phrase(analysis, doer, first)):  # "whom Ann saw"
        said_of_it = Joined(moved(path(analysis, first)[-1]), subject[0], FINITE)
        yield _claim(analysis, first, own[0], said_of_it, subject[1] | kept, {})


def _participle(analysis: Analysis, noun: int, verb: int) -> Iterator[Edit]:
    """*The firm, founded in 1990* was founded in 1990."""
    syntax, lemma = analysis.syntax, analysis.words.lemmas[verb]
    subject, said, kept = (
        _noun_phrase(analysis, noun, verb),
        predicate(analysis, verb),
        own_words(analysis, verb),
    )
    if (
        subject
        and said
        and syntax.is_passive(verb)
        and lemma not in words_for("said of a clause")
        and len(kept) > 1
    ):
        is_over = _is_history(analysis) or lemma not in words_for("lasting")
        copula = _be(analysis, noun, said.category, in_the_past=is_over)
        if (
            not is_over
            or lemma in words_for("lasting")
            or is_past(analysis, syntax.root)
            or _has_year(analysis, kept)
        ):
            yield _claim(
                analysis, verb, subject[0], Joined(copula, moved(said), FINITE), subject[1] | kept, {}
            )


def _has_year(analysis: Analysis, words: set[int]) -> bool:
    return any(analysis.tokens[index].semtag == "YOC" for index in words)


def _accompanying(analysis: Analysis, main: int, verb: int) -> Iterator[Edit]:
    """*The board left, citing a report* cited a report."""
    syntax, noun = analysis.syntax, analysis.syntax.dependent(main, Role.SUBJECT)
    is_act = "agentive" in analysis.entry(verb) and analysis.words.lemmas[verb] not in words_for(
        "said of a clause"
    )
    is_done = (
        is_past(analysis, main) and not analysis.marked.marks[main].steps and not syntax.is_passive(main)
    )
    if noun is None or not (is_act and is_done) or syntax.dependents(verb, Role.AUXILIARY, Role.SUBJECT):
        return
    subject, said = _noun_phrase(analysis, noun, len(syntax.words)), predicate(analysis, verb)
    kept = own_words(analysis, verb)
    if subject and said and min(kept) == verb:
        forms = in_form(analysis, [verb], "VBD", "dcl") | in_case(analysis, noun, "as a subject")
        yield _claim(analysis, verb, subject[0], moved(said), subject[1] | kept, forms)


def _intended(analysis: Analysis, main: int, verb: int) -> Iterator[Edit]:
    """*Hoped to win* and *trained to win* leave *won* open, and *hopes to win* leaves *will win* open."""
    syntax, lemma, noun = analysis.syntax, analysis.words.lemmas[main], analysis.syntax.subjects.get(verb)
    if syntax.roles[verb] is Role.ADJUNCT:
        is_open = "agentive" in analysis.entry(main) and not syntax.is_passive(main) and main < verb
        is_open &= noun == syntax.subjects.get(main) and lemma not in words_for("doing it in the act")
    else:
        is_open = lemma in words_for("expecting an act" if syntax.is_passive(main) else "leaving an act open")
    # "Had hoped to win" is heard as not having won.
    is_open &= syntax.categories[main].feature != "pt" and syntax.roles[main] is not Role.RELATIVE
    # "I want to thank you" does what it says.
    is_open &= (
        noun is None
        or lemma not in words_for("polite")
        or syntax.words[noun] not in words_for("first person")
    )
    if noun is None or not is_open or not syntax.is_verb(main) or analysis.marked.marks[main].depth:
        return
    if analysis.words.classes[verb] != "v" or analysis.modal(main) or syntax.finite(main) is None:
        return
    subject, said = _noun_phrase(analysis, noun, main if noun < main else verb), predicate(analysis, verb)
    kept = own_words(analysis, verb)
    if subject and said and min(kept) == verb and not analysis.holds("scope takers", syntax.span(noun)):
        forms = in_case(analysis, noun, "as a subject")
        piece: Piece = Joined(taking("will", FINITE, said.category, "will", "MD"), moved(said), FINITE)
        if is_past(analysis, main):
            piece, forms = moved(said), forms | in_form(analysis, [verb], "VBD", "dcl")
        yield _claim(analysis, verb, subject[0], piece, subject[1] | kept, forms, EditKind.UNASSERTED)
