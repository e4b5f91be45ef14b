name: Rio customs house
city: rio
owner: The Port of Rio
rating: level-2
about: A marble hall, in which a rubber stamp the size of a bus rises and falls.
notes: It throws intruders out and does not hurt them, as that would need a form.
cpus: 3
wall: 5
gate: 5
map: |
  ...............
  .#############.
  .#T..#.C.C.C.#.
  .=.w.=...k...#.
  .#.1.#.d...j2#.
  .#############.
  ...............
legend:
  w: watchdog
  k: krash
  d: deckrash
  j: jack-olantern
files:
  - {name: Seized goods, at: 1, value: 900, text: "This year: one parrot."}
  - {name: Inspection rota, at: 2, lock: 4, text: "Pier nine, the Marigold: Inspector Braga."}
