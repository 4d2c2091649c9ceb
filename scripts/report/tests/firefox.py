"""Headless Firefox, for tests of the pages. Debian has no geckodriver, so this speaks WebDriver
BiDi to the browser itself, on loopback."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

import pytest
from chromium import find_tool

Point = tuple[float, float]

# Only a hang should reach this.
PATIENCE_SECONDS = 180
# As WebDriver names them.
TAB, ENTER = "\ue004", "\ue007"
# Remote control turns off most of Firefox's own traffic. These hold from before that begins.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "extensions.systemAddon.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "dom.ipc.processPrelaunch.enabled": False,
}
# With the first, Firefox stops rather than connect to another machine.
ENVIRONMENT = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}


class Firefox:
    """A context manager. It skips the test where Firefox or websocket-client is missing."""

    def __init__(self, profile: Path) -> None:
        """`profile` is an empty folder."""
        self._websocket = pytest.importorskip("websocket")
        self._program = find_tool("firefox-esr", "firefox", instead="Mozilla's own Firefox")
        self._profile = profile.resolve()
        self._last_id = 0
        self._errors: list[str] = []

    def __enter__(self) -> Any:
        lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in PREFERENCES.items())
        (self._profile / "user.js").write_text("".join(lines))
        flags = ["--headless", "--no-remote", "--remote-debugging-port", "0"]
        with (self._profile / "output.log").open("w") as log:
            self._process = subprocess.Popen(
                [self._program, *flags, "--profile", self._profile, "about:blank"],
                env=os.environ | ENVIRONMENT | {"HOME": str(self._profile)},
                stdout=log,
                stderr=log,
            )
        try:
            self._connect()
        except BaseException:
            self._stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.shutdown()
        self._stop()

    def _stop(self) -> None:
        # The profile is not used again, and Firefox's other processes end with this one.
        self._process.kill()
        self._process.wait()

    def _connect(self) -> None:
        announcement = self._profile / "WebDriverBiDiServer.json"
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (announcement.exists() and announcement.read_text().endswith("}")):
            is_starting = self._process.poll() is None and time.monotonic() < deadline
            assert is_starting, (self._profile / "output.log").read_text()
            time.sleep(0.1)
        port = json.loads(announcement.read_text())["ws_port"]
        self._socket = self._websocket.create_connection(
            f"ws://127.0.0.1:{port}/session",
            timeout=PATIENCE_SECONDS,
            suppress_origin=True,
            http_no_proxy=["127.0.0.1"],
        )
        self.call("session.new", capabilities={})
        self._tab = self.call("browsingContext.create", type="tab")["context"]
        self.call("session.subscribe", events=["log.entryAdded"], contexts=[self._tab])

    def call(self, method: str, **params: Any) -> Any:
        self._last_id += 1
        self._socket.send(json.dumps({"id": self._last_id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv()))["type"] == "event":
            if message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert (message["type"], message["id"]) == ("success", self._last_id), message
        return message["result"]

    def load(self, url: str) -> None:
        self.call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def use_screen(self, width: int, height: int, ratio: float = 1) -> None:
        screen = {"viewport": {"width": width, "height": height}, "devicePixelRatio": ratio}
        self.call("browsingContext.setViewport", context=self._tab, **screen)

    def run(self, body: str, *args: Any) -> Any:
        """Runs the body of an async function, which finds `args` under that name. Both they and
        the result travel as JSON."""
        function = f"(async (...args) => {{ {body} }})(...{json.dumps(args)})"
        reply = self.call(
            "script.evaluate",
            expression=f"{function}.then((value) => JSON.stringify(value ?? null))",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def console_errors(self) -> list[str]:
        """Those since the last call."""
        self.run("")  # Events are read on the way to a reply.
        errors, self._errors = self._errors, []
        return errors

    def _act(self, device: str, actions: list[dict[str, Any]]) -> None:
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", context=self._tab, actions=[source])

    def drag(self, start: Point, *path: Point) -> None:
        """With no path, a click."""
        first, *rest = (
            {"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in (start, *path)
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", [first, down, *rest, up])

    def click(self, selector: str) -> None:
        middle = self.run(
            """const element = document.querySelector(args[0]);
            element.scrollIntoView({ block: "nearest" });
            const box = element.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];""",
            selector,
        )
        self.drag(middle)

    def scroll(self, pixel: Point, down: int) -> None:
        x, y = map(round, pixel)
        self._act("wheel", [{"type": "scroll", "x": x, "y": y, "deltaX": 0, "deltaY": down}])

    def send_keys(self, keys: str) -> None:
        """To whatever has the focus."""
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._act("key", strokes)
