"""Real and simulated data sets for trying domain adaptation."""

from ._core import Domain, load_ixi, rotated_moons
from ._tables import load_diabetes_readmission, load_heart, load_mushrooms, load_wine
from ._text_and_images import (
    load_amazon,
    load_digits_mnist,
    load_mnist_usps,
    load_office_caltech,
)
from ._voxels import simulate_voxels

__all__ = [
    "Domain",
    "load_amazon",
    "load_diabetes_readmission",
    "load_digits_mnist",
    "load_heart",
    "load_ixi",
    "load_mnist_usps",
    "load_mushrooms",
    "load_office_caltech",
    "load_wine",
    "rotated_moons",
    "simulate_voxels",
]
