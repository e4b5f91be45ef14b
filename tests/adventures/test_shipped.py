"""What holds for every adventure that comes with netd."""

from datetime import timedelta

import pytest

from netd.campaign import starter
from netd.campaign.importing import importer
from netd.campaign.load import load
from netd.campaign.packs import adventures, packing
from netwire.v1.prep_pb2 import ImportRequest, PackRequest, Upload

pytestmark = pytest.mark.parametrize("adventure", adventures.listed(), ids=lambda each: each.id)


@pytest.mark.long
def test_it_starts_without_a_warning(adventure, tmp_path):
    adventures.start(adventure.id, tmp_path, seed=1)
    campaign = load(tmp_path)
    assert (campaign.world.name, campaign.warnings) == (adventure.name, [])
    assert campaign.story.synopsis and all(each.read_aloud for each in campaign.story.endings.values())


def test_it_begins_when_added_to_a_campaign_under_way(adventure, tmp_path, open_net):
    starter.copy(adventure.rules, tmp_path, 1)
    net, before = open_net(tmp_path), load(tmp_path).story.jobs
    net.jump("3d")
    importer.run(tmp_path, ImportRequest(adventure=adventure.id), lambda start: start + timedelta(days=3))
    assert load(tmp_path).warnings == []
    net.apply(tmp_path)
    assert {each.job for each in net.fields("job_offered")} & (load(tmp_path).story.jobs.keys() - before.keys())
    due = {each.note for each in net.fields("note_due")}
    assert any(each.read_aloud for each in net.story().notes if each.id in due)


@pytest.mark.long
def test_it_travels_whole_as_a_pack(adventure, tmp_path):
    adventures.start(adventure.id, source := tmp_path / "source", seed=1)
    was = load(source)
    (bare := tmp_path / "bare").mkdir()
    main = f"rules: {adventure.rules}\nstart: {was.world.start}\nldls: {{elsewhere: {{at: [30, 30]}}}}\n"
    (bare / "campaign.yaml").write_text(main)
    pack = Upload(name="pack.yaml", content=packing.make(source, PackRequest(whole=True)).text.encode())
    importer.run(bare, ImportRequest(files=[pack]))
    now = load(bare)
    for part in ("jobs", "triggers", "notes", "endings", "synopsis"):
        assert getattr(now.story, part) == getattr(was.story, part)
    assert {each: now.preps[each] for each in was.preps} == dict(was.preps)
    assert (now.sheets, now.world.flows) == (was.sheets, was.world.flows)
    assert (now.world.links, now.world.catalogue) == (was.world.links, was.world.catalogue)
