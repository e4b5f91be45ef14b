"""Letters: all that one runner or system sends to another in play, such as mail, money, a file or a post.

A letter is in exactly one place from `send` until it ends. For someone who is here it ends at once. Otherwise it
crosses the Net in a packet, which follows its runner wherever they go and waits for as long as there is no way
through. If the packet is caught or destroyed, the letter sets off again from where it began, so only time is lost.
"""

from copy import deepcopy
from dataclasses import replace

from netd.core import boards, files, limits, money, packets, secrets
from netd.core.events import Events
from netd.core.here import AnyHere
from netd.core.names import plural
from netd.core.orders import Refused
from netd.core.prep import File, Secrets
from netd.core.state import Letter, Packet, Runner


def read_text(text: str) -> str:
    """The words of a letter or a post, as they were typed."""
    if len(text) > limits.LETTER_CHARS:
        raise Refused(f"A letter or a post may have {limits.LETTER_CHARS:,} characters at most.")
    return text


def send(here: AnyHere, letter: Letter) -> None:
    if not letter.id:
        letter.id = here.new_id("letter")
        text = f"Sent: {packets.letter_name(here, letter)}."
        here.echo(Events.letter_sent, text, None, letter=letter.id, amount=letter.money)
    if packets.has_come(here, letter):
        arrive(here, letter)
        return
    target = here.whereabouts(letter.to) if letter.for_runner else letter.to
    packet = Packet(
        id=here.new_id("packet"),
        flow="",
        look="a sealed crate" if letter.kind == "move" else "an envelope",
        file=_as_file(here, letter),
        letter=letter,
        trail=[here.id],
        target=target,
        owner=here.world.forts[here.id].owner if letter.kind == "move" else "",
        expires=here.turn,
    )
    if letter.kind == "move" and letter.file:
        packets.guard(here, packet, letter.file)
    packets.launch(here, packet)


def _as_file(here: AnyHere, letter: Letter) -> File:
    """What one who taps the packet gets."""
    if letter.file:
        return replace(deepcopy(letter.file), licence={})
    if letter.kind in ("post", "news", "retraction"):
        return File(name=f"Post by {letter.author}", id="post", text=letter.text)
    name, tells = f"Mail from {letter.author} to {here.world.runner_name(letter.to)}", Secrets()
    tells.addresses += [letter.system] * bool(letter.system)
    return File(name=name, id="mail", text=letter.text, tells=tells, private=True)


def unpack(here: AnyHere, packet: Packet) -> None:
    """Opens a packet that has come. Its words are as the Net has left them, which may be forged or garbled."""
    assert packet.letter and packet.file
    (packet.letter.file or packet.letter).text = packet.file.text
    arrive(here, packet.letter)


def arrive(here: AnyHere, letter: Letter) -> None:
    runner = here.site.runners.get(letter.to) if letter.for_runner else None
    if letter.kind == "mail" and not runner and letter.sender in here.beat.whereabouts:
        text = f"Nobody was there to take this: {letter.text}"
        send(here, replace(letter, to=letter.sender, sender="", author="The Net", text=text))
        return
    text = f"{'Dropped' if letter.for_runner and not runner else 'Delivered'}: {packets.letter_name(here, letter)}."
    here.echo(Events.letter_ended, text, None, letter=letter.id, amount=letter.money)
    match letter.kind:
        case "post":
            pin(here, letter)
        case "move":
            _store(here, letter)
        case "mail" if runner:
            _receive(here, runner, letter)
        case "news" if runner:
            _hear(here, runner, letter)
        case "retraction" if runner:
            runner.posts = [each for each in runner.posts if not each.is_post(letter)]


def _kept(earlier: list[Letter], latest: Letter, board: str | None = None) -> list[Letter]:
    """The latest can push out only its own sender's oldest, so nobody can erase another's words by a flood."""
    own = [each for each in earlier if each.sender == latest.sender and board in (None, each.system)]
    oldest = own[0] if len(own) >= limits.LETTERS_KEPT else None
    return [*(each for each in earlier if each is not oldest), latest]


def _receive(here: AnyHere, runner: Runner, letter: Letter) -> None:
    file, letter.file = letter.file, None
    letter.number, letter.unread = runner.letters[-1].number + 1 if runner.letters else 1, True
    runner.letters = _kept(runner.letters, letter)
    if file and (file.licence or not files.has_twin(runner.sheet.files, file)):
        files.add(runner.sheet.files, file)
    here.confide(
        Events.mail_received,
        f"{runner.name} gets letter {letter.number}, from {letter.author}: {letter.text}",
        runner,
        author=letter.author,
        sender=letter.sender or None,
        amount=letter.money or None,
        file=file and file.id,
        origin=file and file.origin,
        address=letter.system or None,
    )
    money.move(here, runner, letter.money, "gift")
    if letter.system:
        secrets.learn(here, runner, Secrets(addresses=[letter.system]), private=True)


def _store(here: AnyHere, letter: Letter) -> None:
    assert letter.file
    here.rules.shelve(here, letter.file)
    file = files.add(here.system.files, letter.file)
    text = f"{file.name} reaches {here.name} from {letter.author}."
    here.tell(Events.file_moved, text, file=file.id, name=file.name, origin=file.origin, source=letter.system)


def pin(here: AnyHere, post: Letter) -> None:
    """Puts a post on this system's board, and sends the news of it."""
    site = here.site
    site.posts_made += 1
    post.system, post.number = here.id, site.posts_made
    site.posts = _kept(site.posts, post)
    text = f"{post.author} posts on {here.name}: {post.text}"
    here.tell(Events.posted, text, post=post.number, author=post.author).event.runner = post.sender
    for reader in _readers(here, post):
        send(here, boards.news_of(post, reader))


def unpin(here: AnyHere, post: Letter) -> None:
    here.site.posts = [each for each in here.site.posts if each is not post]
    for reader in _readers(here, post):
        send(here, replace(post, id="", kind="retraction", to=reader, text="A post is taken down."))


def _readers(here: AnyHere, post: Letter) -> list[str]:
    """All players, since a board cannot tell who knows of it. One who does not is shown nothing until they do."""
    runners = dict.fromkeys([*here.world.party, *here.site.runners, post.sender])
    return [each for each in runners if each in here.beat.whereabouts and boards.may_read(here, each, post)]


def enrol(here: AnyHere, runner: Runner) -> None:
    """Asks each board for the posts that were made before this runner joined the campaign."""
    for board in () if runner.sheet.npc else here.world.forts.boards:
        if board not in here.world.gone:
            here.mail(board, at_once=True).newcomers.append(runner.id)


def welcome(here: AnyHere, runner: str) -> None:
    for post in here.site.posts:
        if boards.may_read(here, runner, post):
            send(here, boards.news_of(post, runner))


def _hear(here: AnyHere, runner: Runner, news: Letter) -> None:
    if any(each.is_post(news) for each in runner.posts):
        return
    runner.posts = _kept(runner.posts, news, news.system)
    if here.knows_of(runner, news.system):
        text = f"{news.author} posts on {here.name_of(news.system)}: {news.text}"
        entry = here.confide(Events.news, text, runner, board=news.system, author=news.author)
        entry.event.text = f"{runner.name} gets the news of post {news.number} on {here.name_of(news.system)}."


def remind(here: AnyHere, runner: Runner) -> None:
    """Tells a runner who comes back how much is waiting to be read."""
    waiting = [plural(count, "new letter") for count in [sum(each.unread for each in runner.letters)] if count]
    for board in boards.known(here, runner) if runner.posts else ():
        if count := sum(each.unread for each in runner.posts if each.system == board):
            waiting.append(f"{plural(count, 'new post')} on {here.name_of(board)}")
    if waiting:
        here.confide(Events.mail_waiting, f"{runner.name} has {' and '.join(waiting)}.", runner)
