# The job names trials: for each, one of these functions and its arguments.
extends "job.gd"

const SPEED = 60.0
const GRAVITY = 900.0
const TICK = 1.0 / 60


func work(trials):
	var report = {}
	for name in trials:
		report[name] = await callv(trials[name][0], trials[name].slice(1))
	return report


func box(rect) -> Array:
	return [rect.position.x, rect.position.y, rect.size.x, rect.size.y]


func tiles(file: String, source_id: int) -> Array:
	var tile_set: TileSet = load(file)
	var source: TileSetAtlasSource = tile_set.get_source(source_id)
	var found = []
	for number in source.get_tiles_count():
		var at = source.get_tile_id(number)
		var data = source.get_tile_data(at, 0)
		var tile = {"frames": [], "seconds": [], "polygons": [], "data": {}, "probability": data.probability}
		for frame in source.get_tile_animation_frames_count(at):
			tile.frames.append(box(source.get_tile_texture_region(at, frame)))
			tile.seconds.append(source.get_tile_animation_frame_duration(at, frame))
		# Polygons are given from the picture's top left.
		var centre = source.get_tile_texture_region(at).size / 2.0 + Vector2(data.texture_origin)
		tile.one_way = false
		for polygon in data.get_collision_polygons_count(0) if tile_set.get_physics_layers_count() else 0:
			var points = Array(data.get_collision_polygon_points(0, polygon))
			tile.polygons.append(points.map(func(point): return [point.x + centre.x, point.y + centre.y]))
			tile.one_way = data.is_collision_polygon_one_way(0, polygon)
		for layer in tile_set.get_custom_data_layers_count():
			tile.data[tile_set.get_custom_data_layer_name(layer)] = data.get_custom_data_by_layer_id(layer)
		tile.terrain = tile_set.get_terrain_name(data.terrain_set, data.terrain) if data.terrain >= 0 else null
		found.append(tile)
	return found


func convex_pieces(polygons: Array) -> Array:
	var counts = []
	for points in polygons:
		counts.append(Geometry2D.decompose_polygon_in_convex(points.map(func(at): return Vector2(at[0], at[1]))).size())
	return counts


# On a tile set's empty layer, or a scene's first. Gives each cell, and the corner in the sheet of its tile.
func paint(file: String, strokes: Array) -> Array:
	var resource = load(file)
	var top: Node = resource.instantiate() if resource is PackedScene else TileMapLayer.new()
	var layer: TileMapLayer = top if top is TileMapLayer else top.find_children("*", "TileMapLayer")[0]
	if resource is TileSet:
		layer.tile_set = resource
	for stroke in strokes:
		var cells: Array[Vector2i] = []
		cells.assign(stroke.cells.map(vector))
		for terrain in layer.tile_set.get_terrains_count(0):
			if layer.tile_set.get_terrain_name(0, terrain) == stroke.terrain:
				layer.set_cells_terrain_connect(cells, 0, terrain, false)
	var painted = []
	for cell in layer.get_used_cells():
		var corner = layer.tile_set.get_source(0).get_tile_texture_region(layer.get_cell_atlas_coords(cell)).position
		painted.append([cell.x, cell.y, corner.x, corner.y])
	top.free()
	return painted


# A row of every tile and prop of one tile set, four cells apart, drawn with another.
func every_tile(painted_with: String, drawn_with: String) -> String:
	var tile_set: TileSet = load(painted_with)
	var layer = TileMapLayer.new()
	layer.tile_set = load(drawn_with)
	var count = 0
	for source_id in tile_set.get_source_count():
		var source = tile_set.get_source(source_id)
		var places = range(source.get_tiles_count()).map(source.get_tile_id)
		places.sort_custom(func(one, other): return [one.y, one.x] < [other.y, other.x])
		for at in places:
			layer.set_cell(Vector2i(4 * count + 1, 3), source_id, at)
			count += 1
	return await photograph(layer, 4 * tile_set.tile_size * Vector2i(count, 1))


# Each run starts a box with its foot at a place and a velocity. Gives, for each tick: x, y, on a floor, on a wall.
func move(scene: String, runs: Array) -> Array:
	Engine.time_scale = 1
	var level = load(scene).instantiate()
	var body = CharacterBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	body.add_child(shape)
	level.add_child(body)
	root.add_child(level)
	for frame in 3:
		await physics_frame
	var paths = []
	for run in runs:
		shape.shape.size = Vector2(run.width, 12)
		shape.position.y = -6
		body.position = Vector2(run.foot[0], run.foot[1])
		body.velocity = Vector2(0, -run.get("jump", 0))
		var path = []
		for tick in run.ticks:
			body.velocity = Vector2(SPEED * run.get("way", 0), body.velocity.y + GRAVITY * TICK)
			body.move_and_slide()
			path.append([body.position.x, body.position.y, body.is_on_floor(), body.is_on_wall()])
		paths.append(path)
	level.free()
	Engine.time_scale = 0
	return paths


# In the dark, under a light from the top, the right, the bottom and the left.
func light(scene: String, size: Array, frames: String, animation: String, foot: Array) -> Array:
	var files = []
	for quarter in 4:
		var level = load(scene).instantiate()
		level.add_child(sprite_at(frames, animation, foot))
		var dark = CanvasModulate.new()
		dark.color = Color.BLACK
		var sun = DirectionalLight2D.new()
		sun.rotation = quarter * PI / 2
		sun.height = 0.5
		level.add_child(dark)
		level.add_child(sun)
		files.append(await photograph(level, vector(size)))
	return files


func sprite_at(frames: String, animation: String, foot: Array) -> AnimatedSprite2D:
	var sprite = AnimatedSprite2D.new()
	sprite.sprite_frames = load(frames)
	sprite.animation = animation
	sprite.offset = sprite.sprite_frames.get_meta("offsets", {}).get(animation, Vector2.ZERO)
	sprite.position = vector(foot)
	return sprite


func show_sprite(frames: String, animation: String, foot: Array, size: Array) -> String:
	return await photograph(sprite_at(frames, animation, foot), vector(size))


# For two seconds. Gives the region of each frame shown, and when it said that it had finished.
func play(frames: String, animation: String) -> Dictionary:
	var sprite = sprite_at(frames, animation, [0, 0])
	var seen = {"regions": [], "finished": [], "fps": sprite.sprite_frames.get_animation_speed(animation)}
	var note = func(): seen.regions.append(box(sprite.sprite_frames.get_frame_texture(animation, sprite.frame).region))
	sprite.frame_changed.connect(note)
	sprite.animation_finished.connect(func(): seen.finished.append(sprite.frame))
	root.add_child(sprite)
	sprite.play()
	note.call()
	await let_pass(2)
	sprite.free()
	return seen


# A magenta square is added among the props, as a character would be, with its foot at each place.
func sort(scene: String, size: Array, feet: Array) -> Array:
	var files = []
	for foot in feet:
		var level = load(scene).instantiate()
		var hero = Polygon2D.new()
		hero.polygon = [Vector2(-4, -12), Vector2(4, -12), Vector2(4, 0), Vector2(-4, 0)]
		hero.color = Color.MAGENTA
		hero.position = vector(foot)
		level.get_node("props").add_child(hero)
		files.append(await photograph(level, vector(size)))
	return files


func save(file: String, copy: String) -> int:
	return ResourceSaver.save(load(file), copy)


# A script of the manual's, on a node that has just entered the tree. Gives what its `report` returns.
func follow(script: String):
	var node = load(script).new()
	root.add_child(node)
	await let_pass(0.1)
	var report = await node.report()
	node.free()
	return report


func show(scene: String, size: Array, seconds_later: float) -> String:
	var level = load(scene).instantiate()
	root.add_child(level)
	await let_pass(seconds_later)
	root.remove_child(level)
	return await photograph(level, vector(size))


# Each child of `props`: its class, its groups, its place and its metadata.
func objects(scene: String) -> Dictionary:
	var level = load(scene).instantiate()
	var found = {}
	for node in level.get_node("props").get_children():
		var metadata = {}
		for name in node.get_meta_list():
			metadata[name] = node.get_meta(name)
		found[node.name] = [node.get_class(), node.get_groups(), node.position.x, node.position.y, metadata]
	level.free()
	return found


# Rows of whether the middle of each pixel collides.
func solid_pixels(scene: String, size: Array) -> Array:
	var level = load(scene).instantiate()
	root.add_child(level)
	for frame in 3:
		await physics_frame
	var point = PhysicsPointQueryParameters2D.new()
	var space = level.get_world_2d().direct_space_state
	var rows = []
	for y in size[1]:
		rows.append([])
		for x in size[0]:
			point.position = Vector2(x + 0.5, y + 0.5)
			rows[-1].append(not space.intersect_point(point, 1).is_empty())
	level.free()
	return rows


# Pushes a rigid box to the right along a floor, and gives how far it gets.
func slide(scene: String, foot: Array, speed: float, ticks: int) -> float:
	Engine.time_scale = 1
	var level = load(scene).instantiate()
	var body = RigidBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(10, 14)
	body.add_child(shape)
	body.lock_rotation = true
	body.can_sleep = false
	body.position = Vector2(foot[0], foot[1] - 14)
	level.add_child(body)
	root.add_child(level)
	for tick in ticks:
		await physics_frame
		if tick > 30:
			body.linear_velocity.x = speed
	var reached = body.position.x
	level.free()
	Engine.time_scale = 0
	return reached
