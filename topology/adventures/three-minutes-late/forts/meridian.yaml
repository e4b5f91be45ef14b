name: Meridian Mutual
city: night-city
owner: Meridian
rating: level-2
about: A marble umbrella, forty storeys high. It is dry underneath, for members.
notes: Nothing here wounds. The danger is in being seen.
cpus: 1
wall: 4
gate: 3
map: |
  ...............
  .#############.
  .#T.d.#.C...2#.
  .=..w.=..k...#.
  .#..p.#####=##.
  .#....#1.....#.
  .#############.
  ...............
legend:
  w: watchdog
  k: krash
  d: {remote: door, name: Staff entrance, security: 12, text: It opens for Odile's cancelled pass.}
  p: {remote: printer, name: Cheque printer, security: 18, text: It pays one small claim that was refused for years.}
files:
  - name: Death certificates
    at: 1
    lock: 3
    value: 2000
    text: Ninety-six miners of the Tharsis pit, who all died next week when the air plant failed.
  - name: Actuary's memo
    at: 2
    value: 800
    text: "Fare home, each: 61,000. Death benefit, each: 140,000. The client has asked us to check this sum twice."
