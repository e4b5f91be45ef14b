import re
from pathlib import Path

import yaml

from netd.campaign.load import load
from tests.table import read_campaign, starter

PAGE = (Path(__file__).parents[2] / "docs/games/d20.md").read_text("utf-8")


def test_the_first_run_can_be_followed(open_net):
    edger = open_net(starter("d20")).player("edger")
    for order in re.findall(r"(?s)```text\n(.*?)```", PAGE)[0].splitlines():
        edger.order(order)
    assert "Six turns make a round" in edger.events("file_read")[0].text
    assert not edger.jacked_in


def test_the_examples_pass_the_check():
    (sheet,) = map(yaml.safe_load, re.findall(r"(?s)```yaml\n(.*?)```", PAGE))
    assert read_campaign({"rules": "d20", "ldls": {"night-city": {}}, "runners": {"fox": sheet}}, 1).warnings == []


def test_a_cp2020_fort_serves_unchanged():
    folder = starter("cp2020")
    main = (folder / "campaign.yaml").read_bytes().replace(b"rules: cp2020", b"rules: d20")
    runners = {f"runners/{file.name}": b"home: night-city" for file in (folder / "runners").iterdir()}
    campaign = load(folder, {"campaign.yaml": main, **runners})
    assert (campaign.world.rules, campaign.warnings) == ("d20", [])
