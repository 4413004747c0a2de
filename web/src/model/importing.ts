import { asFile, decode, definitionRoute, getDocument } from "../api/documents";
import { ApiError, asError, ask, get, inTenant, post, send } from "../api/http";
import { parseObject } from "../api/json";
import type { Definition, Kind, List, Problem } from "../api/types";
import { tenant } from "../app/router";
import { sentence } from "../ui/states";
import { unsavedWork } from "../ui/unsaved";
import { definitionsIn } from "./kinds";
import { readFile } from "./tree/file";

interface Of {
  kind: Kind;
  id: string;
}

/** What became of one file. One that was refused leads to no model. */
export interface Imported {
  file: string;
  of?: Of;
  note: string;
}

export const createDraft = (of: Of, file: Blob): Promise<Definition> =>
  send<Definition>("PUT", definitionRoute(of, "/document"), file, { "If-None-Match": "*" });

/** A form has no title of its own, and Camunda's editor gives it an id such as Form_0gtp8x4. So it takes its file's name. */
async function nameAfter(file: File, created: Definition): Promise<void> {
  const name = file.name.replace(/\.\w+$/, "").trim();
  if (created.kind !== "form" || created.name !== created.id || !name || name === created.id) return;
  // The form is stored by now, so the import has succeeded even if this fails.
  await send("PATCH", definitionRoute(created), { name }, { "If-Match": created.etag! }).catch(asError);
}

async function exists(of: Of): Promise<boolean> {
  const { items } = await get<List<Definition>>(inTenant("definitions", { ...of }));
  return items[0]?.tenant === tenant();
}

/** A file becomes a first draft. If a definition in it exists, it becomes unsaved work on that, and overwrites nothing. */
async function importFile(file: File): Promise<Omit<Imported, "file">> {
  const text = decode(await file.arrayBuffer());
  try {
    readFile(text);
  } catch (thrown) {
    throw new Error(`it is cut short, damaged or not a model (${asError(thrown).message}).`);
  }
  if (text.trimStart().startsWith("{") && Array.isArray(parseObject(text).versions)) {
    return {
      of: await post<Definition>(inTenant("definitions/import"), asFile(text)),
      note: "Added with its history.",
    };
  }
  const found = definitionsIn(text);
  if (!found[0]) {
    const { problems } = await ask<{ problems: Problem[] }>("POST", inTenant("check"), asFile(text));
    const damage = problems.filter(({ code }) => code.startsWith("xml-"));
    throw new ApiError(422, "model-invalid", "it is not a BPMN, DMN or form file that holds a definition.", damage);
  }
  let known: Of | undefined;
  for (const of of found) {
    if (await exists(of)) known ??= of;
    else await nameAfter(file, await createDraft(of, file.slice(0, file.size, asFile(text).type)));
  }
  if (!known) return { of: found[0], note: "Added as a draft." };
  // One is enough: publishing it publishes the others in the file too.
  const stored = await getDocument(definitionRoute(known, "/document"));
  if (stored.text === text) return { of: known, note: "It is stored already." };
  if (!unsavedWork(known.kind, known.id).keep({ text, base: stored.etag, baseText: stored.text, file: file.name })) {
    throw new Error(`the browser has no room for it. Open ${known.id}, and import it there.`);
  }
  return { of: known, note: "That model exists, so the file is unsaved work on it. Open it to save." };
}

/** Imports each file. One that is refused does not stop the others. */
export async function importFiles(files: File[]): Promise<Imported[]> {
  const results: Imported[] = [];
  for (const file of files) {
    const outcome = await importFile(file).catch((thrown: unknown) => {
      const problems = thrown instanceof ApiError ? thrown.problems : [];
      const reasons = problems.map(({ line, message }) => (line ? `line ${line}: ${message}` : message));
      return { note: `Not imported. ${sentence(reasons.join("; ") || asError(thrown).message)}` };
    });
    results.push({ file: file.name, ...outcome });
  }
  return results;
}
