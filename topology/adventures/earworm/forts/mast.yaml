name: Radio Continental
city: denver
owner: Continental
rating: hard
about: A needle on a mountain, with rings spreading from its tip.
notes: The queue lies just behind the surface barriers. Nobody needs to crack the core.
system_id: RC-1-MAST
wireless: true
surface: [firewall, nettle, razorwire]
core: [maze]
guardian: {name: The Night Engineer, kind: hacker, intelligence: 14, wisdom: 12, use_computer: 5, hackcraft: 7, hacks: [jam]}
devices:
  service-hoist: {effect: The hoist comes down. That saves somebody four hundred rungs.}
files:
  - {name: Tonight's Programmes, at: surface, text: "At eight, a message from our sponsor. At five past, nothing that you will recall."}
  - {name: Rate Card, at: core, value: 5000, text: "What it costs to reach every head on the continent. It is less than you would hope."}
