// Each file opens in its editor, takes an edit, and is exported with only that change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ownFiles, publicFiles } from "./files.js";
import { studio } from "./harness.js";

const test = studio();
const MARK = "Zq7";

const dmn11 = readFileSync(new URL("editors/dmn11.dmn", import.meta.url), "utf8");
const olderDecision = { name: "dmn11.dmn", text: dmn11.replace("<rule", "<!-- Agreed with sales. -->$&") };

/** Each adds the mark to one text, with mouse and keyboard. */
const edits = {
  async bpmn(page) {
    const shapes = page.locator(".djs-shape:visible");
    await shapes.first().waitFor();
    // The smallest named activity, or else the process itself.
    const named = await shapes.evaluateAll((all) =>
      all
        .filter((shape) => shape.querySelector(".djs-visual > rect[rx='10']") && shape.textContent.trim())
        .map((shape) => [shape.dataset.elementId, shape.getBBox().width])
        .sort((a, b) => a[1] - b[1]),
    );
    if (named[0]) await page.shape(named[0][0]).click({ force: true });
    await page.locator("#bio-properties-panel-name").click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.insertText(MARK);
  },
  async dmn(page) {
    await page.locator("td.output-cell, .dmn-literal-expression-container .textarea").first().click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type(MARK);
  },
  async form(page) {
    const fields = page.locator(".fjs-element:has(> .fjs-form-field > .fjs-form-field-label):not(:has(.fjs-element))");
    const labelled = (await fields.count()) > 0;
    await (labelled ? fields : page.locator(".fjs-element:has(> .fjs-form-field-text)")).first().click({ force: true });
    const group = page.locator('[data-group-id="group-general"] .bio-properties-panel-group-header:not(.open)');
    if (await group.count()) await group.click({ position: { x: 200, y: 12 } });
    await page
      .locator(`[data-entry-id="${labelled ? "label" : "text"}"] :is(input, textarea, [contenteditable=true])`)
      .first()
      .click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.insertText(MARK);
  },
};

/** The editor writes the one text that changed in its own way. */
const unescaped = (text) =>
  text
    .replace(/<!\[CDATA\[(.*?)\]\]>/gs, "$1")
    .replace(/&#(x?)(\w+);/g, (_, hex, code) => String.fromCodePoint(parseInt(code, hex ? 16 : 10)))
    .replace(/&(lt|gt|quot|apos|amp);/g, (_, name) => ({ lt: "<", gt: ">", quot: '"', apos: "'", amp: "&" })[name]);

function assertOnlyMarked(before, after) {
  assert.equal(after.split(MARK).length, 2, "the edit is in the file once");
  const [old, now] = [before, after.replace(MARK, "")].map((text) => text.split("\n"));
  const line = after.slice(0, after.indexOf(MARK)).split("\n").length - 1;
  // An element that had no name, gains one.
  const plain = (lines) => lines.with(line, unescaped(lines[line]).replace(' name=""', "")).join("\n");
  assert.equal(plain(now), plain(old));
}

const texts = (xml) =>
  [...xml.matchAll(/<(?:\w+:)?text>(.*?)<\/(?:\w+:)?text>/gs)].map(([, text]) => unescaped(text)).filter(Boolean);

async function openEditAndExport(page, api, { name, text }) {
  const file = { name: basename(name), mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("input[type=file][multiple]").setInputFiles(file);
  if (!(await api("POST check", text)).readable) return page.see(/Not imported/);

  await page.button("Export").waitFor();
  assert.equal(await page.getByLabel("Source", { exact: true }).count(), 0, "it opened as text");
  await edits[name.split(".").at(-1)](page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Export").click()]);
  const exported = readFileSync(await download.path(), "utf8");
  if (/spec\/DMN\/(20151101|20180521)\/(dmn.xsd|MODEL)/.test(text)) {
    // An older DMN file is migrated, so its texts are compared.
    assert.ok(exported.includes(MARK));
    assert.deepEqual(exported.match(/<!--.*?-->/gs), text.match(/<!--.*?-->/gs));
    assert.deepEqual(texts(exported.replace(MARK, "")), texts(text));
  } else assertOnlyMarked(text, exported);

  await page.keyboard.press("ControlOrMeta+s");
  await page.getByText("Unsaved", { exact: true }).waitFor({ state: "detached" });
  const [kind, id] = new URL(page.url()).pathname.split("/").slice(-2);
  assert.equal((await api(`GET definitions/${id}/document?kind=${kind}`)).text, exported);
}

for (const kind of Object.keys(edits)) {
  // One page takes all files, since loading an editor's code takes longer than the rest.
  test(`each .${kind} file is exported with only its edit`, async ({ page, api }) => {
    const failures = [];
    page.expectStatus(422);
    await page.open("models");
    for (const file of [...ownFiles.slice(0, 3), olderDecision, ...publicFiles()].filter(({ name }) =>
      name.endsWith(kind),
    )) {
      await openEditAndExport(page, api, file).catch((error) => failures.push(`${file.name}: ${error.message}`));
      // The content security policy blocks a form's image from elsewhere, and the browser logs that.
      const blocked = (fault) => file.text.includes(/https:[^\s']+/.exec(fault)?.[0] ?? "\0");
      failures.push(
        ...page.faults
          .splice(0)
          .filter((fault) => !blocked(fault))
          .map((fault) => `${file.name}: ${fault}`),
      );
      await page.link("Models").first().click();
      await page.button("New model").waitFor();
      await page.evaluate(() => localStorage.clear());
      // The next file may have the same ids.
      for (const { id } of (await api("GET definitions")).items) {
        await api(`DELETE definitions/${id}`, undefined, { "If-Match": (await api(`GET definitions/${id}`)).etag });
      }
    }
    assert.ok(failures.length === 0, failures.join("\n\n"));
  });
}
