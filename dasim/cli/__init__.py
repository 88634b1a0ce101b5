"""The `dasim` command: its subcommands, the tables that they read, and the report."""

from ._main import main

__all__ = ["main"]
