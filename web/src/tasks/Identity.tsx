import { UserRound } from "lucide-preact";
import { type Person, namedPerson, rememberPerson, splitNames } from "../api/person";
import { session } from "../api/session";
import { DialogButton, type Fields } from "../ui/Dialog";
import { Input } from "../ui/fields";
import { useValue } from "../ui/value";

/** Whose tasks are "mine". The name is empty where nobody signs in and none was given. */
export function useMe(): Person {
  const { name, groups = [] } = useValue(session);
  return useValue(namedPerson) ?? { name, groups };
}

const MAX_NAME_BYTES = 256;

export function rememberFields(field: Fields): void {
  const person = { name: field("name").trim(), groups: splitNames(field("groups")) };
  // A name that the server refuses would spoil every later request.
  for (const name of [person.name, ...person.groups]) {
    if (!name || /\p{Cc}/u.test(name) || new Blob([name]).size > MAX_NAME_BYTES)
      throw new Error(`A name has 1 to ${MAX_NAME_BYTES} bytes, and no control character.`);
  }
  rememberPerson(person);
}

export function IdentityFields() {
  const { name, groups } = useMe();
  return (
    <>
      <Input label="Your name" name="name" initial={name} required hint="Nobody signs in on this server." />
      <Input label="Your groups" name="groups" initial={groups.join(", ")} hint="Optional, with commas between them." />
    </>
  );
}

/** Lets somebody say who they are, where nobody signs in. */
export function IdentityButton() {
  const person = useValue(namedPerson);
  if (!person) return null;
  const label = (
    <>
      <UserRound /> {person.name || "Who are you?"}
    </>
  );
  return (
    <DialogButton label={label} title="Who are you?" verb="Save" submit={rememberFields}>
      <IdentityFields />
    </DialogButton>
  );
}
