// Each command acts on the state that was shown, and takes effect once.
import assert from "node:assert/strict";
import { studio } from "./harness.js";
import {
  activate,
  call,
  deploy,
  dialog,
  fail,
  finish,
  forked,
  job,
  loseAnswer,
  picture,
  press,
  row,
  start,
  xmlOf,
} from "./operating.js";

const test = studio();
const steps = [job("check", "Check"), job("pay", "Pay"), job("ship", "Ship")];

const dropped = (page) => dialog(page).getByRole("status").getByRole("listitem").allTextContents();

async function openOrder(page, api, variables) {
  await deploy(api, "p", steps);
  const key = await start(api, "p", variables);
  await page.open(`operate/instances/${key}`);
  page.expectStatus(412);
  return { key, stored: () => api(`GET instances/${key}`) };
}

test("moving tokens cancels nothing unasked, and refuses once the instance has moved", async ({ page, api }) => {
  const { stored } = await openOrder(page, api);
  await page.button("Move tokens").click();
  await page.see("It is at Check.");
  await press(page, "Move");
  await page.getByLabel("Start a token at").selectOption({ label: "Nowhere: only end them" });
  await page.getByLabel(/^Cancel the instance/).waitFor();
  await press(page, "Move");
  await picture(page, "move-cancels");
  assert.deepEqual((await stored()).active, ["check"]);

  await page.getByLabel("End the tokens at").selectOption({ label: "Nowhere: only add one" });
  await page.getByLabel("Start a token at").selectOption("pay");
  await finish(api, "check");
  await page.locator('.waiting[data-element-id="pay"]').waitFor();
  await press(page, "Move");
  await page.see(/has moved since/);
  await picture(page, "move-refused");
  assert.deepEqual((await stored()).active, ["pay"]);

  await press(page, "Look again");
  await page.see("It is at Pay.");
  assert.deepEqual(await dropped(page), []);
  await page.submit("Move");
  assert.deepEqual((await stored()).active, ["pay", "pay"]);
});

test("a new look drops only the choices that no longer apply, and names them", async ({ page, api }) => {
  const { key, stored } = await openOrder(page, api);
  await page.button("Move tokens").click();
  await page.getByLabel("Start a token at").selectOption({ label: "Nowhere: only end them" });
  await page.getByLabel(/^Cancel the instance/).check();
  await api(`POST instances/${key}/modify`, { start: [{ element: "ship" }] });
  await press(page, "Move");
  await press(page, "Look again");
  await page.see("It is at Check, Ship.");
  assert.match((await dropped(page)).join("|"), /^Cancel the instance[^|]*$/);
  await page.submit("Move");
  assert.deepEqual((await stored()).active, ["ship"]);

  await page.button("Move tokens").click();
  await page.getByLabel("Start a token at").selectOption("check");
  await api(`POST instances/${key}/modify`, { endElements: ["ship"], start: [{ element: "pay" }] });
  await press(page, "Move");
  await press(page, "Look again");
  await page.see("It is at Pay.");
  assert.deepEqual(await dropped(page), ["End the tokens at: Ship"]);
  await page.locator("select[name=from]:focus").waitFor();
  await picture(page, "move-dropped");
  await page.submit("Move");
  assert.deepEqual((await stored()).active, ["check"]);
});

test("a new look keeps a migration's target and the mappings that are still needed", async ({ page, api }) => {
  const { key, stored } = await openOrder(page, api);
  await deploy(api, "p", steps.slice(0, 2));
  await deploy(api, "p", [job("verify", "Verify"), steps[1]]);
  await deploy(api, "p", [job("verify", "Verify")]);
  await page.button("Migrate").click();
  await page.getByLabel("To", { exact: true }).selectOption("3");
  await page.getByLabel("Check becomes").selectOption("verify");
  await page.getByLabel("Ship becomes").selectOption("pay");
  await press(page, "Dry run");
  await page.see(/can be migrated/);
  await api(`POST instances/${key}/migrate`, { version: 2 });
  await press(page, "Migrate");
  await press(page, "Look again");
  await page.see("It is on version 2.");
  assert.deepEqual(await dropped(page), ["Ship becomes: Pay"]);
  assert.equal(await page.getByText(/can be migrated/).count(), 0);
  await page.submit("Migrate");
  const { version, active } = await stored();
  assert.deepEqual([version, active], [3, ["verify"]]);

  await page.button("Migrate").click();
  await page.see("It is on version 3.");
  await api(`POST instances/${key}/migrate`, { version: 4 });
  await press(page, "Migrate");
  await press(page, "Look again");
  await page.see("It is on version 4.");
  assert.deepEqual(await dropped(page), ["To: Version 4 (published)"]);
  await page.submit("Migrate", { To: "3" });
  assert.equal((await stored()).version, 3);
});

test("a cancellation is refused once the instance has moved, unless that is waived", async ({ page, api }) => {
  const { stored } = await openOrder(page, api);
  await page.button("Cancel").click();
  await page.see("It is at Check.");
  await finish(api, "check");
  await press(page, "Cancel instance");
  await press(page, "Look again");
  assert.equal((await stored()).state, "active");
  await page.getByLabel("Cancel it even if it has moved again").check();
  await finish(api, "pay");
  await page.submit("Cancel instance");
  assert.equal((await stored()).state, "canceled");
});

test("an edit of a variable does not overwrite a newer value unseen", async ({ page, api }) => {
  const { key, stored } = await openOrder(page, api, { total: 1 });
  await row(page, "total").getByRole("button", { name: "Edit" }).click();
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("2");
  const { x, width } = await dialog(page).boundingBox();
  assert.equal(x + width / 2, 720, "a row's dialog is centred");
  await api(`POST instances/${key}/variables`, { variables: { total: 777 } });
  await page.see("777");
  await press(page, "Save");
  await press(page, "Look again");
  await page.see(/Its value is now 777/);
  await picture(page, "variable");
  assert.equal((await stored()).variables.total, 777);
  await page.submit("Save");
  assert.equal((await stored()).variables.total, 2);

  await page.button("Add a variable").click();
  await page.getByLabel("Name").fill("total");
  await page.getByLabel("Value").fill("3");
  await press(page, "Save");
  await page.see(/exists already/);
  assert.equal((await stored()).variables.total, 2);
});

test("a start whose answer was lost starts one instance, however it is repeated", async ({ page, api }) => {
  await deploy(api, "p", steps);
  page.expectStatus(400);
  const started = async () => (await api("GET instances/count")).count;
  const startUnanswered = async () => {
    await page.open("operate");
    await loseAnswer(page, /\/instances$/);
    await page.button("Start").click();
    await page.getByRole("dialog").getByLabel("Process").waitFor();
    await press(page, "Start");
    await dialog(page).getByRole("alert").waitFor();
  };
  await startUnanswered();
  await page.submit("Start");
  await page.shape("check").waitFor();
  assert.equal(await started(), 1);

  await startUnanswered();
  await dialog(page).getByLabel("Business id").fill("changed");
  await press(page, "Start");
  await page.see(/Your earlier try took effect/);
  assert.equal(await started(), 2);
  await page.submit("Start");
  assert.equal(await started(), 3);
});

test("two quick presses on Suspend leave it suspended, and each command has its own key", async ({ page, api }) => {
  const keys = [];
  page.on("request", (request) => request.method() === "POST" && keys.push(request.headers()["idempotency-key"]));
  await page.clock.install();
  const { key, stored } = await openOrder(page, api);
  await start(api, "p");
  await page.shape("check").waitFor();
  await page.button("Suspend").click();
  await page.button("Resume").click();
  await page.button("Suspend").waitFor();
  await page.button("Suspend").click({ trial: true });
  // Time stands still once the button reads Resume, so the next presses are quick on any machine.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.button("Suspend").click();
  while (!(await page.button("Resume").isVisible())) await page.clock.runFor(20);
  await page.button("Resume").click({ force: true });
  await page.keyboard.press("Enter");
  await page.clock.resume();
  await page.button("Resume").click({ trial: true });
  assert.equal((await stored()).suspended, true);
  assert.equal(new Set(keys.filter(Boolean)).size, 3);
  assert.equal(keys.length, 3);

  await page.link("Operate").first().click();
  await page.see("2 instances");
  await page.getByLabel("State").selectOption("Suspended");
  await page.see("1 instance");
  await row(page, `#${key}`).getByText("Suspended").waitFor();
});

test("a migration maps a flow at a join, and never preselects an older or retracted version", async ({ page, api }) => {
  const branches = { pay: xmlOf(job("pay", "Pay")), ship: xmlOf(job("ship", "Ship")) };
  await api("POST deployments", forked(branches));
  const key = await start(api, "p");
  await finish(api, "pay");
  await api("POST deployments", forked(branches, { prefix: "after" }));
  await page.open(`operate/instances/${key}`);
  await page.button("Migrate").click();
  await page.getByLabel("The flow Pay → All done becomes").selectOption({ label: "Pay → All done" });
  await picture(page, "migrate");
  await page.submit("Migrate");
  assert.equal((await api(`GET instances/${key}`)).version, 2);

  const preselected = async () => {
    await page.button("Migrate").click();
    await page.see("It is on version 2.");
    const value = await page.getByLabel("To", { exact: true }).inputValue();
    await press(page, "Close");
    return value;
  };
  assert.equal(await preselected(), "");
  await api("POST deployments", forked(branches, { prefix: "third" }));
  assert.equal(await preselected(), "3");
  await api("POST definitions/p/retract", undefined, { "If-Match": (await api("GET definitions/p")).etag });
  assert.equal(await preselected(), "");

  page.expectStatus(412);
  await page.button("Migrate").click();
  await page.getByLabel("To", { exact: true }).selectOption("3");
  await page.see("Version 3 is not published.");
  await api(`POST instances/${key}/migrate`, { version: 1, mapping: { after_pay: "from_pay" } });
  await press(page, "Migrate");
  await page.see(/has been migrated since/);
  await finish(api, "ship");
  const { version, state } = await api(`GET instances/${key}`);
  assert.deepEqual([version, state], [1, "completed"]);
});

test("Cancel all counts only what it can cancel, and gives a reason for each other instance", async ({ page, api }) => {
  await deploy(api, "child", steps);
  await deploy(api, "p", [call("call", "child")]);
  const callers = [await start(api, "p"), await start(api, "p")];
  await page.open("operate?process=child&element=check");
  await page.button("Cancel all").click();
  await page.see("0 active instances");
  for (const key of callers) await dialog(page).getByText(`was called by #${key}`).waitFor();
  assert.ok(await page.button("Cancel instances").isDisabled());
  await press(page, "Close");

  const [stays, ends] = [await start(api, "child"), await start(api, "child")];
  await page.button("Cancel all").click();
  await page.see("2 active instances");
  await picture(page, "cancel-all");
  await api(`POST instances/${ends}/modify`, { endElements: ["check"], start: [{ element: "pay" }] });
  const unseen = await start(api, "child");
  await page.submit("Cancel instances");
  await page.see("Partly done");
  await page.see("1 of 2 done");
  await page.getByText("1 instance skipped").click();
  await page.see(`#${ends} It was not waiting at "check" when its turn came`);
  await picture(page, "operations");
  const states = await Promise.all([stays, ends, unseen].map(async (key) => (await api(`GET instances/${key}`)).state));
  assert.deepEqual(states, ["canceled", "active", "active"]);
});

test("an operation on more instances than a list holds reaches only those that were counted", async ({ page, api }) => {
  const loop =
    '<multiInstanceLoopCharacteristics><extensionElements><zeebe:loopCharacteristics inputCollection="=for i in 1..502 return i"/></extensionElements></multiInstanceLoopCharacteristics>';
  const move = (key, from, to) =>
    api(`POST instances/${key}/modify`, { endElements: [from], start: [{ element: to }] });
  await deploy(api, "child", steps);
  const [enters, leaves, ends, stays] = [
    await start(api, "child"),
    await start(api, "child"),
    await start(api, "child"),
    await start(api, "child"),
  ];
  await move(enters, "check", "pay");
  await api(
    "POST deployments",
    forked({ call: xmlOf(call("call", "child")).replace("</callActivity>", `${loop}</callActivity>`) }),
  );
  await start(api, "p");
  await page.open("operate?process=child&element=check");
  await page.see("505 instances");
  await page.button("Cancel all").click();
  await page.see("3 active instances");
  await page.see(/It leaves out 502 instances/);
  // The count does not grow, and none of them starts later.
  await move(enters, "pay", "check");
  await move(leaves, "check", "pay");
  await api(`POST instances/${ends}/cancel`);
  await page.submit("Cancel instances");
  await page.see("1 of 3 done");
  await page.getByText("2 instances skipped").click();
  await page.see(`#${leaves} It was not waiting at "check" when its turn came`);
  await page.see(`#${ends} It was canceled before its turn`);
  assert.deepEqual(
    (await api("GET instances?state=canceled")).items.map(({ key }) => key),
    [stays, ends],
  );
});

test("Resume ends only the pause on screen, and Pause says if another came first", async ({ page, api }) => {
  page.expectStatus(412);
  const reason = async () => (await api("GET runtime")).tenantPause?.reason;
  await page.open("runtime");
  await page.button("Pause tenant").click();
  await page.getByLabel("Reason").fill("mine");
  await api("POST runtime/pause", { reason: "upkeep" });
  await press(page, "Pause");
  await page.see(/Somebody else paused the tenant first, with the reason “upkeep”/);
  await press(page, "Close");

  // The pause is replaced between the press and its arrival, so no refresh can show that first.
  const replace = async (route) => {
    await api("POST runtime/resume");
    await api("POST runtime/pause", { reason: "bad import" });
    await route.continue();
  };
  await page.route("**/runtime/resume", replace, { times: 1 });
  await page.button("Resume tenant").click();
  await page.see(/another holds now, with the reason "bad import"/);
  assert.equal(await reason(), "bad import");
  await page.see("bad import");
  await page.button("Resume tenant").click();
  await page.button("Pause tenant").waitFor();
  assert.equal(await reason(), undefined);
});

test("Pause says that another came first, also with the same reason", async ({ page, api }) => {
  await page.open("runtime");
  await page.button("Pause tenant").click();
  const { tenantPause } = await api("POST runtime/pause", { by: "night shift" });
  await press(page, "Pause");
  await page.see(/Somebody else paused the tenant first, with no reason/);
  assert.deepEqual((await api("GET runtime")).tenantPause, tenantPause);
});

test("a token starts at a join only after a question, because it does not wait there", async ({ page, api }) => {
  await api("POST deployments", forked({ pay: xmlOf(job("pay", "Pay")), ship: xmlOf(job("ship", "Ship")) }));
  const key = await start(api, "p");
  const places = async () => (await api(`GET instances/${key}/tokens`)).items.map(({ element }) => element).sort();
  await page.open(`operate/instances/${key}`);
  await page.button("Move tokens").click();
  await page.getByLabel("End the tokens at").selectOption("pay");
  await page.getByLabel("Start a token at").selectOption("join");
  await press(page, "Move");
  await page.locator("dialog input[type=checkbox]:invalid").waitFor();
  assert.deepEqual(await places(), ["pay", "ship"]);
  await page.getByLabel(/Pass All done at once/).check();
  await page.submit("Move");
  await finish(api, "ship");
  assert.deepEqual(await places(), ["join"]);
});

test("a refused migration names its obstacle, and the history keeps the old names", async ({ page, api }) => {
  page.expectStatus(400);
  await deploy(api, "p", [job("old", "Check stock")]);
  const key = await start(api, "p");
  await deploy(api, "p", [job("new", "Reserve")]);
  await page.open("operate?process=p");
  await page.button("Migrate all").click();
  await page.see("1 active instance");
  await page.submit("Migrate");
  await page.getByText("1 instance failed").click();
  await page.locator(".reasons summary").click();
  await page.see(/it is active, and the new model has no such element/);

  await page.open(`operate/instances/${key}?tab=history`);
  await page.button("Migrate").click();
  await page.getByLabel("Check stock becomes").waitFor();
  await press(page, "Migrate");
  await page.getByRole("alert").getByText("Check stock", { exact: true }).waitFor();
  assert.equal((await api(`GET instances/${key}`)).version, 1);
  await page.submit("Migrate", { "Check stock becomes": "new" });
  await page.shape("new").waitFor();
  await page.getByRole("cell", { name: "Check stock" }).first().waitFor();
  assert.deepEqual((await api(`GET instances/${key}`)).active, ["new"]);
});

test("a retry offers the corrected value of a mapped input, and stays in view beside a stack trace", async ({
  page,
  api,
}) => {
  const inputs = '<zeebe:ioMapping><zeebe:input source="=total * 100" target="cents"/></zeebe:ioMapping>';
  await deploy(api, "p", [job("pay", "Pay", inputs)]);
  const key = await start(api, "p", { total: -1 });
  const trace = `NegativeAmount: ${"x".repeat(300)}${"\n\tat shop.payments.Gateway.charge(Gateway.java:42)".repeat(60)}`;
  await fail(api, "pay", { message: trace });
  for (const view of ["operate/incidents", `operate/instances/${key}`]) {
    await page.open(view);
    await page
      .getByRole("table")
      .getByText(/^NegativeAmount/)
      .first()
      .click();
    await page
      .getByRole("table")
      .getByText(/Gateway.java/)
      .waitFor();
    const { x, y, width, height } = await page.button("Retry").boundingBox();
    assert.ok(x + width <= 1440 && y + height <= 900, `Retry is at ${x}, ${y} in ${view}`);
  }
  await picture(page, "trace");
  await page.link("Variables").click();
  await row(page, "total").getByRole("button", { name: "Edit" }).click();
  await page.submit("Save", { Value: "5" });
  await page.getByRole("link", { name: /^Incidents/ }).click();
  await page.button("Retry").click();
  await page.see("Change cents from -100 to 500");
  await picture(page, "retry");
  await press(page, "Retry");
  await page.see("No open incidents");
  assert.equal((await activate(api, "pay")).variables.cents, 500);
});

test("a secret that somebody has set meanwhile is not replaced or deleted unseen", async ({ page, api }) => {
  page.expectStatus(412);
  const stored = async () => (await api("GET secrets")).items.map(({ etag }) => etag);
  await api("PUT secrets/TOKEN", { value: "first" });
  await page.open("settings/secrets");
  for (const [button, verb] of [
    ["Replace", "Save"],
    ["Delete", "Delete"],
  ]) {
    await page.button(button).click();
    await page.see(/It was last set/);
    await api("PUT secrets/TOKEN", { value: "theirs" });
    const theirs = await stored();
    if (verb === "Save") await page.getByLabel("Value").fill("mine");
    await press(page, verb);
    await press(page, "Look again");
    assert.deepEqual(await stored(), theirs);
    await page.submit(verb);
    assert.notDeepEqual(await stored(), theirs);
  }
});
