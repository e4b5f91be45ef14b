name: Kestrel Freight, Rio
city: rio
owner: Kestrel Freight
rating: level-3
about: A green glass pyramid, with cranes turning on its roof.
notes: Kestrel ships arms as farm machinery, and the manifest proves it.
cpus: 3
wall: 5
gate: 4
map: |
  .................
  .###############.
  .#T...#..C.C.C.#.
  .=..b.=..d.....#.
  .#....#..s...1.#.
  .#.c..####=#####.
  .#....#.L...h.2#.
  .###############.
  .................
legend:
  b: watchdog
  d: krash
  s: stun
  h: bloodhound
  c: {remote: camera, name: Dock camera, text: "Pier nine, at night. Men with rifles are loading crates."}
sysop: {name: The night operator, int: 6, interface: 4, delay: 8s, programs: [shield, killer-ii, spazz]}
files:
  - name: Manifest
    at: 2
    value: 4000
    text: Forty crates of "seed drills" for Dakar, insured as rifles. The accounts are kept in the vault.
    tells: {addresses: [vault]}
  - name: Vault timetable
    at: 1
    lock: 4
    value: 1500
    text: The vault comes onto the Net at three each morning, for ninety seconds. The takings wait for it outside.
    tells: {addresses: [vault], schedules: [vault, takings, loading], looks: [takings, loading]}
