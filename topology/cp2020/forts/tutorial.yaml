# A practice fort: nothing in it can do harm.
# On a map, # is wall, = a code gate, C a CPU, T a terminal, and a digit a memory. The legend gives the rest.
name: The Sandbox
city: night-city
square: h6
owner: Night City Deckers' Club
rating: grey
about: A practice fort, kept by the Deckers' Club for beginners. Break whatever you like.
cpus: 1
wall: 1
map: |
  .............
  .###########.
  .#T..#..w.C#.
  .G..1H....2#.
  .#...#.....#.
  .#...#..r..#.
  .###########.
  .............
legend:
  G: {gate: 1}
  H: {gate: 2}
  w: watchdog
  r: {remote: door, name: Clubhouse door, text: "The lock buzzes, and somebody inside cheers."}
files:
  - name: Welcome
    at: 1
    text: >-
      House rules. ICE that sees you will chase and attack, and an alarm brings more.
      Keep Armor up in a real fort. A trace has to beat every LDL that you came through, so go the long way round.
  - name: Prize
    at: 2
    lock: 1
    value: 50
    text: Well done. Kestrel Freight has a branch in this city, and its gate is not much better than ours.
# The hint is the first tip that is not yet done, and that has one of its orders on offer.
tips:
  - text: >-
      1 of 5. A code gate bars the way, and Wizard's Book can open it. You roll a d10 plus your program's STR, and
      the gate does the same. If you lose, try again.
    orders: [run wizards-book gate-b4, go gate-b4]
  - text: 2 of 5. Each turn you can move five squares and take one action. Walk up to the file, and read it.
    orders: [read welcome, go welcome]
    until: file_read welcome
  - text: 2 of 5. Copy the file to keep it. It takes up your deck's memory until you are home.
    orders: [copy welcome, go welcome]
    until: file_copied welcome
  - text: 3 of 5. A Watchdog waits behind the next gate, so hide first. Invisibility stays up once you have run it.
    orders: [run invisibility]
    until: file_copied prize
  - text: 3 of 5. Now open the next gate. Even if the dog sees you, it can only bark.
    orders: [run wizards-book gate-f4, go gate-f4]
  - text: 4 of 5. The Prize lies in this room, under a lock. Walk up to it, open it as you did the gates, and copy it.
    orders: [copy prize, run wizards-book prize, go prize, explore]
    until: file_copied prize
  - text: 5 of 5. A remote is a machine in the real world. Walk up to the Clubhouse door, and work it with Genie.
    orders: [run genie clubhouse-door, go clubhouse-door, explore]
    until: remote clubhouse-door
  - text: Read the Prize, to see what you have won.
    orders: [read prize]
    until: file_read prize
  - text: That is a whole run. Now log off, which can take a second try. At home, a job is waiting that pays for the Prize.
    orders: [log-off]
