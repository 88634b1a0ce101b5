"""Real and simulated data sets for trying domain adaptation."""

from ._core import Domain, load_ixi, rotated_moons
from ._mri import load_lgg_voxels, load_mriqc_sites
from ._omics import load_metabolomics_batches, load_pancreas_cells, load_rnamix_protocols
from ._places_and_people import (
    load_bank_years,
    load_forested_states,
    load_promise_defects,
    load_weather_stations,
    load_wisdm_users,
)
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
    "load_bank_years",
    "load_diabetes_readmission",
    "load_digits_mnist",
    "load_forested_states",
    "load_heart",
    "load_ixi",
    "load_lgg_voxels",
    "load_metabolomics_batches",
    "load_mnist_usps",
    "load_mriqc_sites",
    "load_mushrooms",
    "load_office_caltech",
    "load_pancreas_cells",
    "load_promise_defects",
    "load_rnamix_protocols",
    "load_weather_stations",
    "load_wine",
    "load_wisdm_users",
    "rotated_moons",
    "simulate_voxels",
]
