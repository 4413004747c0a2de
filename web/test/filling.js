import { processOf } from "./harness.js";

/** A field whose label is its key. */
export const field = (type, key, more) => ({ type, key, [type === "datetime" ? "dateLabel" : "label"]: key, ...more });

export const withForm = (id) => `<zeebe:formDefinition formId="${id}"/>`;

/** Parses JSON. A number whose digits a double would change becomes text such as "#1.10". */
export const exact = (text) =>
  JSON.parse(
    text.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/g, (s) => (s[0] === '"' || String(Number(s)) === s ? s : `"#${s}"`)),
  );

/** Writes what exact has read. */
export const json = (value) => JSON.stringify(value).replace(/"#(-?\d[\d.e+-]*)"/g, "$1");

/** Deploys a form and a process with one task that has it. */
export async function deployTask(api, components, extensions = "") {
  await api("POST deployments", json({ id: "f", type: "default", components }));
  await api("POST deployments", processOf("p", [["userTask", "ask", "Ask", withForm("f") + extensions]]));
}

export async function startTask(api, variables = {}) {
  const { key } = await api("POST instances", json({ process: "p", variables }));
  const { items } = await api(`GET tasks?instance=${key}`);
  const stored = async () => exact((await api(`GET instances/${key}/variables`)).text);
  return { task: items[0].key, tasks: items, instance: key, stored };
}

export const box = (page, label) => page.getByLabel(new RegExp(`^${label.replace(/\W/g, "\\$&")}\\*?$`));

/** Goes to a task without loading Studio again, as a link does. */
export async function show(page, task) {
  if (page.url() === "about:blank") await page.open(`tasks/${task}`);
  else {
    await page.link("Tasks").first().click();
    await page.locator(`a[href*="tasks/${task}"]`).click();
  }
  await page.locator(".fjs-form").waitFor();
}

export async function complete(page) {
  await page.button("Complete").last().click(); // A form may have a button of that name too.
  await page.waitForURL((url) => url.pathname.endsWith("/tasks"));
}

/** The labels of the fields that show an error. */
export const failing = async (page) =>
  (
    await page.locator(".fjs-has-errors").evaluateAll((all) => all.map((e) => e.querySelector("label").textContent))
  ).map((label) => label.replace(/\*$/, ""));

/** Presses Complete, which puts the focus in the first field that has an error. */
export async function refused(page) {
  await page.button("Complete").click();
  await page.locator(".fjs-has-errors :focus").waitFor();
  return failing(page);
}
