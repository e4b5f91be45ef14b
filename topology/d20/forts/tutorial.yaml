# A practice fort: nothing in it can do harm.
# On a map, # is wall, = a code gate, C a CPU, T a terminal, and a digit a memory. The legend gives the rest.
name: The Agency's obstacle course
city: night-city
square: h6
owner: The Agency
rating: grey
about: A plywood fort where recruits learn the Menu. Nobody minds what you break.
cpus: 1
wall: 1
map: |
  ............
  .##########.
  .#T..1....#.
  .G........#.
  .#######H##.
  .#2.r..w.C#.
  .##########.
  ............
legend:
  G: {gate: 1}
  H: {gate: 2}
  w: watchdog
  r: {remote: door, name: Mess hall door, security: 15, text: "It swings open, an hour before lunch."}
files:
  - name: Briefing
    at: 1
    text: >
      Each turn you can move five squares and take one action. Six turns make a round.
      Your diploma is behind the next gate. Afterwards, compare the routes to Tharsis, on Mars.
  - name: Diploma
    at: 2
    lock: 1
    value: 50
    text: Passed. Your first job is Kestrel Freight, which has an office in this city and a mine on Mars.
# The hint is the first tip that is not yet done, and that has one of its orders on offer.
tips:
  - text: Raffles opens gates. Your d20 + Computer + STR must beat the gate's d20 + INT + STR. If you lose, try again.
    orders: [run raffles gate-b4, go gate-b4]
  - text: Walk up to the Briefing, and read it.
    orders: [read briefing, go briefing, explore]
    until: file_read briefing
  - text: A Watchdog waits behind the next gate, so hide first. Invisibility stays up once you have run it.
    orders: [run invisibility]
    until: file_copied diploma
  - text: Now open the next gate. Even if the dog sees you, it can only bark.
    orders: [run raffles gate-i5, go gate-i5]
  - text: Your Diploma lies in this room, under a lock. Walk up to it, open it with Raffles, and copy it.
    orders: [copy diploma, run raffles diploma, go diploma, explore]
    until: file_copied diploma
  - text: The Mess hall door is a remote, a machine in the real world. Genie works it on a check of DC 15.
    orders: [run genie mess-hall-door, go mess-hall-door, explore]
    until: remote mess-hall-door
  - text: Read your Diploma, to learn your first job.
    orders: [read diploma]
    until: file_read diploma
  - text: That is a whole run. Logging off is a check of DC 14, so it can take a second try.
    orders: [log-off]
