// Compare and merge need no browser. Edits are made on the text, by patterns that share nothing with the code under test.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runnerImport } from "vite";
import { ownFile, ownFiles, picker, publicFiles, seed } from "./files.js";

const load = async (name) => (await runnerImport(join(import.meta.dirname, "../src/model", name))).module;
const { changesBetween } = await load("changes.ts");
const { keepingTheRest, merge } = await load("merging.ts");
const { readFile, writeFile } = await load("tree/file.ts");

// One of the public forms is not JSON.
const isJson = (text) =>
  Promise.resolve(text)
    .then(JSON.parse)
    .then(Boolean, () => false);
const files = [...ownFiles];
for (const file of publicFiles()) if (!file.name.endsWith(".form") || (await isJson(file.text))) files.push(file);
const [payment, price, claim] = ["payment.bpmn", "price.dmn", "claim.form"].map(ownFile);

/** The end of each value in a file that is not an id, with where the tag or object that holds it starts. */
function valuesIn(text) {
  const pattern = text.startsWith("{")
    ? /"(?!id")\w+":\s*"(?:[^"\\]|\\.)*(?=")/g
    : /(?<=<[\w:]+(?:\s+[\w:.-]+="[^"]*")*\s+)(?!id=|xmlns)[\w:.-]+="[^"]*(?=")|(?<=[^/]>)[^<>]*[^<>\s](?=<\/)/g;
  return [...text.matchAll(pattern)].map(({ 0: source, index }) => ({
    source,
    end: index + source.length,
    holder: text.lastIndexOf(text.startsWith("{") ? "{" : "<", index),
  }));
}

const marked = (text, { end }, mark) => text.slice(0, end) + mark + text.slice(end);

/** Replaces what must be there. */
function edit(text, ...pairs) {
  return pairs.reduce((result, [from, to]) => {
    assert.notEqual(result.replace(from, to), result, `${from} is not in the file`);
    return result.replace(from, to);
  }, text);
}

const element = (tag, id) => new RegExp(`\\s*<([\\w:]*${tag}) id="${id}"[^>]*?(/>|>.*?</\\1>)`, "s");
const rows = (before, after) => changesBetween(before, after).map((c) => [c.name, c.property, c.before, c.after]);
const clashesOf = (merged) => merged.clashes.map((c) => [c.name, c.property, c.mine, c.theirs]);
const choosing = (sides, side) =>
  merge(sides, Object.fromEntries(merge(sides).clashes.map(({ key }) => [key, side]))).text;

test("a file is written back as it was read, and a damaged one is refused or kept whole", () => {
  const pick = picker(seed);
  for (const { name, text } of files) {
    for (const saved of [text, text.replaceAll("\n", "\r\n")]) assert.equal(writeFile(readFile(saved)), saved, name);
    const at = () => pick(valuesIn(text)).end - pick([0, 1, 2, 5, 9]);
    assert.throws(() => readFile(text.slice(0, at())), name);
  }
  for (let round = 0; round < 3000; round++) {
    const text = pick([payment, price, claim]);
    const at = pick([...text].map((_, i) => i));
    const damaged =
      text.slice(0, at) + pick(["", ..."<>/\"'&:,{}[]\\ x", "<!--", "]]>"]) + text.slice(at + pick([0, 1, 7]));
    let file;
    try {
      file = readFile(damaged);
    } catch (error) {
      assert.ok(error instanceof SyntaxError || /^line \d+: /.test(error.message), error.stack);
      continue;
    }
    assert.equal(writeFile(file), damaged);
  }
});

test("Compare reports any single changed property, with both values", () => {
  const pick = picker(seed);
  for (const file of files) {
    const { name, text } = file;
    assert.deepEqual(changesBetween(text, text.replaceAll("\n", "\r\n")), [], name);
    const values = valuesIn(text);
    for (const value of ownFiles.slice(0, 3).includes(file) ? values : [1, 2, 3, 4].map(() => pick(values))) {
      const changes = changesBetween(text, marked(text, value, "77077"));
      const where = `${name}: ${value.source} gave ${JSON.stringify(changes)}`;
      const drawn =
        /^<\w+:(Bounds|waypoint) /.test(text.slice(value.holder)) || /^(bpmnElement|dmnElementRef)=/.test(value.source);
      assert.ok(
        changes.some((change) => drawn || change.after?.includes("77077")),
        where,
      );
      if (drawn) continue;
      if (/^<[\w:]*(incoming|outgoing|flowNodeRef)/.test(text.slice(value.holder))) continue;
      assert.equal(changes.length, 1, where);
      assert.ok(changes[0].before !== undefined && !changes[0].before.includes("77077"), where);
    }
  }
});

test("merging two edits of different elements keeps both, and two of one property are a clash", () => {
  const pick = picker(seed);
  // A reference that is changed to nothing that exists is no edit that an editor makes.
  const plain = ({ source, holder }, text) =>
    !/^(\w+Ref|bpmnElement|href|exporter\w*)=/.test(source) &&
    !/"exporter": $/.test(text.slice(0, holder)) &&
    !/^<[\w:]*(incoming|outgoing|flowNodeRef|waypoint|Bounds|BPMNEdge)/.test(text.slice(holder));
  for (const { name, text: base } of files) {
    const values = valuesIn(base).filter((value) => plain(value, base));
    for (let round = 0; round < 3; round++) {
      const one = pick(values);
      const other = pick(values.filter(({ holder }) => holder !== one.holder));
      const where = `${name}: ${one.source} and ${other.source}`;
      const [mine, theirs] = [marked(base, one, "AAA"), marked(base, other, "BBB")];
      const both = one.end > other.end ? marked(mine, other, "BBB") : marked(theirs, one, "AAA");
      assert.deepEqual(merge({ base, mine, theirs }), { text: both, clashes: [] }, where);

      const rival = { base, mine, theirs: marked(base, one, "BBB") };
      assert.equal(merge(rival).clashes.length, 1, where);
      assert.equal(choosing(rival, "theirs"), rival.theirs, where);
    }
  }
});

/** Removes, copies, moves or renames something in a file that has one tag or member on each line. */
function restructured(text, pick) {
  if (text.startsWith("{")) {
    const form = JSON.parse(text);
    const lists = [];
    JSON.stringify(form, (name, value) => (Array.isArray(value) && value.length && lists.push({ name, value }), value));
    const { name, value: list } = pick(lists);
    const [item] = list.splice(pick([...list.keys()]), 1);
    const inside = JSON.stringify(item);
    const to = pick(
      lists.filter(
        (other) => other.name === name && (other.value === list || !inside.includes(JSON.stringify(other.value))),
      ),
    ).value;
    const copy = JSON.parse(inside.replaceAll('"id":"', '"id":"new'));
    to.splice(pick([...to.keys(), to.length]), 0, ...pick([[], [item], [item, copy]]));
    return JSON.stringify(form, null, 2);
  }
  const blocks = [...text.matchAll(/^(?=(( {4,})<([\w:]+)(?:[^\n]*(?:\/>|<\/\3>)|.*?\n\2<\/\3>)\n))/gms)];
  const { 1: block, 3: tag, index } = pick(blocks);
  const [head, rest] = [text.slice(0, index), text.slice(index + block.length)];
  const id = / id="([^"]+)"/.exec(block)?.[1];
  return pick([
    head + rest,
    head + block.replaceAll(' id="', ' id="new') + block + rest,
    (head + rest).replace(new RegExp(`^ *<${tag}[ >]|^(?=<\\/[\\w:]*definitions)`, "m"), (found) => block + found),
    text.replaceAll(`"${id}"`, '"renamed"').replaceAll(`>${id}<`, ">renamed<"),
  ]);
}

test("whatever an editor restructures comes through whole, in a file that is written another way", () => {
  const pick = picker(seed);
  const content = (text) =>
    text.startsWith("{")
      ? JSON.parse(text)
      : text
          .replace(/<!--.*?-->|<bpmndi:BPMNLabel \/>/gs, "")
          .replace(/><\/[\w:]+>/g, "$&\n")
          .split(/\s*\n\s*/)
          .filter((line) => !/^<\/|^$/.test(line))
          .map((line) => line.replace(/ ?\/?>$/, ""))
          .sort();
  for (const { name, text } of ownFiles) {
    const unedited = text.startsWith("{")
      ? JSON.stringify(JSON.parse(text), null, 2)
      : text.replace(/ *<!--.*?-->\n/gs, "");
    const original = text.replaceAll("\n", "\r\n").replace(/^ +/gm, (spaces) => "\t".repeat(spaces.length / 2));
    const restore = keepingTheRest(original, unedited);
    for (let round = 0; round < 60; round++) {
      const edited = restructured(unedited, pick);
      const result = restore(edited);
      assert.deepEqual(content(result), content(edited), `${name}, round ${round}`);
      const misplaced = changesBetween(edited, result).filter(({ property }) => /Order$|Container$/.test(property));
      assert.deepEqual(misplaced, [], `${name}, round ${round}`);
    }
  }
});

test("cells without ids are merged by their position", () => {
  const base = price.replace(
    /<rule id="r1">.*?<\/rule>/s,
    "<rule><inputEntry>a</inputEntry><inputEntry>b</inputEntry></rule>",
  );
  const [mine, theirs] = [edit(base, [">a<", ">b<"]), edit(base, [">b<", ">c<"])];
  assert.equal(merge({ base, mine, theirs }).text, edit(theirs, [">a<", ">b<"]));
});

test("Compare names cells, fields, order and containers", () => {
  assert.deepEqual(rows(price, edit(price, ["> 1000", "> 500"])), [["Rule 1 of Rate", "Total", "> 1000", "> 500"]]);
  assert.deepEqual(rows(claim, edit(claim, ['"required": true', '"required": false'])), [
    ["Reason", "Validate › required", "true", "false"],
  ]);
  const [first] = element("rule", "r1").exec(price);
  assert.deepEqual(rows(price, edit(price, [first, ""], ["\n    </decisionTable>", `${first}$&`])), [
    ["Rate", "Decision table › Order", "Rule 1; Rule 2", "Rule 2; Rule 1"],
  ]);
  const unnamed = edit(payment, [' name="Cool off"', ""]);
  assert.deepEqual(
    rows(unnamed, edit(unnamed, ["PT1H", "PT2H"], ['id="to_rest"', '$& isImmediate="true"']))
      .map(([name]) => name)
      .sort(),
    ["Flow from Await money to intermediate catch event", "Timer catch event after Await money"],
  );
  const [task] = element("receiveTask", "paid").exec(payment);
  assert.deepEqual(
    rows(payment, edit(payment, [task, `<bpmn:subProcess id="s" name="Inner">${task}</bpmn:subProcess>`])),
    [
      ["Inner", "", undefined, undefined],
      ["Await money", "Container", "Payment", "Inner"],
    ],
  );
});

test("what both sides add is kept, in the schema's order", () => {
  const extend = (xml) => ["<bpmn:incoming>to_paid", `<bpmn:extensionElements>${xml}</bpmn:extensionElements>$&`];
  const header = (key) => `<zeebe:taskHeaders><zeebe:header key="${key}" value="1" /></zeebe:taskHeaders>`;
  const { text, clashes } = merge({
    base: payment,
    mine: edit(payment, extend(header("a"))),
    theirs: edit(
      payment,
      ['messageRef="Message_1">', "$&<bpmn:documentation>Why</bpmn:documentation>"],
      extend(header("b")),
    ),
  });
  assert.deepEqual(clashes, []);
  assert.match(
    text,
    /Why<\/bpmn:documentation>\s*<bpmn:extensionElements><zeebe:taskHeaders>[^>]*"b"[^>]*>[^>]*"a"[^>]*><\/zeebe:taskHeaders>/,
  );
});

test("an element that one side moves into a container keeps the other side's edit", () => {
  const [task] = element("receiveTask", "paid").exec(payment);
  const moved = edit(payment, [task, `<bpmn:subProcess id="s">${task}</bpmn:subProcess>`]);
  const rename = ["Await money", "Wait"];
  for (const [mine, theirs] of [
    [moved, edit(payment, rename)],
    [edit(payment, rename), moved],
  ]) {
    const { text, clashes } = merge({ base: payment, mine, theirs });
    assert.deepEqual([changesBetween(edit(moved, rename), text), clashes], [[], []]);
  }
});

test("removing what the other side edited or began to use is a clash, and either choice leaves a whole model", () => {
  const base = edit(payment, [element("sequenceFlow", "give_up"), ""], [element("BPMNEdge", "give_up_di"), ""]);
  const mine = edit(base, [element("boundaryEvent", "refused"), ""], [element("BPMNShape", "refused_di"), ""]);
  const flow = ["</bpmn:process>", '<bpmn:sequenceFlow id="out" sourceRef="refused" targetRef="end" />$&'];
  for (const theirs of [edit(base, ['"Refused"', '"Declined"']), edit(base, flow)]) {
    const sides = { base, mine, theirs };
    assert.deepEqual(
      clashesOf(merge(sides)).map((clash) => clash.slice(1)),
      [["", undefined, "Kept"]],
    );
    assert.equal(choosing(sides, "theirs"), theirs);
    assert.doesNotMatch(choosing(sides, "mine"), /refused/);
  }
});

test("an element that a choice keeps is wired as before, whichever side removed it", () => {
  const bypassed = edit(
    payment,
    [element("intermediateCatchEvent", "rest"), ""],
    [element("BPMNShape", "rest_di"), ""],
    [element("sequenceFlow", "to_end"), ""],
    [element("BPMNEdge", "to_end_di"), ""],
    ['targetRef="rest"', 'targetRef="end"'],
    ["incoming>to_end", "incoming>to_rest"],
  );
  const edited = edit(payment, ["PT1H", "PT2H"]);
  const named = ['id="to_rest"', '$& name="Paid"'];
  for (const [keeper, remover] of [
    ["mine", "theirs"],
    ["theirs", "mine"],
  ]) {
    const sides = { base: payment, [keeper]: edited, [remover]: edit(bypassed, named) };
    assert.deepEqual(rows(edit(edited, named), choosing(sides, keeper)), []);
    assert.deepEqual(rows(sides[remover], choosing(sides, remover)), []);
  }
});

test("a new column and a new rule are a clash, because the rule has no cell for the column", () => {
  const column = edit(
    price,
    ["<output id", '<input id="in2" />$&'],
    [/<outputEntry id="o(\d)"/g, '<inputEntry id="n$1" />$&'],
  );
  const rule = edit(price, [
    "</decisionTable>",
    '<rule id="r3"><inputEntry id="i3" /><outputEntry id="o3" /></rule>$&',
  ]);
  assert.deepEqual(
    clashesOf(merge({ base: price, mine: column, theirs: rule })).map((c) => c.slice(0, 2)),
    [["Rate", "Decision table"]],
  );
  const cell = ["<text>10<", "<text>12<"];
  assert.deepEqual(merge({ base: price, mine: edit(price, cell), theirs: column }), {
    text: edit(column, cell),
    clashes: [],
  });
});

test("an edit keeps the file's prefixes, indentation and line ends", () => {
  const original = '<definitions xmlns="urn:b" id="d">\r\n\t<!-- why -->\r\n\t<process id="p"/>\r\n</definitions>';
  const unedited = '<b:definitions xmlns:b="urn:b" id="d">\n  <b:process id="p" />\n</b:definitions>';
  const edited = edit(
    unedited,
    ['id="d"', 'xmlns:z="urn:z" $&'],
    [" />", '>\n    <b:task id="t" z:x="1" />\n  </b:process>'],
  );
  assert.equal(
    keepingTheRest(original, unedited)(edited),
    '<definitions xmlns="urn:b" id="d" xmlns:b="urn:b" xmlns:z="urn:z">\r\n\t<!-- why -->\r\n\t<process id="p">\r\n\t\t<b:task id="t" z:x="1" />\r\n\t</process>\r\n</definitions>',
  );
});
