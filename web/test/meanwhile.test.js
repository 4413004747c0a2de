// What somebody else removes or ends while a person is at work, and what the screen then says.
import assert from "node:assert/strict";
import { putDraft, stored, typeOver } from "./editing.js";
import { ownFile } from "./files.js";
import { rename, studio } from "./harness.js";
import { deploy, dialog, finish, job, picture, press, row, start } from "./operating.js";

const test = studio();
const payment = ownFile("payment.bpmn");

const current = async (api) => ({ "If-Match": (await api("GET definitions/payment")).etag });

async function editing(page, api, file = payment) {
  await api("POST deployments", file);
  await page.open("models/process/payment");
  await page.see("No problems");
}

test("an element that a merge keeps has its flows and its boundary event", async ({ page, api }) => {
  page.expectStatus(412);
  await editing(page, api);
  let theirs = payment;
  // The editor removes the flows of the one, and leads a flow past the other.
  for (const [id, name] of [
    ["bill", "Send bill"],
    ["rest", "Cool off"],
  ]) {
    await page.shape(id).click();
    await page.keyboard.press("Delete");
    await page.shape(id).waitFor({ state: "detached" });
    theirs = theirs.replace(name, `${name} later`);
  }
  await api("PUT definitions/payment/document", theirs, await current(api));
  await rename(page, "paid", "Mine");
  await page.button("Save draft").click();
  for (const name of ["Send bill later", "Cool off later"])
    await page.getByRole("group", { name }).getByRole("radio", { name: "Theirs Kept" }).check();
  await page.button("Merge and save").click();
  await page.getByText("Unsaved", { exact: true }).waitFor({ state: "detached" });
  assert.equal(await stored(api, "payment"), theirs.replace("Await money", "Mine"));
});

test("work on a model that was deleted meanwhile creates it again", async ({ page, api }) => {
  page.expectStatus(404);
  await editing(page, api);
  await rename(page, "bill", "Mine");
  await api("DELETE definitions/payment", undefined, await current(api));
  await page.button("Save draft").click();
  await page.button("Create it again").click();
  await page.see("Draft v2");
  assert.equal(await stored(api, "payment"), payment.replace("Send bill", "Mine"));
  await rename(page, "bill", "Later");
  await page.button("Publish").click();
  await page.see("Published v2");
  assert.equal(await stored(api, "payment"), payment.replace("Send bill", "Later"));
});

test("work on a deleted model is still in the editor after a reload", async ({ page, api }) => {
  page.expectStatus(404);
  const deletedUnder = async (name) => {
    await rename(page, "bill", name);
    await api("DELETE definitions/payment", undefined, await current(api));
    await page.reload();
    await page.shape("bill").getByText(name).waitFor();
  };
  await editing(page, api);
  await deletedUnder("Mine");
  await picture(page, "deleted");
  await page.button("Create it again").click();
  await page.button("Publish").waitFor();
  assert.equal(await stored(api, "payment"), payment.replace("Send bill", "Mine"));

  await deletedUnder("Unwanted");
  await page.button("Discard").click();
  await page.submit("Discard");
  await page.see("No models yet");
  await page.open("models/process/payment");
  await page.see("Not found");
  assert.deepEqual((await api("GET definitions")).items, []);
});

test("Retract and Delete leave alone what was published while they asked", async ({ page, api }) => {
  page.expectStatus(412);
  await editing(page, api);
  await page.button("Retract").click();
  await api("POST deployments", payment.replace("PT1H", "PT2H"));
  await page.see("Published v2");
  await press(page, "Retract");
  await page.see(/Version 1 is no longer the published one/);
  assert.equal((await api("GET definitions/payment")).publishedVersion, 2);

  await page.open("models/process/payment/versions");
  await row(page, /^v1/).getByRole("button", { name: "Delete" }).click();
  await api("DELETE definitions/payment/versions/2");
  await api("POST definitions/payment/publish", undefined, await current(api));
  await press(page, "Delete");
  await page.see(/has just been changed/);
  assert.equal((await api("GET definitions/payment")).publishedVersion, 1);
});

test("a dialog stays when its instance ends, and says that it is too late", async ({ page, api }) => {
  for (const status of [404, 409, 412]) page.expectStatus(status);
  await deploy(api, "p", [job("pay", "Pay")]);
  async function endUnder(openDialog, verb) {
    const key = await start(api, "p", { total: 1 });
    await page.open(`operate/instances/${key}`);
    await openDialog();
    await finish(api, "pay");
    await page.getByText("Suspend", { exact: true }).waitFor({ state: "detached" });
    await press(page, verb);
    await dialog(page).getByRole("alert").waitFor();
    const { state, variables } = await api(`GET instances/${key}`);
    assert.deepEqual([state, variables], ["completed", { total: 1 }]);
  }
  await endUnder(async () => {
    await page.button("Cancel").click();
    await page.see("It is at Pay.");
  }, "Cancel instance");
  await endUnder(async () => {
    await row(page, "total").getByRole("button", { name: "Edit" }).click();
    await typeOver(page, dialog(page).getByLabel("Value"), "42");
  }, "Save");
  assert.equal(await dialog(page).getByLabel("Value").inputValue(), "42");
  await press(page, "Close");
  assert.equal(await page.getByRole("button", { name: /^(Edit|Cancel|Migrate|Move tokens)$/ }).count(), 0);
});

test("two imported files of one model are told apart by their names", async ({ page, api }) => {
  await api("POST deployments", payment);
  await page.open("models");
  const text = (name) => payment.replace("Send bill", name);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.button("Import").click()]);
  await chooser.setFiles(
    ["a.bpmn", "b.bpmn"].map((name) => ({ name, mimeType: "text/xml", buffer: Buffer.from(text(name)) })),
  );
  await page.link("a.bpmn").click();
  await page.see(/^This is the imported file b.bpmn/);
  await page.see(/other unsaved work on this model, the imported file a.bpmn/);
  await page.button("Open it").click();
  await page.see(/^This is the imported file a.bpmn/);
  await page.button("Save draft").click();
  await page.see("Draft v2");
  assert.equal(await stored(api, "payment"), text("a.bpmn"));
});

test("a refused publication names labels and fields", async ({ page, api }) => {
  page.expectStatus(422);
  await putDraft(api, "process", "payment", payment.replace('type="bill"', 'type=""'));
  await page.open("models/process/payment");
  await page.button("Publish").click();
  assert.equal(
    await page.getByRole("alert").getByRole("listitem").innerText(),
    "Send bill: the job type is missing; set Task definition > Job type",
  );
  assert.equal((await api("GET definitions/payment")).published, false);
});

test("the diagram stays in its place when the badges change", async ({ page, api }) => {
  await editing(page, api, payment.replace('name="Payment"', 'name="Payment by card"'));
  const top = async () => (await page.shape("start").boundingBox()).y;
  const before = await top();
  await rename(page, "bill", "One");
  await page.button("Save draft").click();
  await page.see("Draft v2");
  await rename(page, "bill", "Two");
  assert.equal(await top(), before);
});

test("a label that is a pixel wider in this browser's font stays on one line", async ({ page, api }) => {
  const width = await page.evaluate(() => {
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: "11px Arial, sans-serif" });
    return Math.floor(pen.measureText("Ordered").width) - 1;
  });
  const label = `<bpmndi:BPMNLabel><dc:Bounds x="150" y="145" width="${width}" height="14" /></bpmndi:BPMNLabel>`;
  await editing(page, api, payment.replace("</bpmndi:BPMNShape>", `${label}$&`));
  const lines = async () => {
    await page.shape("start_label").waitFor();
    return page.shape("start_label").locator("tspan").allTextContents();
  };
  assert.deepEqual(await lines(), ["Ordered"]);
  await page.open(`operate/instances/${await start(api, "payment")}`);
  assert.deepEqual(await lines(), ["Ordered"]);
});

test("an x between digits is drawn as an x", async ({ page, api }) => {
  await deploy(api, "p", [], "Form_0gtp8x4");
  await page.open("models");
  const name = page.link("Form_0gtp8x4");
  await name.waitFor();
  await page.evaluate(() => document.fonts.ready);
  const drawn = await name.screenshot();
  await name.evaluate((link) => (link.style.fontFeatureSettings = '"calt" 0'));
  assert.ok(drawn.equals(await name.screenshot()));
});
