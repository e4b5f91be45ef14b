import pytest

from netd.campaign import editing
from netwire.v1.prep_pb2 import EditRequest, Subject
from tests.web import campaigns

STORY = """\
links:
  - {between: [night-city, havana], lag: 2s}  # under the sea
triggers:
  # The bank strikes back.
  alarmed:
    when: {event: file_copied, system: bank}
    unless: [{runner: rook}]
    do:
      - system bank harden  # at once
      - system branch say The bank is hit.
      - flag set angry
  later:
    when: {flag: angry}
    if: {fired: alarmed}
    do: [runner edger hunt from bank, trigger off alarmed]
"""


class Desk:
    """The editing call on a folder, as a client makes it."""

    def __init__(self, folder):
        self.folder = folder

    def open(self, kind, name="", **more):
        return editing.edit(self.folder, EditRequest(subject=Subject(kind=kind, id=name), **more))

    def go_on(self, draft, *changes, **more):
        kept = {key: getattr(draft, key) for key in ("subject", "text", "revision", "base")}
        return editing.edit(self.folder, EditRequest(**kept, create=draft.is_new, changes=changes, **more))

    def edit(self, kind, name, *changes, **more):
        return self.go_on(self.open(kind, name, **more), *changes, save=True)

    def text(self, file="campaign.yaml"):
        return (self.folder / file).read_text("utf-8")

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*.yaml") if "state" not in path.parts}


@pytest.fixture
def desk(tmp_path):
    campaigns.write(tmp_path)
    (tmp_path / "campaign.yaml").write_text(campaigns.MAIN + STORY, "utf-8")
    return Desk(tmp_path)
