import { useState } from "preact/hooks";
import { ApiError, get, post, send } from "../api/http";
import { may, session } from "../api/session";
import type { Task } from "../api/types";
import { Action } from "../ui/Action";
import { Dialog, type Fields } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { Input } from "../ui/fields";
import { taskRoute } from "./find";
import { IdentityFields, rememberFields, useMe } from "./Identity";

/** The precondition that a task still has the assignee on screen. */
const asShown = ({ assignee }: Task) => ({ ifAssignee: assignee, ifUnassigned: !assignee });

const Reassign = ({ task }: { task: Task }) => (
  <GuardedButton
    label="Reassign"
    withdrawn={task.state !== "open"}
    title="Reassign this task"
    verb="Reassign"
    look={() => get<Task>(taskRoute(task.key))}
    submit={(field, seen) => send("PATCH", taskRoute(seen.key, "", asShown(seen)), { assignee: field("to").trim() })}
  >
    {(seen) => (
      <>
        <p>{seen.assignee || "Nobody"} has it now.</p>
        <Input
          label="New assignee"
          name="to"
          suggestions={seen.candidateUsers}
          hint="Leave it empty to offer the task to its candidates again."
        />
      </>
    )}
  </GuardedButton>
);

/** Claims, releases and reassigns. Refused gets the server's reason, or nothing after a success. */
export function Assignment({ task, refused }: { task: Task; refused: (reason?: Error) => void }) {
  const me = useMe();
  const [isNaming, setNaming] = useState(false);
  const act = async (route: string) => {
    try {
      await post(route);
      refused();
    } catch (thrown) {
      if (!(thrown instanceof ApiError) || ![404, 409, 412].includes(thrown.status)) throw thrown;
      refused(thrown);
    }
  };
  const claim = () => act(taskRoute(task.key, "/claim"));
  const claimAs = (field: Fields) => {
    rememberFields(field);
    return claim();
  };
  const isOpen = task.state === "open";
  // A clerk's task that is offered to nobody would be in no inbox once it is released.
  const mayRelease = may("worker") || task.candidateUsers.length + task.candidateGroups.length > 0;
  return (
    <div class="row">
      {may("operator") && <Reassign task={task} />}
      {isOpen && !task.assignee && <Action run={session.get().open ? () => setNaming(true) : claim}>Claim</Action>}
      {isOpen && task.assignee && task.assignee === me.name && mayRelease && (
        <Action run={() => act(taskRoute(task.key, "/release", asShown(task)))}>Release</Action>
      )}
      {isNaming && (
        <Dialog title="Claim this task" verb="Claim" submit={claimAs} close={() => setNaming(false)}>
          <IdentityFields />
        </Dialog>
      )}
    </div>
  );
}
