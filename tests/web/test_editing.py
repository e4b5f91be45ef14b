"""The prep editors: drafts, checks and saves, through the SDK and the command."""

import pytest

import jackin
from jackin.prep import Prep, paint, put, remove
from netd.campaign.load import load
from netd.keeper import prep as prep_service
from tests.processes import netd
from tests.web import campaigns


class Editor:
    """The SDK's editors, by plain calls."""

    def __init__(self, net, folder):
        self.net, self.folder, self._prep = net, folder, Prep(net.sdk)
        net.net.wire.services[net.net.address] = net.net.keeper.service(prep_service.service(folder))

    def __getattr__(self, name):
        return lambda *args, **keywords: self.net.run(getattr(self._prep, name), *args, **keywords)

    def edit(self, kind, name, *changes):
        return self.save(self.change(self.open(kind, name), *changes))

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def editor(open_net, tmp_path):
    folder = campaigns.write(tmp_path / "campaign")
    return Editor(open_net(folder), folder)


def test_a_change_keeps_every_other_byte(editor):
    editor.edit("fort", "bank", put("files.1.lock", "4"), put("owner", "Yes: & Co"), remove("notes"))
    wanted = campaigns.BANK.replace("lock: 9", "lock: 4").replace("notes: MARKER-fort-notes\n", "")
    assert (editor.folder / "forts/bank.yaml").read_text() == wanted + "owner: 'Yes: & Co'\n"
    assert load(editor.folder).preps["bank"].owner == "Yes: & Co"


def test_a_runner_in_the_main_file_is_changed_there(editor):
    editor.edit("runner", "Rook", put("name", "Rook II"), put("knows.addresses.+", "branch"))
    sheet = load(editor.folder).sheets["rook"]
    assert (sheet.name, sheet.knows.addresses) == ("Rook II", ["branch"])
    assert "# The second of the party." in (editor.folder / "campaign.yaml").read_text()


def test_a_file_from_windows_stays_one(editor):
    file = editor.folder / "forts/bank.yaml"
    written = b"\xef\xbb\xbf" + campaigns.BANK.replace("city:", "City:").replace("\n", "\r\n").encode()
    file.write_bytes(written)
    editor.edit("fort", "bank", put("city", "havana"))
    assert file.read_bytes() == written.replace(b"City: night-city", b"City: havana")


def test_a_draft_with_a_mistake_says_where_and_is_not_written(editor):
    before = editor.files()
    draft = editor.change(editor.open("fort", "bank"), put("city", "nite-city"))
    assert list(draft.errors) == ["forts/bank.yaml:2: There is no LDL 'nite-city'. Did you mean 'night-city'?"]
    assert draft.scene.rows, "the map can still be painted"
    with pytest.raises(jackin.Refused, match="Nothing was written"):
        editor.save(draft)
    assert editor.files() == before


def test_a_broken_file_can_be_opened_and_mended(editor):
    (editor.folder / "forts/bank.yaml").write_text("city: [night-city\n")
    draft = editor.open("fort", "bank")
    assert "not valid YAML" in draft.errors[0]
    draft.text = campaigns.BANK
    assert not editor.save(draft).errors
    assert (editor.folder / "forts/bank.yaml").read_text() == campaigns.BANK


@pytest.mark.parametrize("new", [False, True])
def test_the_second_of_two_windows_cannot_overwrite_the_first(editor, new):
    name = "annex" if new else "bank"
    first, second = (editor.change(editor.open("fort", name, new=new), put("owner", who)) for who in ("One", "Two"))
    first = editor.save(first)
    with pytest.raises(jackin.Refused, match=r"has changed since|already a fort"):
        editor.save(second)
    assert load(editor.folder).preps[name].owner == "One"
    editor.save(editor.change(first, put("owner", "Three")))
    assert load(editor.folder).preps[name].owner == "Three"


def test_a_new_name_is_never_a_path(editor):
    draft = editor.save(editor.open("runner", "../../Zed", like="edger"))
    assert draft.file == "runners/zed.yaml"
    assert load(editor.folder).sheets["zed"].name == "Zed"
    assert {each.id for each in editor.subjects() if each.kind == "runner"} == {"edger", "rook", "zed"}


def test_the_form_has_what_is_written_and_what_could_be(editor):
    fields = {field.key: field for field in editor.open("fort", "bank").form.fields}
    assert (fields["city"].value, fields["city"].written, fields["city"].required) == ("night-city", True, True)
    assert (fields["hidden"].value, fields["hidden"].written) == ("false", False)
    assert list(fields["hidden"].choices) == ["true", "false"]
    assert fields["files"].fields[0].fields[0].value == "Ledger"


def test_a_stroke_off_the_map_or_with_no_brush_is_refused(editor):
    draft = editor.open("fort", "bank")
    for change, reason in [(paint("zz9", "wall"), "off the largest grid"), (paint("a1", "lava"), "no brush")]:
        with pytest.raises(jackin.Refused, match=reason):
            editor.change(draft, change)


def test_a_blank_fort_is_painted_with_every_brush_and_priced_as_it_grows(editor):
    draft = editor.open("fort", "annex", new=True)
    ring = [f"{column}{row}" for column in "bcdefg" for row in range(2, 6) if column in "bg" or row in (2, 5)]
    draft = editor.change(draft, put("cpus", "1"), *(paint(square, "wall") for square in ring), paint("c3", "cpu"))
    strokes = [
        ("b3", "gate", "5"),
        ("d3", "ice", "watchdog"),
        ("e3", "remote", "door"),
        ("f3", "file", "Plans"),
        ("c4", "terminal", ""),
        ("d4", "memory", ""),
        ("e4", "cpu", ""),
        ("f4", "ice", "stun"),
        ("f4", "erase", ""),
        ("a3", "way-in", ""),
    ]
    assert {brush for _, brush, _ in strokes} | {"wall", "ldl", "virtual"} == {brush.id for brush in draft.brushes}
    painted = editor.save(editor.change(draft, *(paint(*stroke) for stroke in strokes)))
    assert painted.facts[0] != draft.facts[0] and "stun" not in painted.text

    editor.net.apply(editor.folder)
    annex = editor.net.site("annex")
    assert [(gate.at, gate.strength) for gate in annex.gates] == [("b3", 5)]
    assert [(ice.at, ice.program) for ice in annex.ice] == [("d3", "watchdog")]
    assert [(each.at, each.name) for each in (*annex.remotes, *annex.files)] == [("e3", "Door"), ("f3", "Plans")]
    assert {each.id for each in annex.fixtures} == {"cpu-c3", "cpu-e4", "terminal-c4", "memory-d4", "memory-f3"}
    assert (annex.cpus, annex.entrance) == (2, "a3")


def test_a_private_ldl_is_painted_and_leads_to_its_fort(editor):
    editor.edit("fort", "bank", paint("e4", "ldl", "Branch"))
    editor.net.apply(editor.folder)
    assert [(each.at, each.to) for each in editor.net.site("bank").fixtures if each.to] == [("e4", "branch")]
    assert [link for link in editor.net.status(chart=True).chart.links if link.private]


def test_only_the_gm_may_edit(editor):
    key = editor.net.invite("edger").invite.rpartition("/")[2]
    with pytest.raises(jackin.Denied):
        editor.net.run(Prep(jackin.Gm(editor.net.net.wire, editor.net.net.address, key)).open, "fort", "bank")


def test_the_command_edits_with_no_net_running(tmp_path):
    folder = campaigns.write(tmp_path)

    def edit(*words):
        return netd("-C", folder, "edit", *words)

    assert edit("fort", "bank", "files.+={name: Memo}", "wall@b3,c3", "notes=").returncode == 0
    bank = load(folder).preps["bank"]
    assert (bank.files[-1].name, bank.notes, bank.map.split()[2]) == ("Memo", "", ".##1.#h#.")
    refused = edit("fort", "bank", "cpus=many")
    assert (refused.returncode, "should be a whole number" in refused.stderr) == (1, True)
