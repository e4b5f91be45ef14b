"""The manual is run: each page's `sh` blocks in order, after writing its titled blocks to files."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from netd.core.names import slug
from tests.processes import ENVIRONMENT, PATIENCE_S, ROOT, Campaign

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)(?: title=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def script(page):
    steps = []
    for language, title, text in BLOCK.findall(page.read_text("utf-8")):
        if title:
            steps.append(f"mkdir -p {Path(title).parent}; cat > {title} <<'END OF FILE'\n{text}END OF FILE\n")
        elif language == "sh":
            steps.append(text)
    return "".join(steps)


@pytest.mark.long
@pytest.mark.parametrize("page", [each for each in PAGES if "```sh\n" in each.read_text("utf-8")], ids=lambda p: p.stem)
def test_the_commands_on_a_page_work(page, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    try:
        done = subprocess.run(
            ["bash", "-euxo", "pipefail", "-c", script(page)],
            cwd=tmp_path,
            env=ENVIRONMENT | {"PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=2 * PATIENCE_S,
        )
    finally:
        left_up = list(tmp_path.rglob("running.json"))
        for each in left_up:
            Campaign(each.parent.parent).run("down")
    assert (done.returncode, left_up) == (0, []), done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for target, heading in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert heading in map(slug, headings), f"{target}#{heading}"


def test_the_contents_list_every_page():
    docs = ROOT / "docs"
    listed = set(re.findall(r"\]\((.*?)\)", (docs / "README.md").read_text("utf-8")))
    assert {each.relative_to(docs).as_posix() for each in docs.rglob("*.md")} - listed == {"README.md"}
