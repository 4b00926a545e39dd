"""Other tools' derivations, one format a file."""
