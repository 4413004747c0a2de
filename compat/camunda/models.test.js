// Models from public Camunda 8 projects run unchanged, under each client's job workers.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { eventually, now, only, serve } from './server.js';

const shared = process.env.MORTISE_SHARED;
const skip = !shared && 'MORTISE_SHARED is not set, and the models are not part of this repository';
const path = (name) => join(shared, 'public/camunda8', name);

// Both clients have these methods, and the older one ignores the argument `now`.
const clients = {
  'orchestration-cluster-api': {
    connect: (server) => server.client(),
    worker: (jobType, jobHandler) => ({ jobType, jobHandler, jobTimeoutMs: 30_000, maxParallelJobs: 2 }),
  },
  sdk: {
    connect: (server) => server.olderClient(),
    worker: (type, jobHandler) => ({ type, jobHandler, worker: type, timeout: 30_000, maxJobsToActivate: 2, pollIntervalMs: 10 }),
  },
};

// Both start before any test is declared: the run ends as soon as it has no test left.
const servers = [await serve(), await serve()];

for (const [name, { connect, worker }] of Object.entries(clients)) {
  const client = connect(servers.pop());

  // Starts a worker for each type, and returns the types of the jobs as they come.
  function work(t, handlers) {
    const done = [];
    for (const [type, handle] of Object.entries(handlers)) {
      const running = client.createJobWorker(worker(type, async (job) => {
        done.push(type);
        return job.complete(await handle(job));
      }));
      t.after(() => running.stop());
    }
    return done;
  }
  const nothing = () => ({});

  async function endOf(processInstanceKey) {
    const filter = { processInstanceKey };
    await eventually(async () => only(await client.searchProcessInstances({ filter }, now)).state === 'COMPLETED');
    return (await client.searchElementInstances({ filter: { ...filter, type: 'END_EVENT' } }, now)).items.map((e) => e.elementId);
  }

  test(`${name}: a ticket booking, whose payment answers by message`, { skip }, async (t) => {
    await client.deployResourcesFromFiles([path('berndruecker-ticket-booking-camunda-8/booking-service-java/src/main/resources/ticket-booking.bpmn')]);
    const done = work(t, {
      'reserve-seats': () => ({ seat: '12A' }),
      async 'retrieve-payment'() {
        await client.publishMessage({ name: 'msg-payment-received', correlationKey: 'p-1', timeToLive: 60_000, variables: { paid: 40 } });
        return { paymentRequestId: 'p-1' };
      },
      'generate-ticket': ({ variables }) => ({ ticket: `${variables.seat} for ${variables.paid}` }),
    });
    const result = await client.createProcessInstance({ processDefinitionId: 'ticket-booking', variables: {}, awaitCompletion: true, requestTimeout: 60_000 });
    assert.equal(result.variables.ticket, '12A for 40');
    assert.deepEqual(done, ['reserve-seats', 'retrieve-payment', 'generate-ticket']);
    assert.deepEqual(await endOf(result.processInstanceKey), ['Event_1mqmjv4']);
  });

  test(`${name}: a loan, which a decision table grants or refuses`, { skip }, async (t) => {
    const directory = 'Schwartzalexander-camunda8-demo-real-estate-financing/src/main/resources/processes/dmncredit';
    await client.deployResourcesFromFiles([path(`${directory}/dmncredit.bpmn`), path(`${directory}/check-credibility.dmn`)]);
    const done = work(t, { 'generate-cheapest-offer': nothing, 'create-contract-pdf': nothing });
    for (const [monthlyNetIncome, end] of [[1500, 'EndEvent_NoContract'], [4000, 'EndEvent_ContractConcluded']]) {
      const variables = { monthlyNetIncome, propertyValue: 300_000, equity: 50_000 };
      const { processInstanceKey } = await client.createProcessInstance({ processDefinitionId: 'RealEstateDmnCredit', variables });
      assert.deepEqual(await endOf(processInstanceKey), [end]);
    }
    assert.deepEqual(done, ['generate-cheapest-offer', 'create-contract-pdf']);
  });

  test(`${name}: a membership, confirmed in a task or rejected and compensated`, { skip }, async (t) => {
    await client.deployResourcesFromFiles([path('emaarco-easy-zeebe/services/example-service/src/main/resources/bpmn/membership.bpmn')]);
    const done = work(t, {
      'miravelo.claimMembership': () => ({ hasEmptySpots: true }),
      'miravelo.sendConfirmationMail': nothing,
      'miravelo.sendWelcomeMail': nothing,
      'miravelo.revokeMembershipRequest': nothing,
      'miravelo.revokeClaim': nothing,
    });
    async function request(membershipId) {
      const { processInstanceKey } = await client.correlateMessage({ name: 'miravelo.membershipRequested', correlationKey: membershipId, variables: { membershipId } });
      return eventually(async () => (await client.searchUserTasks({ filter: { processInstanceKey } }, now)).items[0]);
    }

    const confirmed = await request('m-1');
    await client.completeUserTask({ userTaskKey: confirmed.userTaskKey });
    assert.deepEqual(await endOf(confirmed.processInstanceKey), ['endEvent_MembershipConfirmed', 'endEvent_MembershipActivated']);

    const rejected = await request('m-2');
    await client.correlateMessage({ name: 'miravelo.confirmationRejected', correlationKey: 'm-2' });
    assert.deepEqual(await endOf(rejected.processInstanceKey), ['endEvent_MembershipDeclined']);
    assert.deepEqual(done.slice(-2), ['miravelo.revokeMembershipRequest', 'miravelo.revokeClaim']);
  });
}
