import { useRef } from "preact/hooks";
import { get, inTenant } from "../api/http";
import { LIVE, type Read, useRead } from "../api/read";
import type { HistoryEntry, Instance, List } from "../api/types";
import { path } from "../app/router";
import type { Mark } from "../diagram/canvas";
import { withNames } from "../diagram/names";
import { count } from "../ui/text";
import { activeCounts } from "./position";

const PAGE = 500;
const MOST = 40 * PAGE;

export interface InstanceState {
  instance: Instance;
  history: HistoryEntry[];
  /** There is more history than a page can sensibly hold. */
  cut: boolean;
}

/** Follows an instance until it ends. History only grows, so a full page of it is read just once. */
export function useInstance(key: string): Read<InstanceState> {
  const full = useRef({ entries: [] as HistoryEntry[], cursor: "" });
  const ended = useRef<InstanceState | undefined>(undefined);
  const load = async (route: string) => {
    if (ended.current) return ended.current;
    // The instance is read first, so that the history is never behind it.
    const instance = await get<Instance>(inTenant(route));
    let { entries, cursor } = full.current;
    let more = true;
    while (more && entries.length < MOST) {
      const page = await get<List<HistoryEntry>>(inTenant(`${route}/history`, { cursor, limit: PAGE }));
      entries = entries.concat(page.items);
      more = !!page.next;
      if (page.next) full.current = { entries, cursor: (cursor = page.next) };
    }
    const state = { instance, history: entries, cut: more };
    if (instance.state !== "active") ended.current = state;
    return state;
  };
  return useRead(path`instances/${key}`, load, LIVE);
}

/** The path taken, the tokens and the incidents. */
export function marksOf({ instance, history }: InstanceState, nameOf: (element: string) => string): Mark[] {
  const active = activeCounts(instance);
  // An element that has run several times is drawn as it last ended.
  const endings = new Map(
    history
      .filter(({ type }) => ["completed", "terminated", "flow"].includes(type))
      .map(({ element, type }) => [element, type]),
  );
  return [
    ...[...endings].flatMap(([element, type]): Mark[] => {
      if (type !== "terminated") return [{ element, class: "taken" }];
      if (active.has(element) || element === instance.process) return [];
      return [{ element, class: "terminated", pin: { text: "×", title: "Terminated", tone: "warn" } }];
    }),
    ...[...active].map(([element, length]): Mark => {
      return { element, class: "waiting", pin: { text: String(length), title: count(length, "token"), tone: "info" } };
    }),
    ...[...Map.groupBy(instance.incidents, ({ element }) => element)].map(([element, [first]]): Mark => {
      return {
        element,
        class: "failing",
        pin: { text: "!", title: withNames(first?.message ?? "", nameOf), tone: "bad" },
      };
    }),
  ];
}
