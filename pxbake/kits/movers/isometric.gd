# How an actor moves over blocks: from cell to cell. Its node stays on the floor, to sort there, and its sprite is raised.
extends Node2D

const KEYS = "Arrows walk, X strikes"
const HIGHEST_STEP = 0.7  # Like speeds and gaps, it is in cells.
var game: Node2D
var sprite: Node2D
var cell: float
var speed = 4.5
var goal: Vector2  # The middle of its cell, on the floor.

static func spot_of(thing: Node2D) -> Vector2:
	return thing.goal if "goal" in thing else (thing if thing.get_parent().y_sort_enabled else thing.get_parent()).position

func gap_to(thing: Node2D) -> Vector2:
	var gap = (spot_of(thing) - goal) / cell
	return Vector2(gap.y + gap.x / 2, gap.y - gap.x / 2).round()

func place_near(spot: Vector2):
	var grid: TileMapLayer = game.layers[0]
	goal = grid.to_global(grid.map_to_local(grid.local_to_map(grid.to_local(spot))))
	position = goal
	sprite.position = Vector2(0, -maxf(height_at(goal), 0))

# Of the highest ground there; or -INF, where there is none or something solid fills the cell.
func height_at(spot: Vector2) -> float:
	var height = -INF
	for layer: TileMapLayer in game.layers:
		var at = layer.local_to_map(spot - layer.position - Vector2(0, layer.get_meta("height", layer.y_sort_origin)))
		var tile = layer.get_cell_tile_data(at)
		var is_prop = layer.get_cell_source_id(at) % 2 == 1
		if tile and solid_share(tile) > (0.0 if is_prop else 0.5):
			return -INF
		if tile and not is_prop:
			height = maxf(height, layer.y_sort_origin)
	return height

func solid_share(tile: TileData) -> float:
	var area = 0.0
	for number in tile.get_collision_polygons_count(0) if game.layers[0].tile_set.get_physics_layers_count() else 0:
		var points = tile.get_collision_polygon_points(0, number)
		for corner in points.size():
			area += points[corner - 1].cross(points[corner]) / 2
	return absf(area) / (cell * cell)

func wanted_way() -> Vector2:
	return Input.get_vector("left", "right", "up", "down")

func turned(facing: Vector2, way: Vector2) -> Vector2:
	return Vector2.from_angle(snappedf(way.angle(), PI / 2)).round() if way else facing

func facing_name(facing: Vector2) -> String:
	return ["down_right", "down_left", "up_left", "up_right"][posmod(roundi(facing.angle() / (PI / 2)), 4)]

# Gives the action to show.
func move(way: Vector2, delta: float) -> String:
	var drawn = sprite.global_position
	var step = turned(Vector2.ZERO, way)
	var next = goal + Vector2(step.x - step.y, (step.x + step.y) / 2) * cell
	if position == goal and sprite.position.x == 0 and absf(height_at(next) + sprite.position.y) <= HIGHEST_STEP * cell:
		goal = next
	var top = goal - Vector2(0, maxf(height_at(goal), 0))
	if drawn == top or goal.y > position.y:  # Between two cells, it sorts by the nearer.
		position = goal
	sprite.global_position = drawn.move_toward(top, speed * cell * delta)
	return "idle" if drawn == top and not way else "walk"
