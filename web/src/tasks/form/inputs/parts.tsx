// The form library draws the components of this folder, so the build gives them its copy of Preact.
import { Description, Errors, FormContext } from "@bpmn-io/form-js-viewer";
import type { ComponentChildren, Context } from "preact";
import { useContext } from "preact/hooks";
import type { Json } from "../../../api/json";
import type { Schema } from "../fields";
import type { Files } from "../files";

/** What the form library gives a field. */
export interface InputProps {
  field: Schema;
  value?: Json;
  domId: string;
  disabled: boolean;
  readonly: boolean;
  errors: string[];
  onChange: (update: { value: Json }) => void;
  onBlur: () => void;
}

export const useFiles = (): Files =>
  useContext(FormContext as unknown as Context<{ getService(name: "files"): Files }>).getService("files");

const stateOf = ({ disabled, readonly }: InputProps) => (disabled ? "fjs-disabled" : readonly ? "fjs-readonly" : "");

export const Frame = ({ of, children }: { of: InputProps; children: ComponentChildren }) => (
  <div
    class={`fjs-form-field fjs-form-field-${of.field.type} ${stateOf(of)} ${of.errors.length ? "fjs-has-errors" : ""}`}
  >
    {children}
    <Description id={`${of.domId}-description`} description={of.field.description} />
    <Errors id={`${of.domId}-error-message`} errors={of.errors} />
  </div>
);

export const Box = ({ of, children }: { of: InputProps; children: ComponentChildren }) => (
  <div class={`fjs-input-group ${stateOf(of)}`}>{children}</div>
);

/** The attributes that each text box of a field has. */
export const textBox = ({ field, domId, disabled, readonly, errors }: InputProps) => ({
  class: "fjs-input",
  type: "text" as const, // the library's styles select by it
  autocomplete: "off",
  disabled,
  readOnly: readonly,
  required: field.validate?.required,
  "aria-invalid": errors.length > 0,
  "aria-describedby": `${domId}-description ${domId}-error-message`,
});
