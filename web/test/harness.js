import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launch, openPage } from "./browser.js";
import { apiOf, serve } from "./server.js";

/**
 * Starts a server and a browser for one file, and returns its test function. Each test gets a
 * tenant of its own unless it names one, and fails on any fault of any page that it opened.
 */
export function studio(...flags) {
  let browser, server;
  let tests = 0;
  before(async () => ([browser, server] = await Promise.all([launch(), serve(...flags)])));
  after(() => Promise.all([browser?.close(), server?.stop()]));
  return (name, run, tenant = `tenant ${++tests}`) =>
    test(name, async (t) => {
      const pages = [];
      const newPage = async (at = server, by = browser) => pages[pages.push(await openPage(by, at, tenant)) - 1];
      try {
        await run({ page: await newPage(), newPage, t, server, api: apiOf(server, tenant) });
        assert.deepEqual(
          pages.flatMap((page) => page.faults),
          [],
        );
      } catch (error) {
        for (const page of pages) {
          const path = join(tmpdir(), `studio-failure-${randomUUID()}.png`);
          await page.screenshot({ path });
          console.log(`${page.url()} looked like ${path}`, page.faults);
        }
        throw error;
      } finally {
        await Promise.all(pages.map((page) => page.context().close()));
      }
    });
}

/** A process without a diagram, whose steps follow one another. Each is [tag, id, name, extensions]. */
export function processOf(id, steps, name = id) {
  const all = [["startEvent", "start"], ...steps, ["endEvent", "end"]];
  const escape = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const nodes = all.map(
    ([tag, node, label = node, extensions]) =>
      `<${tag} id="${node}" name="${escape(label)}">${extensions ? `<extensionElements>${extensions}</extensionElements>` : ""}</${tag}>`,
  );
  const flows = all
    .slice(1)
    .map(([, node], i) => `<sequenceFlow id="to_${node}" sourceRef="${all[i][1]}" targetRef="${node}"/>`);
  return `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:test">
    <process id="${id}" name="${escape(name)}" isExecutable="true">${nodes.join("")}${flows.join("")}</process>
  </definitions>`;
}

/** Renames an element in the modeler, as a person does. */
export async function rename(page, id, name) {
  if (process.env.STUDIO_BROWSER === "firefox") {
    // Its driver sends each click alone, and on a busy machine two are too far apart to be a double click.
    await page.shape(id).click();
    await page.keyboard.press("e");
  } else {
    await page.shape(id).dblclick();
  }
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(name);
  await page.keyboard.press("Enter");
  await page.see("Unsaved");
}
