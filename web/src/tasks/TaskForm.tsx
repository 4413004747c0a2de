import { Form } from "@bpmn-io/form-js-viewer";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asError } from "../api/http";
import type { JsonObject } from "../api/json";
import { Failure } from "../ui/states";
import { type Schema, bind } from "./formData";
import "@bpmn-io/form-js-viewer/dist/assets/form-js.css";

interface Props {
  schema: Schema;
  variables: JsonObject;
  /** Called once the form's own checks pass. */
  onSubmit: (result: JsonObject) => void;
  footer: (submit: () => void) => ComponentChildren;
}

interface Templating {
  evaluate: (template: string, context: unknown, options?: object) => string;
}

/** A text view is read as Markdown once its values are filled in, so their punctuation is escaped. */
function keepValuesText(templating: Templating): void {
  const evaluate = templating.evaluate.bind(templating);
  const sanitizer = (value: unknown) => String(value).replace(/[!-/:-@[-`{-~]/g, (c) => `&#${c.charCodeAt(0)};`);
  // Only text and HTML views pass strict, and the HTML view brings its own sanitizer.
  templating.evaluate = (template, context, options = {}) =>
    evaluate(template, context, "strict" in options ? { sanitizer, ...options } : options);
}

export function TaskForm({ schema, variables, onSubmit, footer }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const [{ form, error }, setState] = useState<{ form?: Form; error?: Error }>({});
  const submitted = useRef(onSubmit);
  submitted.current = onSubmit;
  useEffect(() => {
    const bound = bind(schema, variables);
    // A field that waits before it reports its text loses that text if the form is drawn again meanwhile.
    const options = { container: container.current!, debounce: false };
    const created = new Form(options);
    keepValuesText(created.get<Templating>("templating"));
    created.on("submit", ({ data, errors }: { data: JsonObject; errors: object }) => {
      if (Object.keys(errors).length === 0) submitted.current(bound.resultOf(data));
    });
    created.importSchema(bound.schema, bound.data).then(
      () => setState({ form: created }),
      (thrown) => setState({ error: new Error(`The form cannot be shown: ${asError(thrown).message}`) }),
    );
    return () => created.destroy();
  }, [schema, variables]);
  return (
    <div class="card padded stack">
      <div ref={container} class="foreign" />
      {error && <Failure error={error} />}
      {form && footer(() => form.submit())}
    </div>
  );
}
