# Plays each kit's game with its own keys, finding its way by trying moves with the player and taking them back.
# The job is a list of {"folder", "goals"}, and with "photograph" it saves the screen at each goal.
extends "job.gd"

const TICK = 1.0 / 60
const KEYS = {"left": Vector2.LEFT, "right": Vector2.RIGHT, "up": Vector2.UP, "down": Vector2.DOWN}
const MOST_SPOTS = 2500

var game: Node2D
var folder: String
var photographs: bool


func work(jobs):
	Engine.time_scale = 1
	RenderingServer.render_loop_enabled = false
	var reports = {}
	for job in jobs:
		folder = job.folder
		photographs = job.get("photograph", false)
		change_scene_to_file("res://%s/main.tscn" % folder)
		await ticks(20)
		game = current_scene
		reports[folder] = []
		for goal in job.goals:
			reports[folder].append(await call(goal))
	return reports


# Each goal tells what came of it.


func start():
	await snap("start")
	return {"level": title(), "hearts": hearts(), "shows": game.player.sprite.animation}


func talk():
	await walk_to("villager", 1.5)
	await ticks(3)
	await snap("talk")
	var face = game.get_node("%face")
	var line = game.get_node("%line")
	return {"line": line.text if line.is_visible_in_tree() else "", "face": face.animation}


func take():
	var before = get_nodes_in_group("item").size()
	await walk_to("item", 0.8, func(): return get_nodes_in_group("item").size() < before)
	await ticks(2)
	await snap("take")
	return {"taken": game.taken.size(), "left": get_nodes_in_group("item").size()}


func fight():
	var shown = {}
	for attempt in 40:
		var monster = await walk_to("monster", 1.4)
		if not monster:
			break
		var gap = game.player.gap_to(monster)
		await hold(game.player.turned(game.player.facing, gap), 1)
		Input.action_press("strike")
		await ticks(14)
		Input.action_release("strike")
		shown[game.player.sprite.animation] = true
		if attempt == 0:
			await snap("fight")
		if not is_instance_valid(monster) or monster.health <= 0:
			await ticks(60)
			return {"slain": not is_instance_valid(monster), "shown": shown.keys()}
		await ticks(14)
	return {"slain": false}


func suffer():
	game.player.health = game.player.full_health
	await walk_to("monster", 1.0)
	for tick in 240:
		await ticks(1)
		if game.player.health < game.player.full_health:
			break
	await ticks(2)
	await snap("suffer")
	return {"hearts": hearts()}


func leave():
	var before = title()
	if game.came_through:
		await walk_to("door", -1.4)
		await ticks(2)
	await walk_to("door", 0.8, func(): return title() != before)
	await ticks(30)
	await snap("in_" + title())
	var door = game.touched("door", 2)
	return {"level": title(), "by_door_to": door.get_meta("to") if door else null, "left": get_nodes_in_group("item").size()}


func die():
	game.player.health = 1
	game.player.time_since_hurt = 9
	game.player.hurt(Vector2.LEFT)
	await ticks(70)
	game = current_scene
	return {"level": title(), "hearts": hearts()}


func title() -> String:
	return game.level.scene_file_path.get_file().get_basename()


func hearts() -> Array:
	var hud = game.get_node("%hud")
	var named = func(heart):
		return ["heart", "half_heart", "empty_heart"].filter(func(it): return hud.get_theme_icon(it, "icons") == heart.texture)[0]
	return game.get_node("%hearts").get_children().map(named)


func ticks(count: int):
	for tick in count:
		await physics_frame


func snap(moment: String):
	if photographs:
		RenderingServer.force_draw()
		root.get_texture().get_image().save_png("res://.%s_%s.png" % [folder, moment])


func hold(way: Vector2, count: int):
	for key in KEYS:
		if way.dot(KEYS[key]) > 0:
			Input.action_press(key)
	await ticks(count)
	for key in KEYS:
		Input.action_release(key)


# Gives the thing that it has come near. With a negative reach, it walks that far away from them all.
func walk_to(group: String, reach: float, is_done = func(): return false):
	for attempt in 60:
		var route = plan(group, reach)
		if route == null:
			return null
		for leg in route:
			# The player must outlive the tour, and a blow makes its plan wrong.
			game.player.health = maxi(game.player.health, 4)
			for stroke in leg.strokes:
				await hold(stroke[0], stroke[1])
				if is_done.call():
					return null
			if game.player.sprite.global_position.distance_to(leg.end) > 1 or reached(game.player, group, reach):
				break
		if reached(game.player, group, reach):
			return game.touched(group, reach)
		await ticks(16)
	return null


func reached(actor: Node2D, group: String, reach: float) -> bool:
	return (distance(actor, group) <= absf(reach)) == (reach > 0)


func distance(actor: Node2D, group: String) -> float:
	var gaps = get_nodes_in_group(group).map(func(thing): return actor.gap_to(thing).length())
	return gaps.min() if gaps else INF


# The legs of a route, each with the keys to hold and where they lead; or null, if there is none.
func plan(group: String, reach: float):
	var player = game.player
	var before = state_of(player)
	var open = [{"state": before, "legs": [], "cost": 0.0}]
	var seen = {}
	var route = [] if reached(player, group, reach) else null
	while open and route == null and seen.size() < MOST_SPOTS:
		var from = open.pop_back()
		for strokes in moves(player):
			restore(player, from.state)
			var tried = try(player, strokes, group, reach)
			var spot = (player.sprite.global_position / player.cell * 2).round()
			if tried == null or spot in seen and not reached(player, group, reach):
				continue
			seen[spot] = true
			var legs = from.legs + [{"strokes": tried, "end": player.sprite.global_position}]
			if reached(player, group, reach):
				route = legs
				break
			var next = {"state": state_of(player), "legs": legs, "cost": legs.size() / 4.0 + distance(player, group) * reach}
			open.insert(open.bsearch_custom(next, func(one, other): return one.cost > other.cost), next)
	restore(player, before)
	return route


func moves(player: Node2D) -> Array:
	if not "climbs" in player:
		return KEYS.values().map(func(way): return [[way, 1 if "goal" in player else 7]])
	var all = [[[Vector2.UP, 8]], [[Vector2.DOWN, 8]], [[Vector2.UP, 24]]]
	for x in [-1, 1]:
		all += [[[Vector2(x, 0), 6]], [[Vector2(x, -1), 10]], [[Vector2(x, -1), 24]], [[Vector2(x, -1), 24], [Vector2(x, 0), 18]]]
		all += [[[Vector2.UP, 14], [Vector2(x, -1), 12]]]
	return all


# Makes the strokes, and waits until the player is at rest. Gives them as made; or null, if they lead astray.
func try(player: Node2D, strokes: Array, group: String, reach: float):
	var made = []
	for stroke in strokes + [[Vector2.ZERO, 120]]:
		made.append([stroke[0], 0])
		for tick in stroke[1]:
			var action = player.move(stroke[0], TICK)
			made[-1][1] += 1
			var door = game.touched("door", 1.0)
			if group != "door" and door and door != game.came_through or player.position.y > game.size.y + player.cell:
				return null
			if group in ["door", "item"] and reach > 0 and reached(player, group, reach):
				return made
			if not stroke[0] and action in ["idle", "climb"]:
				return null if game.tile_has(player.position + Vector2.UP, "hurts") else made
	return null


func state_of(actor: Node2D) -> Array:
	return [actor.position, actor.sprite.position, actor.get("goal"), actor.get("velocity"), actor.get("climbs")]


func restore(actor: Node2D, state: Array):
	actor.position = state[0]
	if "climbs" in actor:
		# Whether it is on the floor can't be set: a move finds that out.
		actor.velocity = Vector2(0, 1)
		actor.move_and_slide()
		actor.position = state[0]
	actor.sprite.position = state[1]
	for each in [["goal", 2], ["velocity", 3], ["climbs", 4]]:
		actor.set(each[0], state[each[1]])
