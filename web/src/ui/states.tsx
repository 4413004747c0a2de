import { CircleAlert, Inbox, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ApiError } from "../api/http";
import type { Read } from "../api/read";

export const Loading = () => (
  <div class="loading" role="status" aria-label="Loading">
    <i />
    <i />
    <i />
  </div>
);

interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  children?: ComponentChildren;
  action?: ComponentChildren;
}

export const Empty = ({ title, icon: Icon = Inbox, children, action }: EmptyProps) => (
  <div class="empty">
    <Icon size={26} />
    <strong>{title}</strong>
    {children && <p>{children}</p>}
    {action}
  </div>
);

interface NoticeProps {
  tone?: "info" | "good" | "warn" | "bad";
  children: ComponentChildren;
  action?: ComponentChildren;
}

export const Notice = ({ tone = "info", children, action }: NoticeProps) => (
  <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
    <div>{children}</div>
    {action}
  </div>
);

/** The API's messages start in lower case, as Go's do. */
export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const Failure = ({ error, lead }: { error: Error; lead?: string }) => (
  <Notice tone="bad">
    {lead && <strong>{lead} </strong>}
    {sentence(error.message)}
    {error instanceof ApiError && error.problems.length > 0 && (
      <ul>
        {error.problems.map((problem) => (
          <li>
            <code>{problem.element}</code> {problem.message}
          </li>
        ))}
      </ul>
    )}
  </Notice>
);

const titles: Record<string, string> = { "not-found": "Not found", forbidden: "Your role does not allow this" };

/** Shows a read's data, or else that it is loading or why it failed. */
export function Loaded<T>({ read, children }: { read: Read<T>; children: (data: T) => ComponentChildren }) {
  const { data, error, retry } = read;
  const again = <button onClick={retry}>Try again</button>;
  if (data !== undefined) {
    return (
      <>
        {error && (
          <Notice tone="warn" action={again}>
            This may be out of date. {sentence(error.message)}
          </Notice>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <Loading />;
  const title = (error instanceof ApiError && titles[error.code]) || "This could not be loaded";
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title={title} action={again}>
        {sentence(error.message)}
      </Empty>
    </div>
  );
}
