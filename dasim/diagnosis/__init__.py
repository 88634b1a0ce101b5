"""How far to trust a fitted classifier, judged without target labels."""

from ._diagnose import Diagnosis, diagnose

__all__ = ["Diagnosis", "diagnose"]
