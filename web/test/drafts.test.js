// No edit is lost: comparing, merging, and saves that go wrong.
import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { ownFile } from "./files.js";
import { processOf, rename, studio } from "./harness.js";

const test = studio();
const [payment, price, claim] = ["payment.bpmn", "price.dmn", "claim.form"].map(ownFile);

const stored = async (api, route = "payment") => (await api(`GET definitions/${route}/document`)).text;

/** Changes a definition as somebody else would. */
async function elsewhere(api, route, body, id = "payment") {
  const [method, rest = ""] = route.split(" ");
  return api(`${method} definitions/${id}${rest}`, body, { "If-Match": (await api(`GET definitions/${id}`)).etag });
}

async function editing(page, api, file = payment, view = "process/payment") {
  await api("POST deployments", file);
  page.expectStatus(412);
  await page.open(`models/${view}`);
  await page.see("No problems");
}

async function save(page) {
  await page.button("Save draft").click();
  await page.getByText("Unsaved", { exact: true }).waitFor({ state: "detached" });
}

const conflictOf = (page) => page.getByRole("region", { name: "Conflict" });

const openGroup = (page, id) =>
  page
    .locator(`[data-group-id="group-${id}"] .bio-properties-panel-group-header`)
    .click({ position: { x: 150, y: 12 } });

test("Compare lists a timer, a message, its key and an error code, with both values", async ({ page, api }) => {
  await api("POST deployments", payment);
  const changed = payment
    .replace("PT1H", "PT2H")
    .replace('"money"', '"cash"')
    .replace("=order.id", "=order.no")
    .replace("REFUSED", "NO");
  await api("POST deployments", changed.replace('type="bill"', 'type="invoice"'));
  await page.open("models/process/payment/versions");
  await page.locator('.djs-element.changed[data-element-id="paid"]').first().waitFor();
  const rows = await page.getByRole("table", { name: "Changes" }).locator("tbody tr").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => row.split(/\s*[\t\n]\s*/).filter(Boolean)),
    [
      ["Send bill", "Task definition › type", "bill", "invoice"],
      ["Cool off", "Timer › time duration", "PT1H", "PT2H"],
      ["Message “cash”", "Used by Await money", "Name", "money", "cash"],
      ["Message “cash”", "Used by Await money", "Subscription › correlation key", "=order.id", "=order.no"],
      ["Error “Refusal”", "Used by Refused", "Error code", "REFUSED", "NO"],
    ],
  );
});

test("a conflict lists a timer with both values, and discarding needs a second press", async ({ page, api }) => {
  await editing(page, api);
  await rename(page, "bill", "Mine");
  const theirs = payment.replace("Send bill", "Theirs").replace("PT1H", "PT2H");
  await elsewhere(api, "PUT /document", theirs);
  await page.button("Save draft").click();
  await conflictOf(page)
    .getByRole("row", { name: /^Cool off.*time duration\s+PT2H\s+PT1H/ })
    .waitFor();
  await page.button("Discard mine and reload").click();
  await page.keyboard.press("Escape");
  await page.shape("bill").getByText("Mine").waitFor();
  await page.button("Discard mine and reload").click();
  await page.submit("Discard");
  await page.shape("bill").getByText("Theirs").waitFor();
  assert.equal(await stored(api), theirs);
});

test("a save merges other changes, and asks only about the same property", async ({ page, api }) => {
  await editing(page, api);
  await rename(page, "bill", "Mine");
  const theirs = payment.replace("PT1H", "PT2H").replace('type="bill"', 'type="invoice"');
  await elsewhere(api, "PUT /document", theirs);
  await page.button("Publish").click();
  await page.see(/^Saved, but not published/);
  const merged = theirs.replace("Send bill", "Mine");
  assert.equal(await stored(api), merged);
  assert.equal((await api("GET definitions/payment")).publishedVersion, 1);
  await page.getByText(/have been merged with yours/).click();
  await page.getByRole("cell", { name: "invoice" }).waitFor();

  await rename(page, "bill", "Bill by me");
  await rename(page, "paid", "Wait by me");
  const rival = merged.replace("Mine", "Bill by them").replace("Await money", "Wait by them").replace("PT2H", "PT3H");
  await elsewhere(api, "PUT /document", rival);
  await page.button("Save draft").click();
  const conflict = conflictOf(page);
  await conflict.getByRole("radio", { name: "Mine Bill by me" }).check();
  assert.equal(await conflict.getByRole("radio").count(), 4);
  assert.ok(await page.button("Merge and save").isDisabled());
  await conflict.getByRole("radio", { name: "Theirs Wait by them" }).check();
  assert.deepEqual(await seriousFindings(page), []);
  await page.button("Merge and save").click();
  await page.see("Draft v3");
  assert.equal(await stored(api), rival.replace("Bill by them", "Bill by me"));
  assert.equal(await stored(api, "payment/versions/2"), rival);
});

test("a save that was overwritten says so, and an overwritten draft is restored", async ({ page, api }) => {
  await editing(page, api);
  await rename(page, "bill", "Mine");
  await save(page);
  const theirs = payment.replace("Send bill", "Theirs");
  await elsewhere(api, "PUT /document", theirs);
  await page.button("Save draft").click();
  await page.see(/no longer what is stored/);
  await page.button("Save over theirs").click();
  await page.see("Draft v3");
  assert.equal(await stored(api), payment.replace("Send bill", "Mine"));

  // Work that is unsaved during a revert of one's own is merged with it.
  await rename(page, "paid", "Later");
  await page.link("Versions").click();
  await page
    .getByRole("row", { name: /Earlier draft/ })
    .getByRole("button", { name: "Revert" })
    .click();
  await page.submit("Revert");
  await page.see("You reverted this model to version 2 meanwhile.");
  assert.equal(await stored(api), theirs);
  await page.button("Merge and save").click();
  await page.getByText("Unsaved", { exact: true }).waitFor({ state: "detached" });
  assert.equal(await stored(api), theirs.replace("Await money", "Later"));
  assert.equal(await stored(api, "payment/versions/3"), payment.replace("Send bill", "Mine"));
});

test("a lost answer, a publication and a new name are nobody's change", async ({ page, api }) => {
  await editing(page, api);
  await rename(page, "bill", "One");
  // The save arrives, and then the server is out of reach.
  await page.route("**/document?*", async (route) => {
    if (route.request().method() === "PUT") await route.fetch();
    await route.fulfill({ status: 502 });
  });
  page.expectStatus(502);
  await page.button("Save draft").click();
  await page.see("Not saved.");
  await page.unrouteAll();
  assert.match(await stored(api), /"One"/);
  await rename(page, "bill", "Two");
  await save(page);
  assert.equal(await stored(api), payment.replace("Send bill", "Two"));

  await rename(page, "bill", "Three");
  await elsewhere(api, "POST /publish");
  await elsewhere(api, "PATCH", { name: "Renamed" });
  await page.button("Publish").click();
  await page.see("Published v3");
  assert.equal(await stored(api), payment.replace("Send bill", "Three"));
  assert.equal(await page.getByText(/Somebody else|merged with yours|Not saved/).count(), 0);

  await page.button("Details").click();
  await page.getByLabel("Description").fill("My words");
  await elsewhere(api, "PATCH", { name: "Newer", description: "Their words" });
  await page.button("Save").click();
  await page.see(/the description was changed to “Their words”/);
  assert.equal((await api("GET definitions/payment")).description, "Their words");
  await page.submit("Save");
  const { name, description } = await api("GET definitions/payment");
  assert.deepEqual([name, description], ["Newer", "My words"]);
});

test("the unsaved work of two tabs outlives both", async ({ page, api }) => {
  await editing(page, api);
  const second = await page.context().newPage();
  await second.goto(page.url());
  const shape = (id) => second.locator(`.djs-element[data-element-id="${id}"]`);
  await shape("paid").waitFor();
  await rename(
    Object.assign(second, { shape, see: (text) => second.getByText(text, { exact: true }).waitFor() }),
    "paid",
    "Second",
  );
  await page.bringToFront();
  await rename(page, "bill", "First");
  await second.close();
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.shape("bill").getByText("First").waitFor();
  await save(page);
  await page.button("Open it").click();
  await page.see("You saved this model in another tab meanwhile.");
  await page.button("Merge and save").click();
  await page.getByText("Unsaved", { exact: true }).waitFor({ state: "detached" });
  assert.equal(await stored(api), payment.replace("Send bill", "First").replace("Await money", "Second"));
  assert.equal(await page.button("Open it").count(), 0);
});

async function typeInPopup(page, entry, text) {
  await entry.hover();
  await entry.getByTitle("Open pop-up editor").click();
  await page.locator(".bio-properties-panel-popup .cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
  await page.keyboard.press("ControlOrMeta+s");
  await page.see("Draft v2");
}

test("a save takes in the FEEL pop-up of a process and of a form, and changes nothing else", async ({ page, api }) => {
  await editing(page, api);
  await page.shape("paid").click();
  await openGroup(page, "message");
  await typeInPopup(
    page,
    page.locator('[data-entry-id="messageSubscriptionCorrelationKey"] .bio-properties-panel-feel-container'),
    " + 1",
  );
  assert.equal(await stored(api), payment.replace("=order.id", "=order.id + 1"));

  await editing(page, api, claim, "form/claim");
  await page.locator('.fjs-element[data-id="Field_amount"]').click({ force: true });
  await openGroup(page, "condition");
  await typeInPopup(
    page,
    page.locator('[data-entry-id="conditional-hide"] .bio-properties-panel-feel-container'),
    " = 1",
  );
  assert.equal(await stored(api, "claim"), claim.replace("=free", "=free = 1"));
});

test("what is typed in the FEEL pop-up outlasts a reload and a link, and typing goes on after a save", async ({
  page,
  api,
}) => {
  const entry = page.locator(
    '[data-entry-id="messageSubscriptionCorrelationKey"] .bio-properties-panel-feel-container',
  );
  const type = async (text) => {
    await page.shape("paid").click();
    await openGroup(page, "message");
    await entry.locator(".cm-content").click();
    await entry.getByTitle("Open pop-up editor").click();
    await page.locator(".bio-properties-panel-popup .cm-content").click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.insertText(text);
  };
  await editing(page, api);
  await type(" + 1");
  await page.reload();
  await type(" + 2");
  await page.link("Versions").click();
  await page.link("Edit").click();
  await type(" + 3");
  await page.keyboard.press("ControlOrMeta+s");
  await page.see("Draft v2");
  assert.equal(await stored(api), payment.replace("=order.id", "=order.id + 1 + 2 + 3"));
  for (const more of [" + 4", " + 5"]) {
    await page.keyboard.insertText(more);
    const saved = page.waitForResponse((response) => response.request().method() === "PUT");
    await page.keyboard.press("ControlOrMeta+s");
    await saved;
    await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  }
  assert.equal(await stored(api), payment.replace("=order.id", "=order.id + 1 + 2 + 3 + 4 + 5"));
});

test("adding and removing elements keeps the comments, and the model runs", async ({ page, api }) => {
  await editing(page, api);
  await page.shape("rest").click();
  await page.keyboard.press("Delete");
  await page.shape("refused").click();
  await page.locator('.djs-context-pad [data-action="append.end-event"]').click();
  await page.button("Publish").click();
  await page.see("Published v2");
  const text = await stored(api);
  assert.deepEqual(text.match(/<!--.*?-->/g), payment.match(/<!--.*?-->/g));
  assert.doesNotMatch(text, /"rest|Timer_1|to_end/);
  assert.match(text, /id="to_rest" sourceRef="paid" targetRef="end"/);
  await page.reload();
  await page.see("No problems");
  assert.equal(await page.locator(".djs-connection").count(), 5);
});

test("publishing a decision publishes the one that requires it", async ({ page, api }) => {
  await editing(page, api, price, "decision/rate");
  await page.locator('[data-element-id="o1"]').click();
  await page.keyboard.press("End");
  await page.keyboard.type("5");
  await page.button("Publish").click();
  await page.see("Published, together with price");
  assert.equal(await stored(api, "price"), price.replace("<text>10<", "<text>105<"));
  assert.equal((await api("POST decisions/price/evaluate", { variables: { total: 2000 } })).result, 1895);
});

test("publishing one pool publishes the other pools of its file", async ({ page, api }) => {
  const supplier = /<process.*<\/process>/
    .exec(processOf("supplier", [["userTask", "pack", "Pack"]]))[0]
    .replace(/"(to_)?(start|end)"/g, '"$1supplier_$2"');
  const pools =
    '<collaboration id="both"><participant id="one" processRef="shop"/><participant id="two" processRef="supplier"/></collaboration>';
  const file = processOf("shop", [["userTask", "order", "Order"]]).replace("</definitions>", `${supplier}${pools}$&`);
  await api("POST deployments", file);
  await page.open("models/process/shop");
  await page.button("Show text").click();
  await page.getByLabel("Source", { exact: true }).fill(file.replace('"Pack"', '"Pack with care"'));
  await page.button("Publish").click();
  await page.see("Published, together with supplier");
  await api("POST instances", { process: "supplier" });
  assert.equal((await api("GET tasks")).items[0].name, "Pack with care");
});

test("publishing asks before it passes over the draft of another decision in the file", async ({ page, api }) => {
  await editing(page, api, price, "decision/rate");
  const theirs = price.replace("total - rate", "total - 2 * rate");
  await elsewhere(api, "PUT /document", theirs, "price");
  await page.locator('[data-element-id="o1"]').click();
  await page.keyboard.press("End");
  await page.keyboard.type("5");
  await page.button("Publish").click();
  await page.getByRole("dialog").getByRole("cell", { name: "total - 2 * rate" }).waitFor();
  assert.equal((await api("GET definitions/rate")).publishedVersion, 1);
  await page.submit("Merge that draft into mine");
  await page.button("Publish").click();
  await page.see("Published, together with price");
  assert.equal(await stored(api, "price"), theirs.replace("<text>10<", "<text>105<"));
});
