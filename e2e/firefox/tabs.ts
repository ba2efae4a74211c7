// A tab of each browser. Only Puppeteer can drive a stock Firefox, and both libraries have the same `evaluate`.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright";
import { launch } from "puppeteer-core";
import { getHeadlessShellOptions } from "../../scripts/browser.ts";

const extraPrefsFirefox = {
  "dom.webgpu.enabled": true,
  "gfx.webgpu.ignore-blocklist": true,
  // A fine pointer that can hover. A headless Firefox reports none, and would get the layout for touch screens.
  "ui.primaryPointerCapabilities": 6,
  "ui.allPointerCapabilities": 6,
};

const findFirefox = () =>
  process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();

/** Opens the app at `url` in both browsers, which close when `stack` is disposed. `errors` are Firefox's uncaught ones. */
export async function openTabs(url: string, stack: AsyncDisposableStack) {
  const defaultViewport = { width: 1366, height: 768 };
  const firefoxBrowser = stack.use(
    await launch({ browser: "firefox", executablePath: findFirefox(), defaultViewport, extraPrefsFirefox }),
  );
  const chromiumBrowser = stack.use(await chromium.launch(getHeadlessShellOptions()));
  const tabs = { firefox: await firefoxBrowser.newPage(), chromium: await chromiumBrowser.newPage() };
  const errors: unknown[] = [];
  tabs.firefox.on("pageerror", (error) => errors.push(error));
  for (const tab of Object.values(tabs)) {
    tab.setDefaultTimeout(120_000);
    await tab.goto(url);
    await tab.waitForFunction(() => "carrel" in window);
  }
  return { ...tabs, errors };
}

/** Invokes a call of `window.carrel`. The result passes through JSON, because the libraries serialise differently. */
export const callCarrel = async (tab, name: string, request: object) =>
  JSON.parse(
    await tab.evaluate(
      async ([name, request]) => JSON.stringify((await window.carrel[name](request)) ?? null),
      [name, request],
    ),
  );
