"""Calling a Net as any client could, with none of the SDK's manners."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

import grpc
from google.protobuf import descriptor_pool, json_format, message_factory
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from netwire import rpcs
from netwire.invites import read_invite
from netwire.v1.play_pb2 import Bundle, Call
from tests.processes import PATIENCE_S

LAN = ("--lan", "--address", "127.0.0.1")  # with TLS, and yet on loopback alone
SMALL = {
    "rules": "highcard",
    "ldls": {"home": {}},
    "forts": {"shop": {"city": "home", "files": [{"name": "Prices", "text": "Cheap."}]}},
    "runners": {"edger": {"home": "home"}, "vex": {"home": "home"}, "mole": {"home": "home", "npc": True}},
}


def key_of(invitation):
    return read_invite(invitation.invite).key


def reflect(channel):
    """Every method of every service that the server says it has."""
    database = ProtoReflectionDescriptorDatabase(channel)
    pool = descriptor_pool.DescriptorPool(database)
    return [method for name in database.get_services() for method in pool.FindServiceByName(name).methods]


def filled(shape, text, depth=3):
    """A message in which every text field, however deep, is `text`, and which asks for no waiting."""
    message = message_factory.GetMessageClass(shape)()
    for field in shape.fields:
        if field.is_repeated:
            continue
        if field.type == field.TYPE_STRING:
            setattr(message, field.name, text)
        elif field.name == "wait_s":
            message.wait_s = 0
        elif field.message_type and depth:
            getattr(message, field.name).CopyFrom(filled(field.message_type, text, depth - 1))
    return message


def call(channel, path, sent, key):
    """The status, with the answer's bytes or else the error's text. A key of None sends no header at all."""
    metadata = [] if key is None else [("authorization", f"Bearer {key}")]
    try:
        return grpc.StatusCode.OK, channel.unary_unary(path)(sent, PATIENCE_S, metadata)
    except grpc.RpcError as error:
        return error.code(), error.details()


def call_on_stream(channel, path, sent, key):
    """The same, as the only call of a stream."""
    code, answer = call(
        channel, rpcs.CALLS.path, Bundle(calls=[Call(method=path, message=sent)]).SerializeToString(), key
    )
    if code != grpc.StatusCode.OK:
        return code, answer
    [reply] = Bundle.FromString(answer).calls
    return next(each for each in grpc.StatusCode if each.value[0] == reply.code), reply.error or reply.message


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def say(self, message):
        """The answer, or the code with which the socket is closed instead."""
        try:
            self.connection.send(message if isinstance(message, str | bytes) else json.dumps(message))
            return json.loads(self.connection.recv(PATIENCE_S))
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def call(self, rpc, request=None):
        return self.say({"id": 1, "rpc": rpc, "request": json_format.MessageToDict(request) if request else {}})


@contextmanager
def open_socket(web, key=None, **options):
    """Opens the screens' WebSocket as their own page would, and with a key, takes its seat."""
    scheme, host, *_ = urlsplit(web)
    options = {"origin": f"{scheme}://{host}", "proxy": None, "open_timeout": PATIENCE_S, "close_timeout": 0} | options
    with connect(f"{scheme.replace('http', 'ws')}://{host}/socket", **options) as connection:
        socket = Socket(connection)
        assert key is None or "entrance" in socket.say({"key": key})
        yield socket
