import { useDocument } from "../api/documents";
import { inTenant, post } from "../api/http";
import { may } from "../api/session";
import type { Instance } from "../api/types";
import { path } from "../app/router";
import { outlineOf } from "../diagram/outline";
import { Action } from "../ui/Action";
import { DialogButton, type Fields } from "../ui/Dialog";
import { type Options, Select } from "../ui/fields";
import { Loaded } from "../ui/states";
import { MigrateButton } from "./Migration";

function MoveFields({ instance }: { instance: Instance }) {
  const file = useDocument(inTenant(path`versions/${instance.definition}/document`));
  return (
    <Loaded read={file}>
      {({ text }) => {
        const outline = outlineOf(text);
        const options = (ids: string[]): Options => [...new Set(ids)].map((id) => [id, outline.nameOf(id)]);
        const held = [...instance.active, ...instance.incidents.map(({ element }) => element)];
        return (
          <>
            <Select label="End the tokens at" name="from" options={[...options(held), ["", "Nowhere: only add one"]]} />
            <Select
              label="Start a token at"
              name="to"
              options={[["", "Nowhere: only end them"], ...options(outline.nodesOf(instance.process))]}
            />
            <p class="muted">Both happen, or neither. An instance that is left without a token is canceled.</p>
          </>
        );
      }}
    </Loaded>
  );
}

export function InstanceActions({ instance }: { instance: Instance }) {
  if (instance.state !== "active" || !may("operator")) return null;
  const command = (name: string, body?: unknown) => post(inTenant(path`instances/${instance.key}/${name}`), body);
  const move = (field: Fields) => {
    const [from, to] = [field("from"), field("to")];
    return command("modify", { endElements: from ? [from] : [], start: to ? [{ element: to }] : [] });
  };
  return (
    <>
      <DialogButton label="Move tokens" title="Move tokens" verb="Move" submit={move}>
        <MoveFields instance={instance} />
      </DialogButton>
      <MigrateButton instance={instance} />
      <Action run={() => command(instance.suspended ? "resume" : "suspend")}>
        {instance.suspended ? "Resume" : "Suspend"}
      </Action>
      <DialogButton
        label="Cancel"
        title="Cancel this instance?"
        verb="Cancel instance"
        danger
        submit={() => command("cancel")}
      >
        <p>It ends, and so do the instances that it has called. This cannot be undone.</p>
      </DialogButton>
    </>
  );
}
