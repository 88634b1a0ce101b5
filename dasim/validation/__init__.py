"""Choosing settings without target labels, by reverse validation."""

from ._search import NoCandidateError, ReverseValidationSearch

__all__ = ["NoCandidateError", "ReverseValidationSearch"]
