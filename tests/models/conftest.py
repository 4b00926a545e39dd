from importlib.util import find_spec

import pytest

from tests.audit.samples import balanced

if not (find_spec("torch") and find_spec("transformers")):
    collect_ignore = ["test_models.py", "test_table.py"]


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """Makes a random one-layer BERT on disk: an NLI model with these labels, or a bare encoder."""
    import torch
    from transformers import BertConfig, BertForSequenceClassification, BertModel, BertTokenizer

    from monogen.audit.words import words

    torch.set_num_threads(1)
    known = sorted({word for row in balanced() for word in words(row["premise"])})
    vocabulary = {word: n for n, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *known])}

    def make(*labels, always=None, **settings):
        folder = tmp_path_factory.mktemp("bert")
        sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
        named = {"id2label": dict(enumerate(labels))} if labels else {}
        config = BertConfig(vocab_size=len(vocabulary), **sizes, **named, **settings)
        model = BertForSequenceClassification(config) if labels else BertModel(config)
        if always:
            model.classifier.bias.data[labels.index(always)] = 9
        model.save_pretrained(folder)
        BertTokenizer(vocab=vocabulary).save_pretrained(folder)
        return folder

    return make
