// Shows a form with the form library. The library draws the fields and holds what is entered.
// What the values mean, and whether they are valid, is decided by the files beside this one.
import { Form } from "@bpmn-io/form-js-viewer";
import { asError } from "../../api/http";
import type { Json, JsonObject } from "../../api/json";
import type { Change, Problem } from "../../api/types";
import { sentence } from "../../ui/states";
import type { Edit } from "../drafts";
import { answerOf, isVacant } from "./answers";
import { type Field, type Schema, fieldsOf, withIds } from "./fields";
import { type DocumentStore, type Files, replaceUpload, unstored, uploadOf } from "./files";
import { DateTimeInput } from "./inputs/DateTimeInput";
import { FileInput } from "./inputs/FileInput";
import { NumberInput } from "./inputs/NumberInput";
import { Previews } from "./inputs/Previews";
import { digitsOf, showNumber } from "./numbers";
import { type Place, changesOf, review } from "./review";
import { brokenRule } from "./rules";
import { Numbers, type Path, overlap, same, valueAt, withValue } from "./values";
import { type Expressions, type Scope, View, rootScope } from "./View";

/** The parts of the library that have no published types. */
interface Internals {
  _getState(): { data: JsonObject };
  _setState(state: { data?: JsonObject; errors?: JsonObject }): void;
  _getInitializedFieldData(data: JsonObject, options?: { container: Schema }): JsonObject;
}
interface Templating {
  evaluate(template: string, context: Json, options?: object): string;
}
interface Validator {
  validateFieldInstance(instance: { id: string; expressionContextInfo: Scope }, value: Json): string[];
}

const flatten = (fields: Field[]): Field[] => fields.flatMap((field) => [field, ...flatten(field.row ?? [])]);

export class Viewer {
  private readonly form: Form;
  private readonly internals: Internals;
  private readonly view: View;
  /** The fields with their numbers as they were saved. */
  private readonly savedFields: Field[];
  /** Where the person has kept their value over another that the field shows in the same way. */
  private readonly kept: Edit[];
  /** Fails if the form cannot be shown. */
  readonly shown: Promise<unknown>;

  /** A draft's edits go on from the values that they were made on, so that a change by somebody else is noticed. */
  constructor(
    private readonly container: HTMLElement,
    saved: Schema,
    current: JsonObject,
    draft: Edit[],
    documents: DocumentStore,
  ) {
    const numbers = new Numbers();
    const schema = withIds(numbers.toForm(saved as Json) as Schema);
    const fields = fieldsOf(schema);
    const edits = draft.filter((edit) => fields.some((f) => same(f.path, edit.path) && f.schema.type === edit.type));
    const variables = edits.reduce((all, { path, from }) => withValue(all, path, from), current);

    // A field that waits before it reports its text loses that text if the form is drawn again meanwhile.
    const options = { container, debounce: false, additionalModules: [{ files: ["value", this.filesOf(documents)] }] };
    this.form = new Form(options);
    this.internals = this.form;
    this.view = new View(fields, variables, numbers, this.adaptExpressions(numbers));
    this.savedFields = fieldsOf(saved);
    this.kept = edits.filter(({ path, value }) => same(value, valueAt(this.view.initial, path)));
    this.adaptValues();
    this.shown = this.form.importSchema(schema, this.view.initial).then(() => {
      const data = edits.reduce((all, { path, value }) => withValue(all, path, value), this.data());
      if (edits.length > 0) this.internals._setState({ data });
    });
  }

  private adaptExpressions(numbers: Numbers): Expressions {
    const language = this.form.get<Expressions>("expressionLanguage");
    const evaluate = language.evaluate.bind(language);
    language.evaluate = (text, context) => evaluate(text, numbers.forExpression(context) as JsonObject);
    language.evaluateUnaryTest = (text, context) =>
      evaluate(text, numbers.forCondition(context) as JsonObject) === true;

    // A text view is read as Markdown once its values are filled in, so their punctuation is escaped.
    const templating = this.form.get<Templating>("templating");
    const fill = templating.evaluate.bind(templating);
    const sanitizer = (value: unknown) => String(value).replace(/[!-/:-@[-`{-~]/g, (c) => `&#${c.charCodeAt(0)};`);
    // Only text and HTML views pass strict, and the HTML view brings its own sanitizer.
    templating.evaluate = (template, context, options = {}) =>
      fill(template, numbers.forTemplate(context), "strict" in options ? { sanitizer, ...options } : options);
    return language;
  }

  private adaptValues(): void {
    const { form, view } = this;
    const byId = new Map(flatten(view.fields).map((field) => [field.schema.id, field]));
    const inputs = form.get<{ register(type: string, component: unknown): void }>("formFields");
    inputs.register("number", NumberInput);
    inputs.register("datetime", DateTimeInput);
    inputs.register("filepicker", FileInput);
    inputs.register("documentPreview", Previews);
    // With a container, the library asks for a new row of that list.
    this.internals._getInitializedFieldData = (data, options) =>
      options ? view.plainOf(byId.get(options.container.id)?.row ?? [], {}) : data;
    form.get<{ applyConditions(data: JsonObject): JsonObject }>("conditionChecker").applyConditions = (data) =>
      view.settle(data);
    form.get<Validator>("validator").validateFieldInstance = ({ id, expressionContextInfo: scope }, value) => {
      const field = byId.get(id);
      if (!field || field.row || /^(expression|filepicker)$/.test(field.schema.type!) || view.isLocked(field, scope))
        return [];
      const error = brokenRule(field.schema, value, (setting) => view.resolve(setting, scope));
      return error ? [error] : [];
    };
  }

  private filesOf(documents: DocumentStore): Files {
    const running = new Set<string>();
    const add = (chosen: File) => {
      const file = unstored(chosen.name);
      running.add(uploadOf(file));
      void documents
        .upload(chosen)
        .catch((thrown) => ({ ...file, error: asError(thrown).message }))
        .then((result) => {
          running.delete(uploadOf(file));
          this.internals._setState({ data: replaceUpload(this.data(), file, result) as JsonObject, errors: {} });
        });
      return file;
    };
    return { add, isUploading: (file) => running.has(uploadOf(file)), urlOf: (id) => documents.urlOf(id) };
  }

  private data = (): JsonObject => this.internals._getState().data;

  on(event: "changed" | "submit", listener: () => void): void {
    this.form.on(event, () => void listener());
  }

  /** What has been entered so far, valid or not. */
  edits(): Edit[] {
    const { fields, initial } = this.view;
    return fields
      .filter(({ schema }) => schema.type !== "expression")
      .map((field) => this.editOf(field))
      .filter(({ path, value }) => !same(value, valueAt(initial, path)) || this.isKept(path));
  }

  private isKept = (path: Path): boolean => this.kept.some((edit) => same(edit.path, path));

  private editOf({ schema, path }: Field): Edit {
    return {
      path,
      type: schema.type!,
      label: schema.label || schema.dateLabel || schema.timeLabel || path.join("."),
      from: valueAt(this.view.variables, path),
      value: valueAt(this.data(), path) ?? null,
    };
  }

  /** The unticked boxes and the defaults that the person has left as they are, as changes and as a draft holds them. */
  answers(): { changes: Change[]; edits: Edit[] } {
    const { view } = this;
    const scope = rootScope(view.settle(this.data()));
    const { changes } = review(view, this.data());
    const found = this.savedFields.flatMap((field) => {
      const { schema, path } = field;
      if (field.row || schema.type === "expression" || !(isVacant(view.variables, path) || this.isKept(path)))
        return [];
      if (view.isHidden(field, scope) || view.isLocked(field, scope)) return [];
      const to = answerOf(field, scope.this, view.numbers);
      if (to === undefined || changes.some((change) => overlap(change.path, path))) return [];
      const edit = this.editOf(field);
      return [{ to, edit: schema.type === "number" ? { ...edit, value: showNumber(schema, digitsOf(to)) } : edit }];
    });
    return {
      changes: changesOf(
        view.variables,
        found.map(({ edit, to }) => [edit.path, to]),
      ),
      edits: found.map(({ edit }) => edit),
    };
  }

  /** What the person changed. If the form has errors, it shows them and returns nothing. */
  changes(): Change[] | undefined {
    const { changes, places } = review(this.view, this.data());
    return this.showErrors(places) ? undefined : changes;
  }

  /** Shows the server's findings beside their fields. */
  showProblems(problems: Problem[]): void {
    const messages = new Map(problems.map(({ element, message }) => [element, sentence(message)]));
    const { places } = review(this.view, this.data());
    this.showErrors(places.map((place) => ({ ...place, error: messages.get(place.name) })));
  }

  private showErrors(places: Place[]): boolean {
    const failed = places.filter(({ error }) => error);
    const errors = failed.reduce<JsonObject>(
      (all, { id, indexes, error }) => withValue(all, [id, ...indexes.map(String)], [error!]),
      {},
    );
    this.internals._setState({ errors });
    if (failed.length > 0) setTimeout(() => this.focusFirstError());
    return failed.length > 0;
  }

  private focusFirstError(): void {
    const field = this.container.querySelector(".fjs-has-errors");
    const list = field?.closest(".fjs-repeat-row-collapsed")?.closest(".fjs-form-field-dynamiclist");
    const expand = [...(list?.querySelectorAll<HTMLElement>(".fjs-repeat-render-collapse") ?? [])].at(-1);
    if (expand) {
      expand.click();
      setTimeout(() => this.focusFirstError());
      return;
    }
    field?.querySelector<HTMLElement>("input:not(.fjs-hidden), textarea, button")?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
  }

  destroy(): void {
    this.form.destroy();
  }
}
