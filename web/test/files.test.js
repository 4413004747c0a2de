// Each file opens in its editor, takes an edit, and is exported with only that change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ownFiles, publicFiles } from "./files.js";
import { studio } from "./harness.js";

const test = studio();
const MARK = "Zq7";

/** Each adds the mark to one text, with mouse and keyboard. */
const edits = {
  async bpmn(page) {
    const shapes = page.locator(".djs-shape:visible");
    await shapes.first().waitFor();
    // The name of whatever is selected, which at first is the process or the collaboration.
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
  // An element that had no name, or a field no label, gains one.
  const plain = (lines) => lines.with(line, unescaped(lines[line]).replace(' name=""', "")).join("\n");
  assert.equal(plain(now), plain(old));
}

const texts = (xml) =>
  [...xml.matchAll(/<(?:\w+:)?text>(.*?)<\/(?:\w+:)?text>/gs)].map(([, text]) => unescaped(text)).filter(Boolean);

for (const { name, text } of [...ownFiles.slice(0, 3), ...publicFiles()]) {
  test(name, async ({ page, api }) => {
    await page.open("models");
    page.expectStatus(422);
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: basename(name), mimeType: "text/plain", buffer: Buffer.from(text) });
    if (!(await api("POST check", text)).readable) return page.see(/Not imported/);

    await page.button("Export").waitFor();
    assert.equal(await page.getByLabel("Source", { exact: true }).count(), 0, "it opened as text");
    await edits[name.split(".").at(-1)](page);
    const [file] = await Promise.all([page.waitForEvent("download"), page.button("Export").click()]);
    const exported = readFileSync(await file.path(), "utf8");
    if (/spec\/DMN\/(20151101|20180521)\/(dmn.xsd|MODEL)/.test(text)) {
      // An older DMN file is migrated, so its texts are compared.
      assert.ok(exported.includes(MARK));
      assert.deepEqual(texts(exported.replace(MARK, "")), texts(text));
    } else assertOnlyMarked(text, exported);

    await page.button("Save draft").click();
    await page.see("Draft saved");
    const [kind, id] = new URL(page.url()).pathname.split("/").slice(-2);
    assert.equal((await api(`GET definitions/${id}/document?kind=${kind}`)).text, exported);
  });
}
