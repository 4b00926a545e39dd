"""The results table: what a model gains and loses by training on our pairs."""
