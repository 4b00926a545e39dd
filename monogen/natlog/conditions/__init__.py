"""The named conditions that object to an edit."""
