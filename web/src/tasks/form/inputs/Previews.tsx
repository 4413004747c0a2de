import { DocumentPreview, Label, useExpressionEvaluation } from "@bpmn-io/form-js-viewer";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../../api/http";
import type { Json } from "../../../api/json";
import { describe, filesIn, isUnstored } from "../files";
import { type InputProps, useFiles } from "./parts";

const PDF = "application/pdf";
const isImage = (type: string) => /^image\/(avif|gif|jpeg|png|webp)\b/i.test(type);

/** The server sends a document only as a download, so the browser's PDF viewer gets a copy that can be nothing but a PDF. */
function Pdf({ url, name, height }: { url: string; name: string; height?: number }) {
  const [copy, setCopy] = useState<string | Error>();
  useEffect(() => {
    const leaving = new AbortController();
    request(url, { signal: leaving.signal })
      .then((response) => response.blob())
      .then((content) => {
        const address = URL.createObjectURL(new Blob([content], { type: PDF }));
        leaving.signal.onabort = () => URL.revokeObjectURL(address);
        setCopy(address);
      }, setCopy);
    return () => leaving.abort();
  }, [url]);
  if (copy instanceof Error) return <p>It cannot be shown: {copy.message}</p>;
  // The space is kept from the start, so that no button moves away under the pointer.
  const style = { height: `${height ?? 480}px` };
  return copy ? <iframe src={copy} title={name} style={style} /> : <div style={style} />;
}

/** Links to each document, and shows those that are images or PDFs. */
export function Previews({ field, domId }: InputProps) {
  const files = useFiles();
  const documents = filesIn(useExpressionEvaluation(field.dataSource ?? "") as Json).filter(
    (file) => !isUnstored(file),
  );
  return (
    <div class="fjs-form-field previews" role="group" aria-labelledby={domId}>
      <Label id={domId} label={field.label} />
      {documents.map(describe).map(({ id, name, type }) => (
        <figure key={id}>
          {isImage(type) && (
            <img src={files.urlOf(id)} alt={name} style={{ maxHeight: `${field.maxHeight ?? 480}px` }} />
          )}
          {type === PDF && navigator.pdfViewerEnabled && (
            <Pdf url={files.urlOf(id)} name={name} height={field.maxHeight} />
          )}
          <figcaption>
            <a href={files.urlOf(id)} download>
              {name}
            </a>
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

Previews.config = DocumentPreview.config;
