import { lazy } from "../ui/lazy";

/** A read-only diagram with marks. */
export const Diagram = lazy(() => import("./Viewer").then((module) => module.Viewer));
