import { session, signIn } from "../api/session";
import { useWork } from "../ui/Action";
import { fieldsOf } from "../ui/Dialog";
import { Input } from "../ui/fields";
import { Failure } from "../ui/states";
import mark from "./mark.svg";
import { root, withQuery } from "./router";

export function SignIn() {
  const work = useWork();
  const { oidc } = session.get();
  return (
    <main class="sign-in">
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          const key = fieldsOf(event.currentTarget)("key").trim();
          work.run(() => signIn(key));
        }}
      >
        <h1 class="brand">
          <img src={mark} alt="" width={26} height={26} /> Sign in to Mortise
        </h1>
        {oidc && (
          <a
            class="button primary"
            target="_self"
            href={withQuery(`${root}auth/login`, { next: location.pathname.slice(root.length - 1) + location.search })}
          >
            Use single sign-on
          </a>
        )}
        <Input label="API key" name="key" type="password" required hint="An administrator can create one for you." />
        {work.error && <Failure error={work.error} />}
        <button class={oidc ? "" : "primary"} aria-busy={work.busy}>
          Sign in
        </button>
      </form>
    </main>
  );
}
