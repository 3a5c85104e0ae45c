"""Where one can get to."""

import numpy as np


def reached(is_open, start):
    """The open places that steps across and down lead to from those of the mask `start`."""
    found = is_open & start
    while True:
        framed = np.pad(found, 1)
        wider = is_open & (found | framed[:-2, 1:-1] | framed[2:, 1:-1] | framed[1:-1, :-2] | framed[1:-1, 2:])
        if (wider == found).all():
            return found
        found = wider
