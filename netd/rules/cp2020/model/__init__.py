"""What the game stores and what a GM writes, with the events and hooks that the other folders share."""

from netd.rules.cp2020.model.events import Events
from netd.rules.cp2020.model.prep import Ai, Fort, Mark, Npc, Personality, Remote, RemoteKind, Settings
from netd.rules.cp2020.model.programs import Catalogue, Condition, Copy, Effect, Function, Ice, Program, Tool

from netd.rules.cp2020.model.state import (  # isort: skip
    Deck, Fixture, Gate, Hacker, Here, Ornament, Run, Sheet, Skills, Stats, System, Tracer, Virtual, Wall, World,
    everyone, has_option, person_by_id, player, players, present, program_name, takes, tell,
)  # fmt: skip

__all__ = [
    "Ai", "Catalogue", "Condition", "Copy", "Deck", "Effect", "Events", "Fixture", "Fort", "Function", "Gate", "Hacker",
    "Here", "Ice", "Mark", "Npc", "Ornament", "Personality", "Program", "Remote", "RemoteKind", "Run", "Settings",
    "Sheet", "Skills", "Stats", "System", "Tool", "Tracer", "Virtual", "Wall", "World", "everyone", "has_option",
    "person_by_id", "player", "players", "present", "program_name", "takes", "tell",
]  # fmt: skip
