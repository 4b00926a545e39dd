"""Learns the score of pairs from judgements."""
