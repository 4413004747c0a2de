import assert from "node:assert/strict";
import { processOf, studio } from "./harness.js";

const test = studio();
const row = (page, text) => page.getByRole("row").filter({ hasText: text });

test("an instance's history shows tries and values, and leads to a variable's changes", async ({ page, api }) => {
  await api(
    "POST deployments",
    processOf("p", [
      ["serviceTask", "price", "Price it", '<zeebe:taskDefinition type="price"/>'],
      ["userTask", "review"],
    ]),
  );
  const name = "a/b <i>";
  const { key } = await api("POST instances", { process: "p", variables: { [name]: 40 } });
  const take = async (worker) => (await api("POST jobs/activate", { type: "price", worker })).items[0].key;
  await api(`POST jobs/${await take("first")}/fail`, { message: "no route", backoff: "PT0S" });
  await api(`POST jobs/${await take("second")}/complete`, { variables: { [name]: 36 } });

  await page.open(`operate/instances/${key}`);
  await row(page, name).getByRole("button", { name: "Edit" }).click();
  await page.submit("Save", { Value: "12345678901234567891" });
  await page.see("12345678901234567891");
  await row(page, name).getByRole("link", { name: "Changes" }).click();
  await row(page, "36").filter({ hasText: "Price it" }).filter({ hasText: "second" }).waitFor();
  const values = await page.getByRole("table", { name: "Changes" }).locator("code").allTextContents();
  assert.deepEqual(values, ["40", "36", "12345678901234567891"]);
  const stored = await api(`GET instances/${key}/variables/${encodeURIComponent(name)}/history`);
  assert.deepEqual(
    stored.items.map(({ element }) => element),
    ["p", "price", "p"],
  );

  await page.getByRole("link", { name: /^History/ }).click();
  await row(page, "no route").filter({ hasText: "Attempt 1 by first" }).waitFor();
  await row(page, "From Price it").getByRole("link", { name }).click();
  await page.getByRole("heading", { name: `Changes of ${name}` }).waitFor();
  await page.link("All variables").click();
  await page.button("Add a variable").waitFor();
});
