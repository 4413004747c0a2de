import { readFileSync } from "node:fs";
import { join } from "node:path";

export const fixture = (name) => readFileSync(join(import.meta.dirname, "editors", name), "utf8");

export const stored = async (api, id) => (await api(`GET definitions/${id}/document`)).text;

/** Stores a file as a draft, which may have problems. */
export const putDraft = (api, kind, id, text) =>
  api(`PUT definitions/${id}/document?kind=${kind}`, text, { "If-None-Match": "*" });

/** Saves by the keyboard, and waits until the server has the work. */
export async function save(page) {
  await page.see("Unsaved");
  await page.keyboard.press("ControlOrMeta+s");
  await page.getByText("Unsaved", { exact: true }).waitFor({ state: "detached" });
}

/** Types over what a field holds. */
export async function typeOver(page, field, text) {
  await field.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export const cell = (page, id) => page.locator(`td[data-element-id="${id}"]`);

/** Types over a cell of a decision table, which becomes an editor only once it has the focus. */
export async function typeInCell(page, id, text) {
  await cell(page, id).click();
  await typeOver(page, cell(page, id).locator(".cm-content"), text);
}

export const problem = (page, label) =>
  page.getByRole("region", { name: "Problems" }).getByRole("button", { name: label, exact: true });

export const openGroup = (page, id) =>
  page.locator(`[data-group-id="group-${id}"] .bio-properties-panel-group-header-title`).click();
