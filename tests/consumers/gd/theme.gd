extends "job.gd"
# Draws each control with a Theme, saves the Theme as the editor would, and gives each picture's file.


func work(job):
	var theme = load(job.theme)
	var files = []
	for asked in job.controls:
		var control = ClassDB.instantiate(asked["class"])
		control.theme = theme
		control.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
		for key in asked.properties:
			control.set(key, asked.properties[key])
		if asked.has("icon"):
			control.texture = theme.get_icon(asked.icon, "icons")
		control.ready.connect(func(): control.size = vector(asked.size))
		files.append(await photograph(control, vector(asked.size)))
	assert(ResourceSaver.save(theme) == OK)
	return files
