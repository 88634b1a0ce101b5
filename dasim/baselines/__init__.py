"""The methods that the paper compares with, as scikit-learn classifiers."""

from ._dasf import tuned

__all__ = ["tuned"]
