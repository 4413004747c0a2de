import { type Query, path } from "../app/router";
import { inTenant, request } from "./http";
import { NEVER, type Read, useRead } from "./read";
import type { Kind } from "./types";

/** A definition's file as it is stored. */
export interface Stored {
  bytes: ArrayBuffer;
  text: string;
  etag: string;
}

/** Decodes a file by its byte-order mark or its XML declaration, and declares it UTF-8 from then on. */
export function decode(bytes: ArrayBuffer): string {
  const head = String.fromCharCode(...new Uint8Array(bytes.slice(0, 200)));
  const declaration = /^(<\?xml[^>]*encoding\s*=\s*["'])([^"']+)/;
  let encoding = declaration.exec(head)?.[2];
  if (head.startsWith("\xff\xfe") || head.startsWith("<\0")) encoding = "utf-16le";
  if (head.startsWith("\xfe\xff") || head.startsWith("\0<")) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes).replace(declaration, "$1UTF-8");
}

export async function getDocument(url: string): Promise<Stored> {
  const response = await request(url);
  const bytes = await response.arrayBuffer();
  // A proxy that compresses marks the ETag as weak, but leaves the file as it is.
  return { bytes, text: decode(bytes), etag: (response.headers.get("ETag") ?? "").replace(/^W\//, "") };
}

export const useDocument = (url: string | null): Read<Stored> => useRead(url, getDocument, NEVER);

/** A route of one definition. Rest starts with a slash. */
export const definitionRoute = ({ kind, id }: { kind: Kind; id: string }, rest = "", query?: Query): string =>
  inTenant(path`definitions/${id}` + rest, { ...query, kind });

export const asFile = (text: string): Blob =>
  new Blob([text], { type: text.trimStart().startsWith("{") ? "application/json" : "application/xml" });

/**
 * Asks the browser's parser for fragments, which throws. DOMParser would build a page about the
 * fault instead, whose styles the content security policy refuses and reports.
 */
export function isWellFormed(xml: string): boolean {
  const holder = document.implementation.createDocument(null, "holder").documentElement;
  try {
    // eslint-disable-next-line no-restricted-syntax -- this XML document is never shown, and runs and loads nothing
    holder.innerHTML = xml.replace(/^<\?xml(\s+\w+\s*=\s*("[\w.-]+"|'[\w.-]+'))+\s*\?>/, "");
  } catch {
    return false;
  }
  const outside = [...holder.childNodes].some((node) => node instanceof Text && node.data.trim());
  return holder.children.length === 1 && !outside;
}

/** A file that is not well-formed gives a document with nothing in its root. */
export const parseXml = (text: string): XMLDocument =>
  isWellFormed(text)
    ? new DOMParser().parseFromString(text, "application/xml")
    : document.implementation.createDocument(null, "unreadable");
