"""An import path of release 0.1; this name lives in `dasim.solver`."""

from .solver import solve_constrained

__all__ = ["solve_constrained"]
