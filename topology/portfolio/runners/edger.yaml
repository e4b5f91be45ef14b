# Intelligence 20 is a modifier of +5: ten hacks readied, two regained a minute, five viruses carried.
name: Edger
home: night-city
entries: [clinic]  # she knows of a socket in its waiting room, and a direct connection gives +5 to crack
intelligence: 20
wisdom: 12
use_computer: 5  # ranks; the modifier is added
hackcraft: 7
deception: 4
technology: 3
feats: [barrier-sense]
credits: 3000
access: [licensed, illegal]
system_id: HB-55102
surface: [firewall, firewall]
core: [bulwark]
gear: [back-hack-blocker, dummy-barrier-wired]
portfolio: [scan, copy-file, copy-file, copy-file, operate-device, intercept, intercept, tunnel, tunnel, scramble-id]
viruses:
  - {name: Magpie, functions: [databank, relay], actions: [copy-file, copy-file], skill: 5, roll: 27}
  - {name: Bloodhound, type: complex, functions: [tracer, relay], skill: 5, roll: 29}
