"""Drive the system's Firefox and WebKit. Playwright drives only builds of its own."""

import json
import os
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from servers import free_port, installed, listening, running

PATIENCE = 120  # seconds, for Python to start on a busy machine
CONTROL = "\ue009"
# The first visible match of a selector whose text holds these words, scrolled to.
FIND = """const [selector, words] = arguments;
const found = [...document.querySelectorAll(selector)].find(element =>
  element.getClientRects().length && element.textContent.includes(words));
found?.scrollIntoView({ block: "center" });
return found"""


class Tab:
    """What a reader does. `send(command, **parameters)` speaks to the browser."""

    def __init__(self, send):
        self.send = send

    def open(self, url):
        self.send("Navigate", url=url)
        # With no graphics card, drawing a moving bar takes the time that Python needs.
        self.add("<style>progress { display: none }</style>")

    def add(self, html):
        self.evaluate(
            "document.body.insertAdjacentHTML('beforeend', arguments[0])", html
        )

    def evaluate(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def wait(self, selector, words=""):
        """Wait for an element. A test fails here if it never comes.

        It takes no handle: WebKit fails to make one if the page is redrawn meanwhile.
        """
        end = time.monotonic() + PATIENCE
        while not self.evaluate(f"{FIND} !== undefined", selector, words):
            said = (
                "return [...document.querySelectorAll('output')].map(o => o.innerText)"
            )
            assert time.monotonic() < end, (selector, words, self.evaluate(said))
            time.sleep(0.2)

    def find(self, selector, words=""):
        self.wait(selector, words)
        return self.evaluate(FIND, selector, words)

    def click(self, selector, words=""):
        (id,) = self.find(selector, words).values()
        self.send("ElementClick", id=id)

    def type(self, selector, text):
        (id,) = self.find(selector).values()
        self.send("ElementSendKeys", id=id, text=text)

    def paste(self):
        """What Ctrl+V puts in a text box."""
        self.add("<textarea id=pasted required></textarea>")
        self.type("#pasted", f"{CONTROL}v")
        return self.evaluate("return arguments[0].value", self.find("#pasted:valid"))


@contextmanager
def dead_end():
    """A port that refuses all. As a browser's proxy, it lets no request out."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def at_home(folder, **more):
    """The environment of a browser that keeps all its files in this folder."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **more}


@contextmanager
def firefox(folder):
    program, port = installed("firefox-esr", "firefox"), free_port()
    command = program, "--headless", "--marionette", "--no-remote", "--profile", folder
    with dead_end() as proxy:
        write_preferences(folder, port, proxy)
        with (
            listening(port, *command, env=at_home(folder)),
            socket.create_connection(("127.0.0.1", port), PATIENCE) as line,
        ):
            send = marionette(line.makefile("rwb"))
            send("NewSession")
            send("SetWindowRect", width=1280, height=900)
            yield Tab(send)


def write_preferences(folder, port, proxy):
    """Marionette turns off updates and telemetry. The rest must use the proxy."""
    preferences = {
        "marionette.port": port,
        "javascript.options.wasm_optimizingjit": False,  # a page lives too briefly
        "network.proxy.type": 1,
        **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
        **{f"network.proxy.{kind}_port": proxy for kind in ("http", "ssl")},
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items())
    (folder / "user.js").write_text("".join(lines))


def marionette(stream):
    """Firefox's own form of WebDriver: each message is its length, a colon and JSON."""

    def receive():
        length = b""
        while (digit := stream.read(1)).isdigit():
            length += digit
        return json.loads(stream.read(int(length)))

    def send(command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        stream.write(b"%d:%s" % (len(message), message))
        stream.flush()
        _, _, error, result = receive()
        assert not error, error
        return result.get("value")

    receive()  # its greeting
    return send


PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


@contextmanager
def webkit(folder):
    """WebKitGTK, Safari's engine, on a screen of its own."""
    program, port = installed("WebKitWebDriver"), free_port()

    def ask(method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as line:
            line.request(method, path, body and json.dumps(body))
            answer = line.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def send(command, **parameters):
        path = PATHS[command].format(**parameters)
        return ask("POST", f"/session/{session}/{path}", parameters)

    with screen() as display, dead_end() as closed:
        proxy = dict.fromkeys(["httpProxy", "sslProxy"], f"127.0.0.1:{closed}")
        proxy |= {"proxyType": "manual", "noProxy": ["127.0.0.1"]}
        wanted = {"capabilities": {"alwaysMatch": {"proxy": proxy}}}
        settings = at_home(folder, DISPLAY=display, NO_AT_BRIDGE="1")
        settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
        with listening(port, program, f"--port={port}", env=settings):
            session = ask("POST", "/session", wanted)["sessionId"]
            try:
                yield Tab(send)
            finally:
                ask("DELETE", f"/session/{session}")


@contextmanager
def screen():
    """The name of a display that nobody sees."""
    command = installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"
    with running(*command, "-nolisten", "tcp", stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"
