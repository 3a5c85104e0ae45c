# How an actor moves, seen from above. Speeds and gaps are in cells.
extends CharacterBody2D

const KEYS = "Arrows walk, X strikes"
var game: Node2D
var sprite: Node2D
var cell: float
var speed = 4.5

func _ready():
	motion_mode = MOTION_MODE_FLOATING
	wall_min_slide_angle = 0
	collision_layer = 0
	var feet = CircleShape2D.new()
	feet.radius = 0.25 * cell
	shape_owner_add_shape(create_shape_owner(self), feet)
	shape_owner_set_transform(0, Transform2D(0, Vector2(0, -0.3 * cell)))

static func spot_of(thing: Node2D) -> Vector2:
	return thing.global_position

func gap_to(thing: Node2D) -> Vector2:
	return (spot_of(thing) - position) / cell

func place_near(spot: Vector2):
	for step in [Vector2.ZERO, Vector2.DOWN, Vector2.RIGHT, Vector2.LEFT, Vector2.UP, Vector2.ZERO]:
		position = spot + step * cell
		if not test_move(transform, Vector2.ZERO, null, 0.08, true):
			return

func wanted_way() -> Vector2:
	return Input.get_vector("left", "right", "up", "down")

func turned(facing: Vector2, way: Vector2) -> Vector2:
	return Vector2.from_angle(snappedf(way.angle(), PI / 2)).round() if way else facing

func facing_name(facing: Vector2) -> String:
	return ["right", "down", "left", "up"][posmod(roundi(facing.angle() / (PI / 2)), 4)]

# Gives the action to show.
func move(way: Vector2, _delta: float) -> String:
	velocity = way * speed * cell
	move_and_slide()
	position = position.clamp(Vector2(cell, cell) / 2, game.size - Vector2(cell / 2, 0))
	return "walk" if way else "idle"
