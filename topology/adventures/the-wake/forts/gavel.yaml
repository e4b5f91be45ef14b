name: Gavel and Daughters
city: chicago
owner: Gavel
difficulty: 4
about: A mahogany amphitheatre, where the buyers wear numbers for faces.
notes: The house never hurts a visitor. It only likes to know where they live.
gate: [sleeper]
wall: [data-wall-2-0]
sentries: [rex]
data_forts:
  saleroom:
    text: Twelve plinths, each with something pacing on it.
    ice: [quandary]
  cloakroom:
    text: The buyers' real faces, on hooks.
    ice: [keeper]
    upgrades: [visitors-book]
files:
  - name: Sale Catalogue
    at: saleroom
    value: 500
    text: "Lot 9. JUNIPER, a sentry taken from the life. Thirty years of experience. Condition: excellent."
  - {name: Bidders, at: cloakroom, lock: 2, value: 4000, text: "Three banks, two armies and a chain of private prisons."}
