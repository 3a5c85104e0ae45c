# The job is a SpriteFrames and a TileSet.
# Gives each animation's frame at every 10 ms of a second, and the first tile's durations.
extends "res://job.gd"


func work(job):
	var report = {"shown": {}, "tile": []}
	var frames: SpriteFrames = load(job.frames)
	for animation in frames.get_animation_names():
		var sprite = AnimatedSprite2D.new()
		sprite.sprite_frames = frames
		root.add_child(sprite)
		sprite.play(animation)
		report.shown[animation] = []
		for step in 100:
			report.shown[animation].append(sprite.frame)
			await let_pass(0.01)
		sprite.free()
	var tile_set: TileSet = load(job.tiles)
	var atlas: TileSetAtlasSource = tile_set.get_source(tile_set.get_source_id(0))
	var tile = atlas.get_tile_id(0)
	for frame in atlas.get_tile_animation_frames_count(tile):
		report.tile.append(1000 * atlas.get_tile_animation_frame_duration(tile, frame) / atlas.get_tile_animation_speed(tile))
	return report
