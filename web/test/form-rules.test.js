import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ownFile, picker, seed } from "./files.js";
import { box, complete, deployTask, exact, json, refused, show, startTask } from "./filling.js";
import { studio } from "./harness.js";

const test = studio();

test("the browser and the server give the same verdicts", async ({ page, api }) => {
  const cases = exact(
    readFileSync(join(import.meta.dirname, "../../internal/model/form/testdata/verdicts.json"), "utf8"),
  );
  for (const { name, components, stored, enter, set, errors, want } of cases) {
    await deployTask(api, components);
    const [typed, sent] = [await startTask(api, stored), await startTask(api, stored)];

    const changes = Object.entries(set).map(([variable, to]) => ({ path: [variable], from: stored[variable], to }));
    const problems = await api(`POST tasks/${sent.task}/submit`, json({ changes })).then(
      () => undefined,
      ({ message }) => JSON.parse(message.split("gave 422: ")[1]).problems.map(({ element }) => element),
    );
    assert.deepEqual(problems, errors, `${name}: the server's errors`);

    await show(page, typed.task);
    for (const [action, label, ...text] of enter) await box(page, label)[action](...text);
    // A refusal by the server would be logged as a fault, so these errors are the browser's own.
    if (errors) assert.deepEqual(await refused(page), errors, `${name}: the browser's errors`);
    else await complete(page);
    for (const run of [typed, sent]) assert.deepEqual(await run.stored(), { ...stored, ...want }, name);
  }
});

const entities = { quot: '"', apos: "'", lt: "<", gt: ">", amp: "&" };

/** Our own form, and with MORTISE_SHARED other people's: three of them, or all with STUDIO_FILES=all. */
function realForms(pick) {
  const folder = join(process.env.MORTISE_SHARED ?? "", "public");
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }).sort() : [];
  const found = names.flatMap((name) => {
    if (!/\.(form|bpmn)$/.test(name)) return [];
    const text = readFileSync(join(folder, name), "utf8");
    const embedded = [...text.matchAll(/<zeebe:userTaskForm[^>]*>([^<]+)</g)].map(([, json]) =>
      json.replace(/&(?:#(\d+)|(\w+));/g, (_, code, entity) => entities[entity] ?? String.fromCodePoint(code)),
    );
    return (name.endsWith(".form") ? [text] : embedded).flatMap((json) => {
      try {
        return [{ name, components: JSON.parse(json).components }];
      } catch {
        console.log(`${name} has a form that is not JSON`);
        return [];
      }
    });
  });
  const chosen = process.env.STUDIO_FILES === "all" || !found.length ? found : [pick(found), pick(found), pick(found)];
  return [{ name: "claim.form", components: exact(ownFile("claim.form")).components }, ...chosen];
}

/** Values that meet a field's rules. Most are not of the type that the field would write. */
function valuesFor({ type, subtype, values, validate = {} }) {
  const listed = values?.map(({ value }) => value) ?? [];
  const odd = validate.required ? [] : [null, exact('{"a": 1.10}'), ["x"]];
  if (type === "number") return [exact(`${validate.min ?? 7}.00`), String(validate.min ?? 7), ...odd];
  if (type === "checkbox") return validate.required ? [true] : [true, false, "yes", ...odd];
  if (type === "select" || type === "radio") return [...listed, ...odd, ...(validate.required ? [] : ["unlisted"])];
  if (type === "checklist" || type === "taglist") return [["unlisted", ...listed.slice(0, 1)], ...odd];
  if (type === "datetime") return [subtype === "time" ? "10:30:15Z" : "2027-03-04T10:30:15+02:00[Europe/Kyiv]", ...odd];
  if (validate.validationType) return [validate.validationType === "email" ? "a@example.org" : "+4930123456"];
  if (validate.minLength) return ["two\nlines".padEnd(validate.minLength, "x")];
  return ["two\nlines", 1042, exact("12345678901234567891"), true, ...odd];
}

const keyedIn = (components, above = []) =>
  components.flatMap((c) => {
    const path = [...above, ...((c.key ?? c.path)?.split(".") ?? [])];
    if (c.type === "group") return keyedIn(c.components, path);
    return c.key && c.type !== "button" ? [{ ...c, path }] : [];
  });

const withValue = (object, [name, ...rest], value) => ({
  ...object,
  [name]: rest.length ? withValue(object?.[name] ?? { other: exact("1.10") }, rest, value) : value,
});

/** Changes a field as a person does, and returns the value that must then be stored. */
async function change(input, { type, values, validate = {} }, before) {
  if (type === "radio" || type === "checklist") {
    const other = values.findIndex(({ value }) => ![before].flat().includes(value));
    await input.nth(other).check();
    return type === "radio" ? values[other].value : [...(Array.isArray(before) ? before : []), values[other].value];
  }
  if (type === "select") {
    const { label, value } = values.find((option) => option.value !== before);
    await input.locator("xpath=..").click();
    await input.page().locator(".fjs-dropdownlist").getByText(label, { exact: true }).click();
    return value;
  }
  if (type === "checkbox") return (await input.click(), input.isChecked());
  const text =
    type === "number"
      ? String(Number(validate.min ?? 7) + 1)
      : ({ email: "b@example.org", phone: "+4930654321" }[validate.validationType] ??
        "changed".padEnd(validate.minLength, "x"));
  await input.fill(text);
  return type === "number" ? Number(text) : text;
}

test("in real forms, nothing changes but the one field that a person changes", async ({ page, api }) => {
  const pick = picker(seed);
  const counts = { untouched: 0, changed: 0 };
  const check = async ({ name, components: saved }) => {
    // An image from elsewhere would be blocked, also in a text, and a field needs an id to be found by.
    const local = JSON.parse(JSON.stringify(saved).replace(/https?:\/\//g, "data:,"));
    const components = local.filter(({ type }) => type !== "image").map((c, i) => ({ ...c, id: c.id ?? `field${i}` }));
    const fields = keyedIn(components);
    let variables = { unrelated: exact("1.10") };
    for (const field of fields) {
      const hasOwnOptions = field.values || !(field.valuesKey || field.valuesExpression);
      if (!hasOwnOptions) variables[field.valuesKey ?? field.valuesExpression.slice(1).trim()] = ["offered"];
      variables = withValue(
        variables,
        field.path,
        pick(valuesFor(hasOwnOptions ? field : { ...field, values: [{ value: "offered" }] })),
      );
    }
    // An expression field stores its result whatever the person does.
    const computed = fields.filter(({ type }) => type === "expression");
    const entered = (all) => computed.reduce((rest, { path }) => withValue(rest, path, null), all);
    await deployTask(api, components);
    const context = `${name} with STUDIO_SEED=${seed}`;

    const untouched = await startTask(api, variables);
    await show(page, untouched.task);
    await complete(page).catch((error) => assert.fail(`${context}: ${error}`));
    assert.deepEqual(entered(await untouched.stored()), entered(variables), context);
    counts.untouched++;

    const touched = await startTask(api, variables);
    await show(page, touched.task);
    const inputOf = ({ id }) =>
      page.locator(`.fjs-form :is(input, textarea):is([id$="-${id}"], [id*="-${id}-"]):enabled:not([readonly])`);
    const editable = [];
    for (const field of fields) {
      const isFree = /^(text|number)/.test(field.type) || (field.type === "checkbox" && !field.validate?.required);
      const hasChoice = /^(radio|checklist|select)$/.test(field.type) && field.values?.length > 1 && !field.readonly;
      if ((isFree || hasChoice) && (await inputOf(field).count())) editable.push(field);
    }
    const field = pick(editable);
    const before = field?.path.reduce((value, member) => value[member], variables);
    const want = field ? withValue(variables, field.path, await change(inputOf(field), field, before)) : variables;
    await complete(page).catch((error) => assert.fail(`${context}: ${error}`));
    assert.deepEqual(entered(await touched.stored()), entered(want), context);
    if (field) counts.changed++;
  };
  const failures = [];
  for (const form of realForms(pick)) await check(form).catch((error) => failures.push(`${form.name}: ${error}`));
  assert.deepEqual(failures, []);
  console.log(`${counts.untouched} forms were left untouched, and ${counts.changed} had one field changed`);
  assert.ok(counts.changed > 0);
});
