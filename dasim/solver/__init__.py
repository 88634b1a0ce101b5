"""The margin program, and the solvers that certify their answers to it."""

from ._certificate import NotConvergedWarning, Solution
from ._cvxpy import solve_constrained
from ._solve import solve

__all__ = ["NotConvergedWarning", "Solution", "solve", "solve_constrained"]
