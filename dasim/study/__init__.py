"""Evidence from a study's own sites on whether adapting helps."""

from ._evaluate import evaluate_sites

__all__ = ["evaluate_sites"]
