"""A newcomer's first quarter of an hour on the default starter."""

import pytest

from tests.processes import netd
from tests.table import starter

MOST_ORDERS = 45  # at twenty seconds each, they take fifteen minutes


@pytest.mark.parametrize(("runner", "seed"), [("edger", 1), ("juno", 2)])
def test_following_the_hints_earns_pay_and_the_net_reacts(open_net, runner, seed):
    net = open_net(starter("cp2020"), seed)
    player, given = net.player(runner), []

    def give(line):
        given.append(line)
        assert len(given) <= MOST_ORDERS, given
        player.order(line)

    money = player.sheet.money
    give("jack-in")
    give("enter tutorial")
    while (view := player.view).jacked_in:
        give(f"{view.scene.hint_offer} {view.scene.hint_value}".strip())
    for line in ("accept audition", "deliver audition"):
        give(player.offer(line).line)

    assert player.sheet.money == money + 250
    assert [each.node for each in net.log("recoded")] == ["tutorial"]
    authors = {each.data["author"] for each in player.events("news", "mail_received")}
    assert {"The Deckers' Club", "A friend"} <= authors
    assert net.turn < 15 * 60


@pytest.mark.long
def test_a_command_that_names_no_runner_means_the_default_one_if_there_is_just_one(tmp_path):
    netd("init", tmp_path)
    words = ("-C", tmp_path, "odds", "tutorial", "--runs", "1")
    assert "Edger" in netd(*words).stdout
    (tmp_path / "runners/twin.yaml").write_text((tmp_path / "runners/edger.yaml").read_text("utf-8"), "utf-8")
    assert "Name a runner" in netd(*words).stderr
