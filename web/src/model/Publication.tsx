import { may } from "../api/session";
import type { Definition } from "../api/types";
import { tenant } from "../app/router";
import { Badge } from "../ui/text";

/** Whether the user may change a definition here. A shared one is changed only in the shared tenant. */
export const mayChange = (definition: Definition): boolean => may("editor") && definition.tenant === tenant();

/** Which version of a definition is published, and whether a draft follows it. */
export const Publication = ({ of }: { of: Definition }) => (
  <>
    {!!of.publishedVersion && <Badge tone="good">Published v{of.publishedVersion}</Badge>}
    {of.draft && <Badge tone="info">Draft v{of.version}</Badge>}
    {!of.draft && !of.publishedVersion && <Badge>Retracted</Badge>}
  </>
);
