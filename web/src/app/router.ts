import { createValue, useValue } from "../ui/value";

/** Where Studio and the API are mounted, ending in a slash. Every script is one folder below. */
export const root = import.meta.env.DEV ? "/" : new URL(import.meta.url).pathname.replace(/assets\/[^/]*$/, "");

export type Query = Record<string, string | number | boolean | null | undefined>;

/** A template tag that escapes each value as one segment of a path. */
export const path = (parts: TemplateStringsArray, ...values: (string | number)[]): string =>
  String.raw({ raw: parts }, ...values.map(encodeURIComponent));

export function withQuery(address: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value);
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? address + (address.includes("?") ? "&" : "?") + text : address;
}

const current = createValue(new URL(location.href));

export const useLocation = (): URL => useValue(current);

export const tenant = (): string => current.get().searchParams.get("tenant") || "default";

/** The query of the view on screen. */
export const useParams = (): Partial<Record<string, string>> => Object.fromEntries(useLocation().searchParams);

/** The address of a view, in the tenant on screen unless the query names another. */
export function href(view: string, query: Query = {}): string {
  const scope = query.tenant ?? tenant();
  return withQuery(root + view, { ...query, tenant: scope !== "default" && scope });
}

/** The address of the view on screen with a changed query, on its first page. */
export function here(changes: Query): string {
  const url = current.get();
  return withQuery(url.pathname, { ...Object.fromEntries(url.searchParams), cursor: null, ...changes });
}

export function segmentsOf(url: URL): string[] {
  const raw = url.pathname.slice(root.length).split("/").filter(Boolean);
  try {
    return raw.map(decodeURIComponent);
  } catch {
    return raw;
  }
}

export function navigate(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", address);
  current.set(new URL(location.href));
}

/** Follows plain clicks on Studio's own links without a reload. The browser gets all others. */
export function followLinks(): void {
  addEventListener("popstate", () => current.set(new URL(location.href)));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.button) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (link.target || link.download || link.hash || !link.href.startsWith(location.origin + root)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
