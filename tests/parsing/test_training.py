import numpy as np
import pytest

from monogen.parsing.network import Network
from monogen.parsing.vocabulary import Tables

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")


def test_the_exported_network_scores_as_the_trained_one(tmp_path):
    from training.tagger.student import Student, export

    tables = Tables(["n", "np/n"], ["CON", "DEF"], ["the", "hot", "dog"], ["", "ing"], ["hot dog"], [], {})
    torch.manual_seed(0)
    student = Student(tables, torch.randn(3, 8))
    for parameter in student.layers.parameters():
        parameter.data *= 3  # untrained, its states are too small to tell a right export from a wrong one
    export(student, tmp_path / "tagger.npz")
    words = ["The", "hot", "dog", "sizzling", "7"]
    expected = student([words]).detach().numpy()
    scores = Network(dict(np.load(tmp_path / "tagger.npz"))).scores(*student.vocabulary.encode(words), [5])
    assert np.abs(scores - expected).max() < expected.std(axis=0).mean() / 5
