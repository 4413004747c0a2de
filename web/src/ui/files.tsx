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

export function ImportButton({ open }: { open: (file: File) => Promise<void> }) {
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
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) work.run(() => open(file).finally(() => (currentTarget.value = "")));
        }}
      />
    </>
  );
}
