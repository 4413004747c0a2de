import {
  Activity,
  Boxes,
  CircleAlert,
  House,
  Inbox,
  LogOut,
  ScrollText,
  Server,
  Settings,
  Workflow,
} from "lucide-preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { asError } from "../api/http";
import { isOnlyClerk, may, session, signOut } from "../api/session";
import { SearchBox } from "../insights/SearchBox";
import { PauseBanner } from "../runtime/PauseBanner";
import { Action } from "../ui/Action";
import { Empty } from "../ui/states";
import mark from "./mark.svg";
import { href, segmentsOf, tenant, useLocation } from "./router";
import { TenantSwitcher } from "./TenantSwitcher";
import { ThemeSwitch } from "./ThemeSwitch";
import { viewOf } from "./views";

const sections = [
  ["", "Home", House],
  ["models", "Models", Workflow],
  ["operate", "Operate", Activity],
  ["tasks", "Tasks", Inbox],
  ["resources", "Resources", Boxes],
  ["events", "Events", ScrollText],
  ["runtime", "Runtime", Server],
  ["settings", "Settings", Settings],
] as const;

function View({ segments }: { segments: string[] }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown)) as [unknown, unknown];
  if (!error) return viewOf(segments);
  return (
    <Empty
      icon={CircleAlert}
      title="This view has failed"
      action={<button onClick={() => location.reload()}>Reload</button>}
    >
      {asError(error).message}
    </Empty>
  );
}

/**
 * Moves the keyboard to the content. If that could always take the focus, so would each click
 * inside it, which closes a decision table's drop-down before the click has chosen anything.
 */
function enter(main: HTMLElement | null): void {
  if (!main) return;
  main.tabIndex = -1;
  main.addEventListener("blur", () => main.removeAttribute("tabindex"), { once: true });
  main.focus();
}

export function Shell() {
  const url = useLocation();
  const segments = segmentsOf(url);
  const { open, name, grants } = session.get();
  const forClerk = isOnlyClerk();
  const isShared = tenant() === "*";
  const shown = forClerk ? "tasks" : (segments[0] ?? (isShared ? "models" : ""));
  const main = useRef<HTMLElement>(null);
  // A link that led here is gone with its view, and the keyboard goes on from the new one.
  const first = useRef(url.pathname);
  useEffect(() => {
    if (url.pathname !== first.current && document.activeElement === document.body) enter(main.current);
    first.current = url.pathname;
  }, [url.pathname]);
  return (
    <div class={forClerk ? "shell for-clerk" : "shell"}>
      <aside class="sidebar">
        <button class="skip" onClick={() => enter(main.current)}>
          Skip to the content
        </button>
        <a class="brand" href={href("")}>
          <img src={mark} alt="" width={24} height={24} /> Mortise
        </a>
        {(!forClerk || grants.length > 1) && <TenantSwitcher />}
        {!forClerk && !isShared && <SearchBox />}
        <nav aria-label="Sections">
          {sections
            .filter(([section]) => (forClerk ? section === "tasks" : section !== "settings" || may("operator")))
            .filter(([section]) => section || !isShared)
            .map(([section, text, Icon]) => (
              <a href={href(section)} aria-current={section === shown ? "page" : undefined}>
                <Icon size={17} /> {text}
              </a>
            ))}
        </nav>
        <footer>
          <ThemeSwitch />
          {!open && (
            <Action class="quiet" run={signOut}>
              <LogOut /> Sign out {name}
            </Action>
          )}
        </footer>
      </aside>
      <main ref={main}>
        {!forClerk && <PauseBanner />}
        {/* The inbox stays as it is while its tasks are opened. */}
        <View key={shown === "tasks" ? shown : url.pathname} segments={segments} />
      </main>
    </div>
  );
}
