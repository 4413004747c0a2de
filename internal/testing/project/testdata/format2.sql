BEGIN;
CREATE TABLE "mortise_api_keys" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "created" INTEGER NOT NULL DEFAULT 0,
  "created_by" TEXT NOT NULL DEFAULT '',
  "expires" INTEGER NOT NULL DEFAULT 0,
  "revoked" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "hash" BLOB NOT NULL DEFAULT x'',
  "caller" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "id")
) STRICT;
CREATE TABLE "mortise_audit" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "at" INTEGER NOT NULL DEFAULT 0,
  "id" INTEGER NOT NULL DEFAULT 0,
  "actor" TEXT NOT NULL DEFAULT '',
  "credential" TEXT NOT NULL DEFAULT '',
  "action" TEXT NOT NULL DEFAULT '',
  "target" TEXT NOT NULL DEFAULT '',
  "result" TEXT NOT NULL DEFAULT '',
  "detail" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "at", "id")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_audit:at,id" ON "mortise_audit" ("at", "id");
CREATE TABLE "mortise_business_ids" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "process" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "process", "id")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_control" (
  "tenant" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "pauses" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant")
) STRICT;
CREATE TABLE "mortise_counters" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "value" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "name")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_counters:partition" ON "mortise_counters" ("partition");
CREATE TABLE "mortise_cursors" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "position" INTEGER NOT NULL DEFAULT 0,
  "stage" INTEGER NOT NULL DEFAULT 0,
  "after_key" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_cursors:partition" ON "mortise_cursors" ("partition");
CREATE TABLE "mortise_data_keys" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "updated" INTEGER NOT NULL DEFAULT 0,
  "key_id" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "value" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "name")
) STRICT;
CREATE TABLE "mortise_deferred_messages" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "number" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "message" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "instance", "number")
) STRICT;
CREATE TABLE "mortise_definition_deployments" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "deployment" INTEGER NOT NULL DEFAULT 0,
  "id" TEXT NOT NULL DEFAULT '',
  "kind" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "deployment", "id", "kind")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_definition_deployments:tenant,key" ON "mortise_definition_deployments" ("tenant", "key");
CREATE TABLE "mortise_definition_pins" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "id" TEXT NOT NULL DEFAULT '',
  "kind" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "closing" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "key")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_definition_pins:key" ON "mortise_definition_pins" ("key");
CREATE TABLE "mortise_definition_releases" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "kind" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "key" INTEGER NOT NULL DEFAULT 0,
  "namespace" TEXT NOT NULL DEFAULT '',
  "since" INTEGER NOT NULL DEFAULT 0,
  "deleted" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "id", "kind")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_definition_releases:tenant,namespace:namespace" ON "mortise_definition_releases" ("tenant", "namespace") WHERE "namespace" > '';
CREATE TABLE "mortise_definitions" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "kind" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "key" INTEGER NOT NULL DEFAULT 0,
  "latest" INTEGER NOT NULL DEFAULT 0,
  "published" INTEGER NOT NULL DEFAULT 0,
  "sealed" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT NOT NULL DEFAULT '',
  "renamed" INTEGER NOT NULL DEFAULT 0,
  "description" TEXT NOT NULL DEFAULT '',
  "labels" TEXT NOT NULL DEFAULT '',
  "resource" TEXT NOT NULL DEFAULT '',
  "deployment" INTEGER NOT NULL DEFAULT 0,
  "version_tag" TEXT NOT NULL DEFAULT '',
  "created" INTEGER NOT NULL DEFAULT 0,
  "reading" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "document" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "id", "kind", "version")
) STRICT;
CREATE INDEX "mortise_definitions:tenant,latest,id,kind" ON "mortise_definitions" ("tenant", "latest", "id", "kind");
CREATE TABLE "mortise_document_chunks" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "document" TEXT NOT NULL DEFAULT '',
  "number" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "data" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "document", "number")
) STRICT;
CREATE TABLE "mortise_documents" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "content_type" TEXT NOT NULL DEFAULT '',
  "size" INTEGER NOT NULL DEFAULT 0,
  "hash" TEXT NOT NULL DEFAULT '',
  "person" TEXT NOT NULL DEFAULT '',
  "pending" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "expires" INTEGER NOT NULL DEFAULT 0,
  "link_key" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "id")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_documents:expires:expires" ON "mortise_documents" ("expires") WHERE "expires" > 0;
CREATE INDEX "mortise_documents:tenant,instance:instance" ON "mortise_documents" ("tenant", "instance") WHERE "instance" > 0;
CREATE TABLE "mortise_ended_tasks" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "token" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT NOT NULL DEFAULT '',
  "assignee" TEXT NOT NULL DEFAULT '',
  "candidate_users" TEXT NOT NULL DEFAULT '',
  "candidate_groups" TEXT NOT NULL DEFAULT '',
  "due" INTEGER NOT NULL DEFAULT 0,
  "follow_up" INTEGER NOT NULL DEFAULT 0,
  "priority" INTEGER NOT NULL DEFAULT 0,
  "form" TEXT NOT NULL DEFAULT '',
  "external_form" TEXT NOT NULL DEFAULT '',
  "process_name" TEXT NOT NULL DEFAULT '',
  "business_id" TEXT NOT NULL DEFAULT '',
  "comments" INTEGER NOT NULL DEFAULT 0,
  "search" TEXT NOT NULL DEFAULT '',
  "deadline" INTEGER NOT NULL DEFAULT 0,
  "rank" INTEGER NOT NULL DEFAULT 0,
  "completing" INTEGER NOT NULL DEFAULT 0,
  "denial" TEXT NOT NULL DEFAULT '',
  "changing" TEXT NOT NULL DEFAULT '',
  "commands" INTEGER NOT NULL DEFAULT 0,
  "denied" INTEGER NOT NULL DEFAULT 0,
  "unoffered" INTEGER NOT NULL DEFAULT 0,
  "tags" TEXT NOT NULL DEFAULT '',
  "form_version" INTEGER NOT NULL DEFAULT 0,
  "state" TEXT NOT NULL DEFAULT '',
  "ended" INTEGER NOT NULL DEFAULT 0,
  "completed_by" TEXT NOT NULL DEFAULT '',
  "person" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "headers" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_ended_tasks:tenant,state,ended" ON "mortise_ended_tasks" ("tenant", "state", "ended");
CREATE INDEX "mortise_ended_tasks:tenant,state,arrival" ON "mortise_ended_tasks" ("tenant", "state", "arrival");
CREATE INDEX "mortise_ended_tasks:tenant,instance" ON "mortise_ended_tasks" ("tenant", "instance");
CREATE INDEX "mortise_ended_tasks:tenant,person,state,ended:person" ON "mortise_ended_tasks" ("tenant", "person", "state", "ended") WHERE "person" > '';
CREATE TABLE "mortise_erasures" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "operation" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "instance")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_event_effects" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "position" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "started" INTEGER NOT NULL DEFAULT 0,
  "last_id" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "position", "instance", "element")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_event_effects:tenant,instance,position,element" ON "mortise_event_effects" ("tenant", "instance", "position", "element");
CREATE TABLE "mortise_event_erasures" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "position" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "position")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_events" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "position" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "kind" TEXT NOT NULL DEFAULT '',
  "time" INTEGER NOT NULL DEFAULT 0,
  "type" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "channel" TEXT NOT NULL DEFAULT '',
  "transition" TEXT NOT NULL DEFAULT '',
  "from_state" TEXT NOT NULL DEFAULT '',
  "to_state" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "depth" INTEGER NOT NULL DEFAULT 0,
  "size" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "data" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "position")
) STRICT;
CREATE INDEX "mortise_events:tenant,id,position:id" ON "mortise_events" ("tenant", "id", "position") WHERE "id" > '';
CREATE INDEX "mortise_events:tenant,instance,position:instance" ON "mortise_events" ("tenant", "instance", "position") WHERE "instance" > 0;
CREATE TABLE "mortise_export_feed" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "position" INTEGER NOT NULL DEFAULT 0,
  "written" INTEGER NOT NULL DEFAULT 0,
  "checked" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "spans" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "partition", "position")
) STRICT;
CREATE INDEX "mortise_export_feed:tenant,checked" ON "mortise_export_feed" ("tenant", "checked");
CREATE TABLE "mortise_export_lanes" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "last" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "partition")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_export_tombstones" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "instance")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_history" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "last" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "written" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "entries" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "instance", "last")
) STRICT;
CREATE INDEX "mortise_history:written,partition" ON "mortise_history" ("written", "partition");
CREATE TABLE "mortise_history_values" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "digest" TEXT NOT NULL DEFAULT '',
  "piece" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "written" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "data" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "instance", "digest", "piece")
) STRICT;
CREATE INDEX "mortise_history_values:written,partition" ON "mortise_history_values" ("written", "partition");
CREATE TABLE "mortise_incidents" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "token" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "job" INTEGER NOT NULL DEFAULT 0,
  "event" INTEGER NOT NULL DEFAULT 0,
  "code" TEXT NOT NULL DEFAULT '',
  "message" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "key")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_incidents:tenant,arrival" ON "mortise_incidents" ("tenant", "arrival");
CREATE INDEX "mortise_incidents:tenant,instance,arrival" ON "mortise_incidents" ("tenant", "instance", "arrival");
CREATE INDEX "mortise_incidents:tenant,process,arrival" ON "mortise_incidents" ("tenant", "process", "arrival");
CREATE INDEX "mortise_incidents:tenant,element,arrival" ON "mortise_incidents" ("tenant", "element", "arrival");
CREATE INDEX "mortise_incidents:tenant,code,arrival" ON "mortise_incidents" ("tenant", "code", "arrival");
CREATE INDEX "mortise_incidents:tenant,event:event" ON "mortise_incidents" ("tenant", "event") WHERE "event" > 0;
CREATE TABLE "mortise_instance_parts" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "data" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "instance", "name")
) STRICT;
CREATE TABLE "mortise_instances" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "owner" TEXT NOT NULL DEFAULT '',
  "state" TEXT NOT NULL DEFAULT '',
  "business_id" TEXT NOT NULL DEFAULT '',
  "parent" INTEGER NOT NULL DEFAULT 0,
  "call" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "started" INTEGER NOT NULL DEFAULT 0,
  "ended" INTEGER NOT NULL DEFAULT 0,
  "suspended" INTEGER NOT NULL DEFAULT 0,
  "incidents" INTEGER NOT NULL DEFAULT 0,
  "waiting" TEXT NOT NULL DEFAULT '',
  "listed" INTEGER NOT NULL DEFAULT 0,
  "due" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "ledger" BLOB NOT NULL DEFAULT x'',
  "history" BLOB NOT NULL DEFAULT x'',
  "head" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_instances:tenant,arrival" ON "mortise_instances" ("tenant", "arrival");
CREATE INDEX "mortise_instances:tenant,state,arrival" ON "mortise_instances" ("tenant", "state", "arrival");
CREATE INDEX "mortise_instances:tenant,process,arrival" ON "mortise_instances" ("tenant", "process", "arrival");
CREATE INDEX "mortise_instances:tenant,business_id:business_id" ON "mortise_instances" ("tenant", "business_id") WHERE "business_id" > '';
CREATE INDEX "mortise_instances:tenant,parent,call:parent" ON "mortise_instances" ("tenant", "parent", "call") WHERE "parent" > 0;
CREATE INDEX "mortise_instances:tenant,root:parent" ON "mortise_instances" ("tenant", "root") WHERE "parent" > 0;
CREATE INDEX "mortise_instances:tenant,incidents:incidents" ON "mortise_instances" ("tenant", "incidents") WHERE "incidents" > 0;
CREATE INDEX "mortise_instances:due,partition:due" ON "mortise_instances" ("due", "partition") WHERE "due" > 0;
CREATE INDEX "mortise_instances:key:listed" ON "mortise_instances" ("key") WHERE "listed" > 0;
CREATE TABLE "mortise_job_gates" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "type" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "epoch" TEXT NOT NULL DEFAULT '',
  "stage" INTEGER NOT NULL DEFAULT 0,
  "after" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "starts" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "type")
) STRICT;
CREATE TABLE "mortise_job_keys" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "type" TEXT NOT NULL DEFAULT '',
  "hash" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "rank" INTEGER NOT NULL DEFAULT 0,
  "turn" INTEGER NOT NULL DEFAULT 0,
  "full" INTEGER NOT NULL DEFAULT 0,
  "quiet_joins" INTEGER NOT NULL DEFAULT 0,
  "quiet_exits" INTEGER NOT NULL DEFAULT 0,
  "only" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "type", "hash")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_job_keys:type,tenant,rank,turn:turn" ON "mortise_job_keys" ("type", "tenant", "rank", "turn") WHERE "turn" > 0;
CREATE TABLE "mortise_job_types" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "type" TEXT NOT NULL DEFAULT '',
  "epoch" INTEGER NOT NULL DEFAULT 0,
  "ranked" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "settings" BLOB NOT NULL DEFAULT x'',
  "salt" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "type")
) STRICT;
CREATE TABLE "mortise_job_workers" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "type" TEXT NOT NULL DEFAULT '',
  "worker" TEXT NOT NULL DEFAULT '',
  "seen" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "type", "worker")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_jobs" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "type" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "token" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "due" INTEGER NOT NULL DEFAULT 0,
  "offered" INTEGER NOT NULL DEFAULT 0,
  "lease" INTEGER NOT NULL DEFAULT 0,
  "leased" INTEGER NOT NULL DEFAULT 0,
  "worker" TEXT NOT NULL DEFAULT '',
  "retries" INTEGER NOT NULL DEFAULT 0,
  "failure" TEXT NOT NULL DEFAULT '',
  "incident" INTEGER NOT NULL DEFAULT 0,
  "listener" TEXT NOT NULL DEFAULT '',
  "releases" INTEGER NOT NULL DEFAULT 0,
  "tries" INTEGER NOT NULL DEFAULT 0,
  "started" INTEGER NOT NULL DEFAULT 0,
  "expires" INTEGER NOT NULL DEFAULT 0,
  "overdue" INTEGER NOT NULL DEFAULT 0,
  "priority" INTEGER NOT NULL DEFAULT 0,
  "rank" INTEGER NOT NULL DEFAULT 0,
  "key_hash" TEXT NOT NULL DEFAULT '',
  "position" INTEGER NOT NULL DEFAULT 0,
  "counted" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "headers" BLOB NOT NULL DEFAULT x'',
  "lapsed" BLOB NOT NULL DEFAULT x'',
  "progress" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_jobs:type,tenant,rank,due,arrival:offered" ON "mortise_jobs" ("type", "tenant", "rank", "due", "arrival") WHERE "offered" > 0;
CREATE INDEX "mortise_jobs:tenant,process,element,type,arrival" ON "mortise_jobs" ("tenant", "process", "element", "type", "arrival");
CREATE INDEX "mortise_jobs:key_hash,type,tenant,position,arrival:position" ON "mortise_jobs" ("key_hash", "type", "tenant", "position", "arrival") WHERE "position" > 0;
CREATE INDEX "mortise_jobs:type,tenant,counted,due:counted" ON "mortise_jobs" ("type", "tenant", "counted", "due") WHERE "counted" > 0;
CREATE INDEX "mortise_jobs:overdue,partition:overdue" ON "mortise_jobs" ("overdue", "partition") WHERE "overdue" > 0;
CREATE TABLE "mortise_journal_pages" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "scope" INTEGER NOT NULL DEFAULT 0,
  "last" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "entries" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "instance", "scope", "last")
) STRICT;
CREATE TABLE "mortise_key_ranges" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "first" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "striped_end" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "first")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_key_ranges:tenant,partition,first:striped_end" ON "mortise_key_ranges" ("tenant", "partition", "first") WHERE "striped_end" > 0;
CREATE INDEX "mortise_key_ranges:first" ON "mortise_key_ranges" ("first");
CREATE TABLE "mortise_kv" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "expires" INTEGER NOT NULL DEFAULT 0,
  "updated" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "value" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_kv:key" ON "mortise_kv" ("key");
CREATE INDEX "mortise_kv:expires:expires" ON "mortise_kv" ("expires") WHERE "expires" > 0;
CREATE TABLE "mortise_laggards" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "position" INTEGER NOT NULL DEFAULT 0,
  "ready" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "instance")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_laggards:tenant,instance:ready" ON "mortise_laggards" ("tenant", "instance") WHERE "ready" > 0;
CREATE TABLE "mortise_lanes" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "node" INTEGER NOT NULL DEFAULT 0,
  "lane" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "flush" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "node", "lane", "partition")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_leases" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "holder" INTEGER NOT NULL DEFAULT 0,
  "renewed_ms" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "holder")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_mailboxes" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "subscriptions" INTEGER NOT NULL DEFAULT 0,
  "messages" INTEGER NOT NULL DEFAULT 0,
  "latest" INTEGER NOT NULL DEFAULT 0,
  "due" INTEGER NOT NULL DEFAULT 0,
  "places" TEXT NOT NULL DEFAULT '',
  "holders" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "name", "key")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_mailboxes:due,partition:due" ON "mortise_mailboxes" ("due", "partition") WHERE "due" > 0;
CREATE TABLE "mortise_message_holds" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_messages" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "id" TEXT NOT NULL DEFAULT '',
  "due" INTEGER NOT NULL DEFAULT 0,
  "reached" TEXT NOT NULL DEFAULT '',
  "only_process" TEXT NOT NULL DEFAULT '',
  "from_instance" INTEGER NOT NULL DEFAULT 0,
  "allowance" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "variables" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "name", "key", "arrival")
) STRICT;
CREATE INDEX "mortise_messages:due,partition:due" ON "mortise_messages" ("due", "partition") WHERE "due" > 0;
CREATE INDEX "mortise_messages:tenant,name,key,id:id" ON "mortise_messages" ("tenant", "name", "key", "id") WHERE "id" > '';
CREATE TABLE "mortise_near_receipts" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "fingerprint" TEXT NOT NULL DEFAULT '',
  "created" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "result" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key", "partition")
) STRICT;
CREATE INDEX "mortise_near_receipts:created,partition" ON "mortise_near_receipts" ("created", "partition");
CREATE TABLE "mortise_nodes" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" INTEGER NOT NULL DEFAULT 0,
  "host" TEXT NOT NULL DEFAULT '',
  "started_ms" INTEGER NOT NULL DEFAULT 0,
  "seen_ms" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "id")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_operation_members" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "operation" INTEGER NOT NULL DEFAULT 0,
  "number" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "members" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "operation", "number")
) STRICT;
CREATE TABLE "mortise_operations" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "action" TEXT NOT NULL DEFAULT '',
  "state" TEXT NOT NULL DEFAULT '',
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  "due" INTEGER NOT NULL DEFAULT 0,
  "ended" INTEGER NOT NULL DEFAULT 0,
  "total" INTEGER NOT NULL DEFAULT 0,
  "done" INTEGER NOT NULL DEFAULT 0,
  "failed" INTEGER NOT NULL DEFAULT 0,
  "members" INTEGER NOT NULL DEFAULT 0,
  "place" TEXT NOT NULL DEFAULT '',
  "itemized" INTEGER NOT NULL DEFAULT 0,
  "retry_instance" INTEGER NOT NULL DEFAULT 0,
  "retry_place" TEXT NOT NULL DEFAULT '',
  "retry_up_to" INTEGER NOT NULL DEFAULT 0,
  "retried" INTEGER NOT NULL DEFAULT 0,
  "actor" TEXT NOT NULL DEFAULT '',
  "audited" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "request" BLOB NOT NULL DEFAULT x'',
  "failures" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_operations:tenant,arrival" ON "mortise_operations" ("tenant", "arrival");
CREATE INDEX "mortise_operations:due,partition:due" ON "mortise_operations" ("due", "partition") WHERE "due" > 0;
CREATE TABLE "mortise_outbox" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "time" INTEGER NOT NULL DEFAULT 0,
  "writer" INTEGER NOT NULL DEFAULT 0,
  "owner" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "marks" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "time", "writer", "owner")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_pause_marks" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "partition")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_receipts" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "fingerprint" TEXT NOT NULL DEFAULT '',
  "created" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "result" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_receipts:created,partition" ON "mortise_receipts" ("created", "partition");
CREATE TABLE "mortise_resource_singletons" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "type" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "type")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_resource_types" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "latest" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "spec" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "name", "version")
) STRICT;
CREATE TABLE "mortise_resource_versions" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "type" TEXT NOT NULL DEFAULT '',
  "type_owner" TEXT NOT NULL DEFAULT '',
  "type_version" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  "updated" INTEGER NOT NULL DEFAULT 0,
  "latest" INTEGER NOT NULL DEFAULT 0,
  "channels" TEXT NOT NULL DEFAULT '',
  "state" TEXT NOT NULL DEFAULT '',
  "layout" TEXT NOT NULL DEFAULT '',
  "slot1" TEXT NOT NULL DEFAULT '',
  "slot2" TEXT NOT NULL DEFAULT '',
  "slot3" TEXT NOT NULL DEFAULT '',
  "slot4" TEXT NOT NULL DEFAULT '',
  "slot5" TEXT NOT NULL DEFAULT '',
  "slot6" TEXT NOT NULL DEFAULT '',
  "slot7" TEXT NOT NULL DEFAULT '',
  "slot8" TEXT NOT NULL DEFAULT '',
  "projection" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "aspects" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "id", "version")
) STRICT;
CREATE INDEX "mortise_resource_versions:tenant,latest,id" ON "mortise_resource_versions" ("tenant", "latest", "id");
CREATE INDEX "mortise_resource_versions:tenant,type,latest,id" ON "mortise_resource_versions" ("tenant", "type", "latest", "id");
CREATE INDEX "mortise_resource_versions:tenant,type,layout" ON "mortise_resource_versions" ("tenant", "type", "layout");
CREATE INDEX "mortise_resource_versions:tenant,type,id,version:channels" ON "mortise_resource_versions" ("tenant", "type", "id", "version") WHERE "channels" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot1,id:slot1" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot1", "id") WHERE "slot1" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot2,id:slot2" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot2", "id") WHERE "slot2" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot3,id:slot3" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot3", "id") WHERE "slot3" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot4,id:slot4" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot4", "id") WHERE "slot4" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot5,id:slot5" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot5", "id") WHERE "slot5" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot6,id:slot6" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot6", "id") WHERE "slot6" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot7,id:slot7" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot7", "id") WHERE "slot7" > '';
CREATE INDEX "mortise_resource_versions:tenant,type,latest,slot8,id:slot8" ON "mortise_resource_versions" ("tenant", "type", "latest", "slot8", "id") WHERE "slot8" > '';
CREATE TABLE "mortise_resources" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "type" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "archived" INTEGER NOT NULL DEFAULT 0,
  "deleted" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  "erasing" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "channels" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "id")
) STRICT;
CREATE INDEX "mortise_resources:tenant,type,id" ON "mortise_resources" ("tenant", "type", "id");
CREATE INDEX "mortise_resources:erasing,partition:erasing" ON "mortise_resources" ("erasing", "partition") WHERE "erasing" > 0;
CREATE TABLE "mortise_retention_policies" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "process" TEXT NOT NULL DEFAULT '',
  "instances" INTEGER NOT NULL DEFAULT 0,
  "history" INTEGER NOT NULL DEFAULT 0,
  "events" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "process")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_schema" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "digest" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_search_backfill" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "at_tenant" TEXT NOT NULL DEFAULT '',
  "after" INTEGER NOT NULL DEFAULT 0,
  "marked" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_search_correlations" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "entry" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "wait" INTEGER NOT NULL DEFAULT 0,
  "token" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "correlation_key" TEXT NOT NULL DEFAULT '',
  "time" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "instance", "entry")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_search_correlations:tenant,time" ON "mortise_search_correlations" ("tenant", "time");
CREATE TABLE "mortise_search_evaluations" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "source" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "token" INTEGER NOT NULL DEFAULT 0,
  "actor" TEXT NOT NULL DEFAULT '',
  "decision" TEXT NOT NULL DEFAULT '',
  "decision_version" INTEGER NOT NULL DEFAULT 0,
  "decision_definition" INTEGER NOT NULL DEFAULT 0,
  "time" INTEGER NOT NULL DEFAULT 0,
  "failure" TEXT NOT NULL DEFAULT '',
  "entry" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "inputs" TEXT NOT NULL DEFAULT '',
  "result" TEXT NOT NULL DEFAULT '',
  "matched" TEXT NOT NULL DEFAULT '',
  "steps" TEXT NOT NULL DEFAULT '',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_search_evaluations:tenant,source" ON "mortise_search_evaluations" ("tenant", "source");
CREATE INDEX "mortise_search_evaluations:tenant,time" ON "mortise_search_evaluations" ("tenant", "time");
CREATE INDEX "mortise_search_evaluations:tenant,decision,time" ON "mortise_search_evaluations" ("tenant", "decision", "time");
CREATE TABLE "mortise_search_incidents" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "source" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "token" INTEGER NOT NULL DEFAULT 0,
  "actor" TEXT NOT NULL DEFAULT '',
  "job" INTEGER NOT NULL DEFAULT 0,
  "code" TEXT NOT NULL DEFAULT '',
  "message" TEXT NOT NULL DEFAULT '',
  "state" TEXT NOT NULL DEFAULT '',
  "created" INTEGER NOT NULL DEFAULT 0,
  "ended" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "key")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_search_incidents:tenant,source" ON "mortise_search_incidents" ("tenant", "source");
CREATE INDEX "mortise_search_incidents:tenant,created" ON "mortise_search_incidents" ("tenant", "created");
CREATE INDEX "mortise_search_incidents:tenant,state,ended" ON "mortise_search_incidents" ("tenant", "state", "ended");
CREATE INDEX "mortise_search_incidents:tenant,process,state,ended" ON "mortise_search_incidents" ("tenant", "process", "state", "ended");
CREATE TABLE "mortise_search_instances" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "position" INTEGER NOT NULL DEFAULT 0,
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "business_id" TEXT NOT NULL DEFAULT '',
  "parent" INTEGER NOT NULL DEFAULT 0,
  "parent_token" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "started" INTEGER NOT NULL DEFAULT 0,
  "ended" INTEGER NOT NULL DEFAULT 0,
  "compensated" INTEGER NOT NULL DEFAULT 0,
  "incidents" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "state" TEXT NOT NULL DEFAULT '',
  "suspended" INTEGER NOT NULL DEFAULT 0,
  "end_event" TEXT NOT NULL DEFAULT '',
  "was_compensated" INTEGER NOT NULL DEFAULT 0,
  "shape" INTEGER NOT NULL DEFAULT 0,
  "tags" TEXT NOT NULL DEFAULT '',
  "oversized" TEXT NOT NULL DEFAULT '',
  "paged" INTEGER NOT NULL DEFAULT 0,
  "entries_read" INTEGER NOT NULL DEFAULT 0,
  "entries_counted" INTEGER NOT NULL DEFAULT 0,
  "seen" INTEGER NOT NULL DEFAULT 0,
  "protections" INTEGER NOT NULL DEFAULT 0,
  "last_end" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "active" TEXT NOT NULL DEFAULT '',
  "elements" TEXT NOT NULL DEFAULT '',
  "incident_codes" TEXT NOT NULL DEFAULT '',
  "job_outcomes" TEXT NOT NULL DEFAULT '',
  "projection" TEXT NOT NULL DEFAULT '',
  "variables" TEXT NOT NULL DEFAULT '',
  "runs" TEXT NOT NULL DEFAULT '',
  "tries" TEXT NOT NULL DEFAULT '',
  "changes" TEXT NOT NULL DEFAULT '',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_search_instances:tenant,position" ON "mortise_search_instances" ("tenant", "position");
CREATE INDEX "mortise_search_instances:tenant,shape,position" ON "mortise_search_instances" ("tenant", "shape", "position");
CREATE INDEX "mortise_search_instances:tenant,ended" ON "mortise_search_instances" ("tenant", "ended");
CREATE TABLE "mortise_search_pages" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "number" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "started" INTEGER NOT NULL DEFAULT 0,
  "settled" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "runs" TEXT NOT NULL DEFAULT '',
  "tries" TEXT NOT NULL DEFAULT '',
  "changes" TEXT NOT NULL DEFAULT '',
  PRIMARY KEY ("tenant", "instance", "number")
) STRICT;
CREATE INDEX "mortise_search_pages:settled,partition:settled" ON "mortise_search_pages" ("settled", "partition") WHERE "settled" > 0;
CREATE TABLE "mortise_search_shapes" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "shape" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "state" TEXT NOT NULL DEFAULT '',
  "suspended" INTEGER NOT NULL DEFAULT 0,
  "end_event" TEXT NOT NULL DEFAULT '',
  "was_compensated" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "active" TEXT NOT NULL DEFAULT '',
  "elements" TEXT NOT NULL DEFAULT '',
  "incident_codes" TEXT NOT NULL DEFAULT '',
  "job_outcomes" TEXT NOT NULL DEFAULT '',
  PRIMARY KEY ("tenant", "shape")
) STRICT;
CREATE TABLE "mortise_search_terms" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "value" TEXT NOT NULL DEFAULT '',
  "field" INTEGER NOT NULL DEFAULT 0,
  "position" INTEGER NOT NULL DEFAULT 0,
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "value", "field", "position", "key")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_secrets" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "updated" INTEGER NOT NULL DEFAULT 0,
  "key_id" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "value" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "name")
) STRICT;
CREATE TABLE "mortise_sensitive_names" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "name")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_sessions" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "created" INTEGER NOT NULL DEFAULT 0,
  "created_by" TEXT NOT NULL DEFAULT '',
  "expires" INTEGER NOT NULL DEFAULT 0,
  "revoked" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "hash" BLOB NOT NULL DEFAULT x'',
  "caller" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "id")
) STRICT;
CREATE INDEX "mortise_sessions:expires" ON "mortise_sessions" ("expires");
CREATE TABLE "mortise_shared_values" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "root" INTEGER NOT NULL DEFAULT 0,
  "digest" TEXT NOT NULL DEFAULT '',
  "piece" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "users" INTEGER NOT NULL DEFAULT 0,
  "pieces" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "data" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "root", "digest", "piece")
) STRICT;
CREATE TABLE "mortise_standalone_history" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "written" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "projected" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "data" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_standalone_history:written,partition" ON "mortise_standalone_history" ("written", "partition");
CREATE TABLE "mortise_start_locks" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "process" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "process", "key")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_statistics" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "process" TEXT NOT NULL DEFAULT '',
  "hours" INTEGER NOT NULL DEFAULT 0,
  "start" INTEGER NOT NULL DEFAULT 0,
  "version" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "part" INTEGER NOT NULL DEFAULT 0,
  "closed" INTEGER NOT NULL DEFAULT 0,
  "started" INTEGER NOT NULL DEFAULT 0,
  "completed" INTEGER NOT NULL DEFAULT 0,
  "canceled" INTEGER NOT NULL DEFAULT 0,
  "compensated" INTEGER NOT NULL DEFAULT 0,
  "incidents" INTEGER NOT NULL DEFAULT 0,
  "failures" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "elements" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "process", "hours", "start", "version", "partition", "part")
) STRICT;
CREATE INDEX "mortise_statistics:tenant,hours,start" ON "mortise_statistics" ("tenant", "hours", "start");
CREATE TABLE "mortise_subscriptions" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "wait" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT NOT NULL DEFAULT '',
  "key" TEXT NOT NULL DEFAULT '',
  "process" TEXT NOT NULL DEFAULT '',
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "token" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "wait")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_subscriptions:tenant,name,key,process,arrival" ON "mortise_subscriptions" ("tenant", "name", "key", "process", "arrival");
CREATE TABLE "mortise_suspensions" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "instance" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "instance")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_task_comments" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "task" INTEGER NOT NULL DEFAULT 0,
  "number" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "author" TEXT NOT NULL DEFAULT '',
  "created" INTEGER NOT NULL DEFAULT 0,
  "text" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "task", "number")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_task_comments:tenant,instance" ON "mortise_task_comments" ("tenant", "instance");
CREATE TABLE "mortise_task_inboxes" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "inbox" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "element" TEXT NOT NULL DEFAULT '',
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "search" TEXT NOT NULL DEFAULT '',
  "deadline" INTEGER NOT NULL DEFAULT 0,
  "rank" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "key", "inbox")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_task_inboxes:tenant,inbox,arrival,key" ON "mortise_task_inboxes" ("tenant", "inbox", "arrival", "key");
CREATE INDEX "mortise_task_inboxes:tenant,inbox,deadline,arrival,key" ON "mortise_task_inboxes" ("tenant", "inbox", "deadline", "arrival", "key");
CREATE INDEX "mortise_task_inboxes:tenant,inbox,rank,arrival,key" ON "mortise_task_inboxes" ("tenant", "inbox", "rank", "arrival", "key");
CREATE TABLE "mortise_tasks" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "process" TEXT NOT NULL DEFAULT '',
  "version" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "element" TEXT NOT NULL DEFAULT '',
  "token" INTEGER NOT NULL DEFAULT 0,
  "created" INTEGER NOT NULL DEFAULT 0,
  "arrival" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT NOT NULL DEFAULT '',
  "assignee" TEXT NOT NULL DEFAULT '',
  "candidate_users" TEXT NOT NULL DEFAULT '',
  "candidate_groups" TEXT NOT NULL DEFAULT '',
  "due" INTEGER NOT NULL DEFAULT 0,
  "follow_up" INTEGER NOT NULL DEFAULT 0,
  "priority" INTEGER NOT NULL DEFAULT 0,
  "form" TEXT NOT NULL DEFAULT '',
  "external_form" TEXT NOT NULL DEFAULT '',
  "process_name" TEXT NOT NULL DEFAULT '',
  "business_id" TEXT NOT NULL DEFAULT '',
  "comments" INTEGER NOT NULL DEFAULT 0,
  "search" TEXT NOT NULL DEFAULT '',
  "deadline" INTEGER NOT NULL DEFAULT 0,
  "rank" INTEGER NOT NULL DEFAULT 0,
  "completing" INTEGER NOT NULL DEFAULT 0,
  "denial" TEXT NOT NULL DEFAULT '',
  "changing" TEXT NOT NULL DEFAULT '',
  "commands" INTEGER NOT NULL DEFAULT 0,
  "denied" INTEGER NOT NULL DEFAULT 0,
  "unoffered" INTEGER NOT NULL DEFAULT 0,
  "tags" TEXT NOT NULL DEFAULT '',
  "form_version" INTEGER NOT NULL DEFAULT 0,
  "state" TEXT NOT NULL DEFAULT '',
  "ended" INTEGER NOT NULL DEFAULT 0,
  "completed_by" TEXT NOT NULL DEFAULT '',
  "person" TEXT NOT NULL DEFAULT '',
  revision INTEGER NOT NULL DEFAULT 1,
  "headers" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "key")
) STRICT;
CREATE INDEX "mortise_tasks:tenant,arrival" ON "mortise_tasks" ("tenant", "arrival");
CREATE INDEX "mortise_tasks:tenant,instance,arrival" ON "mortise_tasks" ("tenant", "instance", "arrival");
CREATE INDEX "mortise_tasks:tenant,process,arrival" ON "mortise_tasks" ("tenant", "process", "arrival");
CREATE INDEX "mortise_tasks:tenant,element,arrival" ON "mortise_tasks" ("tenant", "element", "arrival");
CREATE INDEX "mortise_tasks:tenant,assignee,arrival" ON "mortise_tasks" ("tenant", "assignee", "arrival");
CREATE INDEX "mortise_tasks:tenant,business_id,arrival" ON "mortise_tasks" ("tenant", "business_id", "arrival");
CREATE INDEX "mortise_tasks:tenant,deadline,arrival" ON "mortise_tasks" ("tenant", "deadline", "arrival");
CREATE INDEX "mortise_tasks:tenant,rank,arrival" ON "mortise_tasks" ("tenant", "rank", "arrival");
CREATE INDEX "mortise_tasks:tenant,unoffered,arrival:unoffered" ON "mortise_tasks" ("tenant", "unoffered", "arrival") WHERE "unoffered" > 0;
CREATE TABLE "mortise_timers" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "key" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "root" INTEGER NOT NULL DEFAULT 0,
  "due" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "key")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_timers:due,partition:due" ON "mortise_timers" ("due", "partition") WHERE "due" > 0;
CREATE TABLE "mortise_transaction_slots" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "slot" INTEGER NOT NULL DEFAULT 0,
  "barrier" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "partition", "slot")
) STRICT, WITHOUT ROWID;
CREATE TABLE "mortise_triggers" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "process" TEXT NOT NULL DEFAULT '',
  "element" TEXT NOT NULL DEFAULT '',
  "partition" INTEGER NOT NULL DEFAULT 0,
  "definition" INTEGER NOT NULL DEFAULT 0,
  "kind" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "position" INTEGER NOT NULL DEFAULT 0,
  "due" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "schedule" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "process", "element")
) STRICT;
CREATE INDEX "mortise_triggers:tenant,kind,name" ON "mortise_triggers" ("tenant", "kind", "name");
CREATE INDEX "mortise_triggers:due,partition:due" ON "mortise_triggers" ("due", "partition") WHERE "due" > 0;
CREATE TABLE "mortise_upgrade_steps" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "name" TEXT NOT NULL DEFAULT '',
  "shape" TEXT NOT NULL DEFAULT '',
  "records" INTEGER NOT NULL DEFAULT 0,
  "done" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  "cursor" BLOB NOT NULL DEFAULT x'',
  PRIMARY KEY ("tenant", "name")
) STRICT;
CREATE TABLE "mortise_watches" (
  "tenant" TEXT NOT NULL DEFAULT '',
  "wait" INTEGER NOT NULL DEFAULT 0,
  "partition" INTEGER NOT NULL DEFAULT 0,
  "instance" INTEGER NOT NULL DEFAULT 0,
  "name" TEXT NOT NULL DEFAULT '',
  "id" TEXT NOT NULL DEFAULT '',
  "type" TEXT NOT NULL DEFAULT '',
  "channel" TEXT NOT NULL DEFAULT '',
  "opened" INTEGER NOT NULL DEFAULT 0,
  "seen" INTEGER NOT NULL DEFAULT 0,
  "failed" INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY ("tenant", "wait")
) STRICT, WITHOUT ROWID;
CREATE INDEX "mortise_watches:tenant,name,id,wait" ON "mortise_watches" ("tenant", "name", "id", "wait");
CREATE INDEX "mortise_watches:tenant,instance" ON "mortise_watches" ("tenant", "instance");
CREATE INDEX "mortise_watches:tenant,failed:failed" ON "mortise_watches" ("tenant", "failed") WHERE "failed" > 0;
CREATE VIEW "mortise_report_instances" AS
SELECT t."tenant" AS "tenant", t."key" AS "instance", t."process" AS "process", t."version" AS "version", nullif(t."definition", 0) AS "definition", nullif(t."business_id", '') AS "business_id", nullif(t."state", '') AS "state", t."suspended" AS "suspended", nullif(t."parent", 0) AS "parent", nullif(t."root", 0) AS "root", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."started", 0) / 1000.0, 'unixepoch') AS "started", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."ended", 0) / 1000.0, 'unixepoch') AS "ended", nullif(t."ended", 0) - nullif(t."started", 0) AS "duration_ms", nullif(t."end_event", '') AS "end_event", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."compensated", 0) / 1000.0, 'unixepoch') AS "compensated", t."incidents" AS "incidents" FROM "mortise_search_instances" t;
CREATE VIEW "mortise_report_tags" AS
SELECT t."tenant" AS "tenant", t."key" AS "instance", nullif(json_extract(item.value, '$[0]'), '') AS "tag" FROM "mortise_search_instances" t, json_each('[[' || replace(replace(replace(json_quote(t."tags"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]';
CREATE VIEW "mortise_report_variables" AS
SELECT t."tenant" AS "tenant", t."key" AS "instance", nullif(json_extract(item.value, '$[0]'), '') AS "name", nullif(json_extract(item.value, '$[1]'), '') AS "value", CAST(nullif(json_extract(item.value, '$[2]'), '') AS INTEGER) AS "bytes" FROM "mortise_search_instances" t, json_each('[[' || replace(replace(replace(json_quote(t."variables"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]';
CREATE VIEW "mortise_report_element_runs" AS
SELECT t."tenant" AS "tenant", t."key" AS "instance", (t."key" + CAST(nullif(json_extract(item.value, '$[0]'), '') AS INTEGER)) AS "token", nullif(json_extract(item.value, '$[1]'), '') AS "element", nullif(json_extract(item.value, '$[2]'), '') AS "state", CAST(nullif(json_extract(item.value, '$[3]'), '') AS INTEGER) AS "body", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[4]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "started", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[5]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "ended", (t."started" + CAST(nullif(json_extract(item.value, '$[5]'), '') AS INTEGER)) - (t."started" + CAST(nullif(json_extract(item.value, '$[4]'), '') AS INTEGER)) AS "duration_ms" FROM "mortise_search_instances" t, json_each('[[' || replace(replace(replace(json_quote(t."runs"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]'
UNION ALL
SELECT t."tenant" AS "tenant", t."instance" AS "instance", (t."instance" + CAST(nullif(json_extract(item.value, '$[0]'), '') AS INTEGER)) AS "token", nullif(json_extract(item.value, '$[1]'), '') AS "element", nullif(json_extract(item.value, '$[2]'), '') AS "state", CAST(nullif(json_extract(item.value, '$[3]'), '') AS INTEGER) AS "body", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[4]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "started", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[5]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "ended", (t."started" + CAST(nullif(json_extract(item.value, '$[5]'), '') AS INTEGER)) - (t."started" + CAST(nullif(json_extract(item.value, '$[4]'), '') AS INTEGER)) AS "duration_ms" FROM "mortise_search_pages" t, json_each('[[' || replace(replace(replace(json_quote(t."runs"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]';
CREATE VIEW "mortise_report_job_tries" AS
SELECT t."tenant" AS "tenant", t."key" AS "instance", (t."key" + CAST(nullif(json_extract(item.value, '$[1]'), '') AS INTEGER)) AS "job", (t."key" + CAST(nullif(json_extract(item.value, '$[2]'), '') AS INTEGER)) AS "token", nullif(json_extract(item.value, '$[3]'), '') AS "element", nullif(json_extract(item.value, '$[4]'), '') AS "type", CAST(nullif(json_extract(item.value, '$[6]'), '') AS INTEGER) AS "attempt", nullif(json_extract(item.value, '$[8]'), '') AS "outcome", nullif(json_extract(item.value, '$[9]'), '') AS "worker", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[10]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "created", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[11]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "ended", nullif(json_extract(item.value, '$[12]'), '') AS "code", nullif(json_extract(item.value, '$[13]'), '') AS "message" FROM "mortise_search_instances" t, json_each('[[' || replace(replace(replace(json_quote(t."tries"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]'
UNION ALL
SELECT t."tenant" AS "tenant", t."instance" AS "instance", (t."instance" + CAST(nullif(json_extract(item.value, '$[1]'), '') AS INTEGER)) AS "job", (t."instance" + CAST(nullif(json_extract(item.value, '$[2]'), '') AS INTEGER)) AS "token", nullif(json_extract(item.value, '$[3]'), '') AS "element", nullif(json_extract(item.value, '$[4]'), '') AS "type", CAST(nullif(json_extract(item.value, '$[6]'), '') AS INTEGER) AS "attempt", nullif(json_extract(item.value, '$[8]'), '') AS "outcome", nullif(json_extract(item.value, '$[9]'), '') AS "worker", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[10]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "created", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[11]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "ended", nullif(json_extract(item.value, '$[12]'), '') AS "code", nullif(json_extract(item.value, '$[13]'), '') AS "message" FROM "mortise_search_pages" t, json_each('[[' || replace(replace(replace(json_quote(t."tries"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]';
CREATE VIEW "mortise_report_variable_changes" AS
SELECT t."tenant" AS "tenant", t."key" AS "instance", CAST(nullif(json_extract(item.value, '$[0]'), '') AS INTEGER) AS "entry", (t."key" + CAST(nullif(json_extract(item.value, '$[1]'), '') AS INTEGER)) AS "scope", nullif(json_extract(item.value, '$[2]'), '') AS "name", nullif(json_extract(item.value, '$[3]'), '') AS "value", nullif(json_extract(item.value, '$[4]'), '') AS "element", nullif(json_extract(item.value, '$[5]'), '') AS "actor", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[6]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "changed" FROM "mortise_search_instances" t, json_each('[[' || replace(replace(replace(json_quote(t."changes"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]'
UNION ALL
SELECT t."tenant" AS "tenant", t."instance" AS "instance", CAST(nullif(json_extract(item.value, '$[0]'), '') AS INTEGER) AS "entry", (t."instance" + CAST(nullif(json_extract(item.value, '$[1]'), '') AS INTEGER)) AS "scope", nullif(json_extract(item.value, '$[2]'), '') AS "name", nullif(json_extract(item.value, '$[3]'), '') AS "value", nullif(json_extract(item.value, '$[4]'), '') AS "element", nullif(json_extract(item.value, '$[5]'), '') AS "actor", strftime('%Y-%m-%dT%H:%M:%fZ', (t."started" + CAST(nullif(json_extract(item.value, '$[6]'), '') AS INTEGER)) / 1000.0, 'unixepoch') AS "changed" FROM "mortise_search_pages" t, json_each('[[' || replace(replace(replace(json_quote(t."changes"), '\\', '\u005c'), '\u001f', '","'), '\u001e', '"],["') || ']]') item WHERE item.value <> '[""]';
CREATE VIEW "mortise_report_tasks" AS
SELECT t."tenant" AS "tenant", t."key" AS "task", nullif(t."instance", 0) AS "instance", nullif(t."process", '') AS "process", nullif(t."element", '') AS "element", nullif(t."name", '') AS "name", 'open' AS "state", nullif(t."assignee", '') AS "assignee", NULL AS "completed_by", t."priority" AS "priority", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."created", 0) / 1000.0, 'unixepoch') AS "created", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."due", 0) / 1000.0, 'unixepoch') AS "due", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."ended", 0) / 1000.0, 'unixepoch') AS "ended", nullif(t."ended", 0) - nullif(t."created", 0) AS "duration_ms" FROM "mortise_tasks" t
UNION ALL
SELECT t."tenant" AS "tenant", t."key" AS "task", nullif(t."instance", 0) AS "instance", nullif(t."process", '') AS "process", nullif(t."element", '') AS "element", nullif(t."name", '') AS "name", nullif(t."state", '') AS "state", nullif(t."assignee", '') AS "assignee", nullif(t."completed_by", '') AS "completed_by", t."priority" AS "priority", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."created", 0) / 1000.0, 'unixepoch') AS "created", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."due", 0) / 1000.0, 'unixepoch') AS "due", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."ended", 0) / 1000.0, 'unixepoch') AS "ended", nullif(t."ended", 0) - nullif(t."created", 0) AS "duration_ms" FROM "mortise_ended_tasks" t;
CREATE VIEW "mortise_report_incidents" AS
SELECT t."tenant" AS "tenant", t."key" AS "incident", nullif(t."instance", 0) AS "instance", nullif(t."process", '') AS "process", nullif(t."element", '') AS "element", nullif(t."job", 0) AS "job", nullif(t."code", '') AS "code", nullif(t."message", '') AS "message", 'open' AS "state", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."created", 0) / 1000.0, 'unixepoch') AS "created", strftime('%Y-%m-%dT%H:%M:%fZ', NULL / 1000.0, 'unixepoch') AS "ended", NULL AS "actor" FROM "mortise_incidents" t
UNION ALL
SELECT t."tenant" AS "tenant", t."key" AS "incident", nullif(t."instance", 0) AS "instance", nullif(t."process", '') AS "process", nullif(t."element", '') AS "element", nullif(t."job", 0) AS "job", nullif(t."code", '') AS "code", nullif(t."message", '') AS "message", nullif(t."state", '') AS "state", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."created", 0) / 1000.0, 'unixepoch') AS "created", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."ended", 0) / 1000.0, 'unixepoch') AS "ended", nullif(t."actor", '') AS "actor" FROM "mortise_search_incidents" t;
CREATE VIEW "mortise_report_evaluations" AS
SELECT t."tenant" AS "tenant", t."key" AS "evaluation", nullif(t."decision", '') AS "decision", t."decision_version" AS "version", nullif(t."instance", 0) AS "instance", nullif(t."process", '') AS "process", nullif(t."element", '') AS "element", strftime('%Y-%m-%dT%H:%M:%fZ', nullif(t."time", 0) / 1000.0, 'unixepoch') AS "evaluated", nullif(t."inputs", '') AS "inputs", nullif(t."matched", '') AS "matched", nullif(t."result", '') AS "result", nullif(t."failure", '') AS "failure", nullif(t."actor", '') AS "actor" FROM "mortise_search_evaluations" t;
INSERT INTO mortise_api_keys VALUES
('','pnoyitzrg267cvsl',1772442300000,'admin',0,1772442300000,8016287428713668471,X'881BBFB4DCFF96E31B3E02495A86C5BE91C8A8CF1B5BB0182D0ADD835D222683',X'7B226E616D65223A227265766F6B6564222C2263726564656E7469616C223A226B65793A706E6F7969747A72673236376376736C222C226772616E7473223A5B7B22726F6C65223A22776F726B6572222C2274656E616E74223A22616363657373227D2C7B22726F6C65223A22776F726B6572222C2274656E616E74223A226F7264657273227D5D2C2267726F757073223A5B2273616C6573225D2C2273656372657473223A5B22544F4B454E225D7D'),
('','arnspheqleexhnc4',1772442300000,'admin',0,0,8016287428713668472,X'1653BBC8899896BDBEB6E7DB081053CC08548F05EAA5615E699606237E485548',X'7B226E616D65223A227061636B6572222C2263726564656E7469616C223A226B65793A61726E73706865716C656578686E6334222C226772616E7473223A5B7B22726F6C65223A22776F726B6572222C2274656E616E74223A22616363657373227D2C7B22726F6C65223A22776F726B6572222C2274656E616E74223A226F7264657273227D5D2C2267726F757073223A5B2273616C6573225D2C2273656372657473223A5B22544F4B454E225D7D');
INSERT INTO mortise_audit VALUES
('',1772442300000000,2029351354808400,'admin','','createKey','','key:pnoyitzrg267cvsl','revoked: worker in access, orders, with the secrets TOKEN',8016287428713668469),
('',1772442300000000,2029351354808401,'admin','','createKey','','key:arnspheqleexhnc4','packer: worker in access, orders, with the secrets TOKEN',8016287428713668472),
('',1772442300000000,2029351354808402,'clerk','oidc:42','signIn','','','',8016287428713668474),
('erasure',1772442300000000,2029351354808403,'','','eraseInstance','/api/v1/tenants/erasure/instances/64538683475392','','',8016287428713668527),
('erasure',1772442300000000,2029351354808404,'','','eraseInstance','/api/v1/tenants/erasure/instances/64538683475456','','',8016287428713668759),
('large',1772442300000000,2029351354808395,'editor','','','','','',8016287428713668426),
('large',1772442300000000,2029351354808396,'editor','','','','','',8016287428713668427),
('large',1772442300000000,2029351354808397,'editor','','','','','',8016287428713668428),
('large',1772442300000000,2029351354808398,'editor','','','','','',8016287428713668429),
('large',1772442300000000,2029351354808399,'editor','','','','64538683473088','',8016287428713668435);
INSERT INTO mortise_business_ids VALUES
('functions','trip','branches',29,64538683478080,8016287428713668698),
('functions','trip','call',47,64538683477888,8016287428713668670),
('functions','trip','canceled',19,64538683477632,8016287428713668614),
('functions','trip','message',32,64538683477696,8016287428713668628),
('functions','trip','retry',55,64538683478016,8016287428713668684),
('functions','trip','signal',1,64538683477760,8016287428713668642),
('functions','trip','sleep',53,64538683477568,8016287428713668588),
('functions','trip','task',50,64538683477824,8016287428713668656),
('orders','order','o-1',40,64538683472384,8016287428713668401),
('orders','order','o-2',58,64538683472512,8016287428713668416),
('orders','order','o-3',13,64538683472576,8016287428713668417),
('orders','order','o-4',52,64538683478144,8016287428713668719),
('repeats','q','b-1',27,64538684225216,7520270193057192031),
('secrets','payment','p-1',2,64538683473984,8016287428713668458),
('tasks','review','claimed',54,64538683473728,8016287428713668438),
('tasks','review','completing',0,64538683473856,8016287428713668442),
('tasks','review','ended',62,64538683473792,8016287428713668440),
('tasks','review','offered',51,64538683473664,8016287428713668437);
INSERT INTO mortise_control VALUES
('',8016287428713668494,X'7B2274656E616E7473223A7B226D65737361676573223A7B22726561736F6E223A2273746F636B74616B696E67222C226279223A226F70657261746F72222C2273696E6365223A22323032362D30332D30325430393A30353A30305A227D7D7D');
INSERT INTO mortise_counters VALUES
('','keys',46,64538684286976,1),
('erasure','log',36,2,1),
('functions','log',52,0,1),
('messages','log',33,1,1),
('repeats','log',26,1,1),
('waits','log',19,2,1);
INSERT INTO mortise_cursors VALUES
('erasure',36,2,0,0,8016287428713668518),
('repeats',26,1,0,0,8016287428713668520),
('waits',19,2,0,0,8016287428713668563);
INSERT INTO mortise_data_keys VALUES
('','b38338af7a92d570',1798715658265,'9dbd30e7cbb76924',8016287428713668459,X'45271A2B5D0B82DC4F1C008E4B10D9A4FA2AC1FC2D5B94848910B5361D1AD1D6CE1D46B24AB6795D75067E1864F8316B4769609DA96ED9299DED7436');
INSERT INTO mortise_deferred_messages VALUES
('messages',64538683474688,1,12,'a','r',8016287428713668493,X'7B226E616D65223A2261222C226B6579223A2272222C227661726961626C6573223A7B2261223A226465666572726564227D7D');
INSERT INTO mortise_definition_deployments VALUES
('durations',64538683472000,'p','process',64538683472001,8016287428713668389),
('erasure',64538683474880,'brief','process',64538683474881,8016287428713668502),
('erasure',64538683474944,'kept','process',64538683474945,8016287428713668503),
('erasure',64538683475008,'tell','process',64538683475009,8016287428713668504),
('erasure',64538683475072,'listen','process',64538683475073,8016287428713668505),
('functions',64538683477440,'visa','process',64538683477441,8016287428713668585),
('functions',64538683477504,'trip','process',64538683477505,8016287428713668587),
('large',64538683472704,'reader','process',64538683472705,8016287428713668423),
('large',64538683472768,'ledger','process',64538683472769,8016287428713668424),
('large',64538683472960,'wide','process',64538683472961,8016287428713668433),
('large',64538683473024,'wide','process',64538683473025,8016287428713668434),
('messages',64538683474496,'p','process',64538683474497,8016287428713668487),
('messages',64538683474560,'two','process',64538683474561,8016287428713668488),
('operation',64538683472640,'p','process',64538683472641,8016287428713668422),
('orders',64538683472256,'discount','decision',64538683472257,8016287428713668393),
('orders',64538683472320,'order','process',64538683472321,8016287428713668394),
('repeats',64538683474048,'p','process',64538683474049,8016287428713668476),
('repeats',64538683474112,'q','process',64538683474113,8016287428713668477),
('schedule',64538683474752,'billing','process',64538683474753,8016287428713668498),
('scopes',64538683474176,'saga','process',64538683474177,8016287428713668478),
('scopes',64538683474240,'case','process',64538683474241,8016287428713668479),
('secrets',64538683473920,'payment','process',64538683473921,8016287428713668457),
('tasks',64538683473600,'review','process',64538683473601,8016287428713668436),
('waits',64538683475520,'child','process',64538683475521,8016287428713668544),
('waits',64538683475584,'scheduled','process',64538683475585,8016287428713668545),
('waits',64538683475648,'incident','process',64538683475649,8016287428713668546),
('waits',64538683475776,'leased','process',64538683475777,8016287428713668551),
('waits',64538683475904,'buffered','process',64538683475905,8016287428713668555),
('waits',64538683476032,'suspended','process',64538683476033,8016287428713668558),
('waits',64538683476160,'timer','process',64538683476161,8016287428713668569),
('waits',64538683476288,'message','process',64538683476289,8016287428713668571),
('waits',64538683476416,'signal','process',64538683476417,8016287428713668573),
('waits',64538683476544,'resource','process',64538683476545,8016287428713668575),
('waits',64538683476672,'call','process',64538683476673,8016287428713668577),
('waits',64538683476864,'wide','process',64538683476865,8016287428713668579),
('waits',64538683477184,'join','process',64538683477185,8016287428713668581),
('waits',64538683477312,'race','process',64538683477313,8016287428713668583);
INSERT INTO mortise_definition_pins VALUES
('durations',64538683472001,'p','process',1,0,8016287428713668389),
('erasure',64538683474881,'brief','process',1,0,8016287428713668502),
('erasure',64538683474945,'kept','process',1,0,8016287428713668503),
('erasure',64538683475009,'tell','process',1,0,8016287428713668504),
('erasure',64538683475073,'listen','process',1,0,8016287428713668505),
('functions',64538683477441,'visa','process',1,0,8016287428713668585),
('functions',64538683477505,'trip','process',1,0,8016287428713668587),
('large',64538683472705,'reader','process',1,0,8016287428713668423),
('large',64538683472769,'ledger','process',1,0,8016287428713668424),
('large',64538683472961,'wide','process',1,0,8016287428713668433),
('large',64538683473025,'wide','process',2,0,8016287428713668434),
('messages',64538683474497,'p','process',1,0,8016287428713668487),
('messages',64538683474561,'two','process',1,0,8016287428713668488),
('operation',64538683472641,'p','process',1,0,8016287428713668422),
('orders',64538683472257,'discount','decision',1,0,8016287428713668393),
('orders',64538683472321,'order','process',1,0,8016287428713668394),
('repeats',64538683474049,'p','process',1,0,8016287428713668476),
('repeats',64538683474113,'q','process',1,0,8016287428713668477),
('schedule',64538683474753,'billing','process',1,0,8016287428713668498),
('scopes',64538683474177,'saga','process',1,0,8016287428713668478),
('scopes',64538683474241,'case','process',1,0,8016287428713668479),
('secrets',64538683473921,'payment','process',1,0,8016287428713668457),
('tasks',64538683473601,'review','process',1,0,8016287428713668436),
('waits',64538683475521,'child','process',1,0,8016287428713668544),
('waits',64538683475585,'scheduled','process',1,0,8016287428713668545),
('waits',64538683475649,'incident','process',1,0,8016287428713668546),
('waits',64538683475777,'leased','process',1,0,8016287428713668551),
('waits',64538683475905,'buffered','process',1,0,8016287428713668555),
('waits',64538683476033,'suspended','process',1,0,8016287428713668558),
('waits',64538683476161,'timer','process',1,0,8016287428713668569),
('waits',64538683476289,'message','process',1,0,8016287428713668571),
('waits',64538683476417,'signal','process',1,0,8016287428713668573),
('waits',64538683476545,'resource','process',1,0,8016287428713668575),
('waits',64538683476673,'call','process',1,0,8016287428713668577),
('waits',64538683476865,'wide','process',1,0,8016287428713668579),
('waits',64538683477185,'join','process',1,0,8016287428713668581),
('waits',64538683477313,'race','process',1,0,8016287428713668583);
INSERT INTO mortise_definition_releases VALUES
('durations','p','process',1,64538683472001,'',1772442000000,0,8016287428713668389),
('erasure','brief','process',1,64538683474881,'',1772442300000,0,8016287428713668502),
('erasure','kept','process',1,64538683474945,'',1772442300000,0,8016287428713668503),
('erasure','listen','process',1,64538683475073,'',1772442300000,0,8016287428713668505),
('erasure','tell','process',1,64538683475009,'',1772442300000,0,8016287428713668504),
('functions','trip','process',1,64538683477505,'',1772442300000,0,8016287428713668587),
('functions','visa','process',1,64538683477441,'',1772442300000,0,8016287428713668585),
('large','ledger','process',1,64538683472769,'',1772442300000,0,8016287428713668424),
('large','reader','process',1,64538683472705,'',1772442300000,0,8016287428713668423),
('large','wide','process',2,64538683473025,'',1772442300000,0,8016287428713668434),
('messages','p','process',1,64538683474497,'',1772442300000,0,8016287428713668487),
('messages','two','process',1,64538683474561,'',1772442300000,0,8016287428713668488),
('operation','p','process',1,64538683472641,'',1772442300000,0,8016287428713668422),
('orders','discount','decision',1,64538683472257,'http://camunda.org/schema/1.0/dmn',1772442000000,0,8016287428713668393),
('orders','order','process',1,64538683472321,'',1772442000000,0,8016287428713668394),
('repeats','p','process',1,64538683474049,'',1772442300000,0,8016287428713668476),
('repeats','q','process',1,64538683474113,'',1772442300000,0,8016287428713668477),
('schedule','billing','process',1,64538683474753,'',1772442300000,0,8016287428713668498),
('scopes','case','process',1,64538683474241,'',1772442300000,0,8016287428713668479),
('scopes','saga','process',1,64538683474177,'',1772442300000,0,8016287428713668478),
('secrets','payment','process',1,64538683473921,'',1772442300000,0,8016287428713668457),
('tasks','review','process',1,64538683473601,'',1772442300000,0,8016287428713668436),
('waits','buffered','process',1,64538683475905,'',1772442300000,0,8016287428713668555),
('waits','call','process',1,64538683476673,'',1772442300000,0,8016287428713668577),
('waits','child','process',1,64538683475521,'',1772442300000,0,8016287428713668544),
('waits','incident','process',1,64538683475649,'',1772442300000,0,8016287428713668546),
('waits','join','process',1,64538683477185,'',1772442300000,0,8016287428713668581),
('waits','leased','process',1,64538683475777,'',1772442300000,0,8016287428713668551),
('waits','message','process',1,64538683476289,'',1772442300000,0,8016287428713668571),
('waits','race','process',1,64538683477313,'',1772442300000,0,8016287428713668583),
('waits','resource','process',1,64538683476545,'',1772442300000,0,8016287428713668575),
('waits','scheduled','process',1,64538683475585,'',1772442300000,0,8016287428713668545),
('waits','signal','process',1,64538683476417,'',1772442300000,0,8016287428713668573),
('waits','suspended','process',1,64538683476033,'',1772442300000,0,8016287428713668558),
('waits','timer','process',1,64538683476161,'',1772442300000,0,8016287428713668569),
('waits','wide','process',1,64538683476865,'',1772442300000,0,8016287428713668579);
INSERT INTO mortise_definitions VALUES
('durations','p','process',1,64538683472001,1,1,1,'p',0,'','','model.bpmn',64538683472000,'',1772442000000,1,8016287428713668389,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D227322203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227722203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E3D643C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D22735F772220736F757263655265663D227322207461726765745265663D2277222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('orders','discount','decision',1,64538683472257,1,1,1,'Discount',0,'','','discount.dmn',64538683472256,'two',1772442000000,1,8016287428713668393,X'0A3C646566696E6974696F6E7320786D6C6E733D2268747470733A2F2F7777772E6F6D672E6F72672F737065632F444D4E2F32303139313131312F4D4F44454C2F2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D226422206E616D653D226422206E616D6573706163653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F312E302F646D6E223E0A20203C6465636973696F6E2069643D22646973636F756E7422206E616D653D22446973636F756E74223E0A202020203C657874656E73696F6E456C656D656E74733E3C7A656562653A76657273696F6E5461672076616C75653D2274776F222F3E3C2F657874656E73696F6E456C656D656E74733E0A202020203C6465636973696F6E5461626C652069643D227461626C65223E0A2020202020203C696E7075742069643D22696E223E3C696E70757445787072657373696F6E20747970655265663D226E756D626572223E3C746578743E746F74616C3C2F746578743E3C2F696E70757445787072657373696F6E3E3C2F696E7075743E0A2020202020203C6F75747075742069643D226F757422206E616D653D2270657263656E742220747970655265663D226E756D626572222F3E0A2020202020203C72756C652069643D22736D616C6C223E3C696E707574456E7472793E3C746578743E266C743B3D203130303C2F746578743E3C2F696E707574456E7472793E3C6F7574707574456E7472793E3C746578743E303C2F746578743E3C2F6F7574707574456E7472793E3C2F72756C653E0A2020202020203C72756C652069643D226C61726765223E3C696E707574456E7472793E3C746578743E2667743B3D203130303C2F746578743E3C2F696E707574456E7472793E3C6F7574707574456E7472793E3C746578743E31353C2F746578743E3C2F6F7574707574456E7472793E3C2F72756C653E0A202020203C2F6465636973696F6E5461626C653E0A20203C2F6465636973696F6E3E0A3C2F646566696E6974696F6E733E'),
('orders','order','process',1,64538683472321,1,1,1,'order',0,'','','model.bpmn',64538683472320,'',1772442000000,1,8016287428713668394,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226F726465722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C627573696E65737352756C655461736B2069643D2270657263656E7422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C65644465636973696F6E206465636973696F6E49643D22646973636F756E742220726573756C745661726961626C653D2270657263656E74222062696E64696E67547970653D226C6174657374222076657273696F6E5461673D2274776F222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F627573696E65737352756C655461736B3E0A3C736572766963655461736B2069643D227368697022203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2273686970222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F70657263656E742220736F757263655265663D22737461727422207461726765745265663D2270657263656E74222F3E0A3C73657175656E6365466C6F772069643D2270657263656E745F736869702220736F757263655265663D2270657263656E7422207461726765745265663D2273686970222F3E0A3C73657175656E6365466C6F772069643D22736869705F656E642220736F757263655265663D227368697022207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('operation','p','process',1,64538683472641,1,1,1,'p',0,'','','model.bpmn',64538683472640,'',1772442300000,1,8016287428713668422,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D227322203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227722203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E5039443C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D22735F772220736F757263655265663D227322207461726765745265663D2277222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','reader','process',1,64538683472705,1,1,1,'reader',0,'','','model.bpmn',64538683472704,'',1772442300000,1,8016287428713668423,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227265616465722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D227265616422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2272656164222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F726561642220736F757263655265663D22737461727422207461726765745265663D2272656164222F3E0A3C73657175656E6365466C6F772069643D22726561645F656E642220736F757263655265663D227265616422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','ledger','process',1,64538683472769,1,1,1,'ledger',0,'','','model.bpmn',64538683472768,'',1772442300000,1,8016287428713668424,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226C65646765722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226564697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2265646974222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C63616C6C41637469766974792069643D227061737322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C6564456C656D656E742070726F6365737349643D22726561646572222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F63616C6C41637469766974793E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656469742220736F757263655265663D22737461727422207461726765745265663D2265646974222F3E0A3C73657175656E6365466C6F772069643D22656469745F706173732220736F757263655265663D226564697422207461726765745265663D2270617373222F3E0A3C73657175656E6365466C6F772069643D22706173735F656E642220736F757263655265663D227061737322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','wide','process',1,64538683472961,0,0,1,'wide',0,'','','model.bpmn',64538683472960,'',1772442300000,1,8016287428713668434,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226561636822203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2270617274222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E3133322072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656163682220736F757263655265663D22737461727422207461726765745265663D2265616368222F3E0A3C73657175656E6365466C6F772069643D22656163685F656E642220736F757263655265663D226561636822207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','wide','process',2,64538683473025,1,1,1,'wide',0,'','','model.bpmn',64538683473024,'',1772442300000,1,8016287428713668434,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22657665727922203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2270617274222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E3133322072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F65766572792220736F757263655265663D22737461727422207461726765745265663D226576657279222F3E0A3C73657175656E6365466C6F772069643D2265766572795F656E642220736F757263655265663D22657665727922207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('tasks','review','process',1,64538683473601,1,1,1,'review',0,'','','model.bpmn',64538683473600,'',1772442300000,1,8016287428713668436,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227265766965772220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D22617070726F766522203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A757365725461736B2F3E3C7A656562653A61737369676E6D656E74446566696E6974696F6E2063616E64696461746547726F7570733D2273616C6573222F3E3C7A656562653A7461736B4C697374656E6572733E3C7A656562653A7461736B4C697374656E6572206576656E74547970653D22636F6D706C6574696E672220747970653D226175646974222F3E3C2F7A656562653A7461736B4C697374656E6572733E3C2F657874656E73696F6E456C656D656E74733E3C2F757365725461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F617070726F76652220736F757263655265663D22737461727422207461726765745265663D22617070726F7665222F3E0A3C73657175656E6365466C6F772069643D22617070726F76655F656E642220736F757263655265663D22617070726F766522207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('secrets','payment','process',1,64538683473921,1,1,1,'payment',0,'','','model.bpmn',64538683473920,'',1772442300000,1,8016287428713668457,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22636F6E6669726D65645F6D65737361676522206E616D653D2270696E223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B702D31262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D227061796D656E742220697345786563757461626C653D2274727565223E0A3C657874656E73696F6E456C656D656E74733E3C7A656562653A70726F706572746965733E3C7A656562653A70726F7065727479206E616D653D2273656E7369746976655661726961626C6573222076616C75653D22636172642C2070696E222F3E3C2F7A656562653A70726F706572746965733E3C2F657874656E73696F6E456C656D656E74733E3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2263686172676522203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22746F6B656E2220736F757263653D223D262333343B7B7B736563726574732E544F4B454E7D7D262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C7A656562653A7461736B446566696E6974696F6E20747970653D22636861726765222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22636F6E6669726D656422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22636F6E6669726D65645F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6368617267652220736F757263655265663D22737461727422207461726765745265663D22636861726765222F3E0A3C73657175656E6365466C6F772069643D226368617267655F636F6E6669726D65642220736F757263655265663D2263686172676522207461726765745265663D22636F6E6669726D6564222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('repeats','p','process',1,64538683474049,1,1,1,'p',0,'','','model.bpmn',64538683474048,'',1772442300000,1,8016287428713668476,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22676F5F6D65737361676522206E616D653D22676F223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B6B262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22666972737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226669727374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22676F22203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22676F5F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C736572766963655461736B2069643D226C61737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C617374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F676F2220736F757263655265663D22666972737422207461726765745265663D22676F222F3E0A3C73657175656E6365466C6F772069643D22676F5F6C6173742220736F757263655265663D22676F22207461726765745265663D226C617374222F3E0A3C73657175656E6365466C6F772069643D226C6173745F656E642220736F757263655265663D226C61737422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('repeats','q','process',1,64538683474113,1,1,1,'q',0,'','','model.bpmn',64538683474112,'',1772442300000,1,8016287428713668477,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22676F5F6D65737361676522206E616D653D22676F223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B6B262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22712220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22666972737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226669727374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22676F22203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22676F5F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C736572766963655461736B2069643D226C61737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C617374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F676F2220736F757263655265663D22666972737422207461726765745265663D22676F222F3E0A3C73657175656E6365466C6F772069643D22676F5F6C6173742220736F757263655265663D22676F22207461726765745265663D226C617374222F3E0A3C73657175656E6365466C6F772069643D226C6173745F656E642220736F757263655265663D226C61737422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('scopes','saga','process',1,64538683474177,1,1,1,'saga',0,'','','model.bpmn',64538683474176,'',1772442300000,1,8016287428713668478,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22736167612220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22626F6F6B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22736561742220736F757263653D223D262333343B313241262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C7A656562653A7461736B446566696E6974696F6E20747970653D22626F6F6B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C736572766963655461736B2069643D2270617922203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22706179222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D2273746172745F626F6F6B2220736F757263655265663D22737461727422207461726765745265663D22626F6F6B222F3E0A3C73657175656E6365466C6F772069643D22626F6F6B5F7061792220736F757263655265663D22626F6F6B22207461726765745265663D22706179222F3E0A3C626F756E646172794576656E742069643D22756E646F6E6522206174746163686564546F5265663D22626F6F6B222063616E63656C41637469766974793D2274727565223E3C636F6D70656E736174654576656E74446566696E6974696F6E2F3E3C2F626F756E646172794576656E743E0A3C736572766963655461736B2069643D22726566756E6422206973466F72436F6D70656E736174696F6E3D2274727565223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22726566756E64222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C6173736F63696174696F6E2069643D22756E646F2220736F757263655265663D22756E646F6E6522207461726765745265663D22726566756E64222F3E3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('scopes','case','process',1,64538683474241,1,1,1,'case',0,'','','model.bpmn',64538683474240,'',1772442300000,1,8016287428713668479,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22636173652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C6164486F6353756250726F636573732069643D22746F6F6C7322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6164486F6320616374697665456C656D656E7473436F6C6C656374696F6E3D223D5B2671756F743B6C6F6F6B2671756F743B5D222F3E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22746F7069632220736F757263653D223D262333343B7469646573262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C2F657874656E73696F6E456C656D656E74733E3C736572766963655461736B2069643D226C6F6F6B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C6F6F6B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C736572766963655461736B2069643D22756E7573656422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22756E75736564222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C2F6164486F6353756250726F636573733E0A3C7363726970745461736B2069643D226C696D697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7363726970742065787072657373696F6E3D223D63616D756E64612E766172732E656E762E6C696D69742220726573756C745661726961626C653D226C696D6974222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F7363726970745461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F746F6F6C732220736F757263655265663D22737461727422207461726765745265663D22746F6F6C73222F3E0A3C73657175656E6365466C6F772069643D22746F6F6C735F6C696D69742220736F757263655265663D22746F6F6C7322207461726765745265663D226C696D6974222F3E0A3C73657175656E6365466C6F772069643D226C696D69745F656E642220736F757263655265663D226C696D697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('messages','p','process',1,64538683474497,1,1,1,'p',0,'','','model.bpmn',64538683474496,'',1772442300000,1,8016287428713668487,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D2273746172745F6D65737361676522206E616D653D226F72646572223E3C2F6D6573736167653E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D2273746172745F6D657373616765222F3E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22776F726B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D2273746172745F776F726B2220736F757263655265663D22737461727422207461726765745265663D22776F726B222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('messages','two','process',1,64538683474561,1,1,1,'two',0,'','','model.bpmn',64538683474560,'',1772442300000,1,8016287428713668488,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22615F6D65737361676522206E616D653D2261223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C6D6573736167652069643D22625F6D65737361676522206E616D653D2262223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D2274776F2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226122203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22615F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226222203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22625F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F612220736F757263655265663D22737461727422207461726765745265663D2261222F3E0A3C73657175656E6365466C6F772069643D22615F622220736F757263655265663D226122207461726765745265663D2262222F3E0A3C73657175656E6365466C6F772069643D22625F656E642220736F757263655265663D226222207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('schedule','billing','process',1,64538683474753,1,1,1,'billing',0,'','','model.bpmn',64538683474752,'',1772442300000,1,8016287428713668498,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2262696C6C696E672220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D226461696C7922203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654379636C653E3020302038202A202A202A3C2F74696D654379636C653E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2262696C6C22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2262696C6C222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D226461696C795F62696C6C2220736F757263655265663D226461696C7922207461726765745265663D2262696C6C222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','brief','process',1,64538683474881,1,1,1,'brief',0,'','','model.bpmn',64538683474880,'',1772442300000,1,8016287428713668502,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2262726965662220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','kept','process',1,64538683474945,1,1,1,'kept',0,'','','model.bpmn',64538683474944,'',1772442300000,1,8016287428713668503,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226B6570742220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','tell','process',1,64538683475009,1,1,1,'tell',0,'','','model.bpmn',64538683475008,'',1772442300000,1,8016287428713668504,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226E6577735F7369676E616C22206E616D653D226E657773222F3E0A3C70726F636573732069643D2274656C6C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D6564696174655468726F774576656E742069643D226E65777322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22616464726573732220736F757263653D223D262333343B517561792034262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C2F657874656E73696F6E456C656D656E74733E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226E6577735F7369676E616C222F3E3C2F696E7465726D6564696174655468726F774576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6E6577732220736F757263655265663D22737461727422207461726765745265663D226E657773222F3E0A3C73657175656E6365466C6F772069643D226E6577735F656E642220736F757263655265663D226E65777322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','listen','process',1,64538683475073,1,1,1,'listen',0,'','','model.bpmn',64538683475072,'',1772442300000,1,8016287428713668505,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226E6577735F7369676E616C22206E616D653D226E657773222F3E0A3C70726F636573732069643D226C697374656E2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226E65777322203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226E6577735F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6E6577732220736F757263655265663D22737461727422207461726765745265663D226E657773222F3E0A3C73657175656E6365466C6F772069643D226E6577735F656E642220736F757263655265663D226E65777322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','child','process',1,64538683475521,1,1,1,'child',0,'','','model.bpmn',64538683475520,'',1772442300000,1,8016287428713668544,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226368696C642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D227461736B22203E3C2F757365725461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F7461736B2220736F757263655265663D22737461727422207461726765745265663D227461736B222F3E0A3C73657175656E6365466C6F772069643D227461736B5F656E642220736F757263655265663D227461736B22207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','scheduled','process',1,64538683475585,1,1,1,'scheduled',0,'','','model.bpmn',64538683475584,'',1772442300000,1,8016287428713668545,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227363686564756C65642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654379636C653E52312F505431483C2F74696D654379636C653E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','incident','process',1,64538683475649,1,1,1,'incident',0,'','','model.bpmn',64538683475648,'',1772442300000,1,8016287428713668546,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22696E636964656E742220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226661696C696E6722203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6661696C696E672220736F757263655265663D22737461727422207461726765745265663D226661696C696E67222F3E0A3C73657175656E6365466C6F772069643D226661696C696E675F656E642220736F757263655265663D226661696C696E6722207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','leased','process',1,64538683475777,1,1,1,'leased',0,'','','model.bpmn',64538683475776,'',1772442300000,1,8016287428713668551,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226C65617365642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2274616B656E22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F74616B656E2220736F757263655265663D22737461727422207461726765745265663D2274616B656E222F3E0A3C73657175656E6365466C6F772069643D2274616B656E5F656E642220736F757263655265663D2274616B656E22207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','buffered','process',1,64538683475905,1,1,1,'buffered',0,'','','model.bpmn',64538683475904,'',1772442300000,1,8016287428713668555,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D226561726C795F6D65737361676522206E616D653D226561726C79223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D2262756666657265642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D22666972737422203E3C2F757365725461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D226561726C7922203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D226561726C795F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F6561726C792220736F757263655265663D22666972737422207461726765745265663D226561726C79222F3E0A3C73657175656E6365466C6F772069643D226561726C795F656E642220736F757263655265663D226561726C7922207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','suspended','process',1,64538683476033,1,1,1,'suspended',0,'','','model.bpmn',64538683476032,'',1772442300000,1,8016287428713668558,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226D69737365645F7369676E616C22206E616D653D226D6973736564222F3E0A3C70726F636573732069643D2273757370656E6465642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226D697373656422203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226D69737365645F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6D69737365642220736F757263655265663D22737461727422207461726765745265663D226D6973736564222F3E0A3C73657175656E6365466C6F772069643D226D69737365645F656E642220736F757263655265663D226D697373656422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','timer','process',1,64538683476161,1,1,1,'timer',0,'','','model.bpmn',64538683476160,'',1772442300000,1,8016287428713668569,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2274696D65722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E505431483C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','message','process',1,64538683476289,1,1,1,'message',0,'','','model.bpmn',64538683476288,'',1772442300000,1,8016287428713668571,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22776169745F6D65737361676522206E616D653D2270616964223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D226D6573736167652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22776169745F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','signal','process',1,64538683476417,1,1,1,'signal',0,'','','model.bpmn',64538683476416,'',1772442300000,1,8016287428713668573,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D22776169745F7369676E616C22206E616D653D22676F222F3E0A3C70726F636573732069643D227369676E616C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D22776169745F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','resource','process',1,64538683476545,1,1,1,'resource',0,'','','model.bpmn',64538683476544,'',1772442300000,1,8016287428713668575,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D2273617665645F7369676E616C22206E616D653D226D6F72746973653A7265736F757263652E7361766564222F3E0A3C70726F636573732069643D227265736F757263652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D22736176656422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A70726F706572746965733E3C7A656562653A70726F7065727479206E616D653D226964222076616C75653D226E2D31222F3E3C2F7A656562653A70726F706572746965733E3C2F657874656E73696F6E456C656D656E74733E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D2273617665645F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F73617665642220736F757263655265663D22737461727422207461726765745265663D227361766564222F3E0A3C73657175656E6365466C6F772069643D2273617665645F656E642220736F757263655265663D22736176656422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','call','process',1,64538683476673,1,1,1,'call',0,'','','model.bpmn',64538683476672,'',1772442300000,1,8016287428713668577,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2263616C6C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C63616C6C41637469766974792069643D227761697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C6564456C656D656E742070726F6365737349643D226368696C64222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F63616C6C41637469766974793E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','wide','process',1,64538683476865,1,1,1,'wide',0,'','','model.bpmn',64538683476864,'',1772442300000,1,8016287428713668579,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226561636822203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E37302072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656163682220736F757263655265663D22737461727422207461726765745265663D2265616368222F3E0A3C73657175656E6365466C6F772069643D22656163685F656E642220736F757263655265663D226561636822207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','join','process',1,64538683477185,1,1,1,'join',0,'','','model.bpmn',64538683477184,'',1772442300000,1,8016287428713668581,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226A6F696E2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C706172616C6C656C476174657761792069643D22666F726B22203E3C2F706172616C6C656C476174657761793E0A3C736572766963655461736B2069643D22736C6F7722203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C706172616C6C656C476174657761792069643D22626F746822203E3C2F706172616C6C656C476174657761793E0A3C73657175656E6365466C6F772069643D2273746172745F666F726B2220736F757263655265663D22737461727422207461726765745265663D22666F726B222F3E0A3C73657175656E6365466C6F772069643D22666F726B5F736C6F772220736F757263655265663D22666F726B22207461726765745265663D22736C6F77222F3E0A3C73657175656E6365466C6F772069643D22736C6F775F626F74682220736F757263655265663D22736C6F7722207461726765745265663D22626F7468222F3E0A3C73657175656E6365466C6F772069643D22666F726B5F626F74682220736F757263655265663D22666F726B22207461726765745265663D22626F7468222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','race','process',1,64538683477313,1,1,1,'race',0,'','','model.bpmn',64538683477312,'',1772442300000,1,8016287428713668583,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D226E657665725F6D65737361676522206E616D653D226E65766572223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22726163652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C6576656E744261736564476174657761792069643D22666972737422203E3C2F6576656E744261736564476174657761793E0A3C696E7465726D65646961746543617463684576656E742069643D22736F6F6E22203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E5054314D3C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226E6576657222203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D226E657665725F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F736F6F6E2220736F757263655265663D22666972737422207461726765745265663D22736F6F6E222F3E0A3C73657175656E6365466C6F772069643D2266697273745F6E657665722220736F757263655265663D22666972737422207461726765745265663D226E65766572222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('functions','visa','process',1,64538683477441,1,1,1,'visa',0,'','','model.bpmn',64538683477440,'',1772442300000,1,8016287428713668585,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22766973612220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226772616E7422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226772616E74222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6772616E742220736F757263655265663D22737461727422207461726765745265663D226772616E74222F3E0A3C73657175656E6365466C6F772069643D226772616E745F656E642220736F757263655265663D226772616E7422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('functions','trip','process',1,64538683477505,1,1,1,'trip',0,'','','function.bpmn',64538683477504,'',1772442300000,1,8016287428713668587,X'3C3F786D6C2076657273696F6E3D22312E302220656E636F64696E673D225554462D38223F3E0A3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30220A20202020786D6C6E733A62706D6E64693D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F44492220786D6C6E733A64633D22687474703A2F2F7777772E6F6D672E6F72672F737065632F44442F32303130303532342F4443220A20202020786D6C6E733A64693D22687474703A2F2F7777772E6F6D672E6F72672F737065632F44442F32303130303532342F4449222069643D2266756E6374696F6E2E646566696E6974696F6E7322207461726765744E616D6573706163653D2275726E3A6D6F72746973653A66756E6374696F6E223E0A20203C70726F636573732069643D227472697022206E616D653D22747269702220697345786563757461626C653D2274727565223E0A202020203C646F63756D656E746174696F6E3E546869732070726F63657373207374616E647320666F72206120776F726B666C6F772066756E6374696F6E2E204974732070726F6772616D207075626C697368657320697420617420656163682073746172742C20736F206368616E67652074686520636F646520616E64206E6F7420746869732E3C2F646F63756D656E746174696F6E3E0A202020203C73746172744576656E742069643D2266756E6374696F6E2E7374617274222F3E0A202020203C73657175656E6365466C6F772069643D2266756E6374696F6E2E737461727465642220736F757263655265663D2266756E6374696F6E2E737461727422207461726765745265663D2266756E6374696F6E2E72756E222F3E0A202020203C736572766963655461736B2069643D2266756E6374696F6E2E72756E22206E616D653D2274726970223E0A2020202020203C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2266756E6374696F6E3A74726970222F3E3C2F657874656E73696F6E456C656D656E74733E0A202020203C2F736572766963655461736B3E0A202020203C73657175656E6365466C6F772069643D2266756E6374696F6E2E72657475726E65642220736F757263655265663D2266756E6374696F6E2E72756E22207461726765745265663D2266756E6374696F6E2E656E64222F3E0A202020203C656E644576656E742069643D2266756E6374696F6E2E656E64222F3E0A20203C2F70726F636573733E0A20203C62706D6E64693A42504D4E4469616772616D2069643D2266756E6374696F6E2E6469616772616D223E0A202020203C62706D6E64693A42504D4E506C616E652069643D2266756E6374696F6E2E706C616E65222062706D6E456C656D656E743D2274726970223E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706531222062706D6E456C656D656E743D2266756E6374696F6E2E7374617274223E3C64633A426F756E647320783D223135322220793D22313032222077696474683D22333622206865696768743D223336222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706532222062706D6E456C656D656E743D2266756E6374696F6E2E72756E223E3C64633A426F756E647320783D223234302220793D223830222077696474683D2231303022206865696768743D223830222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706533222062706D6E456C656D656E743D2266756E6374696F6E2E656E64223E3C64633A426F756E647320783D223339322220793D22313032222077696474683D22333622206865696768743D223336222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E456467652069643D2266756E6374696F6E2E6564676531222062706D6E456C656D656E743D2266756E6374696F6E2E73746172746564223E3C64693A776179706F696E7420783D223138382220793D22313230222F3E3C64693A776179706F696E7420783D223234302220793D22313230222F3E3C2F62706D6E64693A42504D4E456467653E0A2020202020203C62706D6E64693A42504D4E456467652069643D2266756E6374696F6E2E6564676532222062706D6E456C656D656E743D2266756E6374696F6E2E72657475726E6564223E3C64693A776179706F696E7420783D223334302220793D22313230222F3E3C64693A776179706F696E7420783D223339322220793D22313230222F3E3C2F62706D6E64693A42504D4E456467653E0A202020203C2F62706D6E64693A42504D4E506C616E653E0A20203C2F62706D6E64693A42504D4E4469616772616D3E0A3C2F646566696E6974696F6E733E0A');
INSERT INTO mortise_document_chunks VALUES
('tasks','PCWBMR7C2VDBGRG4UGR33MIWHC',0,8016287428713668451,X'2550444600FF0D0A7363616E6E6564');
INSERT INTO mortise_documents VALUES
('tasks','PCWBMR7C2VDBGRG4UGR33MIWHC','scan.pdf','application/pdf',15,'5e279d58f7c6f35060cdde6d5ea9dbea48c21578614a598be8a9d4cf90b76405','',0,64538683473728,0,'U5CFE5LBL3JD7PWT3OL6S2JYGE',8016287428713668452);
INSERT INTO mortise_ended_tasks VALUES
('tasks',64538683473795,62,64538683473792,64538683473792,'review',1,64538683473601,'approve',64538683473794,1772442300000,1772442300000147,'','clerk','','
"sales"
',0,0,50,'','','','ended',0,'approve

review
ended',9223372036854775807,51,0,'','completing',2,0,0,'',0,'completed',1772442300000,'clerk','clerk',8016287428713668448,X'');
INSERT INTO mortise_erasures VALUES
('erasure',64538683475456,24,0,8016287428713668759);
INSERT INTO mortise_event_effects VALUES
('erasure',2,64538683475328,'news',36,'listen',0,3,8016287428713668518);
INSERT INTO mortise_event_erasures VALUES
('erasure',2,36,8016287428713668530);
INSERT INTO mortise_events VALUES
('repeats',1,26,'signal',1772442300000,'s','',0,'','','','',0,0,7,7520270193057192032,X'7B226E223A357D'),
('messages',1,33,'message',1772442300000,'b','',0,'','','','',0,0,68,8016287428713668497,X'7B226E616D65223A2262222C226B6579223A2272222C2274746C223A333630303030303030303030302C227661726961626C6573223A7B2262223A2268656C64227D7D0A'),
('erasure',1,36,'resource.saved',1772442300000,'settings','only',1,'','','','',0,0,2,8016287428713668511,X'7B7D'),
('erasure',2,36,'signal',1772442300000,'news','',0,'','','','',64538683475392,0,20,8016287428713668517,X'7B2261646472657373223A22517561792034227D'),
('waits',1,19,'resource.saved',1772442300000,'note','n-1',1,'','','','',0,0,25,8016287428713668542,X'7B226D61696E223A7B2274657874223A226669727374227D7D'),
('waits',2,19,'signal',1772442300000,'missed','',0,'','','','',0,0,0,8016287428713668561,X'');
INSERT INTO mortise_export_feed VALUES
('durations',0,1,1772442300000,1772442300000,8016287428713668414,X'5B7B2269223A36343533383638333437323036342C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343533383638333437323132382C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343533383638333437323139322C226C223A382C2270223A2270222C2276223A317D5D'),
('orders',0,1,1772442300000,1772442300000,8016287428713668414,X'5B7B2269223A36343533383638333437323434382C226C223A312C2273223A747275657D2C7B2269223A36343533383638333437323338342C226C223A32322C2270223A226F72646572222C2276223A317D5D'),
('erasure',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437353133362C226C223A372C2270223A226272696566222C2276223A317D2C7B2269223A36343533383638333437353230302C226C223A372C2270223A226B657074222C2276223A317D2C7B2269223A36343533383638333437353236342C226C223A362C2270223A226C697374656E222C2276223A317D2C7B2269223A36343533383638333437353332382C226C223A31322C2270223A226C697374656E222C2276223A317D2C7B2269223A36343533383638333437353339322C226C223A31312C2270223A2274656C6C222C2276223A317D5D'),
('large',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437323833322C226C223A31362C2270223A226C6564676572222C2276223A317D2C7B2269223A36343533383638333437323839362C226C223A372C2270223A22726561646572222C2276223A317D2C7B2269223A36343533383638333437333038382C226C223A3236392C2270223A2277696465222C2276223A317D5D'),
('messages',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437343632342C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343533383638333437343638382C226C223A372C2270223A2274776F222C2276223A317D5D'),
('orders',0,2,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437323531322C226C223A31322C2270223A226F72646572222C2276223A317D2C7B2269223A36343533383638333437323537362C226C223A31322C2270223A226F72646572222C2276223A317D5D'),
('repeats',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638343232353231362C226C223A32302C2270223A2270222C2276223A317D2C7B2269223A36343533383638343232353231362C2261223A32302C226C223A32312C2270223A2271222C2276223A317D5D'),
('schedule',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437343831362C226C223A372C2270223A2262696C6C696E67222C2276223A317D5D'),
('scopes',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437343336382C226C223A31332C2270223A2273616761222C2276223A317D2C7B2269223A36343533383638333437343433322C226C223A31302C2270223A2263617365222C2276223A317D5D'),
('secrets',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437333938342C226C223A31322C2270223A227061796D656E74222C2276223A317D5D'),
('tasks',0,1,1772442300000,1772442300000,8016287428713668529,X'5B7B2269223A36343533383638333437333636342C226C223A362C2270223A22726576696577222C2276223A317D2C7B2269223A36343533383638333437333732382C226C223A372C2270223A22726576696577222C2276223A317D2C7B2269223A36343533383638333437333739322C226C223A31352C2270223A22726576696577222C2276223A317D2C7B2269223A36343533383638333437333835362C226C223A382C2270223A22726576696577222C2276223A317D5D'),
('erasure',36,1,1772442300000,1772442300000,8016287428713668531,X'5B7B2269223A36343533383638333437353339322C2265223A747275657D5D'),
('erasure',0,2,1772442300000,1772442300000,8016287428713668718,X'5B7B2269223A36343533383638333437353435362C226C223A372C2270223A226B657074222C2276223A317D5D'),
('functions',0,1,1772442300000,1772442300000,8016287428713668718,X'5B7B2269223A36343533383638333437373536382C226C223A33352C2270223A2274726970222C2276223A317D2C7B2269223A36343533383638333437373633322C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343533383638333437373639362C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343533383638333437373736302C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343533383638333437373832342C226C223A31322C2270223A2274726970222C2276223A317D2C7B2269223A36343533383638333437373838382C226C223A31322C2270223A2274726970222C2276223A317D2C7B2269223A36343533383638333437373935322C226C223A372C2270223A2276697361222C2276223A317D2C7B2269223A36343533383638333437383031362C226C223A31332C2270223A2274726970222C2276223A317D2C7B2269223A36343533383638333437383038302C226C223A31332C2270223A2274726970222C2276223A317D5D'),
('waits',0,1,1772442300000,1772442300000,8016287428713668718,X'5B7B2269223A36343533383638333437353731322C226C223A392C2270223A22696E636964656E74222C2276223A317D2C7B2269223A36343533383638333437353834302C226C223A372C2270223A226C6561736564222C2276223A317D2C7B2269223A36343533383638333437353936382C226C223A372C2270223A226275666665726564222C2276223A317D2C7B2269223A36343533383638333437363039362C226C223A372C2270223A2273757370656E646564222C2276223A317D2C7B2269223A36343533383638333437363232342C226C223A362C2270223A2274696D6572222C2276223A317D2C7B2269223A36343533383638333437363335322C226C223A362C2270223A226D657373616765222C2276223A317D2C7B2269223A36343533383638333437363438302C226C223A362C2270223A227369676E616C222C2276223A317D2C7B2269223A36343533383638333437363630382C226C223A362C2270223A227265736F75726365222C2276223A317D2C7B2269223A36343533383638333437363733362C226C223A362C2270223A2263616C6C222C2276223A317D2C7B2269223A36343533383638333437363830302C226C223A372C2270223A226368696C64222C2276223A317D2C7B2269223A36343533383638333437363932382C226C223A3134362C2270223A2277696465222C2276223A317D2C7B2269223A36343533383638333437373234382C226C223A31312C2270223A226A6F696E222C2276223A317D2C7B2269223A36343533383638333437373337362C226C223A362C2270223A2272616365222C2276223A317D5D'),
('erasure',36,2,1772442300000,1772442300000,8016287428713668761,X'5B7B2269223A36343533383638333437353435362C2265223A747275657D5D');
INSERT INTO mortise_export_lanes VALUES
('durations',0,1,8016287428713668414),
('erasure',0,2,8016287428713668718),
('erasure',36,2,8016287428713668761),
('functions',0,1,8016287428713668718),
('large',0,1,8016287428713668529),
('messages',0,1,8016287428713668529),
('orders',0,2,8016287428713668529),
('repeats',0,1,8016287428713668529),
('schedule',0,1,8016287428713668529),
('scopes',0,1,8016287428713668529),
('secrets',0,1,8016287428713668529),
('tasks',0,1,8016287428713668529),
('waits',0,1,8016287428713668718);
INSERT INTO mortise_export_tombstones VALUES
('erasure',64538683475392,23,8016287428713668531),
('erasure',64538683475456,24,8016287428713668761);
INSERT INTO mortise_history VALUES
('large',64538683472832,11,47,1772442300000,8016287428713668429,X'4500000C6C65646765720011087465787402EC203067364B696961355A6272315F6A314A346F6D3853426C6977000100000C6C6564676572000100020A7374617274000200020A7374617274000400001473746172745F656469740001000408656469740068000408656469740003060508656469740806004500000C6C656467657200010C656469746F72110A647261667401B4092230303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303022004500000C6C656467657200010C656469746F72110A647261667401B4092231313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313122004500000C6C656467657200010C656469746F72110A647261667401B4092232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323222004500000C6C656467657200010C656469746F72110A647261667401B409223333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333332200'),
('large',64538683473088,269,51,1772442300000,8016287428713668435,X'410000087769646500010C656469746F72000100020A7374617274000200020A7374617274000400001473746172745F6561636800810004086561636800410006086561636800130400680006086561636800010C656469746F72030805087061727408060041000A08656163680013040068000A086561636800010C656469746F72030C05087061727408060041000E08656163680013040068000E086561636800010C656469746F720310050870617274080600410012086561636800130400680012086561636800010C656469746F720314050870617274080600410016086561636800130400680016086561636800010C656469746F72031805087061727408060041001A08656163680013040068001A086561636800010C656469746F72031C05087061727408060041001E08656163680013040068001E086561636800010C656469746F720320050870617274080600410022086561636800130400680022086561636800010C656469746F720324050870617274080600410026086561636800130400680026086561636800010C656469746F72032805087061727408060041002A08656163680013040068002A086561636800010C656469746F72032C05087061727408060041002E08656163680013040068002E086561636800010C656469746F720330050870617274080600410032086561636800130400680032086561636800010C656469746F720334050870617274080600410036086561636800130400680036086561636800010C656469746F72033805087061727408060041003A08656163680013040068003A086561636800010C656469746F72033C05087061727408060041003E08656163680013040068003E086561636800010C656469746F720340050870617274080600410042086561636800130400680042086561636800010C656469746F720344050870617274080600410046086561636800130400680046086561636800010C656469746F72034805087061727408060041004A08656163680013040068004A086561636800010C656469746F72034C05087061727408060041004E08656163680013040068004E086561636800010C656469746F720350050870617274080600410052086561636800130400680052086561636800010C656469746F720354050870617274080600410056086561636800130400680056086561636800010C656469746F72035805087061727408060041005A08656163680013040068005A086561636800010C656469746F72035C05087061727408060041005E08656163680013040068005E086561636800010C656469746F720360050870617274080600410062086561636800130400680062086561636800010C656469746F720364050870617274080600410066086561636800130400680066086561636800010C656469746F72036805087061727408060041006A08656163680013040068006A086561636800010C656469746F72036C05087061727408060041006E08656163680013040068006E086561636800010C656469746F720370050870617274080600410072086561636800130400680072086561636800010C656469746F720374050870617274080600410076086561636800130400680076086561636800010C656469746F72037805087061727408060041007A08656163680013040068007A086561636800010C656469746F72037C05087061727408060041007E08656163680013040068007E086561636800010C656469746F720380010508706172740806004100820108656163680013040068008201086561636800010C656469746F720384010508706172740806004100860108656163680013040068008601086561636800010C656469746F7203880105087061727408060041008A0108656163680013040068008A01086561636800010C656469746F72038C0105087061727408060041008E0108656163680013040068008E01086561636800010C656469746F720390010508706172740806004100920108656163680013040068009201086561636800010C656469746F720394010508706172740806004100960108656163680013040068009601086561636800010C656469746F7203980105087061727408060041009A0108656163680013040068009A01086561636800010C656469746F72039C0105087061727408060041009E0108656163680013040068009E01086561636800010C656469746F7203A0010508706172740806004100A2010865616368001304006800A201086561636800010C656469746F7203A4010508706172740806004100A6010865616368001304006800A601086561636800010C656469746F7203A8010508706172740806004100AA010865616368001304006800AA01086561636800010C656469746F7203AC010508706172740806004100AE010865616368001304006800AE01086561636800010C656469746F7203B0010508706172740806004100B2010865616368001304006800B201086561636800010C656469746F7203B4010508706172740806004100B6010865616368001304006800B601086561636800010C656469746F7203B8010508706172740806004100BA010865616368001304006800BA01086561636800010C656469746F7203BC010508706172740806004100BE010865616368001304006800BE01086561636800010C656469746F7203C0010508706172740806004100C2010865616368001304006800C201086561636800010C656469746F7203C4010508706172740806004100C6010865616368001304006800C601086561636800010C656469746F7203C8010508706172740806004100CA010865616368001304006800CA01086561636800010C656469746F7203CC010508706172740806004100CE010865616368001304006800CE01086561636800010C656469746F7203D0010508706172740806004100D2010865616368001304006800D201086561636800010C656469746F7203D4010508706172740806004100D6010865616368001304006800D601086561636800010C656469746F7203D8010508706172740806004100DA010865616368001304006800DA01086561636800010C656469746F7203DC010508706172740806004100DE010865616368001304006800DE01086561636800010C656469746F7203E0010508706172740806004100E2010865616368001304006800E201086561636800010C656469746F7203E4010508706172740806004100E6010865616368001304006800E601086561636800010C656469746F7203E8010508706172740806004100EA010865616368001304006800EA01086561636800010C656469746F7203EC010508706172740806004100EE010865616368001304006800EE01086561636800010C656469746F7203F0010508706172740806004100F2010865616368001304006800F201086561636800010C656469746F7203F4010508706172740806004100F6010865616368001304006800F601086561636800010C656469746F7203F8010508706172740806004100FA010865616368001304006800FA01086561636800010C656469746F7203FC010508706172740806004100FE010865616368001304006800FE01086561636800010C656469746F720380020508706172740806004100820208656163680013040068008202086561636800010C656469746F720384020508706172740806004100860208656163680013040068008602086561636800010C656469746F7203880205087061727408060041008A0208656163680013040068008A02086561636800010C656469746F72038C0205087061727408060041008E0208656163680013040068008E02086561636800010C656469746F720390020508706172740806004100920208656163680013040068009202086561636800010C656469746F720394020508706172740806004100960208656163680013040068009602086561636800010C656469746F7203980205087061727408060041009A0208656163680013040068009A02086561636800010C656469746F72039C0205087061727408060041009E0208656163680013040068009E02086561636800010C656469746F7203A0020508706172740806004100A2020865616368001304006800A202086561636800010C656469746F7203A4020508706172740806004100A6020865616368001304006800A602086561636800010C656469746F7203A8020508706172740806004100AA020865616368001304006800AA02086561636800010C656469746F7203AC020508706172740806004100AE020865616368001304006800AE02086561636800010C656469746F7203B0020508706172740806004100B2020865616368001304006800B202086561636800010C656469746F7203B4020508706172740806004100B6020865616368001304006800B602086561636800010C656469746F7203B8020508706172740806004100BA020865616368001304006800BA02086561636800010C656469746F7203BC020508706172740806004100BE020865616368001304006800BE02086561636800010C656469746F7203C0020508706172740806004100C2020865616368001304006800C202086561636800010C656469746F7203C4020508706172740806004100C6020865616368001304006800C602086561636800010C656469746F7203C8020508706172740806004100CA020865616368001304006800CA02086561636800010C656469746F7203CC020508706172740806004100CE020865616368001304006800CE02086561636800010C656469746F7203D0020508706172740806004100D2020865616368001304006800D202086561636800010C656469746F7203D4020508706172740806004100D6020865616368001304006800D602086561636800010C656469746F7203D8020508706172740806004100DA020865616368001304006800DA02086561636800010C656469746F7203DC020508706172740806004100DE020865616368001304006800DE02086561636800010C656469746F7203E0020508706172740806004100E2020865616368001304006800E202086561636800010C656469746F7203E4020508706172740806004100E6020865616368001304006800E602086561636800010C656469746F7203E8020508706172740806004100EA020865616368001304006800EA02086561636800010C656469746F7203EC020508706172740806004100EE020865616368001304006800EE02086561636800010C656469746F7203F0020508706172740806004100F2020865616368001304006800F202086561636800010C656469746F7203F4020508706172740806004100F6020865616368001304006800F602086561636800010C656469746F7203F8020508706172740806004100FA020865616368001304006800FA02086561636800010C656469746F7203FC020508706172740806004100FE020865616368001304006800FE02086561636800010C656469746F720380030508706172740806004100820308656163680013040068008203086561636800010C656469746F720384030508706172740806004100860308656163680013040068008603086561636800010C656469746F7203880305087061727408060041008A0308656163680013040068008A03086561636800010C656469746F72038C0305087061727408060041008E0308656163680013040068008E03086561636800010C656469746F720390030508706172740806004100920308656163680013040068009203086561636800010C656469746F720394030508706172740806004100960308656163680013040068009603086561636800010C656469746F7203980305087061727408060041009A0308656163680013040068009A03086561636800010C656469746F72039C0305087061727408060041009E0308656163680013040068009E03086561636800010C656469746F7203A0030508706172740806004100A2030865616368001304006800A203086561636800010C656469746F7203A4030508706172740806004100A6030865616368001304006800A603086561636800010C656469746F7203A8030508706172740806004100AA030865616368001304006800AA03086561636800010C656469746F7203AC030508706172740806004100AE030865616368001304006800AE03086561636800010C656469746F7203B0030508706172740806004100B2030865616368001304006800B203086561636800010C656469746F7203B4030508706172740806004100B6030865616368001304006800B603086561636800010C656469746F7203B8030508706172740806004100BA030865616368001304006800BA03086561636800010C656469746F7203BC030508706172740806004100BE030865616368001304006800BE03086561636800010C656469746F7203C0030508706172740806004100C2030865616368001304006800C203086561636800010C656469746F7203C4030508706172740806004100C6030865616368001304006800C603086561636800010C656469746F7203C8030508706172740806004100CA030865616368001304006800CA03086561636800010C656469746F7203CC030508706172740806004100CE030865616368001304006800CE03086561636800010C656469746F7203D0030508706172740806004100D2030865616368001304006800D203086561636800010C656469746F7203D4030508706172740806004100D6030865616368001304006800D603086561636800010C656469746F7203D8030508706172740806004100DA030865616368001304006800DA03086561636800010C656469746F7203DC030508706172740806004100DE030865616368001304006800DE03086561636800010C656469746F7203E0030508706172740806004100E2030865616368001304006800E203086561636800010C656469746F7203E4030508706172740806004100E6030865616368001304006800E603086561636800010C656469746F7203E8030508706172740806004100EA030865616368001304006800EA03086561636800010C656469746F7203EC030508706172740806004100EE030865616368001304006800EE03086561636800010C656469746F7203F0030508706172740806004100F2030865616368001304006800F203086561636800010C656469746F7203F4030508706172740806004100F6030865616368001304006800F603086561636800010C656469746F7203F8030508706172740806004100FA030865616368001304006800FA03086561636800010C656469746F7203FC030508706172740806004100FE030865616368001304006800FE03086561636800010C656469746F720380040508706172740806004100820408656163680013040068008204086561636800010C656469746F720384040508706172740806004100860408656163680013040068008604086561636800010C656469746F7203880405087061727408060041008A0408656163680013040068008A04086561636800010C656469746F72038C0405087061727408060041008E0408656163680013040068008E04086561636800010C656469746F720390040508706172740806004100920408656163680013040068009204086561636800010C656469746F72039404050870617274080600'),
('waits',64538683476928,146,47,1772442300000,8016287428713668580,X'45000008776964650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000877696465000100020A7374617274000200020A7374617274000400001473746172745F656163680081000408656163680041000608656163680013040068000608656163680003080508776F726B08060041000A08656163680013040068000A086561636800030C0508776F726B08060041000E08656163680013040068000E08656163680003100508776F726B08060041001208656163680013040068001208656163680003140508776F726B08060041001608656163680013040068001608656163680003180508776F726B08060041001A08656163680013040068001A086561636800031C0508776F726B08060041001E08656163680013040068001E08656163680003200508776F726B08060041002208656163680013040068002208656163680003240508776F726B08060041002608656163680013040068002608656163680003280508776F726B08060041002A08656163680013040068002A086561636800032C0508776F726B08060041002E08656163680013040068002E08656163680003300508776F726B08060041003208656163680013040068003208656163680003340508776F726B08060041003608656163680013040068003608656163680003380508776F726B08060041003A08656163680013040068003A086561636800033C0508776F726B08060041003E08656163680013040068003E08656163680003400508776F726B08060041004208656163680013040068004208656163680003440508776F726B08060041004608656163680013040068004608656163680003480508776F726B08060041004A08656163680013040068004A086561636800034C0508776F726B08060041004E08656163680013040068004E08656163680003500508776F726B08060041005208656163680013040068005208656163680003540508776F726B08060041005608656163680013040068005608656163680003580508776F726B08060041005A08656163680013040068005A086561636800035C0508776F726B08060041005E08656163680013040068005E08656163680003600508776F726B08060041006208656163680013040068006208656163680003640508776F726B08060041006608656163680013040068006608656163680003680508776F726B08060041006A08656163680013040068006A086561636800036C0508776F726B08060041006E08656163680013040068006E08656163680003700508776F726B08060041007208656163680013040068007208656163680003740508776F726B08060041007608656163680013040068007608656163680003780508776F726B08060041007A08656163680013040068007A086561636800037C0508776F726B08060041007E08656163680013040068007E0865616368000380010508776F726B08060041008201086561636800130400680082010865616368000384010508776F726B08060041008601086561636800130400680086010865616368000388010508776F726B08060041008A0108656163680013040068008A01086561636800038C010508776F726B08060041008E0108656163680013040068008E010865616368000390010508776F726B08060041009201086561636800130400680092010865616368000394010508776F726B08060041009601086561636800130400680096010865616368000398010508776F726B08060041009A0108656163680013040068009A01086561636800039C010508776F726B08060041009E0108656163680013040068009E0108656163680003A0010508776F726B0806004100A2010865616368001304006800A20108656163680003A4010508776F726B0806004100A6010865616368001304006800A60108656163680003A8010508776F726B0806004100AA010865616368001304006800AA0108656163680003AC010508776F726B0806004100AE010865616368001304006800AE0108656163680003B0010508776F726B0806004100B2010865616368001304006800B20108656163680003B4010508776F726B0806004100B6010865616368001304006800B60108656163680003B8010508776F726B0806004100BA010865616368001304006800BA0108656163680003BC010508776F726B0806004100BE010865616368001304006800BE0108656163680003C0010508776F726B0806004100C2010865616368001304006800C20108656163680003C4010508776F726B0806004100C6010865616368001304006800C60108656163680003C8010508776F726B0806004100CA010865616368001304006800CA0108656163680003CC010508776F726B0806004100CE010865616368001304006800CE0108656163680003D0010508776F726B0806004100D2010865616368001304006800D20108656163680003D4010508776F726B0806004100D6010865616368001304006800D60108656163680003D8010508776F726B0806004100DA010865616368001304006800DA0108656163680003DC010508776F726B0806004100DE010865616368001304006800DE0108656163680003E0010508776F726B0806004100E2010865616368001304006800E20108656163680003E4010508776F726B0806004100E6010865616368001304006800E60108656163680003E8010508776F726B0806004100EA010865616368001304006800EA0108656163680003EC010508776F726B0806004100EE010865616368001304006800EE0108656163680003F0010508776F726B0806004100F2010865616368001304006800F20108656163680003F4010508776F726B0806004100F6010865616368001304006800F60108656163680003F8010508776F726B0806004100FA010865616368001304006800FA0108656163680003FC010508776F726B0806004100FE010865616368001304006800FE010865616368000380020508776F726B08060041008202086561636800130400680082020865616368000384020508776F726B08060041008602086561636800130400680086020865616368000388020508776F726B08060041008A0208656163680013040068008A02086561636800038C020508776F726B08060041008E0208656163680013040068008E020865616368000390020508776F726B08060041009202086561636800130400680092020865616368000394020508776F726B08060041009602086561636800130400680096020865616368000398020508776F726B08060041009A0208656163680013040068009A02086561636800039C020508776F726B080600');
INSERT INTO mortise_history_values VALUES
('large',64538683472832,'g6Kiia5Zbr1_j1J4om8SBliw',0,47,1772442300000,8016287428713668425,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122');
INSERT INTO mortise_incidents VALUES
('secrets',64538683473989,1,64538683473984,64538683473984,'payment',1,64538683473921,'charge',64538683473986,1772442300000,1772442300000155,64538683473987,0,'job-failed','declined',8016287428713668463),
('waits',64538683475716,28,64538683475712,64538683475712,'incident',1,64538683475649,'failing',64538683475714,1772442300000,1772442300000176,64538683475715,0,'job-failed','the job has no tries left',8016287428713668550);
INSERT INTO mortise_instance_parts VALUES
('large',64538683472832,'b1.0',47,8016287428713668425,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122'),
('large',64538683473088,'n0',51,8016287428713668757,X'04046C140402020A6576657279087061727400000600000202120404000001041000000A0002180000000004086974656D000235166C6F6F70436F756E746572000235000002040202010300000600000202160404000001041000000C00021C000000000405000236070002360000020402020103000006000002021A0404000001041000000E000220000000000405000237070002370000020402020103000006000002021E0404000001041000001000022400000000040500023807000238000002040202010300000600000202220404000001041000001200022800000000040500023907000239000002040202010300000600000202260404000001041000001400022C0000000004050004313007000431300000020402020103000006000002022A040400000104100000160002300000000004050004313107000431310000020402020103000006000002022E04040000010410000018000234000000000405000431320700043132000002040202010300000600000202320404000001041000001A000238000000000405000431330700043133000002040202010300000600000202360404000001041000001C00023C0000000004050004313407000431340000020402020103000006000002023A0404000001041000001E0002400000000004050004313507000431350000020402020103000006000002023E040400000104100000200002440000000004050004313607000431360000020402020103000006000002024204040000010410000022000248000000000405000431370700043137000002040202010300000600000202460404000001041000002400024C0000000004050004313807000431380000020402020103000006000002024A040400000104100000260002500000000004050004313907000431390000020402020103000006000002024E04040000010410000028000254000000000405000432300700043230000002040202010300000600000202520404000001041000002A000258000000000405000432310700043231000002040202010300000600000202560404000001041000002C00025C0000000004050004323207000432320000020402020103000006000002025A0404000001041000002E0002600000000004050004323307000432330000020402020103000006000002025E040400000104100000300002640000000004050004323407000432340000020402020103000006000002026204040000010410000032000268000000000405000432350700043235000002040202010300000600000202660404000001041000003400026C0000000004050004323607000432360000020402020103000006000002026A040400000104100000360002700000000004050004323707000432370000020402020103000006000002026E04040000010410000038000274000000000405000432380700043238000002040202010300000600000202720404000001041000003A000278000000000405000432390700043239000002040202010300000600000202760404000001041000003C00027C0000000004050004333007000433300000020402020103000006000002027A0404000001041000003E000280010000000004050004333107000433310000'),
('large',64538683473088,'n1',51,8016287428713668757,X'0404800180010402020A65766572790870617274000006000002027E04040000010410000040000284010000000004086974656D00043332166C6F6F70436F756E746572000433320000020402020103000006000002028201040400000104100000420002880100000000040500043333070004333300000204020201030000060000020286010404000001041000004400028C010000000004050004333407000433340000020402020103000006000002028A0104040000010410000046000290010000000004050004333507000433350000020402020103000006000002028E01040400000104100000480002940100000000040500043336070004333600000204020201030000060000020292010404000001041000004A0002980100000000040500043337070004333700000204020201030000060000020296010404000001041000004C00029C010000000004050004333807000433380000020402020103000006000002029A010404000001041000004E0002A0010000000004050004333907000433390000020402020103000006000002029E01040400000104100000500002A401000000000405000434300700043430000002040202010300000600000202A201040400000104100000520002A801000000000405000434310700043431000002040202010300000600000202A601040400000104100000540002AC01000000000405000434320700043432000002040202010300000600000202AA01040400000104100000560002B001000000000405000434330700043433000002040202010300000600000202AE01040400000104100000580002B401000000000405000434340700043434000002040202010300000600000202B2010404000001041000005A0002B801000000000405000434350700043435000002040202010300000600000202B6010404000001041000005C0002BC01000000000405000434360700043436000002040202010300000600000202BA010404000001041000005E0002C001000000000405000434370700043437000002040202010300000600000202BE01040400000104100000600002C401000000000405000434380700043438000002040202010300000600000202C201040400000104100000620002C801000000000405000434390700043439000002040202010300000600000202C601040400000104100000640002CC01000000000405000435300700043530000002040202010300000600000202CA01040400000104100000660002D001000000000405000435310700043531000002040202010300000600000202CE01040400000104100000680002D401000000000405000435320700043532000002040202010300000600000202D2010404000001041000006A0002D801000000000405000435330700043533000002040202010300000600000202D6010404000001041000006C0002DC01000000000405000435340700043534000002040202010300000600000202DA010404000001041000006E0002E001000000000405000435350700043535000002040202010300000600000202DE01040400000104100000700002E401000000000405000435360700043536000002040202010300000600000202E201040400000104100000720002E801000000000405000435370700043537000002040202010300000600000202E601040400000104100000740002EC01000000000405000435380700043538000002040202010300000600000202EA01040400000104100000760002F001000000000405000435390700043539000002040202010300000600000202EE01040400000104100000780002F401000000000405000436300700043630000002040202010300000600000202F2010404000001041000007A0002F801000000000405000436310700043631000002040202010300000600000202F6010404000001041000007C0002FC01000000000405000436320700043632000002040202010300000600000202FA010404000001041000007E000280020000000004050004363307000436330000'),
('large',64538683473088,'n2',51,8016287428713668757,X'0404800180020402020A6576657279087061727400000600000202FE010404000001041000008001000284020000000004086974656D00043634166C6F6F70436F756E7465720004363400000204020201030000060000020282020404000001041000008201000288020000000004050004363507000436350000020402020103000006000002028602040400000104100000840100028C020000000004050004363607000436360000020402020103000006000002028A020404000001041000008601000290020000000004050004363707000436370000020402020103000006000002028E0204040000010410000088010002940200000000040500043638070004363800000204020201030000060000020292020404000001041000008A010002980200000000040500043639070004363900000204020201030000060000020296020404000001041000008C0100029C020000000004050004373007000437300000020402020103000006000002029A020404000001041000008E010002A0020000000004050004373107000437310000020402020103000006000002029E0204040000010410000090010002A402000000000405000437320700043732000002040202010300000600000202A20204040000010410000092010002A802000000000405000437330700043733000002040202010300000600000202A60204040000010410000094010002AC02000000000405000437340700043734000002040202010300000600000202AA0204040000010410000096010002B002000000000405000437350700043735000002040202010300000600000202AE0204040000010410000098010002B402000000000405000437360700043736000002040202010300000600000202B2020404000001041000009A010002B802000000000405000437370700043737000002040202010300000600000202B6020404000001041000009C010002BC02000000000405000437380700043738000002040202010300000600000202BA020404000001041000009E010002C002000000000405000437390700043739000002040202010300000600000202BE02040400000104100000A0010002C402000000000405000438300700043830000002040202010300000600000202C202040400000104100000A2010002C802000000000405000438310700043831000002040202010300000600000202C602040400000104100000A4010002CC02000000000405000438320700043832000002040202010300000600000202CA02040400000104100000A6010002D002000000000405000438330700043833000002040202010300000600000202CE02040400000104100000A8010002D402000000000405000438340700043834000002040202010300000600000202D202040400000104100000AA010002D802000000000405000438350700043835000002040202010300000600000202D602040400000104100000AC010002DC02000000000405000438360700043836000002040202010300000600000202DA02040400000104100000AE010002E002000000000405000438370700043837000002040202010300000600000202DE02040400000104100000B0010002E402000000000405000438380700043838000002040202010300000600000202E202040400000104100000B2010002E802000000000405000438390700043839000002040202010300000600000202E602040400000104100000B4010002EC02000000000405000439300700043930000002040202010300000600000202EA02040400000104100000B6010002F002000000000405000439310700043931000002040202010300000600000202EE02040400000104100000B8010002F402000000000405000439320700043932000002040202010300000600000202F202040400000104100000BA010002F802000000000405000439330700043933000002040202010300000600000202F602040400000104100000BC010002FC02000000000405000439340700043934000002040202010300000600000202FA02040400000104100000BE01000280030000000004050004393507000439350000'),
('large',64538683473088,'n3',51,8016287428713668757,X'0404800180030402020A6576657279087061727400000600000202FE02040400000104100000C001000284030000000004086974656D00043936166C6F6F70436F756E746572000439360000020402020103000006000002028203040400000104100000C201000288030000000004050004393707000439370000020402020103000006000002028603040400000104100000C40100028C030000000004050004393807000439380000020402020103000006000002028A03040400000104100000C601000290030000000004050004393907000439390000020402020103000006000002028E03040400000104100000C8010002940300000000040500063130300700063130300000020402020103000006000002029203040400000104100000CA010002980300000000040500063130310700063130310000020402020103000006000002029603040400000104100000CC0100029C0300000000040500063130320700063130320000020402020103000006000002029A03040400000104100000CE010002A00300000000040500063130330700063130330000020402020103000006000002029E03040400000104100000D0010002A4030000000004050006313034070006313034000002040202010300000600000202A203040400000104100000D2010002A8030000000004050006313035070006313035000002040202010300000600000202A603040400000104100000D4010002AC030000000004050006313036070006313036000002040202010300000600000202AA03040400000104100000D6010002B0030000000004050006313037070006313037000002040202010300000600000202AE03040400000104100000D8010002B4030000000004050006313038070006313038000002040202010300000600000202B203040400000104100000DA010002B8030000000004050006313039070006313039000002040202010300000600000202B603040400000104100000DC010002BC030000000004050006313130070006313130000002040202010300000600000202BA03040400000104100000DE010002C0030000000004050006313131070006313131000002040202010300000600000202BE03040400000104100000E0010002C4030000000004050006313132070006313132000002040202010300000600000202C203040400000104100000E2010002C8030000000004050006313133070006313133000002040202010300000600000202C603040400000104100000E4010002CC030000000004050006313134070006313134000002040202010300000600000202CA03040400000104100000E6010002D0030000000004050006313135070006313135000002040202010300000600000202CE03040400000104100000E8010002D4030000000004050006313136070006313136000002040202010300000600000202D203040400000104100000EA010002D8030000000004050006313137070006313137000002040202010300000600000202D603040400000104100000EC010002DC030000000004050006313138070006313138000002040202010300000600000202DA03040400000104100000EE010002E0030000000004050006313139070006313139000002040202010300000600000202DE03040400000104100000F0010002E4030000000004050006313230070006313230000002040202010300000600000202E203040400000104100000F2010002E8030000000004050006313231070006313231000002040202010300000600000202E603040400000104100000F4010002EC030000000004050006313232070006313232000002040202010300000600000202EA03040400000104100000F6010002F0030000000004050006313233070006313233000002040202010300000600000202EE03040400000104100000F8010002F4030000000004050006313234070006313234000002040202010300000600000202F203040400000104100000FA010002F8030000000004050006313235070006313235000002040202010300000600000202F603040400000104100000FC010002FC030000000004050006313236070006313236000002040202010300000600000202FA03040400000104100000FE010002800400000000040500063132370700063132370000'),
('waits',64538683476928,'n0',47,8016287428713668580,X'04026C14040202086561636808776F726B00000600000202120404000001041000000A0002180000000004086974656D000235166C6F6F70436F756E746572000235000002040202010300000600000202160404000001041000000C00021C000000000405000236070002360000020402020103000006000002021A0404000001041000000E000220000000000405000237070002370000020402020103000006000002021E0404000001041000001000022400000000040500023807000238000002040202010300000600000202220404000001041000001200022800000000040500023907000239000002040202010300000600000202260404000001041000001400022C0000000004050004313007000431300000020402020103000006000002022A040400000104100000160002300000000004050004313107000431310000020402020103000006000002022E04040000010410000018000234000000000405000431320700043132000002040202010300000600000202320404000001041000001A000238000000000405000431330700043133000002040202010300000600000202360404000001041000001C00023C0000000004050004313407000431340000020402020103000006000002023A0404000001041000001E0002400000000004050004313507000431350000020402020103000006000002023E040400000104100000200002440000000004050004313607000431360000020402020103000006000002024204040000010410000022000248000000000405000431370700043137000002040202010300000600000202460404000001041000002400024C0000000004050004313807000431380000020402020103000006000002024A040400000104100000260002500000000004050004313907000431390000020402020103000006000002024E04040000010410000028000254000000000405000432300700043230000002040202010300000600000202520404000001041000002A000258000000000405000432310700043231000002040202010300000600000202560404000001041000002C00025C0000000004050004323207000432320000020402020103000006000002025A0404000001041000002E0002600000000004050004323307000432330000020402020103000006000002025E040400000104100000300002640000000004050004323407000432340000020402020103000006000002026204040000010410000032000268000000000405000432350700043235000002040202010300000600000202660404000001041000003400026C0000000004050004323607000432360000020402020103000006000002026A040400000104100000360002700000000004050004323707000432370000020402020103000006000002026E04040000010410000038000274000000000405000432380700043238000002040202010300000600000202720404000001041000003A000278000000000405000432390700043239000002040202010300000600000202760404000001041000003C00027C0000000004050004333007000433300000020402020103000006000002027A0404000001041000003E000280010000000004050004333107000433310000'),
('waits',64538683476928,'n1',47,8016287428713668580,X'040280018001040202086561636808776F726B000006000002027E04040000010410000040000284010000000004086974656D00043332166C6F6F70436F756E746572000433320000020402020103000006000002028201040400000104100000420002880100000000040500043333070004333300000204020201030000060000020286010404000001041000004400028C010000000004050004333407000433340000020402020103000006000002028A0104040000010410000046000290010000000004050004333507000433350000020402020103000006000002028E01040400000104100000480002940100000000040500043336070004333600000204020201030000060000020292010404000001041000004A0002980100000000040500043337070004333700000204020201030000060000020296010404000001041000004C00029C010000000004050004333807000433380000020402020103000006000002029A010404000001041000004E0002A0010000000004050004333907000433390000020402020103000006000002029E01040400000104100000500002A401000000000405000434300700043430000002040202010300000600000202A201040400000104100000520002A801000000000405000434310700043431000002040202010300000600000202A601040400000104100000540002AC01000000000405000434320700043432000002040202010300000600000202AA01040400000104100000560002B001000000000405000434330700043433000002040202010300000600000202AE01040400000104100000580002B401000000000405000434340700043434000002040202010300000600000202B2010404000001041000005A0002B801000000000405000434350700043435000002040202010300000600000202B6010404000001041000005C0002BC01000000000405000434360700043436000002040202010300000600000202BA010404000001041000005E0002C001000000000405000434370700043437000002040202010300000600000202BE01040400000104100000600002C401000000000405000434380700043438000002040202010300000600000202C201040400000104100000620002C801000000000405000434390700043439000002040202010300000600000202C601040400000104100000640002CC01000000000405000435300700043530000002040202010300000600000202CA01040400000104100000660002D001000000000405000435310700043531000002040202010300000600000202CE01040400000104100000680002D401000000000405000435320700043532000002040202010300000600000202D2010404000001041000006A0002D801000000000405000435330700043533000002040202010300000600000202D6010404000001041000006C0002DC01000000000405000435340700043534000002040202010300000600000202DA010404000001041000006E0002E001000000000405000435350700043535000002040202010300000600000202DE01040400000104100000700002E401000000000405000435360700043536000002040202010300000600000202E201040400000104100000720002E801000000000405000435370700043537000002040202010300000600000202E601040400000104100000740002EC01000000000405000435380700043538000002040202010300000600000202EA01040400000104100000760002F001000000000405000435390700043539000002040202010300000600000202EE01040400000104100000780002F401000000000405000436300700043630000002040202010300000600000202F2010404000001041000007A0002F801000000000405000436310700043631000002040202010300000600000202F6010404000001041000007C0002FC01000000000405000436320700043632000002040202010300000600000202FA010404000001041000007E000280020000000004050004363307000436330000'),
('waits',64538683476928,'n2',47,8016287428713668580,X'04020A8002040202086561636808776F726B00000600000202FE010404000001041000008001000284020000000004086974656D00043634166C6F6F70436F756E74657200043634000002040202010300000600000202820204040000010410000082010002880200000000040500043635070004363500000204020201030000060000');
INSERT INTO mortise_instances VALUES
('durations',64538683472064,35,'p',1,64538683472001,'durations','completed','',0,0,64538683472064,1772442000000000,1772442000000,1772442100000,0,0,'',1,0,8016287428713668405,X'7B22776169746564223A747275657D',X'450000027000110264011022505431303053220001000002700001000202730002000202730004000006735F770001000402770002C09A0C0402770002C09A0C00027000',X'040204000000000000001E08000000000000000002026400102250543130305322000006000000000000000000000000000000'),
('durations',64538683472128,36,'p',1,64538683472001,'durations','completed','',0,0,64538683472128,1772442000000001,1772442000000,1772442200000,0,0,'',1,0,8016287428713668406,X'7B22776169746564223A747275657D',X'450000027000110264011022505432303053220001000002700001000202730002000202730004000006735F77000100040277000280B518040277000280B51800027000',X'040204000000000000001E08000000000000000002026400102250543230305322000006000000000000000000000000000000'),
('durations',64538683472192,37,'p',1,64538683472001,'durations','completed','',0,0,64538683472192,1772442000000002,1772442000000,1772442290000,0,0,'',1,0,8016287428713668407,X'7B22776169746564223A747275657D',X'450000027000110264011022505432393053220001000002700001000202730002000202730004000006735F770001000402770002A0B3230402770002A0B32300027000',X'040204000000000000001E08000000000000000002026400102250543239305322000006000000000000000000000000000000'),
('orders',64538683472384,40,'order',1,64538683472321,'orders','completed','o-1',0,0,64538683472384,1772442000000003,1772442000000,1772442300000,0,0,'',1,0,8016287428713668411,X'7B2274616773223A5B2272757368225D2C22776169746564223A747275657D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D31227D5D110A746F74616C0106323530000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743C646973636F756E742076657273696F6E20312C2072756C6520323A20313503061010646973636F756E740282E6EBD4D2AC1D12018A047B22696E70757473223A7B22746F74616C223A3235307D2C22726573756C74223A31352C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A31352C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A3235307D5D2C2272756C6573223A5B7B226964223A226C61726765222C22696E646578223A322C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A31357D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E7401043135000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800600008087368697000030A040005087368697007020C0C62726F6B656E00610008087368697000030C0B146A6F622D6661696C65640C0C62726F6B656E0D0A0062C0CF2408087368697000030C04000B146A6F622D6661696C65640C0C62726F6B656E0D0A0069C0CF2408087368697000030A0400050873686970070408020045C0CF24000A6F72646572000E0873686970110C70617263656C010A22702D31220002C0CF240808736869700004C0CF240010736869705F656E640001C0CF240E06656E640002C0CF240E06656E640002C0CF24000A6F7264657200',X'040208000000000000001E0800000000000000000A10637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D31227D5D0C70617263656C000A22702D31220E70657263656E74000431350A746F74616C000632353000000E000000000000000000000000000000'),
('orders',64538683472512,42,'order',1,64538683472321,'orders','active','o-2',0,0,64538683472512,1772442300000000,1772442300000,0,0,0,'{"ship":1}',1,0,8016287428713668416,X'7B7D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D32227D5D110A746F74616C01043230000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743A646973636F756E742076657273696F6E20312C2072756C6520313A203003061010646973636F756E740282E6EBD4D2AC1D120180047B22696E70757473223A7B22746F74616C223A32307D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A32307D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E74010230000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800',X'04000200000008080000120800000000000000000810637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D32227D5D0E70657263656E740002300A746F74616C0004323000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000800000000000000'),
('orders',64538683472576,43,'order',1,64538683472321,'orders','active','o-3',0,0,64538683472576,1772442300000002,1772442300000,0,0,0,'{"ship":1}',1,0,8016287428713668720,X'7B22776169746564223A747275657D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D33227D5D110A746F74616C0106333030000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743C646973636F756E742076657273696F6E20312C2072756C6520323A20313503061010646973636F756E740282E6EBD4D2AC1D12018A047B22696E70757473223A7B22746F74616C223A3330307D2C22726573756C74223A31352C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A31352C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A3330307D5D2C2272756C6573223A5B7B226964223A226C61726765222C22696E646578223A322C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A31357D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E7401043135000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A0508736869700808004500000A6F7264657200110A746F74616C010633333000',X'04000400000008080000122800000000000000000810637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D33227D5D0E70657263656E74000431350A746F74616C000633333000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000000000000000000'),
('large',64538683472832,47,'ledger',1,64538683472769,'large','active','',0,0,64538683472832,1772442300000005,1772442300000,0,0,0,'{"pass":1}',1,0,8016287428713668432,X'7B227061676564223A31312C2276616C75654279746573223A323130322C22776169746564223A747275652C2263616C6C6564223A317D',X'6900040865646974000306040005086564697407020806004500000C6C6564676572000E0865646974110A6472616674010E2266696E616C220002000408656469740004000012656469745F7061737300010008087061737300',X'04000C0000000808000012280000000000000000040A6472616674000E2266696E616C220874657874015667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D340002EC2000000A0004080200000000000870617373001000000000020A000000000000000204020C070C726561646572000000000000000200000000000002'),
('large',64538683472896,48,'reader',1,64538683472705,'large','active','',64538683472832,64538683472837,64538683472832,1772442300000007,1772442300000,0,0,0,'{"read":1}',1,0,8016287428713668432,X'7B2263616C6C57616974223A352C226465707468223A312C2263616C6C546F6B656E223A36343533383638333437323833362C22736861726564223A5B2267364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D34225D7D',X'4500000C72656164657200110A6472616674010E2266696E616C2211087465787403005667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D34000100000C726561646572000100020A7374617274000200020A7374617274000400001473746172745F72656164000100040872656164006800040872656164000306050872656164080600',X'0400020000000404000012080000000000000000040A6472616674000E2266696E616C220874657874015667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D3402000000060004040200000000000872656164001000000000020600000000000000020402020707000006000000000000000600000000000000'),
('large',64538683473088,51,'wide',2,64538683473025,'large','active','',0,0,64538683473088,1772442300000009,1772442300000,0,1772442300000,0,'{"every":132}',1,1772442300000,8016287428713668758,X'7B2272616E676573223A5B36343533383638333437333135322C36343533383638333437333231362C36343533383638333437333334345D2C227061676564223A3236392C22776169746564223A747275652C22726561726D223A7B226166746572223A3235382C227570546F223A3236367D2C226D6967726174696F6E73223A317D',X'4600000877696465000F08776964650282F1EBD4D2AC1D1008776964650482F2EBD4D2AC1D00260000087769646500',X'04000600000004040000120800000000000000000000009404020006260402000000028E040A6576657279021200000000000000000000028802880288020000020000020202000400000104100000020002080000000004086974656D000231166C6F6F70436F756E74657200023100000204020201087061727400000600000202060404000001041000000400020C000000000403000232050002320000020402020107000006000002020A04040000010410000006000210000000000403000233050002330000020402020107000006000002020E04040000010410000008000214000000000403000234050002340000EE03040202010700000600000202FE0304040000010410000080020002840400000000040300063132380500063132380000020402020107000006000002028204040400000104108004086561636800820200028804000000000403000631323905000631323900000204020201070000060000020286040404000001041080040900840200028C0400000000040300063133300500063133300000020402020107000006000002028A04040400000104108004090086020002900400000000040300063133310500063133310000020402020107000006000002028E040400000001041080040900880200029404000000000403000631333205000631333200000204020201070000060000880200000000000000000000020202090100008204940400880200'),
('tasks',64538683473664,60,'review',1,64538683473601,'tasks','active','offered',0,0,64538683473664,1772442300000142,1772442300000,0,0,0,'{"approve":1}',1,0,8016287428713668437,X'7B7D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F766500030600',X'0400020000000404000012080000000000000000000000060004040200000000000E617070726F766500100000000002060000000000000002040204010000000200000000000000020A73616C657300006400000000000600000000000000'),
('tasks',64538683473728,61,'review',1,64538683473601,'tasks','active','claimed',0,0,64538683473728,1772442300000144,1772442300000,0,0,0,'{"approve":1}',1,0,8016287428713668439,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B00',X'0400040000000404000012080000000000000000000000060004040200000000000E617070726F76650010000000000206000000000000000204020401000000020A636C65726B000000000000020A73616C657300006400000000000000000000000000'),
('tasks',64538683473792,62,'review',1,64538683473601,'tasks','completed','ended',0,0,64538683473792,1772442300000146,1772442300000,1772442300000,0,0,'',1,0,8016287428713668448,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B006800040E617070726F766500010A636C65726B0308050A61756469740614636F6D706C6574696E670806006900040E617070726F76650003080400050A61756469740614636F6D706C6574696E6707020806006E00040E617070726F766500010A636C65726B030604000A0A636C65726B000200040E617070726F76650004000016617070726F76655F656E640001000A06656E640002000A06656E64000200000C72657669657700',X'040208000000000000001E0800000000000000000000000A000000000000000000000000000000'),
('tasks',64538683473856,63,'review',1,64538683473601,'tasks','active','completing',0,0,64538683473856,1772442300000148,1772442300000,0,0,0,'{"approve":2}',1,0,8016287428713668449,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B006800040E617070726F7665000308050A61756469740614636F6D706C6574696E67080600',X'0400060000000404000012080000000000000000000000080006040200000000000E617070726F766500160400000004060800000000000002162B636F6D706C6574696E6706000000000A636C65726B000000000000020A73616C6573000064000210617070726F76656400087472756502040204010000000205000000000000020700006402040402010A61756469740000060014636F6D706C6574696E6700000000000000000000000000'),
('secrets',64538683473984,1,'payment',1,64538683473921,'secrets','active','p-1',0,0,64538683473984,1772442300000152,1772442300000,0,0,1,'{"charge":1}',1,0,8016287428713668463,X'7B2273656E736974697665223A5B2263617264222C2270696E225D2C226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A617574686F72697A652331222C226576656E74223A22636F6D706C65746564222C227365616C6564223A222F2F372F5A57356A73344D34723371533158426B305279335641433164613569475162346355444F6F45776354732F517A6E6D6C6C5A6856666462726E6D557131766D363337396166483573446D7A48576A4A49476A5A4347413D3D227D5D2C22776169746564223A747275657D',X'4500000E7061796D656E7400110863617264817272FFFEFF656E63B38338AF7A92D5700CCF19459A0E1C60963E14A229D5EB5C7678C5E03653880BC44EEDDBB237AF75390F762DE714E0E88C745D110873686F70010A22732D3122000100000E7061796D656E74000100020A7374617274000200020A7374617274000400001873746172745F636861726765000100040C636861726765004500040C63686172676500110A746F6B656E0126227B7B736563726574732E544F4B454E7D7D22006800040C636861726765000306050C63686172676508060001000812617574686F72697A650002000812617574686F72697A65006000040C63686172676500010A6C6F63616C03060400050C6368617267650702090A6C6F63616C0C106465636C696E6564006100040C63686172676500010A6C6F63616C030A0B146A6F622D6661696C65640C106465636C696E65640D0600',X'FFFEFF656E63B38338AF7A92D5706BB6F2C04278291C9A98C514740A42D7C7BAB158D4C4455333A9DA0C2A43D2DC8BB46CCEB2B57A95AAACA90E0CB3DF3789DA90CBA20A10C02709400992FEDEE3C098785635C9553EF8159A51885B7D6196634BD3E46A13A11AC53B8AAF0222E1352C1C034C70922B6696BE07A385081F6F0E4FA55B51EDAA48B4A3EEF2792531ED7E003B480279BB2B0A83E901F48DB86D1CCDFECAB097D03273F5777FCF93272177123E3AA716197C9C9705AFEB3D06804B799C460871F399F881C8FFE6F16BA4D5FE826C3A0C3F793E6515DE02'),
('repeats',64538684225216,27,'q',1,64538683474113,'repeats','active','b-1',0,0,64538684225216,1772442300000000,1772442300000,0,0,0,'{"last":1}',1,0,7520270193057192031,X'7B2274616773223A5B2272757368225D2C22776169746564223A747275652C226D6967726174696F6E73223A317D',X'45000002700011026E010231000100000270000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A6669727374006800040A6669727374000306050A666972737408060045000002700011026E010232006000040A66697273740003060400050A6669727374070208040C0A6C61746572006900040A66697273740003060400050A666972737407020804004500000270000E0A666972737411026E010233000200040A6669727374000400001066697273745F676F0001000804676F0071000804676F00030A0504676F0B026B004500000270000E04676F11026E0102340002000804676F000400000E676F5F6C6173740001000C086C6173740068000C086C61737400030E05086C6173740806004600000271000F0270028282ECD4D2AC1D100271028283ECD4D2AC1D00',X'04000C0000000C0C00001228000000000000000002026E00023400000E00040C020000000000086C617374001000000000020E00000000000000020402020303000006000000000000000000000000000000'),
('scopes',64538683474368,7,'saga',1,64538683474177,'scopes','active','',0,0,64538683474368,1772442300000158,1772442300000,0,0,0,'{"pay":1}',1,0,8016287428713668485,X'7B22776169746564223A747275657D',X'0100000873616761000100020A7374617274000200020A7374617274000400001473746172745F626F6F6B0001000408626F6F6B0045000408626F6F6B00110873656174010A22313241220068000408626F6F6B0003060508626F6F6B08060069000408626F6F6B00030604000508626F6F6B07020806004500000873616761000E08626F6F6B110E626F6F6B696E67010A22622D31220002000408626F6F6B0004000010626F6F6B5F7061790001000806706179006800080670617900030A0506706179080600',X'0400040000000808000012080000000000000200020E626F6F6B696E67000A22622D312200000A00040802000000000006706179001000000000020A0000000000000002040202030300000600000200020208000008626F6F6B00000000000200000000000000'),
('scopes',64538683474432,8,'case',1,64538683474241,'scopes','active','',0,0,64538683474432,1772442300000161,1772442300000,0,0,0,'{"look":1}',1,0,8016287428713668486,X'7B7D',X'0100000863617365000100020A7374617274000200020A7374617274000400001673746172745F746F6F6C73000100040A746F6F6C73004500040A746F6F6C7300110A746F706963010E22746964657322004500040A746F6F6C7300112E6164486F6353756250726F63657373456C656D656E747301AA025B7B22656C656D656E744964223A226C6F6F6B222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D2C7B22656C656D656E744964223A22756E75736564222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D5D00C100060A746F6F6C7300130400410008086C6F6F6B00130600680008086C6F6F6B00030A05086C6F6F6B080600',X'04000200000004040000120800000000000000000000000A0008040200000002020A746F6F6C730012000000000000000000042E6164486F6353756250726F63657373456C656D656E747300AA025B7B22656C656D656E744964223A226C6F6F6B222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D2C7B22656C656D656E744964223A22756E75736564222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D5D0A746F706963000E2274696465732200000202020000020201061208000000000000000000000002020200000000086C6F6F6B001000000000020A00000000000000020402020707000006000000000000000A00000000000000'),
('messages',64538683474624,11,'p',1,64538683474497,'messages','active','',0,0,64538683474624,1772442300000163,1772442300000,0,0,0,'{"work":1}',1,0,8016287428713668489,X'7B2273746172744B6579223A226B227D',X'7100000A7374617274000300050A6F726465720B026B004500000270000E0A737461727411026E010231000100000270000100020A7374617274000200020A7374617274000400001473746172745F776F726B0001000408776F726B0068000408776F726B0003060508776F726B080600',X'040002000000040400001208000000000000000002026E00023100000600040402000000000008776F726B001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('messages',64538683474688,12,'two',1,64538683474561,'messages','active','',0,0,64538683474688,1772442300000165,1772442300000,0,1772442300000,0,'{"a":1}',1,0,8016287428713668493,X'7B226465666572726564223A317D',X'4500000674776F0011067265660106227222000100000674776F000100020A7374617274000200020A7374617274000400000E73746172745F61000100040261002600000674776F00',X'040006000000040400001208000000000000000002067265660006227222000006000404020000000000026100100000000002060000000000000002040208030302720000000000000600000000000000'),
('schedule',64538683474816,14,'billing',1,64538683474753,'schedule','active','',0,0,64538683474816,1772442300000166,1772442300000,0,0,0,'{"bill":1}',1,0,8016287428713668501,X'7B227363686564756C65644279223A2262696C6C696E67227D',X'4500000E62696C6C696E670011167363686564756C65644174012C22323032362D30322D32375430383A30303A30305A22000100000E62696C6C696E67000100020A6461696C79000200020A6461696C7900040000146461696C795F62696C6C000100040862696C6C006800040862696C6C000306050862696C6C080600',X'040002000000040400001208000000000000000002167363686564756C65644174002C22323032362D30322D32375430383A30303A30305A220000060004040200000000000862696C6C001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('erasure',64538683475136,19,'brief',1,64538683474881,'erasure','completed','',0,0,64538683475136,1772442300000168,1772442300000,1772442300000,0,0,'',1,0,8016287428713668512,X'7B7D',X'0100000A6272696566000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E64000200000A627269656600',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('erasure',64538683475200,20,'kept',1,64538683474945,'erasure','completed','',0,0,64538683475200,1772442300000169,1772442300000,1772442300000,0,0,'',1,0,8016287428713668513,X'7B7D',X'010000086B657074000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E6400020000086B65707400',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('erasure',64538683475264,21,'listen',1,64538683475073,'erasure','active','',0,0,64538683475264,1772442300000170,1772442300000,0,1772442300000,0,'{"news":1}',1,0,8016287428713668518,X'7B22626568696E64223A327D',X'0100000C6C697374656E000100020A7374617274000200020A7374617274000400001473746172745F6E65777300010004086E657773002600000C6C697374656E00',X'040006000000040400001208000000000002000000000006000404020000000000086E6577730010000000000206000200000000000204020A0101000000000000000600000000000000'),
('erasure',64538683475328,22,'listen',1,64538683475073,'erasure','completed','',0,0,64538683475328,1772442300000171,1772442300000,1772442300000,0,0,'',1,0,8016287428713668518,X'7B22776169746564223A747275657D',X'0100000C6C697374656E000100020A7374617274000200020A7374617274000400001473746172745F6E65777300010004086E65777300250004086E65777302324500000C6C697374656E000E086E657773110E616464726573730110225175617920342200020004086E65777300040000106E6577735F656E640001000806656E640002000806656E64000200000C6C697374656E00',X'040204000000000000001E080000000000000000020E6164647265737300102251756179203422000008000000000000000000000000000000'),
('erasure',64538683475456,24,'kept',1,64538683474945,'erasure','completed','',0,0,64538683475456,1772442300000173,1772442300000,1772442300000,0,0,'',1,0,8016287428713668538,X'7B7D',X'010000086B657074000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E6400020000086B65707400',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('waits',64538683475712,28,'incident',1,64538683475649,'waits','active','',0,0,64538683475712,1772442300000174,1772442300000,0,0,1,'{"failing":1}',1,0,8016287428713668550,X'7B22776169746564223A747275657D',X'45000010696E636964656E740011046964012831323334353637383930313233343536373839301106726566010A22722D31220001000010696E636964656E74000100020A7374617274000200020A7374617274000400001A73746172745F6661696C696E67000100040E6661696C696E67006800040E6661696C696E670003060508776F726B0806006000040E6661696C696E6700030604000508776F726B0702006100040E6661696C696E670003080B146A6F622D6661696C65640C32746865206A6F6220686173206E6F207472696573206C6566740D0600',X'0400040000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000080006040200000000000E6661696C696E6700100000000004060800000000000000020402020508776F726B00080600000204041005146A6F622D6661696C656432746865206A6F6220686173206E6F207472696573206C6566740600000000000000000000000000'),
('waits',64538683475840,30,'leased',1,64538683475777,'waits','active','',0,0,64538683475840,1772442300000177,1772442300000,0,0,0,'{"taken":1}',1,0,8016287428713668552,X'7B7D',X'4500000C6C65617365640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000C6C6561736564000100020A7374617274000200020A7374617274000400001673746172745F74616B656E000100040A74616B656E006800040A74616B656E0003060508776F726B080600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A74616B656E001000000000020600000000000000020402020508776F726B000006000000000000000600000000000000'),
('waits',64538683475968,32,'buffered',1,64538683475905,'waits','active','',0,0,64538683475968,1772442300000179,1772442300000,0,0,0,'{"first":1}',1,0,8016287428713668556,X'7B7D',X'4500001062756666657265640011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000106275666665726564000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A6669727374006D00040A666972737400030600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A6669727374001000000000020600000000000000020402040500000002000000000000000000006400000000000600000000000000'),
('waits',64538683476096,34,'suspended',1,64538683476033,'waits','active','',0,0,64538683476096,1772442300000181,1772442300000,0,1772442300000,0,'{"missed":1}',1,0,8016287428713668563,X'7B22626568696E64223A327D',X'4500001273757370656E6465640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100001273757370656E646564000100020A7374617274000200020A7374617274000400001873746172745F6D6973736564000100040C6D6973736564002600001273757370656E64656400',X'0400060000000404000012080000000000020000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000C6D69737365640010000000000206000200000000000204020A0505000000000000000600000000000000'),
('waits',64538683476224,36,'timer',1,64538683476161,'waits','active','',0,0,64538683476224,1772442300000182,1772442300000,0,0,0,'{"wait":1}',1,0,8016287428713668570,X'7B7D',X'4500000A74696D65720011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000A74696D6572000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020605000000029883AB9A0D000000000000000600000000000000'),
('waits',64538683476352,38,'message',1,64538683476289,'waits','active','',0,0,64538683476352,1772442300000183,1772442300000,0,0,0,'{"wait":1}',1,0,8016287428713668572,X'7B7D',X'4500000E6D6573736167650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000E6D657373616765000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020805087061696406722D310000000000000600000000000000'),
('waits',64538683476480,40,'signal',1,64538683476417,'waits','active','',0,0,64538683476480,1772442300000184,1772442300000,0,0,0,'{"wait":1}',1,0,8016287428713668574,X'7B7D',X'4500000C7369676E616C0011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000C7369676E616C000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000020000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000200000000000204020A0504676F000000000000000600000000000000'),
('waits',64538683476608,42,'resource',1,64538683476545,'waits','active','',0,0,64538683476608,1772442300000185,1772442300000,0,0,0,'{"saved":1}',1,0,8016287428713668576,X'7B7D',X'450000107265736F757263650011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000107265736F75726365000100020A7374617274000200020A7374617274000400001673746172745F7361766564000100040A736176656400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A73617665640010000000000206000000000000000204020A052C6D6F72746973653A7265736F757263652E7361766564066E2D310000000000000600000000000000'),
('waits',64538683476736,44,'call',1,64538683476673,'waits','active','',0,0,64538683476736,1772442300000186,1772442300000,0,0,0,'{"wait":1}',1,0,8016287428713668578,X'7B2263616C6C6564223A317D',X'4500000863616C6C0011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000863616C6C000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020C050A6368696C64000000000000000600000000000000'),
('waits',64538683476800,45,'child',1,64538683475521,'waits','active','',64538683476736,64538683476739,64538683476736,1772442300000187,1772442300000,0,0,0,'{"task":1}',1,0,8016287428713668578,X'7B2263616C6C57616974223A332C226465707468223A312C2263616C6C546F6B656E223A36343533383638333437363733387D',X'4500000A6368696C640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000A6368696C64000100020A7374617274000200020A7374617274000400001473746172745F7461736B00010004087461736B006D0004087461736B00030600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D3122000006000404020000000000087461736B001000000000020600000000000000020402040500000002000000000000000000006400000000000600000000000000'),
('waits',64538683476928,47,'wide',1,64538683476865,'waits','active','',0,0,64538683476928,1772442300000189,1772442300000,0,0,0,'{"each":70}',1,0,8016287428713668580,X'7B2272616E676573223A5B36343533383638333437363939322C36343533383638333437373035365D2C227061676564223A3134367D',X'',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200009C020200042404020000000296020865616368021200000000000000000000028C018C018C010000020000020202000400000504100000020002080000000004086974656D000231166C6F6F70436F756E7465720002310000020402020508776F726B00000600000202060404000005041000000400020C00000000040700023209000232000002040202050B000006000002020A0404000005041000000600021000000000040700023309000233000002040202050B000006000002020E04040000050410000008000214000000000407000234090002340000F801028602040400000504100000840100028C02000000000407000436360900043636000002040202050B000006000002028A02040400000504100000860100029002000000000407000436370900043637000002040202050B000006000002028E02040400000504100000880100029402000000000407000436380900043638000002040202050B0000060000020292020404000005041000008A0100029802000000000407000436390900043639000002040202050B0000060000020296020400000005041000008C0100029C02000000000407000437300900043730000002040202050B00000600008C0100000000920100008C0100000000'),
('waits',64538683477248,52,'join',1,64538683477185,'waits','active','',0,0,64538683477248,1772442300000260,1772442300000,0,0,0,'{"slow":1}',1,0,8016287428713668582,X'7B7D',X'450000086A6F696E0011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000086A6F696E000100020A7374617274000200020A7374617274000400001473746172745F666F726B0001000408666F726B0002000408666F726B0004000012666F726B5F736C6F770004000012666F726B5F626F74680001000608736C6F770068000608736C6F7700030A0508776F726B080600',X'040002000000060800001208000000000208000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000A00060602000002000008736C6F77001000000000020A000000000000000202000200000008626F7468001A00000012666F726B5F626F74680000000000000000020404020508776F726B000006000000000000000800000000000000'),
('waits',64538683477376,54,'race',1,64538683477313,'waits','active','',0,0,64538683477376,1772442300000262,1772442300000,0,0,0,'{"never":1,"soon":1}',1,0,8016287428713668584,X'7B7D',X'45000008726163650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000872616365000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A666972737400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000080006040200000000000A6669727374001000000000040608000000000000000204020608736F6F6E00000002F0CBAA9A0D0000020404080A6E657665720906722D310000000000000600000000000000'),
('functions',64538683477568,57,'trip',1,64538683477505,'functions','active','sleep',0,0,64538683477568,1772442300000263,1772442300000,0,0,0,'{"night":1}',1,0,8016287428713668603,X'7B226A6F75726E616C223A5B7B226E223A31322C2273636F7065223A322C22746F6B656E223A31342C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672339222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672038227D2C7B226E223A31332C2273636F7065223A322C22746F6B656E223A31352C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233130222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672039227D2C7B226E223A31342C2273636F7065223A322C22746F6B656E223A31362C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233131222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C6567203130227D2C7B226E223A31352C2273636F7065223A322C22746F6B656E223A31372C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233132222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C6567203131227D2C7B226E223A31362C2273636F7065223A322C22746F6B656E223A31382C2274696D65223A313737323434323330303030302C226964223A22736C6565703A6E696768742331222C226576656E74223A2277616974696E67222C22647565223A313737323435333130303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C65677301043132110877616974010E22736C65657022000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C066C65670002000C066C65670001000E066C65670002000E066C656700010010066C656700020010066C656700010012066C656700020012066C656700010014066C656700020014066C656700010016066C656700020016066C656700010018066C656700020018066C65670001001A066C65670002001A066C65670001001C066C65670002001C066C65670001001E066C65670002001E066C656700010020066C656700020020066C656700010022066C656700020022066C6567004100240A6E69676874001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040020000000040400001208000000000000000004086C656773000431320877616974000E22736C656570220000260006040200000020201866756E6374696F6E2E72756E0010800802000420E8040006021E0A000000000000000000000020022000000000160074006E6967687400000000108008021A736C6565703A6E696768742331000000022600000000000000020402060700000002D8F3AB9A0D00000000000000000000000000000000'),
('functions',64538683477632,58,'trip',1,64538683477505,'functions','active','canceled',0,0,64538683477632,1772442300000265,1772442300000,0,0,0,'{"night":1}',1,0,8016287428713668620,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22736C6565703A6E696768742331222C226576656E74223A2277616974696E67222C22647565223A313737323435333130303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C65677301023011087761697401142263616E63656C656422000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A6E69676874001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C656773000230087761697400142263616E63656C65642200000E0006040200000008081866756E6374696F6E2E72756E001080080200040866000602060A000000000000000000000008020800000000160074006E6967687400000000108008021A736C6565703A6E696768742331000000020E00000000000000020402060700000002D8F3AB9A0D00000000000000000000000000000000'),
('functions',64538683477696,59,'trip',1,64538683477505,'functions','active','message',0,0,64538683477696,1772442300000267,1772442300000,0,0,0,'{"reply":2}',1,0,8016287428713668631,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A226D6573736167653A7265706C792331222C226576656E74223A2277616974696E67222C22647565223A313737323437343730303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740112226D65737361676522000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A7265706C79001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C65677300023008776169740012226D657373616765220000100008040200000008081866756E6374696F6E2E72756E00108008020004086A000602060A00000000000000000000000802080000000016006D007265706C7900000000108008021E6D6573736167653A7265706C792331000000040E100000000000000002040208070A7265706C79026B0002040406070000000298C5AE9A0D00000000000000000000000000000000'),
('functions',64538683477760,60,'trip',1,64538683477505,'functions','active','signal',0,0,64538683477760,1772442300000269,1772442300000,0,0,0,'{"reply":1}',1,0,8016287428713668648,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A227369676E616C3A7265706C792331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740110227369676E616C22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A7265706C79001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000002000004086C65677300023008776169740010227369676E616C2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040868000602060A000000000002000000000008020800000000160073007265706C7900000000108008021C7369676E616C3A7265706C792331000000020E000200000000000204020A070A7265706C7900000000000000000000000000000000'),
('functions',64538683477824,61,'trip',1,64538683477505,'functions','active','task',0,0,64538683477824,1772442300000271,1772442300000,0,0,0,'{"approve":1}',1,0,8016287428713668659,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A227461736B3A617070726F76652331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275657D',X'45000008747269700011086C656773010230110877616974010C227461736B22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0E617070726F7665001304006D000C0E617070726F766500030E0520417070726F76652074686520747269700A0A636C65726B006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000C227461736B2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040868000602060A0000000000000000000000080208000000003A007500617070726F766500417070726F7665207468652074726970000000108008021C7461736B3A617070726F76652331000000020E000000000000000204020407000000020A636C65726B00000C6C6174657374000000000000640000000000000000000000000000'),
('functions',64538683477888,62,'trip',1,64538683477505,'functions','active','call',0,0,64538683477888,1772442300000274,1772442300000,0,0,0,'{"visa":1}',1,0,8016287428713668676,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A2263616C6C3A766973612331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275652C2263616C6C6564223A317D',X'45000008747269700011086C656773010230110877616974010C2263616C6C22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C08766973610013040045000C087669736100110E636F756E7472790108224E5A22006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000C2263616C6C2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040862000602060A0000000000000000000000080208000000001C006300766973610076697361000000108008021663616C6C3A766973612331000000020E00000000020E636F756E7472790008224E5A2200000204020C07087669736100000000000000000000000000000000'),
('functions',64538683477952,63,'visa',1,64538683477441,'functions','active','',64538683477888,64538683477895,64538683477888,1772442300000276,1772442300000,0,0,0,'{"grant":1}',1,0,8016287428713668676,X'7B2263616C6C57616974223A372C226465707468223A312C2263616C6C546F6B656E223A36343533383638333437373839342C22726F6F74427573696E6573734964223A2263616C6C227D',X'450000087669736100110E636F756E7472790108224E5A22000100000876697361000100020A7374617274000200020A7374617274000400001673746172745F6772616E74000100040A6772616E74006800040A6772616E74000306050A6772616E74080600',X'0400020000000404000012080000000000000000020E636F756E7472790008224E5A220000060004040200000000000A6772616E74001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('functions',64538683478016,0,'trip',1,64538683477505,'functions','active','retry',0,0,64538683478016,1772442300000278,1772442300000,0,0,0,'{"retried:backoff":1}',1,0,8016287428713668687,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22737465703A726574726965642331222C226576656E74223A227265747279696E67222C226661696C757265223A7B226D657373616765223A226E6F7420796574227D2C22647565223A313737323434393530303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C656773010230110877616974010E22726574727922000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C0E726574726965640003000C0E726574726965640041000E1E726574726965643A6261636B6F6666001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000E22726574727922000010000604020000000A0A1866756E6374696F6E2E72756E001080080200040876000602060A00000000000000000000000A020A000000002A007400726574726965643A6261636B6F666600000000108008021C737465703A726574726965642331000000021000000000000000020402060700000002B8BBAB9A0D00000000000000000000000000000000'),
('functions',64538683478080,1,'trip',1,64538683477505,'functions','active','branches',0,0,64538683478080,1772442300000280,1772442300000,0,0,0,'{"stay":1}',1,0,8016287428713668702,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22686F74656C7323315B305D2F737465703A726F6F6D2331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C6420726F6F6D2061227D2C7B226E223A352C2273636F7065223A322C22746F6B656E223A372C2274696D65223A313737323434323330303030302C226964223A22686F74656C7323315B305D2F736C6565703A737461792331222C226576656E74223A2277616974696E67222C22647565223A313737323434393530303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740114226272616E6368657322000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C08726F6F6D0002000C08726F6F6D0041000E0873746179001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'04000A000000040400001208000000000000000004086C65677300023008776169740014226272616E6368657322000010000604020000000A0A1866756E6374696F6E2E72756E001080080200040AC201000602080A00000000000000000000000A020A000000001400740073746179000000001080080230686F74656C7323315B305D2F736C6565703A737461792331000000021000000000000000020402060700000002B8BBAB9A0D00000000000000000000000000000000'),
('orders',64538683478144,2,'order',1,64538683472321,'orders','active','o-4',0,0,64538683478144,1772442300000282,1772442300000,0,0,0,'{"ship":1}',1,0,8016287428713668719,X'7B7D',X'4500000A6F72646572001110637573746F6D657201187B226964223A22632D39227D110A6974656D7301265B7B22736B75223A22736B752D6F2D34227D5D110A746F74616C01043430000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743A646973636F756E742076657273696F6E20312C2072756C6520313A203003061010646973636F756E740282E6EBD4D2AC1D120180047B22696E70757473223A7B22746F74616C223A34307D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A34307D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E74010230000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800',X'04000200000008080000120800000000000000000810637573746F6D657200187B226964223A22632D39227D0A6974656D7300265B7B22736B75223A22736B752D6F2D34227D5D0E70657263656E740002300A746F74616C0004343000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000800000000000000'),
('operation',64538683478208,3,'p',1,64538683472641,'operation','active','',0,0,64538683478208,1772442300000284,1772442300000,0,0,0,'{"w":1}',1,0,8016287428713668721,X'7B7D',X'01000002700001000202730002000202730004000006735F7700010004027700',X'0400020000000404000012080000000000000000000000060004040200000000000277001000000000020600000000000000020402060100000002F8C0899B0D000000000000000600000000000000'),
('operation',64538683478272,4,'p',1,64538683472641,'operation','active','',0,0,64538683478272,1772442300000285,1772442300000,0,0,0,'{"w":1}',1,0,8016287428713668722,X'7B7D',X'01000002700001000202730002000202730004000006735F7700010004027700',X'0400020000000404000012080000000000000000000000060004040200000000000277001000000000020600000000000000020402060100000002F8C0899B0D000000000000000600000000000000'),
('operation',64538683478336,5,'p',1,64538683472641,'operation','canceled','',0,0,64538683478336,1772442300000286,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280200043000002700002802000',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478400,6,'p',1,64538683472641,'operation','canceled','',0,0,64538683478400,1772442300000287,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801F0043000002700002801F00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478464,7,'p',1,64538683472641,'operation','canceled','',0,0,64538683478464,1772442300000288,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801E0043000002700002801E00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478528,8,'p',1,64538683472641,'operation','canceled','',0,0,64538683478528,1772442300000289,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801D0043000002700002801D00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478592,9,'p',1,64538683472641,'operation','canceled','',0,0,64538683478592,1772442300000290,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801C0043000002700002801C00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478656,10,'p',1,64538683472641,'operation','canceled','',0,0,64538683478656,1772442300000291,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801B0043000002700002801B00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478720,11,'p',1,64538683472641,'operation','canceled','',0,0,64538683478720,1772442300000292,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801A0043000002700002801A00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478784,12,'p',1,64538683472641,'operation','canceled','',0,0,64538683478784,1772442300000293,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280190043000002700002801900',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478848,13,'p',1,64538683472641,'operation','canceled','',0,0,64538683478848,1772442300000294,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280180043000002700002801800',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478912,14,'p',1,64538683472641,'operation','canceled','',0,0,64538683478912,1772442300000295,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280170043000002700002801700',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683478976,15,'p',1,64538683472641,'operation','canceled','',0,0,64538683478976,1772442300000296,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280160043000002700002801600',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479040,16,'p',1,64538683472641,'operation','canceled','',0,0,64538683479040,1772442300000297,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280150043000002700002801500',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479104,17,'p',1,64538683472641,'operation','canceled','',0,0,64538683479104,1772442300000298,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280140043000002700002801400',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479168,18,'p',1,64538683472641,'operation','canceled','',0,0,64538683479168,1772442300000299,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280130043000002700002801300',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479232,19,'p',1,64538683472641,'operation','canceled','',0,0,64538683479232,1772442300000300,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280120043000002700002801200',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479296,20,'p',1,64538683472641,'operation','canceled','',0,0,64538683479296,1772442300000301,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280110043000002700002801100',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479360,21,'p',1,64538683472641,'operation','canceled','',0,0,64538683479360,1772442300000302,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280100043000002700002801000',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479424,22,'p',1,64538683472641,'operation','canceled','',0,0,64538683479424,1772442300000303,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800F0043000002700002800F00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479488,23,'p',1,64538683472641,'operation','canceled','',0,0,64538683479488,1772442300000304,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800E0043000002700002800E00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479552,24,'p',1,64538683472641,'operation','canceled','',0,0,64538683479552,1772442300000305,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800D0043000002700002800D00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479616,25,'p',1,64538683472641,'operation','canceled','',0,0,64538683479616,1772442300000306,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800C0043000002700002800C00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479680,26,'p',1,64538683472641,'operation','canceled','',0,0,64538683479680,1772442300000307,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800B0043000002700002800B00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479744,27,'p',1,64538683472641,'operation','canceled','',0,0,64538683479744,1772442300000308,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800A0043000002700002800A00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479808,28,'p',1,64538683472641,'operation','canceled','',0,0,64538683479808,1772442300000309,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280090043000002700002800900',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479872,29,'p',1,64538683472641,'operation','canceled','',0,0,64538683479872,1772442300000310,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280080043000002700002800800',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683479936,30,'p',1,64538683472641,'operation','canceled','',0,0,64538683479936,1772442300000311,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280070043000002700002800700',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683480000,31,'p',1,64538683472641,'operation','canceled','',0,0,64538683480000,1772442300000312,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280060043000002700002800600',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683480064,32,'p',1,64538683472641,'operation','canceled','',0,0,64538683480064,1772442300000313,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280050043000002700002800500',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683480128,33,'p',1,64538683472641,'operation','canceled','',0,0,64538683480128,1772442300000314,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280040043000002700002800400',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683480192,34,'p',1,64538683472641,'operation','canceled','',0,0,64538683480192,1772442300000315,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280030043000002700002800300',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683480256,35,'p',1,64538683472641,'operation','canceled','',0,0,64538683480256,1772442300000316,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280020043000002700002800200',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64538683480320,36,'p',1,64538683472641,'operation','canceled','',0,0,64538683480320,1772442300000317,1772442300000,1772442300000,0,0,'',1,0,8016287428713668756,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280010043000002700002800100',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000');
INSERT INTO mortise_job_gates VALUES
('orders','ship',3,'8016287428713668395 0',0,'',8016287428713668419,X'0000019CADCB2E600000000000000002'),
('repeats','other',21,'7520270193057192035 0',0,'',7520270193057192042,X'');
INSERT INTO mortise_job_keys VALUES
('orders','ship','7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',60,4294967296,0,1,1,0,0,8016287428713668419),
('orders','ship','7ZHM0ZpcnN4f2Z9itLXF_FpLpnoJ',29,4294967296,1772442300000283,0,0,0,64538683478149,8016287428713668719);
INSERT INTO mortise_job_types VALUES
('orders','ship',8016287428713668395,0,8016287428713668395,X'7B22736574223A7B22636F6E63757272656E6379223A332C226B6579223A223D637573746F6D65722E6964222C22636F6E63757272656E63795065724B6579223A312C2272617465223A7B22636F756E74223A3130302C22706572223A36303030303030303030307D2C2274696D656F7574223A373230303030303030303030302C227265747279223A7B227472696573223A342C226261636B6F6666223A313030303030303030307D7D7D',X''),
('repeats','other',7520270193057192035,0,7520270193057192035,X'7B22736574223A7B22636F6E63757272656E6379223A377D7D',X'');
INSERT INTO mortise_job_workers VALUES
('orders','ship','',1772442300000,8016287428713668421),
('orders','ship','packer',1772442300000,8016287428713668421);
INSERT INTO mortise_jobs VALUES
('orders',64538683472517,42,'ship',64538683472512,64538683472512,'order',1,64538683472321,'ship',64538683472516,1772442300000,1772442300000001,1772445900000,1,1,1,'packer',4,'',0,'',0,4,1772442300000,1772449500000,0,0,4294967296,'7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',1,1,8016287428713668420,X'',X'',X'3430'),
('orders',64538683472581,43,'ship',64538683472576,64538683472576,'order',1,64538683472321,'ship',64538683472580,1772442300000,1772442300000003,1772442300000,1,0,0,'',4,'',0,'',0,4,0,0,0,0,1099511627776,'7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',4294967296,0,8016287428713668417,X'',X'',X''),
('large',64538683472899,48,'read',64538683472896,64538683472832,'reader',1,64538683472705,'read',64538683472898,1772442300000,1772442300000008,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668432,X'',X'',X''),
('large',64538683473092,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473091,1772442300000,1772442300000010,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473094,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473093,1772442300000,1772442300000011,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473096,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473095,1772442300000,1772442300000012,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473098,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473097,1772442300000,1772442300000013,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473100,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473099,1772442300000,1772442300000014,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473102,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473101,1772442300000,1772442300000015,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473104,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473103,1772442300000,1772442300000016,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473106,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473105,1772442300000,1772442300000017,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473108,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473107,1772442300000,1772442300000018,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473110,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473109,1772442300000,1772442300000019,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473112,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473111,1772442300000,1772442300000020,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473114,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473113,1772442300000,1772442300000021,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473116,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473115,1772442300000,1772442300000022,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473118,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473117,1772442300000,1772442300000023,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473120,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473119,1772442300000,1772442300000024,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473122,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473121,1772442300000,1772442300000025,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473124,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473123,1772442300000,1772442300000026,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473126,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473125,1772442300000,1772442300000027,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473128,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473127,1772442300000,1772442300000028,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473130,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473129,1772442300000,1772442300000029,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473132,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473131,1772442300000,1772442300000030,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473134,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473133,1772442300000,1772442300000031,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473136,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473135,1772442300000,1772442300000032,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473138,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473137,1772442300000,1772442300000033,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473140,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473139,1772442300000,1772442300000034,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473142,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473141,1772442300000,1772442300000035,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473144,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473143,1772442300000,1772442300000036,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473146,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473145,1772442300000,1772442300000037,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473148,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473147,1772442300000,1772442300000038,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473150,51,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473149,1772442300000,1772442300000039,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473152,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473151,1772442300000,1772442300000040,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473154,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473153,1772442300000,1772442300000041,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473156,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473155,1772442300000,1772442300000042,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473158,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473157,1772442300000,1772442300000043,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473160,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473159,1772442300000,1772442300000044,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473162,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473161,1772442300000,1772442300000045,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473164,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473163,1772442300000,1772442300000046,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473166,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473165,1772442300000,1772442300000047,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473168,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473167,1772442300000,1772442300000048,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473170,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473169,1772442300000,1772442300000049,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473172,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473171,1772442300000,1772442300000050,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473174,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473173,1772442300000,1772442300000051,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473176,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473175,1772442300000,1772442300000052,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473178,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473177,1772442300000,1772442300000053,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473180,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473179,1772442300000,1772442300000054,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473182,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473181,1772442300000,1772442300000055,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473184,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473183,1772442300000,1772442300000056,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473186,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473185,1772442300000,1772442300000057,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473188,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473187,1772442300000,1772442300000058,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473190,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473189,1772442300000,1772442300000059,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473192,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473191,1772442300000,1772442300000060,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473194,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473193,1772442300000,1772442300000061,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473196,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473195,1772442300000,1772442300000062,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473198,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473197,1772442300000,1772442300000063,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473200,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473199,1772442300000,1772442300000064,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473202,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473201,1772442300000,1772442300000065,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473204,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473203,1772442300000,1772442300000066,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473206,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473205,1772442300000,1772442300000067,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473208,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473207,1772442300000,1772442300000068,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473210,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473209,1772442300000,1772442300000069,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473212,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473211,1772442300000,1772442300000070,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473214,52,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473213,1772442300000,1772442300000071,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473216,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473215,1772442300000,1772442300000072,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473218,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473217,1772442300000,1772442300000073,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473220,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473219,1772442300000,1772442300000074,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473222,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473221,1772442300000,1772442300000075,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473224,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473223,1772442300000,1772442300000076,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473226,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473225,1772442300000,1772442300000077,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473228,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473227,1772442300000,1772442300000078,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473230,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473229,1772442300000,1772442300000079,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473232,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473231,1772442300000,1772442300000080,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473234,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473233,1772442300000,1772442300000081,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473236,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473235,1772442300000,1772442300000082,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473238,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473237,1772442300000,1772442300000083,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473240,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473239,1772442300000,1772442300000084,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473242,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473241,1772442300000,1772442300000085,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473244,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473243,1772442300000,1772442300000086,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473246,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473245,1772442300000,1772442300000087,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473248,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473247,1772442300000,1772442300000088,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473250,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473249,1772442300000,1772442300000089,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473252,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473251,1772442300000,1772442300000090,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473254,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473253,1772442300000,1772442300000091,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473256,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473255,1772442300000,1772442300000092,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473258,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473257,1772442300000,1772442300000093,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473260,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473259,1772442300000,1772442300000094,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473262,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473261,1772442300000,1772442300000095,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473264,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473263,1772442300000,1772442300000096,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473266,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473265,1772442300000,1772442300000097,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473268,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473267,1772442300000,1772442300000098,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473270,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473269,1772442300000,1772442300000099,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473272,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473271,1772442300000,1772442300000100,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473274,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473273,1772442300000,1772442300000101,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473276,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473275,1772442300000,1772442300000102,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473278,53,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473277,1772442300000,1772442300000103,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473280,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473279,1772442300000,1772442300000104,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473282,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473281,1772442300000,1772442300000105,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473284,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473283,1772442300000,1772442300000106,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473286,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473285,1772442300000,1772442300000107,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473288,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473287,1772442300000,1772442300000108,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473290,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473289,1772442300000,1772442300000109,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473292,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473291,1772442300000,1772442300000110,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473294,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473293,1772442300000,1772442300000111,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473296,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473295,1772442300000,1772442300000112,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473298,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473297,1772442300000,1772442300000113,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473300,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473299,1772442300000,1772442300000114,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473302,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473301,1772442300000,1772442300000115,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473304,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473303,1772442300000,1772442300000116,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473306,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473305,1772442300000,1772442300000117,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473308,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473307,1772442300000,1772442300000118,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473310,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473309,1772442300000,1772442300000119,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473312,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473311,1772442300000,1772442300000120,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473314,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473313,1772442300000,1772442300000121,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473316,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473315,1772442300000,1772442300000122,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473318,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473317,1772442300000,1772442300000123,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473320,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473319,1772442300000,1772442300000124,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473322,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473321,1772442300000,1772442300000125,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473324,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473323,1772442300000,1772442300000126,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473326,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473325,1772442300000,1772442300000127,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473328,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473327,1772442300000,1772442300000128,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473330,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473329,1772442300000,1772442300000129,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473332,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473331,1772442300000,1772442300000130,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473334,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473333,1772442300000,1772442300000131,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473336,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473335,1772442300000,1772442300000132,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473338,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473337,1772442300000,1772442300000133,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473340,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473339,1772442300000,1772442300000134,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473342,54,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473341,1772442300000,1772442300000135,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473344,55,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473343,1772442300000,1772442300000136,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473346,55,'part',64538683473088,64538683473088,'wide',2,64538683473025,'every',64538683473345,1772442300000,1772442300000137,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668758,X'',X'',X''),
('large',64538683473348,55,'part',64538683473088,64538683473088,'wide',1,64538683472961,'each',64538683473347,1772442300000,1772442300000138,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668435,X'',X'',X''),
('large',64538683473350,55,'part',64538683473088,64538683473088,'wide',1,64538683472961,'each',64538683473349,1772442300000,1772442300000139,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668435,X'',X'',X''),
('large',64538683473352,55,'part',64538683473088,64538683473088,'wide',1,64538683472961,'each',64538683473351,1772442300000,1772442300000140,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668435,X'',X'',X''),
('large',64538683473354,55,'part',64538683473088,64538683473088,'wide',1,64538683472961,'each',64538683473353,1772442300000,1772442300000141,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668435,X'',X'',X''),
('tasks',64538683473860,63,'audit',64538683473856,64538683473856,'review',1,64538683473601,'approve',64538683473858,1772442300000,1772442300000151,1772442300000,1,0,0,'',3,'',0,'completing',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668449,X'',X'',X''),
('secrets',64538683473987,1,'charge',64538683473984,64538683473984,'payment',1,64538683473921,'charge',64538683473986,1772442300000,1772442300000153,1772442300000,0,1,0,'local',0,'declined',64538683473989,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,8016287428713668463,X'7B226D6F72746973653A726573756D6564223A2274727565227D',X'',X''),
('repeats',64538684225223,27,'last',64538684225216,64538684225216,'q',1,64538683474113,'last',64538684225222,1772442300000,1772442300000002,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,7520270193057192031,X'',X'',X''),
('scopes',64538683474373,7,'pay',64538683474368,64538683474368,'saga',1,64538683474177,'pay',64538683474372,1772442300000,1772442300000160,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668485,X'',X'',X''),
('scopes',64538683474437,8,'look',64538683474432,64538683474432,'case',1,64538683474241,'look',64538683474436,1772442300000,1772442300000162,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668486,X'',X'',X''),
('messages',64538683474627,11,'work',64538683474624,64538683474624,'p',1,64538683474497,'work',64538683474626,1772442300000,1772442300000164,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668489,X'',X'',X''),
('schedule',64538683474819,14,'bill',64538683474816,64538683474816,'billing',1,64538683474753,'bill',64538683474818,1772442300000,1772442300000167,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668501,X'',X'',X''),
('waits',64538683475715,28,'work',64538683475712,64538683475712,'incident',1,64538683475649,'failing',64538683475714,1772442300000,1772442300000175,1772442300000,0,1,0,'',0,'',64538683475716,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,8016287428713668550,X'',X'',X''),
('waits',64538683475843,30,'work',64538683475840,64538683475840,'leased',1,64538683475777,'taken',64538683475842,1772442300000,1772442300000178,1772442330000,1,1,1,'',3,'',0,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,8016287428713668554,X'',X'',X''),
('waits',64538683476932,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476931,1772442300000,1772442300000190,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476934,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476933,1772442300000,1772442300000191,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476936,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476935,1772442300000,1772442300000192,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476938,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476937,1772442300000,1772442300000193,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476940,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476939,1772442300000,1772442300000194,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476942,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476941,1772442300000,1772442300000195,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476944,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476943,1772442300000,1772442300000196,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476946,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476945,1772442300000,1772442300000197,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476948,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476947,1772442300000,1772442300000198,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476950,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476949,1772442300000,1772442300000199,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476952,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476951,1772442300000,1772442300000200,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476954,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476953,1772442300000,1772442300000201,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476956,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476955,1772442300000,1772442300000202,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476958,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476957,1772442300000,1772442300000203,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476960,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476959,1772442300000,1772442300000204,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476962,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476961,1772442300000,1772442300000205,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476964,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476963,1772442300000,1772442300000206,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476966,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476965,1772442300000,1772442300000207,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476968,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476967,1772442300000,1772442300000208,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476970,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476969,1772442300000,1772442300000209,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476972,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476971,1772442300000,1772442300000210,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476974,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476973,1772442300000,1772442300000211,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476976,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476975,1772442300000,1772442300000212,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476978,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476977,1772442300000,1772442300000213,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476980,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476979,1772442300000,1772442300000214,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476982,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476981,1772442300000,1772442300000215,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476984,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476983,1772442300000,1772442300000216,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476986,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476985,1772442300000,1772442300000217,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476988,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476987,1772442300000,1772442300000218,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476990,47,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476989,1772442300000,1772442300000219,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476992,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476991,1772442300000,1772442300000220,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476994,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476993,1772442300000,1772442300000221,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476996,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476995,1772442300000,1772442300000222,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683476998,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476997,1772442300000,1772442300000223,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477000,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683476999,1772442300000,1772442300000224,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477002,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477001,1772442300000,1772442300000225,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477004,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477003,1772442300000,1772442300000226,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477006,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477005,1772442300000,1772442300000227,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477008,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477007,1772442300000,1772442300000228,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477010,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477009,1772442300000,1772442300000229,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477012,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477011,1772442300000,1772442300000230,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477014,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477013,1772442300000,1772442300000231,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477016,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477015,1772442300000,1772442300000232,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477018,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477017,1772442300000,1772442300000233,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477020,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477019,1772442300000,1772442300000234,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477022,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477021,1772442300000,1772442300000235,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477024,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477023,1772442300000,1772442300000236,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477026,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477025,1772442300000,1772442300000237,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477028,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477027,1772442300000,1772442300000238,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477030,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477029,1772442300000,1772442300000239,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477032,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477031,1772442300000,1772442300000240,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477034,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477033,1772442300000,1772442300000241,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477036,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477035,1772442300000,1772442300000242,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477038,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477037,1772442300000,1772442300000243,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477040,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477039,1772442300000,1772442300000244,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477042,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477041,1772442300000,1772442300000245,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477044,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477043,1772442300000,1772442300000246,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477046,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477045,1772442300000,1772442300000247,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477048,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477047,1772442300000,1772442300000248,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477050,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477049,1772442300000,1772442300000249,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477052,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477051,1772442300000,1772442300000250,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477054,48,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477053,1772442300000,1772442300000251,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477056,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477055,1772442300000,1772442300000252,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477058,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477057,1772442300000,1772442300000253,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477060,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477059,1772442300000,1772442300000254,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477062,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477061,1772442300000,1772442300000255,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477064,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477063,1772442300000,1772442300000256,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477066,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477065,1772442300000,1772442300000257,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477068,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477067,1772442300000,1772442300000258,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477070,49,'work',64538683476928,64538683476928,'wide',1,64538683476865,'each',64538683477069,1772442300000,1772442300000259,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668580,X'',X'',X''),
('waits',64538683477253,52,'work',64538683477248,64538683477248,'join',1,64538683477185,'slow',64538683477251,1772442300000,1772442300000261,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668582,X'',X'',X''),
('functions',64538683477955,63,'grant',64538683477952,64538683477888,'visa',1,64538683477441,'grant',64538683477954,1772442300000,1772442300000277,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,8016287428713668676,X'',X'',X''),
('orders',64538683478149,2,'ship',64538683478144,64538683478144,'order',1,64538683472321,'ship',64538683478148,1772442300000,1772442300000283,1772442300000,1,0,0,'',4,'',0,'',0,4,0,0,0,0,1099511627776,'7ZHM0ZpcnN4f2Z9itLXF_FpLpnoJ',4294967296,0,8016287428713668719,X'',X'',X'');
INSERT INTO mortise_journal_pages VALUES
('functions',64538683477568,2,11,57,8016287428713668598,X'5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672030227D2C7B226E223A352C2273636F7065223A322C22746F6B656E223A372C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672332222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672031227D2C7B226E223A362C2273636F7065223A322C22746F6B656E223A382C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672333222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672032227D2C7B226E223A372C2273636F7065223A322C22746F6B656E223A392C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672334222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672033227D2C7B226E223A382C2273636F7065223A322C22746F6B656E223A31302C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672335222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672034227D2C7B226E223A392C2273636F7065223A322C22746F6B656E223A31312C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672336222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672035227D2C7B226E223A31302C2273636F7065223A322C22746F6B656E223A31322C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672337222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672036227D2C7B226E223A31312C2273636F7065223A322C22746F6B656E223A31332C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672338222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672037227D5D');
INSERT INTO mortise_key_ranges VALUES
('large',64538683473152,52,64538683473088,0,8016287428713668435),
('large',64538683473216,53,64538683473088,0,8016287428713668435),
('large',64538683473344,55,64538683473088,0,8016287428713668435),
('waits',64538683476992,48,64538683476928,0,8016287428713668580),
('waits',64538683477056,49,64538683476928,0,8016287428713668580);
INSERT INTO mortise_kv VALUES
('orders','cursor',27,0,1772442300000,8016287428713668415,X'224141455141414142594336734A7722'),
('tasks','document',47,0,1772442300000,8016287428713668454,X'22504357424D523743325644424752473455475233334D4957484322'),
('tasks','link',63,0,1772442300000,8016287428713668455,X'22313737323434353930303030302E3138306537303566653539386138316430643761633862636631306334616536383732383966663533336565643830633139333339336362633130633264666222'),
('access','revoked',62,0,1772442300000,8016287428713668470,X'226D6F72746973655F706E6F7969747A72673236376376736C5F46464856373659325A58544A5157484B4A50505453455034374B22'),
('access','packer',45,0,1772442300000,8016287428713668473,X'226D6F72746973655F61726E73706865716C656578686E63345F4A554834415659574A4C4E514D4D584D58444C4D324E3458514622'),
('access','session',5,0,1772442300000,8016287428713668475,X'2273657373696F6E5F6D67356C786E3765756C74696A3772325F504F41515651594559544955375932555A36375757573749414A22'),
('repeats','job',59,0,1772442300000,7520270193057192015,X'22363435333836383432323532313922'),
('repeats','k',54,1772445900000,1772442300000,7520270193057192034,X'36'),
('scopes','camunda.vars.limit',22,0,1772442300000,8016287428713668480,X'353030'),
('erasure','erased',32,0,1772442300000,8016287428713668537,X'22363435333836383334373533393222'),
('erasure','half erased',47,0,1772442300000,8016287428713668539,X'22363435333836383334373534353622'),
('waits','colour',47,0,1772442300000,8016287428713668543,X'22677265656E22');
INSERT INTO mortise_laggards VALUES
('erasure',64538683475264,36,2,0,8016287428713668518),
('waits',64538683476096,19,2,0,8016287428713668563);
INSERT INTO mortise_mailboxes VALUES
('functions','reply','k',38,1,0,1772442300000000,0,'','',8016287428713668631),
('messages','a','r',41,1,0,1772442300000000,0,'','[{"instance":64538683474688,"last":1}]',8016287428713668493),
('messages','order','k',61,0,2,1772442300000001,0,'','',8016287428713668490),
('repeats','go','k',54,0,1,1772442300000002,0,'','',7520270193057192027),
('secrets','pin','p-1',2,0,1,1772442300000000,0,'','',8016287428713668468),
('waits','early','r-1',1,0,1,1772442300000000,0,'','',8016287428713668557),
('waits','never','r-1',1,1,0,1772442300000000,0,'','',8016287428713668584),
('waits','paid','r-1',1,1,0,1772442300000000,0,'','',8016287428713668572);
INSERT INTO mortise_message_holds VALUES
('messages',33,8016287428713668497);
INSERT INTO mortise_messages VALUES
('secrets','pin','p-1',1772442300000000,2,'',1772445900000,'','',0,0,8016287428713668468,X'7B2270696E223A7B222473656E736974697665223A222F2F372F5A57356A73344D34723371533158414C7278463470306F5A4D3130674657473439556A6A6452385479676F3475594B5354696E7056626167394F4E75536378616A65413D227D7D'),
('repeats','go','k',1772442300000001,54,'m-1',1772445900000,'
"p"
"#64538684225216"
','',0,0,7520270193057192027,X'7B226E223A347D'),
('messages','order','k',1772442300000000,61,'',1772445900000,'
"p"
"#64538683474624"
','',0,0,8016287428713668489,X'7B226E223A317D'),
('messages','order','k',1772442300000001,61,'',1772445900000,'','',0,0,8016287428713668490,X'7B226E223A327D'),
('waits','early','r-1',1772442300000000,1,'',1772528700000,'','',0,0,8016287428713668557,X'');
INSERT INTO mortise_near_receipts VALUES
('repeats','a start',27,'instance.start 23cd5be806f8801564321a101a98da8a signed 9dbd30e7cbb76924 f8e14f4c248b05d1d28693fcdd902248',1772442300000,7520270193057192011,X'3634353338363834323235323136'),
('repeats','b variables',27,'instance.setVariables c5f2ef8dcff4ea9318d9ae9f4821bb25 signed 9dbd30e7cbb76924 d8bff0b4c300ded6af4414f33d6b5bd6',1772442300000,7520270193057192019,X'7B7D'),
('repeats','c failure',27,'job.fail d368e30cda9fb80c2bbbb22de28959ea signed 9dbd30e7cbb76924 0e4757bca768c13d29ebc0bd8fa696f4',1772442300000,7520270193057192022,X'7B7D'),
('repeats','d completion',27,'job.complete d368e30cda9fb80c2bbbb22de28959ea signed 9dbd30e7cbb76924 f43d6fd1324e4ace0163e8ce6645cd1d',1772442300000,7520270193057192026,X'7B7D'),
('repeats','f migration',27,'instance.migrate c5f2ef8dcff4ea9318d9ae9f4821bb25 signed 9dbd30e7cbb76924 6da3654743653585d70266109f6e949c',1772442300000,7520270193057192031,X'7B7D');
INSERT INTO mortise_operation_members VALUES
('operation',64538683480384,0,37,8016287428713668755,X'5B7B226B223A36343533383638333438303332307D2C7B226B223A36343533383638333438303235367D2C7B226B223A36343533383638333438303139327D2C7B226B223A36343533383638333438303132387D2C7B226B223A36343533383638333438303036347D2C7B226B223A36343533383638333438303030307D2C7B226B223A36343533383638333437393933367D2C7B226B223A36343533383638333437393837327D2C7B226B223A36343533383638333437393830387D2C7B226B223A36343533383638333437393734347D2C7B226B223A36343533383638333437393638307D2C7B226B223A36343533383638333437393631367D2C7B226B223A36343533383638333437393535327D2C7B226B223A36343533383638333437393438387D2C7B226B223A36343533383638333437393432347D2C7B226B223A36343533383638333437393336307D2C7B226B223A36343533383638333437393239367D2C7B226B223A36343533383638333437393233327D2C7B226B223A36343533383638333437393136387D2C7B226B223A36343533383638333437393130347D2C7B226B223A36343533383638333437393034307D2C7B226B223A36343533383638333437383937367D2C7B226B223A36343533383638333437383931327D2C7B226B223A36343533383638333437383834387D2C7B226B223A36343533383638333437383738347D2C7B226B223A36343533383638333437383732307D2C7B226B223A36343533383638333437383635367D2C7B226B223A36343533383638333437383539327D2C7B226B223A36343533383638333437383532387D2C7B226B223A36343533383638333437383436347D2C7B226B223A36343533383638333437383430307D2C7B226B223A36343533383638333437383333367D2C7B226B223A36343533383638333437383237327D2C7B226B223A36343533383638333437383230387D5D');
INSERT INTO mortise_operations VALUES
('repeats',64538684225664,34,'retry','completed',1772442300000003,1772442300000,0,1772442300000,0,0,0,0,'',0,0,'',0,0,'','',8016287428713668521,X'',X'6E756C6C'),
('operation',64538683480384,37,'cancel','running',1772442300000318,1772442300000,1772442300000,0,34,32,0,34,'32',0,0,'',0,0,'','',8016287428713668756,X'7B22616374696F6E223A2263616E63656C222C2266696C746572223A7B2270726F63657373223A2270222C227374617465223A22616374697665227D2C226B657973223A5B5D7D',X'6E756C6C');
INSERT INTO mortise_outbox VALUES
('',1798715659436937,8016287428713668719,0,2,'
"orders" mvkntsxa8 0',8016287428713668719),
('',1798715659447655,8016287428713668720,0,43,'
"orders" mvkntsszk 0',8016287428713668720),
('',1798715659448425,8016287428713668721,0,3,'
"operation" mvkntsxc0 0',8016287428713668721),
('',1798715659448771,8016287428713668722,0,4,'
"operation" mvkntsxds 0',8016287428713668722),
('',1798715659449053,8016287428713668723,0,5,'
"operation" mvkntsxfk 0',8016287428713668723),
('',1798715659449284,8016287428713668724,0,6,'
"operation" mvkntsxhc 0',8016287428713668724),
('',1798715659449511,8016287428713668725,0,7,'
"operation" mvkntsxj4 0',8016287428713668725),
('',1798715659449698,8016287428713668726,0,8,'
"operation" mvkntsxkw 0',8016287428713668726),
('',1798715659449868,8016287428713668727,0,9,'
"operation" mvkntsxmo 0',8016287428713668727),
('',1798715659450037,8016287428713668728,0,10,'
"operation" mvkntsxog 0',8016287428713668728),
('',1798715659450229,8016287428713668729,0,11,'
"operation" mvkntsxq8 0',8016287428713668729),
('',1798715659450428,8016287428713668730,0,12,'
"operation" mvkntsxs0 0',8016287428713668730),
('',1798715659450594,8016287428713668731,0,13,'
"operation" mvkntsxts 0',8016287428713668731),
('',1798715659450766,8016287428713668732,0,14,'
"operation" mvkntsxvk 0',8016287428713668732),
('',1798715659460080,8016287428713668733,0,15,'
"operation" mvkntsxxc 0',8016287428713668733),
('',1798715659463910,8016287428713668734,0,16,'
"operation" mvkntsxz4 0',8016287428713668734),
('',1798715659465868,8016287428713668735,0,17,'
"operation" mvkntsy0w 0',8016287428713668735),
('',1798715659466249,8016287428713668736,0,18,'
"operation" mvkntsy2o 0',8016287428713668736),
('',1798715659466666,8016287428713668737,0,19,'
"operation" mvkntsy4g 0',8016287428713668737),
('',1798715659471580,8016287428713668738,0,20,'
"operation" mvkntsy68 0',8016287428713668738),
('',1798715659472057,8016287428713668739,0,21,'
"operation" mvkntsy80 0',8016287428713668739),
('',1798715659472337,8016287428713668740,0,22,'
"operation" mvkntsy9s 0',8016287428713668740),
('',1798715659472562,8016287428713668741,0,23,'
"operation" mvkntsybk 0',8016287428713668741),
('',1798715659472761,8016287428713668742,0,24,'
"operation" mvkntsydc 0',8016287428713668742),
('',1798715659472958,8016287428713668743,0,25,'
"operation" mvkntsyf4 0',8016287428713668743),
('',1798715659473132,8016287428713668744,0,26,'
"operation" mvkntsygw 0',8016287428713668744),
('',1798715659473348,8016287428713668745,0,27,'
"operation" mvkntsyio 0',8016287428713668745),
('',1798715659473529,8016287428713668746,0,28,'
"operation" mvkntsykg 0',8016287428713668746),
('',1798715659473706,8016287428713668747,0,29,'
"operation" mvkntsym8 0',8016287428713668747),
('',1798715659473899,8016287428713668748,0,30,'
"operation" mvkntsyo0 0',8016287428713668748),
('',1798715659474069,8016287428713668749,0,31,'
"operation" mvkntsyps 0',8016287428713668749),
('',1798715659474268,8016287428713668750,0,32,'
"operation" mvkntsyrk 0',8016287428713668750),
('',1798715659480261,8016287428713668751,0,33,'
"operation" mvkntsytc 0',8016287428713668751),
('',1798715659480623,8016287428713668752,0,34,'
"operation" mvkntsyv4 0',8016287428713668752),
('',1798715659480926,8016287428713668753,0,35,'
"operation" mvkntsyww 0',8016287428713668753),
('',1798715659484071,8016287428713668754,0,36,'
"operation" mvkntsyyo 0',8016287428713668754),
('',1798715659504088,8016287428713668756,0,36,'
"operation" mvkntsyyo 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0',8016287428713668756),
('',1798715659527859,8016287428713668757,0,51,'
"large" mvkntstds 0',8016287428713668757),
('',1798715659545624,8016287428713668758,0,51,'
"large" mvkntstds 0',8016287428713668758);
INSERT INTO mortise_pause_marks VALUES
('',0,8016287428713668494),
('',1,8016287428713668494),
('',2,8016287428713668494),
('',3,8016287428713668494),
('',4,8016287428713668494),
('',5,8016287428713668494),
('',6,8016287428713668494),
('',7,8016287428713668494),
('',8,8016287428713668494),
('',9,8016287428713668494),
('',10,8016287428713668494),
('',11,8016287428713668494),
('',12,8016287428713668494),
('',13,8016287428713668494),
('',14,8016287428713668494),
('',15,8016287428713668494),
('',16,8016287428713668494),
('',17,8016287428713668494),
('',18,8016287428713668494),
('',19,8016287428713668494),
('',20,8016287428713668494),
('',21,8016287428713668494),
('',22,8016287428713668494),
('',23,8016287428713668494),
('',24,8016287428713668494),
('',25,8016287428713668494),
('',26,8016287428713668494),
('',27,8016287428713668494),
('',28,8016287428713668494),
('',29,8016287428713668494),
('',30,8016287428713668494),
('',31,8016287428713668494),
('',32,8016287428713668494),
('',33,8016287428713668494),
('',34,8016287428713668494),
('',35,8016287428713668494),
('',36,8016287428713668494),
('',37,8016287428713668494),
('',38,8016287428713668494),
('',39,8016287428713668494),
('',40,8016287428713668494),
('',41,8016287428713668494),
('',42,8016287428713668494),
('',43,8016287428713668494),
('',44,8016287428713668494),
('',45,8016287428713668494),
('',46,8016287428713668494),
('',47,8016287428713668494),
('',48,8016287428713668494),
('',49,8016287428713668494),
('',50,8016287428713668494),
('',51,8016287428713668494),
('',52,8016287428713668494),
('',53,8016287428713668494),
('',54,8016287428713668494),
('',55,8016287428713668494),
('',56,8016287428713668494),
('',57,8016287428713668494),
('',58,8016287428713668494),
('',59,8016287428713668494),
('',60,8016287428713668494),
('',61,8016287428713668494),
('',62,8016287428713668494),
('',63,8016287428713668494);
INSERT INTO mortise_receipts VALUES
('repeats','a start',44,'instance.start 23cd5be806f8801564321a101a98da8a signed 9dbd30e7cbb76924 f8e14f4c248b05d1d28693fcdd902248',1772442300000,7520270193057192009,X''),
('repeats','b variables',12,'instance.setVariables c5f2ef8dcff4ea9318d9ae9f4821bb25 signed 9dbd30e7cbb76924 d8bff0b4c300ded6af4414f33d6b5bd6',1772442300000,7520270193057192017,X''),
('repeats','c failure',17,'job.fail d368e30cda9fb80c2bbbb22de28959ea signed 9dbd30e7cbb76924 0e4757bca768c13d29ebc0bd8fa696f4',1772442300000,7520270193057192020,X''),
('repeats','d completion',0,'job.complete d368e30cda9fb80c2bbbb22de28959ea signed 9dbd30e7cbb76924 f43d6fd1324e4ace0163e8ce6645cd1d',1772442300000,7520270193057192023,X''),
('repeats','e message',10,'message.publish 7ce9e097081bece847e63fde1ed1430a signed 9dbd30e7cbb76924 0ddb1bc64e3ade98ea8a661a6d0a1dd2',1772442300000,7520270193057192027,X'7B22496E7374616E636573223A5B36343533383638343232353231365D2C224B657074556E74696C223A313737323434353930303030302C224475706C6963617465223A66616C73652C2248656C64223A66616C73657D'),
('repeats','f migration',22,'instance.migrate c5f2ef8dcff4ea9318d9ae9f4821bb25 signed 9dbd30e7cbb76924 6da3654743653585d70266109f6e949c',1772442300000,7520270193057192029,X''),
('repeats','g signal',6,'signal.broadcast b2b5758525a76e2df1096e39ce403467 signed 9dbd30e7cbb76924 c5555b2c84ea4575b10fae44459628cf',1772442300000,7520270193057192032,X'7B7D'),
('repeats','h entry',2,'kv.put d886ab6e3b9f0a2ed95d422431387b51 signed 9dbd30e7cbb76924 1920cc4a1f091c96d02002a6a527dcf0',1772442300000,7520270193057192034,X'7B2254656E616E74223A2272657065617473222C224B6579223A226B222C2245546167223A225C22363835643564653538303231643836325C22222C2255706461746564223A22323032362D30332D30325430393A30353A30305A222C2245787069726573223A22323032362D30332D30325431303A30353A30305A227D'),
('repeats','i job type',37,'jobType.put 44424e08eed91055d87a17c0f625f772 signed 9dbd30e7cbb76924 044777a8e66e811c9c0d47dc15385820',1772442300000,7520270193057192035,X'7B7D'),
('repeats','j retention',16,'retention.set 6e0b3e4062c039c57eafc0785828db7b',1772442300000,7520270193057192044,X'7B22496E7374616E636573223A32383830303030303030303030302C22486973746F7279223A302C224576656E7473223A307D'),
('repeats','k operation',20,'operation.start 3d1683bd6d33b370c27a1f466bb658ed signed 9dbd30e7cbb76924 6e8f0847762e4d1be93bc7ae9cf8a4af',1772442300000,7520270193057192046,X'7B224B6579223A36343533383638343232353636342C22416374696F6E223A227265747279222C225374617465223A2272756E6E696E67222C224172726976616C223A313737323434323330303030303030332C2243726561746564223A313737323434323330303030302C22447565223A313737323434323330303030302C22456E646564223A302C22546F74616C223A302C22446F6E65223A302C224661696C6564223A302C224D656D62657273223A302C22437572736F72223A22222C224661696C75726573223A6E756C6C2C224974656D697A6564223A66616C73652C22496E7374616E6365223A302C22506C616365223A22222C225570546F223A302C2252657472696564223A302C224163746F72223A22222C2241756469746564223A22227D');
INSERT INTO mortise_resource_singletons VALUES
('erasure','settings',8016287428713668511);
INSERT INTO mortise_resource_types VALUES
('erasure','settings',1,1,1772442300000,8016287428713668509,X'7B2261737065637473223A7B7D2C2273696E676C65746F6E223A747275657D'),
('waits','note',1,1,1772442300000,8016287428713668540,X'7B2261737065637473223A7B226D61696E223A7B7D7D7D');
INSERT INTO mortise_resource_versions VALUES
('erasure','only',1,36,'settings','erasure',1,1772442300000,1772442300000,1,'','current','','','','','','','','','','',8016287428713668511,X'7B7D'),
('waits','n-1',1,19,'note','waits',1,1772442300000,1772442300000,1,'','current','','','','','','','','','','aspects.main6aspects.main.text4first',8016287428713668542,X'7B226D61696E223A7B2274657874223A226669727374227D7D');
INSERT INTO mortise_resources VALUES
('erasure','only',36,'settings',1,0,0,1772442300000,0,8016287428713668511,X'7B7D'),
('waits','n-1',19,'note',1,0,0,1772442300000,0,8016287428713668542,X'7B7D');
INSERT INTO mortise_retention_policies VALUES
('erasure','',7776000000000000,0,0,8016287428713668506),
('erasure','brief',1000000000,0,0,8016287428713668508),
('repeats','p',28800000000000,0,0,7520270193057192044);
INSERT INTO mortise_schema VALUES
('',2,'0a1f19bbcd7785ba3b646935',8016287428713668385);
INSERT INTO mortise_search_correlations VALUES
('messages',64538683474624,1,11,64538683474624,64538683474624,64538683474624,'p',64538683474497,'start','order','k',1772442300000,8016287428713668529),
('repeats',64538684225216,15,27,64538684225221,64538684225220,64538684225216,'p',64538683474049,'go','go','k',1772442300000,8016287428713668529);
INSERT INTO mortise_search_evaluations VALUES
('orders',64538683472387,40,64538683472384,64538683472384,64538683472384,'order',1,64538683472321,'percent',64538683472386,'','discount',1,64538683472257,1772442000000,'',7,8016287428713668414,'{"total":250}','15','[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":15,"inputs":[{"id":"in","name":"total","value":250}],"rules":[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]}]'),
('orders',64538683472448,41,64538683472448,0,0,'',0,0,'',0,'','discount',1,64538683472257,1772442300000,'',1,8016287428713668414,'{"total":7}','0','[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":0,"inputs":[{"id":"in","name":"total","value":7}],"rules":[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]}]'),
('orders',64538683472515,42,64538683472512,64538683472512,64538683472512,'order',1,64538683472321,'percent',64538683472514,'','discount',1,64538683472257,1772442300000,'',7,8016287428713668529,'{"total":20}','0','[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":0,"inputs":[{"id":"in","name":"total","value":20}],"rules":[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]}]'),
('orders',64538683472579,43,64538683472576,64538683472576,64538683472576,'order',1,64538683472321,'percent',64538683472578,'','discount',1,64538683472257,1772442300000,'',7,8016287428713668529,'{"total":300}','15','[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":15,"inputs":[{"id":"in","name":"total","value":300}],"rules":[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]}]');
INSERT INTO mortise_search_incidents VALUES
('orders',64538683472390,40,64538683472384,64538683472384,64538683472384,'order',1,64538683472321,'ship',64538683472388,'',64538683472389,'job-failed','broken','resolved',1772442000000,1772442300000,8016287428713668414);
INSERT INTO mortise_search_instances VALUES
('durations',64538683472064,35,1772442000000000,1,64538683472001,'',0,0,64538683472064,1772442000000,1772442100000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,8016287428713668405,0,'',8016287428713668414,'','sw','','','variables.d4PT100S','d"PT100S"8','1scompleted00002wcompleted001000000','','10d"PT100S"p0'),
('durations',64538683472128,36,1772442000000001,1,64538683472001,'',0,0,64538683472128,1772442000000,1772442200000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,8016287428713668406,0,'',8016287428713668414,'','sw','','','variables.d4PT200S','d"PT200S"8','1scompleted00002wcompleted002000000','','10d"PT200S"p0'),
('durations',64538683472192,37,1772442000000002,1,64538683472001,'',0,0,64538683472192,1772442000000,1772442290000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,8016287428713668407,0,'',8016287428713668414,'','sw','','','variables.d4PT290S','d"PT290S"8','1scompleted00002wcompleted002900000','','10d"PT290S"p0'),
('orders',64538683472384,40,1772442000000003,1,64538683472321,'o-1',0,0,64538683472384,1772442000000,1772442300000,0,0,'order','completed',0,'end',0,5898026212653975130,'rush','',0,22,22,8016287428713668411,0,'end',8016287428713668414,'','endpercentshipstart','','completedfailed','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-1variables.parcel4p-1variables.percent3>5000115variables.total3>5000225','customer{"id":"c-17"}13items[{"sku":"sku-o-1"}]19parcel"p-1"5percent152total2503','1startcompleted00002percentcompleted00004shipcompleted0030000007endcompleted03000003000000','1354shipship10failed00broken1-631654shipship21completed03000001-63','10customer{"id":"c-17"}order010items[{"sku":"sku-o-1"}]order010total250order080percent15percent0170parcel"p-1"ship300000'),
('erasure',64538683475136,19,1772442300000168,1,64538683474881,'',0,0,64538683475136,1772442300000,1772442300000,0,0,'brief','completed',0,'end',0,5107636065030884173,'','',0,7,7,8016287428713668512,0,'end',8016287428713668529,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('erasure',64538683475200,20,1772442300000169,1,64538683474945,'',0,0,64538683475200,1772442300000,1772442300000,0,0,'kept','completed',0,'end',0,4924773601270304192,'','',0,7,7,8016287428713668513,0,'end',8016287428713668529,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('erasure',64538683475264,21,1772442300000170,1,64538683475073,'',0,0,64538683475264,1772442300000,0,0,0,'listen','active',1,'',0,3730616173687754090,'','',0,6,6,8016287428713668518,0,'',8016287428713668529,'news','newsstart','','','','','1startcompleted00002newsactive000','',''),
('erasure',64538683475328,22,1772442300000171,1,64538683475073,'',0,0,64538683475328,1772442300000,1772442300000,0,0,'listen','completed',0,'end',0,6379219006592607334,'','',0,12,12,8016287428713668518,0,'end',8016287428713668529,'','endnewsstart','','','variables.address4Quay 4','address"Quay 4"8','1startcompleted00002newscompleted00004endcompleted0000','','70address"Quay 4"news0'),
('large',64538683472832,47,1772442300000005,1,64538683472769,'',0,0,64538683472832,1772442300000,0,0,0,'ledger','active',0,'',0,1729401031552166714,'','',0,16,16,8016287428713668432,0,'',8016287428713668529,'pass','editpassstart','','completed','variables.draft4finalvariables.text4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','draft"final"7text"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"2102','1startcompleted00002editcompleted00004passactive000','1232editedit13completed001-63','10textledger080draft"000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"ledgereditor090draft"111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"ledgereditor0100draft"222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"ledgereditor0110draft"333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"ledgereditor0130draft"final"edit0'),
('large',64538683472896,48,1772442300000007,1,64538683472705,'',64538683472832,64538683472836,64538683472832,1772442300000,0,0,0,'reader','active',0,'',0,9118004487241249550,'','',0,7,7,8016287428713668432,0,'',8016287428713668529,'read','readstart','','','variables.draft4finalvariables.text4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','draft"final"7text"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"2102','1startcompleted00002readactive000','','10draft"final"reader010textreader0'),
('large',64538683473088,51,1772442300000009,1,64538683472961,'',0,0,64538683473088,1772442300000,0,0,0,'wide','active',0,'',0,2052597012078922920,'','',1,269,269,8016287428713668435,0,'',8016287428713668529,'each','eachstart','','','','','1startcompleted00002eachactive1003eachactive00025eachactive00027eachactive00029eachactive000211eachactive000213eachactive000215eachactive000217eachactive000219eachactive000221eachactive000223eachactive000225eachactive000227eachactive000229eachactive000231eachactive000233eachactive000235eachactive000237eachactive000239eachactive000241eachactive000243eachactive000245eachactive000247eachactive000249eachactive000251eachactive000253eachactive000255eachactive000257eachactive000259eachactive000261eachactive000263eachactive0002','',''),
('messages',64538683474624,11,1772442300000163,1,64538683474497,'',0,0,64538683474624,1772442300000,0,0,0,'p','active',0,'',0,6337581711258520251,'','',0,8,8,8016287428713668489,0,'',8016287428713668529,'work','startwork','','','variables.n3>500001','n11','1startcompleted00002workactive000','','20n1start0'),
('messages',64538683474688,12,1772442300000165,1,64538683474561,'',0,0,64538683474688,1772442300000,0,0,0,'two','active',1,'',0,2467290413236053040,'','',0,7,7,8016287428713668493,0,'',8016287428713668529,'a','astart','','','variables.ref4r','ref"r"3','1startcompleted00002aactive000','','10ref"r"two0'),
('orders',64538683472512,42,1772442300000000,1,64538683472321,'o-2',0,0,64538683472512,1772442300000,0,0,0,'order','active',0,'',0,7505900281379836837,'','',0,12,12,8016287428713668416,0,'',8016287428713668529,'ship','percentshipstart','','','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-2variables.percent3=variables.total3>500012','customer{"id":"c-17"}13items[{"sku":"sku-o-2"}]19percent01total202','1startcompleted00002percentcompleted00004shipactive000','','10customer{"id":"c-17"}order010items[{"sku":"sku-o-2"}]order010total20order080percent0percent0'),
('orders',64538683472576,43,1772442300000002,1,64538683472321,'o-3',0,0,64538683472576,1772442300000,0,0,0,'order','active',0,'',0,7505900281379836837,'','',0,12,12,8016287428713668417,0,'',8016287428713668529,'ship','percentshipstart','','','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-3variables.percent3>5000115variables.total3>500023','customer{"id":"c-17"}13items[{"sku":"sku-o-3"}]19percent152total3003','1startcompleted00002percentcompleted00004shipactive000','','10customer{"id":"c-17"}order010items[{"sku":"sku-o-3"}]order010total300order080percent15percent0'),
('repeats',64538684225216,27,1772442300000000,1,64538683474113,'b-1',0,0,64538684225216,1772442300000,0,0,0,'q','active',0,'',0,7395353085864620845,'rush','',0,21,21,7520270193057192031,0,'',8016287428713668529,'last','firstgolaststart','','completedfailed','variables.n3>500004','n41','1startcompleted00002firstcompleted00004gocompleted00006lastactive000','932firstfirst12failed00later1-7511671032firstfirst12completed001-751167','10n1p080n2p0110n3first0160n4go0'),
('schedule',64538683474816,14,1772442300000166,1,64538683474753,'',0,0,64538683474816,1772442300000,0,0,0,'billing','active',0,'',0,736078125384776346,'','',0,7,7,8016287428713668501,0,'',8016287428713668529,'bill','billdaily','','','variables.scheduledAt42026-02-27T08:00:00Z','scheduledAt"2026-02-27T08:00:00Z"22','1dailycompleted00002billactive000','','10scheduledAt"2026-02-27T08:00:00Z"billing0'),
('scopes',64538683474368,7,1772442300000158,1,64538683474177,'',0,0,64538683474368,1772442300000,0,0,0,'saga','active',0,'',0,1613105215539228557,'','',0,13,13,8016287428713668485,0,'',8016287428713668529,'pay','bookpaystart','','completed','variables.booking4b-1','booking"b-1"5','1startcompleted00002bookcompleted00004payactive000','832bookbook13completed001-191','62seat"12A"book090booking"b-1"book0'),
('scopes',64538683474432,8,1772442300000161,1,64538683474241,'',0,0,64538683474432,1772442300000,0,0,0,'case','active',0,'',0,2410049564514954831,'','',0,10,10,8016287428713668486,0,'',8016287428713668529,'look','lookstarttools','','','','','1startcompleted00002toolsactive0003toolsactive10024lookactive0003','','62topic"tides"tools072adHocSubProcessElements[{"elementId":"look","elementName":"","documentation":"","properties":{}},{"elementId":"unused","elementName":"","documentation":"","properties":{}}]tools0'),
('secrets',64538683473984,1,1772442300000152,1,64538683473921,'p-1',0,0,64538683473984,1772442300000,0,0,1,'payment','active',0,'',0,-3368446644837263755,'','',0,12,12,8016287428713668463,0,'',8016287428713668529,'charge','authorizechargestart','job-failed','failed','variables.shop4s-1','shop"s-1"5','1startcompleted00002chargeactive0004authorizecompleted0000','1132chargecharge10failedlocal00declined1-63','10cardpayment010shop"s-1"payment072token"{{secrets.TOKEN}}"charge0'),
('tasks',64538683473664,60,1772442300000142,1,64538683473601,'offered',0,0,64538683473664,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,6,6,8016287428713668437,0,'',8016287428713668529,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('tasks',64538683473728,61,1772442300000144,1,64538683473601,'claimed',0,0,64538683473728,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,7,7,8016287428713668439,0,'',8016287428713668529,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('tasks',64538683473792,62,1772442300000146,1,64538683473601,'ended',0,0,64538683473792,1772442300000,1772442300000,0,0,'review','completed',0,'end',0,8707604219256980015,'','',0,15,15,8016287428713668448,0,'end',8016287428713668529,'','approveendstart','','completed','','','1startcompleted00002approvecompleted00005endcompleted0000','942approveauditcompleting13completed001-191',''),
('tasks',64538683473856,63,1772442300000148,1,64538683473601,'completing',0,0,64538683473856,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,8,8,8016287428713668449,0,'',8016287428713668529,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('erasure',64538683475456,24,1772442300000173,1,64538683474945,'',0,0,64538683475456,1772442300000,1772442300000,0,0,'kept','completed',0,'end',0,4924773601270304192,'','',0,7,7,8016287428713668538,0,'end',8016287428713668718,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('functions',64538683477568,57,1772442300000263,1,64538683477505,'sleep',0,0,64538683477568,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,35,35,8016287428713668603,0,'',8016287428713668718,'function.runnight','function.runfunction.startlegnightreserve','','completed','variables.legs3>5000112variables.wait4sleep','legs122wait"sleep"7','1function.startcompleted00002function.runactive0005reservecompleted00006legcompleted00007legcompleted00008legcompleted00009legcompleted000010legcompleted000011legcompleted000012legcompleted000013legcompleted000014legcompleted000015legcompleted000016legcompleted000017legcompleted000018nightactive0002','3532function.runfunction:trip13completedlocal001-63','10legs12trip010wait"sleep"trip0'),
('functions',64538683477632,58,1772442300000265,1,64538683477505,'canceled',0,0,64538683477632,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,8016287428713668620,0,'',8016287428713668718,'function.runnight','function.runfunction.startnightreserve','','completed','variables.legs3=variables.wait4canceled','legs01wait"canceled"10','1function.startcompleted00002function.runactive0005reservecompleted00006nightactive0002','1132function.runfunction:trip13completedlocal001-127','10legs0trip010wait"canceled"trip0'),
('functions',64538683477696,59,1772442300000267,1,64538683477505,'message',0,0,64538683477696,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,8016287428713668631,0,'',8016287428713668718,'function.runreply','function.runfunction.startreplyreserve','','completed','variables.legs3=variables.wait4message','legs01wait"message"9','1function.startcompleted00002function.runactive0005reservecompleted00006replyactive0002','1132function.runfunction:trip13completedlocal001-191','10legs0trip010wait"message"trip0'),
('functions',64538683477760,60,1772442300000269,1,64538683477505,'signal',0,0,64538683477760,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,8016287428713668648,0,'',8016287428713668718,'function.runreply','function.runfunction.startreplyreserve','','completed','variables.legs3=variables.wait4signal','legs01wait"signal"8','1function.startcompleted00002function.runactive0005reservecompleted00006replyactive0002','1132function.runfunction:trip13completedlocal001-255','10legs0trip010wait"signal"trip0'),
('functions',64538683477824,61,1772442300000271,1,64538683477505,'task',0,0,64538683477824,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,12,12,8016287428713668659,0,'',8016287428713668718,'approvefunction.run','approvefunction.runfunction.startreserve','','completed','variables.legs3=variables.wait4task','legs01wait"task"6','1function.startcompleted00002function.runactive0005reservecompleted00006approveactive0002','1232function.runfunction:trip13completedlocal001-319','10legs0trip010wait"task"trip0'),
('functions',64538683477888,62,1772442300000274,1,64538683477505,'call',0,0,64538683477888,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,12,12,8016287428713668676,0,'',8016287428713668718,'function.runvisa','function.runfunction.startreservevisa','','completed','variables.legs3=variables.wait4call','legs01wait"call"6','1function.startcompleted00002function.runactive0005reservecompleted00006visaactive0002','1232function.runfunction:trip13completedlocal001-383','10legs0trip010wait"call"trip0116country"NZ"visa0'),
('functions',64538683477952,63,1772442300000276,1,64538683477441,'',64538683477888,64538683477894,64538683477888,1772442300000,0,0,0,'visa','active',0,'',0,8609886484545980883,'','',0,7,7,8016287428713668676,0,'',8016287428713668718,'grant','grantstart','','','variables.country4NZ','country"NZ"4','1startcompleted00002grantactive000','','10country"NZ"visa0'),
('functions',64538683478016,0,1772442300000278,1,64538683477505,'retry',0,0,64538683478016,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,13,13,8016287428713668687,0,'',8016287428713668718,'function.runretried:backoff','function.runfunction.startreserveretriedretried:backoff','','completed','variables.legs3=variables.wait4retry','legs01wait"retry"7','1function.startcompleted00002function.runactive0005reservecompleted00006retriedterminated00007retried:backoffactive0002','1332function.runfunction:trip13completedlocal001-511','10legs0trip010wait"retry"trip0'),
('functions',64538683478080,1,1772442300000280,1,64538683477505,'branches',0,0,64538683478080,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,13,13,8016287428713668702,0,'',8016287428713668718,'function.runstay','function.runfunction.startreserveroomstay','','completed','variables.legs3=variables.wait4branches','legs01wait"branches"10','1function.startcompleted00002function.runactive0005reservecompleted00006roomcompleted00007stayactive0002','1332function.runfunction:trip13completedlocal001-575','10legs0trip010wait"branches"trip0'),
('waits',64538683475712,28,1772442300000174,1,64538683475649,'',0,0,64538683475712,1772442300000,0,0,1,'incident','active',0,'',0,6144763239579444606,'','',0,9,9,8016287428713668550,0,'',8016287428713668718,'failing','failingstart','job-failed','failed','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002failingactive000','832failingwork10failed001-63','10id12345678901234567890incident010ref"r-1"incident0'),
('waits',64538683475840,30,1772442300000177,1,64538683475777,'',0,0,64538683475840,1772442300000,0,0,0,'leased','active',0,'',0,5487305416678900336,'','',0,7,7,8016287428713668552,0,'',8016287428713668718,'taken','starttaken','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002takenactive000','','10id12345678901234567890leased010ref"r-1"leased0'),
('waits',64538683475968,32,1772442300000179,1,64538683475905,'',0,0,64538683475968,1772442300000,0,0,0,'buffered','active',0,'',0,6184072619715033914,'','',0,7,7,8016287428713668556,0,'',8016287428713668718,'first','firststart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002firstactive000','','10id12345678901234567890buffered010ref"r-1"buffered0'),
('waits',64538683476096,34,1772442300000181,1,64538683476033,'',0,0,64538683476096,1772442300000,0,0,0,'suspended','active',1,'',0,4129562878801578642,'','',0,7,7,8016287428713668563,0,'',8016287428713668718,'missed','missedstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002missedactive000','','10id12345678901234567890suspended010ref"r-1"suspended0'),
('waits',64538683476224,36,1772442300000182,1,64538683476161,'',0,0,64538683476224,1772442300000,0,0,0,'timer','active',0,'',0,5365393070016708858,'','',0,6,6,8016287428713668570,0,'',8016287428713668718,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890timer010ref"r-1"timer0'),
('waits',64538683476352,38,1772442300000183,1,64538683476289,'',0,0,64538683476352,1772442300000,0,0,0,'message','active',0,'',0,4173149740521574798,'','',0,6,6,8016287428713668572,0,'',8016287428713668718,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890message010ref"r-1"message0'),
('waits',64538683476480,40,1772442300000184,1,64538683476417,'',0,0,64538683476480,1772442300000,0,0,0,'signal','active',0,'',0,2853826833539953928,'','',0,6,6,8016287428713668574,0,'',8016287428713668718,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890signal010ref"r-1"signal0'),
('waits',64538683476608,42,1772442300000185,1,64538683476545,'',0,0,64538683476608,1772442300000,0,0,0,'resource','active',0,'',0,2196106456951407801,'','',0,6,6,8016287428713668576,0,'',8016287428713668718,'saved','savedstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002savedactive000','','10id12345678901234567890resource010ref"r-1"resource0'),
('waits',64538683476736,44,1772442300000186,1,64538683476673,'',0,0,64538683476736,1772442300000,0,0,0,'call','active',0,'',0,730613669172450183,'','',0,6,6,8016287428713668578,0,'',8016287428713668718,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890call010ref"r-1"call0'),
('waits',64538683476800,45,1772442300000187,1,64538683475521,'',64538683476736,64538683476738,64538683476736,1772442300000,0,0,0,'child','active',0,'',0,1853570278664186619,'','',0,7,7,8016287428713668578,0,'',8016287428713668718,'task','starttask','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002taskactive000','','10id12345678901234567890child010ref"r-1"child0'),
('waits',64538683476928,47,1772442300000189,1,64538683476865,'',0,0,64538683476928,1772442300000,0,0,0,'wide','active',0,'',0,2052597012078922920,'','',1,146,146,8016287428713668580,0,'',8016287428713668718,'each','eachstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002eachactive1003eachactive00025eachactive00027eachactive00029eachactive000211eachactive000213eachactive000215eachactive000217eachactive000219eachactive000221eachactive000223eachactive000225eachactive000227eachactive000229eachactive000231eachactive000233eachactive000235eachactive000237eachactive000239eachactive000241eachactive000243eachactive000245eachactive000247eachactive000249eachactive000251eachactive000253eachactive000255eachactive000257eachactive000259eachactive000261eachactive000263eachactive0002','','10id12345678901234567890wide010ref"r-1"wide0'),
('waits',64538683477248,52,1772442300000260,1,64538683477185,'',0,0,64538683477248,1772442300000,0,0,0,'join','active',0,'',0,736200330665247347,'','',0,11,11,8016287428713668582,0,'',8016287428713668718,'slow','forkslowstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002forkcompleted00003slowactive000','','10id12345678901234567890join010ref"r-1"join0'),
('waits',64538683477376,54,1772442300000262,1,64538683477313,'',0,0,64538683477376,1772442300000,0,0,0,'race','active',0,'',0,5249695583516835968,'','',0,6,6,8016287428713668584,0,'',8016287428713668718,'first','firststart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002firstactive000','','10id12345678901234567890race010ref"r-1"race0');
INSERT INTO mortise_search_pages VALUES
('large',64538683473088,1,51,1772442300000,0,8016287428713668529,'65eachactive000267eachactive000269eachactive000271eachactive000273eachactive000275eachactive000277eachactive000279eachactive000281eachactive000283eachactive000285eachactive000287eachactive000289eachactive000291eachactive000293eachactive000295eachactive000297eachactive000299eachactive0002101eachactive0002103eachactive0002105eachactive0002107eachactive0002109eachactive0002111eachactive0002113eachactive0002115eachactive0002117eachactive0002119eachactive0002121eachactive0002123eachactive0002125eachactive0002127eachactive0002','',''),
('large',64538683473088,2,51,1772442300000,0,8016287428713668529,'129eachactive0002131eachactive0002133eachactive0002135eachactive0002137eachactive0002139eachactive0002141eachactive0002143eachactive0002145eachactive0002147eachactive0002149eachactive0002151eachactive0002153eachactive0002155eachactive0002157eachactive0002159eachactive0002161eachactive0002163eachactive0002165eachactive0002167eachactive0002169eachactive0002171eachactive0002173eachactive0002175eachactive0002177eachactive0002179eachactive0002181eachactive0002183eachactive0002185eachactive0002187eachactive0002189eachactive0002191eachactive0002','',''),
('large',64538683473088,3,51,1772442300000,0,8016287428713668529,'193eachactive0002195eachactive0002197eachactive0002199eachactive0002201eachactive0002203eachactive0002205eachactive0002207eachactive0002209eachactive0002211eachactive0002213eachactive0002215eachactive0002217eachactive0002219eachactive0002221eachactive0002223eachactive0002225eachactive0002227eachactive0002229eachactive0002231eachactive0002233eachactive0002235eachactive0002237eachactive0002239eachactive0002241eachactive0002243eachactive0002245eachactive0002247eachactive0002249eachactive0002251eachactive0002253eachactive0002255eachactive0002','',''),
('large',64538683473088,4,51,1772442300000,0,8016287428713668529,'257eachactive0002259eachactive0002261eachactive0002263eachactive0002265eachactive0002','',''),
('waits',64538683476928,1,47,1772442300000,0,8016287428713668718,'65eachactive000267eachactive000269eachactive000271eachactive000273eachactive000275eachactive000277eachactive000279eachactive000281eachactive000283eachactive000285eachactive000287eachactive000289eachactive000291eachactive000293eachactive000295eachactive000297eachactive000299eachactive0002101eachactive0002103eachactive0002105eachactive0002107eachactive0002109eachactive0002111eachactive0002113eachactive0002115eachactive0002117eachactive0002119eachactive0002121eachactive0002123eachactive0002125eachactive0002127eachactive0002','',''),
('waits',64538683476928,2,47,1772442300000,0,8016287428713668718,'129eachactive0002131eachactive0002133eachactive0002135eachactive0002137eachactive0002139eachactive0002141eachactive0002','','');
INSERT INTO mortise_search_shapes VALUES
('durations',2523930947712126933,'p','completed',0,'',0,8016287428713668414,'','sw','',''),
('orders',5898026212653975130,'order','completed',0,'end',0,8016287428713668414,'','endpercentshipstart','','completedfailed'),
('erasure',3730616173687754090,'listen','active',1,'',0,8016287428713668529,'news','newsstart','',''),
('erasure',4924773601270304192,'kept','completed',0,'end',0,8016287428713668529,'','endstart','',''),
('erasure',5107636065030884173,'brief','completed',0,'end',0,8016287428713668529,'','endstart','',''),
('erasure',6379219006592607334,'listen','completed',0,'end',0,8016287428713668529,'','endnewsstart','',''),
('erasure',7575861723479437834,'tell','completed',0,'end',0,8016287428713668529,'','endnewsstart','',''),
('large',1729401031552166714,'ledger','active',0,'',0,8016287428713668529,'pass','editpassstart','','completed'),
('large',2052597012078922920,'wide','active',0,'',0,8016287428713668529,'each','eachstart','',''),
('large',9118004487241249550,'reader','active',0,'',0,8016287428713668529,'read','readstart','',''),
('messages',2467290413236053040,'two','active',1,'',0,8016287428713668529,'a','astart','',''),
('messages',6337581711258520251,'p','active',0,'',0,8016287428713668529,'work','startwork','',''),
('orders',7505900281379836837,'order','active',0,'',0,8016287428713668529,'ship','percentshipstart','',''),
('repeats',7395353085864620845,'q','active',0,'',0,8016287428713668529,'last','firstgolaststart','','completedfailed'),
('schedule',736078125384776346,'billing','active',0,'',0,8016287428713668529,'bill','billdaily','',''),
('scopes',1613105215539228557,'saga','active',0,'',0,8016287428713668529,'pay','bookpaystart','','completed'),
('scopes',2410049564514954831,'case','active',0,'',0,8016287428713668529,'look','lookstarttools','',''),
('secrets',-3368446644837263755,'payment','active',0,'',0,8016287428713668529,'charge','chargestart','job-failed','failed'),
('tasks',8621112663071435279,'review','active',0,'',0,8016287428713668529,'approve','approvestart','',''),
('tasks',8707604219256980015,'review','completed',0,'end',0,8016287428713668529,'','approveendstart','','completed'),
('functions',-2276089482951207289,'trip','active',0,'',0,8016287428713668718,'function.run','function.runfunction.start','','completed'),
('functions',8609886484545980883,'visa','active',0,'',0,8016287428713668718,'grant','grantstart','',''),
('waits',730613669172450183,'call','active',0,'',0,8016287428713668718,'wait','startwait','',''),
('waits',736200330665247347,'join','active',0,'',0,8016287428713668718,'slow','forkslowstart','',''),
('waits',1853570278664186619,'child','active',0,'',0,8016287428713668718,'task','starttask','',''),
('waits',2052597012078922920,'wide','active',0,'',0,8016287428713668718,'each','eachstart','',''),
('waits',2196106456951407801,'resource','active',0,'',0,8016287428713668718,'saved','savedstart','',''),
('waits',2853826833539953928,'signal','active',0,'',0,8016287428713668718,'wait','startwait','',''),
('waits',4129562878801578642,'suspended','active',1,'',0,8016287428713668718,'missed','missedstart','',''),
('waits',4173149740521574798,'message','active',0,'',0,8016287428713668718,'wait','startwait','',''),
('waits',5249695583516835968,'race','active',0,'',0,8016287428713668718,'first','firststart','',''),
('waits',5365393070016708858,'timer','active',0,'',0,8016287428713668718,'wait','startwait','',''),
('waits',5487305416678900336,'leased','active',0,'',0,8016287428713668718,'taken','starttaken','',''),
('waits',6144763239579444606,'incident','active',0,'',0,8016287428713668718,'failing','failingstart','job-failed','failed'),
('waits',6184072619715033914,'buffered','active',0,'',0,8016287428713668718,'first','firststart','','');
INSERT INTO mortise_search_terms VALUES
('durations','4PT100S',5779698077003477136,1772442000000000,64538683472064,35,8016287428713668414),
('durations','4PT200S',5779698077003477136,1772442000000001,64538683472128,36,8016287428713668414),
('durations','4PT290S',5779698077003477136,1772442000000002,64538683472192,37,8016287428713668414),
('erasure','4Quay 4',6044505465716188194,1772442300000171,64538683475328,22,8016287428713668529),
('functions','3=',4774748011032940996,1772442300000265,64538683477632,58,8016287428713668718),
('functions','3=',4774748011032940996,1772442300000267,64538683477696,59,8016287428713668718),
('functions','3=',4774748011032940996,1772442300000269,64538683477760,60,8016287428713668718),
('functions','3=',4774748011032940996,1772442300000271,64538683477824,61,8016287428713668718),
('functions','3=',4774748011032940996,1772442300000274,64538683477888,62,8016287428713668718),
('functions','3=',4774748011032940996,1772442300000278,64538683478016,0,8016287428713668718),
('functions','3=',4774748011032940996,1772442300000280,64538683478080,1,8016287428713668718),
('functions','3>5000112',4774748011032940996,1772442300000263,64538683477568,57,8016287428713668718),
('functions','4NZ',5234833862554931915,1772442300000276,64538683477952,63,8016287428713668718),
('functions','4branches',7911401439066271578,1772442300000280,64538683478080,1,8016287428713668718),
('functions','4call',7911401439066271578,1772442300000274,64538683477888,62,8016287428713668718),
('functions','4canceled',7911401439066271578,1772442300000265,64538683477632,58,8016287428713668718),
('functions','4message',7911401439066271578,1772442300000267,64538683477696,59,8016287428713668718),
('functions','4retry',7911401439066271578,1772442300000278,64538683478016,0,8016287428713668718),
('functions','4signal',7911401439066271578,1772442300000269,64538683477760,60,8016287428713668718),
('functions','4sleep',7911401439066271578,1772442300000263,64538683477568,57,8016287428713668718),
('functions','4task',7911401439066271578,1772442300000271,64538683477824,61,8016287428713668718),
('large','4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',3249357737259939129,1772442300000005,64538683472832,47,8016287428713668529),
('large','4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',3249357737259939129,1772442300000007,64538683472896,48,8016287428713668529),
('large','4final',855267235318725459,1772442300000005,64538683472832,47,8016287428713668529),
('large','4final',855267235318725459,1772442300000007,64538683472896,48,8016287428713668529),
('messages','3>500001',5779703574561618191,1772442300000163,64538683474624,11,8016287428713668529),
('messages','4r',8477792012182767580,1772442300000165,64538683474688,12,8016287428713668529),
('orders','3=',8115027089576618758,1772442300000000,64538683472512,42,8016287428713668529),
('orders','3>5000115',8115027089576618758,1772442000000003,64538683472384,40,8016287428713668414),
('orders','3>5000115',8115027089576618758,1772442300000002,64538683472576,43,8016287428713668529),
('orders','3>500012',6724686520189012643,1772442300000000,64538683472512,42,8016287428713668529),
('orders','3>5000225',6724686520189012643,1772442000000003,64538683472384,40,8016287428713668414),
('orders','3>500023',6724686520189012643,1772442300000002,64538683472576,43,8016287428713668529),
('orders','4c-17',4389365094726308937,1772442000000003,64538683472384,40,8016287428713668414),
('orders','4c-17',4389365094726308937,1772442300000000,64538683472512,42,8016287428713668529),
('orders','4c-17',4389365094726308937,1772442300000002,64538683472576,43,8016287428713668529),
('orders','4p-1',6763421348589755798,1772442000000003,64538683472384,40,8016287428713668414),
('orders','4rush',7822222551693116096,1772442000000003,64538683472384,40,8016287428713668414),
('orders','4sku-o-1',8641497043592531787,1772442000000003,64538683472384,40,8016287428713668414),
('orders','4sku-o-2',8641497043592531787,1772442300000000,64538683472512,42,8016287428713668529),
('orders','4sku-o-3',8641497043592531787,1772442300000002,64538683472576,43,8016287428713668529),
('repeats','3>500004',5779703574561618191,1772442300000000,64538684225216,27,8016287428713668529),
('repeats','4rush',7822222551693116096,1772442300000000,64538684225216,27,8016287428713668529),
('schedule','42026-02-27T08:00:00Z',9181549566117477617,1772442300000166,64538683474816,14,8016287428713668529),
('scopes','4b-1',6812831653533062187,1772442300000158,64538683474368,7,8016287428713668529),
('secrets','4s-1',9162319743529092332,1772442300000152,64538683473984,1,8016287428713668529),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000174,64538683475712,28,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000177,64538683475840,30,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000179,64538683475968,32,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000181,64538683476096,34,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000182,64538683476224,36,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000183,64538683476352,38,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000184,64538683476480,40,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000185,64538683476608,42,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000186,64538683476736,44,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000187,64538683476800,45,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000189,64538683476928,47,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000260,64538683477248,52,8016287428713668718),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000262,64538683477376,54,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000174,64538683475712,28,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000177,64538683475840,30,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000179,64538683475968,32,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000181,64538683476096,34,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000182,64538683476224,36,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000183,64538683476352,38,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000184,64538683476480,40,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000185,64538683476608,42,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000186,64538683476736,44,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000187,64538683476800,45,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000189,64538683476928,47,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000260,64538683477248,52,8016287428713668718),
('waits','4r-1',8477792012182767580,1772442300000262,64538683477376,54,8016287428713668718);
INSERT INTO mortise_secrets VALUES
('secrets','TOKEN',1772442300000,'9dbd30e7cbb76924',8016287428713668456,X'C05696164AD84F01845C6295DBD96D2FDBA0970F075EC39A9BF0716E3346BA1960CC');
INSERT INTO mortise_sensitive_names VALUES
('secrets','card',8016287428713668457),
('secrets','pin',8016287428713668457);
INSERT INTO mortise_sessions VALUES
('','mg5lxn7eultij7r2',1772442300000,'',1772445900000,0,8016287428713668474,X'710DAAE7A54D6751088CBB15DF68A1717ADB7934E03A4D80769AD3E6576445C0',X'7B226E616D65223A22636C65726B222C2263726564656E7469616C223A226F6964633A3432222C226772616E7473223A5B7B22726F6C65223A22636C65726B222C2274656E616E74223A227461736B73227D5D7D');
INSERT INTO mortise_shared_values VALUES
('large',64538683472832,'g6Kiia5Zbr1_j1J4om8SBliwqhk2D9ptKgydmZK1U-4',0,47,1,1,8016287428713668432,X''),
('large',64538683472832,'g6Kiia5Zbr1_j1J4om8SBliwqhk2D9ptKgydmZK1U-4',1,47,0,0,8016287428713668432,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122');
INSERT INTO mortise_standalone_history VALUES
('orders',64538683472448,41,1772442300000,'',1,8016287428713668414,X'640000003A646973636F756E742076657273696F6E20312C2072756C6520313A203003001010646973636F756E740282E6EBD4D2AC1D1201FC037B22696E70757473223A7B22746F74616C223A377D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A377D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D00');
INSERT INTO mortise_start_locks VALUES
('messages','p','k',61,64538683474624,8016287428713668490);
INSERT INTO mortise_statistics VALUES
('durations','p',1,1772442000000,1,0,8016287428713668414,0,3,3,0,0,0,0,8016287428713668414,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('durations','p',24,1772409600000,1,0,8016287428713668414,0,3,3,0,0,0,0,8016287428713668414,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('durations','p',768,1772236800000,1,0,8016287428713668414,0,3,3,0,0,0,0,8016287428713668414,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('orders','order',1,1772442000000,1,0,8016287428713668414,0,3,1,0,0,1,1,8016287428713668529,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('orders','order',24,1772409600000,1,0,8016287428713668414,0,3,1,0,0,1,1,8016287428713668529,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('orders','order',768,1772236800000,1,0,8016287428713668414,0,3,1,0,0,1,1,8016287428713668529,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('erasure','brief',1,1772442000000,1,0,8016287428713668529,0,1,1,0,0,0,0,8016287428713668529,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','brief',24,1772409600000,1,0,8016287428713668529,0,1,1,0,0,0,0,8016287428713668529,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','brief',768,1772236800000,1,0,8016287428713668529,0,1,1,0,0,0,0,8016287428713668529,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','kept',1,1772442000000,1,0,8016287428713668529,0,2,2,0,0,0,0,8016287428713668718,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','kept',24,1772409600000,1,0,8016287428713668529,0,2,2,0,0,0,0,8016287428713668718,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','kept',768,1772236800000,1,0,8016287428713668529,0,2,2,0,0,0,0,8016287428713668718,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','listen',1,1772442000000,1,0,8016287428713668529,0,2,1,0,0,0,0,8016287428713668529,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','listen',24,1772409600000,1,0,8016287428713668529,0,2,1,0,0,0,0,8016287428713668529,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','listen',768,1772236800000,1,0,8016287428713668529,0,2,1,0,0,0,0,8016287428713668529,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','tell',1,1772442000000,1,0,8016287428713668529,0,1,1,0,0,0,0,8016287428713668529,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('erasure','tell',24,1772409600000,1,0,8016287428713668529,0,1,1,0,0,0,0,8016287428713668529,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('erasure','tell',768,1772236800000,1,0,8016287428713668529,0,1,1,0,0,0,0,8016287428713668529,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('large','ledger',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','ledger',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','ledger',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','reader',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','reader',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','reader',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','wide',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('large','wide',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('large','wide',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('messages','p',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','p',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','p',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','two',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('messages','two',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('messages','two',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('repeats','p',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,1,8016287428713668529,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('repeats','p',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,1,8016287428713668529,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('repeats','p',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,1,8016287428713668529,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('schedule','billing',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('schedule','billing',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('schedule','billing',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('scopes','case',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','case',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','case',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','saga',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('scopes','saga',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('scopes','saga',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,0,0,8016287428713668529,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('secrets','payment',1,1772442000000,1,0,8016287428713668529,0,1,0,0,0,1,1,8016287428713668529,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('secrets','payment',24,1772409600000,1,0,8016287428713668529,0,1,0,0,0,1,1,8016287428713668529,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('secrets','payment',768,1772236800000,1,0,8016287428713668529,0,1,0,0,0,1,1,8016287428713668529,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('tasks','review',1,1772442000000,1,0,8016287428713668529,0,4,1,0,0,0,0,8016287428713668529,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('tasks','review',24,1772409600000,1,0,8016287428713668529,0,4,1,0,0,0,0,8016287428713668529,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('tasks','review',768,1772236800000,1,0,8016287428713668529,0,4,1,0,0,0,0,8016287428713668529,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('functions','trip',1,1772442000000,1,0,8016287428713668718,0,8,0,0,0,0,0,8016287428713668718,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','trip',24,1772409600000,1,0,8016287428713668718,0,8,0,0,0,0,0,8016287428713668718,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','trip',768,1772236800000,1,0,8016287428713668718,0,8,0,0,0,0,0,8016287428713668718,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','visa',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('functions','visa',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('functions','visa',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('waits','buffered',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','buffered',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','buffered',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','call',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','call',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','call',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','child',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','child',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','child',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','incident',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,1,1,8016287428713668718,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','incident',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,1,1,8016287428713668718,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','incident',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,1,1,8016287428713668718,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','join',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','join',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','join',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','leased',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','leased',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','leased',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','message',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','message',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','message',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','race',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','race',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','race',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','resource',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','resource',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','resource',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','signal',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','signal',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','signal',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','suspended',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','suspended',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','suspended',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','timer',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','timer',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','timer',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','wide',1,1772442000000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('waits','wide',24,1772409600000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('waits','wide',768,1772236800000,1,0,8016287428713668718,0,1,0,0,0,0,0,8016287428713668718,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000');
INSERT INTO mortise_subscriptions VALUES
('functions',64538683477703,38,'reply','k','trip',1772442300000000,64538683477696,64538683477696,64538683477505,'reply',64538683477702,8016287428713668631),
('messages',64538683474691,41,'a','r','two',1772442300000000,64538683474688,64538683474688,64538683474561,'a',64538683474690,8016287428713668491),
('waits',64538683476355,1,'paid','r-1','message',1772442300000000,64538683476352,64538683476352,64538683476289,'wait',64538683476354,8016287428713668572),
('waits',64538683477380,1,'never','r-1','race',1772442300000000,64538683477376,64538683477376,64538683477313,'never',64538683477378,8016287428713668584);
INSERT INTO mortise_suspensions VALUES
('large',64538683473088,51,8016287428713668758);
INSERT INTO mortise_task_comments VALUES
('tasks',64538683473731,1,61,64538683473728,'clerk',1772442300000,'Größe prüfen',8016287428713668444);
INSERT INTO mortise_task_inboxes VALUES
('functions',64538683477831,'assignee:clerk',61,64538683477824,'trip','approve',1772442300000273,'approve the trip
trip
trip
task',9223372036854775807,51,8016287428713668659),
('tasks',64538683473667,'group:sales',60,64538683473664,'review','approve',1772442300000143,'approve

review
offered',9223372036854775807,51,8016287428713668437),
('tasks',64538683473731,'assignee:clerk',61,64538683473728,'review','approve',1772442300000145,'approve

review
claimed',9223372036854775807,51,8016287428713668439),
('tasks',64538683473731,'group-held:sales',61,64538683473728,'review','approve',1772442300000145,'approve

review
claimed',9223372036854775807,51,8016287428713668439),
('tasks',64538683473859,'assignee:clerk',63,64538683473856,'review','approve',1772442300000149,'approve

review
completing',9223372036854775807,51,8016287428713668449),
('tasks',64538683473859,'group-held:sales',63,64538683473856,'review','approve',1772442300000149,'approve

review
completing',9223372036854775807,51,8016287428713668449);
INSERT INTO mortise_tasks VALUES
('tasks',64538683473667,60,64538683473664,64538683473664,'review',1,64538683473601,'approve',64538683473666,1772442300000,1772442300000143,'','','','
"sales"
',0,0,50,'','','','offered',0,'approve

review
offered',9223372036854775807,51,0,'','',0,0,0,'',0,'',0,'','',8016287428713668437,X''),
('tasks',64538683473731,61,64538683473728,64538683473728,'review',1,64538683473601,'approve',64538683473730,1772442300000,1772442300000145,'','clerk','','
"sales"
',0,0,50,'','','','claimed',1,'approve

review
claimed',9223372036854775807,51,0,'','',1,0,0,'',0,'',0,'','',8016287428713668444,X''),
('tasks',64538683473859,63,64538683473856,64538683473856,'review',1,64538683473601,'approve',64538683473858,1772442300000,1772442300000149,'','clerk','','
"sales"
',0,0,50,'','','','completing',0,'approve

review
completing',9223372036854775807,51,1,'','completing',2,0,0,'',0,'',0,'','',8016287428713668449,X''),
('waits',64538683475971,32,64538683475968,64538683475968,'buffered',1,64538683475905,'first',64538683475970,1772442300000,1772442300000180,'','','','',0,0,50,'','','','',0,'first

buffered
',9223372036854775807,51,0,'','',0,0,1,'',0,'',0,'','',8016287428713668556,X''),
('waits',64538683476803,45,64538683476800,64538683476736,'child',1,64538683475521,'task',64538683476802,1772442300000,1772442300000188,'','','','',0,0,50,'','','','',0,'task

child
',9223372036854775807,51,0,'','',0,0,1,'',0,'',0,'','',8016287428713668578,X''),
('functions',64538683477831,61,64538683477824,64538683477824,'trip',1,64538683477505,'approve',64538683477830,1772442300000,1772442300000273,'Approve the trip','clerk','','',0,0,50,'','','trip','task',0,'approve the trip
trip
trip
task',9223372036854775807,51,0,'','',0,0,0,'',0,'',0,'','',8016287428713668659,X'');
INSERT INTO mortise_timers VALUES
('functions',64538683477587,57,64538683477568,64538683477568,1772453100000,8016287428713668603),
('functions',64538683477639,58,64538683477632,64538683477632,1772453100000,8016287428713668620),
('functions',64538683477704,59,64538683477696,64538683477696,1772474700000,8016287428713668631),
('functions',64538683478024,0,64538683478016,64538683478016,1772449500000,8016287428713668687),
('functions',64538683478088,1,64538683478080,64538683478080,1772449500000,8016287428713668702),
('operation',64538683478211,3,64538683478208,64538683478208,1773219900000,8016287428713668721),
('operation',64538683478275,4,64538683478272,64538683478272,1773219900000,8016287428713668722),
('waits',64538683476227,36,64538683476224,64538683476224,1772445900000,8016287428713668570),
('waits',64538683477379,54,64538683477376,64538683477376,1772442360000,8016287428713668584);
INSERT INTO mortise_transaction_slots VALUES
('',0,0,8016287428713668495,2),
('',0,1,8016287428713668495,2),
('',0,2,8016287428713668495,2),
('',0,3,8016287428713668495,2),
('',1,0,8016287428713668495,2),
('',1,1,8016287428713668495,2),
('',1,2,8016287428713668495,2),
('',1,3,8016287428713668495,2),
('',2,0,8016287428713668495,2),
('',2,1,8016287428713668495,2),
('',2,2,8016287428713668495,2),
('',2,3,8016287428713668495,2),
('',3,0,8016287428713668495,2),
('',3,1,8016287428713668495,2),
('',3,2,8016287428713668495,2),
('',3,3,8016287428713668495,2),
('',4,0,8016287428713668495,2),
('',4,1,8016287428713668495,2),
('',4,2,8016287428713668495,2),
('',4,3,8016287428713668495,2),
('',5,0,8016287428713668495,2),
('',5,1,8016287428713668495,2),
('',5,2,8016287428713668495,2),
('',5,3,8016287428713668495,2),
('',6,0,8016287428713668495,2),
('',6,1,8016287428713668495,2),
('',6,2,8016287428713668495,2),
('',6,3,8016287428713668495,2),
('',7,0,8016287428713668495,2),
('',7,1,8016287428713668495,2),
('',7,2,8016287428713668495,2),
('',7,3,8016287428713668495,2),
('',8,0,8016287428713668495,2),
('',8,1,8016287428713668495,2),
('',8,2,8016287428713668495,2),
('',8,3,8016287428713668495,2),
('',9,0,8016287428713668495,2),
('',9,1,8016287428713668495,2),
('',9,2,8016287428713668495,2),
('',9,3,8016287428713668495,2),
('',10,0,8016287428713668495,2),
('',10,1,8016287428713668495,2),
('',10,2,8016287428713668495,2),
('',10,3,8016287428713668495,2),
('',11,0,8016287428713668495,2),
('',11,1,8016287428713668495,2),
('',11,2,8016287428713668495,2),
('',11,3,8016287428713668495,2),
('',12,0,8016287428713668495,2),
('',12,1,8016287428713668495,2),
('',12,2,8016287428713668495,2),
('',12,3,8016287428713668495,2),
('',13,0,8016287428713668495,2),
('',13,1,8016287428713668495,2),
('',13,2,8016287428713668495,2),
('',13,3,8016287428713668495,2),
('',14,0,8016287428713668495,2),
('',14,1,8016287428713668495,2),
('',14,2,8016287428713668495,2),
('',14,3,8016287428713668495,2),
('',15,0,8016287428713668495,2),
('',15,1,8016287428713668495,2),
('',15,2,8016287428713668495,2),
('',15,3,8016287428713668495,2),
('',16,0,8016287428713668495,2),
('',16,1,8016287428713668495,2),
('',16,2,8016287428713668495,2),
('',16,3,8016287428713668495,2),
('',17,0,8016287428713668495,2),
('',17,1,8016287428713668495,2),
('',17,2,8016287428713668495,2),
('',17,3,8016287428713668495,2),
('',18,0,8016287428713668495,2),
('',18,1,8016287428713668495,2),
('',18,2,8016287428713668495,2),
('',18,3,8016287428713668495,2),
('',19,0,8016287428713668495,2),
('',19,1,8016287428713668495,2),
('',19,2,8016287428713668495,2),
('',19,3,8016287428713668495,2),
('',20,0,8016287428713668495,2),
('',20,1,8016287428713668495,2),
('',20,2,8016287428713668495,2),
('',20,3,8016287428713668495,2),
('',21,0,8016287428713668495,2),
('',21,1,8016287428713668495,2),
('',21,2,8016287428713668495,2),
('',21,3,8016287428713668495,2),
('',22,0,8016287428713668495,2),
('',22,1,8016287428713668495,2),
('',22,2,8016287428713668495,2),
('',22,3,8016287428713668495,2),
('',23,0,8016287428713668495,2),
('',23,1,8016287428713668495,2),
('',23,2,8016287428713668495,2),
('',23,3,8016287428713668495,2),
('',24,0,8016287428713668495,2),
('',24,1,8016287428713668495,2),
('',24,2,8016287428713668495,2),
('',24,3,8016287428713668495,2),
('',25,0,8016287428713668495,2),
('',25,1,8016287428713668495,2),
('',25,2,8016287428713668495,2),
('',25,3,8016287428713668495,2),
('',26,0,8016287428713668495,2),
('',26,1,8016287428713668495,2),
('',26,2,8016287428713668495,2),
('',26,3,8016287428713668495,2),
('',27,0,8016287428713668495,2),
('',27,1,8016287428713668495,2),
('',27,2,8016287428713668495,2),
('',27,3,8016287428713668495,2),
('',28,0,8016287428713668495,2),
('',28,1,8016287428713668495,2),
('',28,2,8016287428713668495,2),
('',28,3,8016287428713668495,2),
('',29,0,8016287428713668495,2),
('',29,1,8016287428713668495,2),
('',29,2,8016287428713668495,2),
('',29,3,8016287428713668495,2),
('',30,0,8016287428713668495,2),
('',30,1,8016287428713668495,2),
('',30,2,8016287428713668495,2),
('',30,3,8016287428713668495,2),
('',31,0,8016287428713668495,2),
('',31,1,8016287428713668495,2),
('',31,2,8016287428713668495,2),
('',31,3,8016287428713668495,2),
('',32,0,8016287428713668495,2),
('',32,1,8016287428713668495,2),
('',32,2,8016287428713668495,2),
('',32,3,8016287428713668495,2),
('',33,0,8016287428713668495,2),
('',33,1,8016287428713668495,2),
('',33,2,8016287428713668495,2),
('',33,3,8016287428713668495,2),
('',34,0,8016287428713668495,2),
('',34,1,8016287428713668495,2),
('',34,2,8016287428713668495,2),
('',34,3,8016287428713668495,2),
('',35,0,8016287428713668495,2),
('',35,1,8016287428713668495,2),
('',35,2,8016287428713668495,2),
('',35,3,8016287428713668495,2),
('',36,0,8016287428713668495,2),
('',36,1,8016287428713668495,2),
('',36,2,8016287428713668495,2),
('',36,3,8016287428713668495,2),
('',37,0,8016287428713668495,2),
('',37,1,8016287428713668495,2),
('',37,2,8016287428713668495,2),
('',37,3,8016287428713668495,2),
('',38,0,8016287428713668495,2),
('',38,1,8016287428713668495,2),
('',38,2,8016287428713668495,2),
('',38,3,8016287428713668495,2),
('',39,0,8016287428713668495,2),
('',39,1,8016287428713668495,2),
('',39,2,8016287428713668495,2),
('',39,3,8016287428713668495,2),
('',40,0,8016287428713668495,2),
('',40,1,8016287428713668495,2),
('',40,2,8016287428713668495,2),
('',40,3,8016287428713668495,2),
('',41,0,8016287428713668495,2),
('',41,1,8016287428713668495,2),
('',41,2,8016287428713668495,2),
('',41,3,8016287428713668495,2),
('',42,0,8016287428713668495,2),
('',42,1,8016287428713668495,2),
('',42,2,8016287428713668495,2),
('',42,3,8016287428713668495,2),
('',43,0,8016287428713668495,2),
('',43,1,8016287428713668495,2),
('',43,2,8016287428713668495,2),
('',43,3,8016287428713668495,2),
('',44,0,8016287428713668495,2),
('',44,1,8016287428713668495,2),
('',44,2,8016287428713668495,2),
('',44,3,8016287428713668495,2),
('',45,0,8016287428713668495,2),
('',45,1,8016287428713668495,2),
('',45,2,8016287428713668495,2),
('',45,3,8016287428713668495,2),
('',46,0,8016287428713668495,2),
('',46,1,8016287428713668495,2),
('',46,2,8016287428713668495,2),
('',46,3,8016287428713668495,2),
('',47,0,8016287428713668495,2),
('',47,1,8016287428713668495,2),
('',47,2,8016287428713668495,2),
('',47,3,8016287428713668495,2),
('',48,0,8016287428713668495,2),
('',48,1,8016287428713668495,2),
('',48,2,8016287428713668495,2),
('',48,3,8016287428713668495,2),
('',49,0,8016287428713668495,2),
('',49,1,8016287428713668495,2),
('',49,2,8016287428713668495,2),
('',49,3,8016287428713668495,2),
('',50,0,8016287428713668495,2),
('',50,1,8016287428713668495,2),
('',50,2,8016287428713668495,2),
('',50,3,8016287428713668495,2),
('',51,0,8016287428713668495,2),
('',51,1,8016287428713668495,2),
('',51,2,8016287428713668495,2),
('',51,3,8016287428713668495,2),
('',52,0,8016287428713668495,2),
('',52,1,8016287428713668495,2),
('',52,2,8016287428713668495,2),
('',52,3,8016287428713668495,2),
('',53,0,8016287428713668495,2),
('',53,1,8016287428713668495,2),
('',53,2,8016287428713668495,2),
('',53,3,8016287428713668495,2),
('',54,0,8016287428713668495,2),
('',54,1,8016287428713668495,2),
('',54,2,8016287428713668495,2),
('',54,3,8016287428713668495,2),
('',55,0,8016287428713668495,2),
('',55,1,8016287428713668495,2),
('',55,2,8016287428713668495,2),
('',55,3,8016287428713668495,2),
('',56,0,8016287428713668495,2),
('',56,1,8016287428713668495,2),
('',56,2,8016287428713668495,2),
('',56,3,8016287428713668495,2),
('',57,0,8016287428713668495,2),
('',57,1,8016287428713668495,2),
('',57,2,8016287428713668495,2),
('',57,3,8016287428713668495,2),
('',58,0,8016287428713668495,2),
('',58,1,8016287428713668495,2),
('',58,2,8016287428713668495,2),
('',58,3,8016287428713668495,2),
('',59,0,8016287428713668495,2),
('',59,1,8016287428713668495,2),
('',59,2,8016287428713668495,2),
('',59,3,8016287428713668495,2),
('',60,0,8016287428713668495,2),
('',60,1,8016287428713668495,2),
('',60,2,8016287428713668495,2),
('',60,3,8016287428713668495,2),
('',61,0,8016287428713668495,2),
('',61,1,8016287428713668495,2),
('',61,2,8016287428713668495,2),
('',61,3,8016287428713668495,2),
('',62,0,8016287428713668495,2),
('',62,1,8016287428713668495,2),
('',62,2,8016287428713668495,2),
('',62,3,8016287428713668495,2),
('',63,0,8016287428713668495,2),
('',63,1,8016287428713668495,2),
('',63,2,8016287428713668495,2),
('',63,3,8016287428713668495,2);
INSERT INTO mortise_triggers VALUES
('messages','p','start',33,64538683474497,'message','order','',0,0,8016287428713668487,X''),
('schedule','billing','daily',57,64538683474753,'timer','','',0,0,8016287428713668501,X'7B22647565223A22323032362D30332D30335430383A30303A30305A222C2263726F6E223A223020302038202A202A202A222C22736F75726365223A226379636C65203020302038202A202A202A222C2274657874223A223020302038202A202A202A222C22706175736564223A747275652C226F76657272696465223A7B226F7665726C6170223A227175657565227D2C2272756E73223A7B22636C61696D6564223A5B5B313737323137393230303030302C313737323335323030303030305D5D2C2277616974696E67223A5B7B22647565223A22323032362D30322D32385430383A30303A30305A222C2263726F6E223A223020302038202A202A202A222C22656E64223A22323032362D30332D30315430383A30303A30305A222C22636F756E74223A322C226F726967696E223A226261636B66696C6C227D5D2C226C617374223A7B227363686564756C65644174223A22323032362D30322D32375430383A30303A30305A222C22696E7374616E6365223A36343533383638333437343831362C2273746172746564223A22323032362D30332D30325430393A30353A30305A227D7D7D'),
('waits','scheduled','start',19,64538683475585,'timer','','',0,1772445900000,8016287428713668545,X'7B22647565223A22323032362D30332D30325431303A30353A30305A222C22706572696F64223A2250543148222C227374617274223A22323032362D30332D30325430393A30353A30305A222C22656E64223A22323032362D30332D30325431303A30353A30305A222C22736F75726365223A226379636C652052312F50543148222C2274657874223A2252312F50543148222C226669727374223A22323032362D30332D30325431303A30353A30305A222C2272756E73223A7B7D7D');
INSERT INTO mortise_upgrade_steps VALUES
('','put older tasks in their inboxes','',0,1,8016287428713668382,X''),
('','take the variables out of older activations','',0,1,8016287428713668383,X''),
('','open the inbound webhooks of older versions','',0,1,8016287428713668384,X'');
INSERT INTO mortise_watches VALUES
('erasure',64538683475267,36,64538683475264,'news','','','',1,0,0,8016287428713668514),
('functions',64538683477767,52,64538683477760,'reply','','','',0,0,0,8016287428713668648),
('waits',64538683476099,19,64538683476096,'missed','','','',1,0,0,8016287428713668559),
('waits',64538683476483,19,64538683476480,'go','','','',2,0,0,8016287428713668574),
('waits',64538683476611,19,64538683476608,'mortise:resource.saved','n-1','','',2,0,0,8016287428713668576);
COMMIT;
