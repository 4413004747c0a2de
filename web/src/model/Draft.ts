import { type Stored, asFile, definitionRoute, getDocument } from "../api/documents";
import { asError, ask, hasCode, inTenant, send } from "../api/http";
import type { Definition, Kind, Problem } from "../api/types";
import { download } from "../ui/files";
import { toast } from "../ui/toasts";
import { unsavedWork } from "../ui/unsaved";
import { createValue } from "../ui/value";
import { type Editor, type Place, editorFor } from "./editors/editor";
import { createSourceEditor } from "./editors/source";
import { kinds } from "./kinds";

export interface DraftState {
  editor?: Editor;
  /** Why there is no editor. */
  error?: Error;
  /** What the editor holds. */
  text: string;
  dirty: boolean;
  /** The work on screen was found in the browser, not on the server. */
  restored?: boolean;
  warning?: string;
  problems?: Problem[];
  /** What somebody else saved meanwhile. */
  theirs?: Stored;
}

/**
 * One definition in an editor. Every write names the ETag that the work on screen is based on, and
 * only the user's own choice moves that base past somebody else's save. Work is kept in the browser
 * from each change until the server has it.
 */
export class Draft {
  readonly state = createValue<DraftState>({ text: "", dirty: false });
  private readonly unsaved;
  private base = "";
  /** The stored file, and how the editor writes it. Both are unknown while work is restored. */
  private clean?: { file: BlobPart; text: string };
  private place?: Place;
  private closed = false;
  private writing = Promise.resolve(true);
  private checking?: number;

  constructor(private readonly of: { kind: Kind; id: string }) {
    this.unsaved = unsavedWork(of.kind, of.id);
  }

  async open(canvas: HTMLElement, panel: HTMLElement): Promise<void> {
    this.place = { canvas, panel, id: this.of.id, onChange: () => void this.sync() };
    try {
      const [stored] = await Promise.all([this.latest(), editorFor(this.of.kind)]);
      const work = this.unsaved.read();
      if (!work || work.text === stored.text) return await this.adopt(stored);
      this.base = work.base;
      await this.show(work.text);
      this.set({ dirty: true, restored: true, theirs: work.base === stored.etag ? undefined : stored });
    } catch (thrown) {
      this.set({ error: asError(thrown) });
    }
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.checking);
    this.state.get().editor?.destroy();
  }

  /** Saves the work. Given what somebody else saved, it saves over just that. Reports whether it did. */
  async save(over?: Stored): Promise<boolean> {
    await this.settle();
    const { text, dirty } = this.state.get();
    if (!dirty && !over) return true;
    if (!(await this.write("PUT", "/document", asFile(text), over?.etag))) return false;
    this.clean = { file: text, text };
    this.set({ restored: false });
    await this.sync();
    return true;
  }

  publish = async (): Promise<boolean> => (await this.save()) && this.write("POST", "/publish");

  /** Sends one edit. If somebody else came first, it returns false and shows what they saved. */
  write(method: string, route: string, body?: unknown, etag?: string): Promise<boolean> {
    // One at a time, or Publish right after Save would name the ETag that the save replaces.
    const written = this.writing.then(() => this.writeNow(method, route, body, etag ?? this.base));
    this.writing = written.catch(() => false);
    return written;
  }

  private async writeNow(method: string, route: string, body: unknown, etag: string): Promise<boolean> {
    try {
      this.base = (await send<Definition>(method, definitionRoute(this.of, route), body, { "If-Match": etag })).etag;
    } catch (thrown) {
      if (hasCode(thrown, "model-invalid")) this.showProblems(thrown.problems);
      if (!hasCode(thrown, "precondition-failed")) throw thrown;
      this.set({ theirs: await this.latest() });
      return false;
    }
    this.set({ theirs: undefined });
    if (this.state.get().dirty) this.keep();
    return true;
  }

  /** Gives up the work on screen for what is stored now. */
  reload = async (): Promise<void> => this.adopt(await this.latest());

  /** Puts a file on screen as unsaved work. */
  async replace(text: string): Promise<void> {
    await this.show(text);
    await this.sync();
  }

  /** Downloads the work, or the stored file byte for byte if there is none. */
  async download(): Promise<void> {
    await this.settle();
    const { text, dirty } = this.state.get();
    download(this.of.id + kinds[this.of.kind].extension, dirty || !this.clean ? text : this.clean.file);
  }

  private latest = () => getDocument(definitionRoute(this.of, "/document"));

  private set(changes: Partial<DraftState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private async adopt(stored: Stored): Promise<void> {
    await this.show(stored.text);
    if (this.closed) return;
    this.base = stored.etag;
    this.clean = { file: stored.bytes, text: this.state.get().text };
    this.unsaved.forget();
    this.set({ dirty: false, restored: false, theirs: undefined });
  }

  private async show(text: string): Promise<void> {
    const create = await editorFor(this.of.kind);
    if (this.closed || !this.place) return;
    this.state.get().editor?.destroy();
    this.set({ editor: undefined });
    let editor = create(this.place);
    let warning: string | undefined;
    try {
      const [unread] = await editor.load(text);
      warning = unread && `The editor cannot read all of this file, and saving would drop that part: ${unread}`;
    } catch (thrown) {
      editor.destroy();
      editor = createSourceEditor(this.place);
      await editor.load(text);
      warning = `This file is shown as text, because the editor cannot read it: ${asError(thrown).message}`;
    }
    this.set({ editor, warning, text: await editor.text() });
    if (this.closed) editor.destroy();
    else void this.check();
  }

  /** Takes in what is still being typed: a field commits when it loses the focus. */
  private async settle(): Promise<void> {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches("input, textarea, [contenteditable]")) focused.blur();
    this.state.get().editor?.settle?.();
    await new Promise((resolve) => setTimeout(resolve));
    await this.sync();
  }

  private async sync(): Promise<void> {
    const text = await this.state.get().editor?.text();
    if (text === undefined) return;
    const dirty = text !== this.clean?.text;
    this.set({ text, dirty });
    if (dirty) this.keep();
    else this.unsaved.forget();
    clearTimeout(this.checking);
    this.checking = setTimeout(() => void this.check(), 400);
  }

  private keep(): void {
    if (!this.unsaved.keep({ text: this.state.get().text, base: this.base })) {
      toast("The browser has no room to keep this work. Save it before you leave.", "bad");
    }
  }

  private async check(): Promise<void> {
    const { text } = this.state.get();
    // Without an answer the model counts as unchecked. Publishing checks it again.
    const report = await ask<{ problems: Problem[] | null }>("POST", inTenant("check"), asFile(text)).catch(() => null);
    if (!this.closed && text === this.state.get().text) this.showProblems(report ? (report.problems ?? []) : undefined);
  }

  private showProblems(problems?: Problem[]): void {
    this.set({ problems });
    this.state.get().editor?.showProblems?.(problems ?? []);
  }
}
