"""Which of an image's frames play, and for how long: by the entry's keys, or else as the file has it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pxbake import limits
from pxbake.errors import PxbakeError, located, quote, suggest
from pxbake.imported.art import Drawing, Tag
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Located, Table
from pxbake.timing import STILL, Timing

_milliseconds = values.whole(1, limits.FRAME_MILLISECONDS)


class Selection(NamedTuple):
    """`name` is empty where an image has only the one. `frames` count those of the image."""

    name: str
    frames: tuple[int, ...]
    timing: Timing
    is_flipped: bool = False


def read_animations(art: Drawing, keys: Table) -> list[Selection]:
    """At least one."""
    count = len(art.frames)
    art = art._replace(durations=_durations(keys, count, art.durations))
    if "animations" in keys:
        written = keys.table("animations")
        if not written:
            raise PxbakeError("it is empty", where=written.where, hint="for example: { walk_down = [0, 1, 2, 3] }")
        animations = [_written(name, written, art, keys) for name in written]
    elif art.tags:
        animations = [_animation(name, tag, art, keys, Table()) for name, tag in _named_tags(art.tags).items()]
    else:
        whole = _animation("", range(count), art, keys, Table())
        return [whole if whole.timing.moves else whole._replace(timing=STILL)]
    if (total := sum(len(each.frames) for each in animations)) > limits.FRAMES:
        raise PxbakeError(f"its animations have {total:,} frames; the limit is {limits.FRAMES:,}")
    _check_names(animations)
    return animations


def _check_names(animations: Sequence[Selection]) -> None:
    owners = {folded(f"{each.name}_{frame}"): each.name for each in animations for frame in range(len(each.frames))}
    for name in (each.name for each in animations):
        if folded(name) in owners:
            raise PxbakeError(
                f"the animation {quote(name)} has the name of {quote(owners[folded(name)])}, or of one of its frames",
                hint="rename one of them, as in attack2",
            )
        owners[folded(name)] = name


def _named_tags(tags: Sequence[Tag]) -> dict[str, Tag]:
    """Aseprite lets tags share a name. The second `loop` is `loop2`."""
    named: dict[str, Tag] = {}
    copies: dict[str, int] = {}
    for tag in tags:
        name = stem = _tag_name(tag.name)
        while folded(name) in copies:
            copies[folded(stem)] += 1
            name = f"{stem}{copies[folded(stem)]}"
        named[name], copies[folded(name)] = tag, 1
    return named


def _tag_name(written: str) -> str:
    """`walk down` is `walk_down`, but `attack 2` is `attack2`, since `attack_2` would be a frame of `attack`."""
    name = "_".join(unicodedata.normalize("NFC", values.exported_text(written)).split())
    return re.sub(r"_+([0-9]+)$", r"\1", name) or "tag"


def _written(name: str, animations: Table, art: Drawing, keys: Table) -> Selection:
    """A list of frames or a tag's name, alone or as the `frames` of a table."""
    entry = animations[name]
    with located(entry.where):
        if not values.exported_text(name).strip():
            raise PxbakeError("the name is empty")
        own = Table({"frames": entry}) if isinstance(entry.value, list | tuple | str) else animations.table(name)
        own.allow("frames", "fps", "durations", "loop", "flip")
        if "frames" not in own:
            raise PxbakeError("'frames' is missing", hint="for example: { frames = [0, 1, 2], loop = false }")
        return _animation(name, _frames(own["frames"], art), art, keys, own)


def _frames(written: Located, art: Drawing) -> Tag | list[int]:
    with located(written.where):
        if isinstance(written.value, str):
            tags = {tag.name: tag for tag in reversed(art.tags)} | _named_tags(art.tags)
            if written.value not in tags:
                hint = suggest(written.value, _named_tags(art.tags)) or "list its frames, as in [0, 1, 2, 3]"
                raise PxbakeError(f"the image has no tag {quote(written.value)}", hint=hint)
            return tags[written.value]
        if not isinstance(written.value, list | tuple) or not written.value:
            raise values.wrong_type("a list of frames", written.value, "for example: [0, 1, 2, 3]")
        frames = list(map(values.whole(), written.value))
        if missing := [frame for frame in frames if not 0 <= frame < len(art.frames)]:
            raise PxbakeError(
                f"there is no frame {quote(missing[0])}: the image has {len(art.frames):,}, counted from 0",
                hint="" if len(art.frames) > 1 else "cut it into frames with `frame_size`",
            )
        return frames


def _animation(name: str, played: Tag | Sequence[int], art: Drawing, keys: Table, own: Table) -> Selection:
    """`keys` are the entry's, and `own` the animation's, which win."""
    frames, loop = (
        (played.played(len(art.frames)), not played.repeat) if isinstance(played, Tag) else (played, art.loop)
    )
    loop = own.read("loop", values.switch, keys.read("loop", values.switch, loop))
    durations = _durations(own, len(frames), tuple(art.durations[frame] for frame in frames if art.durations))
    fps = own.read("fps", values.fps, keys.read("fps", values.fps, STILL.fps))
    timing = _timing(durations) if durations else Timing(len(frames), fps)
    return Selection(name, tuple(frames), timing._replace(loop=loop), own.read("flip", values.switch, False))


def _durations(table: Table, count: int, otherwise: tuple[float, ...]) -> tuple[float, ...]:
    """Empty where an `fps` stands for them."""
    if "durations" not in table:
        return () if "fps" in table else otherwise
    written = table["durations"]
    with located(written.where):
        if "fps" in table:
            raise PxbakeError("this and `fps` both say how fast it plays", hint="keep one of them")
        if not isinstance(written.value, list | tuple):
            raise values.wrong_type("a list of milliseconds", written.value, "for example: [100, 250, 100]")
        if len(written.value) != count:
            raise PxbakeError(f"there are {len(written.value):,} durations for {count:,} frames")
        return tuple(map(_milliseconds, written.value))


def _timing(durations: Sequence[float]) -> Timing:
    """An APNG's durations are fractions of a second, and may not be whole milliseconds."""
    durations = [min(duration, limits.FRAME_MILLISECONDS) for duration in durations]
    if len(set(durations)) == 1 and durations[0] % 1:
        return Timing(len(durations), round(1000 / durations[0], 3))
    ends = [round(end) for end in accumulate(durations, initial=0)]
    return Timing.of_durations([max(end - start, 1) for start, end in pairwise(ends)])
