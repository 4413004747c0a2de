// Starts the real binary for one test file, and makes clients of it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import sdk from '@camunda8/sdk';

const root = fileURLToPath(new URL('../..', import.meta.url));
const binary = process.env.MORTISE_BINARY ?? join(root, process.platform === 'win32' ? 'mortise.exe' : 'mortise');

export const model = (name) => join(root, 'internal/api/camunda/rest/testdata', name);
export const routes = () => readFileSync(model('routes.txt'), 'utf8').trim().split(/\r?\n/);
export const file = (path) => new File([readFileSync(path)], basename(path));

// The last argument of the newer client's reads. Mortise's are never behind its writes.
export const now = { consistency: { waitUpToMs: 0 } };

// The version is that of @camunda8/orchestration-cluster-api.
export async function serve(version = 9) {
  const { createCamundaClient } = await import(version === 9 ? 'orchestration-9' : '@camunda8/orchestration-cluster-api');
  const directory = mkdtempSync(join(tmpdir(), 'mortise-compat-'));
  const db = ['--db', `sqlite:${join(directory, 'mortise.db')}`];
  const child = spawn(binary, ['serve', ...db, '--listen', '127.0.0.1:0', '--log-level', 'warn'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  process.on('exit', () => child.kill('SIGKILL'));
  after(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(directory, { recursive: true });
  });
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(([code]) => [`the server exited with ${code}`]),
  ]);
  const address = line.match(/http:\/\/\S+/)?.[0] ?? assert.fail(line);

  return {
    client: (config = {}, validation = 'req:strict,res:strict') => createCamundaClient({
      config: { CAMUNDA_REST_ADDRESS: version === 9 ? address : `${address}/8.8`, CAMUNDA_AUTH_STRATEGY: 'NONE', CAMUNDA_SDK_VALIDATION: validation, ...config },
    }),
    olderClient: (config = {}) => new sdk.Camunda8({
      ZEEBE_REST_ADDRESS: address, CAMUNDA_AUTH_STRATEGY: 'NONE', CAMUNDA_LOG_LEVEL: 'none', ...config,
    }).getCamundaRestClient(),
    grpcClient: (config = {}) => new sdk.Camunda8({
      ZEEBE_GRPC_ADDRESS: address.replace('http', 'grpc'), CAMUNDA_AUTH_STRATEGY: 'NONE', CAMUNDA_LOG_LEVEL: 'none', ZEEBE_CLIENT_LOG_LEVEL: 'NONE', ...config,
    }).getZeebeGrpcApiClient(),
    // The settings of a client that was set up for Camunda's cloud, with another address for its tokens.
    oauth: (key) => ({
      CAMUNDA_AUTH_STRATEGY: 'OAUTH', CAMUNDA_OAUTH_URL: `${address}/oauth/token`,
      CAMUNDA_CLIENT_ID: 'any', CAMUNDA_CLIENT_SECRET: key, ZEEBE_CLIENT_ID: 'any', ZEEBE_CLIENT_SECRET: key, CAMUNDA_TOKEN_DISK_CACHE_DISABLE: true,
    }),
    key: (...flags) => execFileSync(binary, ['key', 'create', ...db, ...flags], { encoding: 'utf8', stdio: 'pipe' }).trim(),

    // Fails unless the server's own metrics show a success on every route: with work, on those for
    // running work, which the list has last, and without it on the others.
    async assertEveryRouteServed(but = [], { work = false } = {}) {
      const metrics = await (await fetch(`${address}/metrics`)).text();
      const served = [...metrics.matchAll(/_count\{route="(\w+) \/v2\/([^"]+)",status="20\d"\}/g)].map((m) => `${m[1]} ${m[2]}`);
      const split = routes().indexOf('GET authentication/me');
      assert.deepEqual((work ? routes().slice(split) : routes().slice(0, split)).filter((route) => !served.includes(route)), but);
    },
  };
}

// Asks until there is an answer, for what happens in the background.
export async function eventually(ask) {
  for (const deadline = Date.now() + 30_000; ; await pause(20)) {
    const answer = await ask();
    if (answer) return answer;
    assert.ok(Date.now() < deadline, `no answer from ${ask}`);
  }
}

export function only({ items }) {
  assert.equal(items.length, 1, `one item is expected: ${inspect(items)}`);
  return items[0];
}

// Asserts that actual has at least the given fields.
export function has(actual, fields) {
  assert.deepEqual(Object.fromEntries(Object.keys(fields).map((name) => [name, actual[name]])), fields);
}
