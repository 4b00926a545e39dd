import numpy as np
import pytest

from monogen.parsing.network import Network
from monogen.parsing.vocabulary import Tables

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")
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
    guess = Network(np.load(tmp_path / "tagger.npz")["graph"].tobytes(), tables).guess(words)
    with torch.no_grad():
        logits = student.eval()([words], torch.tensor([guess.tree.heads]))
    for found, expected in (
        (guess.chances, logits.heads.softmax(1)),
        (guess.category_scores, logits.categories),
    ):
        assert np.abs(found - expected.numpy()).max() < expected.std(0).mean() / 4
