"""The steps of `AdaptiveClassifier`, each usable alone."""

from .adaptive._alignment import Aligner, Shift, measure_shift
from .adaptive._embedding import Embedding
from .adaptive._encoding import TableEncoder
from .adaptive._scaling import Rescaler
from .adaptive._self_training import Guesses, self_train

__all__ = [
    "Aligner",
    "Embedding",
    "Guesses",
    "Rescaler",
    "Shift",
    "TableEncoder",
    "measure_shift",
    "self_train",
]
