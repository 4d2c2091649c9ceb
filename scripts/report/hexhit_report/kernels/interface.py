"""What the report asks of a kernel."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import numpy as np

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ..figures.frame import Frame
    from ..figures.sheet import Heading, Sheet
    from ..figures.squares import Layer
    from ..inputs.files import Node
    from ..inputs.plots import Integers, Plot, Zoom
    from ..inputs.precisions import Precision

Answer = Hashable  # None stands for nonsense
Point = tuple[float, float]


@dataclass(frozen=True)
class Kernel:
    title: str
    read_scene: Callable[[Node], Scene]  # from a check's "layout"
    read_answer: Callable[[Node], Answer]
    input_words: Callable[[tuple[float, ...], Precision], str]
    answer_words: Callable[[Answer], str]
    # What depths are plotted against: in a title, in the plural, and on an axis.
    size_word: str
    sizes_words: str
    size_axis: str
    bound_letters: Mapping[str, str]  # what those in a promise stand for


class Scene(ABC):
    """The shapes that points were asked about. It compares by value, and can be pickled."""

    is_for_lattices_only: ClassVar[bool] = False  # scattered inputs bring shapes of their own
    is_wide_zoom_on_worst: ClassVar[bool] = True
    point_owner: ClassVar[str] = ""  # put before "x" and "y" on the axes
    tint_name: ClassVar[str] = ""  # what a tinted ground means, if there is one
    fold_words: ClassVar[str]

    @abstractmethod
    def __str__(self) -> str: ...

    @property
    def is_everyday(self) -> bool:
        """Whether it makes a plain picture."""
        return True

    @property
    def point_shift(self) -> float:
        """From a grid's point to the place that it stands for."""
        return 0

    @property
    def repeat(self) -> float | None:
        """The size of the shape that tiles the plane, if one does."""
        return None

    @property
    def fold_box(self) -> Point:
        """The proportions of what errors are folded onto."""
        return 1, 1

    def due_instead(self, want: Answer) -> str:
        """Words for what is due, where that is not simply the exact answer."""
        return ""

    @abstractmethod
    def draw_outlines(self, axes: Axes, frame: Frame, width: float, colour: str) -> bool:
        """The true boundaries, within the limits that the axes have. False if there are none."""

    @abstractmethod
    def label_scatter_map(self, axes: Axes, plot: Plot) -> None: ...

    @abstractmethod
    def draw_fold(self, plot: Plot, heading: Heading) -> Sheet: ...

    @abstractmethod
    def map_errors(self, plot: Plot) -> list[Layer]: ...

    @abstractmethod
    def zoom_errors(self, zoom: Zoom) -> list[Layer]: ...

    def map_tint(self, plot: Plot, frame: Frame) -> Integers:
        """1 where the ground is tinted."""
        return np.zeros(plot.ties.shape, dtype=np.int64)

    def zoom_tint(self, zoom: Zoom) -> Integers:
        return np.zeros_like(zoom.want)

    def label_zoom(self, axes: Axes, zoom: Zoom, frame: Frame) -> None:
        return
