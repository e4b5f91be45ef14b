"""Outside a fort nothing answers a failed try, so the same try has to wait."""

from netd.rules import kit
from netd.rules.cp2020.casting.effect_registry import Use
from netd.rules.cp2020.model.state import player


def at_leisure(use: Use) -> bool:
    """Whether a player's runner is using it with nothing to fear."""
    runner = player(use.user)
    return bool(runner and not (runner.jacked_in and (use.here.is_fort or use.here.rules.exposed(use.here, runner))))


def _key(use: Use) -> str:
    return f"{use.copy.program} on {use.target.kind} {use.target.id}"


def reason(use: Use) -> str:
    """Why it cannot be tried yet. Danger lifts the short wait."""
    if not (use.user and use.user.tries and (_on_own_goods(use) or at_leisure(use))):
        return ""
    return kit.retries.reason(use.here, use.user, _key(use))


def _on_own_goods(use: Use) -> bool:
    return use.target.kind in ("lock", "protected") and use.target.person is use.user


def note_failure(use: Use) -> None:
    if use.hit is False and (runner := player(use.user)) and (_on_own_goods(use) or at_leisure(use)):
        settings = use.here.settings
        kit.retries.note(
            use.here, runner, _key(use), settings.retry_wait if _on_own_goods(use) else settings.quick_retry_wait
        )
