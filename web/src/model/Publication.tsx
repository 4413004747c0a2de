import type { Definition } from "../api/types";
import { Badge } from "../ui/text";

/** Which version of a definition is published, and whether a draft follows it. */
export const Publication = ({ of }: { of: Definition }) => (
  <>
    {!!of.publishedVersion && <Badge tone="good">Published v{of.publishedVersion}</Badge>}
    {of.draft && <Badge tone="info">Draft v{of.version}</Badge>}
    {!of.draft && !of.publishedVersion && <Badge>Retracted</Badge>}
  </>
);
