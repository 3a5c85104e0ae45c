# The player or a monster: it strikes, is hurt and dies. Its `properties` may give its health and its speed.
extends "mover.gd"

var full_health: int  # In half hearts.
var health: int
var facing = turned(Vector2.RIGHT, Vector2.DOWN)  # Toward the viewer, where the view allows it.
var action = "idle"
var time_in_action = 0.0
var time_since_hurt = 9.0

func _init(in_game: Node2D, picture: Node2D, group: String):
	game = in_game
	sprite = picture.duplicate(0)  # Without its groups.
	cell = game.layers[0].tile_set.tile_size.y
	full_health = picture.get_meta("health", 6 if group == "hero" else 2)
	health = full_health
	speed = picture.get_meta("speed", speed if group == "hero" else 1.5)
	add_to_group(group)
	add_child(sprite)
	game.level.get_node("props").add_child(self)
	sprite.position = Vector2.ZERO
	sprite.propagate_call("set_collision_layer", [0])  # One that is `solid` would be in its own way.
	var spot = spot_of(picture)
	picture.free()
	place_near(spot)

# A figure's animations are named figure_action_facing.
static func figure_of(picture: Node2D) -> String:
	var ending = RegEx.create_from_string("_(?!up_|down_)[a-z]+_((up|down)_)?(up|down|left|right)$")
	return ending.sub(picture.animation, "") if picture is AnimatedSprite2D else ""

func _physics_process(delta):
	var is_hero = self == game.player
	time_in_action += delta
	time_since_hurt += delta
	sprite.modulate.a = 0.4 if time_since_hurt < 0.8 and fmod(time_since_hurt, 0.16) < 0.08 else 1.0
	if health <= 0 and time_in_action > 0.9 or position.y > game.size.y + 4 * cell:
		(get_tree().reload_current_scene if is_hero else queue_free).call_deferred()
	elif health <= 0 or action == "hurt" and time_in_action < 0.25:
		move(-facing if time_in_action < 0.15 else Vector2.ZERO, delta)
	elif action == "attack" and time_in_action < (0.45 if is_hero else 1.0):
		move(Vector2.ZERO, delta)
		if time_in_action >= 0.2 and time_in_action - delta < 0.2:
			strike("monster" if is_hero else "hero", 1.8 if is_hero else 1.2)
	else:
		var gap = gap_to(game.player) if game.player else Vector2.INF
		var way = wanted_way() if is_hero else gap.normalized() if gap.length() < 5 else Vector2.ZERO
		facing = turned(facing, way)
		play("attack" if (Input.is_action_pressed("strike") if is_hero else gap.length() <= 1) else move(way, delta))

func strike(group: String, reach: float):
	for foe in get_tree().get_nodes_in_group(group):
		if foe.has_method("hurt") and gap_to(foe).length() <= reach and gap_to(foe).dot(facing) > -0.3:
			foe.hurt(facing)

func hurt(blow: Vector2):
	if health > 0 and time_since_hurt > (1.0 if self == game.player else 0.3):
		health -= 1
		time_since_hurt = 0
		facing = turned(facing, -blow)
		play("hurt" if health > 0 else "die")

func play(next: String):
	var title = "%s_%s_%s" % [figure_of(sprite), next, facing_name(facing)]
	if sprite is AnimatedSprite2D and sprite.sprite_frames.has_animation(title) and (title != sprite.animation or next == "attack"):
		sprite.stop()
		sprite.play(title, 1.5 if next == "walk" else 1.0)
	action = next
	time_in_action = 0
