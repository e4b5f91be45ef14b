# A first run. Nobody minds this system, and no barrier strikes back.
name: Tutorial
city: night-city
rating: harmless
about: A noodle stall's till, with the barriers that it came with.
system_id: NOODLE-0007
surface: [latch, latch]
core: [firewall]
devices:
  sign: {effect: The sign over the stall now says FREE.}
files:
  - {name: Menu, at: surface, text: Noodles. Other noodles.}
  - name: Tabs
    value: 100
    text: Kestrel's clerks settle up the minute that their wages go out.
    tells: {schedules: [payroll], looks: [payroll]}
  - {name: Recipe, at: core, value: 300, text: It is mostly salt.}
# The hint is the first tip that is not yet done, and that has one of its orders on offer.
tips:
  - {text: The Scan hack shows you the barriers., orders: [hack scan], until: scanned}
  - text: You are in. Copy the Tabs. A hack is spent whether it works or not.
    orders: [hack copy-file tabs]
    until: file_copied tabs
  - text: The sign is a machine in the real world, and you have a hack that works it.
    orders: [hack operate-device sign]
    until: remote sign
  - {text: You have reached the core. Copy the Recipe., orders: [hack copy-file recipe], until: file_copied recipe}
  - {text: Crack the barriers one by one. A failure kicks you back., orders: [crack], until: file_copied recipe}
  - text: The hack that you need is spent. Some come back each minute, so wait for it.
    orders: [recover]
    until: file_copied recipe
  - {text: Wait for the hack that works the sign to come back., orders: [recover], until: remote sign}
  - {text: "Read the Tabs, to see what you have learnt.", orders: [read tabs], until: file_read tabs}
  - {text: That is a whole run. Now jack out., orders: [jack out]}
