"""The experiments behind `dasim reproduce`, which serve the command and the book."""
