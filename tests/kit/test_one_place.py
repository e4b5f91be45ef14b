"""What happens in every game is logged from one place in the kit or the core, and never by a game itself."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PLACES = {
    "core/defences.py": ["hardened", "recoded", "guarded"],
    "core/hunters.py": ["hunter_sent", "hunter_waiting", "hunter_found", "hunter_ended"],
    "core/lines.py": ["entered", "left"],
    "core/money.py": ["money_moved"],
    "core/traces.py": ["trace_started", "trace_hop", "trace_ended"],
    "rules/kit/alarms.py": ["alarm", "alarm_cleared"],
    "rules/kit/files.py": ["file_copied", "file_edited", "file_erased", "file_unlocked", "file_uploaded"],
    "rules/kit/gm.py": ["gear_given"],
    "rules/kit/harm.py": ["wounded", "died"],
    "rules/kit/money.py": ["bought", "sold"],
    "rules/kit/remotes.py": ["remote", "remote_failed"],
    "rules/kit/taps.py": ["packet_touched"],
}


@cache
def files_by_kind():
    """The files that name each kind. To name one as the `kind=` of a call to the kit leaves the logging to the kit."""
    found = defaultdict(set)
    for path in (*ROOT.glob("netd/core/*.py"), *ROOT.glob("netd/rules/**/*.py"), *ROOT.glob("examples/**/*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        choices = (each for each in nodes if isinstance(each, ast.keyword) and each.arg == "kind")
        handed_over = {part for each in choices for part in ast.walk(each)}
        for node in nodes:
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "Events" and node not in handed_over:
                found[node.attr].add(path.relative_to(ROOT).as_posix())
    return found


@pytest.mark.parametrize("kind, place", [(kind, place) for place, kinds in PLACES.items() for kind in kinds])
def test_a_common_kind_is_logged_from_one_place(kind, place):
    assert files_by_kind()[kind] == {f"netd/{place}"}
