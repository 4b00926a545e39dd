"""Edits that put another name or figure into a claim: one of the same type from its passage, or a made-up value."""

import re
from collections.abc import Iterator
from itertools import combinations

from monogen.lexicon.wordnet.links import reach
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Word
from monogen.natlog.edits.claims.keeping import is_separable, words_for
from monogen.natlog.edits.forms import agreement
from monogen.natlog.edits.pieces import borrowed, is_plural, moved, noun_phrase, table
from monogen.polarity import Relation
from monogen.syntax import Role

_ARGUMENTS = (Role.SUBJECT, Role.OBJECT, Role.RECIPIENT, Role.POSSESSOR)
_LONGEST_BORROWED = 7  # tokens
_FIGURE = re.compile(r"[1-9]\d{0,2}(?:,\d{3})*(?:\.\d+)?|[1-9]\d*|0\.\d+")


def exchanges(claim: Analysis, source: Analysis) -> Iterator[Edit]:
    """Two of the claim's own change places, or one gives way to another of the source's."""
    if not words_for("crimes").isdisjoint(source.words.lemmas):
        return
    own, others = _typed(claim), _typed(source)
    for one, other in combinations(own, 2):
        if (
            own[one] == own[other]
            and _differ(claim, one, claim, other)
            and not _are_alike_in_role(claim, one, other)
        ):
            yield _edit(one, (one, _word(claim, other)), (other, _word(claim, one)))
    for index, kind in own.items():
        for other in (each for each, its in others.items() if its == kind):
            is_new = all(
                _differ(claim, each, source, other)
                for each, token in enumerate(claim.tokens)
                if token.pos in ("NNP", "CD")
            )
            if is_new and not _were_alike(claim, index, source, other):
                yield _edit(index, (index, _word(source, other)))
    yield from _people_exchanged(claim)
    yield from _nouns_exchanged(claim)
    for noun in claim.syntax.dependents(claim.syntax.root, Role.SUBJECT, Role.OBJECT):
        yield from _other_things(claim, noun, source)


def _edit(head: int, *words: tuple[int, Word]) -> Edit:
    return Edit(EditKind.ROLES, Relation.INDEPENDENT, head, (head, head + 1), words=words)


def _word(analysis: Analysis, index: int) -> Word:
    token = analysis.tokens[index]
    return Word(token.text, lemma=token.lemma or token.text, pos=token.pos)


def _typed(analysis: Analysis) -> dict[int, str]:
    """The names and figures that are whole arguments, each with its type. That of a figure is its unit."""
    syntax, found = analysis.syntax, {}
    for index, token in enumerate(analysis.tokens):
        types = [tags for tags in table("claims")["types of name"] if token.semtag in tags.split()]
        is_alone = all(
            syntax.roles[each] in (Role.MARKER, Role.COORDINATOR, Role.CONJUNCT)
            or is_separable(analysis, each)
            for each in syntax.dependents(index)
        )
        is_alone &= token.semtag != "YOC" or token.text.isdecimal()
        is_alone &= not (
            syntax.word(index - 1) == "of" and analysis.tokens[index - 2].text.istitle()
        )  # "Bank of Chile"
        if types and is_alone and syntax.place(index)[0] in _ARGUMENTS and not token.text[0].islower():
            found[index] = types[0]
        elif not types and _is_exact(analysis, index) and token.semtag == "QUC":
            end = analysis.quantities[index].span[1]
            unit = " ".join(syntax.words[index + 1 : end]) or "a count" * (
                syntax.roles[index] is Role.ATTRIBUTE
            )
            if unit and token.text != "1":
                found[index] = unit
    return found


def _is_exact(analysis: Analysis, index: int) -> bool:
    quantity = analysis.quantities.get(index)
    is_plain = quantity is not None and quantity.numeral == (index, index + 1) and not quantity.bound
    is_plain &= {"+/-", "±", "="}.isdisjoint(analysis.syntax.words[max(index - 1, 0) : index + 2])
    return (
        is_plain
        and bool(_FIGURE.fullmatch(analysis.syntax.words[index]))
        and not analysis.syntax.dependents(index, Role.ADVERB)
    )


def _differ(analysis: Analysis, one: int, source: Analysis, other: int) -> bool:
    """*Cameron* may be *David Cameron*."""
    return {*analysis.syntax.words[one].split()}.isdisjoint(source.syntax.words[other].split())


def _are_alike_in_role(analysis: Analysis, one: int, other: int) -> bool:
    """Then the exchange may change nothing: they are in one list, or *met*, or one is *with* or *near* the other."""
    syntax = analysis.syntax
    paths = [[index, *syntax.above(index)] for index in (one, other)]
    top = next((index for index in paths[0] if index in paths[1]), syntax.root)
    below = [index for each in paths for index in each[: each.index(top) + 1 if top in each else None]]
    is_listed = any(
        syntax.roles[i] in (Role.CONJUNCT, Role.APPOSITION) and i != top and not syntax.is_verb(i)
        for i in below
    )
    is_mutual = any(
        "collective" in analysis.entry(i) or syntax.words[i] in words_for("mutual") for i in below
    )
    is_figure = analysis.tokens[one].semtag == "QUC"
    return not is_figure and (is_listed or is_mutual or analysis.words.is_copula(top))


def _were_alike(claim: Analysis, index: int, source: Analysis, other: int) -> bool:
    word = claim.syntax.words[index]
    return word not in source.syntax.words or _are_alike_in_role(
        source, source.syntax.words.index(word), other
    )


def _people_exchanged(analysis: Analysis) -> Iterator[Edit]:
    """*The doctor saw the lawyer* leaves *The lawyer saw the doctor* open."""
    syntax, verb = analysis.syntax, analysis.syntax.root
    subject, other = (
        syntax.dependent(verb, Role.SUBJECT),
        syntax.agent(verb) if syntax.is_passive(verb) else syntax.objects.get(verb),
    )
    if subject is None or other is None or _are_alike_in_role(analysis, subject, other):
        return
    nouns = (subject, other)
    are_people = all(
        analysis.words.is_person(each)
        or analysis.words.lexname(each) == "noun.group"
        or analysis.tokens[each].semtag in ("PER", "ORG")
        for each in nouns
    )
    is_free = all(
        syntax.determiner(each) in ("", "the", "a", "an") and analysis.tokens[each].pos != "PRP"
        for each in nouns
    )
    is_agreeing = is_plural(analysis, subject) == is_plural(analysis, other) or (
        syntax.finite(verb) == verb and analysis.words.form(verb) == "VBD"
    )
    first, second = (noun_phrase(analysis, each) for each in nouns)
    if (
        are_people
        and is_free
        and is_agreeing
        and first
        and second
        and not analysis.holds("scope takers", syntax.span(verb))
    ):
        phrases = ((first, moved(second)), (second, moved(first)))
        yield Edit(EditKind.ROLES, Relation.INDEPENDENT, subject, syntax.span(subject), phrases=phrases)


def _nouns_exchanged(analysis: Analysis) -> Iterator[Edit]:
    """*The doctor near the actor danced* leaves *The actor near the doctor danced* open."""
    syntax, words = analysis.syntax, analysis.words
    kinds = {
        noun: (kind, words.is_plural(noun))
        for noun in range(len(syntax.words))
        if (kind := _kind_of_thing(analysis, noun))
        and not any(words.classes[i] == "n" for i in syntax.dependents(noun, Role.ATTRIBUTE))
    }
    for one, other in combinations(kinds, 2):
        if kinds[one] == kinds[other] and not (
            _are_alike_in_role(analysis, one, other) or _may_be_the_same(analysis, one, analysis, other)
        ):
            lower = [_word(analysis, noun)._replace(text=syntax.words[noun]) for noun in (one, other)]
            yield _edit(one, (one, lower[1]), (other, lower[0]))


def _other_things(claim: Analysis, own: int, source: Analysis) -> Iterator[Edit]:
    """*The doctor near the actor danced* leaves *The actor danced* open."""
    syntax = claim.syntax
    old = noun_phrase(claim, own)
    if old is None or not (kind := _kind_of_thing(claim, own)):
        return
    said = {
        claim.words.lemmas[index] for index in range(len(syntax.words)) if not old.start <= index < old.end
    }
    for noun in range(len(source.tokens)):
        if _kind_of_thing(source, noun) != kind or source.words.lemmas[noun] in said:
            continue
        new = noun_phrase(source, noun)
        is_plain = (
            new
            and new.end - new.start <= _LONGEST_BORROWED
            and not set(source.syntax.roles[new.start : new.end]) & {Role.LOOSE, Role.CONJUNCT}
        )
        if (
            new
            and is_plain
            and not _may_be_the_same(claim, own, source, noun)
            and not _were_alike(claim, own, source, noun)
        ):
            words = agreement(claim, syntax.root, "plural" if is_plural(source, noun) else "singular")
            words = words if syntax.roles[own] is Role.SUBJECT else {}
            phrases = ((old, borrowed(source, new, {})),)
            yield Edit(
                EditKind.ROLES,
                Relation.INDEPENDENT,
                own,
                (old.start, old.end),
                words=tuple(words.items()),
                phrases=phrases,
            )


def _kind_of_thing(analysis: Analysis, noun: int) -> str:
    """WordNet's class of a common noun that is a whole argument, with a plain determiner."""
    syntax = analysis.syntax
    if (
        analysis.words.classes[noun] != "n"
        or syntax.roles[noun] not in _ARGUMENTS[:3]
        or analysis.words.is_fixed(noun)
    ):
        return ""
    is_whole = syntax.determiner(noun) in ("", "a", "an", *listed("definites"))
    is_full = analysis.entry(noun).flags.isdisjoint(("quantity", "empty", "time"))
    kind = analysis.words.lexname(noun).replace("group", "person")
    return kind if is_whole and is_full and not analysis.holds("scope takers", syntax.span(noun)) else ""


def _may_be_the_same(claim: Analysis, one: int, source: Analysis, other: int) -> bool:
    """*The firm* may be *the company*."""
    (own, above), (its, over) = reach(claim.words.lemmas[one], "n"), reach(source.words.lemmas[other], "n")
    return not (own.isdisjoint(over | its) and its.isdisjoint(above))


def other_figures(analysis: Analysis) -> Iterator[Edit]:
    """Another year or value. Whether that denies the claim is for the judge to say."""
    for index, token in enumerate(analysis.tokens):
        if (
            _is_exact(analysis, index)
            and token.semtag in ("YOC", "QUC")
            and (text := _nearby(token.text, token.semtag == "YOC"))
        ):
            new = Word(text, lemma=text)
            yield Edit(
                EditKind.FIGURE, Relation.ALTERNATION, index, (index, index + 1), words=((index, new),)
            )


def _nearby(figure: str, is_year: bool) -> str:
    """With one digit changed, so that it looks as exact and as likely as the figure: the last of a year, else the first."""
    place = len(figure) - 1 if is_year else next(i for i, digit in enumerate(figure) if digit in "123456789")
    if not is_year and (figure == "1" or figure.startswith("100")):
        return ""
    digit = int(figure[place])
    step = 2 + sum(map(ord, figure)) % 2
    return f"{figure[:place]}{digit - step if digit > 5 else digit + step}{figure[place + 1 :]}"
