"""A scene as a clip."""

from collections.abc import Iterator

from pxbake import limits
from pxbake.errors import PxbakeError, located
from pxbake.fire.backdrop import backdrop_effort, backdrop_warnings
from pxbake.fire.colors import Coloring
from pxbake.fire.flame import blur_kernel
from pxbake.fire.heat import Burner, burn_loop, warm_up_steps
from pxbake.fire.patch import Bounds
from pxbake.fire.scene import Scene
from pxbake.fire.sources import Fuel, Line, burns
from pxbake.picture import Clip, Indices, Picture
from pxbake.timing import Timing
from pxbake.workers import Workers

_STEPS_TO_DRAW_A_PIXEL = 64
# What one small piece of a pointer's trail costs, whatever its size.
_WORK_A_TRAIL = 400_000


def flame_steps(scene: Scene) -> int:
    """What a progress bar counts: warming up, proving the loop, and colouring it."""
    return warm_up_steps(scene.flame, scene.size[1]) + 2 * scene.frames


def check_scene(scene: Scene, scale: int = 1) -> None:
    width, height = scene.size
    limits.check_image((width * scale, height * scale), hint="lower --size or --scale")
    radius, _ = blur_kernel(scene.flame.blur)
    work = (width + 2 * radius) * (height + 2 * radius) * flame_steps(scene) * (8 + radius)
    # The cooling map is made for as far as it rises in a loop.
    work += int(width * scene.flame.rise * scene.flame.draft * flame_steps(scene)) * _STEPS_TO_DRAW_A_PIXEL
    for line in (source for source in scene.sources if isinstance(source, Line)):
        boxes = line.boxes(Bounds(0, 0, height, width), scene.flame.wrap)
        work += sum(box.shape[0] * box.shape[1] for _, _, box in boxes) * _STEPS_TO_DRAW_A_PIXEL
        if line.travels:
            pointer = min(int(line.width) ** 2, width * height) * _STEPS_TO_DRAW_A_PIXEL
            work += flame_steps(scene) * (_WORK_A_TRAIL + pointer) * (1 + len(line.points) // scene.frames)
        if work > limits.WORK:
            break
    work += backdrop_effort(scene)
    limits.check_effort(width * height * scale * scale * scene.frames, work)


def render(scene: Scene, workers: Workers, scale: int = 1) -> Clip:
    """`workers.advance` is told of each of the `flame_steps`."""
    with located(scene.path.stem):
        check_scene(scene, scale)
        width, height = scene.size
        fuel = Fuel(scene.sources, Bounds(0, 0, height, width), scene.flame.wrap, scene.frames)
        if not fuel.is_lit:
            raise PxbakeError(
                f"no source is on the {width} x {height} canvas, so nothing would burn",
                hint="points are x,y from the top left; an image burns where it is opaque, or with no alpha, bright",
            )
        coloring = Coloring(scene, Workers(workers.jobs))

    def frames() -> Iterator[Indices]:
        burner = Burner(scene.flame, scene.size, scene.frames, scene.take.seed)
        with located(scene.path.stem):
            loop = burn_loop(burner, fuel, scene.frames, warm_up_steps(scene.flame, height), lambda: workers.advance(1))
        for number, heat in enumerate(loop):
            yield coloring.frame(heat, number)

    timing = Timing(scene.frames, scene.fps)
    clip = Clip(scene.size, coloring.palette, coloring.transparent, timing, frames, coloring.exact)
    return clip.enlarged(scale)


def scene_warnings(scene: Scene) -> list[str]:
    canvas = Bounds(0, 0, scene.size[1], scene.size[0])
    cold = sum(not burns(source, canvas, scene.flame.wrap) for source in scene.sources)
    unlit = f"{cold} of the {len(scene.sources)} sources can't burn: off the canvas, or a blank image"
    return backdrop_warnings(scene) + ([unlit] if cold else [])


def thumbnail(scene: Scene, side: int) -> Picture:
    """A frame, with pixels dropped until it fits a square."""
    picture = next(render(scene._replace(frames=min(scene.frames, 24)), Workers()).pictures())
    return picture.thinned(side)
