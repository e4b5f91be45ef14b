# A first run. Nothing here can kill.
name: Tutorial
city: night-city
rating: harmless
about: A pawnshop's old stock system, left running for beginners to break.
integrity: -30  # +30% to every attempt
freeware: [prowl-i]
places:
  # The first place lies just behind the front.
  back-room:
    text: Green lines, and nothing drawn between them.
    paths: [till, stockroom]
  till:
    kind: terminal
    paths: [shutter]
  shutter:
    kind: slave
    effect: The shop's shutter rattles up.
  stockroom:
    kind: store
    ice: [prowler]
files:
  - {name: Welcome, at: front, text: We buy anything. We ask nothing.}
  - name: Pawn Tickets
    at: stockroom
    size: 2
    value: 200
    text: A Kestrel clerk pawned her terminal without wiping it. Her notes say when the wages go out.
    tells: {schedules: [payroll], looks: [payroll]}
# The hint is the first tip that is not yet done, and that has one of its orders on offer.
tips:
  - {text: "This is the front, which anyone may see. Read what is here.", orders: [read welcome], until: file_read welcome}
  - {text: "Cut through the front to get behind it. If you fail, try again.", orders: [cut]}
  - text: The Till is a terminal, and the way to it is safe. There you can call up the index of this grid's files.
    orders: [index, go till]
    until: found
  - text: The Shutter is a slave, a machine in the real world. You can work it from its own place.
    orders: [operate shutter, go shutter]
    until: remote shutter
  - text: The Pawn Tickets lie in the Stockroom, with ICE beside them. You will try to prowl past it, and then download.
    orders: [download pawn-tickets]
    until: file_copied pawn-tickets
  - text: The ICE has found you. Attack it until it crashes. It would not follow you out to the front.
    orders: [attack *]
    until: file_copied pawn-tickets
  - {text: "Read the Pawn Tickets, to see what you have learnt.", orders: [read pawn-tickets], until: file_read pawn-tickets}
  - {text: That is a whole run. Now jack out., orders: [jack out]}
