"""An import path of release 0.1; these names live in `dasim.solver`."""

from .solver import NotConvergedWarning, Solution

__all__ = ["NotConvergedWarning", "Solution"]
