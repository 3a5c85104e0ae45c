"""A spec with an interface, in two parts."""

TILES = 'size = 16\noutput = "art/w.png"\nformats = ["json", "godot"]\n[legend]\n"." = { material = "lawn" }\n'
UI = """[ui]
font = "dialog"
small_font = { font = "small", set = { outline = 0 } }
button = "stone_button"
mana_bar = { ramp = ["#001", "#003", "#006", "#00a", "#00f"] }
cursor = "cursor"
icons = ["heart", { sprite = "heart", set = { full = 0.25 }, name = "hurt" }]
"""
