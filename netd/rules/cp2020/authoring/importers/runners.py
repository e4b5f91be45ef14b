"""What the formats for runners have in common."""

from netd.core.imports import Intake, Prep
from netd.rules.cp2020.authoring.importers.software import Foreign, Shelf, squash
from netd.rules.cp2020.workshop import bench

_OTHER_NAMES = {
    "electrodes": "trodes",
    "trodeset": "trodes",
    "screen": "videoboard",
    "neuralrecognitionsecurity": "neuralrecognition",
}


def fit(intake: Intake, deck: Prep, options: list[str]) -> None:
    """Gives a deck those of these options that the campaign sells."""
    known = {squash(each): each for each in bench.hardware_on_sale(intake.world.settings).options}
    for typed in filter(None, options):
        if not (option := known.get(_OTHER_NAMES.get(squash(typed), squash(typed)))):
            intake.remark("dropped", "Deck options that the rules do not have", typed)
        elif option not in deck.setdefault("options", []):
            deck["options"].append(option)


def load(intake: Intake, shelf: Shelf, runner: Prep, programs: list[tuple[Foreign, bool]]) -> None:
    """Adds the runner. Loaded programs go in the deck as far as they fit, and the rest in the library."""
    deck = runner["deck"]
    free = deck["mu"]
    for program, loaded in programs:
        name = shelf.add(program)
        if loaded and (size := shelf.catalogue[name].mu) <= free:
            free -= size
            deck.setdefault("programs", []).append(name)
        else:
            runner.setdefault("library", []).append(name)
            if loaded:
                intake.remark("changed", "Put in the library, as the deck has no room", program.name)
    intake.runners.append({key: value for key, value in runner.items() if value})
