import shutil
import subprocess

import pytest

from monogen.render import latex
from monogen.render.query import parse_query
from monogen.render.view import View
from tests.render.samples import ALL, HOSTILE, about


def test_a_derivation_is_nested_macros():
    assert r"\ccgword{dog\,\ccgdown}{n}" in about("dog").to_latex()
    assert r"\ccgrule{${>}$}{np\,\ccgup}{" in about("dog").to_latex()


@pytest.mark.skipif(not all(map(shutil.which, ["pdflatex", "pdftotext"])), reason="needs TeX, Poppler")
def test_it_compiles_within_the_margins_and_text_stays_text(tmp_path):
    view = View(explain=True, where=parse_query("category=noun"))
    sentences = [*ALL, *map(about, [*HOSTILE, "ðą«€“λ\ufffe\U0001f600x", "W" * 5000])]
    source = "".join(latex.document(latex.draw(marked, view) for marked in sentences))
    (tmp_path / "trees.tex").write_text(source, encoding="utf-8")
    (tmp_path / "secret.tex").write_text("LEAKED", encoding="utf-8")

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace", timeout=300)
        assert done.returncode == 0, done.stdout[-2000:]
        return done.stdout

    assert "Overfull" not in run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "trees.tex")
    shown = "".join(run("pdftotext", "trees.pdf", "-").split())
    assert "LEAKED" not in shown
    for word in ["donkey", "dog.n.01", "[U+6771]", "100%", "[bold]x"]:
        assert word in shown
    for word in [r"\input{secret}", "R&D&amp;", "<script>alert(1)</script>"]:
        assert word in shown
