"""Pools of one-way pairs: a few changes, in and between the forms of a sentence."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product
from random import Random

from msgspec.structs import replace

from monogen.natlog import Edit, EditKind, Link
from monogen.rewrite.chains import Form, chains, independent
from monogen.rewrite.changes import Change
from monogen.rewrite.contrasts import denial, equivalents, opposites
from monogen.rewrite.frames import framed
from monogen.rewrite.records import Candidate, Group, Options, TwinKind
from monogen.rewrite.twins import Variant

_MOST_TWINS = 4
_MOST_OTHERS = 2  # opposites and paraphrases


def pools(
    source: Variant, sound: Sequence[tuple[Change, Edit]], options: Options, rng: Random
) -> Iterator[Group]:
    own = Form(source, ())
    forms = {source.analysis.text: own}
    others = [
        *(opposites(source) if options.contradictions else ()),
        *(equivalents(source) if options.equivalents else ()),
    ]
    for turn, (change, edit) in enumerate(sound[: max(options.max_pairs // 4, 1)]):
        # Removals first: they put in no word of ours.
        rest = sorted(rng.sample(sound, len(sound)), key=lambda each: bool(each[0].offer))
        changes = independent([(change, edit), *rest], options.max_changes - turn % options.max_changes)
        twins = _twins(source, change.head, options, rng)
        for twin in twins:
            if twin.analysis.text not in forms:
                forms[twin.analysis.text] = denial(source, twin) if options.contradictions else Form(twin)
        for twin in list(framed(source, twins, options, rng)):
            forms.setdefault(twin.analysis.text, Form(twin))
            twins.append(twin)
        pool = [
            own,
            *(forms[twin.analysis.text] for twin in twins),
            *rng.sample(others, min(len(others), _MOST_OTHERS)),
        ]
        pairs = [
            *_between(pool, changes, options, rng, with_unchanged=not turn),
            *_denied(pool, changes, rng),
        ]
        if found := {(each.text, each.result): each for each in pairs}:
            yield Group(tuple(found.values()), change.words)


def _twins(source: Variant, head: int, options: Options, rng: Random) -> list[Variant]:
    # Without twins, a negative is put in only to contradict.
    moving = options if options.twins or not options.contradictions else Options()
    if options.max_depth > 1:  # the frames embed a sentence in more ways
        moving = replace(moving, twins=moving.twins - {TwinKind.EMBEDDING})
    twins = list(islice(source.twins(head, moving, rng), _MOST_TWINS))
    if options.contradictions:
        twins += islice(source.twins(source.analysis.syntax.root, moving, rng), _MOST_TWINS - len(twins))
    return twins


def _between(
    pool: list[Form], changes: list[Change], options: Options, rng: Random, *, with_unchanged: bool
) -> Iterator[Candidate]:
    """From each form to itself and to the others. The source's own form is the pool's first."""
    for first, second in product(dict.fromkeys(pool), repeat=2):
        if _may_pair(first, second, pool[0], options):
            yield from chains(first, second, changes, rng)
            if with_unchanged and first is not second:
                yield from chains(first, second, (), rng)


def _denied(pool: list[Form], changes: list[Change], rng: Random) -> Iterator[Candidate]:
    """A changed sentence is denied too, so that our words are no sign of a label."""
    if not (changed := pool[0].changed(*changes)):
        return
    for form in pool:
        if form.route and form.variant.twin and (denied := form.changed(*changes)):
            denied.route = denial(changed.variant, denied.variant).route
            for first, second in permutations((changed, denied)) if denied.route else ():
                yield from chains(first, second, (), rng)


def _may_pair(first: Form, second: Form, own: Form, options: Options) -> bool:
    if first is second:
        return bool(options.twins) or not first.variant.twin
    if first.route is None or second.route is None:
        return False
    # "Refused to buy" gives "didn't buy"; that this gives "failed to buy" or "never bought" is doubtful.
    return own in (first, second) or _is_plain_not(second.route[0])


def _is_plain_not(link: Link) -> bool:
    return link.kind is EditKind.ADD_NEGATION and "never" not in link.after.syntax.words
