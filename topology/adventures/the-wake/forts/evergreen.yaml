name: Evergreen Rest
city: seattle
owner: Evergreen
difficulty: 3
about: A lawn that goes on for ever, with organ music coming out of it.
gate: [quandary]
wall: [crystal-wall]
lookouts: [mourner]
patrols: [ice-pick-willie]
data_forts:
  chapel:
    text: Rows of lilies, all the same lily.
    remotes:
      organ: The organ breaks into a polka, in the middle of somebody's service.
  back-office:
    text: Shelves of watches, teeth and decks, each with a luggage label.
    ice: [keeper, wall-of-static]
files:
  - {name: Book of Remembrance, at: chapel, text: "Juniper Tace. Two hundred people signed, and all of them as John Smith."}
  - name: Bill of Sale
    at: back-office
    value: 900
    text: >
      One deck, with contents, 900. Sold to Lazarus Lattice of Havana, on the introduction of a Mr Corvid.
      To be offered by Gavel and Daughters, Chicago.
trash:
  - {name: Complaint, text: "This is the twelfth deck that you have mislaid, and every one of them a netrunner's."}
