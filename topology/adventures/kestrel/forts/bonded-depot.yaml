name: Kestrel bonded depot
city: night-city
owner: Kestrel Freight
rating: level-2
about: A stack of grey containers behind a fence of light.
notes: Teo is in the cage. Nothing here wounds, but an alarm is heat.
cpus: 2
wall: 4
gate: 4
map: |
  ................
  .##############.
  .#T..#..C..#.r#.
  .=.w.=.....=..#.
  .#...#.b...#k.#.
  .#.c.#1..C.#..#.
  .##############.
  ................
legend:
  w: watchdog
  b: bats
  k: krash
  c: {remote: camera, name: Yard camera, text: "Two guards are in the hut, one is at the gate, and one is smoking behind the forklift."}
  r: {remote: door, name: Bond cage, text: "The bolt slides back. A man looks up, and starts to hop."}
files:
  - {name: Leave book, at: 1, value: 400, text: "Teo Amaral, on leave until the ship sails. Meals: one."}
