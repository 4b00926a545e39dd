"""Text as people save it, made into clean paragraphs and sentences."""
