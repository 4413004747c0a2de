import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const project = join(import.meta.dirname, "../..");

const read = (folder, name) => ({ name, text: readFileSync(join(folder, name), "utf8") });

/** Models as a modeler saves them, with comments added by hand. */
export const ownFiles = [
  ...readdirSync(join(import.meta.dirname, "files")).map((name) => read(import.meta.dirname, `files/${name}`)),
  read(project, "examples/order/order.bpmn"),
  read(project, "examples/orders/shop/fulfilment.bpmn"),
];

export const ownFile = (name) => ownFiles.find((file) => file.name.endsWith(name)).text;

export const seed = Number(process.env.STUDIO_SEED ?? 1);

/**
 * Other people's models, if MORTISE_SHARED names the folder with the public suites: two of each
 * kind, or all with STUDIO_FILES=all.
 */
export function publicFiles() {
  const folder = join(process.env.MORTISE_SHARED ?? "", "public/camunda8");
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(bpmn|dmn|form)$/.test(name));
  const pick = picker(seed);
  const sample = ["bpmn", "bpmn", "dmn", "dmn", "form", "form"].map((kind) =>
    pick(names.sort().filter((name) => name.endsWith(kind))),
  );
  return [...new Set(process.env.STUDIO_FILES === "all" ? names : sample)].map((name) => read(folder, name));
}

/** Returns what picks one of a list, the same each run for one seed. */
export function picker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}
