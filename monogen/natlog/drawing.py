"""The claims of a sentence to which the judge has no objection."""

from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind
from monogen.natlog.edits.claims import claim_edits
from monogen.natlog.judging import judge
from monogen.natlog.proofs import Link
from monogen.pairs.keys import normalise
from monogen.syntax import Role


def drawn_claims(analysis: Analysis) -> list[Link]:
    """Each once, and not the sentence itself. What one clause leaves open, another may assert."""
    found: dict[str, Link] = {}
    links = (judge(analysis, edit) for edit in claim_edits(analysis) if _drops_a_word(analysis, edit))
    for link in sorted(links, key=lambda link: link.kind is EditKind.UNASSERTED):
        if not link.objection:
            found.setdefault(normalise(link.after.text), link)
    return list(found.values())


def _drops_a_word(analysis: Analysis, edit: Edit) -> bool:
    return edit.kind is EditKind.ASIDE or any(
        word is None and analysis.syntax.roles[index] is not Role.LOOSE for index, word in edit.words
    )
