"""A small campaign for the browser tests. Whatever players must not learn holds the word MARKER."""

MAIN = """\
name: Test Net
ldls:
  night-city: {at: [0, 0], security: 1, trace: 2, size: 7, notes: MARKER-ldl-notes}
  havana: {at: [4, 0], security: 1, trace: 3, size: 7}
forts:
  branch: {city: havana, owner: Orchid Biotech}
  MARKER-vault:
    city: night-city
    popup: true
    about: MARKER-vault-outside
flows:
  payroll:
    source: bank
    target: branch
    schedule: {cron: "0 3 * * *"}
    payload: {name: Payroll, text: MARKER-payload}
programs:
  MARKER-hound: {like: watchdog, text: MARKER-ice-text, icon: MARKER-ice-icon}
runners:
  # The second of the party.
  rook:
    home: night-city
"""

BANK = """\
name: The Bank  # as on its sign
city: night-city
square: c4
notes: MARKER-fort-notes
# The west room is open, and the east one is sealed.
map: |
  .........
  .#######.
  ...1.#h#.
  .#.C.#2#.
  .#######.
  .........
legend:
  h: MARKER-hound  # nobody gets to see it
files:
  - {name: Ledger, at: 1, lock: 9, text: MARKER-locked-text}
  - {name: MARKER-unseen-file, at: 2}
"""

EDGER = """\
name: Edger
home: night-city
notes: MARKER-runner-notes
deck:
  mu: 30
  programs: [raffles, armor, imp]
library: [hammer]
"""


# To follow MAIN: a second party in the same city. All that is theirs holds RIVAL.
RIVALS = """\
  rival-id:
    name: RIVAL-name
    home: night-city
    party: rival-party
"""


# A board with a job, a fence, and a job that only Edger may know of.
FIXERS = """\
jobs:
  ledger:
    board: afterlife
    patron: Moth
    text: Bring me what the bank is hiding.
    goal: {deliver: memo, from: afterlife}
    pays: 9000
    advance: 1000
    within: 7d
  quiet: {to: [edger], patron: SECRET-patron, goal: {erase: ledger, from: bank}, pays: 500}
"""
AFTERLIFE = """\
name: The Afterlife
city: night-city
board: true
fence: 40%
map: |
  .......
  .#####.
  ....1#.
  .#.C.#.
  .#####.
  .......
files: [{name: Memo, at: 1, text: It works on mice., value: 5000}]
"""


def write(folder, *, rivals=False, fixers=False):
    for name, text in {
        "campaign.yaml": MAIN + RIVALS * rivals + FIXERS * fixers,
        "forts/bank.yaml": BANK,
        "runners/edger.yaml": EDGER,
        **({"forts/afterlife.yaml": AFTERLIFE} if fixers else {}),
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
