"""A Net on a LAN: who can tell it from another, and the GM's own certificate for the web port."""

import base64
import http.client
import ssl
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtensionOID

import jackin
from netd.keeper.authority import make_identity
from netwire import bridge, rpcs
from netwire.invites import Invite, read_invite
from netwire.v1.gm_pb2 import Nothing
from netwire.v1.play_pb2 import LookRequest
from tests.hosting.callers import LAN, SMALL, open_socket
from tests.processes import Campaign

OWN, OTHER = make_identity(), make_identity()  # the first stands for a certificate that the GM has got elsewhere


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    for name, text in {"cert.pem": OWN.certificate, "key.pem": OWN.key, "other.pem": OTHER.key}.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def game(tmp_path_factory, files):
    with closing(Campaign(tmp_path_factory.mktemp("game"), SMALL)) as game:
        game.up("--port", "0", *LAN, "--name", "localhost", "--cert", files / "cert.pem", "--key", files / "key.pem")
        yield game


def test_an_invite_is_all_that_a_client_needs_even_when_it_has_been_wrapped(game, open_campaign):
    invite = game.json("invite", "edger")["invite"]
    wrapped = "\r\n  ".join(invite[start : start + 72] for start in range(0, len(invite), 72))
    done = open_campaign(name="elsewhere").attempt("play", wrapped, input="jack in; go shop; copy prices")
    assert (invite[:8], done.returncode, "copies Prices" in done.stdout) == ("netds://", 0, True)
    with pytest.raises(ValueError, match="cut short"):
        read_invite(invite[:-20])


async def test_no_process_speaks_in_the_clear_or_passes_for_another_campaign(game):
    async with jackin.connect_gm(game.invite) as gm:
        status = await gm.status()
    _, key, authority = read_invite(game.invite)
    for address in (status.keeper.address, *(each.address for each in status.nodes)):
        rpc = rpcs.STATUS if address == status.keeper.address else rpcs.LOOK
        for trusted, error, cause in [
            (authority, jackin.Denied, "opens no seat"),
            ("", jackin.Unreachable, "Nothing answers"),
            (OTHER.authority, jackin.Unreachable, "cannot prove that it is this Net"),
        ]:
            with bridge.GrpcWire(trusted) as wire, pytest.raises(error, match=cause):
                await wire.call(address, rpc, LookRequest(), key[::-1])


@pytest.mark.parametrize("identity", [None, OTHER], ids=["no certificate", "another campaign's"])
async def test_an_impostor_at_a_nodes_address_is_never_told_the_key(identity):
    heard = []

    async def listen(request, key):
        heard.append(key)
        return request

    guard = bridge.Guard("the node key", None, identity)
    async with bridge.serve({rpcs.PING: listen}, "127.0.0.1", 0, guard, print) as port:
        with bridge.GrpcWire(OWN.authority) as wire, pytest.raises(jackin.Unreachable):
            await wire.call(f"127.0.0.1:{port}", rpcs.PING, Nothing(), "the node key")
        assert heard == []
        with bridge.GrpcWire(identity.authority if identity else "") as trusting:
            await trusting.call(f"127.0.0.1:{port}", rpcs.PING, Nothing(), "the node key")
        assert heard == ["the node key"]


def test_an_invite_holds_nothing_with_which_to_pass_for_the_net(game):
    packed = str(Invite(*read_invite(game.invite))).rpartition("/")[2]
    authority = x509.load_der_x509_certificate(base64.urlsafe_b64decode(f"{packed}=="))  # and nothing after it
    assert authority.extensions.get_extension_for_oid(ExtensionOID.BASIC_CONSTRAINTS).value.ca
    assert x509.load_pem_x509_certificate((game.folder / "state" / "authority.pem").read_bytes()) == authority


def test_the_web_port_serves_the_gms_own_certificate_and_nothing_in_the_clear(game):
    web = game.json("status")["web"]
    assert web.startswith("https://localhost:")
    port, trusting = urlsplit(web).port, ssl.create_default_context(cadata=OWN.authority)
    trusting.verify_flags &= ~ssl.VERIFY_X509_STRICT
    trusting.check_hostname = False
    with (
        closing(http.client.HTTPConnection("127.0.0.1", port)) as plain,
        pytest.raises((OSError, http.client.HTTPException)),
    ):
        plain.request("GET", "/")
        plain.getresponse()
    with closing(http.client.HTTPSConnection("127.0.0.1", port, context=trusting)) as secure:
        secure.request("GET", "/")
        assert secure.sock.getpeercert(binary_form=True) == ssl.PEM_cert_to_DER_cert(OWN.certificate)
        assert secure.getresponse().status == 200
    with open_socket(web, read_invite(game.invite).key, ssl=trusting) as gm:
        assert len(gm.call("Gm.Seats")["reply"]["seats"]) >= 1


def test_a_key_that_is_not_the_certificates_is_refused_before_anything_starts(open_campaign, files):
    game = open_campaign(SMALL)
    said = game.refusal("up", "--port", "0", "--cert", files / "cert.pem", "--key", files / "other.pem")
    assert "not a certificate and its own key" in said
    assert not (game.folder / "state").exists()


@pytest.mark.long
def test_up_warns_of_plain_http_and_an_authority_lasts_through_a_restart(open_campaign):
    game = open_campaign(SMALL)
    try:
        assert "whoever listens in on this network can read them" in game.run("up", "--detach", "--port", "0", *LAN)
        before = read_invite(game.invite)
    finally:
        game.run("down")
    game.up("--port", "0", *LAN, "--new-gm-key")
    after = read_invite(game.invite)
    assert (after.authority == before.authority != "", after.key == before.key) == (True, False)
