import { indentedLike, readFile, writeFile } from "./tree/file";
import { same } from "./tree/match";
import { type Clash, type Side, mergeTrees } from "./tree/merge";
import { type Part, rootOf, walk, without } from "./tree/part";
import { isDiagram, isShape } from "./tree/schema";

export type { Clash, Side };

export type Choices = Partial<Record<string, Side>>;

export interface Merged {
  text: string;
  clashes: Clash[];
}

/** Merges two edits of one file. A clash without a choice comes out as mine. It throws if a file cannot be read. */
export function merge(files: { base?: string; mine: string; theirs: string }, choices: Choices = {}): Merged {
  const theirs = readFile(files.theirs);
  const mine = indentedLike(readFile(files.mine), theirs);
  const base = files.base === undefined ? undefined : readFile(files.base);
  const { file, clashes } = mergeTrees({ base, mine, theirs }, ({ key }) => choices[key] ?? "mine");
  return { text: writeFile(file), clashes };
}

const isComment = (part: Part) => part.type === "comment";

const isDrawn = (file: Part) => walk(file).some(([part]) => isShape(part));

/**
 * An editor writes a file anew: without comments or what it does not know, in its own order, and
 * with its defaults. Given the original and how the editor wrote it before any edit, this returns
 * what turns the editor's later text into the original with just the edits.
 */
export function keepingTheRest(original: string, unedited: string): (edited: string) => string {
  const base = readFile(unedited);
  let theirs = readFile(original);
  if (rootOf(theirs).space !== rootOf(base).space) {
    // The editor migrated the file, so only its comments carry over.
    const bare = without(theirs, (part) => isComment(part) && !!part.value?.startsWith("<!--"));
    theirs = mergeTrees({ base: bare, mine: theirs, theirs: base }, () => "theirs").file;
  } else if (isDrawn(base) && !isDrawn(theirs)) {
    // The editor laid the model out. That replaces a diagram without shapes.
    const mine = indentedLike(base, theirs);
    theirs = mergeTrees(
      { base: without(base, isDiagram), mine, theirs: without(theirs, isDiagram) },
      () => "mine",
    ).file;
    theirs = readFile(writeFile(theirs));
  }
  return (edited) => {
    if (edited === unedited) return original;
    const mine = indentedLike(readFile(edited), theirs);
    if (same(mine, base)) return original;
    return writeFile(mergeTrees({ base, mine, theirs }, () => "mine").file);
  };
}
