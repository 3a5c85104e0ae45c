"""Values that change from frame to frame, and loop."""

from typing import Annotated

from pxbake.field.grid import Field, Grid
from pxbake.field.maths import fract, wave
from pxbake.field.operator import Accepts, Unit, operator
from pxbake.field.placement import ZERO

Phase = Annotated[Field, Accepts("field", "a head start, in turns; a field makes a travelling wave")]
Laps = Annotated[int, Accepts("whole", "times a loop", 1, 1000)]


@operator("time", moves=True)
def pulse(grid: Grid, phase: Phase = ZERO, count: Laps = 1) -> Unit:
    """Swells from 0 to 1 and back: glow, breath, swell.

    Example: pulse(phase=noise(cell=16))
    """
    return wave(grid.lap(count)[1] + phase)


@operator("time", moves=True)
def cycle(grid: Grid, phase: Phase = ZERO, count: Laps = 1) -> Unit:
    """Climbs from 0 to 1 and starts again: it plays a stamp's alternatives in order.

    Example: cycle(phase=worley(cell=16).distance)
    """
    return fract(grid.lap(count)[1] + phase)
