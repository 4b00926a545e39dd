"""The small networks that are trained from scratch."""
