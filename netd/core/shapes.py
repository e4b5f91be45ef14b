"""Shapes: dataclasses that pydantic reads from a GM's YAML and stores as JSON.

A state must play the same after being stored and read back, so a shape holds no sets, and no object twice.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, lru_cache
from operator import not_
from typing import Annotated, Any, NamedTuple, TypeVar, dataclass_transform

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from netd.core import limits
from netd.core.dice import Dice
from netd.core.field_hints import Refers, Shown
from netd.core.names import excerpt, slug, suggest
from netd.core.squares import read_square
from netd.core.times import read_cron, read_date, read_duration

T = TypeVar("T")
Path = tuple[str | int, ...]
_CONFIG = ConfigDict(extra="forbid", allow_inf_nan=False, serialize_by_alias=True)  # an alias is a stored name
_CURRENCY = r"(?:[€$£¥]{1,2}|eb|eddies|euros?|eurobucks|eurodollars|cr|credits?|dollars?)"
_FIGURE = re.compile(rf"(?i){_CURRENCY}? ?([+-]?(?:\d{{1,3}}(?:[,'\s]\d{{3}})+|\d+)(?:\.\d\d?)?) ?{_CURRENCY}?")
_NOT_NUMBERS = ("int_parsing", "float_parsing", "decimal_parsing")


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def shape(cls: type[T]) -> type[T]:
    cls.__pydantic_config__ = _CONFIG  # type: ignore[attr-defined]
    return dataclass(kw_only=True)(cls)


@cache
def codec(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(kind: Any, value: Any) -> bytes:
    return codec(kind).dump_json(value)


def load(kind: Any, data: bytes) -> Any:
    return codec(kind).validate_json(data)


def _from_text(read: Callable[[str], object]) -> BeforeValidator:
    return BeforeValidator(lambda value: read(value) if isinstance(value, str) else value)


@lru_cache(maxsize=4096)  # every id of a stored state comes through it
def read_id(name: str) -> str:
    found = slug(name)
    if name and not found:
        raise ValueError(f"'{name}' needs a letter or a digit to be a name.")
    if len(found) > limits.NAME_CHARS:
        raise ValueError(f"A name may have {limits.NAME_CHARS} characters at most.")
    return found


def _read_percent(text: str) -> int:
    if not (digits := text.strip().removesuffix("%").strip()).isdecimal() or len(digits) > 3 or int(digits) > 100:
        raise ValueError(f"'{text}' is not a share from 0% to 100%. Write it like 40%.")
    return int(digits)


def means(sentence: str, **others: Any) -> Any:
    """For a field of prep. An editor shows the sentence."""
    return Field(description=sentence, **others)


def seldom(description: str) -> Any:
    """For a field that is usually empty, and is then not stored. An editor shows the description."""
    return Field(description=description, exclude_if=not_)


Id = Annotated[str, AfterValidator(read_id)]
Percent = Annotated[int, _from_text(_read_percent), Field(ge=0, le=100), Shown("PERCENT")]
Square = Annotated[str, AfterValidator(lambda text: text and read_square(text)), Shown("SQUARE")]
Seconds = Annotated[int, _from_text(read_duration), Field(ge=0), Shown("DURATION")]
Date = Annotated[datetime, _from_text(read_date), Shown("DATE")]
Cron = Annotated[str, AfterValidator(lambda text: text and read_cron(text)), Shown("CRON")]
DiceText = Annotated[str, AfterValidator(lambda text: text and str(Dice.read(text))), Shown("DICE")]
Count = Annotated[int, Field(ge=0, le=1_000_000_000)]
LdlId = Annotated[Id, Refers("ldl")]
FortId = Annotated[Id, Refers("fort")]
SystemId = Annotated[Id, Refers("fort", "ldl")]
FlowId = Annotated[Id, Refers("flow")]
RunnerId = Annotated[Id, Refers("runner")]
ProgramId = Annotated[Id, Refers("program")]
Sum = Annotated[Count, _from_text(lambda text: re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))]  # of money: 9000 or 9,000


class Problem(NamedTuple):
    """A mistake in prep, or with `warning` a doubt. The path leads from the top of that fort, runner or entry."""

    path: Path
    text: str
    warning: bool = False


def unknown_name(path: Path, what: str, name: str, known: Collection[str]) -> Iterator[Problem]:
    """The problem, if the name is not among those that are known."""
    if name not in known:
        yield Problem(path, f"There is no {what} '{name}'.{suggest(name, known)}")


class InvalidError(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(" ".join(problem.text for problem in problems))
        self.problems = problems


def read(kind: Any, data: Any) -> Any:
    """Builds a shape from what a person wrote, forgiving letter case, empty values, a list of one and "1,000eb".

    Respells `data` in place. Raises InvalidError with every mistake.
    """
    while True:
        try:
            return codec(kind).validate_python(data)
        except ValidationError as error:
            mistakes = error.errors(include_url=False)
            if not _respell_words(data, mistakes) and not any(_respell(data, mistake) for mistake in mistakes):
                raise InvalidError([_explain(kind, data, mistake) for mistake in mistakes]) from None


def _walk(data: Any, loc: Path) -> tuple[Path, Any]:
    """The part of an error's location that exists in the data, and the container of its last step."""
    path, parent = [], None
    for step in loc:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and step in range(len(data))):
            path.append(step)
            parent, data = data, data[step]  # type: ignore[index]
    return tuple(path), parent


def _key(typed: str) -> str:
    return slug(typed).replace("-", "_")


def _respell_words(data: Any, mistakes: list[Any]) -> bool:
    """Every key, word and figure in one pass. One that an alias or a union repeats is gone by its second turn."""
    kinds = ("unexpected_keyword_argument", "literal_error", *_NOT_NUMBERS)
    words = [each for each in mistakes if each["type"] in kinds]
    found = [(each, _walk(data, each["loc"])[0]) for each in words]
    return sum(_respell(data, each) for each, path in found if _walk(data, path)[0] == path) > 0


def _respell(data: Any, mistake: Any) -> bool:
    path, parent = _walk(data, mistake["loc"])
    if not path:
        return False
    last = path[-1]
    if mistake["input"] is None and parent[last] is None:  # a key with nothing after it
        if mistake["type"] in ("dataclass_type", "dict_type"):
            parent[last] = {}
        else:
            del parent[last]
        return True
    if mistake["type"] == "list_type" and not isinstance(parent[last], list):
        parent[last] = parent[last].split(",") if isinstance(parent[last], str) else [parent[last]]
        return True
    if mistake["type"] == "unexpected_keyword_argument" and isinstance(last, str):
        key = _key(last)
        if key and key not in parent:
            parent[key] = parent.pop(last)
            return True
    if mistake["type"] == "literal_error" and isinstance(word := parent[last], str) and slug(word) != word:
        parent[last] = slug(word)
        return True
    if mistake["type"] in _NOT_NUMBERS and isinstance(typed := parent[last], str) and _FIGURE.fullmatch(typed):
        parent[last] = re.sub(r"[^\d.+-]", "", typed)
        return bool(parent[last] != typed)
    return False


@cache
def _schema(kind: Any) -> Any:
    return codec(kind).json_schema()


def _keys(schema: Any, part: Any, path: Path) -> list[str]:
    """The keys that a JSON Schema allows at that path under one of its parts."""
    if not isinstance(part, dict):
        return []
    if "$ref" in part:
        part = schema["$defs"][part["$ref"].rpartition("/")[2]]
    if choices := part.get("anyOf") or part.get("oneOf"):
        return [key for choice in choices for key in _keys(schema, choice, path)]
    named = part.get("properties", {})
    if not path:
        return list(named)
    return _keys(schema, named.get(path[0]) or part.get("items") or part.get("additionalProperties"), path[1:])


_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "plain text",
    "list": "a list",
    "tuple": "a list",
    "dict": "keys with values",
    "dataclass": "keys with values",
}


def _listed(keys: list[str]) -> str:
    """A sentence with a leading space; empty if they are too many to take in."""
    return f" The keys here are: {', '.join(dict.fromkeys(keys))}." if 0 < len(set(keys)) <= 20 else ""


def _explain(kind: Any, data: Any, mistake: Any) -> Problem:
    path, parent = _walk(data, mistake["loc"])
    key = excerpt(next((str(step) for step in reversed(path) if isinstance(step, str)), "this"))
    typed = mistake["input"] if isinstance(mistake["input"], str) else None
    given = "" if typed is None else f", not '{excerpt(typed)}'"
    match mistake["type"]:
        case "unexpected_keyword_argument":
            known = [name for name in _keys(_schema(kind), _schema(kind), path[:-1]) if name != key]
            text = f"Unknown key '{key}'.{suggest(key, known) or _listed(known)}"
            if (twin := _key(key)) != key and twin in parent:
                text = f"The key '{key}' repeats '{twin}'."
        case "missing":
            path, text = (*path, mistake["loc"][-1]), f"'{mistake['loc'][-1]}' is missing."
        case "value_error":
            text = str(mistake["ctx"]["error"])
            text = text.replace(typed, excerpt(typed)) if typed and typed.strip() else text
        case "greater_than_equal":
            text = f"'{key}' should be at least {mistake['ctx']['ge']:,}{given}."
        case "less_than_equal":
            text = f"'{key}' should be at most {mistake['ctx']['le']:,}{given}."
        case "literal_error":
            text = f"'{key}' should be {mistake['ctx']['expected']}{given}."
        case other if wanted := _WANTED.get(other.split("_")[0] if "too" not in other else ""):
            text = f"'{key}' should be {wanted}{given}."
            if wanted == _WANTED["dict"] and re.match(r"[\w-]+:\S", typed or ""):
                text += " Put a space after the colon."
            elif other in _NOT_NUMBERS and re.fullmatch(r"\d{1,3}(\.\d{3})+", typed or ""):
                text += " Write thousands with no full stop."
            elif other.startswith("dataclass"):
                text += _listed(_keys(_schema(kind), _schema(kind), path))
        case _:
            text = f"'{key}': {mistake['msg'].replace('Input should', 'it should')}{given}."
    return Problem(path, text)
