name: The Seamen's Mission
city: night-city
owner: The Mission
about: A tin chapel with an anchor on the roof, and a notice board in the porch.
notes: Wren's jobs are posted here, among the side jobs. The chaplain is the fence, and calls it salvage.
board: true
fence: 25%
side_jobs: {open: 2, pays: 250}
posts:
  - {author: The chaplain, text: "Soup is at six. Salvage is bought at the side door. No guns at the table, and that includes arms that are guns."}
  - {author: Wren, text: Wanted for two weeks. People who can count and keep quiet. Ask at the last table.}
