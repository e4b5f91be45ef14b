name: Tharsis ferry pad
city: mars
owner: Kestrel Freight
rating: level-2
about: Four steel fingers, closed round a ship.
notes: The clamps are at the far end. The hold's intercom is on the way, and is worth a turn.
cpus: 2
wall: 5
gate: 5
map: |
  ................
  .##############.
  .#T.i.#.C.C..1#.
  .=..w.=...k...#.
  .#....######=##.
  .#....#.r.w.k.#.
  .##############.
  ................
legend:
  w: watchdog
  k: krash
  i: {remote: speaker, name: Hold intercom, security: 10, text: Ninety-six people stop talking and look up.}
  r: {remote: manipulator, name: Launch clamps, security: 22, text: "One by one, the four fingers open."}
files:
  - name: Closing checklist
    at: 1
    value: 4000
    text: "1. Recover the drill bits. 2. Recover the boots. 3. Air plant: see separate instruction."
