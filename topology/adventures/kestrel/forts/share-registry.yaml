name: Kestrel share registry
city: london
owner: Kestrel Freight
rating: black
about: One enormous ledger, chained to a desk.
notes: It is open for a quarter of an hour each morning. The claim counts once it is uploaded to the memory in the last room.
windows: [{cron: "0 9 * * *", lasts: 15m}]
cpus: 3
wall: 7
gate: 5
map: |
  ..................
  .################.
  .#T..#.C.C.C#...#.
  .=.w.=..s...=.k.#.
  .#...#......#j.1#.
  .################.
  ..................
legend:
  w: watchdog
  s: hellbolt
  j: jack-olantern
  k: knockout
files:
  - {name: Share register, at: 1, lock: 5, value: 3000, text: "Fifty-one shares in a hundred are held by Director Harrow, until an heir is found."}
