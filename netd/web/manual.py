"""The manual as web pages. A page keeps the name of its Markdown file, so the links between pages need no change."""

import posixpath
from functools import cache
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from netd.core.names import slug

if TYPE_CHECKING:
    from markdown_it.token import Token

CONTENTS = "README.md"
TYPES = {".md": "text/html", ".png": "image/png", ".jpg": "image/jpeg", ".svg": "image/svg+xml"}
_PACKAGE = Path(__file__).parents[1]
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · netd</title>
<link rel="icon" href="{top}../icon.svg">
<link rel="stylesheet" href="{top}../base.css">
<link rel="stylesheet" href="{top}../manual.css">
<body class="manual">
<nav><a href="{top}{contents}">The netd manual</a></nav>
<main>{body}</main>
"""
_SHORT_PAGE_SECTIONS = 3  # a page with more gets a list of them


@cache
def files() -> dict[str, Path]:
    """Every page and picture by its name, so that no request is ever turned into a path on disk."""
    folder = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parent / "docs"  # installed, or a checkout
    return {each.relative_to(folder).as_posix(): each for each in folder.rglob("*") if each.suffix in TYPES}


@cache
def read(name: str) -> bytes:
    """One of `files`, as it is served."""
    path = files()[name]
    return page(name, path.read_text("utf-8")).encode() if path.suffix == ".md" else path.read_bytes()


def page(name: str, markdown: str) -> str:
    from markdown_it import MarkdownIt  # most Nets never need it

    parser = MarkdownIt("commonmark").enable("table")
    tokens = parser.parse(markdown)
    headings: list[tuple[str, str]] = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            words = _words(tokens[index + 1])
            token.attrSet("id", slug(words))
            headings.append((token.tag, words))
        _unlink_outsiders(name, token.children or [])
    _name_columns(tokens)
    body = parser.renderer.render(tokens, parser.options, {})
    sections = [f'<li><a href="#{slug(words)}">{escape(words)}</a></li>' for tag, words in headings if tag == "h2"]
    if len(sections) > _SHORT_PAGE_SECTIONS and name != CONTENTS:
        listed = f"<details><summary>On this page</summary><ul>{''.join(sections)}</ul></details>"
        body = body.replace("</h1>", f"</h1>{listed}", 1)
    title = escape(headings[0][1] if headings else name)
    return _PAGE.format(title=title, top="../" * name.count("/"), contents=CONTENTS, body=body)


def _name_columns(tokens: "list[Token]") -> None:
    """Each cell is given its column's heading, for a screen that is too narrow for columns."""
    columns: list[str] = []
    column = 0
    for index, token in enumerate(tokens):
        match token.type:
            case "table_open":
                columns = []
            case "th_open":
                columns.append(_words(tokens[index + 1]))
            case "tr_open":
                column = 0
            case "td_open":
                token.attrSet("data-column", columns[column] if column else "")
                column += 1


def _words(inline: "Token") -> str:
    return "".join(each.content for each in inline.children or ())


def _unlink_outsiders(name: str, tokens: "list[Token]") -> None:
    """A link to a file of the project that is no part of the manual is left as plain words."""
    for token in tokens:
        link = urlsplit(str(token.attrs.get("href", "")))
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), link.path))
        if link.path and not link.scheme and target not in files():
            del token.attrs["href"]
