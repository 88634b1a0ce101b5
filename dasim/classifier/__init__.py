"""The paper's method as a scikit-learn estimator."""

from ._estimator import ConstantClassifierWarning, SimilarityClassifier

__all__ = ["ConstantClassifierWarning", "SimilarityClassifier"]
