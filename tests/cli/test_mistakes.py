"""Each kind of mistake, with its exact message.

In mistakes/*.txt a case is `=== name`, a command, its files under `--- path`, and then `--- says`. In a file,
`RAMP` stands for a sound ramp, `{text*N}` for text repeated, and `\\xNN` for a byte.
"""

import re
from pathlib import Path

import pytest

from tests.support import GREYS, snapshot, write

CASES = {
    f"{path.stem}: {case.partition(chr(10))[0]}": case
    for path in sorted(Path(__file__).with_name("mistakes").glob("*.txt"))
    for case in re.split(r"(?m)^=== ", path.read_text("utf-8"))[1:]
}


def lay_out(case):
    """Writes the case's files, and gives its command and its message."""
    head, *parts = re.split(r"(?m)^--- (.*)\n", case)
    files = dict(zip(parts[::2], parts[1::2], strict=True))
    says = files.pop("says")
    for name, text in files.items():
        text = re.sub(r"\{([^{}]*)\*(\d+)\}", lambda match: match[1] * int(match[2]), text.replace("RAMP\n", GREYS))
        write(name, re.sub(rb"\\x(..)", lambda match: bytes.fromhex(match[1].decode()), text.encode()))
    return head.splitlines()[1].removeprefix("$ pxbake "), says.strip("\n") + "\n"


@pytest.mark.parametrize("name", CASES)
def test_mistake(cli, name):
    cli("tile stone -o m.png")
    command, says = lay_out(CASES[name])
    before = snapshot()
    assert cli(command, status=1) == says
    assert snapshot() == before
