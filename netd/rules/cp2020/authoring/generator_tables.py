"""The fast-fortress tables, each in the order of its die's faces, and netd's own words to fill them out."""

PERSONALITIES = ("friendly", "hostile", "businesslike", "detached", "machinelike", "godlike")
REACTIONS = ("neutral", "neutral", "kill", "observe", "report", "talk")
ICONS = ("human", "geometric", "mythological", "voice", "technic", "humanoid")
VIRTUALS = ("conference", "office", "rec-area", "building", "city", "world")
REALISMS = ("simple", "simple", "contextual", "fractal", "photorealistic", "superrealistic")

KILLER = "killer"  # its STR is a further d6
KILLERS = ("killer-ii", "killer-ii", "killer-iv", "killer-iv", "killer-vi", "killer-vi")
_DETECTION = ("watchdog", "watchdog", "bloodhound", "bloodhound", "pit-bull", "pit-bull")
_ANTI_IC = (KILLER, KILLER, "manticore", "manticore", "aardvark", "aardvark")
_ANTI_SYSTEM = ("flatline", "poison-flatline", "krash", "viral-15", "deckrash", "murphy")
_ANTI_PERSONNEL = ("stun", "hellbolt", "brainwipe", "knockout", "zombie", "hellhound")
DEFENCES = (*[_DETECTION] * 4, *[_ANTI_IC] * 2, *[_ANTI_SYSTEM] * 2, *[_ANTI_PERSONNEL] * 2)
PATROLLERS = ("hellhound", *KILLERS)

# For each face of the d10: a kind, a name, and what happens when it is worked.
REMOTES = (
    (
        ("microphone", "Boardroom microphone", "Two voices are arguing about who is to take the blame."),
        ("microphone", "Canteen microphone", "Cutlery, and gossip about the night shift."),
    ),
    (
        ("camera", "Lobby camera", "One guard, with his feet on the desk."),
        ("camera", "Car park camera", "Rows of small cars, and one very long one."),
        ("camera", "Roof camera", "A landing pad, with its lights on."),
    ),
    (
        ("terminal", "Reception terminal", "Today's visitors, with room for one more name."),
        ("terminal", "Guardroom terminal", "The shift list is yours to change."),
    ),
    (
        ("videoboard", "Street videoboard", "Your message is six storeys high."),
        ("videoboard", "Lobby videoboard", "The share price gives way to whatever you like."),
    ),
    (
        ("printer", "Badge printer", "A warm new pass drops into the tray."),
        ("printer", "Mail room printer", "It prints on the firm's own letterhead."),
    ),
    (
        ("alarm", "Fire alarm", "Everybody heads for the stairs."),
        ("alarm", "Fence alarm", "The east fence goes quiet."),
    ),
    (
        ("vehicle", "Delivery van", "The engine starts, with nobody at the wheel."),
        ("robot", "Cleaning robot", "It has a key to every floor, and now it takes your orders."),
    ),
    (
        ("door", "Loading dock", "The shutter rolls up."),
        ("door", "Side door", "The lock clicks, and the light stays red."),
        ("door", "Strongroom door", "Eight bolts draw back, one after another."),
    ),
    (
        ("elevator", "Freight lift", "It goes to a basement that has no button."),
        ("elevator", "Executive lift", "It stops between two floors."),
    ),
    (
        ("manipulator", "Warehouse arm", "It puts the crate wherever you say."),
        ("autofactory", "Assembly line", "The next hundred will be built to your drawing."),
    ),
)

# For each face of the d6: what such a file is worth for each CPU of its fort, and some files.
FILES = {
    10: {  # inter-office
        "Parking memo": "The spaces by the lift are for grade nine and above.",
        "Holiday rota": "The head of security is away for all of next week.",
        "Canteen complaints": "Forty people would like to know what the protein is.",
        "Party photographs": "Two directors would pay to have number 31 erased.",
        "Password reminder": "Staff are asked, again, not to use the name of the firm.",
        "Leaving card": "Nobody has signed it, and nobody has seen her since Tuesday.",
        "Dress code": "Visible chrome is for managers only.",
        "Fire drill notice": "On Friday at ten, every door will unlock for six minutes.",
    },
    50: {  # database
        "Staff register": "Names, grades and home addresses.",
        "Customer list": "Who buys what, and who is slow to pay.",
        "Medical records": "Three of the senior staff have the same rare habit.",
        "Visitor log": "One guest signs in every month, and has never signed out.",
        "Vehicle pool": "Plates, routes and door codes.",
        "Stock list": "Bay twelve is listed as empty, and has its own guard.",
        "Supplier index": "Four of them share one post box.",
        "Badge numbers": "Several belong to people who have died.",
    },
    100: {  # business records
        "Board minutes": "The vote was five to four. The four have since resigned.",
        "Sealed bids": "Every offer for the harbour contract, a week before they are opened.",
        "Shipping orders": "Twelve crates a week, to a warehouse that was pulled down last year.",
        "Product plan": "Next year's model is this year's, in a new case.",
        "Layoff list": "Two hundred names. The author's is the last.",
        "Patent draft": "Not yet filed, and plainly somebody else's work.",
        "Safety report": "The first version, before the lawyers saw it.",
        "Merger terms": "The price is agreed. The other firm's staff have not been told.",
    },
    200: {  # financial
        "Payroll": "Eleven people draw a salary and have no desk.",
        "Quarterly results": "Bad, and not public until Monday.",
        "Expense claims": "Somebody dines in orbit twice a month.",
        "Tax return": "It shows a loss, as it does every year.",
        "Pension fund": "There is a note where the money used to be.",
        "Loan agreement": "The lender has no address, and very firm terms.",
        "Transfer codes": "Good for one payment, until midnight.",
        "Insurance claim": "Filled in and signed, for a fire that is dated next month.",
    },
    500: {  # grey ops
        "Gift list": "Councillors and inspectors, with what each of them likes.",
        "Second ledger": "The accounts that the auditors are not shown.",
        "Informants": "Who is paid inside the rival firms, and what they last reported.",
        "Wiretap notes": "The union's plans, a day before its members hear them.",
        "Dumping permits": "All forged, and rather well.",
        "Press payments": "Next week's headlines, with the invoices.",
        "Price agreement": "Three rivals, one price, and all their signatures.",
        "Dossier on a judge": "Photographs, dates, and a first polite letter.",
    },
    1000: {  # black ops
        "Extraction plan": "A rival's chief engineer changes jobs on Thursday. She does not know yet.",
        "Contract list": "Six names. Four are crossed out.",
        "Trial results": "The subjects were not volunteers. The appendix says where they are buried.",
        "Sabotage order": "It is to look like a gas leak.",
        "Arms manifest": "Farm machinery, in three calibres.",
        "Safe houses": "Addresses, door codes, and who is being kept in each.",
        "Riot budget": "Who is to start it, where, and what land will be cheap afterwards.",
        "Clean-up report": "There were two witnesses. One has been found.",
    },
}
LOCKED_FROM = 500  # files of this worth and above

SKILLS = (
    "accounting",
    "biology",
    "chemistry",
    "composition",
    "diagnose-illness",
    "education",
    "geology",
    "history",
    "human-perception",
    "interrogation",
    "language",
    "library-search",
    "mathematics",
    "persuasion",
    "physics",
    "programming",
    "stock-market",
    "system-knowledge",
)
AI_NAMES = ("Abacus", "Bishop", "Cinder", "Dowager", "Ember", "Heron", "Lantern", "Mercy", "Oracle", "Sexton", "Tally")
SHAPES = ("tower", "pyramid", "dome", "keep", "cube", "pagoda", "spiral", "bunker", "cathedral", "stack of discs")
STUFFS = ("smoked glass", "brushed steel", "green neon", "white marble", "red wireframe", "black ice", "old brick")
TOUCHES = (
    "under a slowly turning logo",
    "in a drizzle of numbers",
    "with searchlights on the roof",
    "humming on one low note",
    "ringed by a moat of static",
    "with one lit window",
)
