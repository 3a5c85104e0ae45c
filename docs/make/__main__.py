import contextlib
import shutil
import tempfile

from docs.make import examples, pages, pictures

for name, write in pages.PAGES.items():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        (pictures.DOCS / name).write_text(write(), "utf-8")

for page in [pictures.DOCS.parent / "README.md", *sorted(pictures.DOCS.glob("*.md"))]:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for place, baked in examples.follow(page):
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(baked, place)

for bake in (pictures.built_ins, pictures.operators, pictures.island, pictures.screenshot):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        bake()
