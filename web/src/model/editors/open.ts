import { isWellFormed } from "../../api/documents";
import { asError } from "../../api/http";
import { keepingTheRest } from "../merging";
import { readFile } from "../tree/file";
import type { Editor, Place } from "./editor";
import { createSourceEditor } from "./source";

export interface Opened {
  editor: Editor;
  /** The file that was opened, with the edits so far and no other change. */
  text(): Promise<string>;
  asText: boolean;
  warning?: string;
}

/** Throws unless a file is whole. The editors would show the first part of a truncated one without a word. */
export function checkWhole(text: string): void {
  readFile(text);
  if (text.trimStart().startsWith("<") && !isWellFormed(text)) throw new Error("it is not well-formed XML.");
}

export async function openAsText(place: Place, text: string, warning?: string): Promise<Opened> {
  const editor = createSourceEditor(place);
  await editor.load(text);
  return { editor, text: () => editor.text(), asText: true, warning };
}

/** Opens a file in its editor, or else as text. */
export async function openIn(create: (place: Place) => Editor, place: Place, text: string): Promise<Opened> {
  try {
    checkWhole(text);
  } catch (thrown) {
    return openAsText(
      place,
      text,
      `This file is cut short or damaged, so it is shown as text: ${asError(thrown).message}`,
    );
  }
  let made: Editor | undefined;
  try {
    const editor = (made = create(place));
    const converted = (await editor.convert?.(text)) ?? text;
    const [unread] = await editor.load(converted);
    // A file of an older format is converted by its first edit, not by a look at it.
    const restore = keepingTheRest(text, await editor.text());
    const warning =
      unread && `The editor cannot show all of this file. That part is kept, and can be edited as text: ${unread}`;
    return { editor, text: async () => restore(await editor.text()), asText: false, warning };
  } catch (thrown) {
    made?.destroy();
    return openAsText(
      place,
      text,
      `This file is shown as text, because the editor cannot read it: ${asError(thrown).message}`,
    );
  }
}
