# Has the isometric kit's mover walk from each start in one direction. Gives how many cells it got, and how high.
extends "job.gd"


class Game extends Node2D:
	var layers: Array[Node]


func work(job):
	await process_frame
	var game = Game.new()
	game.add_child(load("res://" + job.scene).instantiate())
	root.add_child(game)
	game.layers = game.find_children("*", "TileMapLayer", true, false)
	var report = []
	for walk in job.walks:
		var mover = load("res://mover.gd").new()
		mover.game = game
		mover.cell = 16
		mover.sprite = Node2D.new()
		mover.add_child(mover.sprite)
		game.add_child(mover)
		mover.place_near(game.layers[0].map_to_local(vector(walk.start)) + game.layers[0].position)
		var start = mover.goal
		for frame in 40:
			mover.move(Vector2(vector(walk.way)), 0.1)
		report.append([(mover.goal.y - start.y) / 8, -mover.sprite.position.y])
	game.free()
	return report
