"""A table with the effect of its sites removed."""

from ._estimator import Harmoniser

__all__ = ["Harmoniser"]
