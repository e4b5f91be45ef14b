from datetime import datetime

import pytest

from netd.campaign import revising, starter
from netd.campaign.importing import importer
from netd.campaign.load import load
from netd.campaign.packs import adventures, packing
from netd.core import limits
from netwire.v1.prep_pb2 import ImportRequest, PackRequest, RenameRequest, Subject, Upload

MAIN = """\
name: Orchids
rules: portfolio
seed: 31415926
start: 2020-06-12 20:00
hosts: {attic: {runs: [lab]}}
ldls:
  Home Town: {at: [0, 0]}
  rio: {at: [1, 1]}
  ship: {at: [40, 40], isolated: true, windows: [{cron: "0 4 * * *", lasts: 30m}]}
links: [{between: [ship, rio]}]
flows:
  results: {source: lab, target: office, schedule: {cron: "0 * * * *"}, payload: {name: Results}}
jobs:
  trial: {board: bar, goal: {deliver: trial-data}, pays: 900, until: 2020-06-19 20:00}
  books: {board: bar, goal: {deliver: ledger}, needs: {flag: angry}}
triggers:
  revenge:
    when: {event: file_copied, system: lab}
    do: [system lab harden, system bar post Orchid denies it., flag set angry, errand viper lab]
  gossip: {when: {event: job_done, job: books}, do: [note leak, ending exposed]}
synopsis: Orchid hides a trial.
notes: {leak: {text: The books are out.}}
endings: {exposed: {read_aloud: Orchid falls.}}
"""
FILES = {
    "forts/lab.yaml": "# Mind the dog.\ncity: rio\nsquare: b2\nowner: Orchid\nprivate: [{to: office}]\n"
    "files: [{name: Trial data, tells: {schedules: [results]}}]\n",
    "forts/office.yaml": "city: home-town\nowner: Orchid\nfiles: [{name: Ledger}]\n",
    "forts/bar.yaml": "city: ship\nboard: true\n",
    "runners/zed.yaml": "home: home-town\n",
    "runners/viper.yaml": "home: office\nnpc: true\n",
}
BARE = "rules: portfolio\nstart: 2020-06-12 20:00\nldls:\n  tokyo: {at: [2, 2]}  # home\n  osaka: {at: [3, 2]}\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def snapshot(folder):
    return {str(each.relative_to(folder)): each.read_bytes() for each in folder.rglob("*") if each.is_file()}


def bring(folder, text, name="orchids.yaml", today=lambda start: start, **options):
    upload = Upload(name=name, content=text.encode() if isinstance(text, str) else text)
    return importer.run(folder, ImportRequest(files=[upload], **options), today)


@pytest.fixture
def source(tmp_path):
    return write(tmp_path / "source", {"campaign.yaml": MAIN} | FILES)


@pytest.fixture
def bare(tmp_path):
    return write(tmp_path / "bare", {"campaign.yaml": BARE})


@pytest.fixture
def whole(source):
    return packing.make(source, PackRequest(whole=True)).text


def test_a_whole_campaign_arrives_as_it_was_but_for_its_secrets(source, whole, bare):
    assert "31415926" not in whole and "attic" not in whole
    bring(bare, whole)
    was, now = load(source), load(bare)
    assert (now.story, now.sheets, now.world.flows) == (was.story, was.sheets, was.world.flows)
    assert {each: now.preps[each] for each in was.preps} == dict(was.preps)
    assert now.world.links == was.world.links
    assert "tokyo: {at: [2, 2]}  # home" in (bare / "campaign.yaml").read_text()


def test_chosen_forts_take_what_belongs_to_them_and_the_rest_is_told(source, bare):
    packed = packing.make(source, PackRequest(forts=["Lab"]))
    assert packed.summary == "It holds 2 cities, 1 fort, 1 runner, 1 trigger, 1 job and 1 flag."
    told = " ".join(packed.left_out)
    for words in ("flow results, which needs office", "'Private LDLs'", "by mail", "runner Zed", "job books", "seed"):
        assert words in told
    bring(bare, packed.text, at="Osaka")
    now = load(bare)
    assert (list(now.world.ldls), now.world.city("lab"), now.sheets["viper"].home) == (
        ["tokyo", "osaka"],
        *["osaka"] * 2,
    )
    assert now.story.triggers["revenge"].do == ["system lab harden", "flag set angry", "errand viper lab"]
    assert (list(now.story.jobs), now.story.jobs["trial"].board) == (["trial"], "")


def test_cities_are_placed_one_by_one_and_a_pop_up_stays_its_own(whole, bare):
    report = bring(bare, whole, at="tokyo", places={"Rio": "osaka"})
    assert {each.id: each.at for each in report.cities} == {"home-town": "tokyo", "rio": "osaka", "ship": ""}
    world = load(bare).world
    assert [world.city(each) for each in ("lab", "office", "bar")] == ["osaka", "tokyo", "ship"]
    assert [each.between for each in world.links] == [("ship", "osaka")]


def test_a_clash_is_renamed_with_all_that_names_it(source, whole):
    write(source, {"forts/lab.yaml": FILES["forts/lab.yaml"] + "notes: Mine.\n"})
    bring(source, whole)
    now = load(source)
    assert (set(now.world.forts), now.preps["lab"].notes) == ({"lab", "lab-2", "office", "bar"}, "Mine.")
    assert (now.world.forts["lab"].square, now.preps["lab-2"].files[0].tells.schedules) == ("b2", ["results-2"])
    assert (now.world.flows["results-2"].source, now.world.flows["results-2"].target) == ("lab-2", "office")
    assert [now.story.jobs[each].goal.from_ for each in ("trial", "trial-2")] == ["lab", "lab-2"]
    assert now.story.triggers["revenge-2"].when.system == "lab-2"
    assert now.story.triggers["revenge-2"].do[2:] == ["flag set angry", "errand viper lab-2"]


def test_two_stories_do_not_share_a_flag_by_chance(whole, bare):
    write(bare, {"campaign.yaml": BARE + "flags: [angry]\n"})
    bring(bare, whole)
    story = load(bare).story
    assert (story.jobs["books"].needs.flag, story.triggers["revenge"].do[2]) == (["angry-2"], "flag set angry-2")


def test_the_story_joins_the_campaigns_own(whole, bare):
    write(bare, {"campaign.yaml": BARE + "synopsis: Mine.\nendings: {exposed: {text: Mine.}}\n"})
    bring(bare, whole)
    story = load(bare).story
    assert (story.synopsis, list(story.endings)) == ("Mine.\n\nOrchid hides a trial.", ["exposed", "exposed-2"])
    assert story.triggers["gossip"].do == ["note leak", "ending exposed-2"]


def test_a_changed_stock_program_does_not_change_yours(tmp_path):
    main = "rules: cp2020\nldls: {rio: {}}\n"
    files = {"campaign.yaml": main + "programs: {hellhound: {strength: 9}}\n"}
    theirs = write(tmp_path / "a", files | {"runners/zed.yaml": "home: rio\nfiles: [{name: Bait, trap: hellhound}]"})
    mine = write(tmp_path / "b", {"campaign.yaml": main})
    bring(mine, packing.make(theirs, PackRequest(whole=True)).text)
    now = load(mine)
    assert [now.world.catalogue[each].strength for each in ("hellhound", "hellhound-2")] == [6, 9]
    assert now.sheets["zed"].files[0].trap == "hellhound-2"


def test_the_second_time_changes_nothing_whatever_the_gm_has_changed(source, whole, bare):
    assert not bring(source, whole).written
    bring(bare, whole, at="tokyo")
    revising.rename(bare, RenameRequest(subject=Subject(kind="fort", id="lab"), name="clinic"), lambda _: False)
    write(bare, {"forts/office.yaml": "city: osaka\nfiles: [{name: Ledger}]\n"})
    before = snapshot(bare)
    assert bring(bare, whole.replace("\n", "\r\n").encode("utf-8-sig")).summary == "It makes nothing new."
    assert snapshot(bare) == before


def test_its_dates_move_so_that_it_starts_now(whole, bare):
    bring(bare, whole, today=lambda _: datetime(2020, 7, 1, 9))
    assert load(bare).story.jobs["trial"].until == datetime(2020, 7, 8, 20)


def test_a_single_fort_keeps_its_comments_and_loses_its_loose_ends(bare):
    with pytest.raises(ValueError, match=r"no 'rio'.*--at LDL"):
        bring(bare, FILES["forts/lab.yaml"], "lab.yaml")
    report = bring(bare, FILES["forts/lab.yaml"], "../../Big Lab.YML", at="tokyo")
    assert "names office and results" in str(report.files[0].remarks)
    assert "# Mind the dog." in (bare / "forts/big-lab.yaml").read_text()
    assert load(bare).world.forts["big-lab"].name == "Big Lab"
    assert not bring(bare, FILES["forts/lab.yaml"], "Big Lab.yml", at="tokyo").written


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace("portfolio", "d20"), "for the game d20, and this campaign plays portfolio"),
        (lambda text: text[: text.index("\njobs:")], "damaged"),
        (lambda text: text.replace("900", "990"), "damaged"),
        (lambda text: text.replace("format: 1", "format: 2"), "newer netd"),
        (lambda text: text + "#" * limits.IMPORT_BYTES, "2,000,000 bytes at most"),
        (lambda _: "pack: {}\nforts: {a: {city: mars}}", "forts, a, city: There is no LDL 'mars'"),
        (lambda _: "pack: {}\nforts: [a, b]", "should hold names"),
        (lambda _: f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 30}]", "2,000,000 characters"),
        (lambda _: "pack: {}\nforts:" + "".join(f"\n  f{n}:" for n in range(4_001)), "4,000 forts at most"),
        (lambda _: "pack: {}\nnotify: x", "no key 'notify'"),
        (
            lambda _: (
                "a: &a [x, x]\n"
                + "".join(f"{'a' * n}a: &a{n} [*a{n - 1 or ''}, *a{n - 1 or ''}]\n" for n in range(1, 30))
            ),
            "200,000 values",
        ),
        (lambda _: (starter.folder("cp2020") / "forts/halcyon.yaml").read_text(), "for the game cp2020"),
    ],
)
def test_a_bad_pack_is_refused_with_the_cause(whole, bare, spoil, cause):
    with pytest.raises(ValueError, match=cause):
        bring(bare, spoil(whole))
    assert snapshot(bare) == {"campaign.yaml": BARE.encode()}


def test_a_pack_writes_only_prep(bare):
    text = "pack: {}\nseed: 1\nhosts: {a: {}}\nforts: {../../state/x: {city: tokyo, notes: !!python/name:os.getcwd a}}"
    assert bring(bare, text).written == ["campaign.yaml", "forts/state-x.yaml"]
    now = load(bare)
    assert (now.world.seed, now.hosts, now.preps["state-x"].notes) == ("", {}, "a")


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(adventures, "SHELF", tmp_path / "shelf")
    files = {
        "pack.yaml": "pack: {about: A test., without: {runners: [wick]}}\nname: The Annex\nrules: portfolio\n",
        "jobs.yaml": "jobs: {plans: {goal: {deliver: annex-plans}, until: 2090-01-01}}",
        "forts/annex.yaml": "city: rio\nprivate: [{to: kestrel-rio}]\nfiles: [{name: Annex plans}]",
    }
    write(tmp_path / "shelf/annex", files)


def test_an_adventure_starts_on_its_starter(shelf, tmp_path):
    assert [(each.id, each.rules) for each in adventures.listed()] == [("annex", "portfolio")]
    adventures.start("The Annex", folder := tmp_path / "new", seed=5)
    now = load(folder)
    assert (now.world.name, now.world.seed, "wick" in now.sheets) == ("The Annex", "5", False)
    assert set(now.world.forts) == {"annex", *load(starter.folder("portfolio")).world.forts}
    assert now.story.jobs["plans"].until == datetime(2090, 1, 1)
    assert not importer.run(folder, ImportRequest(adventure="annex")).written


def test_an_adventure_brings_what_a_campaign_lacks_of_the_starter(shelf, bare):
    importer.run(bare, ImportRequest(adventure="annex", at="osaka"))
    world = load(bare).world
    assert (world.city("annex"), world.city("kestrel-rio"), world.name) == ("osaka", "osaka", "The Net")
    assert "tutorial" not in world.forts


@pytest.mark.long
def test_a_pack_joins_a_net_that_is_up_and_renaming_makes_no_second_job(open_campaign, whole, tmp_path):
    game = open_campaign()
    write(game.folder, {"campaign.yaml": BARE + "seed: 1\n"})
    (file := tmp_path / "orchids.yaml").write_text(whole)
    game.up()
    game.run("clock", "jump", "3d")
    game.run("import", file, "--at", "tokyo")
    game.run("apply", "--yes")
    assert load(game.folder).story.jobs["trial"].until == datetime(2020, 6, 22, 20)
    game.run("rename", "job", "trial", "second-helping")
    game.run("rename", "fort", "lab", "clinic")
    game.run("apply", "--yes")
    now = load(game.folder)
    assert (set(now.story.jobs), now.story.jobs["trial"].goal.from_) == ({"trial", "books"}, "lab")
    assert "from Clinic" in game.run("jobs")
