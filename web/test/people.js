// What the tests of the inbox and of clerks share.
import { processOf } from "./harness.js";

const form = {
  id: "review",
  type: "default",
  schemaVersion: 16,
  components: [
    { id: "intro", type: "text", text: "Order of {{customer}}" },
    { id: "verdict", type: "textfield", key: "verdict", label: "Verdict" },
  ],
};

const task = `<zeebe:formDefinition formId="review"/>
  <zeebe:assignmentDefinition assignee="=holder" candidateUsers="=users" candidateGroups="=groups"/>
  <zeebe:taskSchedule dueDate="=due"/><zeebe:priorityDefinition priority="=priority"/>`;

export async function deployOrders(api) {
  await api("POST deployments?name=review.form", JSON.stringify(form));
  await api("POST deployments", processOf("order", [["userTask", "check", "Review order", task]], "Orders"));
}

/** Starts an order, and returns its task. The form shows the customer, and not the margin. */
export async function order(api, businessId, more) {
  const given = { holder: null, users: [], groups: [], due: null, priority: 50, customer: "Acme", margin: "secret 17" };
  const { key } = await api("POST instances", { process: "order", businessId, variables: { ...given, ...more } });
  return (await api(`GET tasks?instance=${key}`)).items[0];
}

export const inbox = (page) => page.getByRole("region", { name: "Inbox" });
export const entry = (page, businessId) => inbox(page).getByRole("link").filter({ hasText: businessId });
export const tab = (page, name) =>
  page.getByRole("navigation", { name: "Tasks" }).getByRole("link", { name, exact: true });

/** Waits until the inbox lists exactly these business ids, in this order. */
export const lists = (page, ...ids) =>
  page.waitForFunction((want) => {
    const shown = document.querySelectorAll(".inbox li a > span:not(.row)");
    return !!document.querySelector(".inbox ul") && [...shown].map((id) => id.textContent).join() === want;
  }, ids.join());

/** Keeps the page from learning of changes to tasks, until the result is called. */
export async function freeze(page) {
  const { promise, resolve } = deferred();
  await page.route(/\/tasks\?/, (route) => promise.then(() => route.continue()).catch(() => {}));
  // Reads do not overlap, so once this one waits, no earlier answer is on its way.
  await page.waitForRequest(/\/tasks\?key=/);
  return resolve;
}

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
