// The operations of 8.9 by which operators follow and steer running work, with strict validation.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { eventually, file, has, model, now, only, routes, serve } from './server.js';

const server = await serve();
const client = server.client();
const deployed = await client.createDeployment({ resources: ['order.bpmn', 'work.bpmn', 'price.dmn', 'review.form'].map((name) => file(model(name))) });
const { processDefinitionKey } = deployed.processes.find((p) => p.processDefinitionId === 'order');
const period = { from: new Date(Date.now() - 3_600_000).toISOString(), to: new Date(Date.now() + 3_600_000).toISOString() };

const start = async (processDefinitionId, variables, more) => (await client.createProcessInstance({ processDefinitionId, variables, ...more })).processInstanceKey;
const tokenAt = async (elementId) => (await client.searchElementInstances({ filter: { elementId } }, now)).items[0].elementInstanceKey;
const ended = ({ batchOperationKey }) => eventually(async () => {
  const batch = await client.getBatchOperation({ batchOperationKey }, now);
  return batch.endDate && batch;
});

test("each of the client's operations is served, or the docs say why not", () => {
  const source = readFileSync(createRequire(import.meta.url).resolve('orchestration-9'), 'utf8');
  const blank = (route) => route.replaceAll(/\{\w+\}/g, '{}');
  const all = [...source.matchAll(/\)\.(get|post|put|patch|delete)\(\{[\s\S]*?url: "\/([^"]+)"/g)].map((m) => blank(`${m[1].toUpperCase()} ${m[2]}`));
  const served = [...routes().map(blank), 'PUT clock', 'POST clock/reset'];
  let missing = all.filter((route) => !served.includes(route));
  const docs = readFileSync(new URL('../../docs/camunda-api.md', import.meta.url), 'utf8');
  assert.ok(docs.includes(`serves ${all.length - missing.length} of the ${all.length} REST operations`), `${missing.length} of ${all.length} are missing`);
  for (const [, names, count] of docs.split('### Not served')[1].split('\n#')[0].matchAll(/^\| (.*) \| (\d+) \|/gm)) {
    const named = [...names.matchAll(/`(\w+ )?\/([^`]+)`/g)];
    const rest = missing.filter((route) => !named.some(([, method, path]) => (method ? route === method + path : route.split(/[ /]/)[1] === path)));
    assert.equal(missing.length - rest.length, Number(count), names);
    missing = rest;
  }
  assert.deepEqual(missing, []);
});

test('the caller, resources and start forms are read', async () => {
  has(await client.getAuthentication(), { roles: ['admin'], canLogout: false });
  has(await client.getResource({ resourceKey: processDefinitionKey }), { resourceId: 'order', versionTag: 'spring' });
  assert.equal(await client.getResourceContent({ resourceKey: processDefinitionKey }), readFileSync(model('order.bpmn'), 'utf8'));
  const quote = deployed.processes.find((p) => p.processDefinitionId === 'quote');
  has(await client.getStartProcessForm({ processDefinitionKey: quote.processDefinitionKey }, now), { formKey: deployed.forms[0].formKey });
});

test('expressions see cluster variables', async () => {
  const [name, tenantId] = ['tax', '<default>'];
  const rate = async () => (await client.evaluateExpression({ expression: '=camunda.vars.env.tax.rate * n', variables: { n: 10 } })).result;
  await client.createGlobalClusterVariable({ name, value: { rate: 1 } });
  await client.updateGlobalClusterVariable({ name, value: { rate: 2 } });
  await client.createTenantClusterVariable({ tenantId, name, value: { rate: 3 } });
  await client.updateTenantClusterVariable({ tenantId, name, value: { rate: 4 } });
  has(await client.getGlobalClusterVariable({ name }, now), { value: '{"rate":2}', scope: 'GLOBAL', tenantId: null });
  has(await client.getTenantClusterVariable({ tenantId, name }, now), { value: '{"rate":4}' });
  has(only(await client.searchClusterVariables({ filter: { scope: 'TENANT' } }, now)), { tenantId, isTruncated: false });
  assert.equal(await rate(), 40);
  await client.deleteTenantClusterVariable({ tenantId, name });
  assert.equal(await rate(), 20);
  await client.deleteGlobalClusterVariable({ name });
  assert.equal(await rate(), null);
});

test('decisions are traced and deleted', async () => {
  const { decisionRequirementsKey } = only(await client.searchDecisionRequirements({ filter: { decisionRequirementsId: 'pricing' } }, now));
  has(await client.getDecisionRequirements({ decisionRequirementsKey }, now), { resourceName: 'price.dmn' });
  assert.equal(await client.getDecisionRequirementsXml({ decisionRequirementsKey }, now), readFileSync(model('price.dmn'), 'utf8'));
  const processInstanceKey = await start('quote', { total: 200 });
  const { decisionEvaluationInstanceKey } = only(await client.searchDecisionInstances({ filter: { processInstanceKey, decisionDefinitionId: 'discount' } }, now));
  has((await client.getDecisionInstance({ decisionEvaluationInstanceKey }, now)).matchedRules[0], { ruleId: 'large' });
  const { decisionEvaluationKey } = await client.evaluateDecision({ decisionDefinitionId: 'price', variables: { total: 5 } });
  has(await client.getUsageMetrics({ startTime: period.from, endTime: period.to, withTenants: true }, now), { processInstances: 1, decisionInstances: 4 });
  await client.deleteDecisionInstance({ decisionEvaluationKey });
  await client.deleteProcessInstance({ processInstanceKey });
  has(await client.searchDecisionInstances({}, now), { items: [] });
});

test('subscriptions are found, open and correlated', async () => {
  const processInstanceKey = await start('order', { orderId: 'o-1' }, { startInstructions: [{ elementId: 'payment' }] });
  has(only(await client.searchMessageSubscriptions({ filter: { processInstanceKey } }, now)), { messageName: 'paid', correlationKey: 'o-1' });
  has(only(await client.getProcessDefinitionMessageSubscriptionStatistics({}, now)), { processDefinitionKey, activeSubscriptions: 1 });
  await client.correlateMessage({ name: 'paid', correlationKey: 'o-1' });
  has(only(await client.searchCorrelatedMessageSubscriptions({ filter: { messageName: 'paid' } }, now)), { processInstanceKey, elementId: 'payment' });
  await client.cancelProcessInstance({ processInstanceKey });
});

test('a condition starts an instance, whose ad-hoc sub-process is steered', async () => {
  const { processInstanceKey } = only({ items: (await client.evaluateConditionals({ variables: { degrees: 35 } })).processInstances });
  await client.activateAdHocSubProcessActivities({ adHocSubProcessInstanceKey: await tokenAt('handling'), elements: [{ elementId: 'cool' }] });
  const { userTaskKey } = only(await client.searchUserTasks({ filter: { processInstanceKey } }, now));
  has(only(await client.searchUserTaskEffectiveVariables({ userTaskKey, filter: { name: 'degrees' } }, now)), { value: '35' });
  has(await client.searchUserTaskAuditLogs({ userTaskKey }, now), { items: [] });
  await client.cancelProcessInstance({ processInstanceKey });
  const log = only(await client.searchAuditLogs({ filter: { processInstanceKey, operationType: 'CANCEL' } }, now));
  assert.deepEqual(await client.getAuditLog({ auditLogKey: log.auditLogKey }, now), log);
});

test('an incident in a called instance is found, counted and resolved', async () => {
  const processInstanceKey = await start('shop');
  const [job] = (await client.activateJobs({ type: 'charge', worker: 'till', timeout: 60_000, maxJobsToActivate: 1 })).jobs;
  await client.failJob({ jobKey: job.jobKey, retries: 0, errorMessage: 'no card' });
  const child = { processInstanceKey: job.processInstanceKey };
  assert.deepEqual((await client.getProcessInstanceCallHierarchy(child, now)).map((e) => e.processDefinitionName), ['Shop', 'Order']);
  has(only(await client.getProcessInstanceSequenceFlows(child, now)), { elementId: 'f1' });
  has(only(await client.searchProcessInstanceIncidents({ processInstanceKey }, now)), child);
  has(only(await client.searchElementInstanceIncidents({ elementInstanceKey: await tokenAt('selling') }, now)), child);

  has((await client.getProcessInstanceStatistics(child, now)).items[0], { elementId: 'charge', incidents: 1 });
  has((await client.getProcessDefinitionStatistics({ processDefinitionKey, filter: { state: 'ACTIVE' } }, now)).items[0], { elementId: 'charge', incidents: 1 });
  has((await client.getProcessDefinitionInstanceStatistics({}, now)).items[0], { processDefinitionId: 'order', activeInstancesWithIncidentCount: 1 });
  has(only(await client.getProcessDefinitionInstanceVersionStatistics({ filter: { processDefinitionId: 'order' } }, now)), { processDefinitionKey });
  const { errorHashCode } = only(await client.getProcessInstanceStatisticsByError({}, now));
  has(only(await client.getProcessInstanceStatisticsByDefinition({ filter: { errorHashCode } }, now)), { processDefinitionKey });
  const filter = { ...period, jobType: 'charge' };
  has((await client.getGlobalJobStatistics(filter, now)).failed, { count: 1 });
  has(only(await client.getJobTypeStatistics({ filter }, now)), { jobType: 'charge', workers: 1 });
  has(only(await client.getJobWorkerStatistics({ filter }, now)), { worker: 'till' });
  assert.ok((await client.getJobTimeSeriesStatistics({ filter: { ...filter, resolution: 'PT1H' } }, now)).items.some((span) => span.failed.count === 1));
  has(only(await client.getJobErrorStatistics({ filter }, now)), { errorMessage: 'no card' });

  has(await ended(await client.resolveProcessInstanceIncidents({ processInstanceKey })), { operationsCompletedCount: 1 });
  has(await ended(await client.resolveIncidentsBatchOperation({ filter: {} })), { operationsTotalCount: 0 });
});

test('batches move, migrate, cancel and delete', async () => {
  const processInstanceKey = await start('order');
  const filter = { processInstanceKey };
  await ended(await client.modifyProcessInstancesBatchOperation({ filter, moveInstructions: [{ sourceElementId: 'charge', targetElementId: 'review' }] }));
  const migrationPlan = {
    targetProcessDefinitionKey: deployed.processes.find((p) => p.processDefinitionId === 'shop').processDefinitionKey,
    mappingInstructions: [{ sourceElementId: 'review', targetElementId: 'sweep' }],
  };
  await ended(await client.migrateProcessInstancesBatchOperation({ filter, migrationPlan }));
  await ended(await client.cancelProcessInstancesBatchOperation({ filter }));
  has(await client.getProcessInstance(filter, now), { processDefinitionId: 'shop', state: 'TERMINATED' });
  const { batchOperationKey } = await ended(await client.deleteProcessInstancesBatchOperation({ filter }));
  assert.deepEqual((await client.searchBatchOperationItems({ filter }, now)).items.map((item) => item.state), Array(4).fill('COMPLETED'));
  has(only(await client.searchBatchOperations({ filter: { operationType: 'DELETE_PROCESS_INSTANCE' } }, now)), { batchOperationKey });
  has(only(await client.searchAuditLogs({ filter: { batchOperationType: 'DELETE_PROCESS_INSTANCE' } }, now)), { batchOperationKey });

  await assert.rejects(client.suspendBatchOperation({ batchOperationKey }), { status: 409 });
  await assert.rejects(client.resumeBatchOperation({ batchOperationKey }), { status: 409 });
  await client.cancelBatchOperation({ batchOperationKey });
});

// A batch here ends before it can be suspended. The tests in Go do that on a virtual clock.
test('every route was served', () => server.assertEveryRouteServed(['POST batch-operations/{key}/suspension', 'POST batch-operations/{key}/resumption'], { work: true }));
