# A script extends this and defines `work`, which is given job.json. What it returns goes into report.json.
extends SceneTree

var pictures = 0


func _initialize():
	# Tile animations stay on their first frame until a script lets time pass.
	Engine.time_scale = 0
	await process_frame
	var report = await work(JSON.parse_string(FileAccess.get_file_as_string("res://job.json")))
	FileAccess.open("res://report.json", FileAccess.WRITE).store_string(JSON.stringify(report))
	quit()


func work(_job):
	await process_frame


func let_pass(seconds: float):
	await process_frame
	Engine.time_scale = seconds * 60
	await process_frame
	Engine.time_scale = 0
	await process_frame


func vector(pair) -> Vector2i:
	return Vector2i(pair[0], pair[1])


# Draws a node through a camera, frees it, and gives the name of the picture's file.
func photograph(node: Node, size: Vector2i, top_left = Vector2i.ZERO) -> String:
	var view = SubViewport.new()
	view.size = size
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(node)
	var camera = Camera2D.new()
	camera.position = Vector2(top_left) + size / 2.0
	view.add_child(camera)
	root.add_child(view)
	await process_frame
	await RenderingServer.frame_post_draw
	pictures += 1
	var file = ".drawn_%d.png" % pictures
	view.get_texture().get_image().save_png("res://" + file)
	view.free()
	return file
