"""Files for engines and editors. Nothing below this package knows Tiled or Godot."""
