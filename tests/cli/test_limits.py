"""Work that is past a limit only as a whole is refused before it is begun, in little memory."""

import tracemalloc

import pytest
from PIL import Image

from pxbake.terrain.edged import Edged
from tests.atlas.specs import write_spec
from tests.support import GREYS, write

SHORE = {"material": "beach", "over": "sea", "edge": "shore"}
CAP = {"material": "earth", "over": "transparent", "edge": "cap", "slopes": ["1:1"], "symbol": "#"}
OAK = {"sprite": "oak", "symbol": "T"}
# Reading a level reserves 128 MB, of which it touches only what the file fills.
MOST_BYTES = 160 * 2**20


def named(entry, count):
    return [{**entry, "name": f"e{number}"} for number in range(count)]


@pytest.fixture
def refusal(cli):
    def run(command):
        tracemalloc.start()
        try:
            said = cli(command, status=1)
            assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
        finally:
            tracemalloc.stop()
        return said

    return run


@pytest.mark.parametrize(
    ("entries", "says"),
    [
        ([{**SHORE, "edge_variants": 64, "slopes": ["1:1"], "frames": 300}], "more than 65,536 cells"),
        (named({**SHORE, "frames": 900}, 9), "tile[5]: the sheet would have more than 65,536 cells"),
        (named(SHORE, 129), "129 entries have an edge; the limit is 128"),
        ([{"figure": "absent", "size": 8 + number} for number in range(257)], "257 figures differ"),
        (named({"figure": "absent"}, 257), "unknown figure"),
        (
            [{**each, "over": f"e{number + 1}"} for number, each in enumerate(named(SHORE, 13))]
            + [{"material": "sea", "name": "e13"}],
            "more than 12 terrains with edges lie one over another",
        ),
        (named({"material": "grass", "over": "dirt", "variants": 9000}, 9), "tile[8]: the sheet would have more"),
        ([{"sprite": "explosion", "size": 512, "frames": 20, "variants": 400}], "this would write"),
        ([{"sprite": "explosion", "size": 512, "frames": 2000}], "tile[1]: this would take"),
        ([{"figure": "person", "facings": 8, "variants": 60, "size": 512}], "tile[1]: this would write"),
        ([{"figure": "person", "variants": 200}] * 2 + [{"figure": "absent"}], "tile[2]: the sheet would have more"),
    ],
)
def test_entries(refusal, monkeypatch, entries, says):
    monkeypatch.setattr(Edged, "bake", None)
    assert says in refusal(f"atlas --spec {write_spec(*entries, size=16)}")


@pytest.mark.parametrize("top", [{"variants": 40}, {"layout": "blob47"}])
def test_what_the_top_of_a_spec_passes_on_counts_before_any_file_is_read(refusal, top):
    entries = named({"material": "absent", "over": "dirt"}, 1400)
    assert "more than 65,536 cells" in refusal(f"atlas --spec {write_spec(*entries, **top)}")


def test_collisions_count_as_work(refusal):
    spec = write_spec({"material": "vines", "solid": "shape", "variants": 14_000}, size=128, columns=120)
    assert "steps x pixels" in refusal(f"atlas --spec {spec}")


def test_images_count_together(refusal, monkeypatch):
    monkeypatch.setattr("pxbake.limits.DRAWING_PIXELS", 64 * 64)
    Image.new("1", (16, 16)).save("small.png")
    Image.new("1", (64, 64)).save("large.png")
    said = refusal(f"atlas --spec {write_spec({'image': 'small.png'}, {'image': 'large.png'})}")
    assert "large.png: with this one, the set's images have 4,352 pixels" in said


def test_old_places_in_a_lock(refusal):
    lines = (f'{{ cell = {at * 10_000}, entry = "stone", key = "v{at + 1}", frames = 10000 }},' for at in range(7))
    write("w.lock", f"version = 2\ncolumns = 1000\ntiles = [{''.join(lines)}]")
    assert "w.lock: it keeps 70,000 cells" in refusal(f"atlas --spec {write_spec({'material': 'stone'})}")


@pytest.mark.parametrize(
    ("rows", "times", "output", "says"),
    [
        ("T" * 1100 + "\n", 1000, "l.tmx", "has 1,100,000 props; the limit is 1,048,576"),
        ("/" * 600 + "\n" + "#" * 600 + "\n", 500, "l.tscn", "has 300,000 slopes; the limit is 262,144"),
        ("#" * 2000 + "\n", 1500, "l.png", "would be 32,000 x 24,000 pixels"),
        ("T" * 200 + "\n", 200, "l.png", "steps x pixels"),
        ("#\n---\n", 200_000, "l.png", "more than 262,272 lines"),
    ],
    ids=["props", "slopes", "picture", "large props", "lines"],
)
def test_levels(refusal, rows, times, output, says):
    write_spec(CAP, {**OAK, "size": 1024}, size=16)
    assert says in refusal(f"map {write('l.txt', rows * times)} --spec w.toml -o {output}")


@pytest.mark.parametrize(
    "entry", [{"material": "stone"}, {"zone": "wood"}, {"material": "stone", "side": "earth", "height": 16}], ids=str
)
def test_each_ground_block_and_zone_is_a_layer(refusal, entry):
    symbols = [chr(0x4E00 + number) for number in range(272 // entry.get("height", 1))]
    entries = ({**entry, "symbol": each, "zone" if "zone" in entry else "name": f"e{ord(each)}"} for each in symbols)
    write_spec({"material": "lawn", "edge": "ragged"}, *entries, projection="isometric")
    level = write("l.txt", "".join(symbols) + "\n--- [legend]\ncells = [1024, 1024]")
    assert "272 layers of 1,048,576 cells" in refusal(f"map {level} --spec w.toml -o l.tmx")


def test_large_solid_props_count_by_how_thickly_they_are_put(refusal):
    crate, stone = {"sprite": "crate", "size": 320, "solid": True}, {"material": "stone", "symbol": "#"}
    level = write("l.txt", "#\n--- [legend]\ncells = [1200, 1200]")
    write_spec(stone, crate, rule=[{"where": "canvas().x < 99", "put": "crate"}])
    assert "rule[1]: making room for so many" in refusal(f"map {level} --spec w.toml -o l.tmx")


def test_a_rules_props_are_counted_before_they_take_their_turns(refusal, cli, monkeypatch):
    monkeypatch.setattr("pxbake.limits.LEVEL_PROPS", 99)
    level = write("l.txt", ("#" * 20 + "\n") * 20)
    command = f"map {level} --spec w.toml -o l.tmx"
    write_spec({"material": "stone", "symbol": "#"}, OAK, rule=[{"where": "stone", "put": "oak", "apart": 2}])
    assert "rule[1]: it would put up to 100 props; the limit is 99" in refusal(command)
    write_spec({"material": "stone", "symbol": "#"}, OAK, rule=[{"where": "stone", "put": "oak", "apart": 3}])
    cli(command)


def test_land_too_large_for_its_picture_is_not_made(refusal):
    write_spec(CAP, size=16, land=[{"where": "noise(cell=9) > 0.5", "put": "earth-transparent"}])
    assert "l.png: the image would be 65,536" in refusal("map --cells 4096x4096 --spec w.toml -o l.png")


def test_variants_of_sprites_inside_sprites(refusal):
    write("s0.toml", 'extends = "sprites/pot"')
    for depth in range(1, 9):
        layers = (f'[[layer]]\nsprite = "s{depth - 1}.toml"\nvariant = {variant}' for variant in range(16))
        write(f"s{depth}.toml", "\n".join(['kind = "sprite"', *layers]))
    assert "ramps; the limit is 16,384" in refusal("sprite s8.toml")


def test_backdrops(refusal):
    assert "33 backdrops" in refusal(f"atlas --spec {write_spec(OAK, backdrop=[{'sprite': 'hills'}] * 33)}")


@pytest.mark.parametrize(
    ("kind", "field", "command"),
    [
        ("sprite", "white(seed={})", "sprite m.toml --size 1024"),
        ("edge", "land() * {}", "terrain stone --edge m.toml --size 512"),
    ],
)
def test_fields_held_at_once(refusal, kind, field, command):
    """Each field is read by both sums, so all are held between them."""
    names = [f"f{number}" for number in range(140)]
    sums = ["a0 = 0"]
    sums += [f'a{number + 1} = "a{number} + {name}"' for number, name in enumerate(names * 2)]
    fields = [f'{name} = "{field.format(number + 2)}"' for number, name in enumerate(names)]
    write("m.toml", "\n".join([f'kind = "{kind}"', GREYS, "[recipe]", *fields, *sums, 'value = "a280"']))
    assert "fields at once, and at this size the limit is" in refusal(command)
