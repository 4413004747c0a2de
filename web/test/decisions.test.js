import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { cell, fixture, problem, putDraft, save, stored, typeInCell, typeOver } from "./editing.js";
import { studio } from "./harness.js";

const test = studio();
const shipping = fixture("shipping.dmn");

const marked = (page, tone) =>
  page
    .locator(`td[data-mark="${tone}"][data-col-id]`)
    .evaluateAll((cells) => cells.map((one) => one.dataset.elementId));

test("a new decision opens as a table, whose drop-downs take the mouse", async ({ page, api }) => {
  await page.open("models");
  await page.button("New model").click();
  await page.submit("Create", { Name: "Grade", Kind: "decision" });
  await page.locator(".hit-policy .dms-input-select").click();
  await page.locator(".dms-select-options").getByText("First", { exact: true }).click();
  await page.locator("th.output-cell").dblclick();
  await page.locator(".context-menu .dms-input-select").click();
  await page.locator('.option[data-value="number"]').click();
  await save(page);
  assert.match(await stored(api, "grade"), /hitPolicy="FIRST"[^]*<output [^>]*typeRef="number"/);
});

test("the diagram of a decision file opens, takes an edit, and leads back to each table", async ({ page, api }) => {
  await api("POST deployments", shipping);
  await page.open("models/decision/fee");
  await page.button("View DRD").click();
  await page.shape("size").dblclick();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("Size class");
  await page.keyboard.press("Enter");
  await page.locator('.djs-overlays[data-container-id="size"] .drill-down-overlay').click();
  await typeInCell(page, "LiteralExpression_heavy", '"bulky"');
  await save(page);
  assert.equal(
    await stored(api, "fee"),
    shipping.replace("Parcel size", "Size class").replace(/(_heavy">\s*<text>)"large"/, '$1"bulky"'),
  );
});

test("older DMN becomes 1.3 by its first edit, and newer DMN keeps its version", async ({ page, api }) => {
  const dmn11 = fixture("dmn11.dmn");
  const as = (id, namespace) =>
    dmn11
      .replace('id="rebate"', `id="${id}"`)
      .replace(/<extensionElements>[^]*<\/extensionElements>/, "")
      .replace("http://www.omg.org/spec/DMN/20151101/dmn.xsd", namespace);
  for (const [id, file, version] of [
    ["rebate", dmn11, "20191111"],
    ["dmn12", as("dmn12", "http://www.omg.org/spec/DMN/20180521/MODEL/"), "20191111"],
    ["dmn15", as("dmn15", "https://www.omg.org/spec/DMN/20230324/MODEL/"), "20230324"],
  ]) {
    await api("POST deployments", file);
    await page.open(`models/decision/${id}`);
    await page.see("No problems");
    assert.equal(await page.getByText("Unsaved", { exact: true }).count(), 0);
    await typeInCell(page, "LiteralExpression_1", "7");
    await page.button("Publish").click();
    await page.see("Published v2");
    assert.match(await stored(api, id), new RegExp(`xmlns="https://www.omg.org/spec/DMN/${version}/MODEL/"`));
    assert.equal((await api(`POST decisions/${id}/evaluate`, { variables: { years: 3 } })).result, 7);
  }
  assert.match(await stored(api, "rebate"), /<dc:Bounds [^>]*x="157"/);
});

test("a problem marks its cell and leads there, also in another table and without ids", async ({ page, api }) => {
  await putDraft(api, "decision", "fee", shipping.replace("&gt;= 5", "&gt;=").replace(' id="UnaryTests_heavy"', ""));
  await page.open("models/decision/fee");
  await page.see("1 problem");
  assert.deepEqual(await marked(page, "bad"), []);
  await problem(page, "Parcel size").click();
  const broken = page.locator('td[data-mark="bad"]');
  assert.equal(await broken.innerText(), ">=");
  await broken.locator(".cm-focused").waitFor();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" 5");
  await page.see("No problems");
  assert.deepEqual(await marked(page, "bad"), []);
  await page.button("Publish").click();
  await page.see("Published v1");
  assert.equal((await api("POST decisions/size/evaluate", { variables: { parcel: { weight: 5 } } })).result, "large");
});

test("trying a decision marks the rules that match, follows each edit, and stores nothing", async ({ page, api }) => {
  await putDraft(api, "decision", "fee", shipping);
  await page.open("models/decision/fee");
  await page.button("Try it").click();
  const inputs = page.getByLabel("Inputs");
  assert.deepEqual(JSON.parse(await inputs.inputValue()), { express: false, parcel: { weight: 0 } });
  await typeOver(page, inputs, '{"express": false, "parcel": {"weight": 8}}');
  await page.button("Evaluate").click();
  const result = (text) => page.getByLabel("Result").getByText(text, { exact: true }).waitFor();
  await result("12");
  await cell(page, "LiteralExpression_large").and(page.locator("[data-mark]")).waitFor();
  assert.deepEqual(await marked(page, "good"), [
    "UnaryTests_large_size",
    "UnaryTests_large_express",
    "LiteralExpression_large",
  ]);
  assert.deepEqual(
    (await seriousFindings(page)).filter((finding) => !/dms-|tjs-|content-editable|contenteditable/.test(finding)),
    [],
  );
  await typeInCell(page, "LiteralExpression_large", "15.5");
  await result("15.5");

  await typeOver(page, inputs, '{"express": true, "parcel": {"weight": 8}}');
  await page.button("Evaluate").click();
  await page.see("Rules 2, 3 matched");
  await page
    .getByRole("alert")
    .getByText(/UNIQUE/i)
    .waitFor();
  await page.getByRole("region", { name: "Outcome" }).getByRole("button", { name: "Parcel size" }).click();
  await cell(page, "UnaryTests_heavy").waitFor();
  assert.deepEqual(await marked(page, "good"), ["UnaryTests_heavy", "LiteralExpression_heavy"]);
  await page.button("Close the trial").click();
  await page.locator("[data-mark]").first().waitFor({ state: "detached" });
  assert.equal(await stored(api, "fee"), shipping);
});

test("undo brings back a rule right after it was removed", async ({ page, api }) => {
  await putDraft(api, "decision", "fee", shipping);
  await page.open("models/decision/fee");
  await typeInCell(page, "LiteralExpression_small", "5");
  await cell(page, "DecisionRule_large").first().click({ button: "right" });
  await page.locator(".context-menu-entry-remove-rule").click();
  await cell(page, "DecisionRule_large").first().waitFor({ state: "detached" });
  await page.keyboard.press("ControlOrMeta+z");
  await cell(page, "DecisionRule_large").first().waitFor();
  await save(page);
  assert.equal(await stored(api, "fee"), shipping.replace("4.9", "5"));
});
