"""An import path of release 0.1; these names live in `dasim.terms`."""

from .terms import CoupledTerm, ExpectedTerm, OneSidedTerm, PaperTerm, Term

__all__ = ["CoupledTerm", "ExpectedTerm", "OneSidedTerm", "PaperTerm", "Term"]
