import { type Place, elementName, isElement, placeOf, valueOf } from "./describe";
import { type Located, indexOf, match, matchParts, partsOf, same } from "./match";
import { type Part, contentOf, idOf, inTag, newPart, remembering, textOf, walk, without } from "./part";
import { drawnBy, isEdge, isGeometry, isLabel, isOrdered, isReference, needs, rankOf, uses } from "./schema";
import { misaligns } from "./table";

export type Side = "mine" | "theirs";

/** Something that both sides changed, in different ways. A side that removed it has no value. */
export interface Clash extends Place, Partial<Record<Side, string>> {
  /** Stays the same when the merge is repeated with other choices. */
  key: string;
}

/** One thing in the three files. */
type Versions = Partial<Record<Side | "base", Part>>;

const sides = ["mine", "theirs"] as const;
const opposite = { mine: "theirs", theirs: "mine" } as const;

const isBookkeeping = (part: Part) => /^(exporter|exporterVersion|schemaVersion)$/.test(part.name);

/** What the element at each end of a flow calls that flow. */
const flowEnds = new Map([
  ["sourceRef", "outgoing"],
  ["targetRef", "incoming"],
]);

/** The ids that a file's parts depend on, each with the id of the part that does. */
const referencesIn = remembering((file): Map<string, Set<string>> => {
  const references = new Map<string, Set<string>>();
  for (const [part, above] of walk(file)) {
    const from = idOf(part) ?? idOf(above.at(-1)!) ?? "";
    if (drawnBy(part) || part.type !== "element" || (!idOf(part) && uses(part).length === 0)) continue;
    for (const id of [...needs(part), ...uses(part)])
      references.set(id, (references.get(id) ?? new Set<string>()).add(from));
  }
  return references;
});

const idsIn = remembering((file) => new Set(walk(file).map(([part]) => idOf(part))));

const ancestorsIn = remembering((file) => new Map(walk(file)));

/** One three-way merge. The result is written as theirs is, wherever mine did not change it. */
class Merge {
  readonly clashes = new Map<string, Clash>();
  /** Ids of what one side removed, and a choice kept. */
  private readonly rescued = new Set<string>();
  /** The side that kept an end of a flow, such as "incoming Flow_1", at a rescued element. */
  private readonly keptEnds = new Map<string, Side>();
  private readonly index;

  constructor(
    private readonly files: { base?: Part; mine: Part; theirs: Part },
    private readonly choose: (clash: Clash) => Side,
  ) {
    this.index = {
      base: indexOf(files.base ?? newPart("file")),
      mine: indexOf(files.mine),
      theirs: indexOf(files.theirs),
    };
  }

  run(): Part {
    const decided = () => this.rescued.size + this.keptEnds.size;
    let file: Part, before: number;
    // A flow or a shape may come before the element whose rescue brings it back.
    do {
      before = decided();
      file = this.part(this.files)!;
    } while (decided() > before);
    const ids = idsIn(file);
    const { mine, theirs } = this.index;
    if (this.clashes.size === 0 && [...mine.keys()].some((id) => theirs.has(id) && !ids.has(id))) {
      // Each side moved a container into the other, which leaves neither a place.
      const whole = {
        key: "file",
        element: "",
        name: "File",
        property: "",
        mine: "All of mine",
        theirs: "All of theirs",
      };
      this.clashes.set(whole.key, whole);
      return this.files[this.choose(whole)];
    }
    return this.withoutOrphans(file);
  }

  /** Drops the flows, shapes and boundary events of elements that the merge removed. */
  private withoutOrphans(file: Part): Part {
    const ids = idsIn(file);
    const gone = (id: string) =>
      !ids.has(id) && sides.some((side) => this.index[side].has(id)) && !this.leftDangling(id);
    if (!sides.some((side) => [...this.index[side].keys()].some(gone))) return file;
    const orphaned = (part: Part) => needs(part).some(gone);
    return walk(file).some(([part]) => orphaned(part)) ? this.withoutOrphans(without(file, orphaned)) : file;
  }

  /** Whether a side removed an element and kept what needs it. That is its own problem to mend. */
  private leftDangling(id: string): boolean {
    return sides.some(
      (side) => !this.index[side].has(id) && walk(this.files[side]).some(([part]) => needs(part).includes(id)),
    );
  }

  private locate = (part: Part): Located => ({
    part,
    above: ancestorsIn(this.files.mine).get(part) ?? ancestorsIn(this.files.theirs).get(part) ?? [],
  });

  private ask(versions: Versions, property?: string, show?: (side: Side) => string): Side {
    const side = versions.mine ? "mine" : "theirs";
    const located = this.locate(versions[side]!);
    // Nobody would want to be asked about the bends of a flow, or which tool saved last.
    const path = [...located.above, located.part];
    if (path.some((part) => isEdge(part) || isLabel(part)) || path.slice(2, 3).some(isBookkeeping)) return "mine";
    const found = placeOf(located, this.index[side]);
    const place = { ...found, property: [found.property, property].filter(Boolean).join(" › ") };
    const [mine, theirs] = sides.map((one) => {
      const part = versions[one];
      if (!part) return undefined;
      return show?.(one) ?? (isElement(this.locate(part)) ? "Kept" : valueOf(part, this.index[one]));
    });
    const clash = { ...place, mine, theirs, key: JSON.stringify([place.element, place.property, mine, theirs]) };
    this.clashes.set(clash.key, clash);
    return this.choose(clash);
  }

  /** The side that changed something, or the chosen one if both did. */
  private pick(versions: Versions, equal: (a?: Part, b?: Part) => boolean, ask: () => Side): Side {
    const { base, mine, theirs } = versions;
    if (equal(mine, base) || equal(mine, theirs)) return "theirs";
    return equal(theirs, base) ? "mine" : ask();
  }

  private part(versions: Versions): Part | undefined {
    const { base, mine, theirs } = versions;
    if (!mine || !theirs) return this.lone(versions, mine ? "mine" : "theirs");
    if (same(mine, theirs) && same(mine, base)) return theirs;
    const keeper = this.keeperOfEnd(versions);
    if (keeper) return versions[keeper];
    if (this.isWhole(mine, theirs, base)) {
      const side = this.pick(versions, same, () => this.ask(versions));
      return {
        ...versions[side]!,
        lead: theirs.lead,
        head: theirs.head,
        end: side === "mine" && mine.type === "element" ? mine.end : theirs.end,
      };
    }
    const sameName = (a?: Part, b?: Part) => a?.name === b?.name && a?.space === b?.space;
    const named =
      versions[this.pick(versions, sameName, () => this.ask(versions, "Type", (side) => versions[side]!.name))]!;
    const parts = this.parts(versions);
    // An element that gains its first content, or loses its last, closes as in the file that did so.
    const empty = parts.every(inTag);
    const closing = (contentOf(theirs).length === 0) === empty ? theirs : mine;
    const end = theirs.type === "element" && empty ? closing.end : theirs.end;
    return { ...named, lead: theirs.lead, parts, tail: closing.tail, end };
  }

  /** Whether a choice kept an element for one side, although the other removed it. */
  private isRescuedFor = (side: Side, id: string) => this.rescued.has(id) && !this.index[opposite[side]].has(id);

  /** Removing an element leads its flow past it. If the element is kept, so are that end of the flow and its line. */
  private keeperOfEnd(versions: Versions): Side | undefined {
    const { base } = versions;
    if (!base || this.rescued.size === 0) return undefined;
    const flow = drawnBy(base);
    if (flow) return this.keptEnds.get(`incoming ${flow}`) ?? this.keptEnds.get(`outgoing ${flow}`);
    const end = flowEnds.get(base.name);
    if (!end) return undefined;
    const keeper = sides.find((side) => same(versions[side], base) && this.isRescuedFor(side, base.value ?? ""));
    if (keeper) this.keptEnds.set(`${end} ${idOf(this.locate(versions[keeper]!).above.at(-1)!)}`, keeper);
    return keeper;
  }

  /** Whether a part can be taken only from one side, as it is. */
  private isWhole(mine: Part, theirs: Part, base?: Part): boolean {
    if (mine.value !== undefined || mine.type !== theirs.type) return true;
    if (mine.name === "Bounds") return !same(theirs, base);
    if (!base) return isEdge(mine) || mine.name === "decisionTable";
    const bends = (part: Part) => part.parts.filter(isGeometry).length;
    if (isEdge(mine)) return !same(theirs, base) && (bends(mine) !== bends(base) || bends(theirs) !== bends(base));
    return misaligns(base, mine, theirs);
  }

  /** Decides about a part that only one side has: it added the part, or the other removed it. */
  private lone(versions: Versions, side: Side): Part | undefined {
    const part = versions[side];
    if (!part) return undefined;
    // The editor gives an empty label to each shape whose name is edited.
    if (side === "mine" && isLabel(part) && part.parts.length === 0) return undefined;
    const keeper = isReference(part) && this.keptEnds.get(`${part.name} ${textOf(part)?.trim()}`);
    if (keeper) return keeper === side ? part : undefined;
    const drawn = drawnBy(part);
    if (versions.base && drawn !== undefined) {
      const removedWithElement = this.index[side].has(drawn) && !this.index[opposite[side]].has(drawn);
      return (removedWithElement ? this.rescued.has(drawn) : !same(part, versions.base)) ? part : undefined;
    }
    if (versions.base) {
      const inside = [part, ...walk(part).map(([inner]) => inner)].flatMap((inner) => idOf(inner) ?? []);
      const wanted = !same(part, versions.base) || inside.some((id) => this.isNeeded(id, side));
      // What went only because its element did, such as a flow or a boundary event, comes back with it.
      const kept = wanted ? this.ask(versions) === side : needs(part).some((id) => this.isRescuedFor(side, id));
      if (!kept) return undefined;
      for (const id of inside) this.rescued.add(id);
    }
    return part.parts.length > 0 ? { ...part, parts: this.parts({ [side]: part }) } : part;
  }

  /** Whether one side's work depends on an element that the other side removed. */
  private isNeeded(id: string, side: Side): boolean {
    const removed = (one: string) => !this.index[opposite[side]].has(one);
    const edited = (one: string) => !same(this.index[side].get(one)?.part, this.index.base.get(one)?.part);
    const users = [...(referencesIn(this.files[side]).get(id) ?? [])];
    return (
      removed(id) &&
      users.some((user) => !referencesIn(this.files.base!).get(id)?.has(user) || (removed(user) && edited(user)))
    );
  }

  /** Merges the parts of one part. */
  private parts(of: Versions): Part[] {
    const pairs = { mine: matchParts(of.base, of.mine), theirs: matchParts(of.base, of.theirs) };
    const all: Versions[] = partsOf(of.base).map((base) => ({
      base,
      mine: pairs.mine.get(base),
      theirs: pairs.theirs.get(base),
    }));
    const added = (side: Side) => {
      const known = new Set(pairs[side].values());
      return partsOf(of[side]).filter((part) => !known.has(part));
    };
    const twins = match(added("mine"), added("theirs"), true);
    const paired = new Set(twins.values());
    for (const mine of added("mine")) all.push({ mine, theirs: twins.get(mine) });
    for (const theirs of added("theirs")) if (!paired.has(theirs)) all.push({ theirs });

    const merged = new Map<Versions, Part | undefined>(all.map((versions) => [versions, this.placed(versions)]));
    const declarations = (of.theirs ?? of.mine)!.parts.filter((part) => part.type === "namespace");
    const order = this.order(of, [...all, ...declarations.map((part) => ({ [of.theirs ? "theirs" : "mine"]: part }))]);
    return order.flatMap(
      (versions) => (merged.has(versions) ? merged.get(versions) : (versions.theirs ?? versions.mine)) ?? [],
    );
  }

  /** Merges a part, following one that a side moved to another container. It is left out where it no longer is. */
  private placed(here: Versions): Part | undefined {
    const id = idOf(here.mine ?? here.theirs ?? here.base!) ?? "";
    const [base, mine, theirs] = [this.index.base.get(id), this.index.mine.get(id), this.index.theirs.get(id)];
    if ((here.mine && here.theirs) || (!here.mine && !here.theirs) || (!base && !(mine && theirs)))
      return this.part(here);
    const everywhere = { base: base?.part, mine: mine?.part, theirs: theirs?.part };
    if (!mine || !theirs) return this.part(here.base || this.rescued.has(id) ? here : everywhere);
    const container = (part?: Part): Located | undefined => {
      const above = [base, mine, theirs].find((found) => found && found.part === part)?.above ?? [];
      const depth = above.findLastIndex((ancestor) => idOf(ancestor));
      return depth < 0 ? undefined : { part: above[depth]!, above: above.slice(0, depth) };
    };
    const containerId = (part?: Part) => container(part) && idOf(container(part)!.part);
    const ask = () => this.ask(everywhere, "Container", (side) => elementName(container(everywhere[side]) ?? mine));
    const side = this.pick(everywhere, (a, b) => containerId(a) === containerId(b), ask);
    return here[side] && this.part(everywhere);
  }

  /** Puts parts in their order, unless mine changed the order, and then each other part after its neighbour. */
  private order(of: Versions, all: Versions[]): Versions[] {
    const listOf = (side: Side | "base") => {
      const byPart = new Map(all.map((versions) => [versions[side], versions]));
      return of[side]?.parts.flatMap((part) => byPart.get(part) ?? []) ?? [];
    };
    const lists = { base: listOf("base"), mine: listOf("mine"), theirs: listOf("theirs") };
    let first: Side = "theirs";
    if (of.base && of.mine && of.theirs && isOrdered(of.theirs)) {
      const common = (side: Side | "base") => lists[side].filter((v) => v.base && v.mine && v.theirs && !inTag(v.base));
      const equal = (a: Side | "base", b: Side | "base") => {
        const other = common(b);
        return common(a).every((versions, i) => versions === other[i]);
      };
      const show = (side: Side) =>
        common(side)
          .map((versions) => this.title(versions[side]!, side))
          .join(", ");
      if (!equal("mine", "base") && !equal("mine", "theirs"))
        first = equal("theirs", "base") ? "mine" : this.ask(of, "Order", show);
    }
    const second = opposite[first];
    const order = [...lists[first]];
    let next = 0;
    for (const versions of lists[second]) {
      const part = versions[second]!;
      if (versions[first]) {
        next = (order[next] === versions ? next : order.indexOf(versions)) + 1;
        continue;
      }
      // It goes after what the other side added at the same place, but not between a comment and what that is about.
      const passes = (other?: Versions) => {
        const theirs = other?.[first];
        if (!theirs || inTag(theirs)) return !!theirs && (!inTag(part) || !other[second]);
        if (other[second] || inTag(part)) return false;
        return theirs.type === "comment" ? !theirs.lead.includes("\n") && next > 0 : rankOf(theirs) <= rankOf(part);
      };
      while (passes(order[next])) next++;
      order.splice(next++, 0, versions);
    }
    return order;
  }

  private title(part: Part, side: Side): string {
    return isElement(this.locate(part)) && part.name !== "rule"
      ? elementName(this.locate(part))
      : `(${valueOf(part, this.index[side])})`;
  }
}

/**
 * Applies the changes from base to mine to theirs. Where both changed the same thing, choose decides.
 * Without a base, every part of either side is kept.
 */
export function mergeTrees(
  files: { base?: Part; mine: Part; theirs: Part },
  choose: (clash: Clash) => Side,
): { file: Part; clashes: Clash[] } {
  const merge = new Merge(files, choose);
  const file = merge.run();
  return { file, clashes: [...merge.clashes.values()] };
}
