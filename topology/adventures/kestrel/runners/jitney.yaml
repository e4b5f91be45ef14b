name: Jitney
notes: >-
  The driver. Her deck is cellular, so she goes along with the crew and runs from the van. She has a controller for nearly every
  machine: locate what is near, and open the doors, blind the cameras and steal the forklift.
home: night-city
entries: [rio]
money: 1500
stats: {int: 8, ref: 10, cool: 7, body: 7, tech: 9}
skills: {interface: 7, programming: 4, system_knowledge: 5, awareness: 6, electronics: 8}
deck:
  name: The glove compartment
  case: cellular
  mu: 24
  speed: 3
  wall: 5
  programs: [genie, crystal-ball, hotwire, dee-2, wizards-book, invisibility, armor, killer-iv, tap]
library: [gremlins, phone-home, viddy-master, soundmachine, doppleganger, jackhammer]
nearby: [{kind: vehicle, name: The van}, {kind: vehicle, name: Forklift}, {kind: camera, name: Street camera}, {kind: door, name: Yard gate}]
