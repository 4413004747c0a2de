// What a file picker holds: references to stored documents, and files that are not stored yet.
import { type Json, type JsonObject, isObject } from "../../api/json";
import { valueAt } from "./values";

/** Where a form's documents are. Their route is that of the task or of the start form. */
export interface DocumentStore {
  upload(file: File): Promise<JsonObject>;
  urlOf(id: string): string;
}

/** What the form's components can do with files. */
export interface Files {
  /** Begins an upload. What it returns is replaced in the form, wherever it then is, when the upload ends. */
  add(file: File): Unstored;
  isUploading(file: Unstored): boolean;
  urlOf(id: string): string;
}

const UPLOAD = ".upload";

/** A chosen file that is on its way, or has failed. A form that holds one does not complete. */
export type Unstored = { [UPLOAD]: string; name: string; error: string | null };

export const unstored = (name: string): Unstored => ({
  [UPLOAD]: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  name,
  error: null,
});

export const isUnstored = (value: unknown): value is Unstored => isObject(value) && UPLOAD in value;

export const uploadOf = (file: Unstored): string => file[UPLOAD];

export function replaceUpload(value: Json, file: Unstored, result: Json): Json {
  if (isUnstored(value)) return uploadOf(value) === uploadOf(file) ? result : value;
  if (Array.isArray(value)) return value.map((item) => replaceUpload(item, file, result));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, replaceUpload(member, file, result)]));
}

/** A value is a list of files, but a single reference is shown too. */
export const filesIn = (value: Json | undefined): JsonObject[] =>
  [value ?? []]
    .flat()
    .filter((item): item is JsonObject => isUnstored(item) || typeof valueAt(item, ["documentId"]) === "string");

export function describe(reference: JsonObject): { id: string; name: string; type: string } {
  const text = (...path: string[]) => [valueAt(reference, path)].find((value) => typeof value === "string") ?? "";
  return {
    id: text("documentId"),
    name: text("metadata", "fileName") || "document",
    type: text("metadata", "contentType"),
  };
}
