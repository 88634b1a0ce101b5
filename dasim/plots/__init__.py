"""Plots that take `ax`, return it, and leave Matplotlib's global style alone."""

from ._maps import plot_probability_map
from ._measures import (
    plot_calibration,
    plot_confusion,
    plot_margins,
    plot_precision_recall,
    plot_roc,
)
from ._plane import plot_boundary, plot_domains
from ._results import plot_curves, plot_grid
from ._shift import plot_diagnosis
from ._sites import plot_sites
from ._style import COLOURS, MARKERS

__all__ = [
    "COLOURS",
    "MARKERS",
    "plot_boundary",
    "plot_calibration",
    "plot_confusion",
    "plot_curves",
    "plot_diagnosis",
    "plot_domains",
    "plot_grid",
    "plot_margins",
    "plot_precision_recall",
    "plot_probability_map",
    "plot_roc",
    "plot_sites",
]
