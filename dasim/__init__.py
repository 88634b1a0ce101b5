"""Large-margin domain adaptation with similarity functions."""

from ._base import VERSION
from .adaptive import AdaptiveClassifier, choose_rows
from .classifier import SimilarityClassifier
from .diagnosis import diagnose
from .harmoniser import Harmoniser
from .solver import solve
from .storage import load, save
from .study import evaluate_sites
from .validation import ReverseValidationSearch

__version__ = VERSION

__all__ = [
    "AdaptiveClassifier",
    "Harmoniser",
    "ReverseValidationSearch",
    "SimilarityClassifier",
    "choose_rows",
    "diagnose",
    "evaluate_sites",
    "load",
    "save",
    "solve",
]
