"""Trying orders on a copy of one node's state, with no clock. It is quick enough to try every order on offer."""

from collections import Counter
from contextlib import suppress

from netd.core import money
from netd.core.orders import Refused
from netd.core.shapes import dump, load


class Bench:
    """A runner and their node, as they stood. What is done to it does not touch the game."""

    def __init__(self, node, runner, stored=None):
        shape = node.here().rules.site_shape
        self._node, self.here = node, node.here(load(shape, stored or dump(shape, node.site)))
        self.runner, self.rules = self.here.site.runners[runner], self.here.rules

    def copy(self):
        return Bench(self._node, self.runner.id, dump(self.rules.site_shape, self.here.site))

    def options(self, *verbs, but=()):
        """Each option by its whole order. A blank gives one for each of its choices, or else its example."""
        found = {}
        for word, listers in self.rules.all_verbs.listers.items():
            for lister in listers if word in (verbs or [word]) and word not in but else ():
                with suppress(Refused), self.here.unchanging():
                    for option in lister(self.here, self.runner):
                        values = (option.blank.choices or [option.blank.example]) if option.blank else [""]
                        for value in values if option.is_for("") and not option.reason else ():
                            found[" ".join(f"{word} {option.words} {value}".split())] = option
        return found

    def order(self, line):
        """Gives the entries that it logs."""
        first = len(self.here.entries)
        self.rules.all_verbs.match(self.here, self.runner, line).act()
        return self.here.entries[first:]

    @property
    def money(self):
        return money.balance(self.here, self.runner)

    @property
    def things(self):
        return Counter(self.rules.tally(self.here, self.runner).things)
