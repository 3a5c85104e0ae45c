# How an actor moves, seen from the side. Speeds and gaps are in cells. A monster with the property `flies` doesn't fall.
extends CharacterBody2D

const KEYS = "Arrows run and climb, Space jumps, X strikes"
const GRAVITY = 50.0
const JUMP = 19.0
var game: Node2D
var sprite: Node2D
var cell: float
var speed = 6.0
var climbs = false

func _ready():
	collision_layer = 0
	floor_max_angle = deg_to_rad(50)
	floor_snap_length = cell / 3
	var body = CapsuleShape2D.new()
	body.radius = 0.3 * cell
	body.height = 0.9 * cell
	shape_owner_add_shape(create_shape_owner(self), body)
	shape_owner_set_transform(0, Transform2D(0, Vector2(0, -0.45 * cell)))

static func spot_of(thing: Node2D) -> Vector2:
	return thing.global_position

func gap_to(thing: Node2D) -> Vector2:
	return (spot_of(thing) - position) / cell

func place_near(spot: Vector2):
	position = spot

func wanted_way() -> Vector2:
	return Vector2(Input.get_axis("left", "right"), -1.0 if Input.is_action_pressed("jump") else Input.get_axis("up", "down"))

func turned(facing: Vector2, way: Vector2) -> Vector2:
	return Vector2(signf(way.x), 0) if way.x else facing

func facing_name(facing: Vector2) -> String:
	return "left" if facing.x < 0 else "right"

# Gives the action to show.
func move(way: Vector2, delta: float) -> String:
	var was_climbing = climbs
	climbs = self == game.player and game.tile_has(position + Vector2.UP, "ladder")
	velocity = Vector2(way.x * speed * cell, minf(velocity.y + GRAVITY * cell * delta, JUMP * cell))
	if climbs or sprite.get_meta("flies", false):
		velocity.y = way.y * minf(speed, 4) * cell
	elif self != game.player:
		if not test_move(transform.translated(Vector2(signf(way.x) * cell / 2, 0)), Vector2(0, cell)):
			velocity.x = 0  # It stops at a ledge.
	elif way.y < -0.5 and (is_on_floor() or was_climbing):
		velocity.y = -JUMP * cell
	elif way.y >= 0 and velocity.y < 0:
		velocity.y *= 0.7  # Letting go cuts a jump short.
	if way.y > 0.9 and is_on_floor():
		position.y += 2  # Through a one-way platform.
	move_and_slide()
	position.x = clampf(position.x, cell / 2, game.size.x - cell / 2)
	if is_on_floor() or self != game.player:
		return "walk" if way.x else "idle"
	return "climb" if climbs else "jump" if velocity.y < 0 else "fall"
