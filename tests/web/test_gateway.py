"""Who may come through the web gateway, and what it will carry."""

import http.client
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.web import browsing

# Opens the socket, sends each message after the last one's answer, and gives the answers and the closing code.
TALK = """([url, messages]) => new Promise((resolve) => {
  const [socket, heard] = [new WebSocket(url), []];
  const next = () => (messages.length ? socket.send(messages.shift()) : resolve(heard));
  socket.onopen = next;
  socket.onmessage = ({ data }) => next(heard.push(JSON.parse(data)));
  socket.onclose = ({ code }) => resolve([...heard, code]);
})"""
NEVER_OPENED = 1006


@pytest.fixture(scope="module")
def venue(shared_venue):
    return shared_venue


@pytest.fixture(scope="module")
def page(venue):
    return venue.visit(venue.url, browsing.PHONE)


def talk(page, venue, key, *messages):
    return page.evaluate(TALK, [f"{venue.url.replace('http', 'ws')}socket", [f'{{"key": "{key}"}}', *messages]])


def get(venue, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(venue.url).netloc)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()
    finally:
        connection.close()


class OtherSite(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()


def test_another_sites_page_cannot_open_the_socket_even_with_a_key(venue, page):
    key = venue.net.net.gm_key
    assert talk(page, venue, key)[0]["entrance"]["seat"]["role"] == "GM"
    with ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as site, venue.browser.open_page(browsing.PHONE) as other:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        other.goto(f"http://127.0.0.1:{site.server_port}/")
        assert talk(other, venue, key) == [NEVER_OPENED]
        site.shutdown()


def test_a_name_that_is_not_this_machines_is_not_served_until_it_is_listed(venue, monkeypatch):
    assert get(venue, "/", Host="game.example").status == 421
    monkeypatch.setenv("NETD_WEB_HOSTS", "other.example, Game.example")
    assert get(venue, "/", Host="game.example:7020").status == 200


def test_only_the_screens_are_served_and_they_may_fetch_nothing_from_elsewhere(venue):
    assert "default-src 'self'" in get(venue, "/main.js").getheader("Content-Security-Policy")
    assert [get(venue, path).status for path in ("/__init__.py", "/../pyproject.toml", "/gm")] == [404] * 3


@pytest.mark.parametrize(
    ("host", "sockets"), [("192.0.2.7:8020", "ws://192.0.2.7:8020 wss://192.0.2.7:8020"), ("[::1]:8020", "ws: wss:")]
)
def test_the_policy_names_the_socket_as_an_older_safari_needs(venue, host, sockets):
    assert f"connect-src 'self' {sockets};" in get(venue, "/", Host=host).getheader("Content-Security-Policy")


def test_a_players_key_makes_no_call_of_the_gms_or_of_a_nodes(venue, page):
    key = venue.net.invite("edger").link.partition("#")[2]
    calls = ["Gm.Status", "Gm.Seats", "Prep.List", "Keeper.Hello", "netd.internal.Node.Peek"]
    _, *answers = talk(page, venue, key, *(f'{{"id": 1, "rpc": "{call}"}}' for call in calls))
    assert [each["error"] for each in answers] == ["This call is for the GM."] * 3 + ["There is no such call."] * 2


def test_a_bad_request_is_refused_and_a_bad_message_closes_only_its_own_socket(venue, page):
    key = venue.net.invite("edger").link.partition("#")[2]
    look = '{"id": 2, "rpc": "Play.Look", "request": {"until": "NOW"}}'
    _, refused, seen, closed = talk(page, venue, key, look.replace("NOW", "SOON"), look, "hello")
    assert (refused["code"], seen["reply"]["runner"], closed) == ("INVALID_ARGUMENT", "edger", 1008)
    assert talk(page, venue, key, look)[1]["reply"]["runner"] == "edger"


def test_a_link_with_no_key_or_a_wrong_one_says_so(venue, page):
    expect(page.get_by_role("heading")).to_have_text("No seat")
    page.goto(f"{venue.url}#ключ")
    expect(page.get_by_role("heading")).to_have_text("Access denied")
