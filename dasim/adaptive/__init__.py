"""The default classifier: from raw tables, with no setting needed."""

from ._choosing import choose_rows
from ._estimator import AdaptiveClassifier

__all__ = ["AdaptiveClassifier", "choose_rows"]
