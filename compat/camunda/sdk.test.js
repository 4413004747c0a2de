// The older REST client in @camunda8/sdk.
import assert from 'node:assert/strict';
import { createReadStream, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually, has, model, only, serve } from './server.js';

const server = await serve();
const client = server.olderClient();
const deployed = await client.deployResourcesFromFiles(['order.bpmn', 'echo.bpmn', 'price.dmn', 'review.form'].map(model));
const { processDefinitionKey } = deployed.processes[0];

// For the routes that this client has no method of its own for.
const get = (urlPath, more) => client.callApiEndpoint({ method: 'GET', urlPath, ...more });
const search = (what, filter) => client.callApiEndpoint({ method: 'POST', urlPath: `${what}/search`, body: { filter } });

const start = async (request) => (await client.createProcessInstance({ processDefinitionId: 'order', variables: {}, ...request })).processInstanceKey;
const state = async (processInstanceKey) => only(await client.searchProcessInstances({ filter: { processInstanceKey } })).state;
const activate = async () => only({ items: await client.activateJobs({ type: 'charge', worker: 'till', timeout: 60_000, maxJobsToActivate: 5 }) });

test('the cluster answers', async () => {
  has(await client.getTopology(), { clusterSize: 1 });
  assert.equal(await get('status', { json: false }), '');
});

test('definitions are deployed, found and evaluated', async () => {
  has(deployed.forms[0], { formId: 'review', resourceName: 'review.form' });
  has(only(await client.searchProcessDefinitions({ filter: { processDefinitionId: 'order' } })), { processDefinitionKey });
  has(await client.getProcessDefinition(processDefinitionKey), { name: 'Order', version: 1 });
  assert.equal(await client.getProcessDefinitionXML(processDefinitionKey), readFileSync(model('order.bpmn'), 'utf8'));

  const { decisionDefinitionKey } = only(await search('decision-definitions', { name: 'Price' }));
  has(await get(`decision-definitions/${decisionDefinitionKey}`), { decisionRequirementsKey: deployed.decisionRequirements[0].decisionRequirementsKey });
  assert.equal(await get(`decision-definitions/${decisionDefinitionKey}/xml`, { json: false }), readFileSync(model('price.dmn'), 'utf8'));
  has(await client.evaluateDecision({ decisionDefinitionId: 'price', variables: { total: 200 } }), { output: '180' });

  await client.deleteResource({ resourceKey: deployed.decisionRequirements[0].decisionRequirementsKey });
  assert.deepEqual((await search('decision-definitions', {})).items, []);
});

test('an order passes a job, a task, a message and a signal', async () => {
  const processInstanceKey = await start({ variables: { orderId: 'o-1' } });
  const job = await activate();
  has(job, { processInstanceKey, elementId: 'charge', retries: 2 });
  await job.modifyJobTimeout({ newTimeoutMs: 120_000 });
  has(only(await search('jobs', { processInstanceKey })), { jobKey: job.jobKey, worker: 'till' });
  has(await client.getElementInstance(job.elementInstanceKey), { type: 'SERVICE_TASK' });
  await job.complete({ receipt: { id: 7 } });

  const { userTaskKey } = only(await client.searchUserTasks({ filter: { processInstanceKey } }));
  await client.assignUserTask({ userTaskKey, assignee: 'first' });
  await client.updateUserTask({ userTaskKey, changeset: { candidateGroups: [], dueDate: '2031-01-31T12:00:00Z' } });
  await client.callApiEndpoint({ method: 'PATCH', urlPath: `user-tasks/${userTaskKey}`, body: { changeset: { priority: 9 } } });
  has(await client.getUserTask(userTaskKey), { assignee: 'first', candidateGroups: [], dueDate: '2031-01-31T12:00:00Z', priority: 9 });
  await client.unassignUserTask({ userTaskKey });
  has(await get(`user-tasks/${userTaskKey}/form`), { formId: 'review' });
  has(only(await client.searchUserTaskVariables({ userTaskKey, filter: { name: 'note' } })), { value: '"check it"' });
  await client.completeUserTask({ userTaskKey, variables: { approved: true } });

  has(await client.correlateMessage({ name: 'paid', correlationKey: 'o-1' }), { processInstanceKey });
  await client.broadcastSignal({ signalName: 'shipped' });
  await eventually(async () => await state(processInstanceKey) === 'COMPLETED');
  const { variableKey } = only(await client.searchVariables({ filter: { processInstanceKey, name: 'receipt' } }));
  has(await client.getVariable({ variableKey }), { value: { id: 7 } });
});

test('a job fails into an incident, is repaired, and throws an error', async () => {
  const processInstanceKey = await start();
  const job = await activate();
  await job.fail({ retries: 0, errorMessage: 'the bank is closed' });
  const { incidentKey } = only(await client.searchIncidents({ filter: { processInstanceKey } }));
  has(await get(`incidents/${incidentKey}`), { errorMessage: 'the bank is closed' });
  await client.updateElementInstanceVariables({ elementInstanceKey: processInstanceKey, variables: { bank: 'other' }, local: false });
  await client.updateJob({ jobKey: job.jobKey, retries: 1 });
  await client.resolveIncident(incidentKey);
  const again = await activate();
  has(again.variables, { bank: 'other' });
  await again.error({ errorCode: 'DECLINED', errorMessage: 'no funds' });
  has(await get(`process-instances/${processInstanceKey}`), { state: 'COMPLETED' });
});

test('an instance is modified, migrated and canceled', async () => {
  const processInstanceKey = await start({ variables: { orderId: 'o-2' } });
  const waiting = async () => only(await client.searchElementInstances({ filter: { processInstanceKey, state: 'ACTIVE' } }));
  await client.publishMessage({ name: 'paid', correlationKey: 'o-2', timeToLive: 60_000 });
  await client.modifyProcessInstance({
    processInstanceKey, activateInstructions: [{ elementId: 'payment' }], terminateInstructions: [{ elementInstanceKey: (await waiting()).elementInstanceKey }],
  });
  const content = readFileSync(model('order.bpmn'), 'utf8').replaceAll('"shipment"', '"delivery"');
  const next = (await client.deployResources([{ name: 'order.bpmn', content }])).processes[0];
  await client.migrateProcessInstance({
    processInstanceKey, targetProcessDefinitionKey: next.processDefinitionKey, mappingInstructions: [{ sourceElementId: 'shipment', targetElementId: 'delivery' }],
  });
  has(await waiting(), { elementId: 'delivery' });
  await client.cancelProcessInstance({ processInstanceKey });
  assert.equal(await state(processInstanceKey), 'TERMINATED');
  await assert.rejects(client.cancelProcessInstance({ processInstanceKey }), { statusCode: 404, title: 'NOT_FOUND' });
});

test('the job worker serves an awaited instance, after a handler that throws', async (t) => {
  const worker = client.createJobWorker({
    type: 'echo', worker: 'echo', timeout: 30_000, maxJobsToActivate: 2, pollIntervalMs: 10,
    jobHandler(job) {
      if (job.retries === 3) throw new Error('not yet');
      return job.complete({ twice: job.variables.n * 2, left: job.retries });
    },
  });
  t.after(() => worker.stop());
  const result = await client.createProcessInstanceWithResult({ processDefinitionId: 'echo', variables: { n: 21 }, requestTimeout: 60_000 });
  has(result.variables, { twice: 42, left: 2 });
});

test('documents are uploaded, linked, downloaded and deleted', async () => {
  const content = readFileSync(model('order.bpmn'));
  const metadata = { fileName: 'copy.xml', contentType: 'text/xml', size: content.length, processDefinitionId: 'order' };
  const copy = await client.uploadDocument({ file: createReadStream(model('order.bpmn')), metadata });
  has(copy.metadata, metadata);
  assert.deepEqual(await client.downloadDocument(copy), content);
  const { url } = await client.createDocumentLink({ ...copy, timeToLive: 60_000 });
  assert.equal(await (await fetch(url)).text(), content.toString());
  await client.deleteDocument(copy);
  await assert.rejects(client.downloadDocument(copy), /404/);

  const { createdDocuments } = await client.uploadDocuments({ files: ['echo.bpmn', 'price.dmn'].map((name) => createReadStream(model(name))) });
  assert.deepEqual(createdDocuments.map((each) => each.metadata.fileName), ['echo.bpmn', 'price.dmn']);
  assert.deepEqual(await client.downloadDocument(createdDocuments[1]), readFileSync(model('price.dmn')));
});

test('every route was served', () => server.assertEveryRouteServed(['POST documents/{id}/links']));

test("a key signs in as a bearer token, and as a client's secret", async () => {
  const key = server.key('--role', 'viewer');
  await eventually(() => client.getTopology().then(() => false, (error) => error.statusCode === 401));
  const viewer = server.olderClient({ CAMUNDA_AUTH_STRATEGY: 'BEARER', CAMUNDA_OAUTH_TOKEN: key });
  has(await viewer.getProcessDefinition(processDefinitionKey), { name: 'Order' });
  await assert.rejects(viewer.broadcastSignal({ signalName: 'shipped' }), { statusCode: 403 });
  has(await server.olderClient(server.oauth(key)).getProcessDefinition(processDefinitionKey), { name: 'Order' });
});
