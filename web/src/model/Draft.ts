import { type Stored, asFile, definitionRoute, getDocument } from "../api/documents";
import { ApiError, asError, ask, get, hasCode, inTenant, send } from "../api/http";
import type { Definition, Kind, Problem } from "../api/types";
import { download } from "../ui/files";
import { toast } from "../ui/toasts";
import { type Kept, type Unsaved, unsavedWork } from "../ui/unsaved";
import { createValue } from "../ui/value";
import { type Editor, type Place, editorFor } from "./editors/editor";
import { type Opened, openAsText, openIn } from "./editors/open";
import { createDraft } from "./importing";
import { idProblems, kinds, siblingsIn } from "./kinds";
import { type Choices, type Merged, merge } from "./merging";
import { rememberWrite } from "./ownWrites";

export interface DraftState {
  editor?: Editor;
  asText?: boolean;
  /** Why there is no editor. */
  error?: Error;
  /** The file with the work on screen. */
  text: string;
  dirty: boolean;
  /** The work on screen was found in the browser, not on the server. */
  restored?: boolean;
  /** The imported file that the restored work is. */
  file?: string;
  /** Unsaved work of other tabs. */
  others: Kept[];
  warning?: string;
  problems?: Problem[];
  /** Why the last save or publication failed. */
  refusal?: Error;
  /** What was saved meanwhile, and is not part of the work on screen. */
  theirs?: Stored;
  /** The change that a merge took in. */
  mergedIn?: { before: string; after: string };
}

export type Outcome = "saved" | "unchanged" | "merged" | "published" | "conflict" | "refused";

/** The stored version that work is based on. */
interface Base {
  etag: string;
  text?: string;
  bytes?: BlobPart;
}

const unanswered = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500 || error.code === "commit-unknown");

/**
 * One definition in an editor. Every write names the ETag that the work on screen is based on. That
 * base moves past another save only when the file is the same, by a merge, or by the user's choice.
 * Work is kept in the browser from each change until the server has it.
 */
export class Draft {
  readonly state = createValue<DraftState>({ text: "", dirty: false, others: [] });
  private readonly unsaved;
  private base: Base = { etag: "" };
  /** What a save sent whose answer never came. */
  private sent?: string;
  private readonly shown = new Set<string>();
  private opened?: Opened;
  private place?: Place;
  private closed = false;
  private turn: Promise<unknown> = Promise.resolve();
  private checking?: number;
  private unwatch?: () => void;

  constructor(private readonly of: { kind: Kind; id: string }) {
    this.unsaved = unsavedWork(of.kind, of.id);
  }

  async open(canvas: HTMLElement, panel: HTMLElement): Promise<void> {
    this.place = { canvas, panel, id: this.of.id, onChange: () => void this.sync() };
    addEventListener("pagehide", this.commitTyping);
    this.unwatch = this.unsaved.watch(() => this.findOthers());
    try {
      const [stored] = await Promise.all([this.latestOrDeletion(), editorFor(this.of.kind)]);
      const work = this.unsaved.read();
      if (work) await this.resume(work, stored);
      else if (stored instanceof ApiError) throw stored;
      else await this.adopt(stored);
    } catch (thrown) {
      this.set({ error: asError(thrown) });
      this.findOthers();
    }
  }

  close(): void {
    removeEventListener("pagehide", this.commitTyping);
    this.commitTyping();
    this.closed = true;
    clearTimeout(this.checking);
    this.unwatch?.();
    this.opened?.editor.destroy();
  }

  /** Saves the work. What was saved meanwhile is merged in, unless both changed the same thing. */
  save = (): Promise<Outcome> => this.attempt(() => this.saveNow());

  /** Saves and publishes. It stops after a merge, so that nobody publishes what they have not seen. */
  publish = (): Promise<Outcome> =>
    this.attempt(async () => {
      const saved = await this.saveNow();
      if (saved === "merged" || saved === "conflict") return saved;
      const theirs = await this.write("POST", "/publish");
      this.set({ theirs });
      if (theirs) return "conflict";
      this.set({ mergedIn: undefined });
      for (const sibling of siblingsIn(this.state.get().text, this.of)) {
        const deed = `published its file from ${this.of.id}`;
        void get<Definition>(definitionRoute(sibling)).then(({ etag }) => rememberWrite(etag!, deed), asError);
      }
      return "published";
    });

  /** What merging the work with theirs would give. There is no merge if either cannot be read. */
  merged(theirs: Stored, choices?: Choices): Merged | undefined {
    try {
      return merge({ base: this.base.text, mine: this.state.get().text, theirs: theirs.text }, choices);
    } catch {
      return undefined;
    }
  }

  /** Whether a file was on screen before the present work, which then is the newer of the two. */
  hasShown = (text: string): boolean => this.shown.has(text);

  /** Merges and saves, if choices settle every clash. Their draft is kept where a choice goes against it. */
  merge = (theirs: Stored, choices: Choices): Promise<Outcome> =>
    this.attempt(async () => {
      await this.settle();
      return this.mergeNow(theirs, choices);
    });

  /** Saves the work after just that version of theirs, which stays in the history. */
  saveOver = (theirs: Stored): Promise<Outcome> =>
    this.attempt(async () => {
      await this.settle();
      this.set({ theirs: await this.store(this.state.get().text, theirs, true) });
      return this.state.get().theirs ? "conflict" : "saved";
    });

  /** Stores the work as a new draft of a model that has been deleted. One that exists again is left alone. */
  createAgain = (): Promise<Outcome> =>
    this.attempt(async () => {
      await this.settle();
      const { text } = this.state.get();
      await createDraft(this.of, asFile(text));
      // If another save has followed already, the next one meets it as any other.
      const stored = await this.latest();
      this.base = stored.text === text ? stored : { etag: this.base.etag, text };
      this.set({ restored: false, theirs: undefined, mergedIn: undefined });
      await this.sync();
      return "saved";
    });

  /** Gives up the work on screen for what is stored now. */
  reload = (): Promise<void> => this.inTurn(async () => this.adopt(await this.latest()));

  /** Gives up the work on screen, where nothing is stored to go back to. */
  abandon(): void {
    this.opened?.editor.destroy();
    this.opened = undefined;
    this.unsaved.forget();
  }

  /** Puts a file on screen as unsaved work. */
  replace = (text: string): Promise<void> => this.inTurn(() => this.show(text));

  /** Shows the work as text, or in its editor. */
  showAsText = (asText: boolean): Promise<void> =>
    this.inTurn(async () => {
      await this.settle();
      await this.show(this.state.get().text, asText);
    });

  /** Puts another tab's work on screen. The work that was there stays in the browser. */
  switchTo = (work: Kept): Promise<void> =>
    this.inTurn(async () => {
      const stored = await this.latestOrDeletion();
      await this.settle();
      this.unsaved.switchTo(work);
      await this.resume(work, stored);
    });

  discardOther(work: Kept): void {
    this.unsaved.drop(work);
    this.findOthers();
  }

  dismissMerge = (): void => this.set({ mergedIn: undefined });

  /** Downloads the work, or the stored file byte for byte if there is none. */
  async download(): Promise<void> {
    await this.settle();
    const { text, dirty } = this.state.get();
    download(this.of.id + kinds[this.of.kind].extension, dirty ? text : (this.base.bytes ?? text));
  }

  /** Runs one step at a time, or Publish right after Save would name the ETag that the save replaces. */
  private inTurn<T>(step: () => Promise<T>): Promise<T> {
    const done = this.turn.then(step);
    this.turn = done.catch(asError);
    return done;
  }

  /** Runs a step that writes. If it fails, the reason stays on screen until the next one. */
  private attempt(step: () => Promise<Outcome>): Promise<Outcome> {
    return this.inTurn(async () => {
      try {
        const outcome = await step();
        this.set({ refusal: undefined });
        return outcome;
      } catch (thrown) {
        this.set({ refusal: asError(thrown) });
        await this.sync();
        return "refused";
      }
    });
  }

  private async saveNow(): Promise<Outcome> {
    await this.settle();
    const { text, dirty } = this.state.get();
    if (!dirty && this.sent === undefined) {
      // Somebody may have saved over what is on screen.
      const stored = await this.latest();
      if (stored.text === text) this.base = stored;
      this.set({ theirs: stored.text === text ? undefined : stored });
      return stored.text === text ? "unchanged" : "conflict";
    }
    const theirs = await this.store(text, this.base, false);
    if (!theirs) return "saved";
    await this.settle();
    return this.mergeNow(theirs, {});
  }

  private async mergeNow(theirs: Stored, choices: Choices): Promise<Outcome> {
    const merged = this.merged(theirs, choices);
    if (!merged || merged.clashes.some(({ key }) => !choices[key])) {
      this.set({ theirs });
      return "conflict";
    }
    const before = this.state.get().mergedIn?.before ?? this.state.get().text;
    this.base = theirs;
    this.set({ theirs: undefined, mergedIn: { before, after: merged.text } });
    await this.show(merged.text, this.state.get().asText);
    if (merged.text === theirs.text) return "merged";
    const overrules = merged.clashes.some(({ key }) => choices[key] === "mine");
    const newer = await this.store(merged.text, theirs, overrules);
    if (!newer) return "merged";
    await this.settle();
    return this.mergeNow(newer, {});
  }

  /** Stores a text after base, as a new version if keep is set. It returns what is stored instead, if that is another file. */
  private async store(text: string, base: Base, keep: boolean): Promise<Stored | undefined> {
    try {
      const theirs = await this.write(keep ? "POST" : "PUT", keep ? "/versions" : "/document", text, base);
      if (theirs) return theirs;
    } catch (thrown) {
      if (unanswered(thrown)) this.sent = text;
      const stored = unanswered(thrown) && (await this.latest().catch(() => undefined));
      if (!stored || stored.text !== text) throw thrown;
      this.base = stored;
    }
    this.sent = undefined;
    for (const work of this.unsaved.others()) if (work.text === text) this.unsaved.drop(work);
    this.set({ restored: false, theirs: undefined });
    await this.sync();
    return undefined;
  }

  /** Sends one edit, with a file if text is given. It returns what is stored if another file came first. */
  private async write(method: string, route: string, text?: string, base = this.base): Promise<Stored | undefined> {
    try {
      const body = text === undefined ? undefined : asFile(text);
      const { etag } = await send<Required<Definition>>(method, definitionRoute(this.of, route), body, {
        "If-Match": base.etag,
      });
      this.base = text === undefined ? { ...base, etag } : { etag, text };
      rememberWrite(etag, "saved this model in another tab");
      return undefined;
    } catch (thrown) {
      if (!hasCode(thrown, "precondition-failed")) throw thrown;
    }
    const stored = await this.latest();
    if (stored.text === text) {
      this.base = stored;
      return undefined;
    }
    // A publication, a new name and a save of our own also change the ETag.
    if (stored.etag === base.etag || (stored.text !== base.text && stored.text !== this.sent)) return stored;
    return this.write(method, route, text, stored);
  }

  private latest = () => getDocument(definitionRoute(this.of, "/document"));

  /** For a model that has been deleted, it returns the refusal. */
  private latestOrDeletion = (): Promise<Stored | ApiError> =>
    this.latest().catch((thrown: unknown) => {
      if (hasCode(thrown, "not-found")) return thrown;
      throw thrown;
    });

  private set(changes: Partial<DraftState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private async adopt(stored: Stored): Promise<void> {
    [this.base, this.sent] = [stored, undefined];
    this.set({ restored: false, theirs: undefined, refusal: undefined, mergedIn: undefined });
    await this.show(stored.text, this.state.get().asText && !this.state.get().warning);
  }

  /** Goes on with work that the browser kept. */
  private async resume(work: Unsaved, stored: Stored | ApiError): Promise<void> {
    if (stored instanceof ApiError) {
      [this.base, this.sent] = [{ etag: work.base, text: work.baseText }, undefined];
      this.set({ restored: false, theirs: undefined, refusal: stored, mergedIn: undefined });
      return this.show(work.text);
    }
    if (work.text === stored.text) return this.adopt(stored);
    const current = work.base === stored.etag || work.baseText === stored.text || work.sent === stored.text;
    [this.base, this.sent] = [current ? stored : { etag: work.base, text: work.baseText }, undefined];
    this.set({
      restored: true,
      file: work.file,
      theirs: current ? undefined : stored,
      refusal: undefined,
      mergedIn: undefined,
    });
    await this.show(work.text);
  }

  private async show(text: string, asText = false): Promise<void> {
    const create = await editorFor(this.of.kind);
    if (this.closed || !this.place) return;
    this.opened?.editor.destroy();
    this.opened = undefined;
    this.set({ editor: undefined });
    const opened = await (asText ? openAsText(this.place, text) : openIn(create, this.place, text));
    if (this.closed) return opened.editor.destroy();
    this.opened = opened;
    this.shown.add(text).add(this.base.text ?? text);
    this.set({ editor: opened.editor, asText: opened.asText, warning: opened.warning, problems: undefined });
    this.take(text, 0);
  }

  /** Has the editor take in what is still being typed: a field commits when it loses the focus. */
  private readonly commitTyping = (): void => {
    const focused = document.activeElement;
    const typing = focused instanceof HTMLElement && focused.matches("input, textarea, [contenteditable]");
    if (typing && !this.opened?.asText) focused.blur();
    this.opened?.editor.settle?.();
    if (typing && focused.isConnected && focused.closest(".bio-properties-panel")) focused.focus();
  };

  private async settle(): Promise<void> {
    this.commitTyping();
    await new Promise((resolve) => setTimeout(resolve));
    await this.sync();
  }

  private async sync(): Promise<void> {
    const { opened } = this;
    const text = await opened?.text();
    if (text !== undefined && opened === this.opened) this.take(text, 400);
  }

  /** Makes a text the work on screen, and has it checked after a delay. */
  private take(text: string, delay: number): void {
    const dirty = text !== this.base.text;
    this.set({ text, dirty });
    if (!dirty) this.unsaved.forget();
    else if (!this.unsaved.keep({ text, base: this.base.etag, baseText: this.base.text, sent: this.sent })) {
      toast("The browser has no room to keep this work. Save it before you leave.", "bad");
    }
    this.findOthers();
    clearTimeout(this.checking);
    this.checking = setTimeout(() => void this.check(), delay);
  }

  private findOthers(): void {
    const { text } = this.state.get();
    // Work that is stored, or on screen, is no news.
    this.set({ others: this.unsaved.others().filter((work) => work.text !== text && work.text !== this.base.text) });
  }

  private async check(): Promise<void> {
    const { text } = this.state.get();
    // Without an answer the model counts as unchecked. Publishing checks it again.
    const report = await ask<{ problems: Problem[]; warnings?: Problem[] }>(
      "POST",
      inTenant("check"),
      asFile(text),
    ).catch(() => null);
    if (this.closed || text !== this.state.get().text) return;
    const warnings = report?.warnings?.map((found) => ({ ...found, warning: true })) ?? [];
    this.showProblems(report ? [...idProblems(text, this.of), ...report.problems, ...warnings] : undefined);
  }

  private showProblems(problems?: Problem[]): void {
    this.set({ problems });
    this.state.get().editor?.showProblems?.(problems ?? []);
  }
}
