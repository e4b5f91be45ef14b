name: Magpie's nest
city: san-francisco
hidden: true
owner: Magpie
rating: level-2
about: A heap of stolen icons, all glittering.
notes: Magpie jacks in here, so a trace on her finds it. She built it to embarrass visitors, and it kills nobody.
cpus: 3
wall: 5
gate: 5
map: |
  ...............
  .#############.
  .#T.2#.C.C.C.#.
  .=.b.=..s....#.
  .#...#.k..dj1#.
  .#############.
  ...............
legend:
  b: bats
  j: jack-olantern
  s: seeya
  k: krash
  d: deckrash
files:
  - {name: Dossier, at: 1, lock: 4, text: "Your names, your doors, and marks out of ten. Nobody has more than a seven."}
  - {name: Trophies, at: 2, value: 2500, text: The last words that forty sysops typed before they noticed.}
