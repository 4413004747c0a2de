import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { processOf, studio } from "./harness.js";
import { picture, press, signedIn } from "./operating.js";
import { deployOrders, entry, freeze, inbox, lists, order, tab } from "./people.js";
import { realProvider } from "./realProvider.js";
import { apiOf, serve, underPrefix } from "./server.js";

const test = studio();
const inHours = (hours) => new Date(Date.now() + hours * 3600_000).toISOString();
const holderOf = async (api, task) => (await api(`GET tasks/${task.key}`)).assignee;

test("without sign-in, the loser of a claim keeps seeing why", async ({ page: ann, newPage, api }) => {
  await deployOrders(api);
  const [task, bob] = [await order(api, "A-1"), await newPage()];
  bob.expectStatus(409);
  for (const page of [ann, bob]) {
    await page.open(`tasks/${task.key}`);
    await page.button("Claim").click();
  }
  await ann.submit("Claim", { "Your name": "Zoë" });
  await bob.submit("Claim", { "Your name": "bob" });
  const refusals = bob.getByRole("alert").filter({ hasText: /is claimed by "Zoë"/ });
  await bob.see("Zoë has this task, and nobody else can complete it.");
  await api(`POST tasks/${task.key}/comments`, { text: "a later refresh" });
  await bob.see("a later refresh");
  assert.equal(await refusals.count(), 1);
  assert.equal(await bob.button("Release").count(), 0);
  await bob.getByLabel("Verdict").fill("mine");
  await bob.button("Complete").click();
  await refusals.nth(1).waitFor();
  await picture(bob, "claim-lost");
  assert.equal(await holderOf(api, task), "Zoë");

  await ann.getByLabel("Verdict").fill("fine");
  await ann.button("Complete").click();
  await bob.see("Zoë completed this task.");
  assert.equal((await api(`GET instances/${task.instance}`)).variables.verdict, "fine");
  assert.equal((await api("GET tasks?state=completed")).items[0].completedBy, "Zoë");
});

test("Release and Reassign act on what is shown, or refuse", async ({ page, api }) => {
  await deployOrders(api);
  const task = await order(api, "A-1");
  const giveTo = (assignee) => api(`PATCH tasks/${task.key}`, { assignee });
  [409, 412].forEach(page.expectStatus);
  await page.open(`tasks/${task.key}`);
  await page.button("Claim").click();
  await page.submit("Claim", { "Your name": "ann" });
  await page.button("Release").waitFor();
  const thaw = await freeze(page);
  await giveTo("bob");
  await page.button("Release").click();
  await page.see(/is claimed by "bob"/);
  assert.equal(await holderOf(api, task), "bob");
  thaw();

  await page.button("Reassign").click();
  await page.see("bob has it now.");
  await page.getByLabel("New assignee").fill("dora");
  await giveTo("carl");
  await press(page, "Reassign");
  await page.see(/has gone to "carl" since it was read/);
  assert.equal(await holderOf(api, task), "carl");
  await press(page, "Look again");
  await page.see("carl has it now.");
  await page.submit("Reassign");
  assert.equal(await holderOf(api, task), "dora");
});

test("the list keeps its place through updates, further pages and an open task", async ({ page, api }) => {
  await deployOrders(api);
  const tasks = [];
  for (let i = 10; i < 70; i++) tasks.push(await order(api, `N-${i}`));
  await page.open("tasks?sort=newest");
  await page.button("Show more").click();
  const watched = entry(page, "N-15");
  await watched.scrollIntoViewIfNeeded();
  const place = async () => Math.round((await watched.boundingBox()).y);
  const before = await place();
  const holds = async () => assert.ok(Math.abs((await place()) - before) <= 1, `${await place()} is not ${before}`);

  for (const id of ["new-1", "new-2", "new-3"]) await order(api, id);
  await entry(page, "new-3").waitFor();
  await holds();
  await api(`POST tasks/${tasks[40].key}/complete`);
  await entry(page, "N-50").waitFor({ state: "detached" });
  await holds();
  await watched.click();
  await page.getByLabel("Verdict").waitFor();
  await holds();
  assert.equal(await inbox(page).getByRole("link").count(), (await api("GET tasks?limit=500")).items.length);
});

// These come last, because the first key closes the server.
let root;

async function withKeys(open, tenant) {
  root ??= await open("POST /api/v1/keys", { role: "admin", name: "root" });
  const api = (route, body) => open(route, body, { Authorization: `Bearer ${root.secret}` });
  const clerk = (name, ...groups) => api("POST /api/v1/keys", { role: "clerk", name, groups, tenants: [tenant] });
  await deployOrders(api);
  return { api, clerk };
}

async function fillInbox(api) {
  return {
    mine: await order(api, "A-100", { holder: "ann", due: inHours(30) }),
    offered: await order(api, "A-200", { users: ["ann"], priority: 90 }),
    ofGroup: await order(api, "B-300", { groups: ["sales"], due: inHours(-3) }),
    taken: await order(api, "B-400", { groups: ["sales"], holder: "bob" }),
    foreign: await order(api, "C-500", { groups: ["hr"] }),
  };
}

const clerksInbox = async ({ page, newPage, api: open }) => {
  const { api, clerk } = await withKeys(open, "office");
  const { ofGroup, foreign } = await fillInbox(api);
  const admin = await signedIn(await newPage(), root, "settings/keys");
  await admin.button("New key").click();
  await admin.submit("Create", { Name: "ann", Role: "clerk", Groups: "sales, support" });
  const secret = await admin.getByText(/^mortise_/).innerText();
  assert.deepEqual((await api("GET /api/v1/keys")).items.at(-1).groups, ["sales", "support"]);

  const answers = [];
  page.on("response", (answer) => answer.url().includes("/api/") && answers.push(answer.text().catch(() => "")));
  await signedIn(page, { secret }, "models");
  const sections = page.getByRole("navigation", { name: "Sections" }).getByRole("link");
  assert.deepEqual((await sections.allInnerTexts()).join().trim(), "Tasks");
  await lists(page, "A-100", "A-200", "B-300", "B-400");
  await entry(page, "B-300").getByText("Overdue").waitFor();
  await page.getByLabel("Order").selectOption("due");
  await lists(page, "B-300", "A-100", "A-200", "B-400");
  await page.getByLabel("Order").selectOption("priority");
  await lists(page, "A-200", "A-100", "B-300", "B-400");
  await page.getByLabel("Search").fill("review b-");
  await page.keyboard.press("Enter");
  await lists(page, "B-300", "B-400");
  await page.getByLabel("Search").fill("secret");
  await page.keyboard.press("Enter");
  await page.see("No task matches");
  await page.open(`tasks/${foreign.key}`);
  await page.see("There is no such task for you.");
  for (const [name, ...ids] of [
    ["Mine", "A-100"],
    ["My groups", "B-300", "B-400"],
    ["Offered to me", "A-200", "B-300"],
  ]) {
    await tab(page, name).click();
    await lists(page, ...ids);
  }

  const bob = await signedIn(await newPage(), await clerk("bob", "sales"), `tasks/${ofGroup.key}`);
  await entry(page, "B-300").click();
  await page.see("Order of Acme");
  await page.button("Claim").click();
  await lists(page, "A-200");
  await bob.see("ann has this task, and nobody else can complete it.");
  await page.getByLabel("Verdict").fill("approved");
  await bob.getByLabel("New comment").fill("<b>Call</b> first");
  await bob.button("Comment").click();
  await page.see("<b>Call</b> first");
  await tab(page, "All open").click();
  await entry(page, "B-300").click();
  await page.getByLabel("Verdict").fill("approved");
  await picture(page, "inbox");
  assert.deepEqual(await seriousFindings(page), []);
  await page.button("Complete").click();
  await page.see("Task completed");
  await tab(page, "Done").click();
  await lists(page, "B-300");
  await entry(page, "B-300").click();
  await page.see("ann completed this task.");
  await page.see("<b>Call</b> first");

  const [done] = (await api("GET tasks?state=completed")).items;
  assert.deepEqual([done.key, done.completedBy], [ofGroup.key, "ann"]);
  const [{ author, text }] = (await api(`GET tasks/${done.key}/comments`)).items;
  assert.deepEqual([author, text], ["bob", "<b>Call</b> first"]);
  const { verdict, margin } = (await api(`GET instances/${done.instance}`)).variables;
  assert.deepEqual([verdict, margin], ["approved", "secret 17"]);
  const received = (await Promise.all(answers)).join();
  assert.match(received, /Acme/);
  assert.doesNotMatch(received, /secret 17|C-500/);
};
test("a clerk's inbox has their tasks and nothing else", clerksInbox, "office");

const onAPhone = async ({ page, api: open }) => {
  const { api, clerk } = await withKeys(open, "phone");
  await fillInbox(api);
  const more = [];
  for (let i = 10; i < 22; i++) more.push(await order(api, `M-${i}`, { groups: ["sales"] }));
  await signedIn(page, await clerk("ann", "sales"), "tasks");
  await page.setViewportSize({ width: 375, height: 667 });
  const fits = async () => {
    const wide = await page
      .locator("html, main, .inbox, .page-body")
      .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className));
    assert.deepEqual(wide, []);
  };
  await entry(page, "A-100").waitFor();
  await fits();
  await picture(page, "phone-list");
  await entry(page, "M-17").scrollIntoViewIfNeeded();
  const before = await entry(page, "M-17").boundingBox();
  await entry(page, "M-17").click();
  await page.button("Claim").click();
  await page.getByLabel("New comment").fill("On my way to the customer");
  await page.button("Comment").click();
  await page.getByRole("listitem").getByText("On my way to the customer").waitFor();
  await page.getByLabel("Verdict").fill("by phone");
  assert.equal(await inbox(page).isVisible(), false);
  await fits();
  await picture(page, "phone-task");
  await page.link("Back to the list").click();
  await entry(page, "M-17").waitFor();
  assert.ok(Math.abs((await entry(page, "M-17").boundingBox()).y - before.y) <= 1);
  await entry(page, "M-17").click();
  await page.getByLabel("Verdict").fill("by phone");
  await page.button("Complete").click();
  await page.see("Task completed");
  assert.equal((await api(`GET instances/${more[7].instance}`)).variables.verdict, "by phone");
};
test("the inbox works on a phone", onAPhone, "phone");

const startsOffered = async ({ page, api: open }) => {
  const { api, clerk } = await withKeys(open, "starts");
  const start = `<startEvent id="start" name="start"><extensionElements><zeebe:formDefinition formId="review"/>
    <zeebe:properties><zeebe:property name="candidateStarterGroups" value="sales"/></zeebe:properties></extensionElements>`;
  const model = processOf("leave", [["userTask", "approve"]], "Ask for leave");
  await api("POST deployments", model.replace('<startEvent id="start" name="start">', start));
  await signedIn(page, await clerk("ann", "sales"), "tasks");
  await page.button("Start").click();
  await page.getByLabel("Verdict").fill("two weeks");
  assert.deepEqual(await page.getByRole("dialog").getByRole("option").allInnerTexts(), ["Ask for leave"]);
  await page.submit("Start", { "Business id": "L-1" });
  await page.see("Started Ask for leave");
  const { items } = await api("GET instances");
  assert.deepEqual(
    items.map(({ process, businessId, variables }) => [process, businessId, variables]),
    [["leave", "L-1", { verdict: "two weeks" }]],
  );
};
test("a clerk starts what is offered to them, through its form", startsOffered, "starts");

const singleSignOn = async ({ newPage }) => {
  // The server must be told the proxy's address, so the proxy starts first.
  const server = {};
  const proxy = await underPrefix(server, "/flows");
  const provider = await realProvider(
    { client_id: "mortise", client_secret: "shared", redirect_uris: [`${proxy.url}/auth/callback`] },
    {
      u1: { preferred_username: "ann", roles: ["mortise:clerk"], groups: ["/sales"] },
      u2: { preferred_username: "eve", roles: ["admin"] },
      u3: { preferred_username: "root", roles: ["mortise:admin"] },
    },
  );
  try {
    const client = ["--oidc-client-id", "mortise", "--oidc-client-secret", "shared"];
    Object.assign(server, await serve("--oidc-issuer", provider.issuer, ...client, "--public-url", proxy.url));
    const arrive = async (view) => {
      const page = await newPage(proxy);
      [401, 403].forEach(page.expectStatus);
      page.expectOrigin(provider.issuer);
      await page.open(view);
      await page.link("Use single sign-on").click();
      return page;
    };
    const logIn = async (page, user) => {
      await page.getByLabel("User").fill(user);
      await page.button("Log in").click();
    };
    const admin = await arrive("models");
    await logIn(admin, "u3");
    await admin.see("No models yet");
    const { name, value } = (await admin.context().cookies()).find((cookie) => cookie.name === "mortise_session");
    const api = (route, body) => apiOf(server, "default")(route, body, { Cookie: `${name}=${value}` });
    await deployOrders(api);
    const { ofGroup } = await fillInbox(api);

    const page = await arrive("tasks?show=groups");
    await page.button("Cancel").click();
    await page.see(/the user has <b>canceled<\/b>/);
    await page.link("Try again").click();
    await logIn(page, "u2");
    await page.see(/"eve" has no role here/);
    await picture(page, "sign-in-failed");
    assert.deepEqual(await seriousFindings(page), []);
    assert.equal(await page.link("Back to Mortise").evaluate((link) => link.href), `${proxy.url}/`);
    await page.link("Use another account").click();
    await logIn(page, "u1");
    await lists(page, "B-300", "B-400");
    await entry(page, "B-300").click();
    await page.button("Claim").click();
    await page.button("Release").waitFor();
    assert.equal(await holderOf(api, ofGroup), "ann");
    await Promise.all([page, admin].map((each) => each.goto("about:blank")));
  } finally {
    await Promise.all([proxy.stop(), provider.stop(), server.stop?.()]);
  }
};
test("a clerk signs in at a real provider, after two failures that lead back", singleSignOn, "default");
