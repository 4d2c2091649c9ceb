"""All that is particular to a kernel is in its module here, which defines KERNEL."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .interface import Kernel

# In the order of the page.
KERNELS = (
    "hex",
    "circle",
    "swept",
)


def kernel_named(name: str) -> "Kernel":
    """Imported late, since a kernel draws with the modules that ask for it."""
    kernel: Kernel = import_module(f".{name}", __name__).KERNEL
    return kernel
