"""Whole commands: their time and their memory."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from benchmarks.measure import BARE_IMPORTS, PYTHON, best_times, process, pxbake, report

STROKE = "132,400 332,400"
WARPED = (
    'ramp = ["#000", "#fff"]\nrecipe.value = "fbm(cell=64, octaves=12, dx=9 * noise(), dy=worley(dx=noise()).edge)"'
)


def memory() -> None:
    report("tile stone --size 8192", f"{pxbake('tile stone --size 8192')():.0f} MB", "", "")
    for output in ("fire.gif", "frames/"):
        short, long = (pxbake(f"fire --frames {frames} -o {output}")() for frames in (120, 1200))
        report(
            f"fire --frames 1200 -o {output}", f"{long:.0f} MB", f"120 frames: {short:.0f} MB", f"{long / short:.2f}x"
        )


def start_up() -> None:
    ours, bare = best_times(pxbake("tile stone --size 32"), BARE_IMPORTS, rounds=30)
    report(
        "tile stone --size 32",
        f"{ours * 1e3:.0f} ms",
        f"importing numpy, click, Pillow: {bare * 1e3:.0f} ms",
        f"{ours / bare:.2f}x",
    )


def figures() -> None:
    for line in ("figure person --facings 8", "figure knight"):
        ours, bare = best_times(pxbake(line), BARE_IMPORTS, rounds=10)
        report(
            line, f"{ours * 1e3:.0f} ms", f"importing numpy, click, Pillow: {bare * 1e3:.0f} ms", f"{ours / bare:.2f}x"
        )


def sheets() -> None:
    entries = (f'[[tile]]\nmaterial = "stone"\nname = "s{seed}"\nseed = {seed}\n' for seed in range(1024))
    Path("seeds.toml").write_text("".join(entries))
    for line, side in (
        ("stone --variants 1024 --columns 32", 1024),
        ("--spec seeds.toml --columns 32 -o seeds.png", 1024),
        ("stone --variants 4096 --columns 64", 2048),
    ):
        sheet, tile = best_times(pxbake(f"atlas {line}"), pxbake(f"tile stone --size {side}"), rounds=7)
        report(
            f"atlas {line}",
            f"{sheet * 1e3:.0f} ms",
            f"tile stone --size {side}: {tile * 1e3:.0f} ms",
            f"{sheet / tile:.2f}x",
        )


def exports() -> None:
    """In this process, and with the set already baked, so that nothing else hides how they grow."""
    from pxbake.disk.plan import Plan
    from pxbake.export.exporter import exporter
    from pxbake.read.inputs import Inputs
    from pxbake.read.table import Table
    from pxbake.spec.asked import open_spec
    from pxbake.spec.spec_file import read_spec
    from pxbake.workers import Workers
    from pxbake.write.atlas import prepare_atlas

    def export(name: str, count: int) -> Callable[[], object]:
        entry = '[[tile]]\nmaterial = "stone"\nname = "s{0}"\nseed = {0}\nsolid = true\nproperties.n = {0}\n'
        path, image, inputs = Path(f"{count}.toml"), Path("many.png"), Inputs()
        path.write_text("size = 8\nvariants = 2\ncolumns = 64\n" + "".join(map(entry.format, range(count))))
        spec = read_spec(open_spec(path, Table(), inputs), inputs)
        atlas, bake = prepare_atlas(Plan(inputs), spec, image, [name], Workers(1))
        bake()
        return lambda: [each.write(BytesIO()) for each in exporter(name).outputs(image, atlas.tile_set, bake)]

    for name in ("tiled", "godot"):
        few, many = best_times(export(name, 1000), export(name, 4000), rounds=7)
        report(
            f"the {name} export of 4,000 entries",
            f"{many * 1e3:.0f} ms",
            f"of 1,000: {few * 1e3:.0f} ms",
            f"{many / few:.1f}x",
        )


def fire() -> None:
    plain = process(PYTHON, str(Path(__file__).with_name("plain_sketch.py")))
    stroke, default, peer = best_times(pxbake("fire -o stroke.gif --stroke", STROKE), pxbake("fire"), plain, rounds=3)
    sizes = {path.stem: f"{path.stat().st_size / 1e3:,.0f} kB" for path in Path().glob("*.gif")}
    against = f"the plain sketch ({sizes['plain']}): {peer * 1e3:.0f} ms"
    report(f"fire --stroke ... ({sizes['stroke']})", f"{stroke * 1e3:.0f} ms", against, f"{peer / stroke:.1f}x as fast")
    report(f"fire ({sizes['fire']})", f"{default * 1e3:.0f} ms", against, f"{peer / default:.1f}x as fast")


def growth() -> None:
    Path("warped.toml").write_text(WARPED)
    for name in ("stone", "warped.toml"):
        small, large = (pxbake(f"tile {name} --size {side}") for side in (1024, 3238))
        (quick, slow), more_memory = best_times(small, large, rounds=2), large() / small()
        report(
            f"tile {name}, ten times the pixels",
            f"{slow * 1e3:.0f} ms",
            f"at 1024: {quick * 1e3:.0f} ms",
            f"{slow / quick:.1f}x, memory {more_memory:.1f}x",
        )
