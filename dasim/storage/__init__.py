"""Saving and loading models, in a versioned format that runs no code."""

from ._archive import load, save

__all__ = ["load", "save"]
