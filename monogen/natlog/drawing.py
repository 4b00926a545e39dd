"""The claims of a sentence to which the judge has no objection."""

from collections.abc import Set

from msgspec.structs import replace

from monogen.natlog.analysis import Analysis
from monogen.natlog.conditions.claims import kept_by
from monogen.natlog.edit import Edit, EditKind
from monogen.natlog.edits.claims import claim_edits
from monogen.natlog.edits.claims.keeping import dropping, is_separable, kept_under
from monogen.natlog.judging import judge
from monogen.natlog.proofs import Link
from monogen.pairs.keys import normalise
from monogen.syntax import Role


def drawn_claims(analysis: Analysis, wanted: Set[str] = frozenset()) -> list[Link]:
    """Each once, and not the sentence itself. What one clause leaves open, another may assert.

    A claim keeps a phrase that it could do without, if that has one of the `wanted` lemmas.
    """
    found: dict[str, Link] = {}
    edits = (_keeping(analysis, edit, wanted) if wanted else edit for edit in claim_edits(analysis))
    links = (judge(analysis, edit) for edit in edits if _drops_a_word(analysis, edit))
    for link in sorted(links, key=lambda link: link.kind is EditKind.UNASSERTED):
        if not link.objection:
            found.setdefault(normalise(link.after.text), link)
    return list(found.values())


def _keeping(analysis: Analysis, edit: Edit, wanted: Set[str]) -> Edit:
    syntax, lemmas = analysis.syntax, analysis.words.lemmas
    heads = sorted(own := kept_by(analysis, edit))
    missing = wanted - {lemmas[index] for index in heads}
    for head in (index for host in heads for index in syntax.dependents(host)):
        if head in heads or syntax.roles[head] is Role.COORDINATOR or not is_separable(analysis, head):
            continue
        phrase = [*kept_under(analysis, head)]
        if head not in syntax.above(edit.head) and any(lemmas[index] in missing for index in phrase):
            heads += phrase
    if len(heads) == len(own):
        return edit
    words = dropping(analysis, {*heads}) | {index: word for index, word in edit.words if word}
    return replace(edit, span=(min(heads), max(heads) + 1), words=tuple(words.items()))


def _drops_a_word(analysis: Analysis, edit: Edit) -> bool:
    return edit.kind is EditKind.ASIDE or any(
        word is None and analysis.syntax.roles[index] is not Role.LOOSE for index, word in edit.words
    )
