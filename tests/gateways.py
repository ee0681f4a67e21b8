"""Small gateways for the tests: a relay, and a translator with a hook for each way to be wrong."""

import gzip
import http.client
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import conformance
from conformance.model.conversation import Fault
from conformance.model.wire import Request, Response
from conformance.protocols import get_protocol


def fetch(upstream, request):
    url = urlsplit(upstream.base_url)
    connection = http.client.HTTPConnection(url.netloc)
    connection.request("POST", url.path + request.target, request.body, {"content-type": "application/json"})
    reply = connection.getresponse()
    try:
        body, ending = reply.read(), "clean"
    except http.client.IncompleteRead as error:
        body, ending = error.partial, "dropped"
    connection.close()
    return Response(reply.status, {name.lower(): value for name, value in reply.getheaders()}, (body,), ending)


@contextmanager
def serving(answer, *, front="openai-chat", framing="chunked"):
    """`answer` takes a request with its path relative to the route. With no reply, the gateway hangs up."""
    prefix = "/tenant" + get_protocol(front).base_path

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.0" if framing == "close" else "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            if reply := answer(Request("POST", self.path.removeprefix(prefix), body)):
                with suppress(OSError):
                    self.write(reply)

        def write(self, reply):
            body = gzip.compress(reply.body) if framing == "gzip" else reply.body
            self.send_response(reply.status)
            self.send_header("content-type", reply.headers.get("content-type", "text/plain"))
            if framing == "chunked":
                self.send_header("transfer-encoding", "chunked")
                body = b"%x\r\n%b\r\n" % (len(body), body) if body else b""
                body += b"0\r\n\r\n" if reply.ending == "clean" else b""
            elif framing == "gzip":
                self.send_header("content-encoding", "gzip")
                self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
            if framing == "open":
                self.rfile.read()

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield conformance.Route(f"http://127.0.0.1:{server.server_port}{prefix}", "any-model", "dummy")
        finally:
            server.shutdown()


def relay(upstream, framing="chunked"):
    return serving(lambda request: fetch(upstream, request), front=upstream.protocol, framing=framing)


class Translator:
    """Right, as it stands. It waits for the upstream's whole reply."""

    FINISHED = ("stop", "tool_calls", "completed", "end_turn", "tool_use", "stop_sequence")
    CUT = ("length", "max_output_tokens", "max_tokens")
    FILTERED = ("content_filter", "content_filtered", "refusal", "safety", "recitation", "blocklist", "spii")
    FILTERED += ("prohibited_content", "guardrail_intervened")
    OVERFLOWS = ("is too long", "prompt too long", "token count", "exceeds the context length")
    FINAL = ("invalid_request_error", "validationException", "INVALID_ARGUMENT", "authentication_error")

    def __init__(self, upstream, front="openai-chat"):
        self.upstream, self.front, self.back = upstream, get_protocol(front), get_protocol(upstream.protocol)

    def serving(self):
        return serving(self.answer, front=self.front.name)

    def answer(self, request):
        query = self.front.read_request(request)
        reply = self.ask(replace(query, model=self.upstream.model))
        answer = self.back.read_response(reply)
        if answer.fault:
            return self.error(answer.fault, self.status_of(reply, answer.fault))
        if not answer.stops or reply.ending == "dropped":
            return self.broken(answer, query)
        if word := self.stop_word(answer):
            return self.reply(replace(answer, stops=(word,)), query)
        return self.error(Fault(f"The model stopped with {answer.stops[0]}."), 502)

    def ask(self, query):
        return fetch(self.upstream, self.back.write_request(query))

    def status_of(self, reply, fault):
        if reply.is_error:
            return reply.status
        return 400 if fault.type in self.FINAL or fault.code == "context_length_exceeded" else 502

    def stop_word(self, answer):
        word, words = answer.stops[0].lower(), self.front.stop_words
        if word in (*self.FINISHED, "function_call"):
            return words["tool_call" if answer.calls else "text"]
        if word == "model_context_window_exceeded":
            return word if self.front.name == "anthropic" else words["output_limit"]
        return words["output_limit"] if word in self.CUT else words["filter"] if word in self.FILTERED else None

    def error(self, fault, status):
        is_overflow = status == 400 and any(words in fault.message.lower() for words in self.OVERFLOWS)
        is_overflow &= "cached" not in fault.message.lower()
        return self.front.write_fault(
            Fault(fault.message, code="context_length_exceeded" if is_overflow else fault.code), status
        )

    def broken(self, answer, query):
        return self.error(Fault("The upstream's reply broke off."), 502)

    def reply(self, answer, query):
        return self.front.write_response(answer, model=query.model, stream=query.stream)
