// The steps of a workflow function. The test writes the journal as a Go worker would.
import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { studio } from "./harness.js";
import { activate, picture, press, row, start } from "./operating.js";

const test = studio();

test("a function's steps show their results and tries, and are retried and copied", async ({ page, api }) => {
  await api("PUT functions/signup", {});
  const key = await start(api, "signup", { email: "a@example.com" });
  const job = await activate(api, "function:signup");
  const hour = 3600e9;
  await api(`POST jobs/${job.key}/journal`, {
    activation: job.activation,
    park: true,
    entries: [
      { id: "step:create#1", event: "completed", value: { id: "<b>a-17</b>" } },
      { id: "step:charge#1", event: "retrying", failure: { message: "the bank is down" }, wait: { after: hour } },
    ],
  });
  await page.open(`operate/instances/${key}`);
  await row(page, "create").getByText('{"id":"<b>a-17</b>"}').waitFor();
  await row(page, "charge").getByText("1 try").click();
  await row(page, "charge").getByText(": the bank is down").waitFor();
  await picture(page, "steps");
  assert.deepEqual(await seriousFindings(page), []);

  assert.equal(await activate(api, "function:signup"), undefined);
  await page.button("Retry step").click();
  await page.see("The step runs again");
  assert.equal((await activate(api, "function:signup")).instance, key);

  await row(page, "charge").getByRole("button", { name: "Copy from here" }).click();
  await press(page, "Start copy");
  await page.waitForURL((url) => !url.href.includes(key));
  const [copy] = (await api("GET instances")).items;
  const names = (await api(`GET instances/${copy.key}/steps`)).items.map(({ name }) => name);
  assert.deepEqual([names, copy.variables], [["create"], { email: "a@example.com" }]);
});
