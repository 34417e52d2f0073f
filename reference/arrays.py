"""Names for the kinds of value that the algorithms take."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Labels = Sequence[Any] | NDArray[Any]
