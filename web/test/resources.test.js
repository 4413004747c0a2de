// Resources and their types: nothing is replaced, activated or removed unseen.
import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { typeOver } from "./editing.js";
import { studio } from "./harness.js";
import { dialog, picture, press, signedIn } from "./operating.js";

const test = studio();
const text = { type: "string" };
const aspects = (page) => page.getByLabel(/^Aspects of version/);

async function openArticle(page, api) {
  await api("PUT resource-types/article", { aspects: { title: text, note: text } });
  await api("POST resources", { type: "article", id: "a", aspects: { title: "One", note: "old" } });
  await page?.open("resources/item/a");
  return () => api("GET resources/a");
}

test("a new type does not replace one that has its name", async ({ page, api }) => {
  page.expectStatus(412);
  await api("PUT resource-types/article", { aspects: { title: text } });
  await page.open("resources/types");
  await page.button("New type").click();
  await dialog(page).getByLabel("Name").fill("article");
  await press(page, "Create");
  await page.see(/exists already/);
  const kept = await api("GET resource-types/article");
  assert.deepEqual([kept.version, kept.aspects], [1, { title: text }]);
  await page.submit("Create", { Name: "page" });
  assert.deepEqual((await api("GET resource-types/page")).aspects, { details: { type: "object" } });
});

test("two people edit one type, and both changes hold", async ({ page, newPage, api }) => {
  await api("PUT resource-types/article", { aspects: { title: text, note: text } });
  const other = await newPage();
  other.expectStatus(412);
  for (const [on, spec] of [
    [page, { aspects: { title: text, note: text, author: text }, multiActive: ["live"] }],
    [other, { aspects: { title: text, price: { type: "number" } } }],
  ]) {
    await on.open("resources/types");
    await on.button("Edit").click();
    await typeOver(on, on.getByLabel("Specification"), JSON.stringify(spec));
  }
  await page.submit("Save");
  await press(other, "Save");
  await press(other, "Look again");
  await dialog(other).locator(".diff .added").getByText("author").waitFor();
  await picture(other, "type-conflict");
  assert.equal((await api("GET resource-types/article")).version, 2);
  await other.submit("Save");
  const type = await api("GET resource-types/article");
  assert.deepEqual(
    [type.aspects, type.multiActive],
    [{ title: text, author: text, price: { type: "number" } }, ["live"]],
  );
});

test("Activate takes the version that it named, whatever is saved meanwhile", async ({ page, api }) => {
  const stored = await openArticle(page, api);
  await page.button("Activate").click();
  await page.see("Activate version 1");
  await api("PUT resources/a", { baseVersion: 1, aspects: { title: "Unreviewed" } });
  await page.see("Aspects of version 2");
  await page.submit("Activate", { Channel: "live" });
  assert.deepEqual((await stored()).channels, { live: [1] });
});

test("a resource moves to its type's new version, with the aspects that this needs", async ({ page, api }) => {
  for (const status of [400, 409, 422]) page.expectStatus(status);
  const stored = await openArticle(page, api);
  await api("PUT resource-types/article", { aspects: { title: text, author: text } });
  await page.button("Upgrade").click();
  await dialog(page).locator(".diff .added").getByText("author").waitFor();
  await press(page, "Upgrade");
  await dialog(page).getByRole("alert").getByText(/note/).first().waitFor();
  await picture(page, "upgrade");
  assert.deepEqual(await seriousFindings(page), []);

  // A save that comes first is not overwritten, and what was typed is not lost.
  await typeOver(page, dialog(page).getByLabel("Aspects"), '{"title": "One", "author": "me"}');
  await api("PUT resources/a", { baseVersion: 1, aspects: { title: "Theirs" } });
  await page.submit("Upgrade");
  await page
    .getByRole("region", { name: "Conflict" })
    .getByText(/"author"/)
    .waitFor();
  assert.equal((await stored()).typeVersion, 1);
  await page.button("Discard mine and reload").click();
  await page.submit("Discard");

  await page.button("Upgrade").click();
  await api("PUT resource-types/article", { aspects: { title: true, author: true } });
  await page.see(/Its type is now at version 3/);
  await page.submit("Upgrade", { Aspects: '{"title": "Theirs", "author": "me"}' });
  const now = await stored();
  assert.deepEqual([now.version, now.typeVersion, now.aspects], [3, 2, { title: "Theirs", author: "me" }]);
});

test("an empty box removes all aspects only after a question", async ({ page, api }) => {
  const stored = await openArticle(page, api);
  await aspects(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.button("Save").click();
  await page.see(/will lack title, note/);
  await picture(page, "remove-aspects");
  await press(page, "Close");

  await api("PUT resource-types/article", { aspects: { title: text } });
  await page.button("Upgrade").click();
  await press(page, "Upgrade");
  await dialog(page).locator("input[type=checkbox]:invalid").waitFor();
  await press(page, "Close");
  assert.equal((await stored()).version, 1);

  await page.button("Save").click();
  await page.submit("Remove all aspects");
  await page.see("Saved as version 2");
  assert.deepEqual((await stored()).aspects, {});
});

test("changes to different aspects are merged, and one click discards nothing", async ({ page, api }) => {
  const stored = await openArticle(page, api);
  await typeOver(page, aspects(page), '{"title":"Mine","note":"old"}');
  await page.button("Activate").click();
  await page.see(/unsaved changes to the aspects are not part/);
  await press(page, "Close");
  await api("PUT resources/a", { baseVersion: 1, aspects: { note: "theirs" } });
  await page.button("Discard mine and reload").click();
  await press(page, "Close");
  await page.reload();
  await page.button("Merge and save").waitFor();
  await picture(page, "aspects-merge");
  await page.button("Merge and save").click();
  await page.see("Aspects of version 3");
  assert.deepEqual((await stored()).aspects, { title: "Mine", note: "theirs" });

  await typeOver(page, aspects(page), '{"title": "Again", "note": "theirs"}');
  await api("PUT resources/a", { baseVersion: 3, aspects: { title: "Other" } });
  await page.button("Save over theirs").waitFor();
  assert.equal(await page.button("Merge and save").count(), 0);
});

test("aspects that are typed during a save stay, and the next save stores them", async ({ page, api }) => {
  const stored = await openArticle(page, api);
  await typeOver(page, aspects(page), '{"title": "Two", "note": "old"}');
  const typeMeanwhile = async (route) => {
    if (route.request().method() !== "PUT") return route.fallback();
    if ((await stored()).version === 1) await typeOver(page, aspects(page), '{"title": "Three", "note": "old"}');
    await route.continue();
  };
  await page.route("**/resources/a", typeMeanwhile);
  await page.button("Save").click();
  await page.see("Aspects of version 2");
  await page.button("Save").click();
  await page.see("Saved as version 3");
  assert.deepEqual((await stored()).aspects, { title: "Three", note: "old" });
});

test("the reason for a refusal is in view, also in a long dialog", async ({ page, api }) => {
  page.expectStatus(422);
  const stored = await openArticle(page, api);
  const many = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`a${i}`, text]));
  await api("PUT resource-types/article", { aspects: { ...many, title: text } });
  await page.button("Upgrade").click();
  await dialog(page).locator(".diff").waitFor();
  await press(page, "Upgrade");
  const [reason, frame] = [await dialog(page).getByRole("alert").boundingBox(), await dialog(page).boundingBox()];
  assert.ok(reason.y + reason.height <= frame.y + frame.height);
  assert.equal((await stored()).typeVersion, 1);
});

// This comes last, because the first key closes the server.
test(
  "unsaved aspects come back to the person who typed them, and to nobody else",
  async ({ page, api }) => {
    await openArticle(page, api);
    await typeOver(page, aspects(page), '{"title": "Before any key"}');
    page.expectStatus(401);
    const root = await api("POST /api/v1/keys", { role: "admin" });
    const admin = { Authorization: `Bearer ${root.secret}` };
    // A name need not be unique.
    const key = () => api("POST /api/v1/keys", { role: "worker", name: "desk", tenants: ["acme"] }, admin);
    const [first, next] = [await key(), await key()];
    const handOver = async (to) => {
      await page.getByRole("button", { name: /^Sign out/ }).click();
      await page.getByLabel("API key").waitFor();
      await signedIn(page, to, "resources/item/a");
    };
    await signedIn(page, first, "resources/item/a");
    assert.deepEqual(JSON.parse(await aspects(page).inputValue()), { title: "One", note: "old" });
    await typeOver(page, aspects(page), '{"title": "Private"}');
    await handOver(next);
    assert.deepEqual(JSON.parse(await aspects(page).inputValue()), { title: "One", note: "old" });
    await typeOver(page, aspects(page), '{"title": "Next"}');
    await page.button("Discard").click();
    await page.submit("Discard");
    await handOver(first);
    await page.button("Save").click();
    await page.see("Saved as version 2");
    assert.deepEqual((await api("GET resources/a", undefined, admin)).aspects, { title: "Private" });

    // Work from before the first key was an administrator's.
    await handOver(root);
    await page.button("Save over theirs").click();
    await page.see("Saved as version 3");
    assert.deepEqual((await api("GET resources/a", undefined, admin)).aspects, { title: "Before any key" });
  },
  "acme",
);
