import { ShieldOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { signInNeeded } from "../api/http";
import { NEVER, useRead } from "../api/read";
import { loadSession, may, session, signOut } from "../api/session";
import { Action } from "../ui/Action";
import { Empty, Loaded } from "../ui/states";
import { Toasts } from "../ui/toasts";
import { useValue } from "../ui/value";
import { href, navigate, tenant, useLocation } from "./router";
import { Shell } from "./Shell";
import { SignIn } from "./SignIn";

function SignedIn() {
  const url = useLocation();
  const { name, grants } = useValue(session);
  // Somebody who has no role in the default tenant starts in one where they have.
  const home = !url.searchParams.has("tenant") && !may("viewer") && !may("clerk") && grants[0]?.tenant;
  useEffect(() => {
    if (home) navigate(href("", { tenant: home }), "replaceState");
  }, [home]);
  if (grants.length > 0) return home ? null : <Shell key={tenant()} />;
  return (
    <main class="sign-in">
      <Empty icon={ShieldOff} title="You have no role yet" action={<Action run={signOut}>Sign out</Action>}>
        Ask an administrator to give {name || "you"} a role in a tenant.
      </Empty>
    </main>
  );
}

export function App() {
  const read = useRead("session", loadSession, NEVER);
  const signedOut = useValue(signInNeeded);
  return (
    <>
      <Loaded read={read}>{() => (signedOut ? <SignIn /> : <SignedIn />)}</Loaded>
      <Toasts />
    </>
  );
}
