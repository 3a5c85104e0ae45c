import contextlib
import shutil
import tempfile

from docs.make import examples, pages, pictures, screenshots

for name, write in pages.PAGES.items():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        (pictures.DOCS / name).write_text(write(), "utf-8")

for page in examples.PAGES:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for place, baked in examples.follow(page):
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(baked, place)

with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    for name, bake in pictures.built_ins().items():
        pictures.save(bake(), pictures.DOCS / name)
    for generate in pictures.GENERATORS:
        for name, clip in generate():
            pictures.save(clip, pictures.DOCS / name)

with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    screenshots.take_all(pictures.DOCS)

for unshown in examples.unshown_pictures():
    unshown.unlink()
