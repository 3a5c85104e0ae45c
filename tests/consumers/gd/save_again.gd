extends "job.gd"
# Saves each resource with the writer that the editor uses. One that is listed under "edit" is changed first.


func work(job):
	var uids = {}
	for path in job["save"]:
		var resource = load(path)
		if path in job["edit"]:
			edit(resource)
		assert(ResourceSaver.save(resource) == OK)
		var uid = ResourceUID.create_id()
		assert(ResourceSaver.set_uid(path, uid) == OK)
		uids[path] = ResourceUID.id_to_text(uid)
	return uids


func edit(resource):
	if resource is TileSet:
		resource.get_source(0).get_tile_data(Vector2i.ZERO, 0).probability = 0.0
	else:
		resource.set_animation_speed(resource.get_animation_names()[0], 3.5)
