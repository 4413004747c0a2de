// @camunda8/orchestration-cluster-api, which checks each request and answer against its schemas.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually, file, has, model, now, only, serve } from './server.js';

export async function testOrchestration(version) {
  // Version 8.8 has a field without a value left out, and makes a BigInt of a long number.
  const [none, long] = version === 9 ? [null, Number] : [undefined, BigInt];
  const server = await serve(version);
  const client = server.client();
  const deployed = await client.createDeployment({
    resources: ['order.bpmn', 'echo.bpmn', 'steered.bpmn', 'price.dmn', 'review.form'].map((name) => file(model(name))),
  });
  const { processDefinitionKey } = deployed.processes[0];

  const start = async (request) => (await client.createProcessInstance({ processDefinitionId: 'order', ...request })).processInstanceKey;
  const startAt = (elementId, variables) => start({ startInstructions: [{ elementId }], variables });
  const instance = (processInstanceKey) => client.getProcessInstance({ processInstanceKey }, now);
  const elements = (filter) => client.searchElementInstances({ filter }, now);
  const activate = async (type, more) => only({ items: (await client.activateJobs({ type, timeout: 60_000, maxJobsToActivate: 5, ...more })).jobs });

  test('the cluster answers', async () => {
    await client.getStatus();
    has((await client.getTopology()).brokers[0].partitions[0], { role: 'leader', health: 'healthy' });
  });

  test('validation is on', async () => {
    const wrong = server.client();
    wrong.configure({ fetch: async () => Response.json({ brokers: 1 }) });
    await assert.rejects(wrong.getTopology(), /Invalid getTopology response/);
  });

  test('definitions are deployed, found and read back', async () => {
    has(deployed.processes[0], { processDefinitionId: 'order', processDefinitionVersion: 1, resourceName: 'order.bpmn', tenantId: '<default>' });
    has(deployed.forms[0], { formId: 'review', version: 1 });
    has(only({ items: deployed.decisionRequirements }), { decisionRequirementsId: 'pricing', decisionRequirementsName: 'Pricing' });

    const found = only(await client.searchProcessDefinitions({ filter: { processDefinitionId: { $like: 'or*' }, isLatestVersion: true } }, now));
    has(found, { processDefinitionKey, name: 'Order', versionTag: 'spring', hasStartForm: false });
    assert.deepEqual(await client.getProcessDefinition({ processDefinitionKey }, now), found);
    assert.equal(await client.getProcessDefinitionXml({ processDefinitionKey }, now), readFileSync(model('order.bpmn'), 'utf8'));

    const decision = only(await client.searchDecisionDefinitions({ filter: { decisionDefinitionId: 'price' } }, now));
    has(decision, deployed.decisions[1]);
    const { decisionDefinitionKey } = decision;
    assert.deepEqual(await client.getDecisionDefinition({ decisionDefinitionKey }, now), decision);
    assert.equal(await client.getDecisionDefinitionXml({ decisionDefinitionKey }, now), readFileSync(model('price.dmn'), 'utf8'));
  });

  test('a decision is evaluated by id and by key', async () => {
    const byId = await client.evaluateDecision({ decisionDefinitionId: 'price', variables: { total: 200 } });
    has(byId, { output: '180', decisionRequirementsId: 'pricing', failureMessage: version === 9 ? null : '' });
    assert.deepEqual(byId.evaluatedDecisions[0].matchedRules, [
      { ruleId: 'large', ruleIndex: 1, evaluatedOutputs: [{ outputId: 'out', outputName: 'discount', outputValue: '0.1', ...version === 9 && { ruleId: 'large', ruleIndex: 1 } }] },
    ]);
    has(await client.evaluateDecision({ decisionDefinitionKey: byId.decisionDefinitionKey, variables: { total: 5 } }), { output: '5' });
  });

  test('an order passes a job, a task, a message and a signal', async () => {
    const { processInstanceKey } = await client.createProcessInstance({ processDefinitionKey, variables: { orderId: 'o-1', total: 12.5 } });
    const filter = { processInstanceKey };
    has(await instance(processInstanceKey), { state: 'ACTIVE', processDefinitionName: 'Order', processDefinitionVersionTag: 'spring' });

    const job = await activate('charge', { worker: 'till', fetchVariable: ['total'] });
    has(job, { processInstanceKey, variables: { total: 12.5 }, customHeaders: { currency: 'EUR' }, retries: 2, kind: 'BPMN_ELEMENT' });
    await job.modifyJobTimeout({ newTimeoutMs: 3_600_000 });
    const listed = only(await client.searchJobs({ filter: { jobKey: job.jobKey } }, now));
    has(listed, { worker: 'till', state: 'CREATED' });
    assert.ok(Date.parse(listed.deadline) > Number(job.deadline) + 3_000_000);
    has(await client.getElementInstance({ elementInstanceKey: job.elementInstanceKey }, now), { type: 'SERVICE_TASK', elementName: 'Charge the card', state: 'ACTIVE' });
    await job.complete({ receipt: { id: 7 } });
    await assert.rejects(job.complete(), { status: 404 });

    const { userTaskKey, formKey } = only(await client.searchUserTasks({ filter: { ...filter, candidateGroup: 'sales', state: 'CREATED' } }, now));
    const task = () => client.getUserTask({ userTaskKey }, now);
    assert.equal(formKey, deployed.forms[0].formKey);
    const form = await client.getUserTaskForm({ userTaskKey }, now);
    assert.deepEqual([form.formKey, version === 9 ? JSON.parse(form.schema) : form.schema], [formKey, JSON.parse(readFileSync(model('review.form')))]);
    await client.assignUserTask({ userTaskKey, assignee: 'first' });
    await assert.rejects(client.assignUserTask({ userTaskKey, assignee: 'second', allowOverride: false }), { status: 409 });
    await client.updateUserTask({ userTaskKey, changeset: { priority: 80, dueDate: '2031-01-31T12:00:00Z', candidateUsers: ['third'] } });
    has(await task(), { assignee: 'first', priority: 80, dueDate: '2031-01-31T12:00:00Z', candidateUsers: ['third'], candidateGroups: ['sales', 'support'] });
    await client.unassignUserTask({ userTaskKey });
    has(await task(), { assignee: none });
    const seen = await client.searchUserTaskVariables({ userTaskKey }, now);
    assert.deepEqual(seen.items.map((v) => `${v.name}=${v.value}`), ['note="check it"', 'orderId="o-1"', 'receipt={"id":7}', 'total=12.5']);
    await client.completeUserTask({ userTaskKey, variables: { approved: true } });

    await assert.rejects(client.correlateMessage({ name: 'paid', correlationKey: 'other' }), { status: 404 });
    has(await client.correlateMessage({ name: 'paid', correlationKey: 'o-1' }), { processInstanceKey });
    await client.broadcastSignal({ signalName: 'shipped' });
    await eventually(async () => (await instance(processInstanceKey)).state === 'COMPLETED');

    const { variableKey } = only(await client.searchVariables({ filter: { ...filter, name: 'approved' } }, now));
    has(await client.getVariable({ variableKey }, now), { name: 'approved', value: 'true', scopeKey: processInstanceKey });
    const path = await elements({ ...filter, state: 'COMPLETED' });
    assert.deepEqual(path.items.map((e) => e.elementId), ['placed', 'charge', 'review', 'payment', 'shipment', 'done']);
    has(only(await client.searchProcessInstances({ filter: { variables: [{ name: 'orderId', value: '"o-1"' }] } }, now)), filter);
  });

  test('a job fails into an incident, is repaired, and throws an error', async () => {
    const processInstanceKey = await start();
    const job = await activate('charge');
    await job.fail({ retries: 0, errorMessage: 'the bank is closed' });
    const incident = only(await client.searchIncidents({ filter: { processInstanceKey } }, now));
    has(incident, { errorType: 'JOB_NO_RETRIES', errorMessage: 'the bank is closed', jobKey: job.jobKey, processDefinitionKey });
    const { incidentKey } = incident;
    assert.deepEqual(await client.getIncident({ incidentKey }, now), incident);
    has(only(await elements({ processInstanceKey, hasIncident: true })), { incidentKey });

    await client.createElementInstanceVariables({ elementInstanceKey: job.elementInstanceKey, variables: { bank: 'other' }, local: true });
    await job.modifyRetries({ retries: 4 });
    await client.resolveIncident({ incidentKey });
    const again = await activate('charge');
    has(again, { retries: 4, variables: { bank: 'other' } });
    await again.error({ errorCode: 'DECLINED' });
    has(only(await elements({ processInstanceKey, type: 'END_EVENT' })), { elementId: 'refused' });
  });

  test('a message waits for its instance, once for each id', async () => {
    const message = { name: 'paid', correlationKey: 'o-2', timeToLive: 60_000, messageId: 'm-1' };
    await client.publishMessage(message);
    await assert.rejects(client.publishMessage(message), { status: 409 });
    const processInstanceKey = await startAt('payment', { orderId: 'o-2' });
    has(only(await elements({ processInstanceKey, state: 'ACTIVE' })), { elementId: 'shipment' });
  });

  test('an instance is modified, migrated and canceled, and its version deleted', async () => {
    const processInstanceKey = await startAt('shipment');
    const waiting = async () => only(await elements({ processInstanceKey, state: 'ACTIVE' }));
    await client.modifyProcessInstance({
      processInstanceKey,
      terminateInstructions: [{ elementInstanceKey: (await waiting()).elementInstanceKey }],
      activateInstructions: [{ elementId: 'payment', variableInstructions: [{ variables: { orderId: 'o-3' } }] }],
    });
    has(only(await client.searchVariables({ filter: { processInstanceKey } }, now)), { value: '"o-3"', scopeKey: processInstanceKey });

    const renamed = readFileSync(model('order.bpmn'), 'utf8').replace('id="order"', 'id="order2"').replaceAll('"payment"', '"money"');
    const target = (await client.createDeployment({ resources: [new File([renamed], 'order2.bpmn')] })).processes[0].processDefinitionKey;
    await client.migrateProcessInstance({
      processInstanceKey, targetProcessDefinitionKey: target, mappingInstructions: [{ sourceElementId: 'payment', targetElementId: 'money' }],
    });
    has(await waiting(), { elementId: 'money', processDefinitionKey: target });

    await client.cancelProcessInstance({ processInstanceKey });
    await client.deleteResource({ resourceKey: target });
    has(await instance(processInstanceKey), { state: 'TERMINATED' });
    await assert.rejects(client.createProcessInstance({ processDefinitionKey: target }), { status: 404 });
  });

  test('a start has tags, and says after which element to end', async () => {
    const processInstanceKey = await start({ tags: ['rush'], operationReference: 7, runtimeInstructions: [{ type: 'TERMINATE_PROCESS_INSTANCE', afterElementId: 'charge' }] });
    const job = await activate('charge');
    has(job, { processInstanceKey, tags: ['rush'] });
    await job.complete();
    has(await instance(processInstanceKey), { state: 'TERMINATED', tags: ['rush'] });
  });

  test('listeners and an ad-hoc sub-process take their results', async () => {
    const processInstanceKey = await start({ processDefinitionId: 'steered' });
    const agent = await activate('agent');
    has(agent, { kind: 'AD_HOC_SUB_PROCESS' });
    await client.completeJob({ jobKey: agent.jobKey, result: { type: 'adHocSubProcess', activateElements: [{ elementId: 'ask' }] } });
    const entering = await activate('entering');
    has(entering, { kind: 'EXECUTION_LISTENER', listenerEventType: 'START' });
    await entering.complete();

    const { userTaskKey } = only(await client.searchUserTasks({ filter: { processInstanceKey } }, now));
    const denied = assert.rejects(client.assignUserTask({ userTaskKey, assignee: 'nobody' }), { status: 409, detail: /denied by a listener: not on the team/ });
    await client.completeJob({ jobKey: (await activate('assigning')).jobKey, result: { type: 'userTask', denied: true, deniedReason: 'not on the team' } });
    await denied;
    const assigned = client.assignUserTask({ userTaskKey, assignee: 'first', action: 'delegate' });
    const assigning = await activate('assigning');
    has(assigning, { kind: 'TASK_LISTENER', listenerEventType: 'ASSIGNING' });
    has(assigning.userTask, { userTaskKey, assignee: 'first', action: 'delegate', changedAttributes: ['assignee'] });
    await client.completeJob({ jobKey: assigning.jobKey, result: { type: 'userTask', corrections: { assignee: 'deputy' } } });
    await assigned;
    has(await client.getUserTask({ userTaskKey }, now), { assignee: 'deputy' });
    await client.completeUserTask({ userTaskKey });
    await client.completeJob({ jobKey: (await activate('agent')).jobKey, result: { type: 'adHocSubProcess', isCompletionConditionFulfilled: true } });
    has(await instance(processInstanceKey), { state: 'COMPLETED' });
  });

  test('a worker at the plain address does a user task, whose version is then deleted', async () => {
    const plain = server.client({ CAMUNDA_REST_ADDRESS: client.config.restAddress.replace('/8.8', '') });
    const { processes } = await client.createDeployment({ resources: [file(model('tasks.bpmn'))] });
    const { processInstanceKey } = await plain.createProcessInstance({ processDefinitionId: 'plain' });
    const job = only({ items: (await plain.activateJobs({ type: 'io.camunda.zeebe:userTask', timeout: 60_000, maxJobsToActivate: 5 })).jobs });
    has(job.customHeaders, { 'io.camunda.zeebe:assignee': 'clerk' });
    await job.complete();
    has(only(await client.searchUserTasks({ filter: { processInstanceKey } }, now)), { state: 'COMPLETED' });
    if (version === 9) {
      const resourceKey = processes.find((p) => p.processDefinitionId === 'plain').processDefinitionKey;
      has((await client.deleteResource({ resourceKey, deleteHistory: true })).batchOperation, { batchOperationType: 'DELETE_PROCESS_INSTANCE' });
    }
  });

  test('the job worker serves instances that are awaited, and they come back in pages', async (t) => {
    const worker = client.createJobWorker({
      jobType: 'echo', jobTimeoutMs: 30_000, maxParallelJobs: 4, jobHandler: (job) => job.complete({ twice: job.variables.n * 2 }),
    });
    t.after(() => worker.stop());
    const numbers = [...Array(12).keys()];
    const results = await Promise.all(numbers.map((n) => client.createProcessInstance({
      processDefinitionId: 'echo', variables: { n }, awaitCompletion: true, fetchVariables: ['twice'], requestTimeout: 60_000,
    })));
    assert.deepEqual(results.map((r) => r.variables), numbers.map((n) => ({ twice: n * 2 })));

    // With req:strict, this client drops `after` from what it sends.
    const pager = server.client({}, 'req:warn,res:strict');
    const query = { filter: { processDefinitionId: 'echo' }, sort: [{ field: 'processInstanceKey', order: 'DESC' }] };
    const first = await pager.searchProcessInstances({ ...query, page: { limit: 7 } }, now);
    const rest = await pager.searchProcessInstances({ ...query, page: { after: first.page.endCursor } }, now);
    has(first.page, { totalItems: long(12), hasMoreTotalItems: false });
    assert.deepEqual([...first.items, ...rest.items].map((i) => i.processInstanceKey), results.map((r) => r.processInstanceKey).sort((a, b) => b - a));
  });

  test('what is not supported is named', async () => {
    await assert.rejects(client.searchUsers({}, now), { status: 501, detail: /POST \/v2\/users\/search/ });
    await assert.rejects(client.searchJobs({ filter: { isDenied: true } }, now), { status: 400, detail: /"isDenied"/ });
  });

  test('documents are uploaded, linked, downloaded and deleted', async () => {
    // This client's schemas take a file for a string, and so refuse every real one.
    const files = server.client({}, 'req:none,res:strict');
    const processInstanceKey = await start();
    const metadata = { fileName: 'note.txt', contentType: 'text/plain', expiresAt: '2999-01-01T00:00:00Z', processInstanceKey, customProperties: { a: 1 } };
    const note = await files.createDocument({ file: new Blob(['Grüße']), metadata });
    has(note, { 'camunda.document.type': 'camunda', storeId: 'mortise' });
    has(note.metadata, { ...metadata, size: long(7) });
    const { documentId, storeId, contentHash } = note;
    assert.equal(await client.getDocument({ documentId, storeId, contentHash }), 'Grüße');
    await assert.rejects(client.getDocument({ documentId, contentHash: 'other' }), { status: 400 });

    const { url } = await client.createDocumentLink({ documentId, contentHash, timeToLive: 60_000 });
    assert.equal(await (await fetch(url)).text(), 'Grüße');
    await client.deleteDocument({ documentId });
    await assert.rejects(client.getDocument({ documentId, contentHash }), { status: 404 });
    assert.equal((await fetch(url)).status, 404);

    const bytes = Buffer.alloc(3 << 20, 'ff00', 'hex');
    const batch = await files.createDocuments({
      files: [new File([bytes], 'scan.png', { type: 'image/png' }), new Blob(['b'])],
      metadataList: [{}, { fileName: 'late.txt', expiresAt: '2001-01-01T00:00:00Z' }],
    });
    has(only({ items: batch.failedDocuments }), { fileName: 'late.txt' });
    const scan = only({ items: batch.createdDocuments });
    has(scan.metadata, { fileName: 'scan.png', contentType: 'image/png' });
    assert.ok(bytes.equals(Buffer.from(await (await server.client({}, 'none').getDocument(scan)).arrayBuffer())));
  });

  test('every route was served', () => server.assertEveryRouteServed(['PATCH user-tasks/{key}/update', 'POST documents/{id}/link']));

  test('a key signs in, and sees its own tenant only', async () => {
    const key = server.key('--role', 'editor', '--tenant', 'acme');
    const acme = server.client({
      CAMUNDA_AUTH_STRATEGY: 'BASIC', CAMUNDA_BASIC_AUTH_USERNAME: 'any', CAMUNDA_BASIC_AUTH_PASSWORD: key, CAMUNDA_DEFAULT_TENANT_ID: 'acme',
    });
    await eventually(() => client.getTopology().then(() => false, (error) => error.status === 401));
    has(await acme.createDeployment({ resources: [file(model('echo.bpmn'))] }), { tenantId: 'acme' });
    const { processInstanceKey } = await acme.createProcessInstance({ processDefinitionId: 'echo' });
    const { jobs } = await acme.activateJobs({ type: 'echo', timeout: 1000, maxJobsToActivate: 1, tenantIds: ['acme'] });
    await jobs[0].complete();
    has(only(await acme.searchProcessInstances({}, now)), { processInstanceKey, state: 'COMPLETED', tenantId: 'acme' });
    await assert.rejects(acme.getProcessDefinition({ processDefinitionKey }, now), { status: 404 });
    has(only(await server.client(server.oauth(key)).searchProcessInstances({}, now)), { processInstanceKey });
  });
}
