# It is on the Petrel's pop-up grid, and comes and goes with her.
name: Wren's locker
city: petrel
owner: The Petrel
rating: level-3
about: One container among thousands, with a small brown bird chalked on its door.
notes: The last of the watch went on this. Wren chose the ICE herself, and none of it kills.
cpus: 3
wall: 6
gate: 5
map: |
  ...............
  .#############.
  .#T..#.C.C.C.#.
  .=.w.=..s....#.
  .#...#...d.k1#.
  .#############.
  ...............
legend:
  w: watchdog
  s: stun
  d: deckrash
  k: knockout
files:
  - id: wrens-evidence
    name: Wren's evidence
    at: 1
    lock: 4
    text: Every paper that you brought her, indexed. The last page is headed "People to thank".
