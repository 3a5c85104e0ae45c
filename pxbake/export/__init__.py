"""Files for engines and editors. Nothing below this package knows Tiled or Godot."""

# By the name that `--format` takes: the module that has its `EXPORTER`, imported only when needed.
FORMATS = {"json": "packer_json", "tiled": "tiled", "godot": "godot"}
