"""Reading users' files as tables, and writing their predictions."""
