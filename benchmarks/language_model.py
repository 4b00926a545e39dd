"""Runs the example "Test a language model" of docs/examples.md, as it is written, on a text.

python -m benchmarks.language_model TEXT [--model google/flan-t5-base]
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

EXAMPLE_MODEL = "google/flan-t5-small"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--model", default=EXAMPLE_MODEL, help="a sequence-to-sequence model")
    chosen = parser.parse_args()
    page = (Path(__file__).parents[1] / "docs/examples.md").read_text(encoding="utf-8")
    section = page.partition("## Test a language model")[2].partition("\n## ")[0]
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "news.txt").symlink_to(chosen.text.resolve())
        for language, code in re.findall(r"```(sh|python)\n(.*?)```", section, re.DOTALL):
            program = ["sh", "-ec"] if language == "sh" else [sys.executable, "-c"]
            command = [*program, code.replace(EXAMPLE_MODEL, chosen.model)]
            subprocess.run(command, cwd=scratch, env=environment, check=True)


if __name__ == "__main__":
    main()
