import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

// `npm run binary` builds it, around the build of Studio that is there at the time.
export const binary = join(import.meta.dirname, "../node_modules/.cache/mortise");

/** Starts the binary on a free port and a new database. */
export async function serve(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "studio-"));
  const args = ["serve", "--db", "sqlite:studio.db", "--listen", "127.0.0.1:0", "--log-level", "warn", ...flags];
  const child = spawn(binary, args, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  process.on("exit", () => child.kill("SIGKILL"));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error(`the server did not start: ${line}`);
  return {
    url,
    async stop() {
      child.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

/** Calls one tenant's API. A body that is text is sent as it is. */
export function apiOf(server, tenant) {
  return async (route, body, headers) => {
    const [method, path] = route.split(" ");
    const url = server.url + (path.startsWith("/") ? path : `/api/v1/tenants/${encodeURIComponent(tenant)}/${path}`);
    const response = await fetch(url, {
      method,
      headers,
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${route} gave ${response.status}: ${text}`);
    return { ...(/^\{/.test(text) && JSON.parse(text)), text };
  };
}

/** Puts a server behind a reverse proxy that serves it under a prefix, and nothing else. */
export async function underPrefix(server, prefix) {
  const proxy = createServer((incoming, answer) => {
    if (!incoming.url.startsWith(`${prefix}/`)) return answer.writeHead(404).end();
    const { method, headers } = incoming;
    const outgoing = request(server.url + incoming.url.slice(prefix.length), { method, headers }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    );
    incoming.pipe(outgoing).on("error", () => answer.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${proxy.address().port}${prefix}`, stop: () => proxy.close().closeAllConnections() };
}
