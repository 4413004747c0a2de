import { ask, inTenant } from "../api/http";
import type { JsonObject } from "../api/json";
import { path } from "../app/router";
import { taskRoute } from "./find";
import type { DocumentStore } from "./form/files";

const MAX_BYTES = 100 << 20;

/** A file that is too large is refused here, because a browser reports the server's early refusal as a broken connection. */
const upload = (url: string, file: File): Promise<JsonObject> =>
  file.size > MAX_BYTES ? Promise.reject(new Error("it is larger than the limit of 100 MiB")) : ask("POST", url, file);

export const taskDocuments = (key: string): DocumentStore => ({
  upload: (file) => upload(taskRoute(key, "/documents", { name: file.name }), file),
  urlOf: (id) => taskRoute(key, path`/documents/${id}`),
});

export const startDocuments = (process: string): DocumentStore => ({
  upload: (file) => upload(inTenant(path`start-forms/${process}/documents`, { name: file.name }), file),
  urlOf: (id) => inTenant(path`documents/${id}`),
});
