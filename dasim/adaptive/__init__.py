"""The default classifier: from raw tables, with no setting needed."""

from ._estimator import AdaptiveClassifier

__all__ = ["AdaptiveClassifier"]
