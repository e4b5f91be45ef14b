"""A JSON webhook on loopback."""

import json
import queue
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.processes import PATIENCE_S

SECRET = "s3cr3t-token"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        hook = self.server
        status = hook.status
        hook.received.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        hook.answering.wait()
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()

    def log_message(self, *_):
        pass


class Webhook(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"json://127.0.0.1:{self.server_port}/{SECRET}"
        self.received, self.answering, self.status = queue.SimpleQueue(), threading.Event(), 200
        self.answering.set()

    def next(self):
        return self.received.get(timeout=PATIENCE_S)

    def until(self, words):
        """The text of each event, up to the end of the message that has these words."""
        texts = []
        while not any(words in each for each in texts):
            texts += [event["text"] for event in self.next()["events"]]
        return texts


@contextmanager
def open_webhook():
    with Webhook() as hook:
        threading.Thread(target=hook.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield hook
        finally:
            hook.answering.set()
            hook.shutdown()
