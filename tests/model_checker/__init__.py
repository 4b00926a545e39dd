"""Checks polarity marks against truth in finite models. Only `run` imports monogen."""
