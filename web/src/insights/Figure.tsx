import type { ComponentChildren } from "preact";
import type { Tone } from "../ui/text";

interface Props {
  label: string;
  value: string;
  /** The list behind the number. */
  href?: string;
  tone?: Tone;
  children?: ComponentChildren;
}

/** One number with its name. Put several in an element of the class "figures". */
export function Figure({ label, value, href, tone = "plain", children }: Props) {
  const text = (
    <>
      <span>{label}</span> <strong>{value}</strong>
    </>
  );
  return (
    <div class={`card figure ${tone}`}>
      {href ? <a href={href}>{text}</a> : <p>{text}</p>}
      {children}
    </div>
  );
}
