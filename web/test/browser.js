import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(found, `the tests need ${names.join(" or ")} on PATH`);
  return found;
}

/**
 * Starts Chromium, or with STUDIO_BROWSER=firefox a Firefox as it is shipped, through WebDriver BiDi.
 * It prefers Chromium's headless shell, which opens a page for much less work but cannot show a PDF.
 */
export async function launch({ pdfViewer = false } = {}) {
  if (process.env.STUDIO_BROWSER === "firefox") {
    // The newest Playwright sends commands that Firefox ESR does not have yet.
    const { firefox } = await import("playwright-core-esr");
    const executablePath = onPath("firefox-esr", "firefox");
    const downloadsPath = mkdtempSync(join(tmpdir(), "studio-downloads-"));
    process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath, downloadsPath });
    return Object.assign(browser, { downloadsPath });
  }
  const shell = pdfViewer ? [] : ["chromium-headless-shell"];
  const executablePath = onPath(...shell, "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Firefox ESR's event for a download lacks the id that Playwright needs, so its folder is watched instead. */
async function nextFileIn(folder) {
  const before = readdirSync(folder);
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(50)) {
    const added = readdirSync(folder).filter((name) => !before.includes(name));
    // The file is there, empty, while its content is still written to one that ends in .part.
    if (added.length !== 1 || added[0].endsWith(".part")) continue;
    const path = join(folder, added[0]);
    if (statSync(path, { throwIfNoEntry: false })?.size) return { name: added[0], path };
  }
  throw new Error("nothing was downloaded");
}

async function nextDownload(page) {
  const file = await page.waitForEvent("download");
  return { name: file.suggestedFilename(), path: await file.path() };
}

/**
 * Opens a page that shares nothing with any other. Nothing is blocked: faults collects each
 * console error, uncaught exception, and request to another origin.
 */
export async function openPage(browser, server, tenant = "default", options = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  const faults = [];
  const expected = new Set();
  const origins = new Set([new URL(server.url).origin]);
  page.on("pageerror", (error) => faults.push(`exception: ${error.stack}`));
  page.on("console", (message) => {
    const status = /^Failed to load resource.* (\d{3}) /.exec(message.text())?.[1];
    if (message.type() === "error" && !expected.has(Number(status)))
      faults.push(`${message.text()} ${message.location().url}`);
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    // Chromium's PDF viewer loads its own parts from addresses of these kinds.
    const isLocal = ["data:", "chrome:", "chrome-extension:"].includes(url.protocol);
    if (!isLocal && !origins.has(url.origin)) faults.push(`left the origin: ${url}`);
  });
  return Object.assign(page, {
    faults,
    /** The browser logs every refusal as an error, also one that the page handles. */
    expectStatus: (status) => expected.add(status),
    expectOrigin: (origin) => origins.add(origin),
    open(view) {
      const url = new URL(`${server.url}/${view}`);
      if (tenant !== "default") url.searchParams.set("tenant", tenant);
      return page.goto(url.href);
    },
    button: (name) => page.getByRole("button", { name, exact: true }),
    link: (name) => page.getByRole("link", { name, exact: true }),
    see: (text) =>
      page
        .getByText(text, { exact: typeof text === "string" })
        .filter({ visible: true })
        .first()
        .waitFor(),
    shape: (id) => page.locator(`.djs-element[data-element-id="${id}"]`).first(),
    /** Presses a button, and returns the file that it downloads. */
    async download(button) {
      const next = browser.downloadsPath ? nextFileIn(browser.downloadsPath) : nextDownload(page);
      const [{ name, path }] = await Promise.all([next, page.button(button).click()]);
      return { name, content: readFileSync(path) };
    },
    /** Fills the open dialog's fields by their labels, presses a button, and waits for it to close. */
    async submit(verb, fields = {}) {
      const dialog = page.getByRole("dialog");
      for (const [label, value] of Object.entries(fields)) {
        const field = dialog.getByLabel(label, { exact: true });
        await ((await field.evaluate((e) => e.tagName)) === "SELECT" ? field.selectOption(value) : field.fill(value));
      }
      await dialog.getByRole("button", { name: verb, exact: true }).click();
      await dialog.waitFor({ state: "detached" });
    },
  });
}

/** What axe finds on a page that is serious or critical, by all its rules or those given. */
export async function seriousFindings(page, runOnly) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // A colour that is still changing would be measured half way.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  const { violations } = await page.evaluate((options) => window.axe.run(options), {
    runOnly,
    resultTypes: ["violations"],
    preload: false,
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`));
}
