"""A stand-in for llama-server on loopback, which behaves as a test tells it to."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(content, finish_reason="stop", logprobs=(0,)):
    choice = {
        "message": {"role": "assistant", "content": content},
        "finish_reason": finish_reason,
        "logprobs": {"content": [{"token": "", "logprob": logprob} for logprob in logprobs]},
    }
    return json.dumps({"choices": [choice]}).encode()


def answer(*steps, who="", **how):
    return completion(json.dumps({"order": steps} | ({"who": who} if who else {})), **how)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(b"{}")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, json.loads(body)))
        self.server.may_answer.wait()
        self.reply(self.server.body)

    def reply(self, body):
        server = self.server
        if server.manner == "hangs up":
            return
        with contextlib.suppress(ConnectionError):
            self.send_response(server.status)
            self.send_header("Content-Length", len(body) + 10**6 * (server.manner is not None))
            self.end_headers()
            self.wfile.write(body)
            while server.manner == "trickles" and not server.closing.wait(0.01):
                self.wfile.write(b" ")

    def log_message(self, *_):
        pass


class MockModel(ThreadingHTTPServer):
    """Its `manner` is None, "hangs up", "breaks off" or "trickles"."""

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status, self.body, self.manner = 200, answer("Sleep"), None
        self.requests = []
        self.may_answer, self.closing = threading.Event(), threading.Event()
        self.may_answer.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.may_answer.set()
        self.shutdown()
        self.server_close()
