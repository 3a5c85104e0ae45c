"""The page of a spec's keys, from the table that the parser reads."""

from pxbake.spec.keys import EDGE, KEYS, KINDS, Key

_HEAD = """# Keys of a spec

<!-- Written by `make docs`. -->

*On an entry* names the kinds of entry that may have a key. *At the top* says what it reaches from the top of the
[spec](tile-sets.md#the-spec), where an entry doesn't give its own. A blank means that it can't stand there.

| key | meaning | on an entry | at the top |
|---|---|---|---|
"""


def keys() -> str:
    return _HEAD + "".join(
        f"| `{name}` | {key.meaning} | {_kinds(key.on)} | {_reach(key)} |\n" for name, key in KEYS.items()
    )


def _reach(key: Key) -> str:
    return "" if key.reaches is None else _kinds(key.reaches) or "the set"


def _kinds(kinds: tuple[str, ...]) -> str:
    return "any" if set(kinds) >= set(KINDS) else ", ".join(kind for kind in (*KINDS, EDGE) if kind in kinds)
