# Draws each view of a scene.
extends "job.gd"


func work(views):
	var files = []
	for view in views:
		await let_pass(view.get("seconds_later", 0))
		var scene = load("res://" + view.scene).instantiate()
		files.append(await photograph(scene, vector(view.size), vector(view.get("top_left", [0, 0]))))
	return files
