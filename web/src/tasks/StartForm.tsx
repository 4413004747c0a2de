import type { RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { get, hasCode, inTenant, post } from "../api/http";
import { type JsonObject, parseObject } from "../api/json";
import { NEVER, useRead } from "../api/read";
import { may } from "../api/session";
import type { Instance } from "../api/types";
import { path } from "../app/router";
import type { Fields } from "../ui/Dialog";
import { JsonInput } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { Loaded } from "../ui/states";
import { startDocuments } from "./documents";
import { type Edit, draftOf } from "./drafts";
import type { Schema } from "./form/fields";
import { withValue } from "./form/values";
import type { Viewer } from "./form/Viewer";

const TaskForm = lazy(() => import("./TaskForm").then((module) => module.TaskForm));

type Found = { form?: { schema: Schema } };

const noVariables: JsonObject = {};

/** Starts the process with what was entered. It gives nothing if the form has errors, or is not shown yet. */
export type Starter = (field: Fields) => Promise<Instance | undefined>;

/** The part of a dialog that asks for an instance's variables: the process's start form, or else JSON. */
export function StartForm({ process, starter }: { process: string; starter: RefObject<Starter> }) {
  const route = inTenant(path`start-forms/${process}`);
  const read = useRead(route, get<Found>, NEVER);
  const draft = useMemo(() => draftOf<Edit[]>("start", process), [process]);
  const documents = useMemo(() => startDocuments(process), [process]);
  const viewer = useRef<Viewer>(null);
  const form = read.data?.form;

  starter.current = async (field) => {
    const start = (body: object) =>
      post<Instance>(inTenant("instances"), { process, businessId: field("businessId") || undefined, ...body });
    if (!(read.data ?? (await get<Found>(route))).form) return start({ variables: parseObject(field("variables")) });
    const variables = viewer.current?.changes()?.reduce((all, { path, to }) => withValue(all, path, to), noVariables);
    if (!variables) return undefined;
    try {
      const instance = await start({ variables, form: true });
      draft.write(undefined);
      return instance;
    } catch (thrown) {
      if (hasCode(thrown, "form-invalid")) viewer.current?.showProblems(thrown.problems);
      throw thrown;
    }
  };
  return (
    <Loaded read={read}>
      {() =>
        form ? (
          <TaskForm schema={form.schema} variables={noVariables} draft={draft} documents={documents} viewer={viewer} />
        ) : (
          may("worker") && <JsonInput label="Variables" name="variables" initial="{}" />
        )
      }
    </Loaded>
  );
}
