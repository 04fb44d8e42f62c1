// A web app for cells to run, from the standard library alone.

export const APP = String.raw`
import base64, contextlib, hashlib, http.server, json, socket, threading

PAGE = b"""<!doctype html><title>App</title><script src="/app.js" defer></script><p id="out"></p>"""
SCRIPT = b"""
const socket = new WebSocket('ws://' + location.host + '/socket')
socket.onopen = () => socket.send('hello')
socket.onmessage = ({ data }) => (out.textContent = 'The socket said ' + data)
socket.onclose = () => (out.textContent = 'The socket has closed')
"""
MEGABYTE = bytes(range(256)) * 4096
paths, go_on, sent, unanswered = [], threading.Event(), [0], []

class App(http.server.BaseHTTPRequestHandler):
    def log_message(self, *args): pass

    def answer(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in headers.items(): self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.answer(200, hashlib.sha256(self.rfile.read(int(self.headers["Content-Length"]))).hexdigest().encode())

    def do_GET(self):
        paths.append(self.path)
        own = f"localhost:{self.server.server_port}"
        if self.path == "/relative": self.answer(302, Location="/headers")
        elif self.server.strict and self.headers["Host"] != own: self.answer(403)
        elif self.path == "/": self.answer(200, PAGE, Content_Type="text/html", Set_Cookie="app=1; Domain=localhost")
        elif self.path == "/app.js": self.answer(200, SCRIPT, Content_Type="text/javascript")
        elif self.path == "/absolute": self.answer(302, Location=f"http://{own}/headers")
        elif self.path == "/socket": self.echo() if self.headers["Origin"] == f"http://{own}" else self.answer(403)
        elif self.path == "/nonsense": self.wfile.write(b"nonsense\r\n\r\n")
        elif self.path == "/switch": self.answer(101)
        elif self.path == "/bad-status": self.wfile.write(b"HTTP/1.1 099 Low\r\n\r\n")
        elif self.path == "/cut": self.answer(200, b"half", Content_Length="8")
        elif self.path == "/never":
            unanswered.append(self)
            try: self.rfile.read()
            finally: unanswered.remove(self)
        elif self.path == "/endless":
            self.answer(200)
            with contextlib.suppress(OSError):
                while True: self.wfile.write(MEGABYTE)
        elif self.path == "/download":
            name = "attachment; filename=表.csv".encode().decode("latin1")
            self.answer(200, MEGABYTE, Content_Length=len(MEGABYTE), Content_Disposition=name)
        elif self.path == "/events":
            self.answer(200, b"data: first\n\n", Content_Type="text/event-stream")
            go_on.wait()
            self.wfile.write(b"data: second\n\n")
        elif self.path == "/large":
            self.answer(200)
            for sent[0] in range(1, 65): self.wfile.write(MEGABYTE)
        else: self.answer(200, json.dumps({"path": self.path, **{k.lower(): v for k, v in self.headers.items()}}).encode())

    def echo(self):
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        accept = base64.b64encode(hashlib.sha1(key.encode()).digest())
        self.wfile.write(b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                         b"Sec-WebSocket-Accept: " + accept + b"\r\n\r\n\x81\x02hi")
        while (head := self.rfile.read(6))[:1] == b"\x81":
            text = bytes(byte ^ head[2 + i % 4] for i, byte in enumerate(self.rfile.read(head[1] & 127)))
            self.wfile.write(bytes([0x81, len(text)]) + text.upper())

def start(port, address="127.0.0.1", strict=False):
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    kind = type("Server", (http.server.ThreadingHTTPServer,), {"address_family": family, "request_queue_size": 128})
    server = kind((address, port), App)
    server.strict = strict
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server
`
