import { useState } from "preact/hooks";
import { definitionRoute } from "../api/documents";
import { get, send } from "../api/http";
import type { Definition } from "../api/types";
import { Dialog, type Fields } from "../ui/Dialog";
import { Input } from "../ui/fields";

/** Edits a model's name and description. It sends only what was changed, and asks before it replaces a newer value. */
export function Details({ latest }: { latest: Definition }) {
  const [opened, setOpened] = useState<{ shown: Definition; seen: Definition }>();
  const save = async (field: Fields, shown: Definition, seen: Definition) => {
    const changed = (["name", "description"] as const).filter((name) => field(name) !== shown[name]);
    if (changed.length === 0) return;
    const now = await get<Definition>(definitionRoute(latest));
    const overtaken = changed.filter((name) => now[name] !== seen[name] && now[name] !== field(name));
    if (overtaken.length > 0) {
      setOpened({ shown, seen: now });
      const news = overtaken.map((name) => `the ${name} was changed to “${now[name]}”`).join(", and ");
      throw new Error(`Meanwhile, ${news}. Save again to replace that with yours.`);
    }
    const values = Object.fromEntries(changed.map((name) => [name, field(name)]));
    await send("PATCH", definitionRoute(latest), values, { "If-Match": now.etag! });
  };
  return (
    <>
      <button onClick={() => setOpened({ shown: latest, seen: latest })}>Details</button>
      {opened && (
        <Dialog
          title="Details"
          verb="Save"
          submit={(field) => save(field, opened.shown, opened.seen)}
          close={() => setOpened(undefined)}
        >
          <Input label="Name" name="name" initial={opened.shown.name} required />
          <Input label="Description" name="description" initial={opened.shown.description} />
        </Dialog>
      )}
    </>
  );
}
