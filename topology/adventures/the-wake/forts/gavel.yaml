name: Gavel and Daughters
city: chicago
owner: Gavel
difficulty: 1
about: A mahogany amphitheatre, where the buyers wear numbers for faces.
notes: The house never hurts a visitor. It only asks them to sign the book, which traces them.
gate: [sleeper]
wall: [data-wall-2-0]
sentries: [rex]
data_forts:
  saleroom:
    text: Twelve plinths, each with something pacing on it.
    ice: [quandary]
    upgrades: [visitors-book]
  cloakroom:
    text: The buyers' real faces, on hooks.
    ice: [keeper]
files:
  - name: Sale Catalogue
    at: saleroom
    value: 500
    text: "Lot 9. JUNIPER, a sentry taken from the life. Thirty years of experience. Condition: excellent."
  - {name: Bidders, at: cloakroom, lock: 2, value: 4000, text: "Three banks, two armies and a chain of private prisons."}
