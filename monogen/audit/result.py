"""What an audit gives a Python program."""

from dataclasses import dataclass
from html import escape
from typing import Any

import msgspec

from monogen.audit.findings import findings
from monogen.pairs import LabelledPair


@dataclass(frozen=True, repr=False)
class Audit:
    """Prints as the findings in plain words, and displays itself in Jupyter."""

    name: str
    report: dict[str, Any]
    # The scored pairs that Naive Bayes gets right, and wrong, from the hypothesis alone.
    easy: list[LabelledPair]
    hard: list[LabelledPair]

    @property
    def leaks(self) -> list[str]:
        """The probes that tell the label from one sentence."""
        return list(self.report["leaks"])

    @property
    def shortcuts(self) -> list[str]:
        """The probes that tell it from the form of the change."""
        return list(self.report["shortcuts"])

    def to_dict(self) -> dict[str, Any]:
        """What ``monogen audit --json`` prints."""
        return dict(msgspec.json.decode(msgspec.json.encode(self.report, enc_hook=float)))

    def to_html(self) -> str:
        """A self-contained page."""
        from monogen.audit.page import page

        return page(self.report, self.name)

    def __str__(self) -> str:
        return str(findings(self.report))

    def __repr__(self) -> str:
        return f"<Audit of {self.name}: {findings(self.report).headline}>"

    def _repr_html_(self) -> str:
        # A frame keeps the page's style from the notebook's.
        return f'<iframe srcdoc="{escape(self.to_html())}" style="width:100%;height:640px;border:0"></iframe>'
