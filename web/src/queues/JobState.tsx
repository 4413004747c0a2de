import type { Wait } from "../api/types";
import { Facts, Message, Time, count } from "../ui/text";

function Holder({ leased, worker, due, expires, waitsForKey }: Wait) {
  const time = <Time at={due} clock />;
  if (leased) {
    return (
      <>
        {worker ? (
          <>
            The worker <code>{worker}</code>
          </>
        ) : (
          "A worker"
        )}{" "}
        has it until {time}.
        {expires && (
          <>
            {" "}
            Its time limit is at <Time at={expires} clock />.
          </>
        )}
      </>
    );
  }
  if (waitsForKey) return <>It waits for earlier jobs that have the same key.</>;
  return due && new Date(due) > new Date() ? (
    <>The next try is at {time}.</>
  ) : (
    <>No worker has taken it since {time}.</>
  );
}

const textOf = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** What the last heartbeat said: an object as its members, and anything else as it is. */
function Progress({ of }: { of: unknown }) {
  const members = JSON.stringify(of).startsWith("{") ? Object.entries(of as object) : [["Progress", of] as const];
  const facts = Object.fromEntries(members.map(([name, value]) => [name, <Message text={textOf(value)} />]));
  return (
    <div class="job-progress" role="group" aria-label="Progress">
      <Facts facts={facts} />
    </div>
  );
}

/** Says how far a job has come. An incident is shown apart, with the last error. */
export function JobState(wait: Wait) {
  const { attempt = 1, failure, retries = 0, progress, incident } = wait;
  return (
    <>
      {!incident && (
        <p>
          {(wait.leased || attempt > 1) && <strong>Attempt {attempt}. </strong>}
          <Holder {...wait} />
        </p>
      )}
      {!incident && failure && (
        <div class="muted">
          {count(retries, "try", "tries")} left. The last one failed: <Message text={failure} />
        </div>
      )}
      {progress != null && <Progress of={progress} />}
    </>
  );
}
