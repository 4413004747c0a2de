import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { studio } from "./harness.js";
import { screensOf } from "./screens.js";

const inTenant = studio("--demo");
const test = (name, run) => inTenant(name, run, "default");

test("axe finds nothing serious on any screen, light or dark", async ({ page, server }) => {
  const findings = [];
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [name, view, ready] of await screensOf(server)) {
    assert.equal((await page.open(view)).status(), 200, view);
    await page.locator(ready).first().waitFor();
    findings.push(...(await seriousFindings(page)).map((finding) => `${name}: ${finding}`));
    await page.emulateMedia({ colorScheme: "dark" });
    findings.push(...(await seriousFindings(page, ["color-contrast"])).map((finding) => `${name}, dark: ${finding}`));
    await page.emulateMedia({ colorScheme: "light" });
  }
  assert.deepEqual(findings, []);
});

test("the demo has an incident to mend", async ({ page }) => {
  await page.open("operate?state=incidents");
  await page.link("order-1004").click();
  await page.see(/the card cannot be read/);
  await page.link("Variables").click();
  await page.getByRole("row", { name: /^card/ }).getByRole("button", { name: "Edit" }).click();
  await page.submit("Save", { Value: '"valid"' });
  await page.getByRole("link", { name: /^Incidents/ }).click();
  await page.button("Retry").click();
  await page.see("Completed");
  await page.locator('.taken[data-element-id="shipped"]').waitFor();
});

test("the demo has a resource that started a workflow, and its task to do", async ({ page, api }) => {
  await page.open("resources");
  await page.link("spring-catalogue").click();
  await page.getByRole("navigation", { name: "Resource" }).getByText("Events").click();
  await page.link("#4 resource.activated").click();
  await page
    .getByRole("row", { name: /Started/ })
    .getByRole("link")
    .click();
  await page.getByRole("link", { name: /^Tasks\s*1/ }).click();
  await page.link("Review article").click();
  await page.getByLabel("Publish this version").check();
  await page.button("Complete").click();
  await page.see("Task completed");
  assert.deepEqual((await api("GET resources/spring-catalogue")).channels, { live: [2] });
});

test("the demo has a live order", async ({ page }) => {
  await page.open("operate?process=order&state=active");
  await page
    .getByRole("row", { name: /\b(Charge|Ship)\b/ })
    .first()
    .getByRole("link")
    .click();
  await page.locator('.taken[data-element-id="charge"]').waitFor();
});

// This one comes last, because the first key closes the server.
test("the first key closes the server, and a key signs in with its role", async ({ page, newPage }) => {
  const createKey = async (fields) => {
    await page.button("New key").click();
    await page.submit("Create", fields);
    return page.getByRole("status").locator("code").innerText();
  };
  page.expectStatus(401);
  await page.open("settings/secrets");
  await page.button("Set a secret").click();
  await page.submit("Save", { Name: "TOKEN", Value: "hidden" });
  await page.see("{{secrets.TOKEN}}");
  await page.link("API keys").click();
  await createKey({ Name: "root" });
  await createKey({ Name: "billing", Role: "worker", Secrets: "TOKEN, PAY" });
  await page
    .getByRole("row", { name: /billing/ })
    .getByText(/TOKEN/)
    .waitFor();
  const stored = await page.evaluate(async () => (await fetch("/api/v1/keys")).json());
  assert.deepEqual(stored.items.find(({ name }) => name === "billing").secrets.toSorted(), ["PAY", "TOKEN"]);
  const key = await createKey({ Name: "reader", Role: "viewer" });

  const reader = await newPage();
  reader.expectStatus(401);
  await reader.open("operate");
  await reader.getByLabel("API key").fill("wrong");
  await reader.button("Sign in").click();
  await reader.getByRole("alert").waitFor();
  assert.deepEqual(await seriousFindings(reader), []);
  await reader.getByLabel("API key").fill(key);
  await reader.button("Sign in").click();
  await reader.link("Runtime").click();
  await reader.see("Running");
  assert.equal(await reader.getByRole("button", { name: /Pause/ }).count(), 0);

  await page
    .getByRole("row", { name: /reader/ })
    .getByRole("button", { name: "Revoke" })
    .click();
  await page.submit("Revoke");
  await reader.getByLabel("API key").waitFor();
  await page.open("settings?scope=cluster&actor=root");
  await page.see("revokeKey");
  await page.button("Sign out root").click();
  await page.getByLabel("API key").waitFor();
});
