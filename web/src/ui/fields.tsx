import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { here, navigate, useParams } from "../app/router";
import { asError } from "../api/http";
import { parse } from "../api/json";

/**
 * The value of a field. Given what is stored, it follows that until the user changes it, so that saving
 * undoes nobody else's change. Replaces is true if both have changed it, to different values.
 */
function useEdit(initial?: string, stored?: string) {
  const [first] = useState(initial);
  const [edit, setEdit] = useState<{ value: string; base?: string }>();
  return {
    value: edit?.value ?? stored ?? first,
    setValue: (value: string) => setEdit(value === stored ? undefined : { base: stored, ...edit, value }),
    replaces: !!edit && stored !== edit.base && stored !== edit.value,
  };
}

const Replaces = ({ theirs }: { theirs?: string }) => (
  <small class="wrong" role="status">
    Somebody has {theirs ? `set this to ${theirs}` : "cleared this"}. Saving replaces that.
  </small>
);

interface InputProps {
  label: string;
  name: string;
  initial?: string;
  /** In place of initial, the value on the server, which may be read again while the field is shown. */
  stored?: string;
  hint?: string;
  type?: "text" | "password" | "date";
  required?: boolean;
  pattern?: string;
  /** Offered while typing. Any other text is allowed too. */
  suggestions?: string[];
}

export function Input({ label, initial = "", stored, hint, suggestions, type = "text", ...rest }: InputProps) {
  const id = useId();
  const { value, setValue, replaces } = useEdit(initial, stored);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...rest}
        {...(type === "password" ? { type } : type === "date" ? { type, max: "9998-12-31" } : { list: `${id}-list` })}
        id={id}
        value={value}
        autocomplete="off"
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) => setValue(event.currentTarget.value)}
      />
      <datalist id={`${id}-list`}>
        {suggestions?.map((text) => (
          <option value={text} />
        ))}
      </datalist>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {replaces && <Replaces theirs={stored} />}
    </div>
  );
}

/** Values, each with the text that stands for it. */
export type Options = [value: string, text: string][];

const optionsOf = (options: Options) =>
  options.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

/** A choice among options that may change. Once it is not on offer, the usual one takes its place. */
export function useChoice(options: Options, usual = ""): [string, (value: string) => void] {
  const [chosen, choose] = useState(usual);
  if (options.some(([value]) => value === chosen)) return [chosen, choose];
  choose(usual);
  return [usual, choose];
}

interface SelectProps {
  label: string;
  name: string;
  options: Options;
  initial?: string;
  /** In place of initial, the value on the server, which may be read again while the field is shown. */
  stored?: string;
  /** Given, it is shown in place of what was chosen. */
  value?: string;
  /** An option whose value is empty then only asks for a choice. */
  required?: boolean;
  onChange?: (value: string) => void;
}

export function Select({ label, name, options, initial, stored, value, required, onChange }: SelectProps) {
  const id = useId();
  const { value: chosen, setValue, replaces } = useEdit(initial, stored);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        name={name}
        required={required}
        value={value ?? chosen ?? options[0]?.[0]}
        data-stored={stored}
        onChange={({ currentTarget }) => {
          setValue(currentTarget.value);
          onChange?.(currentTarget.value);
        }}
      >
        {optionsOf(options)}
      </select>
      {replaces && <Replaces theirs={options.find(([option]) => option === stored)?.[1]} />}
    </div>
  );
}

interface CheckboxProps {
  name: string;
  initial?: boolean;
  required?: boolean;
  children: ComponentChildren;
}

/** Its field is empty unless it is ticked. */
export function Checkbox({ initial = false, children, ...rest }: CheckboxProps) {
  const [checked, setChecked] = useState(initial);
  return (
    <label class="checkbox">
      <input
        {...rest}
        type="checkbox"
        checked={checked}
        onChange={(event) => setChecked(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

function syntaxError(text: string): string {
  try {
    parse(text.trim() || "{}");
    return "";
  } catch (thrown) {
    return asError(thrown).message;
  }
}

interface JsonProps {
  label: string;
  name: string;
  initial?: string;
  /** Given, it is shown in place of what was typed. */
  value?: string;
  hint?: ComponentChildren;
  onInput?: (text: string) => void;
}

/** Edits JSON as text, so that nothing is rounded or reordered on the way. */
export function JsonInput({ label, name, initial = "", value, hint, onInput }: JsonProps) {
  const id = useId();
  const [typed, setText] = useState(initial);
  const text = value ?? typed;
  const error = syntaxError(text);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        name={name}
        class="code"
        spellcheck={false}
        rows={Math.min(20, Math.max(5, text.split("\n").length + 1))}
        value={text}
        aria-invalid={!!error}
        aria-describedby={`${id}-hint`}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          onInput?.(currentTarget.value);
        }}
      />
      <small id={`${id}-hint`} class={error && "wrong"}>
        {error || hint}
      </small>
    </div>
  );
}

/** A filter that lives in the address. It is a choice if it has options, and else text. */
export function Filter(props: { name: string; label: string; options?: Options; resets?: string[]; initial?: string }) {
  const { name, label, options, resets = [], initial = "" } = props;
  const value = useParams()[name] ?? initial;
  const apply = ({ currentTarget }: { currentTarget: { value: string } }) =>
    navigate(here({ ...Object.fromEntries(resets.map((other) => [other, null])), [name]: currentTarget.value }));
  if (!options) return <TextFilter label={label} value={value} apply={apply} />;
  const known = options.some(([option]) => option === value);
  return (
    <select aria-label={label} value={value} onChange={apply}>
      {optionsOf(known ? options : [...options, [value, value]])}
    </select>
  );
}

function TextFilter(props: {
  label: string;
  value: string;
  apply: (event: { currentTarget: HTMLInputElement }) => void;
}) {
  // What is being typed must outlast the refreshes of the list around it.
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="search"
      aria-label={props.label}
      placeholder={props.label}
      value={typed ?? props.value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        props.apply(event);
        setTyped(undefined);
      }}
    />
  );
}
