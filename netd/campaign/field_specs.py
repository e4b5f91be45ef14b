"""What the editors know of each field of the prep. It is all read from the shapes, with their hints."""

import ast
import dataclasses
import inspect
import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import MISSING, dataclass
from functools import cache, cached_property
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BeforeValidator
from pydantic.fields import FieldInfo

from netd.core.field_hints import Called, Hint, Only, Refers, Shown
from netd.core.names import slug
from netd.core.times import show_duration
from netd.core.timing import Schedule
from netwire.v1.prep_pb2 import Field

_LABELLED = re.compile(r"([^:.]{1,40}): ([A-Z0-9].*)")
_SCALARS = {bool: Field.SWITCH, int: Field.WHOLE_NUMBER, float: Field.DECIMAL}


@dataclass
class Spec:
    """With nothing set, it is for a value of which nothing is known."""

    control: Field.Control = Field.LINE
    label: str = ""
    help: str = ""
    attribute: str = ""
    required: bool = False
    default: Any = None  # as the shape holds it
    in_play: bool = False
    essential: bool = False
    refers: Refers | None = None
    only: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    option_labels: Mapping[str, str] = dataclasses.field(default_factory=dict)
    least: float | None = None
    most: float | None = None
    fewest: int = 0  # members
    shape: Any = None  # of a group
    elsewhere: Collection[str] = ()  # the keys of a group that have editors of their own
    member: "Spec | None" = None  # of a list or a table
    keys: "Spec | None" = None  # of a table
    length: int = 0  # of a list that has a set one
    expand: Callable[[Any], Any] | None = None  # reads a shorthand

    @cached_property
    def members(self) -> dict[str, "Spec"]:
        """Of a group, by key."""
        return _members(self.shape) if self.shape else {}

    @cached_property
    def short(self) -> str:
        """The key of the reference that may be written in place of this whole group, if there is one."""
        key = next(iter(self.expand("name"))) if self.shape and self.expand else ""
        return key if key in self.members and self.members[key].refers else ""

    @property
    def is_list(self) -> bool:
        return bool(self.member and not self.keys)

    def child(self, key: str) -> "Spec":
        return self.member or self.members.get(slug(key).replace("-", "_")) or Spec()

    def long(self, data: Any) -> Any:
        """What the GM wrote, with any shorthand at its top level written out."""
        if data is not None and self.expand and (self.shape or self.member):
            data = self.expand(data)
        if self.is_list and isinstance(data, str):
            return [each.strip() for each in data.split(",") if each.strip()]
        return [data] if self.is_list and isinstance(data, dict) else data

    def written(self, value: Any) -> Any:
        """A value that a shape holds, as the GM would write it."""
        if value is None:
            return None
        if self.shape:
            held = ((key, each, getattr(value, each.attribute)) for key, each in self.members.items())
            data = {key: each.written(inner) for key, each, inner in held if inner != each.default}
            return data[self.short] if list(data) == [self.short] else data
        if isinstance(value, dict):
            return {str(key): self.child("").written(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [self.child("").written(each) for each in value]
        if self.control == Field.DURATION:
            return show_duration(value)
        if self.control == Field.PERCENT:
            return f"{value}%"
        return as_text(value)

    def labels(self, path: Iterable[str]) -> str:
        """A path in words, such as "Files 2, Lock"."""
        spec, words = self, ""
        for step in path:
            inner = spec.child(step)
            words += f" {step}" if spec.member else f", {inner.label or in_words(step)}"
            spec = inner
        return words.lstrip(", ")


def as_text(value: Any) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value).lower() if isinstance(value, bool) else str(value)


def in_words(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ").strip()
    return words[:1].upper() + words[1:]


def spec_of(kind: Any) -> Spec:
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        spec = spec_of(inner[0])
        for note in inner[1:]:
            _take_note(spec, note)
        return spec
    if origin in (Union, UnionType):
        return spec_of(next(each for each in inner if each is not NoneType))
    if origin is Literal:
        return Spec(Field.PICK, options=tuple(map(as_text, inner)))
    if origin is dict:
        return Spec(Field.ENTRIES, keys=spec_of(inner[0]), member=spec_of(inner[1]))
    if origin in (list, tuple):
        return Spec(Field.ITEMS, member=spec_of(inner[0]), length=len(inner) * (origin is tuple and ... not in inner))
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return Spec(Field.SCHEDULE if issubclass(kind, Schedule) else Field.NESTED, shape=kind)
    return Spec(_SCALARS.get(kind, Field.LINE))


def _take_note(spec: Spec, note: Any) -> None:
    match note:
        case Hint.IN_PLAY:
            spec.in_play = True
        case Hint.ESSENTIAL:
            spec.essential = True
        case Refers():
            spec.refers, spec.control = note, spec.control if note.after else Field.REFERENCE
        case Called():
            spec.option_labels = note.labels
        case Only():
            spec.only = note.sorts
        case Shown():
            spec.control = getattr(Field, note.control)
        case BeforeValidator():
            spec.expand = note.func  # type: ignore[assignment]
        case FieldInfo():
            spec.help = note.description or spec.help
            spec.attribute = note.alias or spec.attribute
            for bound in note.metadata:
                spec.least = getattr(bound, "ge", getattr(bound, "gt", spec.least))
                spec.most = getattr(bound, "le", spec.most)
                spec.fewest = getattr(bound, "min_length", spec.fewest)


@cache
def _members(shape: Any) -> dict[str, Spec]:
    kinds, found = get_type_hints(shape, include_extras=True), {}
    for field in dataclasses.fields(shape):
        spec = spec_of(kinds[field.name])
        key, spec.attribute = spec.attribute or field.name, field.name
        told = spec.help or help_of(shape, field.name)
        labelled = _LABELLED.fullmatch(told)
        spec.label, spec.help = (labelled[1], labelled[2]) if labelled else (in_words(key), told)
        default = field.default if field.default_factory is MISSING else field.default_factory()
        spec.required, spec.default = default is MISSING, None if default is MISSING else default
        found[key] = spec
    return found


def help_of(shape: type, name: str) -> str:
    """The string after that field, in the shape or in the nearest that it extends."""
    told = (_field_strings(each.__module__).get((each.__name__, name)) for each in shape.__mro__)
    return next(filter(None, told), "")


@cache
def _field_strings(module: str) -> dict[tuple[str, str], str]:
    """Pydantic can read these too, but it would do so in every process, as it starts."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (OSError, TypeError, KeyError):  # it has no source
        return {}
    found = {}
    for shape in (each for each in tree.body if isinstance(each, ast.ClassDef)):
        for pair in pairwise(shape.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[shape.name, name] = " ".join(text.split())
    return found
