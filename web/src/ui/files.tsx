import { Upload } from "lucide-preact";
import { useRef } from "preact/hooks";
import { reportFailure, useWork } from "./Action";

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function ImportButton({ open, multiple }: { open: (...files: File[]) => Promise<void>; multiple?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const work = useWork(reportFailure);
  return (
    <>
      <button aria-busy={work.busy} onClick={() => input.current?.click()}>
        <Upload /> Import
      </button>
      <input
        ref={input}
        type="file"
        accept=".bpmn,.dmn,.form,.xml,.json"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) work.run(() => open(...files).finally(() => (currentTarget.value = "")));
        }}
      />
    </>
  );
}
