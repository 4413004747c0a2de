import { FilePicker, Label, useExpressionEvaluation, useSingleLineTemplateEvaluation } from "@bpmn-io/form-js-viewer";
import type { JsonObject } from "../../../api/json";
import { describe, filesIn, isUnstored } from "../files";
import { Frame, type InputProps, useFiles } from "./parts";

/** A file picker that uploads each file as soon as it is chosen, and holds its reference. */
export function FileInput(props: InputProps) {
  const { field, value, domId, disabled, readonly, errors, onChange } = props;
  const files = useFiles();
  const multiple = useExpressionEvaluation(field.multiple) === true;
  const accept = useSingleLineTemplateEvaluation(field.accept ?? "", { debug: true }) as string;
  const held = filesIn(value);
  const isLocked = disabled || readonly;
  const nameOf = (file: JsonObject) => (isUnstored(file) ? file.name : describe(file).name);
  return (
    <Frame of={props}>
      <Label htmlFor={domId} label={field.label} required={field.validate?.required} />
      <input
        type="file"
        id={domId}
        class="file-chooser"
        disabled={isLocked}
        multiple={multiple}
        accept={accept || undefined}
        aria-invalid={errors.length > 0}
        aria-describedby={`${domId}-description ${domId}-error-message`}
        onChange={({ currentTarget }) => {
          const added = [...(currentTarget.files ?? [])].map((file) => files.add(file));
          currentTarget.value = "";
          if (added.length > 0) onChange({ value: multiple ? [...held, ...added] : added });
        }}
      />
      <ul class="files">
        {held.map((file) => (
          <li>
            {isUnstored(file) ? (
              <span role="status">
                {file.name}: {files.isUploading(file) ? "uploading…" : (file.error ?? "the upload was interrupted")}
              </span>
            ) : (
              <a href={files.urlOf(describe(file).id)} download>
                {nameOf(file)}
              </a>
            )}
            {!isLocked && (
              <button
                type="button"
                aria-label={`Remove ${nameOf(file)}`}
                onClick={() => onChange({ value: held.filter((other) => other !== file) })}
              >
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
    </Frame>
  );
}

FileInput.config = FilePicker.config;
