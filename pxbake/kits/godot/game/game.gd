# Shows a level, brings its objects to life, and says what happens when the player meets them.
extends Node2D

const Actor = preload("actor.gd")
var level: Node2D
var size: Vector2  # Of the level, in pixels.
var layers: Array[Node]  # Its TileMapLayers, the lowest first.
var player: Actor
var came_through: Node2D  # A door, which stays shut until the player has stepped away from it.
var taken = {}  # The paths of the items that are gone for good.

func _ready():
	%hint.text = Actor.KEYS
	create_tween().tween_property(%hint, "text", "", 0).set_delay(8)
	enter($level, "")

func _physics_process(_delta):
	if not is_instance_valid(player):
		return
	var slack = ((size - get_viewport_rect().size) / 2).max(Vector2.ZERO)
	$camera.position = player.sprite.global_position.clamp(size / 2 - slack, size / 2 + slack).round()
	%hud.show_health(player.health, player.full_health)
	%hud.show_line(touched("villager", 1.7))
	if tile_has(player.position + Vector2.UP, "hurts"):
		player.hurt(-player.facing)
	if touched("item", 0.9):
		take(touched("item", 0.9))
	var door = touched("door", 0.9)
	if door and door != came_through and door.has_meta("to"):
		go_to(level.scene_file_path.get_base_dir().path_join("%s.tscn" % door.get_meta("to")))
	elif not touched("door", 1.3):
		came_through = null

func touched(group: String, reach: float) -> Node2D:
	return get_tree().get_nodes_in_group(group).filter(func(it): return player.gap_to(it).length() <= reach).pop_front()

# Whether the ground that shows at a point, or a prop on it, has this among its `properties` in world.toml.
func tile_has(point: Vector2, property: String) -> bool:
	var found = false
	for layer: TileMapLayer in layers:
		var at = layer.local_to_map(point - layer.position - Vector2(0, layer.get_meta("height", layer.y_sort_origin)))
		if layer.get_cell_tile_data(at) and layer.tile_set.get_custom_data_layer_by_name(property) >= 0:
			var is_prop = layer.get_cell_source_id(at) % 2 == 1
			found = layer.get_cell_tile_data(at).get_custom_data(property) or found and is_prop
	return found

func take(item: Node2D):
	taken[item.get_path()] = true
	player.health = mini(player.health + item.get_meta("heals", 0), player.full_health)
	if not item.has_meta("heals"):
		%hud.carry(item)
	item.free()

func go_to(path: String):
	%hint.text = "" if ResourceLoader.exists(path) else "There is no " + path
	if ResourceLoader.exists(path):
		remove_child(level)
		level.queue_free()
		add_child(load(path).instantiate())
		enter(get_child(-1), level.scene_file_path.get_file().get_basename())

func enter(next: Node2D, from: String):
	level = next
	size = level.get_meta("size")
	$camera.position = size / 2
	layers = level.find_children("*", "TileMapLayer")
	for layer in layers:
		layer.update_internals()  # Its collisions are needed at once.
	for item in taken.keys().filter(has_node):
		get_node(item).free()
	for monster in get_tree().get_nodes_in_group("monster").filter(func(it): return not it.scene_file_path):
		Actor.new(self, monster, "monster")
	var start = get_tree().get_first_node_in_group("player")
	var doors = get_tree().get_nodes_in_group("door")
	var back = doors.filter(func(door): return str(door.get_meta("to", "")) == from)
	came_through = (back + doors).pop_front()
	if player:  # It arrives at the door that leads back; or else at the level's own player, or at any door.
		var near = (back + ([start] if start else []) + doors).pop_front()
		player.reparent(level.get_node("props"))
		player.place_near(Actor.spot_of(near) if near else size / 2)
		get_tree().call_group("player", "free")
	elif start:
		player = Actor.new(self, start, "hero")
