import { Label, Numberfield, useSingleLineTemplateEvaluation } from "@bpmn-io/form-js-viewer";
import { digitsOf, readNumber, showNumber, stepped } from "../numbers";
import { isTyped, textsOf } from "../values";
import { Box, Frame, type InputProps, textBox } from "./parts";

/** A number field that keeps what is typed, and never rounds. */
export function NumberInput(props: InputProps) {
  const { field, value, domId, onChange, onBlur } = props;
  const prefix = useSingleLineTemplateEvaluation(field.appearance?.prefixAdorner ?? "", { debug: true }) as string;
  const suffix = useSingleLineTemplateEvaluation(field.appearance?.suffixAdorner ?? "", { debug: true }) as string;
  return (
    <Frame of={props}>
      <Label htmlFor={domId} label={field.label} required={field.validate?.required} />
      <Box of={props}>
        {prefix && <span class="fjs-input-adornment border-right border-radius-left">{prefix}</span>}
        <input
          {...textBox(props)}
          id={domId}
          value={textsOf(isTyped(value) ? value : showNumber(field, digitsOf(value)))[0]}
          onInput={({ currentTarget }) => onChange({ value: readNumber(field, currentTarget.value) })}
          onKeyDown={(event) => {
            if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
            event.preventDefault();
            onChange({ value: stepped(field, value, event.key === "ArrowUp" ? 1 : -1) });
          }}
          onBlur={() => onBlur()}
        />
        {suffix && <span class="fjs-input-adornment border-left border-radius-right">{suffix}</span>}
      </Box>
    </Frame>
  );
}

NumberInput.config = Numberfield.config;
