import gzip
import json
import os
import string
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

from monogen.parsing.network import Network
from monogen.parsing.vocabulary import Tables

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
pytest.importorskip("onnx")


def test_the_exported_network_scores_as_the_trained_one(tmp_path):
    from training.tagger.student import Student, export

    labels = (["n", "np/n"], ["CON", "DEF"], ["NN", "DT"], ["det", "root"])
    tables = Tables(*labels, ["the", "hot", "dog"], ["", "ing"], ["hot dog"], [], {})
    torch.manual_seed(0)
    student = Student(tables, torch.randn(3, 8))
    for parameter in student.layers.parameters():
        parameter.data *= 3  # untrained, its states are too small to tell a right export from a wrong one
    export(student, tmp_path / "tagger.npz")
    words = ["The", "hot", "dog", "sizzling", "7", "times", "."]
    [guess] = Network(np.load(tmp_path / "tagger.npz")["graph"].tobytes(), tables).guess([words])
    with torch.no_grad():
        logits = student.eval()([words], torch.tensor([guess.tree.heads]))
    for found, expected in (
        (guess.chances, logits.heads.softmax(1)),
        (guess.category_scores, logits.categories),
    ):
        assert np.abs(found - expected.numpy()).max() < expected.std(0).mean() / 4


# Each file that training reads, what parts its records, and how many of them to keep.
SAMPLES = {
    "pmb/layers-4.0.0/train.conll": ("\n\n", 400),
    "pmb/layers-4.0.0/dev.conll": ("\n\n", 10),
    "pmb/layers-4.0.0/test.conll": ("\n\n", 10),
    "pmb/silver.parse.tags": ("\n\n", 20),
    "real/ewt-train.conllu.gz": ("\n\n", 60),
    "real/ewt-dev.conllu": ("\n\n", 5),
    "real/news.txt": ("\n", 5),
    "real/legal.txt": ("\n", 10),
    "real/wikitext.txt": ("\n", 6),
    "text/tatoeba.txt": ("\n", 30),
}


def write_small_corpora(corpora, folder):
    for name, (separator, count) in SAMPLES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        opener = gzip.open if name.endswith(".gz") else open
        with opener(corpora / name, "rt", encoding="utf-8") as whole:
            records = whole.read().split(separator)[:count]
        with opener(folder / name, "wt", encoding="utf-8") as sample:
            sample.write(separator.join([*records, ""]))
    (folder / "pmb/ccg-5.0.0").mkdir()
    for path in sorted((corpora / "pmb/ccg-5.0.0").iterdir())[:3]:
        (folder / "pmb/ccg-5.0.0" / path.name).write_bytes(path.read_bytes())
    with zipfile.ZipFile(folder / "real/masc_tagged.zip", "w") as archive:
        archive.writestr("masc/written/a.txt", "The_DT old_JJ mill_NN stands_VBZ by_IN a_DT river_NN ._.")


def write_random_encoder(folder):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.ascii_lowercase, *string.punctuation]
    pieces += [f"##{letter}" for letter in string.ascii_lowercase]
    torch.manual_seed(0)
    config = transformers.DistilBertConfig(
        vocab_size=len(pieces), dim=16, hidden_dim=16, n_layers=3, n_heads=2
    )
    transformers.DistilBertModel(config).save_pretrained(folder)
    vocabulary = {piece: place for place, piece in enumerate(pieces)}
    transformers.DistilBertTokenizer(vocab=vocabulary).save_pretrained(folder)


def run(module, *arguments):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    one_thread = os.environ | {
        "OMP_NUM_THREADS": "1"
    }  # torch's threads spin while they wait on a busy machine
    done = subprocess.run(
        command, cwd=Path(__file__).parents[2], env=one_thread, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_training_from_start_to_end_gives_a_model_that_parses(corpora, tmp_path):
    small, encoder, model, text = (tmp_path / name for name in ("corpora", "encoder", "model", "text.txt"))
    write_small_corpora(corpora, small)
    write_random_encoder(encoder)
    folders = ("--work", tmp_path / "work", "--out", model, "--encoder", encoder)
    run("training.tagger", small, *folders, "--scale", 0.01, "--epochs", 2)
    text.write_text("The man bought a car.\n")
    marked = json.loads(run("monogen", "polarize", text, "--model", model, "--format", "json"))
    assert [token["text"] for token in marked["tokens"]] == ["The", "man", "bought", "a", "car", "."]
    # So little training teaches only the commonest pattern.
    assert [token["category"] for token in marked["tokens"][:2]] == ["np/n", "n"]
    assert marked != json.loads(run("monogen", "polarize", text, "--format", "json"))
