"""Every bound that netd enforces. Each is well above real use.

The manual lists them under these headings, by the sentence after each. `{}` stands for its value.
"""

# Prep

PREP_FILE_BYTES = 2_000_000
"""A YAML file can have {} bytes."""
PREP_NESTING = 30
"""Its keys and lists can be nested {} deep."""
PREP_VALUES = 200_000
"""It can hold {} values, once its aliases are written out."""
PREP_VALUE_CHARS = 100
"""A long text counts as one more of those values for each {} characters."""
NAME_CHARS = 60
"""An id can have {} characters."""
SHOWN_NAME_CHARS = 200
"""A name, a title, an owner, a region, a patron or an author can have {} characters."""
LDLS = 1_000  # every node holds them all, with the links between them
"""A campaign can have {} LDLs."""
GRID_SQUARES = 60
"""A fort's map or a city grid can have {} squares on a side."""
FILE_TEXT_CHARS = 100_000
"""The text of a file in the game can have {} characters."""
DECOYS = 50
"""A flow can have {} decoys."""
JOBS = 500
"""The prep can have {} jobs."""
JOB_FILES = 10
"""A job's patron can hand over {} files."""
SIDE_JOBS = 10
"""A board can have {} side jobs on offer."""
SIDE_JOB_FILES = 1_000
"""Side jobs are chosen from the first {} files that suit."""
DEFENCE_STEPS = 10
"""The settings can allow {} steps of hardening a fort, or of guarding its packets."""
DICE_COUNT = 100
"""A roll can have {} dice."""
DIE_SIDES = 1_000
"""A die can have {} sides."""
DURATION_S = 100 * 365 * 86_400
"""A length of time, and the calendar itself, can run to {}."""
FILL_FORTS = 50
"""You can generate {} forts at one time."""
ODDS_RUNS = 100_000
"""The odds can be worked out from {} runs."""
PLAYTESTS = 1_000
"""A playtest can play the campaign {} times."""
PLAYTEST_DAYS = 1_000
"""Each of those can last {} days."""

# Imports

IMPORT_FILES = 200
"""One import can have {} files."""
IMPORT_BYTES = 2_000_000
"""Together they can have {} bytes."""
IMPORT_LIST = 4_000
"""Any list in an imported file can have {} entries."""
IMPORT_PROGRAMS = 1_000
"""An imported file can have {} programs."""
IMPORT_DECKS = 200
"""An imported file can have {} decks."""
IMPORT_FORT_THINGS = 400
"""An imported fort can have {} files, and as many CPUs, memories, remotes and programs together."""
IMPORT_LDLS = 400
"""An atlas can have {} LDLs."""
IMPORT_SITES = 1_000
"""An atlas can have {} sites on its city grids."""
IMPORT_NAME_CHARS = 100
"""An imported name is cut short at {} characters."""

# Play

ORDER_CHARS = 2_000
"""An order can have {} characters."""
ORDERS_PER_TURN = 50
"""A runner can carry out {} orders in one turn. The rest wait for the next."""
QUEUED_INPUTS = 100
"""A runner can have {} orders that wait for the clock."""
WAIT_TURNS = 86_400
"""A wait, a live turn, the turn timer and the away time can each last {} seconds, which is a day."""
DOWNTIME_RATE = 3_600
"""In downtime, the calendar can run {} times as fast as real time."""
LEAD_TURNS = 300
"""In downtime, players can push the calendar {} turns ahead. An order past that waits for the real clock."""
AUTOPILOT_ORDERS = 200
"""The autopilot gives {} orders for a player who is away. It then gives up, and tells the GM."""
LINE_HOPS = 100
"""A runner's line can cross {} systems."""
SYSTEMS_DESCRIBED = 500
"""A list of destinations describes {} systems. With more, a player looks one up on the world map."""
HUNTERS = 3
"""One system can hold {} hunters who are after the same runner. Any more turn back."""
PACKET_CHARS_PER_TURN = 4_000_000  # so that a node's mail fits in a message
"""Packets with {} characters in all can leave a system in one turn. The rest wait for the next."""
SEATS = 1_000
"""A campaign can have {} seats."""
SEAT_REQUESTS = 20
"""The GM can have {} requests for a seat waiting."""
SEAT_REQUESTS_PER_MINUTE = 30
"""Everyone together can ask for a seat {} times a minute, counting the requests that are refused."""
SEAT_REQUEST_S = 3_600
"""A request for a seat is forgotten after {}."""
SEAT_REQUEST_BYTES = 500_000
"""The file that comes with a request for a seat can have {} bytes."""
LETTER_CHARS = 1_000
"""A letter or a post can have {} characters."""
LETTERS_KEPT = 50
"""An inbox or a board keeps {} letters from each sender. A new one pushes out that sender's oldest."""
LETTERS_WAITING = 50
"""A runner can have {} letters and posts that have yet to leave a system."""
MONEY = 1_000_000_000  # the most that a Count holds
"""A runner's money rises no further than {}."""
JOBS_SHOWN = 10
"""A runner's screen shows the last {} jobs that have ended."""
SYSTEM_FILES = 500
"""A system that has {} files takes no upload."""

# The story

TRIGGERS = 5_000
"""A campaign can have {} triggers."""
TRIGGER_LINES = 50
"""A trigger can have {} lines."""
PENDING_TRIGGERS = 1_000
"""There can be {} pending triggers. The GM is told of one that finds no room."""
PENDING_OF_ONE = 100
"""One trigger can be pending {} times over."""
TRIGGER_STREAK = 100
"""Triggers that keep setting each other off are switched off when one has fired {} times in a row."""
TRIGGER_PAUSE_TURNS = 60
"""That count starts again after a runner's order, or after a pause of {} turns."""
NOTE_CHARS = 10_000
"""The synopsis, and each text of a note or an ending, can have {} characters."""
NOTES_SHOWN = 100
"""The last {} notes and endings stay up."""
FLAGS = 5_000
"""There can be {} flags set at once."""
HEAT = 100
"""Heat rises no further than {}."""
JUMP_STORY_STOPS = 2_000
"""A long jump of the clock stops {} times for triggers. Any others fire at its end."""
ERRANDS = 50
"""An NPC can have {} errands in the prep."""
ERRANDS_WAITING = 10
"""While an NPC is out, {} more errands can wait for them."""
ERRAND_S = 3_600
"""An NPC's plug is pulled if an errand takes {} more than they were meant to stay."""
LATE_ERRAND_S = 900
"""An errand is skipped if it would begin over {} late, as after a stop of the Net."""
WHY_EVENTS = 20_000
"""To say why a trigger has not fired, netd looks through the last {} events."""

# What is kept

HISTORY_TURNS = 100
"""A rewind can go back at least {} turns."""
HISTORY_BEATS = 300
"""A rewind can also go back at least {} steps of the clock, however many turns those took."""
DEEDS_PINNED = 20
"""An undo can go as far back as a rewind, and to any of the last {} entries of the history however old."""
DEEDS_SHOWN = 100
"""The history shows its last {} entries."""
LOG_EVENTS = 1_000_000
"""The log keeps the last {} events for each reader."""
EVENTS_PER_PAGE = 2_000
"""One call is answered with {} events at most."""
LATEST_EVENTS = 50
"""A screen that has just been opened starts with the last {} events, and the GM's with as much earlier news."""
ORDER_IDS = 10_000
"""An order that is sent twice is carried out once, if it is among the last {}."""
TRAFFIC_SHOWN = 50
"""The GM's map shows {} pieces of traffic for each system."""
BACKUP_EVERY_S = 1_800
"""A backup is made every {}, if there has been any play."""
BACKUPS_KEPT = 10
"""The last {} automatic backups are kept."""
BACKUP_UPLOAD_BYTES = 200_000_000
"""A backup that is uploaded can have {} bytes."""
BACKUP_PREP_FILES = 100_000
"""A backup can have {} files of prep."""
BACKUP_PREP_BYTES = 100_000_000
"""The prep in a backup can grow by {} bytes in being unpacked."""

# Digests and notifications

DIGEST_LINES = 60
"""A digest has {} lines at most."""
DIGEST_LINE_CHARS = 200
"""Each of those lines can have {} characters."""
DIGEST_ENTRIES = 200
"""As JSON, a digest has {} entries at most in each list."""
TARGETS = 20
"""Notifications can go to {} targets."""
TARGET_URL_CHARS = 2_000
"""A target's URL can have {} characters."""
NOTIFY_GAP_S = 2
"""A target is sent one message every {} at most."""
NOTIFY_WAIT_S = 10
"""A target has {} to take a message."""
NOTIFY_CHARS = 1_500
"""A notification can have {} characters of text."""
NOTIFY_EVENTS = 200
"""A notification to a JSON webhook can have {} events."""
NOTIFY_MEMORY = 2_000
"""If a rewind makes events happen again, a target is not sent any of its last {} a second time."""

# How long netd waits

JUMP_BEATS = 600
"""A jump of the clock plays {} steps one by one. Whatever is due after those is settled at its end."""
LEASE_BEATS = 100  # well within HISTORY_BEATS
"""While the clock advances, an order or a pause may have to wait for {} steps."""
LEASE_EVENTS = 100  # so that the reports fit in a message
"""That wait ends sooner if a step logs over {} events."""
IDLE_SCREEN_S = 2
"""On a screen that has no other news, the clock can be {} behind."""
LATE_FLOW_S = 60
"""A packet that goes by the real clock is not sent if it is over {} late."""
LIVE_QUESTION_S = 30
"""At the live pace with no turn timer, a question to a player takes its default answer after {}."""
AWAKE_NODES = 64
"""A Net keeps about {} systems running. In a larger one, the others sleep until they are needed."""
IDLE_S = 60
"""In such a Net, a system goes to sleep when it has not been needed for {}."""
PROBE_S = 5
"""A busy system's process is checked every {}, and has as long to answer. An idle one is checked once a minute."""
PROBES_MISSED = 3
"""A process that misses {} checks in a row is taken for frozen, and is restarted."""
RESTARTS = 5
"""A process that crashes {} times in a row before it has done any work is left down, and the GM is told."""

# Browsers

WEB_CONNECTIONS = 500
"""There can be {} web connections. Past that, the oldest from the busiest address is closed."""
WEB_SILENCE_S = 5
"""A web connection is closed if it takes over {} to finish its handshake or a request."""
SOCKET_HELLO_S = 10
"""A WebSocket is closed if it shows no key within {}."""
SOCKET_PLAYER_CHARS = 20_000
"""A player's WebSocket is closed if it sends a message of over {} characters, not counting a runner's file."""
SOCKET_MESSAGE_BYTES = 4_000_000
"""The GM's WebSocket is closed if it sends a message of over {} bytes."""
WEB_BYTES_PER_S = 50_000
"""After a burst of that size, a web connection is read at {} bytes a second, unless it is the GM's WebSocket."""
SOCKET_OPEN_CALLS = 16
"""A WebSocket can have {} calls open. Past that, it is told to try again."""
QR_BYTES = 500
"""A link that is shown as a QR code can have {} bytes."""
