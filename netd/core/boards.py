"""Boards: which of them a runner may use, and which posts they may read.

A board's own node keeps its posts. Each runner carries copies, which reach them as news, so their view needs no other
node. The posts that the prep begins with are in the board's listing, which every node has.
"""

from dataclasses import replace

from netd.core.here import AnyHere
from netd.core.state import Letter, Runner
from netwire.v1.view_pb2 import Board, Post


def known(here: AnyHere, runner: Runner) -> list[str]:
    return [board for board in here.world.forts.boards if here.knows_of(runner, board)]


def in_reach(here: AnyHere, runner: Runner, system: str) -> bool:
    """Whether the runner can deal with a system's board or its fence: from home if they know of it, or from inside."""
    return system == here.id if runner.jacked_in else here.knows_of(runner, system)


def may_read(here: AnyHere, runner: str, post: Letter) -> bool:
    return here.settings.open_boards or not here.world.apart(runner, post.sender)


def catch_up(here: AnyHere, runner: Runner) -> None:
    """A runner inside a board's system has it as it stands, even if its news has not reached them."""
    copies = {each.number: each for each in runner.posts if each.system == here.id}
    posts = (each for each in here.site.posts if may_read(here, runner.id, each))
    runner.posts = [each for each in runner.posts if each.system != here.id]
    runner.posts += [copies.get(each.number) or news_of(each, runner.id) for each in posts]


def news_of(post: Letter, runner: str) -> Letter:
    return replace(post, id="", kind="news", to=runner, unread=runner != post.sender)


def draw(here: AnyHere, board: str, posts: list[Letter]) -> Board:
    """With those of the posts that are this board's, the latest last."""
    world, listing = here.world, here.world.forts[board]
    drawn = Board(id=board, name=listing.name)
    for notice in listing.posts:
        drawn.posts.add(author=notice.author or listing.name, time=str(notice.date or world.start), text=notice.text)
    drawn.posts.extend(
        Post(
            id=str(each.number), author=each.author, time=str(world.date(each.turn)), text=each.text, unread=each.unread
        )
        for each in sorted(posts, key=lambda each: each.number)
        if each.system == board
    )
    return drawn
