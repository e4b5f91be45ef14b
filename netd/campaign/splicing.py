"""Changing a YAML text where its data differs, and nowhere else: comments, quotes and spacing stay as typed."""

import re
import sys
from typing import Any, NamedTuple

import yaml

from netd.campaign import proofreading
from netd.campaign.document import CampaignError, parse

_TEXT = "tag:yaml.org,2002:str"


class _Marks(yaml.composer.Composer, yaml.resolver.BaseResolver):
    """Composes an alias as a leaf with its own place in the text, where PyYAML would give its anchor's.

    It takes the events from which the campaign is read, so that the two agree on where each value ends.
    """

    def __init__(self, text: str) -> None:
        yaml.composer.Composer.__init__(self)
        yaml.resolver.BaseResolver.__init__(self)
        self._events = list(proofreading.events(text, text))[::-1]

    def peek_event(self) -> Any:
        return self._events[-1]

    def check_event(self, *kinds: type) -> bool:
        return isinstance(self._events[-1], kinds)

    def get_event(self) -> Any:
        return self._events.pop()

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias: Any = self.get_event()
        return yaml.ScalarNode(_TEXT, alias.anchor, alias.start_mark, alias.end_mark)


class _Plain(yaml.SafeDumper):
    """Writes values bare where it can, as the campaign's reader takes each one as text."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return _TEXT if kind is yaml.ScalarNode else super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, dict | list):
            return super().represent_data(data)
        text = "~" if data is None else str(data).lower() if isinstance(data, bool) else str(data)
        # Bare, these two would read as no value; and a block that ends in blank lines would take in those after it.
        quoted = data in ("", "~") or text.endswith("\n\n") or text.isspace()
        return self.represent_scalar(_TEXT, text, '"' if quoted else "|" if "\n" in text else None)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _dump(data: Any, flow: bool | None = None) -> str:
    return yaml.dump(
        data, None, _Plain, default_flow_style=flow, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )


def member(key: str | None, value: Any, column: int | None) -> str:
    """An entry of a mapping, or with no key an item of a list: as a block at a column, or else inline."""
    holder = [value] if key is None else {key: value}
    if column is None:
        return _dump(holder, flow=True)[1:-2]
    leaf = not isinstance(value, dict | list)
    return re.sub(r"\n(?=.)", "\n" + " " * column, _dump(holder, flow=False if leaf else None).removesuffix("\n"))


class _Span(NamedTuple):
    """Where a member of a list or a mapping stands."""

    key: str | None
    start: int  # of its key, or its dash
    end: int
    value: Any


def rewrite(text: str, wanted: dict[str, Any]) -> str:
    """The text, changed as little as will make it read as `wanted`. Raises ValueError if no change does."""
    wanted = _read(_dump(wanted))
    tried = set()
    while (now := _read(text)) != wanted:
        root = _Marks(text).get_single_node()
        if isinstance(root, yaml.MappingNode):
            text = _Splicer(text).mend(root, now, wanted)
        else:
            text += "\n" * (text[-1:] not in "\n")
            text += "".join(f"{member(key, value, 0)}\n" for key, value in wanted.items())
        if text in tried or not _readable(text):
            raise ValueError("That part of the file is shared through a YAML anchor. Change it in the file's text.")
        tried.add(text)
    return text


def _read(text: str) -> Any:
    return parse(text.encode(), "").data or {}


def _readable(text: str) -> bool:
    try:
        _read(text)
    except CampaignError:
        return False
    return True


class _Splicer:
    def __init__(self, text: str) -> None:
        self._text = text

    def mend(self, node: Any, now: Any, wanted: Any) -> str:
        """The text with the first difference put right."""
        spans = self._spans(node)
        if isinstance(now, dict):
            for old, new in zip(now, wanted, strict=False) if len(now) == len(wanted) else ():
                if (
                    old not in wanted
                    and new not in now
                    and (keys := [key for key, _ in node.value if key.value == old])
                ):
                    spelling = member(new, "", None).rpartition(":")[0]  # a renamed entry keeps its place and comments
                    return self._splice(keys[0].start_mark.index, keys[0].end_mark.index, spelling)
            for key in (key for key in wanted if key not in now or now[key] != wanted[key]):
                span = next((span for span in spans if span.key == key), None)
                return self._change(node, span, now[key], wanted[key]) if span else self._add(node, key, wanted[key])
            return next((self._remove(node, span) for span in spans if span.key not in (*wanted, "<<")), self._text)
        index = next((index for index, pair in enumerate(zip(now, wanted, strict=False)) if pair[0] != pair[1]), None)
        if len(now) > len(wanted):
            return self._remove(node, spans[len(wanted) if index is None else index])
        if index is None:
            return self._add(node, None, wanted[len(now)])
        return self._change(node, spans[index], now[index], wanted[index])

    def _change(self, parent: Any, span: _Span, now: Any, wanted: Any) -> str:
        if isinstance(span.value, yaml.CollectionNode) and type(now) is type(wanted) and now and wanted:
            return self.mend(span.value, now, wanted)
        if parent.flow_style:
            return self._splice(span.start, span.end, member(span.key, wanted, None))
        # A comment follows an inline value, and stands on the first line of a block.
        after = span.start if self._is_block(span.value) else span.end
        comment = re.search(r"[ \t]+#.*", self._text[after : self._line_end(after)])
        first, newline, rest = member(span.key, wanted, self._column(span.start)).partition("\n")
        return self._splice(
            span.start, self._line_end(span.end), first + (comment[0] if comment else "") + newline + rest
        )

    def _add(self, parent: Any, key: str | None, value: Any) -> str:
        spans = self._spans(parent)
        if parent.flow_style:
            end = spans[-1].end if spans else parent.end_mark.index - 1
            return self._splice(end, end, ", " * bool(spans) + member(key, value, None))
        column, end = self._column(spans[0].start), self._line_end(spans[-1].end)
        return self._splice(end, end, f"\n{' ' * column}{member(key, value, column)}")

    def _remove(self, parent: Any, span: _Span) -> str:
        if parent.flow_style:
            comma = re.match(r"\s*, *", self._text[span.end :])
            start = span.start if comma else len(self._text[: span.start].rstrip(", "))
            return self._splice(start, span.end + (comma.end() if comma else 0), "")
        line_start, line_end = span.start - self._column(span.start), self._line_end(span.end)
        if self._text[line_start : span.start].strip():  # it shares its line with a dash, which must stay
            return self._splice(span.start, len(self._text) - len(self._text[line_end:].lstrip()), "")
        return self._splice(line_start, line_end + 1, "")

    def _spans(self, node: Any) -> list[_Span]:
        if isinstance(node, yaml.MappingNode):
            return [_Span(key.value, key.start_mark.index, self._end(value), value) for key, value in node.value]
        starts = [item.start_mark.index if node.flow_style else self._dash(node, item) for item in node.value]
        return [_Span(None, start, self._end(item), item) for start, item in zip(starts, node.value, strict=True)]

    def _dash(self, node: Any, item: Any) -> int:
        """Where the dash before an item is: on its line, or else first on a line above."""
        start = item.start_mark.index
        dashes = re.finditer(r"(?m)^[ -]*-(?=\s|$)", self._text[node.start_mark.index : start])
        return int(node.start_mark.index + max(dash.end() for dash in dashes) - 1)

    def _end(self, node: Any) -> int:
        """Where a node's own text ends. PyYAML counts the comments and blank lines after a block as part of it."""
        if isinstance(node, yaml.CollectionNode) and not node.flow_style:
            return self._end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
        return len(self._text[: node.end_mark.index].rstrip())

    @staticmethod
    def _is_block(node: Any) -> bool:
        return not node.flow_style if isinstance(node, yaml.CollectionNode) else node.style in ("|", ">")

    def _column(self, index: int) -> int:
        return index - self._text.rfind("\n", 0, index) - 1

    def _line_end(self, index: int) -> int:
        return (self._text + "\n").index("\n", index)

    def _splice(self, start: int, end: int, new: str) -> str:
        spliced = self._text[:start] + new + self._text[end:]
        return spliced if spliced.endswith("\n") else spliced + "\n"
