# Paints each stroke with the terrain brush, in order. Gives each cell's tile, and every tile's collision polygons.
extends "job.gd"


func work(job):
	await process_frame
	var layer = TileMapLayer.new()
	layer.tile_set = load("res://" + job.tile_set)
	var terrains = {}
	for terrain in layer.tile_set.get_terrains_count(0):
		terrains[layer.tile_set.get_terrain_name(0, terrain)] = terrain
	for stroke in job.strokes:
		layer.set_cells_terrain_connect(stroke.cells.map(vector), 0, terrains[stroke.terrain], false)
	var painted = {}
	for cell in layer.get_used_cells():
		var tile = layer.get_cell_atlas_coords(cell)
		painted["%d,%d" % [cell.x, cell.y]] = [tile.x, tile.y]
	var report = {"painted": painted, "polygons": polygons(layer.tile_set)}
	layer.free()
	return report


func polygons(tile_set: TileSet):
	var found = {}
	for number in tile_set.get_source_count():
		var source = tile_set.get_source(tile_set.get_source_id(number))
		for index in source.get_tiles_count():
			var tile = source.get_tile_id(index)
			var data = source.get_tile_data(tile, 0)
			for polygon in data.get_collision_polygons_count(0):
				var points = Array(data.get_collision_polygon_points(0, polygon))
				found["%d:%d,%d" % [number, tile.x, tile.y]] = points.map(func(point): return [point.x, point.y])
	return found
