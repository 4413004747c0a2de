// dmn-js reads DMN 1.3 only.
import { parseXml } from "../../api/documents";

/** Returns a file of DMN 1.1 or 1.2 as one of 1.3, and any other as it is. */
export async function migrate(xml: string): Promise<string> {
  const namespace = parseXml(xml).documentElement.namespaceURI ?? "";
  if (!/\/DMN\/(20151101|20180521)\//.test(namespace)) return xml;
  const { migrateDiagram } = await import("@bpmn-io/dmn-migrate");
  return migrateDiagram(xml);
}

const declared = (part: string, dates: string) =>
  new RegExp(`(?<=xmlns(?::[\\w.-]+)?\\s*=\\s*["'])https://www\\.omg\\.org/spec/DMN/(?:${dates})/${part}/`, "g");

/**
 * DMN 1.4 and 1.5 only add to 1.3, so the editor gets such a file under the namespaces of 1.3.
 * Restore gives what the editor writes the file's own again.
 */
export function asVersion13(xml: string): { shown: string; restore: (written: string) => string } {
  const newer = ["MODEL", "DMNDI"].flatMap((part) => {
    const [own] = xml.match(declared(part, "20211108|20230324")) ?? [];
    return own ? [{ part, own }] : [];
  });
  return {
    shown: newer.reduce(
      (text, { part }) =>
        text.replace(declared(part, "20211108|20230324"), `https://www.omg.org/spec/DMN/20191111/${part}/`),
      xml,
    ),
    restore: (written) => newer.reduce((text, { part, own }) => text.replace(declared(part, "20191111"), own), written),
  };
}
