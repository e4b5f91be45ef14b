name: The Marigold
city: rio
owner: Kestrel Freight
rating: black
about: A rust-red hull, hanging over the grid with its anchor down.
notes: She is on the Net for five minutes a night. The valves are aft, behind the second gate.
windows: [{cron: "0 1 * * *", lasts: 5m}]
cpus: 3
wall: 6
gate: 5
map: |
  ..................
  .################.
  .#T..#.C.C.C#...#.
  .=.w.=..s...=.k.#.
  .#.a.#1...d.#..v#.
  .################.
  ..................
legend:
  w: watchdog
  s: sword
  d: deckrash
  k: knockout
  a: {remote: alarm, name: Fire bell, text: "Bells ring all over the ship, and men in blankets make for the gangway."}
  v: {remote: manipulator, name: Sea valves, text: "Far below, a wheel turns by itself. The deck tilts by one degree."}
files:
  - {name: Crew list, at: 1, value: 200, text: "Seven sailors, and two agricultural advisers."}
