import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * Keeps the rows of a scrolled list in their place while rows above them come and go, which not
 * every browser does by itself. A list that is at its top stays there, and shows what is new.
 */
export function useSteadyScroll(list: RefObject<HTMLElement>): void {
  const placeOf = (row: Element) => row.getBoundingClientRect().top - list.current!.getBoundingClientRect().top;
  // This runs during the render, and so measures the rows as they were.
  const rows = list.current?.scrollTop ? [...list.current.querySelectorAll("li")] : [];
  const before = rows.map((row) => ({ row, place: placeOf(row) })).filter(({ place }) => place >= 0);
  useLayoutEffect(() => {
    const anchor = before.find(({ row }) => row.isConnected);
    const shift = anchor ? placeOf(anchor.row) - anchor.place : 0;
    // Even setting the same position would stop a flick of the finger.
    if (Math.abs(shift) >= 1) list.current!.scrollTop += shift;
  });
}
