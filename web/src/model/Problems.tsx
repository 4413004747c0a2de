import type { Problem } from "../api/types";
import { sentence } from "../ui/states";
import { Badge, count } from "../ui/text";
import type { Editor } from "./editors/editor";

/** What the engine says about the model on screen. */
export const Problems = ({ problems, editor }: { problems?: Problem[]; editor: Editor }) => (
  <section class="problems" aria-label="Problems" tabIndex={0}>
    <div role="status">
      {!problems && <Badge>Not checked yet</Badge>}
      {problems?.length === 0 && <Badge tone="good">No problems</Badge>}
      {!!problems?.length && <Badge tone="bad">{count(problems.length, "problem")}</Badge>}
    </div>
    {!!problems?.length && (
      <ul>
        {problems.map(({ element, message }) => (
          <li>
            {element && (
              <button class="small code" onClick={() => editor.reveal?.(element)}>
                {element}
              </button>
            )}
            <span>{sentence(message)}</span>
          </li>
        ))}
      </ul>
    )}
  </section>
);
