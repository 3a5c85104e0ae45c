"""Frames of uneven lengths, alone and with others."""

import pytest

from pxbake.errors import PxbakeError
from pxbake.timing import Timing, together

BLINK = Timing.of_durations([700, 100, 200])


def test_equal_durations_are_a_plain_rate():
    assert Timing.of_durations([125] * 4, loop=False) == Timing(4, 8, False)
    for ms in (1, 30, 70, 83, 999):
        assert Timing.of_durations([ms] * 7).durations() == [ms] * 7


def test_each_frame_shows_for_its_own_time():
    assert BLINK.durations() == [700, 100, 200]
    assert [BLINK.frame_at(tick, 10) for tick in range(11)] == [0] * 7 + [1, 2, 2, 0]
    assert [hold / BLINK.fps for hold in BLINK.holds] == pytest.approx([0.7, 0.1, 0.2])
    assert Timing.of_durations([25, 25, 50]).durations(10) == [20, 30, 50]


def test_fewer_frames_take_as_long():
    assert BLINK.thinned(2) == ([0, 1], Timing.of_durations([700, 300]))


def test_a_joint_loop_has_a_frame_for_every_change():
    water = Timing(3, 6)
    joint = together([BLINK, water])
    assert joint.durations() == [167, 167, 166, 167, 33, 100, 34, 166]
    shown = [[each.frame_at(*joint.moment(frame)) for frame in range(joint.frames)] for each in (BLINK, water)]
    assert shown == [[0, 0, 0, 0, 0, 1, 2, 2], [0, 1, 2, 0, 1, 1, 1, 2]]


def test_a_joint_loop_is_slow_enough_for_a_gif_and_has_a_limit():
    assert together([Timing.of_durations([105, 95]), Timing(2, 10)]).durations() == [105, 95]
    with pytest.raises(PxbakeError, match="to come round together"):
        together([Timing.of_durations([500, 497]), Timing(4, 8)])
