name: Kestrel Freight, head office
city: london
owner: Kestrel Freight
rating: black
about: A black keep, with a hawk circling it.
notes: Talon gives an intruder one chance to go. The Hellhound does not, but the gate behind the boardroom goes round it.
cpus: 4
wall: 7
gate: 5
ai: {name: Talon, personality: businesslike, reaction: talk, icon: mythological}
map: |
  ...................
  .#################.
  .#T....#..C...C..#.
  .#..w..#....h....#.
  .=.....H..C...C..#.
  .#.1...#.........#.
  .#.....####G######.
  .#..v..G.d.....2.#.
  .#################.
  ...................
legend:
  G: {gate: 6}
  H: {gate: 7}
  w: {ice: watchdog, patrol: [1, T]}
  h: hellhound
  d: {ice: succubus, cargo: [killer-ii, krash]}
  v: {virtual: conference, realism: fractal, name: Boardroom, text: Twelve grey directors nod at a chart.}
programs: [re-rezz-ii]
sysop: {name: The duty officer, int: 8, interface: 6, programs: [armor, seeya, killer-iv, glue]}
files:
  - {name: Payroll report, at: 1, text: Nothing has come in yet.}
  - {name: Board minutes, at: v, value: 3000, text: The board resolves to know nothing about Rio.}
  - {name: Bribes, at: 2, lock: 6, trap: cry-baby, value: 12000, text: "Customs officers in six ports, with their prices."}
