# Draws each view of a scene.
extends "job.gd"


func work(views):
	var files = []
	for view in views:
		var scene = load("res://" + view.scene).instantiate()
		files.append(await photograph(scene, vector(view.size), vector(view.get("top_left", [0, 0]))))
	return files
