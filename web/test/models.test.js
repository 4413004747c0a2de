// Creating, importing, mending and deleting models.
import assert from "node:assert/strict";
import { ownFile } from "./files.js";
import { rename, studio } from "./harness.js";

const test = studio();
const [payment, price, claim] = ["payment.bpmn", "price.dmn", "claim.form"].map(ownFile);

const stored = async (api, id = "payment") => (await api(`GET definitions/${id}/document`)).text;
const ids = async (api) => (await api("GET definitions")).items.map(({ id }) => id);

async function choose(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.button("Import").click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
}

/** Selects a text in the text view, and types over it. */
async function retype(page, from, to) {
  await page.getByLabel("Source", { exact: true }).evaluate((area, text) => {
    area.focus();
    area.setSelectionRange(area.value.indexOf(text), area.value.indexOf(text) + text.length);
  }, from);
  await page.keyboard.type(to);
}

test("the reason for a refused save stays until a save succeeds", async ({ page, api }) => {
  await api("POST deployments", payment);
  page.expectStatus(422);
  await page.open("models/process/payment");
  await page.locator("#bio-properties-panel-id").fill("other");
  const checked = () => page.waitForResponse((response) => response.url().includes("/check"));
  await page.button("Save draft").click();
  await page.see("Not saved.");
  await checked();
  await page
    .getByRole("region", { name: "Problems" })
    .getByText(/must keep the id "payment"/)
    .waitFor();
  await page
    .getByRole("alert")
    .getByText(/has no process with this id/)
    .waitFor();
  await page.locator("#bio-properties-panel-id").fill("payment");

  await page.button("Show text").click();
  await retype(page, 'id="rest"', 'id="paid"');
  await page.button("Publish").click();
  await page.getByRole("alert").getByText(/paid/).first().waitFor();
  await page.getByRole("region", { name: "Problems" }).getByText(/paid/).first().waitFor();
  assert.equal((await api("GET definitions/payment")).publishedVersion, 1);
  await retype(page, 'id="paid" name="Cool', 'id="rest" name="Chill');
  await page.button("Publish").click();
  await page.see("Published v2");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.match(await stored(api), /id="rest" name="Chill off"/);
});

test("a flow with a missing target survives an edit, and is mended as text", async ({ page, api }) => {
  const windows = payment.replaceAll("\n", "\r\n");
  await api("PUT definitions/payment/document", windows.replace('targetRef="end"', 'targetRef="gone"'), {
    "If-None-Match": "*",
  });
  await page.open("models/process/payment");
  await page.see(/cannot show all of this file/);
  assert.match(page.faults.shift(), /^failed to import .*to_end/);
  await rename(page, "bill", "Bill");
  await page.button("Show text").click();
  await retype(page, "gone", "end");
  await page.button("Show editor").click();
  await page.shape("to_end").waitFor({ state: "attached" });
  await page.button("Publish").click();
  await page.see("Published v1");
  assert.equal(await stored(api), windows.replace("Send bill", "Bill"));
});

test("several files are imported at once, and a truncated one is named", async ({ page, api }) => {
  const cut = payment.slice(0, payment.indexOf("<bpmn:endEvent"));
  await page.open("models");
  await choose(page, {
    "cut.bpmn": cut,
    "payment.bpmn": payment,
    "price.dmn": price,
    "claim.form": claim,
    "cut.form": claim.slice(0, 90),
  });
  await page.see("Imported 3 of 5 files.");
  await page.see(/^cut.bpmn: Not imported.*line 34/);
  assert.deepEqual(await ids(api), ["claim", "payment", "price", "rate"]);
  assert.deepEqual([await stored(api), await stored(api, "claim")], [payment, claim]);

  await page.link("payment.bpmn").click();
  await page.shape("bill").waitFor();
  await choose(page, { "cut.bpmn": cut });
  await page.see(/^This file is cut short or damaged.*line 34/);
  assert.equal(await page.getByLabel("Source", { exact: true }).inputValue(), cut);
  page.expectStatus(422);
  await page.button("Save draft").click();
  await page.see("Not saved.");
  assert.equal(await stored(api), payment);
});

test("malformed XML is refused with its line, and breaks no policy of the page", async ({ page, api }) => {
  page.expectStatus(422);
  const malformed = payment.replace("Send bill", "Send & bill");
  await page.open("models");
  await choose(page, { "amp.bpmn": malformed });
  await page.see(/^amp.bpmn: Not imported. Line \d+/);

  await api("POST deployments", payment);
  await page.open("models/process/payment");
  await page.button("Show text").click();
  await retype(page, "Send bill", "Send & bill");
  await page.see("1 problem");
  await page.button("Show editor").click();
  await page.see(/is not well-formed XML/);
  await page.button("Publish").click();
  await page.see("Not saved.");
  assert.equal(await stored(api), payment);
  assert.deepEqual(page.faults, []);
});

test("an imported form without a name is called after its file", async ({ page, api }) => {
  const form = claim.replace('"id": "claim"', '"id": "Form_0gtp8x4"');
  await page.open("models");
  await choose(page, { "Expense claim.form": form });
  await page.getByRole("heading", { name: "Expense claim" }).waitFor();
  await page.button("Publish").click();
  await page.see("Published v1");
  assert.equal((await api("GET definitions/Form_0gtp8x4")).name, "Expense claim");
  assert.equal(await stored(api, "Form_0gtp8x4"), form);
});

test("a model is deleted, unless it runs or has just changed", async ({ page, api }) => {
  await api("POST deployments", payment);
  await api("POST deployments", payment.replace("PT1H", "PT2H"));
  const { key } = await api("POST instances", { process: "payment" });
  for (const status of [404, 409, 412]) page.expectStatus(status);
  await page.open("models/process/payment/versions");
  await page.getByRole("row", { name: /^v1/ }).getByRole("button", { name: "Delete" }).click();
  await page.submit("Delete");
  assert.equal((await api("GET definitions/payment/versions")).items.length, 1);

  await page.link("Models").first().click();
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Delete" });
  await page.button("Delete").click();
  await confirm.click();
  await page.see(/has running instances/);
  await api(`POST instances/${key}/cancel`);
  await api("POST deployments", payment);
  await confirm.click();
  await page.see(/has just been changed/);
  assert.deepEqual(await ids(api), ["payment"]);
  await page.keyboard.press("Escape");
  await page.getByRole("row").getByRole("button", { name: "Delete" }).first().click();
  await page.submit("Delete");
  await page.see("No models yet");
  assert.deepEqual(await ids(api), []);
});

test("models with names in other scripts each get an id", async ({ page, api }) => {
  page.expectStatus(412);
  await page.open("models");
  const names = ["Заказ", "注文", "API 注文", "API 請求"];
  for (const Name of names) {
    await page.button("New model").click();
    await page.submit("Create", { Name, Kind: "form" });
    await page.see("No problems");
    await page.link("Models").first().click();
  }
  const { items } = await api("GET definitions");
  assert.deepEqual(Object.fromEntries(items.map(({ id, name }) => [name, id])), {
    Заказ: "form-1",
    注文: "form-2",
    "API 注文": "api",
    "API 請求": "api-2",
  });
});

test("the first edit takes no room in the header, where it could move a button from under the mouse", async ({
  page,
  api,
}) => {
  await api("POST deployments", payment);
  await page.open("models/process/payment");
  await page.see("No problems");
  const room = () =>
    page
      .locator(".unsaved")
      .boundingBox()
      .then(({ width }) => width);
  const before = await room();
  await page.locator("#bio-properties-panel-name").fill("Paying");
  await page.see("Unsaved");
  assert.equal(await room(), before);
  await page.button("Save draft").click();
  await page.see("Draft v2");
  assert.equal(await stored(api), payment.replace('"Payment"', '"Paying"'));
});
