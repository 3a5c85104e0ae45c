"""Stores a set as levels need it: all that describes it, but none of its sources, which are baked already."""

import io
import pickle
from types import MappingProxyType
from typing import Any, NoReturn

from pxbake.layout import LAYOUTS
from pxbake.projection import PROJECTIONS
from pxbake.source import Source

# Told apart by their identity, so they are stored by name.
_ONLY_ONES: dict[str, object] = {**LAYOUTS, **PROJECTIONS}
_TRUSTED_PACKAGES = ("pxbake", "ast", "pathlib")
_TRUSTED_NAMES = ("_frombuffer", "_reconstruct", "scalar", "dtype", "ndarray", "defaultdict", "list", "set", "dict")


class SourceNeeded(Exception):
    """Something has asked a source that was left out, so the spec has to be read after all."""


class _LeftOut:
    def __getattr__(self, name: str) -> NoReturn:
        raise SourceNeeded(name)


def pickled(value: object) -> bytes:
    file = io.BytesIO()
    _Pickler(file, pickle.HIGHEST_PROTOCOL).dump(value)
    return file.getvalue()


def unpickled(data: bytes) -> Any:
    return _Unpickler(io.BytesIO(data)).load()


def _only_one(name: str) -> object:
    return _ONLY_ONES[name]


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, protocol: int) -> None:
        super().__init__(file, protocol)
        self._names = {id(each): name for name, each in _ONLY_ONES.items()}

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, tuple):
            return NotImplemented
        if id(value) in self._names:
            return _only_one, (self._names[id(value)],)
        if Source in type(value).__mro__:
            return _LeftOut, ()
        return (dict, (dict(value),)) if type(value) is MappingProxyType else NotImplemented


class _Unpickler(pickle.Unpickler):
    """Makes only our own classes and plain data, so that a stranger's file could call nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        package = module.partition(".")[0]
        if package in ("numpy", "collections", "builtins") and name in _TRUSTED_NAMES:
            return super().find_class(module, name)
        if package in _TRUSTED_PACKAGES and "__main__" not in module and name.isidentifier():
            found = super().find_class(module, name)
            if found is _only_one or (isinstance(found, type) and found.__module__.partition(".")[0] == package):
                return found
        raise pickle.UnpicklingError(f"{module}.{name}")
