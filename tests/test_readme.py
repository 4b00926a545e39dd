import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", README, re.DOTALL)[1]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "data").symlink_to(ROOT / "data")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_commands_run_and_print_what_is_shown(checkout):
    for example in block("console").split("$ ")[1:]:
        command, shown = example.split("\n", 1)
        done = subprocess.run(
            [sys.executable, "-m", *shlex.split(command)], capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        assert done.stdout.startswith(shown)
    assert (checkout / "audit.html").stat().st_size


def test_the_python_session_gives_what_is_shown(checkout):
    session = doctest.DocTestParser().get_doctest(block("python"), {}, "README", "README.md", 0)
    result = doctest.DocTestRunner().run(session)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(
    "page", ["README.md", *(f"docs/{page.name}" for page in sorted(ROOT.glob("docs/*.md")))]
)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", (ROOT / page).read_text(encoding="utf-8"))
    assert [link for link in links if not ((ROOT / page).parent / link).exists()] == []
