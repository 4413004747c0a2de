// The gRPC client in @camunda8/sdk. gRPC has no searches, so those go through its REST client.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { eventually, has, model, only, serve } from './server.js';

const server = await serve();
const [client, rest] = [server.grpcClient(), server.olderClient()];
after(() => client.close());
const deploy = async (resource) => (await client.deployResource(resource)).deployments;
const [{ process: order }] = await deploy({ processFilename: model('order.bpmn') });
await deploy({ processFilename: model('echo.bpmn') });

const start = async (request) => (await client.createProcessInstance({ bpmnProcessId: 'order', variables: {}, ...request })).processInstanceKey;
const state = async (processInstanceKey) => only(await rest.searchProcessInstances({ filter: { processInstanceKey } })).state;
const waiting = async (processInstanceKey) => only(await rest.searchElementInstances({ filter: { processInstanceKey, state: 'ACTIVE' } }));
const activate = async () => only({ items: await client.activateJobs({ type: 'charge', worker: 'till', timeout: 60_000, maxJobsToActivate: 5, requestTimeout: 10_000 }) });

test('definitions are deployed, evaluated and deleted', async () => {
  has((await client.topology()).brokers[0].partitions[0], { role: 'LEADER', health: 'HEALTHY' });
  has(order, { bpmnProcessId: 'order', version: 1, tenantId: '<default>' });
  has((await deploy({ formFilename: model('review.form') }))[0].form, { formId: 'review' });
  const { decisionRequirements } = (await deploy({ decisionFilename: model('price.dmn') })).at(-1);
  has(await client.evaluateDecision({ decisionId: 'price', variables: { total: 200 } }), { decisionOutput: '180', decisionRequirementsId: 'pricing' });
  await client.deleteResource({ resourceKey: decisionRequirements.decisionRequirementsKey });
  await assert.rejects(client.evaluateDecision({ decisionId: 'price', variables: {} }), { code: 5 });
});

test('an order passes a job, a message and a signal', async () => {
  const processInstanceKey = await start({ variables: { orderId: 'o-1' } });
  const job = await activate();
  has(job, { processInstanceKey, processDefinitionKey: order.processDefinitionKey, elementId: 'charge', retries: 2 });
  has(job.customHeaders, { currency: 'EUR' });
  await client.updateJobTimeout({ jobKey: job.key, timeout: 120_000 });
  await client.completeJob({ jobKey: job.key, variables: { receipt: 7 } });
  await client.modifyProcessInstance({
    processInstanceKey, activateInstructions: [{ elementId: 'payment', ancestorElementInstanceKey: '-1', variableInstructions: [] }],
    terminateInstructions: [{ elementInstanceKey: (await waiting(processInstanceKey)).elementInstanceKey }],
  });
  await client.publishMessage({ name: 'paid', correlationKey: 'o-1', timeToLive: 0, variables: {} });
  await client.broadcastSignal({ signalName: 'shipped' });
  await eventually(async () => await state(processInstanceKey) === 'COMPLETED');
});

test('a job fails into an incident, is repaired, and throws an error', async () => {
  const processInstanceKey = await start();
  const { key: jobKey } = await activate();
  await client.failJob({ jobKey, retries: 0, errorMessage: 'the bank is closed', retryBackOff: 0 });
  const { incidentKey, errorMessage } = only(await rest.searchIncidents({ filter: { processInstanceKey } }));
  assert.equal(errorMessage, 'the bank is closed');
  await client.setVariables({ elementInstanceKey: processInstanceKey, variables: { bank: 'other' }, local: false });
  await client.updateJobRetries({ jobKey, retries: 1 });
  await client.resolveIncident({ incidentKey });
  has((await activate()).variables, { bank: 'other' });
  await client.throwError({ jobKey, errorCode: 'DECLINED', errorMessage: 'no funds', variables: {} });
  assert.equal(await state(processInstanceKey), 'COMPLETED');
});

test('an instance is migrated and canceled', async () => {
  const processInstanceKey = await start({ startInstructions: [{ elementId: 'shipment' }] });
  const [{ process }] = await deploy({ name: 'order.bpmn', process: Buffer.from(readFileSync(model('order.bpmn'), 'utf8').replaceAll('"shipment"', '"delivery"')) });
  await client.migrateProcessInstance({
    processInstanceKey,
    migrationPlan: { targetProcessDefinitionKey: process.processDefinitionKey, mappingInstructions: [{ sourceElementId: 'shipment', targetElementId: 'delivery' }] },
  });
  has(await waiting(processInstanceKey), { elementId: 'delivery' });
  await client.cancelProcessInstance(processInstanceKey);
  assert.equal(await state(processInstanceKey), 'TERMINATED');
});

const echo = (job) => job.retries === 3 ? job.fail('not yet') : job.complete({ twice: job.variables.n * 2 });
const run = async (n) => (await client.createProcessInstanceWithResult({ bpmnProcessId: 'echo', variables: { n }, requestTimeout: 60_000 })).variables.twice;

test('a stream serves awaited instances', async (t) => {
  // After its first poll, this worker has only its stream.
  const stream = await client.streamJobs({ type: 'echo', worker: 'stream', timeout: 30_000, tenantIds: ['<default>'], pollInterval: -1, taskHandler: echo });
  t.mock.method(console, 'error', () => {}); // it reports its own closing
  assert.deepEqual(await Promise.all([1, 2, 3].map(run)), [2, 4, 6]);
  stream.close();
  await client.topology();
});

test('the polling worker serves an awaited instance', async (t) => {
  const worker = client.createWorker({ taskType: 'echo', longPoll: 1000, pollInterval: 10, taskHandler: echo });
  t.after(() => worker.close());
  assert.equal(await run(21), 42);
});

test("a key signs in as a client's secret", async (t) => {
  const key = server.key('--role', 'viewer');
  const viewer = server.grpcClient({ ...server.oauth(key), ZEEBE_GRPC_CLIENT_RETRY: false });
  t.after(() => viewer.close());
  has(await viewer.topology(), { clusterSize: 1 });
  await assert.rejects(viewer.broadcastSignal({ signalName: 'shipped' }), { code: 7 });
});
