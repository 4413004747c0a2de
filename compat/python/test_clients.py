"""pyzeebe over gRPC, and camunda-orchestration-sdk over REST, against the mortise binary."""

import asyncio
import logging
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import camunda_orchestration_sdk as sdk
import pyzeebe
from grpc_health.v1.health_pb2 import HealthCheckResponse
from loguru import logger
from pyzeebe import errors

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("MORTISE_BINARY", ROOT / "mortise")
MODELS = [ROOT / "internal/api/camunda/rest/testdata" / name for name in ("order.bpmn", "echo.bpmn", "price.dmn", "review.form")]

# The tests fail jobs on purpose.
logger.remove()
logging.disable(logging.WARNING)


async def eventually(ask):
    """Asks until there is an answer, for what happens in the background."""
    async with asyncio.timeout(60):
        while not (answer := await ask()):
            await asyncio.sleep(0.02)
    return answer


class ServerCase(unittest.IsolatedAsyncioTestCase):
    """Each test has a server of its own, and searches it through REST."""

    async def asyncSetUp(self):
        self.db = ["--db", f"sqlite:{self.enterContext(tempfile.TemporaryDirectory())}/mortise.db"]
        command = [BINARY, "serve", *self.db, "--listen", "127.0.0.1:0", "--log-level", "error"]
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.kill)
        self.address = server.stdout.readline().split()[-1]
        self.rest = await self.connect(CAMUNDA_AUTH_STRATEGY="NONE")

    async def connect(self, **settings):
        return await self.enterAsyncContext(sdk.CamundaAsyncClient(configuration={"CAMUNDA_REST_ADDRESS": f"{self.address}/v2", **settings}))

    def in_background(self, work):
        self.addCleanup(asyncio.ensure_future(work).cancel)

    async def elements(self, instance, state):
        query = sdk.ElementInstanceSearchQuery.from_dict({"filter": {"processInstanceKey": str(instance), "state": state}})
        return [e.element_id for e in (await self.rest.search_element_instances(data=query)).items]

    async def reaches(self, instance, element, state="ACTIVE"):
        async def has_reached():
            return element in await self.elements(instance, state)

        await eventually(has_reached)

    async def check_orders(self, paid, declined, failed):
        """Checks what a worker has made of three orders, and takes the first to its payment."""

        async def incidents():
            return (await self.rest.search_incidents()).items

        await self.reaches(declined, "refused", "COMPLETED")
        [incident] = await eventually(incidents)
        self.assertEqual(incident.process_instance_key, str(failed))
        self.assertIn("the bank is closed", incident.error_message)

        await self.reaches(paid, "review")
        variables = await self.rest.search_variables()
        self.assertIn(("receipt", "7"), [(v.name, v.value) for v in variables.items])
        [task] = (await self.rest.search_user_tasks()).items
        await self.rest.complete_user_task(task.user_task_key)


class PyzeebeTest(ServerCase):
    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.channel = await self.enterAsyncContext(pyzeebe.create_insecure_channel(self.address.removeprefix("http://")))
        self.client = pyzeebe.ZeebeClient(self.channel)
        self.deployed = await self.client.deploy_resource(*MODELS)
        self.worker = pyzeebe.ZeebeWorker(self.channel)

    async def test_a_worker_completes_throws_and_fails(self):
        async def on_error(error, job, controller):
            if isinstance(error, errors.BusinessError):
                await controller.set_error_status("no funds", error.error_code)
            else:
                await controller.set_failure_status(str(error))

        @self.worker.task("charge", exception_handler=on_error)
        async def charge(card: str):
            if card == "empty":
                raise errors.BusinessError("DECLINED")
            if card == "broken":
                raise RuntimeError("the bank is closed")
            return {"receipt": 7}

        self.in_background(self.worker.work())
        orders = [(await self.client.run_process("order", {"card": card, "orderId": card})).process_instance_key for card in ("good", "empty", "broken")]
        await self.check_orders(*orders)

        await self.client.publish_message("paid", "good", message_id="m-1")
        with self.assertRaises(errors.MessageAlreadyExistsError):
            await self.client.publish_message("paid", "good", message_id="m-1")
        await self.client.broadcast_signal("shipped")
        await self.reaches(orders[0], "done", "COMPLETED")

        await self.client.cancel_process_instance(orders[2])
        self.assertEqual(await self.elements(orders[2], "TERMINATED"), ["charge"])
        with self.assertRaises(errors.ProcessInstanceNotFoundError):
            await self.client.cancel_process_instance(orders[2])

    async def test_a_worker_with_a_stream_serves_awaited_instances(self):
        worker = pyzeebe.ZeebeWorker(self.channel, stream_enabled=True)

        @worker.task("echo")
        async def echo(n: int):
            return {"twice": 2 * n}

        self.in_background(worker.work())
        results = await asyncio.gather(*(self.client.run_process_with_result("echo", {"n": n}, timeout=60_000, variables_to_fetch=["twice"]) for n in range(8)))
        self.assertEqual([r.variables for r in results], [{"twice": 2 * n} for n in range(8)])

    async def test_definitions_and_the_cluster(self):
        self.assertEqual((self.deployed.deployments[0].bpmn_process_id, len(self.deployed.deployments)), ("order", 6))
        self.assertEqual((await self.client.evaluate_decision(None, "price", {"total": 200})).decision_output, 180)
        self.assertEqual((await self.client.topology()).cluster_size, 1)
        self.assertEqual((await self.client.healthcheck()).status, HealthCheckResponse.SERVING)
        with self.assertRaises(errors.ProcessDefinitionNotFoundError):
            await self.client.run_process("missing")


class OrchestrationTest(ServerCase):
    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.deployed = await self.rest.deploy_resources_from_files(MODELS)

    async def start(self, card):
        request = {"processDefinitionId": "order", "businessId": card, "tags": ["rush"], "variables": {"card": card, "orderId": card}}
        return (await self.rest.create_process_instance(data=sdk.ProcessCreationById.from_dict(request))).process_instance_key

    async def test_a_worker_completes_throws_and_fails(self):
        async def charge(job: sdk.ConnectedJobContext):
            card = job.variables["card"]
            if card == "empty":
                raise sdk.JobError(error_code="DECLINED", message="no funds")
            if card == "broken":
                raise sdk.JobFailure(message="the bank is closed")
            return {"receipt": 7}

        self.rest.create_job_worker(config=sdk.WorkerConfig(job_type="charge", job_timeout_milliseconds=30_000), callback=charge)
        self.in_background(self.rest.run_workers())
        orders = [await self.start(card) for card in ("good", "empty", "broken")]
        await self.check_orders(*orders)

        correlated = await self.rest.correlate_message(data=sdk.MessageCorrelationRequest(name="paid", correlation_key="good"))
        self.assertEqual(correlated.process_instance_key, orders[0])
        query = sdk.ProcessInstanceSearchQuery.from_dict({"filter": {"businessId": "empty"}})
        [found] = (await self.rest.search_process_instances(data=query)).items
        self.assertEqual((found.process_instance_key, found.state.value, found.tags), (orders[1], "COMPLETED", ["rush"]))

    async def test_a_key_signs_in_as_the_secret_of_a_client(self):
        key = subprocess.check_output([BINARY, "key", "create", *self.db, "--role", "viewer"], text=True, stderr=subprocess.DEVNULL).strip()
        with self.assertRaisesRegex(Exception, "401"):
            await self.rest.get_topology()
        viewer = await self.connect(
            CAMUNDA_AUTH_STRATEGY="OAUTH", CAMUNDA_OAUTH_URL=f"{self.address}/oauth/token", CAMUNDA_CLIENT_ID="any", CAMUNDA_CLIENT_SECRET=key
        )
        found = await viewer.search_process_definitions()
        self.assertEqual([d.process_definition_key for d in found.items], [p.process_definition_key for p in self.deployed.processes])
