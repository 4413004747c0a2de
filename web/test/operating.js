// What the tests of the operating screens share.
import { processOf } from "./harness.js";

export const row = (page, text) => page.getByRole("row").filter({ hasText: text });
export const dialog = (page) => page.getByRole("dialog");
export const press = (page, name) => dialog(page).getByRole("button", { name, exact: true }).click();

export const job = (id, name, more = "") => ["serviceTask", id, name, `<zeebe:taskDefinition type="${id}"/>${more}`];
export const call = (id, process) => ["callActivity", id, id, `<zeebe:calledElement processId="${process}"/>`];

export const deploy = (api, id, steps, name) => api("POST deployments", processOf(id, steps, name));
export const start = async (api, process, variables) => (await api("POST instances", { process, variables })).key;
export const activate = async (api, type, more) => (await api("POST jobs/activate", { type, ...more })).items[0];
export const finish = async (api, type) => api(`POST jobs/${(await activate(api, type)).key}/complete`);
export const fail = async (api, type, failure) =>
  api(`POST jobs/${(await activate(api, type)).key}/fail`, { retries: 0, message: "broken", ...failure });

/** A process "p" that forks into branches, which are XML by their ids, and joins them. Prefix starts the ids of the flows into the join. */
export function forked(branches, { prefix = "from", roots = "" } = {}) {
  const flow = (id, from, to) => `<sequenceFlow id="${id}" sourceRef="${from}" targetRef="${to}"/>`;
  const parts = Object.entries(branches).map(
    ([id, xml]) => xml + flow(`to_${id}`, "fork", id) + flow(`${prefix}_${id}`, id, "join"),
  );
  return `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:test">
    ${roots}<process id="p" name="Order" isExecutable="true">
      <startEvent id="start"/><parallelGateway id="fork"/><parallelGateway id="join" name="All done"/><endEvent id="end"/>
      ${flow("begin", "start", "fork")}${parts.join("")}${flow("finish", "join", "end")}
    </process>
  </definitions>`;
}

export const xmlOf = ([tag, id, name, extensions]) =>
  `<${tag} id="${id}" name="${name}"><extensionElements>${extensions}</extensionElements></${tag}>`;

/** Lets the next POST to a route reach the server, and keeps its answer from the page. */
export async function loseAnswer(page, route) {
  const lose = async (request) => {
    if (request.request().method() !== "POST") return request.fallback();
    await request.fetch();
    await request.fulfill({ status: 504, body: "" });
    await page.unroute(route, lose);
  };
  page.expectStatus(504);
  await page.route(route, lose);
}

/** Saves the screen, light and dark, in the folder that STUDIO_SCREENSHOTS names. */
export async function picture(page, name) {
  const folder = process.env.STUDIO_SCREENSHOTS;
  for (const colorScheme of folder ? ["dark", "light"] : []) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${folder}/${name}-${colorScheme}.png`, animations: "disabled" });
  }
}

export async function signedIn(page, { secret }, view) {
  page.expectStatus(401);
  await page.open(view);
  await page.getByLabel("API key").fill(secret);
  await page.keyboard.press("Enter");
  await page.getByRole("navigation", { name: "Sections" }).waitFor();
  return page;
}
