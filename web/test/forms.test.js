import assert from "node:assert/strict";
import { launch, seriousFindings } from "./browser.js";
import {
  box,
  complete,
  deployTask,
  exact,
  failing,
  field,
  json,
  refused,
  show,
  startTask,
  withForm,
} from "./filling.js";
import { processOf, studio } from "./harness.js";

const test = studio();
const required = { validate: { required: true } };
const options = { values: ["a", "b"].map((value) => ({ value, label: `Option ${value}` })) };

test("each row of a list keeps its own members", async ({ page, api }) => {
  await deployTask(api, [
    { type: "dynamiclist", path: "rows", components: [field("textfield", "item"), field("number", "qty")] },
  ]);
  const rows = exact(
    `[{"sku": "A", "price": 1.10, "item": "pen", "qty": 1}, {"sku": "B", "price": 2, "item": "ink", "qty": 1}]`,
  );
  const remove = () => page.button("Remove list item 1").dispatchEvent("click");
  const add = async () => {
    const count = await box(page, "item").count();
    await page.button("Add new").click();
    await box(page, "item").nth(count).fill("cap");
  };
  const removeOne = async (left) => (await remove(), box(page, "item").nth(left).waitFor({ state: "detached" }));
  for (const [act, want] of [
    [() => removeOne(1).then(add), [rows[1], { item: "cap" }]],
    [add, [...rows, { item: "cap" }]],
    [() => removeOne(1).then(() => box(page, "qty").fill("7")), [{ ...rows[1], qty: 7 }]],
    [() => removeOne(1).then(() => removeOne(0)), []],
  ]) {
    const { task, stored } = await startTask(api, { rows });
    await show(page, task);
    await act();
    await complete(page);
    assert.deepEqual(await stored(), { rows: want });
  }
});

async function parallelTasks(api, first, second, variables) {
  await api("POST deployments", json({ id: "first", type: "default", components: first }));
  await api("POST deployments", json({ id: "second", type: "default", components: second }));
  const other = `<userTask id="other"><extensionElements>${withForm("second")}</extensionElements></userTask>
    <sequenceFlow id="fork" sourceRef="start" targetRef="other"/></process>`;
  await api(
    "POST deployments",
    processOf("p", [["userTask", "ask", "Ask", withForm("first")]]).replace("</process>", other),
  );
  const { tasks, stored } = await startTask(api, variables);
  return { stored, keys: ["ask", "other"].map((id) => tasks.find(({ element }) => element === id).key) };
}

test("the changes of two parallel tasks all hold", async ({ page, newPage, api }) => {
  const { keys, stored } = await parallelTasks(
    api,
    [field("number", "order.discount"), field("number", "limit")],
    [field("textfield", "order.address"), field("number", "limit", { readonly: true })],
    { order: { discount: 0, address: "old" }, limit: 1 },
  );
  const second = await newPage();
  await Promise.all([show(page, keys[0]), show(second, keys[1])]);
  await box(page, "order.discount").fill("5");
  await box(page, "limit").fill("9");
  await complete(page);
  await box(second, "order.address").fill("new");
  await complete(second);
  assert.deepEqual(await stored(), { order: { discount: 5, address: "new" }, limit: 9 });
});

test("a conflict names the field, and the person says whose value counts", async ({ page, api }) => {
  page.expectStatus(409);
  const fields = [field("textfield", "order.address", { label: "Address" }), field("textfield", "note")];
  for (const [choice, address] of [
    ["Keep mine", "mine"],
    ["Take theirs", "theirs"],
  ]) {
    const { keys, stored } = await parallelTasks(api, fields, fields, { order: { address: "old" } });
    await show(page, keys[0]);
    await box(page, "Address").fill("mine");
    await box(page, "note").fill("kept");
    await api(`POST tasks/${keys[1]}/complete`, { variables: { order: { address: "theirs" } } });
    // The draft remembers the value that it replaces.
    await page.reload();
    await page.see("Your draft is back.");
    await page.button("Complete").click();
    await page.see('Address is now "theirs".');
    assert.deepEqual(await stored(), { order: { address: "theirs" } });
    await page.button(choice).click();
    await page.button(choice).waitFor({ state: "detached" });
    await complete(page);
    assert.deepEqual(await stored(), { order: { address }, note: "kept" });
  }
});

test("an unticked box and a default are answers, which meet another person's", async ({ page, newPage, api }) => {
  const legal = await newPage();
  page.expectStatus(409);
  const fields = [
    field("checkbox", "approved", { label: "Approved" }),
    field("radio", "order.way", { ...options, defaultValue: "a" }),
    field("textfield", "pay", { defaultValue: "yes" }),
    field("number", "limit", { defaultValue: "#12345678901234567890.10" }),
    field("textfield", "note"),
    field("checklist", "ticks", { values: [{ value: "x", label: "Tick" }] }),
  ];
  const theirs = { approved: true, order: { way: "b" }, pay: "no", limit: 7, note: "seen", ticks: ["x"] };
  const mine = { approved: false, order: { way: "a" }, pay: "yes", limit: "#12345678901234567890.10" };
  for (const [choice, want] of [
    ["Keep mine", { ...theirs, ...mine }],
    ["Take theirs", theirs],
  ]) {
    const { keys, stored } = await parallelTasks(api, fields, fields);
    await Promise.all([show(page, keys[0]), show(legal, keys[1])]);
    for (const label of ["Approved", "Option b", "Tick"]) await box(legal, label).check();
    for (const name of ["pay", "limit", "note"]) await box(legal, name).fill(String(theirs[name]));
    await complete(legal);
    await page.button("Complete").click();
    await page.see("Approved is now true.");
    assert.deepEqual(await page.getByText(/ is now /).allInnerTexts(), [
      "Approved is now true.",
      'order.way is now "b".',
      'pay is now "no".',
      "limit is now 7.",
    ]);
    assert.deepEqual(await stored(), theirs);
    await page.button(choice).click();
    await page.button(choice).waitFor({ state: "detached" });
    await complete(page);
    assert.deepEqual(await stored(), want);
  }
});

test("Keep mine stores an unticked box over a value that looks the same", async ({ page, api }) => {
  page.expectStatus(409);
  await deployTask(api, [field("checkbox", "approved"), field("textfield", "note")]);
  const { task, instance, stored } = await startTask(api);
  await show(page, task);
  await api(`POST instances/${instance}/variables`, { variables: { approved: "yes" } });
  await page.button("Complete").click();
  await page.button("Keep mine").click();
  await page.see("Your draft is back.");
  await box(page, "note").fill("no");
  await page.reload();
  await page.see("Your draft is back.");
  await complete(page);
  assert.deepEqual(await stored(), { approved: false, note: "no" });
});

test("an untouched form stores what the server would supply by itself", async ({ page, api }) => {
  const defaults = (type, values, more) =>
    values.map((defaultValue, i) => field(type, `${more?.name ?? type}${i}`, { defaultValue, ...more }));
  const numbers = [0, "#1.10", "#1e3", "#12345678901234567891", "2.50", "+08", "many"];
  await deployTask(api, [
    ...defaults("number", numbers),
    ...defaults("number", numbers, { name: "digits", serializeToString: true }),
    ...defaults("textfield", ["", "two\nlines", "#1.10", { a: 1 }]),
    ...defaults("checkbox", [undefined, true, "yes"]),
    ...defaults("select", ["a", "z"], options),
    ...defaults("radio", ["#1.10"], { values: [{ value: "#1.10", label: "Low" }] }),
    ...defaults("taglist", [[], ["b"], ["z", "a"]], options),
    ...defaults("datetime", ["2027-03-04", "2027-03-04T10:30Z", "soon"], { subtype: "date" }),
    ...defaults("checkbox", [undefined, true], { name: "hidden", conditional: { hide: "=true" } }),
    ...defaults("checkbox", [undefined, true], { name: "locked", readonly: true }),
    ...["empty.box", "word.box", "order.box"].map((key) => field("checkbox", key)),
    field("checkbox", "nothing"),
    { type: "dynamiclist", path: "rows", components: [field("checkbox", "done")] },
  ]);
  const variables = { empty: null, nothing: null, word: "text", order: { id: 7 }, rows: [{}] };
  const [shown, sent] = [await startTask(api, variables), await startTask(api, variables)];
  await api(`POST tasks/${sent.task}/submit`, { changes: [] });
  await show(page, shown.task);
  await complete(page);
  assert.deepEqual(await shown.stored(), await sent.stored());
});

test("an untouched field that the server would refuse does not hold up the task", async ({ page, api }) => {
  page.expectStatus(422);
  const output = `<zeebe:ioMapping><zeebe:output source="={id: 7}" target="order"/></zeebe:ioMapping>`;
  await deployTask(api, [], output);
  // The process has no place for the note, which came later.
  const components = [
    field("textfield", "order.note", { defaultValue: "none" }),
    field("checkbox", "urgent", { conditional: { hide: "=late" } }),
  ];
  await api("POST deployments", { id: "f", type: "default", components });
  const { task, instance, stored } = await startTask(api);
  await show(page, task);
  await api(`POST instances/${instance}/variables`, { variables: { late: true } });
  const refusals = [];
  page.on("response", (response) => response.status() === 422 && refusals.push(response.json()));
  await complete(page);
  const codes = (await Promise.all(refusals)).map(({ problems }) => problems[0].code);
  assert.deepEqual(codes, ["not-writable"]);
  assert.deepEqual(await stored(), { late: true, order: { id: 7 } });
});

test("an edit of a mapped member goes back to it, after a conflict there too", async ({ page, api }) => {
  page.expectStatus(409);
  const input = `<zeebe:ioMapping><zeebe:input source="=order.address" target="address"/></zeebe:ioMapping>`;
  await deployTask(api, [field("textfield", "address")], input);
  const { task, instance, stored } = await startTask(api, { order: { id: 7, address: "old" } });
  await show(page, task);
  await box(page, "address").fill("mine");
  await api(`POST instances/${instance}/variables`, { variables: { order: { id: 8, address: "theirs" } } });
  await page.button("Complete").click();
  await page.see('address is now "theirs".');
  await page.button("Keep mine").click();
  await page.button("Keep mine").waitFor({ state: "detached" });
  await complete(page);
  assert.deepEqual(await stored(), { order: { id: 8, address: "mine" } });
});

test("completing without typing changes nothing, and a tag that is not offered stays", async ({ page, api }) => {
  await deployTask(api, [
    field("textfield", "id", { readonly: true }),
    field("textfield", "object"),
    field("textfield", "lines"),
    field("number", "price"),
    field("number", "word"),
    field("checkbox", "flag"),
    field("datetime", "zoned", { subtype: "date" }),
    field("datetime", "seconds", { subtype: "datetime", timeSerializingFormat: "utc_offset" }),
    field("select", "unlisted", options),
    field("radio", "computed", { valuesExpression: '=["x"]' }),
    field("taglist", "tags", options),
    field("checklist", "ticks", options),
    field("filepicker", "file"),
    field("textfield", "absent"),
    { type: "dynamiclist", path: "odd", components: [field("textfield", "x")] },
    { type: "dynamiclist", path: "none", components: [field("textfield", "y")] },
  ]);
  const variables =
    exact(`{"id": 1042, "object": {"a": 1}, "lines": "a\\nb", "price": 1.10, "word": "n/a", "flag": "yes",
    "zoned": "2027-03-04T00:30:00+02:00[Europe/Kyiv]", "seconds": "2027-03-04T10:30:15.250Z", "unlisted": "z", "computed": "z",
    "tags": ["z", "a"], "ticks": ["z", "a"], "file": [{"documentId": "d"}], "odd": [5, null, {"x": 1}]}`);
  const untouched = await startTask(api, variables);
  await show(page, untouched.task);
  assert.deepEqual(await seriousFindings(page, ["label", "color-contrast"]), []);
  for (const input of await page.locator(".fjs-form input.fjs-input:visible:enabled").all()) await input.focus();
  await complete(page);
  assert.deepEqual(await untouched.stored(), variables);

  const touched = await startTask(api, variables);
  await show(page, touched.task);
  await box(page, "Option a").uncheck();
  await box(page, "Option b").check();
  await box(page, "price").fill("1.1");
  await complete(page);
  assert.deepEqual(await touched.stored(), { ...variables, ticks: ["z", "b"] });
});

test("a number is stored with all its digits, or has an error", async ({ page, api }) => {
  const good = {
    "08": "8",
    "5.": "5",
    ".5": "0.5",
    "1,000.50": "1000.50",
    "-1.234,5": "-1234.5",
    "0.1234567890123456789012": "0.1234567890123456789012",
  };
  const bad = ["1,250", "12abc", "1.2.3", "-"];
  const keys = Object.keys(good).map((_, i) => `n${i}`);
  await deployTask(api, [
    ...keys.map((key) => field("number", key)),
    field("number", "pasted"),
    field("number", "long"),
    field("number", "stepped", { increment: "0.1" }),
    { type: "text", text: "Long is {{long}}.", conditional: { hide: "=long = null or long < 5" } },
    { type: "expression", key: "next", expression: "=long + 1" },
  ]);
  const { task, stored } = await startTask(api, { stepped: 0.2 });
  await show(page, task);
  for (const [i, text] of bad.entries()) await box(page, keys[i]).pressSequentially(text);
  assert.deepEqual(await refused(page), keys.slice(0, bad.length));
  await page.see("Write 1250 or 1.250.");
  for (const [i, text] of Object.keys(good).entries()) {
    await box(page, keys[i]).clear();
    await box(page, keys[i]).pressSequentially(text);
  }
  await box(page, "pasted").focus();
  await page.keyboard.insertText("1,250.00");
  await box(page, "long").fill("12345678901234567891");
  await page.see("Long is 12345678901234567891.");
  await box(page, "stepped").press("ArrowUp");
  await complete(page);
  assert.deepEqual(await stored(), {
    ...Object.fromEntries(Object.values(good).map((digits, i) => [keys[i], exact(digits)])),
    ...exact(`{"pasted": 1250.00, "long": 12345678901234567891, "next": 12345678901234567892, "stepped": 0.3}`),
  });
});

test("a date is stored as it was typed, or has an error", async ({ page, api }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setTimezoneOverride", { timezoneId: "America/New_York" });
  const date = (key, more) => field("datetime", key, { subtype: "date", ...more });
  const both = (key, timeSerializingFormat) =>
    date(key, { subtype: "datetime", timeLabel: `${key} time`, timeSerializingFormat });
  await deployTask(api, [
    ...["iso", "dayFirst", "impossible"].map((key) => date(key)),
    date("future", { disallowPassedDates: true }),
    both("local", "utc_offset"),
    both("utc", "utc_normalized"),
  ]);
  const { task, stored } = await startTask(api, { utc: "2027-03-05T02:30:15Z" });
  await show(page, task);
  const type = async (texts) => {
    for (const [label, text] of Object.entries(texts)) {
      await box(page, label).clear();
      await box(page, label).pressSequentially(text);
    }
  };
  assert.equal(await box(page, "utc time").inputValue(), "09:30:15 PM");
  await type({
    iso: "2027-03-04",
    dayFirst: "31/12/2027",
    impossible: "02/30/2027",
    future: "2001-01-01",
    local: "2027-03-14",
  });
  assert.deepEqual(await refused(page), ["dayFirst", "impossible", "future", "local"]);
  await type({ "local time": "2:30 am" });
  await page.see("The clocks skip this time on that day.");
  await type({
    dayFirst: "12/31/2027",
    impossible: "",
    future: "2999-01-01",
    "local time": "14:30",
    utc: "2027-03-06",
  });
  await complete(page);
  assert.deepEqual(await stored(), {
    iso: "2027-03-04",
    dayFirst: "2027-12-31",
    future: "2999-01-01",
    local: "2027-03-14T14:30-04:00",
    utc: "2027-03-07T02:30:15Z",
  });
});

const pixel = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const pdf = Buffer.from(
  "%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj\ntrailer<</Root 1 0 R>>",
);

test("a chosen file is stored and previewed, and never runs as a page", async ({ newPage, api, server, t }) => {
  const browser = await launch({ pdfViewer: true });
  t.after(() => browser.close());
  const page = await newPage(server, browser);
  await deployTask(api, [
    field("filepicker", "files", { multiple: true, ...required }),
    { type: "documentPreview", label: "Preview", dataSource: "=files" },
  ]);
  const { task, stored } = await startTask(api);
  const chosen = [
    { name: "ü <1>.png", mimeType: "image/png", buffer: pixel },
    { name: "page.html", mimeType: "text/html", buffer: Buffer.from("<script>document.title = 'ran'</script>") },
    { name: "paper.pdf", mimeType: "application/pdf", buffer: pdf },
  ];
  await show(page, task);
  assert.deepEqual(await refused(page), ["files"]);

  // While an upload is under way, and after it has failed, the form does not complete.
  page.expectStatus(503);
  const held = new Promise((resolve) => page.route(/documents\?name=lost/, resolve));
  await box(page, "files").setInputFiles({ name: "lost.txt", mimeType: "text/plain", buffer: pixel });
  await refused(page);
  await page.see("lost.txt is not stored. Wait for its upload, or remove it.");
  await (await held).fulfill({ status: 503, json: { detail: "the store is down" } });
  await page.see("lost.txt: the store is down");
  await refused(page);
  await page.button("Remove lost.txt").click();

  await box(page, "files").setInputFiles(chosen);
  const preview = page.getByRole("group", { name: "Preview" });
  await preview.getByRole("link").nth(2).waitFor();
  await page.reload();
  assert.equal(await preview.getByRole("img").evaluate((image) => image.decode().then(() => image.naturalWidth)), 1);
  if (await page.evaluate(() => navigator.pdfViewerEnabled)) await preview.locator("iframe[src^='blob:']").waitFor();
  // Just after a scroll, Chromium may send a click to the PDF's frame, which lay there before.
  await page.button("Complete").press("Enter");
  await page.waitForURL((url) => url.pathname.endsWith("/tasks"));

  const { files } = await stored();
  assert.deepEqual(
    files.map(({ metadata, "camunda.document.type": type }) => ({ type, ...metadata })),
    chosen.map(({ name, mimeType, buffer }) => ({
      type: "camunda",
      fileName: name,
      contentType: mimeType,
      size: buffer.length,
    })),
  );
  const tenant = new URL(page.url()).searchParams.get("tenant");
  const urls = files.map(({ documentId }) => `${server.url}/api/v1/tenants/${tenant}/documents/${documentId}`);
  for (const [i, url] of urls.entries())
    assert.deepEqual(Buffer.from(await (await fetch(url)).arrayBuffer()), chosen[i].buffer);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate((url) => location.assign(url), urls[1]),
  ]);
  assert.equal(download.suggestedFilename(), "page.html");
  assert.notEqual(await page.title(), "ran");
});

test("a listener's denial shows its reason, and the answers stay", async ({ page, api }) => {
  const listener =
    '<zeebe:taskListeners><zeebe:taskListener eventType="completing" type="review"/></zeebe:taskListeners>';
  await deployTask(api, [field("number", "amount")], listener);
  const { task, stored } = await startTask(api);
  const answer = async (result) => {
    await page.see("Your answers are being checked.");
    await api(`POST jobs/${(await api("GET jobs")).items[0].key}/complete`, result);
  };
  await show(page, task);
  await box(page, "amount").fill("900");
  await page.button("Complete").click();
  await answer({ deny: true, denyReason: "900 is <b>too much</b>" });
  await page.see("The task was not completed: 900 is <b>too much</b>");
  assert.equal(await page.getByText("Task completed").count(), 0);
  assert.deepEqual(await stored(), {});
  await page.reload();
  await page.see(/900 is <b>too much/);
  await page.see("Your draft is back.");
  assert.equal(await box(page, "amount").inputValue(), "900");

  await box(page, "amount").fill("90");
  await page.button("Complete").click();
  await page.see("Your answers are being checked.");
  await page.reload();
  await answer({});
  await page.see("Task completed");
  assert.deepEqual(await stored(), { amount: 90 });
});

test("the first error has the focus, also in a row that is folded away", async ({ page, api }) => {
  await deployTask(api, [
    field("textfield", "first", required),
    { type: "dynamiclist", path: "rows", components: [field("textfield", "x", required)] },
    { type: "spacer", height: 2000 },
    field("textfield", "last", required),
  ]);
  const { task, stored } = await startTask(api, { rows: [...Array(6).fill({ x: "x" }), {}] });
  await show(page, task);
  for (const text of ["one", "two", "three"]) {
    await refused(page);
    const { top } = await page.evaluate(() => document.activeElement.getBoundingClientRect().toJSON());
    assert.ok(top > 0 && top < page.viewportSize().height, `the field is at ${top}`);
    await page.keyboard.type(text);
  }
  await complete(page);
  const { first, rows, last } = await stored();
  assert.deepEqual([first, rows[6].x, last], ["one", "two", "three"]);
});

test("a finding of the server shows beside its field", async ({ page, api }) => {
  page.expectStatus(422);
  await deployTask(api, [field("number", "amount", { validate: { max: "=limit" } })]);
  const { task, instance, stored } = await startTask(api, { limit: 10 });
  await show(page, task);
  await box(page, "amount").fill("8");
  await api(`POST instances/${instance}/variables`, { variables: { limit: 5 } });
  assert.deepEqual(await refused(page), ["amount"]);
  await page.see("Must be at most 5");
  assert.deepEqual(await stored(), { limit: 5 });
});

test("a task without a form merges the members that were edited", async ({ page, api }) => {
  await api("POST deployments", processOf("p", [["userTask", "ask"]]));
  const { task, instance, stored } = await startTask(api, { order: { a: 1, b: 1 } });
  await page.open(`tasks/${task}`);
  await page.getByLabel("Variables").fill('{"order": {"a": 2, "b": 1}}');
  await api(`POST instances/${instance}/variables`, { variables: { order: { a: 1, b: 3 } } });
  await page.reload();
  await complete(page);
  assert.deepEqual(await stored(), { order: { a: 2, b: 3 } });
});

test("a process with a start form starts through it", async ({ page, api }) => {
  const components = [field("textfield", "item", required), field("number", "qty", { defaultValue: 1 })];
  await api("POST deployments", { id: "f", type: "default", components });
  const start = `<startEvent id="start"><extensionElements>${withForm("f")}</extensionElements>`;
  await api("POST deployments", processOf("p", [["userTask", "ask"]]).replace(/<startEvent[^>]*>/, start));
  await page.open("models/process/p");
  await page.button("Start").click();
  await box(page, "item").waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await page.locator(".fjs-has-errors :focus").waitFor();
  assert.deepEqual(await failing(page), ["item"]);
  assert.deepEqual((await api("GET instances")).items, []);
  await page.keyboard.type("pen");
  await page.button("Close").click();
  await page.button("Start").click();
  await page.see("Your draft is back.");
  await page.submit("Start");
  assert.deepEqual((await api("GET instances")).items[0].variables, { item: "pen", qty: 1 });
});

// This comes last, because the first key ends open access to the server.
const draftComesBack = async ({ page, api }) => {
  page.expectStatus(401);
  const rows = { type: "dynamiclist", path: "rows", components: [field("textfield", "item")] };
  const forClerks = '<zeebe:assignmentDefinition candidateGroups="clerks"/>';
  await deployTask(
    api,
    [field("textfield", "note"), field("number", "amount"), field("textfield", "other"), rows],
    forClerks,
  );
  const { task, instance } = await startTask(api, { other: "old", rows: [{ id: 1 }, { id: 2 }] });
  const admin = { Authorization: `Bearer ${(await api("POST /api/v1/keys", { name: "root", role: "admin" })).secret}` };
  const keyOf = async (name) =>
    (await api("POST /api/v1/keys", { name, role: "clerk", tenants: ["drafts"], groups: ["clerks"] }, admin)).secret;
  const [ann, bo] = [await keyOf("ann"), await keyOf("bo")];
  const signIn = async (key) => {
    await page.context().clearCookies();
    await page.open(`tasks/${task}`);
    await page.getByLabel("API key").fill(key);
    await page.button("Sign in").click();
    await box(page, "note").waitFor();
  };
  const shown = async () => [
    await box(page, "note").inputValue(),
    await box(page, "amount").inputValue(),
    await box(page, "item").count(),
  ];
  const isBack = async () => {
    await page.see("Your draft is back.");
    assert.deepEqual(await shown(), ["mine", "1,250", 1]);
  };

  await signIn(ann);
  await box(page, "note").fill("mine");
  await page.button("Remove list item 1").dispatchEvent("click");
  await box(page, "amount").fill("1,250");
  await page.link("Tasks").first().click();
  await box(page, "note").waitFor({ state: "detached" });
  await page.goBack();
  await isBack();
  await page.reload();
  await isBack();

  await signIn(bo);
  assert.deepEqual(await shown(), ["", "", 2]);
  await box(page, "note").fill("his");
  await page.reload();
  await page.button("Discard draft").click();
  await page.button("Discard draft").waitFor({ state: "detached" });
  assert.deepEqual(await shown(), ["", "", 2]);

  await api(`POST instances/${instance}/variables`, { variables: { other: "new" } }, admin);
  await signIn(ann);
  await isBack();
  assert.equal(await box(page, "other").inputValue(), "new");
  await box(page, "amount").fill("1250");
  await complete(page);
  const { text } = await api(`GET instances/${instance}/variables`, undefined, admin);
  assert.deepEqual(exact(text), { note: "mine", amount: 1250, other: "new", rows: [{ id: 2 }] });
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("form"))), []);
};
test("a draft comes back after a link, a reload or a sign-in, for its person only", draftComesBack, "drafts");
