"""Entries that show nothing: a zone, which is for rules, and an object with no picture, which is for the game."""

from pxbake.errors import PxbakeError, quote
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.sheet.tile_map import Role
from pxbake.spec import parsers
from pxbake.spec.entry import Marker
from pxbake.spec.keys import KINDS, plain_values


def is_marker(table: Table) -> bool:
    return "zone" in table or ("object" in table and not table.only(*KINDS))


def read_marker(table: Table) -> Marker:
    key = "zone" if "zone" in table else "object"
    table.allow(key, "symbol", "on", *(() if key == "zone" else ("name", "scene", "properties")))
    role = read_role(table)
    return Marker(
        name=table.read("name", parsers.name, table.require(key, parsers.name)),
        where=table.where,
        role=role and role._replace(properties=parsers.traits(table).properties),
        **plain_values(table),
    )


def read_role(table: Table) -> Role | None:
    if "object" in table:
        return Role(table.require("object", parsers.name), table.read("scene", _scene, ""))
    table.refuse(["scene"], "only an object has a scene", 'add object = "its class"')
    return None


def _scene(value: object) -> str:
    path = values.exported_text(value)
    if not (path.startswith("res://") and path.lower().endswith((".tscn", ".scn"))):
        raise PxbakeError(f"{quote(path)} is not the path of a Godot scene", hint='for example: "res://player.tscn"')
    return path
