"""The kinds of event that this game alone has."""

from decimal import Decimal

from netd.core.events import LOUD, ORDINARY, Kind
from netd.rules.kit import events


class Events(events.Events):
    # Running programs, and what they do.
    program_up = Kind(ORDINARY, "A program starts to run.", program=str)
    program_down = Kind(ORDINARY, "A program stops running.", program=str)
    unpacked = Kind(ORDINARY, "A packed program unpacks.", program=str)
    holding = Kind(ORDINARY, "A runner holds back their action, or holds a program ready for the first foe.")
    attack = Kind(ORDINARY, "Someone attacks.")
    ignored = Kind(ORDINARY, "A program finds nothing that it can work on.")
    decoys = Kind(ORDINARY, "A program surrounds a runner with doubles.")
    decoyed = Kind(ORDINARY, "An attack goes for one of a runner's doubles.")
    damaged = Kind(ORDINARY, "A program loses STR.", program=str | None)
    derezzed = Kind(ORDINARY, "A program de-rezzes.", program=str | None)
    re_rezzed = Kind(ORDINARY, "A program or a file is restored.")
    grown = Kind(ORDINARY, "A program gains STR.")
    ruling_asked = Kind(LOUD, "A program works, and the GM is to say what comes of it.", program=str)
    misfire = Kind(ORDINARY, "A deck or a system launches a program by itself.")
    deployed = Kind(ORDINARY, "A program breaks into drones.")
    implanted = Kind(ORDINARY, "A program swallows another, and takes its place.")
    planted = Kind(ORDINARY, "A program hides in its target.")
    collected = Kind(ORDINARY, "A runner takes back a program that they had left.")
    steered = Kind(
        ORDINARY, "A program that acts by itself is steered, comes back, or loses its target.", program=str | None
    )
    program_erased = Kind(ORDINARY, "A program is erased.")
    program_stolen = Kind(LOUD, "A program is stolen.")
    deck_damaged = Kind(LOUD, "A runner's deck is damaged.", condition=str | None)
    rebooted = Kind(ORDINARY, "A runner reboots their deck.")
    cpu_down = Kind(LOUD, "One of a fort's CPUs is taken down.")
    memory_wiped = Kind(LOUD, "One of a fort's memories is wiped.")
    mischief = Kind(LOUD, "A program makes one of a fort's remotes misbehave.", remote=str)

    # Walls, gates, files and virtuals.
    opened = Kind(ORDINARY, "A wall, a gate or a file's lock is opened.", at=str | None, file=str | None)
    weakened = Kind(ORDINARY, "A wall loses STR.")
    burrowing = Kind(ORDINARY, "A program starts to work its way into its target.")
    locked = Kind(ORDINARY, "A lock is put on a file, or a password on a deck.")
    renamed = Kind(LOUD, "A program renames its target.")
    backed_up = Kind(ORDINARY, "A program copies or moves something onto a chip.")
    file_made = Kind(ORDINARY, "A runner makes a new file.", file=str)
    virtual = Kind(ORDINARY, "A runner is told what a virtual holds.")
    populated = Kind(ORDINARY, "A program adds people to a virtual, or changes them.")
    painted = Kind(ORDINARY, "A runner paints words in the Net.")
    created = Kind(ORDINARY, "A runner makes an object in the Net.")
    deleted = Kind(ORDINARY, "A runner deletes such an object.")

    # Getting about, and being seen.
    blunder = Kind(ORDINARY, "A runner lurches off in a direction that they did not choose.")
    scan = Kind(ORDINARY, "A program reports what it has found.")
    located_remotes = Kind(ORDINARY, "A runner learns which remotes are near.")
    spotted = Kind(ORDINARY, "A runner is spotted.")
    overlooked = Kind(ORDINARY, "A piece of ICE looks at a runner, and fails to see them.")
    exposed = Kind(ORDINARY, "A runner is lit up for the whole system to see.")
    warning = Kind(ORDINARY, "A program warns of someone's coming.")
    misled = Kind(ORDINARY, "A piece of ICE goes off on a false trail.")
    trace_misled = Kind(ORDINARY, "A trace follows a false trail.")
    alarm_over = Kind(ORDINARY, "A fort goes quiet again after an alarm.")
    fort_repaired = Kind(ORDINARY, "A fort has repaired itself.")

    # People, AIs and the phone company.
    stabilised = Kind(ORDINARY, "A dying runner is made stable.")
    friend_dying = Kind(ORDINARY, "A runner learns that a friend is dying, or needs first aid.")
    minding = Kind(ORDINARY, "A runner looks after a friend's body, or goes for their plug.")
    conversed = Kind(LOUD, "A runner speaks in a virtual.")
    npc_arrived = Kind(LOUD, "An NPC, such as a sysop, appears.", role=str)
    npc_left = Kind(ORDINARY, "An NPC leaves.")
    npc_wounded = Kind(ORDINARY, "An NPC is hurt.")
    npc_died = Kind(LOUD, "An NPC is killed, or is put out of action for good.", by=str)
    ai = Kind(ORDINARY, "An AI speaks, or a runner learns what it is.", occasion=str | None)
    ai_forgot = Kind(ORDINARY, "An AI loses power, and forgets everyone whom it has met.")
    ai_died = Kind(LOUD, "Copy protection kills an AI.")
    denounced = Kind(ORDINARY, "A runner reports a rogue AI.")
    rogue_reported = Kind(LOUD, "The authorities get word of a rogue AI.")
    rogue_raided = Kind(LOUD, "The authorities raid a fort, and wipe its rogue AI.")
    billed = Kind(ORDINARY, "A runner gets a phone bill, or is cut off for not paying one.", amount=Decimal | None)
    settled = Kind(ORDINARY, "A runner pays their phone bill.")
    netwatch = Kind(LOUD, "NetWatch acts against a runner.")

    # Hunting packets.
    packet_in_reach = Kind(ORDINARY, "A packet comes within a runner's reach.")
    packet_slipped = Kind(ORDINARY, "A packet slips past a runner.")
    no_room = Kind(ORDINARY, "A runner has no room for a packet's file.")
    trace_line = Kind(ORDINARY, "A runner's trace shows the way to its `source`.", source=str)
    trace_failed = Kind(ORDINARY, "A runner's trace fades out.")
    advert = Kind(ORDINARY, "An advert pesters a runner.")
    advert_paid = Kind(ORDINARY, "A runner pays to be rid of an advert.")
    ai_transfer = Kind(LOUD, "An AI starts to copy itself to another system.", target=str)
    packet_posted = Kind(LOUD, "A runner sends a file to a fort in a packet.", file=str, target=str)
    packet_received = Kind(LOUD, "A fort receives a packet that a runner sent.", file=str | None, origin=str | None)
    escorting = Kind(ORDINARY, "A runner begins or ceases to escort a packet.")
    ai_woke = Kind(LOUD, "A copy of an AI wakes in a system.")
    ai_stored = Kind(LOUD, "A system has no CPUs to spare for an AI, and stores it.")
    ai_stillborn = Kind(LOUD, "A copy of an AI arrives too damaged to wake.")

    # Roaming programs.
    program_sent = Kind(LOUD, "A runner sends a program out into the Net.")
    program_recalled = Kind(ORDINARY, "A runner calls a roaming program back.")
    program_back = Kind(ORDINARY, "A runner's roaming program comes back.")
    program_hop = Kind(
        ORDINARY,
        "A roaming program reaches another system. `errand` is the id under which it roams.",
        errand=str,
        program=str,
        quarry=str,
    )
    program_returned = Kind(ORDINARY, "A roaming program is back at its post.", errand=str, program=str, quarry=str)
    lying_in_wait = Kind(LOUD, "A roaming program lies in wait for its quarry.", errand=str, program=str, quarry=str)
    tailed = Kind(LOUD, "A roaming program is on a runner's tail.", errand=str, program=str, quarry=str)
    pursued = Kind(LOUD, "A program or an NPC comes after a runner.")
    ambush = Kind(LOUD, "A program that lay in wait attacks a runner.")
    shaken_off = Kind(ORDINARY, "A pursuer lets a runner go.")
    passed_on = Kind(LOUD, "A pursuer takes a bystander for its quarry.")
    siege = Kind(ORDINARY, "A program that a runner sent to attack a system gets through.")
    sighted = Kind(ORDINARY, "A program that was searching for a runner finds them.")
    tail_found = Kind(LOUD, "A program that was tailing someone is found out.")
    spy_report = Kind(LOUD, "A spying program reports to its master.")

    # The workshop.
    program_written = Kind(LOUD, "A runner finishes writing a program.", program=str, hours=float)
    program_tested = Kind(ORDINARY, "A runner has tested a program.")
    program_debugged = Kind(ORDINARY, "A runner has tried to debug a program.", program=str)
    program_cracked = Kind(ORDINARY, "A program's copy protection is stripped.")
    program_copied = Kind(LOUD, "A runner copies a program.", program=str | None)
    program_given = Kind(ORDINARY, "A runner hands a program to another.", program=str)
    bug = Kind(ORDINARY, "A bug in a program shows itself.", bug=str | None)
    malfunction = Kind(ORDINARY, "A program is checked for malfunctions.")
    market = Kind(ORDINARY, "A runner is shown what is on sale, or the parts of a design.")
    licence = Kind(LOUD, "A runner gets a licence for a program, or draws a copy under one.", program=str | None)
    deck = Kind(ORDINARY, "A runner changes their deck, or how it is connected.")
    printed = Kind(LOUD, "A runner prints a file.")
    vox = Kind(LOUD, "A runner's vox box speaks.")
    videoboard = Kind(ORDINARY, "A runner's videoboard shows something.")
