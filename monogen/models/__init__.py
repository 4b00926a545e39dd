"""Training a model, and scoring any system."""
