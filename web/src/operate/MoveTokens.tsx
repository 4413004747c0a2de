import { inTenant, post } from "../api/http";
import type { Token } from "../api/types";
import { path } from "../app/router";
import type { Fields } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { Checkbox, type Options, Select, useChoice } from "../ui/fields";
import { Notice } from "../ui/states";
import { optionsOf } from "./model";
import { type Position, activeCounts, describe, getPosition, preconditionOf } from "./position";

/** Stands for no element. An id has no spaces. */
const NOWHERE = "no element";

/** Whether ending the tokens at an element leaves the instance without any. */
function endsAll({ tokens, leaves }: Position, element: string): boolean {
  const byKey = new Map(tokens.map((token) => [token.key, token]));
  const ends = (token?: Token): boolean =>
    !!token && (token.element === element || ends(byKey.get(token.parent ?? "")));
  return leaves.every(ends);
}

function MoveFields({ position }: { position: Position }) {
  const { instance, model, tokens, leaves, cut } = position;
  const [only, ...others] = new Set(leaves.map(({ element }) => element));
  const choices = (ids: string[], none: string): Options => [
    ["", "Choose…"],
    ...optionsOf(model, ids),
    [NOWHERE, none],
  ];
  const sources = choices(
    [...tokens.map(({ element }) => element), ...(cut ? activeCounts(instance).keys() : [])],
    "Nowhere: only add one",
  );
  const targets = choices(model.startableOf(instance.process), "Nowhere: only end them");
  const [from, setFrom] = useChoice(sources, only && others.length === 0 ? only : "");
  const [to, setTo] = useChoice(targets);
  const bypassesJoin = [...model.joinsOf(instance.process).values()].includes(to) && !endsAll(position, from);
  return (
    <>
      <p>{describe(position)}</p>
      <Select label="End the tokens at" name="from" required value={from} options={sources} onChange={setFrom} />
      <Select label="Start a token at" name="to" required value={to} options={targets} onChange={setTo} />
      {from === NOWHERE && <Notice tone="warn">The other tokens go on too, so what follows may run twice.</Notice>}
      {bypassesJoin && (
        <Notice tone="warn">
          <Checkbox key={to} name="bypasses" required>
            Pass {model.nameOf(to)} at once. A token that starts there does not wait for the other branches, so they may
            stay there for ever, or what follows may run twice.
          </Checkbox>
        </Notice>
      )}
      {to === NOWHERE && endsAll(position, from) && (
        <Notice tone="warn">
          <Checkbox name="cancels" required>
            Cancel the instance. It would have no token left, and this cannot be undone.
          </Checkbox>
        </Notice>
      )}
      <p class="muted">Both happen, or neither.{!cut && " If the instance moves meanwhile, nothing is changed."}</p>
    </>
  );
}

function move(field: Fields, position: Position) {
  const [from, to] = [field("from"), field("to")];
  return post(inTenant(path`instances/${position.instance.key}/modify`), {
    endElements: from === NOWHERE ? [] : [from],
    start: to === NOWHERE ? [] : [{ element: to }],
    if: preconditionOf(position),
  });
}

export const MoveButton = ({ instance, ended }: { instance: string; ended: boolean }) => (
  <GuardedButton
    withdrawn={ended}
    label="Move tokens"
    title="Move tokens"
    verb="Move"
    look={() => getPosition(instance)}
    submit={move}
  >
    {(position) => <MoveFields position={position} />}
  </GuardedButton>
);
