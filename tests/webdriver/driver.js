// Just enough of the WebDriver protocol to play in browsers that Playwright cannot drive here.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { LAUNCH } from "../browser/site.js";

const firefox = () =>
  execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Each browser's driver, and what to ask of it. */
export const BROWSERS = {
  chromium: () => [
    "chromedriver",
    {
      "goog:chromeOptions": {
        binary: LAUNCH.executablePath,
        args: ["--headless", ...LAUNCH.args, ...asRoot],
      },
    },
  ],
  firefox: () => [
    "geckodriver",
    { "moz:firefoxOptions": { binary: firefox(), args: ["-headless"] } },
  ],
  webkit: () => ["WebKitWebDriver", {}],
};

export const KEYS = { enter: "\uE007", up: "\uE013", right: "\uE014" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until something comes of it, for up to half a minute. */
export async function eventually(what, attempt) {
  for (let tries = 0; tries < 300; tries++) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function launch(name) {
  const [[program, alwaysMatch], port] = [BROWSERS[name](), await freePort()];
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const send = async (method, path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${name}: ${value.message}`);
    return value;
  };

  try {
    await eventually(program, () => send("GET", "/status"));
    const { sessionId, capabilities } = await send("POST", "/session", {
      capabilities: { alwaysMatch },
    });
    const post = (path, body) => send("POST", `/session/${sessionId}/${path}`, body);
    const presses = (keys) =>
      [...keys].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
    return {
      version: capabilities.browserVersion,
      open: (url) => post("url", { url: "about:blank" }).then(() => post("url", { url })),
      type: (keys) =>
        post("actions", { actions: [{ type: "key", id: "keys", actions: presses(keys) }] }),
      run: (script, ...args) =>
        post("execute/sync", { script: `return (${script})(...arguments)`, args }),
      close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
