# Prints what Godot makes of the resources in its folder, as one line of JSON.
extends SceneTree


func _init():
	var report = {}
	if FileAccess.file_exists("res://atlas.tres"):
		var tile_set: TileSet = load("res://atlas.tres")
		report = {"tiles": tiles_of(tile_set), "painted": paint(tile_set)}
		ResourceSaver.save(tile_set, "res://saved.tres")
	else:
		report = sprite_of(load("res://flame.tres"))
	print("REPORT ", JSON.stringify(report))
	quit()


func box(rect) -> Array:
	return [rect.position.x, rect.position.y, rect.size.x, rect.size.y]


func tiles_of(tile_set: TileSet) -> Array:
	var source: TileSetAtlasSource = tile_set.get_source(0)
	var tiles = []
	for number in source.get_tiles_count():
		var at = source.get_tile_id(number)
		var data = source.get_tile_data(at, 0)
		var tile = {"frames": [], "seconds": [], "polygons": [], "data": {}, "probability": data.probability}
		for frame in source.get_tile_animation_frames_count(at):
			tile.frames.append(box(source.get_tile_texture_region(at, frame)))
			tile.seconds.append(source.get_tile_animation_frame_duration(at, frame))
		for polygon in data.get_collision_polygons_count(0):
			tile.polygons.append(Array(data.get_collision_polygon_points(0, polygon)).map(func(p): return [p.x, p.y]))
		for layer in tile_set.get_custom_data_layers_count():
			tile.data[tile_set.get_custom_data_layer_name(layer)] = data.get_custom_data_by_layer_id(layer)
		tile.terrain = tile_set.get_terrain_name(0, data.terrain) if data.terrain >= 0 else null
		tiles.append(tile)
	return tiles


# Each stroke of strokes.json goes on with the terrain brush. Gives the corner in the sheet of each cell's tile.
func paint(tile_set: TileSet) -> Array:
	var layer = TileMapLayer.new()
	layer.tile_set = tile_set
	for stroke in JSON.parse_string(FileAccess.get_file_as_string("res://strokes.json")):
		var cells: Array[Vector2i] = []
		for cell in stroke.cells:
			cells.append(Vector2i(cell[0], cell[1]))
		for terrain in tile_set.get_terrains_count(0):
			if tile_set.get_terrain_name(0, terrain) == stroke.terrain:
				layer.set_cells_terrain_connect(cells, 0, terrain, false)
	var painted = []
	for cell in layer.get_used_cells():
		var corner = tile_set.get_source(0).get_tile_texture_region(layer.get_cell_atlas_coords(cell)).position
		painted.append([cell.x, cell.y, corner.x, corner.y])
	layer.free()
	return painted


func sprite_of(frames: SpriteFrames) -> Dictionary:
	var regions = []
	for frame in frames.get_frame_count("torch"):
		regions.append(box(frames.get_frame_texture("torch", frame).region))
	return {"regions": regions, "fps": frames.get_animation_speed("torch"), "loop": frames.get_animation_loop("torch")}
