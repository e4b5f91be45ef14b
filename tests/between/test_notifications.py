"""A Net in memory has no notifications, so these tests give it them as a real keeper does."""

import re

import pytest
import trio

from netd.core import limits
from netd.keeper import notifications, notify_messages
from netd.keeper.notifications import Notifications
from netwire.v1.view_pb2 import Event
from tests.between.conftest import ONE_AND_THE_LONG
from tests.between.webhook import SECRET
from tests.kit.games import bot, campaign
from tests.net.world import world
from tests.processes import eventually
from tests.table import Refusal

BOARD = {"forts__shop__board": True}


def notify(net, folder):
    """Starts sending, in place of any earlier keeper's."""

    async def run(sender, scope):
        with scope:
            await sender.run(net.net.keeper.clock)

    async def start():
        vars(net).get("sending", trio.CancelScope()).cancel()
        sender, net.sending = Notifications(folder, net.game), trio.CancelScope()
        net.net.wire.services[net.net.address] = net.net.keeper.service(sender.service())
        net.nursery.start_soon(run, sender, net.sending)

    net.run(start)
    return net


@pytest.fixture
def start(open_net, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "NOTIFY_GAP_S", 0)
    monkeypatch.setattr(notifications, "_GATHER_S", 0)
    return lambda prep: notify(open_net(prep), tmp_path)


@pytest.fixture
def net(start):
    return start(world(**BOARD))


@pytest.mark.parametrize("rules", ONE_AND_THE_LONG)
def test_one_remote_switches_a_lamp(start, hook, new_hook, rules):
    net, other = start(campaign(rules)), new_hook()
    net.add_target(hook.url, system="fort", remote="Door")
    net.add_target(other.url, system="fort", remote="do")
    net.add_target(other.url, system="depot", remote="door")
    bot(net, "reach", "fort")
    bot(net, "operate")
    [event] = hook.next()["events"]
    assert (event["kind"], event["system"], event["runner"]) == ("remote", "fort", "edger")
    assert event["data"] == {"remote": net.fields("remote")[0].remote, "retaken": "false"}
    net.test_targets(2)
    assert (other.next()["events"], other.received.empty()) == ([], True)


def test_a_party_is_sent_only_what_all_of_it_may_see(start, hook, new_hook):
    prep = world(**BOARD, runners__zed={"home": "home", "party": "tuesday"}, forts__bank__board=True)
    prep["forts"]["bank"]["hidden"], prep["runners"]["edger"]["knows"] = True, {"addresses": ["bank"]}
    net, gms = start(prep), new_hook()
    net.add_target(hook.url, ["all"], party="")
    net.add_target(gms.url, ["all"])
    for line in ("runner edger mail Hush.", "runner edger say Hush.", "flag set hush", "system bank post Hush."):
        net.do(line)
    net.player("zed").order("say Hush.")
    net.do("system shop post Sale!")
    assert [text.partition(" posts ")[2] for text in hook.until("Sale!")] == ["on Shop: Sale!"]
    assert sum("hush" in text.casefold() for text in gms.until("Sale!")) >= 5


def test_nothing_is_sent_again_after_a_restart_a_rewind_or_a_redo(start, hook, tmp_path):
    net = start(world(triggers={"dawn": {"when": {"flag": "dusk"}, "after": "10s", "do": ["flag set day"]}}))
    net.player("vex").order("say Before there was a target.")
    net.add_target(hook.url, ["trigger_fired, Chat"])

    def news(words):
        net.player("vex").order(f"say {words}")
        return hook.until(words)[:-1]

    net.do("flag set dusk")
    net.advance("20s")
    assert [text[:22] for text in news("One.")] == ["The trigger dawn fires"]
    net.restart()
    notify(net, tmp_path)
    assert news("Two.") == []
    net.rewind(15)
    net.redo()
    assert news("Three.") == []
    net.rewind(15)
    net.advance("15s")
    assert len(net.log("trigger_fired")) == 1
    assert news("One.") == []  # which a player says again, at the same moment


def test_a_burst_is_one_message_that_fits(start, hook):
    net = start(world(flows__payroll__schedule={"cron": "* * * * *"}))
    net.add_target(hook.url, ["packet_hop"])
    net.advance("30m")
    message = hook.next()
    assert len(message["events"]) == len(net.log("packet_hop")) > 60
    first, *shown = message["message"].splitlines()
    assert first == f"({len(message['events']) - len(shown)} earlier events left out.)"
    assert len(message["message"]) <= limits.NOTIFY_CHARS


def test_a_slow_or_dead_target_is_a_fault_and_holds_up_nothing(net, hook, new_hook, monkeypatch):
    net.allow_faults, quick = True, new_hook()
    net.add_target(hook.url, ["chat"])
    net.add_target(quick.url, ["chat"])
    hook.answering.clear()
    hook.status = 500
    net.player("vex").order("say One.")
    hook.next()
    net.player("vex").order("jack in; wait 5")
    assert (net.turn > 5, quick.until("One."), list(net.status().faults)) == (True, ["Vex: One."], [])
    with monkeypatch.context() as patch:
        patch.setattr(limits, "NOTIFY_WAIT_S", 0)
        assert net.test_targets(1)[0].fault == "it is too slow"
    hook.answering.set()
    eventually(lambda: "refuses" in str(net.status().faults))
    assert "target 1 (JSON)" in net.status().faults[0]
    assert not re.search(f"{SECRET}|{hook.server_port}", f"{net.status().faults} {net.targets()} {net.log()}")
    hook.status = 200
    net.player("vex").order("say Two.")
    assert hook.next()["message"] == "Vex: Two.\n(1 event before this could not be delivered.)"
    eventually(lambda: not net.status().faults)


def test_a_players_words_can_neither_ping_nor_format(net, hook):
    words = "@everyone @\u202ehere <@&12> <@34> <!channel> **b** _i_ `c` ||s|| ~~t~~ [a](https://x.example) &lt; \\"
    net.add_target(hook.url, ["chat"])

    net.player("vex").order(f"say {words}")
    gathered = notify_messages.gather(net.game.world, [Event(text=f"# {words}\n> more")], 1, 0)
    message = hook.next()
    for text in (message["message"], message["events"][0]["text"], gathered.body):
        assert "everyone" in text
        assert not re.search(r"@[^\u200b]|[<>*_`|~\[\]\\\n]|://|&lt;|^# ", text)


@pytest.mark.parametrize(
    ("url", "keywords", "words"),
    [
        (f"https://127.0.0.1/{SECRET}", {}, "jsons://"),
        (f"nonsense://{SECRET}", {}, "not a URL"),
        (SECRET, {}, "not a URL"),
        (f"json://127.0.0.1/{SECRET * 200}", {}, "2,000 characters"),
        ("", {"kinds": ["chats"]}, "Did you mean 'chat'"),
        ("", {"party": "nobody"}, "no party"),
        ("", {"system": "nowhere"}, "no system"),
    ],
)
def test_a_bad_target_is_refused_without_being_quoted(net, hook, url, keywords, words):
    with pytest.raises(Refusal, match=words) as refusal:
        net.add_target(url or hook.url, **keywords)
    assert (SECRET in str(refusal.value), list(net.targets().targets)) == (False, [])


def test_adding_a_target_again_changes_it_and_there_is_a_limit(net, hook):
    for number in range(limits.TARGETS):
        net.add_target(f"{hook.url}/{number}")
    assert net.add_target(f"{hook.url}/0", ["chat"]).number == 1
    with pytest.raises(Refusal, match="20 targets"):
        net.add_target(hook.url)
    assert len(net.remove_target(2)) == limits.TARGETS - 1
    assert list(net.targets().targets[0].kinds) == ["chat"]


def test_a_damaged_file_of_targets_is_a_fault_and_no_more(net, tmp_path):
    (tmp_path / "state").mkdir()
    (tmp_path / "state" / "notifications.json").write_text(f'{{"targets": "{SECRET}"')
    net.allow_faults = True
    notify(net, tmp_path)
    [fault] = eventually(lambda: net.status().faults)
    assert ("Add its targets again" in fault, SECRET in fault) == (True, False)


def test_every_topic_can_be_asked_for_and_every_kind_has_a_sentence(net, hook):
    known = net.targets()
    for topic in known.topics:
        assert net.add_target(hook.url, kinds=topic.kinds).kinds == topic.kinds
    assert known.topics and set(known.help) == set(known.kinds) - {"loud", "all"}
    assert known.help["job_accepted"] == "A runner accepts a job."
