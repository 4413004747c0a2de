import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { processOf, studio } from "./harness.js";
import { provide } from "./provider.js";
import { apiOf, serve, underPrefix } from "./server.js";

const test = studio();
const row = (page, text) => page.getByRole("row").filter({ hasText: text });
const start = (api, variables = {}, businessId) => api("POST instances", { process: "p", variables, businessId });
const checked = [
  "scriptTask",
  "check",
  "Check",
  '<zeebe:script expression="=assert(n, n != null)" resultVariable="r"/>',
];

test("markup in names and variables shows as text", async ({ page, api }) => {
  const markup = `<img src=x onerror="throw 1"><b>/?#%'`;
  await api("POST deployments", processOf("p", [["userTask", "a", markup]], markup));
  const { key } = await start(api, { [markup]: markup }, markup);
  const task = (await api("GET tasks")).items[0].key;
  await api(`POST tasks/${task}/claim`, { assignee: markup });
  await api("PUT resource-types/t", { aspects: { a: true } });
  await api("POST resources", { type: "t", id: markup, aspects: { a: markup } });
  const isText = async (view) => {
    await page.getByText(markup).filter({ visible: true }).first().waitFor();
    assert.equal(await page.locator("main img[src=x], main b").count(), 0, view);
  };
  for (const view of ["models", "operate", `operate/instances/${key}`, `tasks/${task}`, "events/1", "resources"]) {
    await page.open(view);
    await isText(view);
  }
  await page.link(markup).click();
  await page.reload();
  await page.getByRole("heading", { name: markup }).waitFor();
  await page.open("models/process/p");
  await page.shape("a").click();
  await page.locator(".bio-properties-panel-header").getByText("User Task").waitFor();
  await isText("modeler");
});

test("an instance is followed live, and its variables keep their digits", async ({ page, api }) => {
  await api("POST deployments", processOf("child", [["userTask", "inner"]]));
  await api(
    "POST deployments",
    processOf("p", [
      ["userTask", "a"],
      ["callActivity", "call", "call", '<zeebe:calledElement processId="child"/>'],
    ]),
  );
  await page.open("operate");
  await page.button("Start").click();
  await page.submit("Start", { Process: "p", Variables: '{"id": 9007199254740993}' });
  await row(page, "9007199254740993").getByRole("button", { name: "Edit" }).click();
  await page.submit("Save", { Value: "[12345678901234567891, 1.10]" });
  await page.see("[12345678901234567891,1.10]");

  await api(`POST tasks/${(await api("GET tasks")).items[0].key}/complete`);
  await page.locator('.waiting[data-element-id="call"]').waitFor();
  await page.getByRole("link", { name: /^Children/ }).click();
  await row(page, "child").getByRole("link").click();
  await page.getByRole("link", { name: /^Tasks\s*1/ }).click();
  await page.link("inner").click();
  const variables = page.getByLabel("Variables", { exact: true });
  await variables.fill((await variables.inputValue()).replace("{", '{"more": 9007199254740995,'));
  await page.button("Complete").click();
  await page.see("Task completed");
  const { key } = (await api("GET instances?process=p")).items[0];
  const ended = await api(`GET instances/${key}?wait=PT20S`);
  assert.match(ended.text, /"id":\[12345678901234567891,1.10\],"more":9007199254740995/);
});

test("tokens are moved, and an instance is migrated after a dry run, suspended and canceled", async ({ page, api }) => {
  page.expectStatus(400);
  await api(
    "POST deployments",
    processOf("p", [
      ["userTask", "a"],
      ["userTask", "b"],
    ]),
  );
  const { key } = await start(api);
  await api(
    "POST deployments",
    processOf("p", [
      ["userTask", "a"],
      ["userTask", "c"],
    ]),
  );
  await page.open(`operate/instances/${key}`);
  await page.button("Move tokens").click();
  await page.submit("Move", { "Start a token at": "b" });
  await page.locator('.waiting[data-element-id="b"]').waitFor();

  await page.button("Migrate").click();
  await page.getByLabel("b becomes").waitFor();
  await page.button("Dry run").click();
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await page.getByLabel("b becomes").selectOption("c");
  await page.button("Dry run").click();
  await page.see(/can be migrated/);
  assert.equal((await api(`GET instances/${key}`)).version, 1);
  await page.submit("Migrate");
  await page.locator('.waiting[data-element-id="c"]').waitFor();

  await page.button("Suspend").click();
  await page.see("Suspended");
  await page.button("Resume").click();
  await page.see("Active");
  await page.button("Cancel").click();
  await page.submit("Cancel instance");
  await page.see("Canceled");
});

test(
  "a damaged instance is marked, and can be canceled",
  async ({ newPage }) => {
    const folder = mkdtempSync(join(tmpdir(), "studio-"));
    const database = ["--db", `sqlite:${join(folder, "kept.db")}`];
    let server = await serve(...database);
    try {
      let api = apiOf(server, "default");
      const deep = `<zeebe:script expression="=${"[".repeat(40)}1${"]".repeat(40)}" resultVariable="r"/>`;
      await api(
        "POST deployments",
        processOf("p", [
          ["userTask", "a"],
          ["scriptTask", "b", "b", deep],
        ]),
      );
      const { key } = await start(api);
      await server.stop();
      // Under this limit, the instance's model cannot be loaded.
      server = await serve(...database, "--max-nesting", "20");
      api = apiOf(server, "default");
      const page = await newPage(server);
      page.expectStatus(409);
      await page.open("operate");
      await row(page, key).getByText("Damaged", { exact: true }).waitFor();
      await page.open(`operate/instances/${key}`);
      await page.see("Damaged");
      await page.button("Cancel").click();
      await page.see("Cancel this damaged instance?");
      await page.submit("Cancel instance");
      await page.see("Canceled");
      assert.equal((await api(`GET instances/${key}`)).state, "canceled");
      assert.deepEqual((await api("GET tasks")).items, []);
      await page.close();
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  },
  "default",
);

test("lists have pages, the diagram has counts, and incidents are retried in bulk", async ({ page, api }) => {
  await api("POST deployments", processOf("p", [checked, ["userTask", "a"]]));
  const started = await Promise.all(Array.from({ length: 52 }, () => start(api)));
  await page.open("operate?process=p");
  await page.see("52 instances");
  await page.link("Next page").click();
  await page.link("First page").waitFor();
  await page.getByRole("checkbox").first().check();
  assert.equal(await page.getByRole("checkbox").count(), 2);
  await page.button("Cancel selected").click();
  await page.submit("Cancel instances");
  await page.see("1 of 1 done");

  await Promise.allSettled(started.map(({ key }) => api(`POST instances/${key}/variables`, { variables: { n: 1 } })));
  await page.open("operate?process=p");
  await page.link("51 incidents at Check").click();
  await page.button("Retry all").click();
  await page.see("51 active instances");
  await page.submit("Retry");
  await page.see("51 of 51 done");
  assert.equal((await api("GET instances/count?element=a")).count, 51);
});

test("two browsers edit one resource, which is then compared and promoted", async ({ page, newPage, api }) => {
  await api("PUT resource-types/t", { aspects: { a: true, b: true } });
  await api("POST resources", '{"type": "t", "id": "r", "aspects": {"a": 9007199254740993, "b": 1}}');
  const other = await newPage();
  other.expectStatus(409);
  const aspects = (on) => on.getByLabel(/^Aspects of version/);
  await Promise.all([page.open("resources/item/r"), other.open("resources/item/r")]);
  await aspects(other).fill('{"a": 9007199254740995}');
  await aspects(page).fill((await aspects(page).inputValue()).replace('"b": 1', '"b": 2'));
  await page.button("Save").click();
  await page.see("Saved as version 2");
  assert.match((await api("GET resources/r")).text, /"aspects":{"a":9007199254740993,"b":2}/);

  await other.reload();
  await other.getByRole("region", { name: "Conflict" }).getByText('"b": 2').waitFor();
  await other.button("Save over theirs").click();
  await other.see("Saved as version 3");
  assert.match((await api("GET resources/r")).text, /"aspects":{"a":9007199254740995}/);

  await other.button("Activate").click();
  await other.submit("Activate", { Channel: "preview" });
  await other.button("Promote").click();
  await other.submit("Promote", { "To channel": "live" });
  assert.deepEqual((await api("GET resources/r")).channels, { live: [3] });
  await other.link("Versions").click();
  await other.locator(".diff .added").getByText("9007199254740995").waitFor();
});

test("leaving the modeler before a tooltip shows is no error", async ({ page, api }) => {
  await api("POST deployments", processOf("p", [["userTask", "a"]]));
  await page.clock.install();
  await page.open("models");
  await page.link("p").press("Enter"); // the pointer stays off the palette
  await page.see("No problems");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator(".djs-palette .entry").first().dispatchEvent("mouseover");
  await page.goBack();
  await page.locator(".djs-palette").waitFor({ state: "detached" });
  await page.clock.runFor(5000);
  await page.link("p").waitFor();
});

test("under a prefix, links and reloads work, a tenant is paused, and the modeler loads only when opened", async ({
  newPage,
  server,
  api,
}) => {
  await api("POST deployments", processOf("p", [["userTask", "a"]]));
  const proxy = await underPrefix(server, "/ops/flows");
  try {
    const page = await newPage(proxy);
    const editors = [];
    page.on(
      "request",
      (request) => /assets\/(process|decision|form)-/.test(request.url()) && editors.push(request.url()),
    );
    await page.open("runtime");
    await page.button("Pause tenant").click();
    await page.submit("Pause", { Reason: "upkeep" });
    await page.see("This tenant is paused");
    await page.button("Resume tenant").click();
    await page.button("Pause tenant").waitFor();
    await page.link("Operate").press("Enter");
    await page.button("Start").press("Enter");
    await page.submit("Start", { Process: "p" });
    await page.reload();
    await page.shape("a").waitFor();
    assert.match(page.url(), /\/ops\/flows\/operate\/instances\/\d+\?tenant=/);
    assert.deepEqual(editors, []);

    await page.link("Models").click();
    await page.link("p").click();
    await page.see("No problems");
    assert.notDeepEqual(editors, []);
    await page.goBack();
    await page.getByRole("button", { name: /^Tenant/ }).click();
    await page.submit("Switch", { "Another tenant": "elsewhere" });
    await page.see("No processes yet");
    await page.goto("about:blank");
  } finally {
    proxy.stop();
  }
});

test("what is missing says so", async ({ page }) => {
  page.expectStatus(404);
  for (const view of [
    "operate/instances/99999",
    "models/process/gone",
    "resources/item/gone",
    "tasks/99999",
    "nowhere",
  ]) {
    await page.open(view);
    await page.see("Not found");
  }
});

test("a tab does not pass one page off as the whole list", async ({ page, api }) => {
  const loop =
    '<multiInstanceLoopCharacteristics><extensionElements><zeebe:loopCharacteristics inputCollection="=for i in 1..51 return i"/></extensionElements></multiInstanceLoopCharacteristics>';
  await api("POST deployments", processOf("p", [["userTask", "a"]]).replace("</userTask>", `${loop}</userTask>`));
  await page.open(`operate/instances/${(await start(api)).key}?tab=tasks`);
  const tab = page.getByRole("link", { name: /^Tasks\s*50\+$/ });
  await tab.waitFor();
  await page.link("Next page").click();
  await page.link("Next page").waitFor({ state: "detached" });
  await tab.waitFor();
});

const signsIn = async ({ newPage }) => {
  const provider = await provide({ email: "ann@example.com", roles: ["mortise:viewer:acme"] });
  // The server must be told the proxy's address, so the proxy starts first.
  const server = {};
  const proxy = await underPrefix(server, "/flows");
  try {
    const flags = ["--oidc-issuer", provider.issuer, "--oidc-client-id", "studio", "--public-url", proxy.url];
    Object.assign(server, await serve(...flags));
    const page = await newPage(proxy);
    page.expectStatus(401);
    page.expectOrigin(provider.site);
    await page.open("operate?state=canceled");
    await page.link("Use single sign-on").click();
    await page.link("Allow").click();
    await page.see("No instance matches");
    assert.equal(page.url(), `${proxy.url}/operate?state=canceled&tenant=acme`);
    await page.getByRole("button", { name: /^Sign out ann@example.com/ }).click();
    await page.link("Use single sign-on").waitFor();
  } finally {
    await Promise.all([proxy.stop(), provider.stop(), server.stop?.()]);
  }
};
test("single sign-on at another site leads back to the view that was asked for", signsIn, "acme");

test("a large instance shows its true count, pages its scopes, and can be canceled", async ({ page, api }) => {
  const many =
    "<multiInstanceLoopCharacteristics><loopCardinality>1200</loopCardinality></multiInstanceLoopCharacteristics>";
  await api("POST deployments", processOf("p", [["userTask", "a"]]).replace("</userTask>", `${many}</userTask>`));
  const { key } = await start(api);
  await page.open(`operate/instances/${key}?tab=variables`);
  await page.getByTitle("1,200 tokens").waitFor();
  const { items } = await api(`GET instances/${key}/tokens`);
  await page.button("Later scopes").click();
  await page.getByRole("option", { name: `#${items[200].key}` }).waitFor({ state: "attached" });
  await page.button("Cancel").click();
  await page.see(/\(1200 tokens\)/);
  await page.button("Cancel instance").click();
  assert.equal((await api(`GET instances/${key}?wait=PT20S`)).state, "canceled");
});
