"""What a kernel needs to draw its true boundaries, at any scale.

Floats near zero are finer than a double's rounding of a far corner, so each boundary is brought
into its window in fractions or, where it is irrational, in decimals that are long enough.
"""

import numpy as np

from ..inputs.plots import Floats
from .frame import Ruler

SAMPLES = 400


def samples(ruler: Ruler, limits: tuple[float, float]) -> tuple[Floats, Floats]:
    """Places along an axis, ascending, and their offsets."""
    places = np.linspace(min(limits), max(limits), SAMPLES)
    return places, ruler.offset(places)
