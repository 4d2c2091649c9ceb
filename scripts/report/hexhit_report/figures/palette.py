"""Hues after Okabe and Ito. Colours that must be told apart differ in lightness or shape too."""

import matplotlib as mpl
import numpy as np
from matplotlib.colors import ListedColormap

PAPER = "#ffffff"
INK = "#1c2430"
QUIET = "#566170"
OUTLINE = "#8d97a5"
GRID = "#e9ecf0"
BLUE = "#0072b2"

WRONG = FALSE_HIT = "#f0a01e"
FALSE_MISS = "#7d4fbd"
OTHER_TIE = "#009e73"
SKIPPED = "#b9c0ca"
TINT = "#e3eef7"
MISTAKES = (WRONG, FALSE_MISS, "#c2410c", "#56b4e9")

SERIES = (
    *(BLUE, "#d55e00", OTHER_TIE, "#cc79a7", "#e69f00", "#56b4e9", INK, OUTLINE),
    *(FALSE_MISS, "#8c510a", "#9aad00", "#b0003a", "#00c2b2", "#1b2fa0"),
)
MARKERS = "osD^vPX"

# Starts at amber rather than at a pale colour, so that the least value stands out from the paper,
# and ends before black, so that outlines stand out from the greatest.
HEAT = ListedColormap(mpl.colormaps["inferno"](np.linspace(0.82, 0.3, 64)))


def series_style(index: int) -> tuple[str, str]:
    """A colour and a marker. No figure has more lines than there are colours."""
    return SERIES[index % len(SERIES)], MARKERS[index % len(MARKERS)]
