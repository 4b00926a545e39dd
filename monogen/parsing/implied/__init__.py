"""The CCG categories that a dependency tree implies."""
