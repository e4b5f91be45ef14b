"""Running a program: its targets, its roll, and the registry of its effects."""

from netd.rules.cp2020.casting.effect_registry import (  # isort: skip
    EFFECTS, SENT, TARGET_KINDS, WHILE_UP, Target, TargetKind, Use, effect, inflicting, lacks, never, passive,
)  # fmt: skip

__all__ = [
    "EFFECTS", "SENT", "TARGET_KINDS", "WHILE_UP", "Target", "TargetKind", "Use", "effect", "inflicting", "lacks",
    "never", "passive",
]  # fmt: skip
