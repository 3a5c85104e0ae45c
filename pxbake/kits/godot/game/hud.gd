# Hearts, what the player carries, and what a villager says. Its nodes are in main.tscn, and its art is under [ui].
extends Control

func show_health(health: int, full_health: int):
	for number in ceili(full_health / 2.0):
		if number == %hearts.get_child_count():
			%hearts.add_child(TextureRect.new())
		var icon = ["empty_heart", "half_heart", "heart"][clampi(health - 2 * number, 0, 2)]
		%hearts.get_child(number).texture = get_theme_icon(icon, "icons")

func carry(item: Node2D):
	var count = %bag.get_child_count()
	%bag.add_child(item.duplicate(0))
	%bag.get_child(-1).position = Vector2(count % 16 * 0.75 + 0.5, floori(count / 16.0) + 1) * owner.player.cell

func show_line(villager: Node2D):
	%dialog.visible = villager != null
	%frame.visible = villager is AnimatedSprite2D
	if villager:
		%line.text = str(villager.get_meta("says", "..."))
		var is_low = villager.get_global_transform_with_canvas().origin.y > size.y * 0.6
		%dialog.size_flags_vertical = SIZE_EXPAND | (SIZE_SHRINK_BEGIN if is_low else SIZE_SHRINK_END)
	if %frame.visible:  # Its portrait is the entry that has its name and _face. With none, its own head is enlarged.
		var portrait = RegEx.create_from_string("(_v\\d+)?$").sub(owner.Actor.figure_of(villager), "_face$1_talk")
		var frames: SpriteFrames = villager.sprite_frames
		var shown = portrait if frames.has_animation(portrait) else str(villager.animation)
		var head = frames.get_meta("points", {}).get(shown, [{}])[0].get("head", Vector2.ZERO)
		%face.sprite_frames = frames
		%face.play(shown)
		%face.scale = Vector2.ONE * (1 if shown == portrait else 3)
		%face.offset = Vector2.ZERO if shown == portrait else frames.get_meta("offsets")[shown] - head
