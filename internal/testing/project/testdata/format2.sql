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
('','fiazmvvoxxaipxn2',1772442300000,'admin',0,1772442300000,6538235474984335588,X'EEA08FB53D8B4F9E9E4C9B5F0F45E95683C496FE63D453E7111447845B636FDB',X'7B226E616D65223A227265766F6B6564222C2263726564656E7469616C223A226B65793A6669617A6D76766F7878616970786E32222C226772616E7473223A5B7B22726F6C65223A22776F726B6572222C2274656E616E74223A22616363657373227D2C7B22726F6C65223A22776F726B6572222C2274656E616E74223A226F7264657273227D5D2C2267726F757073223A5B2273616C6573225D2C2273656372657473223A5B22544F4B454E225D7D'),
('','yj75qgwldppcrqos',1772442300000,'admin',0,0,6538235474984335589,X'10D12C66850B1AE103E56D98889F01DC9D60AE6DAAAF2B5A21A8E3CE22ABCCA4',X'7B226E616D65223A227061636B6572222C2263726564656E7469616C223A226B65793A796A37357167776C6470706372716F73222C226772616E7473223A5B7B22726F6C65223A22776F726B6572222C2274656E616E74223A22616363657373227D2C7B22726F6C65223A22776F726B6572222C2274656E616E74223A226F7264657273227D5D2C2267726F757073223A5B2273616C6573225D2C2273656372657473223A5B22544F4B454E225D7D');
INSERT INTO mortise_audit VALUES
('',1772442300000000,4024100807890898,'admin','','createKey','','key:fiazmvvoxxaipxn2','revoked: worker in access, orders, with the secrets TOKEN',6538235474984335586),
('',1772442300000000,4024100807890899,'admin','','createKey','','key:yj75qgwldppcrqos','packer: worker in access, orders, with the secrets TOKEN',6538235474984335589),
('',1772442300000000,4024100807890900,'clerk','oidc:42','signIn','','','',6538235474984335591),
('erasure',1772442300000000,4024100807890901,'','','eraseInstance','/api/v1/tenants/erasure/instances/64562096767680','','',6538235474984335644),
('erasure',1772442300000000,4024100807890902,'','','eraseInstance','/api/v1/tenants/erasure/instances/64562096767744','','',6538235474984335876),
('large',1772442300000000,4024100807890893,'editor','','','','','',6538235474984335533),
('large',1772442300000000,4024100807890894,'editor','','','','','',6538235474984335534),
('large',1772442300000000,4024100807890895,'editor','','','','','',6538235474984335535),
('large',1772442300000000,4024100807890896,'editor','','','','','',6538235474984335536),
('large',1772442300000000,4024100807890897,'editor','','','','64562096765120','',6538235474984335542);
INSERT INTO mortise_business_ids VALUES
('functions','trip','branches',29,64562096770368,6538235474984335815),
('functions','trip','call',47,64562096770176,6538235474984335787),
('functions','trip','canceled',19,64562096769920,6538235474984335731),
('functions','trip','message',32,64562096769984,6538235474984335745),
('functions','trip','retry',55,64562096770304,6538235474984335801),
('functions','trip','signal',1,64562096770048,6538235474984335759),
('functions','trip','sleep',53,64562096769856,6538235474984335705),
('functions','trip','task',50,64562096770112,6538235474984335773),
('orders','order','o-1',40,64562096764416,6538235474984335508),
('orders','order','o-2',58,64562096764544,6538235474984335523),
('orders','order','o-3',13,64562096764608,6538235474984335524),
('orders','order','o-4',52,64562096770432,6538235474984335836),
('repeats','q','b-1',27,64562097387200,7492136852058548369),
('secrets','payment','p-1',2,64562096766272,6538235474984335575),
('tasks','review','claimed',54,64562096765760,6538235474984335545),
('tasks','review','completing',0,64562096765888,6538235474984335549),
('tasks','review','ended',62,64562096765824,6538235474984335547),
('tasks','review','offered',51,64562096765696,6538235474984335544);
INSERT INTO mortise_control VALUES
('',6538235474984335611,X'7B2274656E616E7473223A7B226D65737361676573223A7B22726561736F6E223A2273746F636B74616B696E67222C226279223A226F70657261746F72222C2273696E6365223A22323032362D30332D30325430393A30353A30305A227D7D7D');
INSERT INTO mortise_counters VALUES
('','keys',46,64562097452032,1),
('erasure','log',36,2,1),
('functions','log',52,0,1),
('messages','log',33,1,1),
('repeats','log',26,1,1),
('waits','log',19,2,1);
INSERT INTO mortise_cursors VALUES
('erasure',36,2,0,0,6538235474984335635),
('repeats',26,1,0,0,6538235474984335637),
('waits',19,2,0,0,6538235474984335680);
INSERT INTO mortise_data_keys VALUES
('','071455216bd4e147',1798738522697,'9dbd30e7cbb76924',6538235474984335576,X'CD198B5B114875EF0A41EB69B6258E59AC92DD583B2244AAD62C209EBD8136803C43E128C9277682A4B565ECE1426522513901FE011A0F74AA6B0101');
INSERT INTO mortise_deferred_messages VALUES
('messages',64562096766976,1,0,'a','r',6538235474984335610,X'7B226E616D65223A2261222C226B6579223A2272222C227661726961626C6573223A7B2261223A226465666572726564227D7D');
INSERT INTO mortise_definition_deployments VALUES
('answers',64562096765952,'vote','form',64562096765953,6538235474984335563),
('answers',64562096766016,'poll','process',64562096766017,6538235474984335565),
('answers',64562096766080,'vote','form',64562096766081,6538235474984335566),
('durations',64562096764032,'p','process',64562096764033,6538235474984335496),
('erasure',64562096767168,'brief','process',64562096767169,6538235474984335619),
('erasure',64562096767232,'kept','process',64562096767233,6538235474984335620),
('erasure',64562096767296,'tell','process',64562096767297,6538235474984335621),
('erasure',64562096767360,'listen','process',64562096767361,6538235474984335622),
('functions',64562096769728,'visa','process',64562096769729,6538235474984335702),
('functions',64562096769792,'trip','process',64562096769793,6538235474984335704),
('large',64562096764736,'reader','process',64562096764737,6538235474984335530),
('large',64562096764800,'ledger','process',64562096764801,6538235474984335531),
('large',64562096764992,'wide','process',64562096764993,6538235474984335540),
('large',64562096765056,'wide','process',64562096765057,6538235474984335541),
('messages',64562096766784,'p','process',64562096766785,6538235474984335604),
('messages',64562096766848,'two','process',64562096766849,6538235474984335605),
('operation',64562096764672,'p','process',64562096764673,6538235474984335529),
('orders',64562096764288,'discount','decision',64562096764289,6538235474984335500),
('orders',64562096764352,'order','process',64562096764353,6538235474984335501),
('repeats',64562096766336,'p','process',64562096766337,6538235474984335593),
('repeats',64562096766400,'q','process',64562096766401,6538235474984335594),
('schedule',64562096767040,'billing','process',64562096767041,6538235474984335615),
('scopes',64562096766464,'saga','process',64562096766465,6538235474984335595),
('scopes',64562096766528,'case','process',64562096766529,6538235474984335596),
('secrets',64562096766208,'payment','process',64562096766209,6538235474984335574),
('tasks',64562096765632,'review','process',64562096765633,6538235474984335543),
('waits',64562096767808,'child','process',64562096767809,6538235474984335661),
('waits',64562096767872,'scheduled','process',64562096767873,6538235474984335662),
('waits',64562096767936,'incident','process',64562096767937,6538235474984335663),
('waits',64562096768064,'leased','process',64562096768065,6538235474984335668),
('waits',64562096768192,'buffered','process',64562096768193,6538235474984335672),
('waits',64562096768320,'suspended','process',64562096768321,6538235474984335675),
('waits',64562096768448,'timer','process',64562096768449,6538235474984335686),
('waits',64562096768576,'message','process',64562096768577,6538235474984335688),
('waits',64562096768704,'signal','process',64562096768705,6538235474984335690),
('waits',64562096768832,'resource','process',64562096768833,6538235474984335692),
('waits',64562096768960,'call','process',64562096768961,6538235474984335694),
('waits',64562096769152,'wide','process',64562096769153,6538235474984335696),
('waits',64562096769472,'join','process',64562096769473,6538235474984335698),
('waits',64562096769600,'race','process',64562096769601,6538235474984335700);
INSERT INTO mortise_definition_pins VALUES
('answers',64562096765953,'vote','form',1,0,6538235474984335563),
('answers',64562096766017,'poll','process',1,0,6538235474984335565),
('answers',64562096766081,'vote','form',2,0,6538235474984335566),
('durations',64562096764033,'p','process',1,0,6538235474984335496),
('erasure',64562096767169,'brief','process',1,0,6538235474984335619),
('erasure',64562096767233,'kept','process',1,0,6538235474984335620),
('erasure',64562096767297,'tell','process',1,0,6538235474984335621),
('erasure',64562096767361,'listen','process',1,0,6538235474984335622),
('functions',64562096769729,'visa','process',1,0,6538235474984335702),
('functions',64562096769793,'trip','process',1,0,6538235474984335704),
('large',64562096764737,'reader','process',1,0,6538235474984335530),
('large',64562096764801,'ledger','process',1,0,6538235474984335531),
('large',64562096764993,'wide','process',1,0,6538235474984335540),
('large',64562096765057,'wide','process',2,0,6538235474984335541),
('messages',64562096766785,'p','process',1,0,6538235474984335604),
('messages',64562096766849,'two','process',1,0,6538235474984335605),
('operation',64562096764673,'p','process',1,0,6538235474984335529),
('orders',64562096764289,'discount','decision',1,0,6538235474984335500),
('orders',64562096764353,'order','process',1,0,6538235474984335501),
('repeats',64562096766337,'p','process',1,0,6538235474984335593),
('repeats',64562096766401,'q','process',1,0,6538235474984335594),
('schedule',64562096767041,'billing','process',1,0,6538235474984335615),
('scopes',64562096766465,'saga','process',1,0,6538235474984335595),
('scopes',64562096766529,'case','process',1,0,6538235474984335596),
('secrets',64562096766209,'payment','process',1,0,6538235474984335574),
('tasks',64562096765633,'review','process',1,0,6538235474984335543),
('waits',64562096767809,'child','process',1,0,6538235474984335661),
('waits',64562096767873,'scheduled','process',1,0,6538235474984335662),
('waits',64562096767937,'incident','process',1,0,6538235474984335663),
('waits',64562096768065,'leased','process',1,0,6538235474984335668),
('waits',64562096768193,'buffered','process',1,0,6538235474984335672),
('waits',64562096768321,'suspended','process',1,0,6538235474984335675),
('waits',64562096768449,'timer','process',1,0,6538235474984335686),
('waits',64562096768577,'message','process',1,0,6538235474984335688),
('waits',64562096768705,'signal','process',1,0,6538235474984335690),
('waits',64562096768833,'resource','process',1,0,6538235474984335692),
('waits',64562096768961,'call','process',1,0,6538235474984335694),
('waits',64562096769153,'wide','process',1,0,6538235474984335696),
('waits',64562096769473,'join','process',1,0,6538235474984335698),
('waits',64562096769601,'race','process',1,0,6538235474984335700);
INSERT INTO mortise_definition_releases VALUES
('answers','poll','process',1,64562096766017,'',1772442300000,0,6538235474984335565),
('answers','vote','form',2,64562096766081,'',1772442300000,0,6538235474984335566),
('durations','p','process',1,64562096764033,'',1772442000000,0,6538235474984335496),
('erasure','brief','process',1,64562096767169,'',1772442300000,0,6538235474984335619),
('erasure','kept','process',1,64562096767233,'',1772442300000,0,6538235474984335620),
('erasure','listen','process',1,64562096767361,'',1772442300000,0,6538235474984335622),
('erasure','tell','process',1,64562096767297,'',1772442300000,0,6538235474984335621),
('functions','trip','process',1,64562096769793,'',1772442300000,0,6538235474984335704),
('functions','visa','process',1,64562096769729,'',1772442300000,0,6538235474984335702),
('large','ledger','process',1,64562096764801,'',1772442300000,0,6538235474984335531),
('large','reader','process',1,64562096764737,'',1772442300000,0,6538235474984335530),
('large','wide','process',2,64562096765057,'',1772442300000,0,6538235474984335541),
('messages','p','process',1,64562096766785,'',1772442300000,0,6538235474984335604),
('messages','two','process',1,64562096766849,'',1772442300000,0,6538235474984335605),
('operation','p','process',1,64562096764673,'',1772442300000,0,6538235474984335529),
('orders','discount','decision',1,64562096764289,'http://camunda.org/schema/1.0/dmn',1772442000000,0,6538235474984335500),
('orders','order','process',1,64562096764353,'',1772442000000,0,6538235474984335501),
('repeats','p','process',1,64562096766337,'',1772442300000,0,6538235474984335593),
('repeats','q','process',1,64562096766401,'',1772442300000,0,6538235474984335594),
('schedule','billing','process',1,64562096767041,'',1772442300000,0,6538235474984335615),
('scopes','case','process',1,64562096766529,'',1772442300000,0,6538235474984335596),
('scopes','saga','process',1,64562096766465,'',1772442300000,0,6538235474984335595),
('secrets','payment','process',1,64562096766209,'',1772442300000,0,6538235474984335574),
('tasks','review','process',1,64562096765633,'',1772442300000,0,6538235474984335543),
('waits','buffered','process',1,64562096768193,'',1772442300000,0,6538235474984335672),
('waits','call','process',1,64562096768961,'',1772442300000,0,6538235474984335694),
('waits','child','process',1,64562096767809,'',1772442300000,0,6538235474984335661),
('waits','incident','process',1,64562096767937,'',1772442300000,0,6538235474984335663),
('waits','join','process',1,64562096769473,'',1772442300000,0,6538235474984335698),
('waits','leased','process',1,64562096768065,'',1772442300000,0,6538235474984335668),
('waits','message','process',1,64562096768577,'',1772442300000,0,6538235474984335688),
('waits','race','process',1,64562096769601,'',1772442300000,0,6538235474984335700),
('waits','resource','process',1,64562096768833,'',1772442300000,0,6538235474984335692),
('waits','scheduled','process',1,64562096767873,'',1772442300000,0,6538235474984335662),
('waits','signal','process',1,64562096768705,'',1772442300000,0,6538235474984335690),
('waits','suspended','process',1,64562096768321,'',1772442300000,0,6538235474984335675),
('waits','timer','process',1,64562096768449,'',1772442300000,0,6538235474984335686),
('waits','wide','process',1,64562096769153,'',1772442300000,0,6538235474984335696);
INSERT INTO mortise_definitions VALUES
('durations','p','process',1,64562096764033,1,1,1,'p',0,'','','model.bpmn',64562096764032,'',1772442000000,1,6538235474984335496,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D227322203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227722203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E3D643C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D22735F772220736F757263655265663D227322207461726765745265663D2277222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('orders','discount','decision',1,64562096764289,1,1,1,'Discount',0,'','','discount.dmn',64562096764288,'two',1772442000000,1,6538235474984335500,X'0A3C646566696E6974696F6E7320786D6C6E733D2268747470733A2F2F7777772E6F6D672E6F72672F737065632F444D4E2F32303139313131312F4D4F44454C2F2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D226422206E616D653D226422206E616D6573706163653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F312E302F646D6E223E0A20203C6465636973696F6E2069643D22646973636F756E7422206E616D653D22446973636F756E74223E0A202020203C657874656E73696F6E456C656D656E74733E3C7A656562653A76657273696F6E5461672076616C75653D2274776F222F3E3C2F657874656E73696F6E456C656D656E74733E0A202020203C6465636973696F6E5461626C652069643D227461626C65223E0A2020202020203C696E7075742069643D22696E223E3C696E70757445787072657373696F6E20747970655265663D226E756D626572223E3C746578743E746F74616C3C2F746578743E3C2F696E70757445787072657373696F6E3E3C2F696E7075743E0A2020202020203C6F75747075742069643D226F757422206E616D653D2270657263656E742220747970655265663D226E756D626572222F3E0A2020202020203C72756C652069643D22736D616C6C223E3C696E707574456E7472793E3C746578743E266C743B3D203130303C2F746578743E3C2F696E707574456E7472793E3C6F7574707574456E7472793E3C746578743E303C2F746578743E3C2F6F7574707574456E7472793E3C2F72756C653E0A2020202020203C72756C652069643D226C61726765223E3C696E707574456E7472793E3C746578743E2667743B3D203130303C2F746578743E3C2F696E707574456E7472793E3C6F7574707574456E7472793E3C746578743E31353C2F746578743E3C2F6F7574707574456E7472793E3C2F72756C653E0A202020203C2F6465636973696F6E5461626C653E0A20203C2F6465636973696F6E3E0A3C2F646566696E6974696F6E733E'),
('orders','order','process',1,64562096764353,1,1,1,'order',0,'','','model.bpmn',64562096764352,'',1772442000000,1,6538235474984335501,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226F726465722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C627573696E65737352756C655461736B2069643D2270657263656E7422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C65644465636973696F6E206465636973696F6E49643D22646973636F756E742220726573756C745661726961626C653D2270657263656E74222062696E64696E67547970653D226C6174657374222076657273696F6E5461673D2274776F222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F627573696E65737352756C655461736B3E0A3C736572766963655461736B2069643D227368697022203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2273686970222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F70657263656E742220736F757263655265663D22737461727422207461726765745265663D2270657263656E74222F3E0A3C73657175656E6365466C6F772069643D2270657263656E745F736869702220736F757263655265663D2270657263656E7422207461726765745265663D2273686970222F3E0A3C73657175656E6365466C6F772069643D22736869705F656E642220736F757263655265663D227368697022207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('operation','p','process',1,64562096764673,1,1,1,'p',0,'','','model.bpmn',64562096764672,'',1772442300000,1,6538235474984335529,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D227322203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227722203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E5039443C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D22735F772220736F757263655265663D227322207461726765745265663D2277222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','reader','process',1,64562096764737,1,1,1,'reader',0,'','','model.bpmn',64562096764736,'',1772442300000,1,6538235474984335530,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227265616465722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D227265616422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2272656164222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F726561642220736F757263655265663D22737461727422207461726765745265663D2272656164222F3E0A3C73657175656E6365466C6F772069643D22726561645F656E642220736F757263655265663D227265616422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','ledger','process',1,64562096764801,1,1,1,'ledger',0,'','','model.bpmn',64562096764800,'',1772442300000,1,6538235474984335531,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226C65646765722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226564697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2265646974222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C63616C6C41637469766974792069643D227061737322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C6564456C656D656E742070726F6365737349643D22726561646572222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F63616C6C41637469766974793E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656469742220736F757263655265663D22737461727422207461726765745265663D2265646974222F3E0A3C73657175656E6365466C6F772069643D22656469745F706173732220736F757263655265663D226564697422207461726765745265663D2270617373222F3E0A3C73657175656E6365466C6F772069643D22706173735F656E642220736F757263655265663D227061737322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','wide','process',1,64562096764993,0,0,1,'wide',0,'','','model.bpmn',64562096764992,'',1772442300000,1,6538235474984335541,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226561636822203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2270617274222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E3133322072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656163682220736F757263655265663D22737461727422207461726765745265663D2265616368222F3E0A3C73657175656E6365466C6F772069643D22656163685F656E642220736F757263655265663D226561636822207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','wide','process',2,64562096765057,1,1,1,'wide',0,'','','model.bpmn',64562096765056,'',1772442300000,1,6538235474984335541,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22657665727922203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2270617274222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E3133322072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F65766572792220736F757263655265663D22737461727422207461726765745265663D226576657279222F3E0A3C73657175656E6365466C6F772069643D2265766572795F656E642220736F757263655265663D22657665727922207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('tasks','review','process',1,64562096765633,1,1,1,'review',0,'','','model.bpmn',64562096765632,'',1772442300000,1,6538235474984335543,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227265766965772220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D22617070726F766522203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A757365725461736B2F3E3C7A656562653A61737369676E6D656E74446566696E6974696F6E2063616E64696461746547726F7570733D2273616C6573222F3E3C7A656562653A7461736B4C697374656E6572733E3C7A656562653A7461736B4C697374656E6572206576656E74547970653D22636F6D706C6574696E672220747970653D226175646974222F3E3C2F7A656562653A7461736B4C697374656E6572733E3C2F657874656E73696F6E456C656D656E74733E3C2F757365725461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F617070726F76652220736F757263655265663D22737461727422207461726765745265663D22617070726F7665222F3E0A3C73657175656E6365466C6F772069643D22617070726F76655F656E642220736F757263655265663D22617070726F766522207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('answers','vote','form',1,64562096765953,0,0,1,'vote',0,'','','vote.form',64562096765952,'',1772442300000,1,6538235474984335566,X'7B226964223A2022766F7465222C2022636F6D706F6E656E7473223A205B5D7D'),
('answers','poll','process',1,64562096766017,1,1,1,'poll',0,'','','model.bpmn',64562096766016,'',1772442300000,1,6538235474984335565,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22706F6C6C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D22766F746522203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A757365725461736B2F3E3C7A656562653A666F726D446566696E6974696F6E20666F726D49643D22766F7465222F3E0A09093C7A656562653A696F4D617070696E673E3C7A656562653A6F757470757420736F757263653D223D5B63686F6963655D22207461726765743D22726573756C74222F3E3C2F7A656562653A696F4D617070696E673E0A09093C7A656562653A7461736B4C697374656E6572733E3C7A656562653A7461736B4C697374656E6572206576656E74547970653D22636F6D706C6574696E672220747970653D22636F756E74222F3E3C2F7A656562653A7461736B4C697374656E6572733E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D5B312C20325D2220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F757365725461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F766F74652220736F757263655265663D22737461727422207461726765745265663D22766F7465222F3E0A3C73657175656E6365466C6F772069643D22766F74655F656E642220736F757263655265663D22766F746522207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('answers','vote','form',2,64562096766081,1,1,1,'vote',0,'','','vote.form',64562096766080,'',1772442300000,1,6538235474984335566,X'7B226964223A2022766F7465222C2022636F6D706F6E656E7473223A205B7B2274797065223A2022746578746669656C64222C20226B6579223A202263686F696365227D5D7D'),
('secrets','payment','process',1,64562096766209,1,1,1,'payment',0,'','','model.bpmn',64562096766208,'',1772442300000,1,6538235474984335574,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22636F6E6669726D65645F6D65737361676522206E616D653D2270696E223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B702D31262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D227061796D656E742220697345786563757461626C653D2274727565223E0A3C657874656E73696F6E456C656D656E74733E3C7A656562653A70726F706572746965733E3C7A656562653A70726F7065727479206E616D653D2273656E7369746976655661726961626C6573222076616C75653D22636172642C2070696E222F3E3C2F7A656562653A70726F706572746965733E3C2F657874656E73696F6E456C656D656E74733E3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2263686172676522203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22746F6B656E2220736F757263653D223D262333343B7B7B736563726574732E544F4B454E7D7D262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C7A656562653A7461736B446566696E6974696F6E20747970653D22636861726765222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22636F6E6669726D656422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22636F6E6669726D65645F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6368617267652220736F757263655265663D22737461727422207461726765745265663D22636861726765222F3E0A3C73657175656E6365466C6F772069643D226368617267655F636F6E6669726D65642220736F757263655265663D2263686172676522207461726765745265663D22636F6E6669726D6564222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('repeats','p','process',1,64562096766337,1,1,1,'p',0,'','','model.bpmn',64562096766336,'',1772442300000,1,6538235474984335593,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22676F5F6D65737361676522206E616D653D22676F223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B6B262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22666972737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226669727374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22676F22203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22676F5F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C736572766963655461736B2069643D226C61737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C617374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F676F2220736F757263655265663D22666972737422207461726765745265663D22676F222F3E0A3C73657175656E6365466C6F772069643D22676F5F6C6173742220736F757263655265663D22676F22207461726765745265663D226C617374222F3E0A3C73657175656E6365466C6F772069643D226C6173745F656E642220736F757263655265663D226C61737422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('repeats','q','process',1,64562096766401,1,1,1,'q',0,'','','model.bpmn',64562096766400,'',1772442300000,1,6538235474984335594,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22676F5F6D65737361676522206E616D653D22676F223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B6B262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22712220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22666972737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226669727374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22676F22203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22676F5F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C736572766963655461736B2069643D226C61737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C617374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F676F2220736F757263655265663D22666972737422207461726765745265663D22676F222F3E0A3C73657175656E6365466C6F772069643D22676F5F6C6173742220736F757263655265663D22676F22207461726765745265663D226C617374222F3E0A3C73657175656E6365466C6F772069643D226C6173745F656E642220736F757263655265663D226C61737422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('scopes','saga','process',1,64562096766465,1,1,1,'saga',0,'','','model.bpmn',64562096766464,'',1772442300000,1,6538235474984335595,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22736167612220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22626F6F6B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22736561742220736F757263653D223D262333343B313241262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C7A656562653A7461736B446566696E6974696F6E20747970653D22626F6F6B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C736572766963655461736B2069643D2270617922203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22706179222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D2273746172745F626F6F6B2220736F757263655265663D22737461727422207461726765745265663D22626F6F6B222F3E0A3C73657175656E6365466C6F772069643D22626F6F6B5F7061792220736F757263655265663D22626F6F6B22207461726765745265663D22706179222F3E0A3C626F756E646172794576656E742069643D22756E646F6E6522206174746163686564546F5265663D22626F6F6B222063616E63656C41637469766974793D2274727565223E3C636F6D70656E736174654576656E74446566696E6974696F6E2F3E3C2F626F756E646172794576656E743E0A3C736572766963655461736B2069643D22726566756E6422206973466F72436F6D70656E736174696F6E3D2274727565223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22726566756E64222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C6173736F63696174696F6E2069643D22756E646F2220736F757263655265663D22756E646F6E6522207461726765745265663D22726566756E64222F3E3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('scopes','case','process',1,64562096766529,1,1,1,'case',0,'','','model.bpmn',64562096766528,'',1772442300000,1,6538235474984335596,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22636173652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C6164486F6353756250726F636573732069643D22746F6F6C7322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6164486F6320616374697665456C656D656E7473436F6C6C656374696F6E3D223D5B2671756F743B6C6F6F6B2671756F743B5D222F3E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22746F7069632220736F757263653D223D262333343B7469646573262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C2F657874656E73696F6E456C656D656E74733E3C736572766963655461736B2069643D226C6F6F6B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C6F6F6B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C736572766963655461736B2069643D22756E7573656422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22756E75736564222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C2F6164486F6353756250726F636573733E0A3C7363726970745461736B2069643D226C696D697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7363726970742065787072657373696F6E3D223D63616D756E64612E766172732E656E762E6C696D69742220726573756C745661726961626C653D226C696D6974222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F7363726970745461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F746F6F6C732220736F757263655265663D22737461727422207461726765745265663D22746F6F6C73222F3E0A3C73657175656E6365466C6F772069643D22746F6F6C735F6C696D69742220736F757263655265663D22746F6F6C7322207461726765745265663D226C696D6974222F3E0A3C73657175656E6365466C6F772069643D226C696D69745F656E642220736F757263655265663D226C696D697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('messages','p','process',1,64562096766785,1,1,1,'p',0,'','','model.bpmn',64562096766784,'',1772442300000,1,6538235474984335604,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D2273746172745F6D65737361676522206E616D653D226F72646572223E3C2F6D6573736167653E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D2273746172745F6D657373616765222F3E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22776F726B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D2273746172745F776F726B2220736F757263655265663D22737461727422207461726765745265663D22776F726B222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('messages','two','process',1,64562096766849,1,1,1,'two',0,'','','model.bpmn',64562096766848,'',1772442300000,1,6538235474984335605,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22615F6D65737361676522206E616D653D2261223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C6D6573736167652069643D22625F6D65737361676522206E616D653D2262223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D2274776F2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226122203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22615F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226222203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22625F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F612220736F757263655265663D22737461727422207461726765745265663D2261222F3E0A3C73657175656E6365466C6F772069643D22615F622220736F757263655265663D226122207461726765745265663D2262222F3E0A3C73657175656E6365466C6F772069643D22625F656E642220736F757263655265663D226222207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('schedule','billing','process',1,64562096767041,1,1,1,'billing',0,'','','model.bpmn',64562096767040,'',1772442300000,1,6538235474984335615,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2262696C6C696E672220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D226461696C7922203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654379636C653E3020302038202A202A202A3C2F74696D654379636C653E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2262696C6C22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2262696C6C222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D226461696C795F62696C6C2220736F757263655265663D226461696C7922207461726765745265663D2262696C6C222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','brief','process',1,64562096767169,1,1,1,'brief',0,'','','model.bpmn',64562096767168,'',1772442300000,1,6538235474984335619,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2262726965662220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','kept','process',1,64562096767233,1,1,1,'kept',0,'','','model.bpmn',64562096767232,'',1772442300000,1,6538235474984335620,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226B6570742220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','tell','process',1,64562096767297,1,1,1,'tell',0,'','','model.bpmn',64562096767296,'',1772442300000,1,6538235474984335621,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226E6577735F7369676E616C22206E616D653D226E657773222F3E0A3C70726F636573732069643D2274656C6C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D6564696174655468726F774576656E742069643D226E65777322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22616464726573732220736F757263653D223D262333343B517561792034262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C2F657874656E73696F6E456C656D656E74733E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226E6577735F7369676E616C222F3E3C2F696E7465726D6564696174655468726F774576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6E6577732220736F757263655265663D22737461727422207461726765745265663D226E657773222F3E0A3C73657175656E6365466C6F772069643D226E6577735F656E642220736F757263655265663D226E65777322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','listen','process',1,64562096767361,1,1,1,'listen',0,'','','model.bpmn',64562096767360,'',1772442300000,1,6538235474984335622,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226E6577735F7369676E616C22206E616D653D226E657773222F3E0A3C70726F636573732069643D226C697374656E2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226E65777322203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226E6577735F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6E6577732220736F757263655265663D22737461727422207461726765745265663D226E657773222F3E0A3C73657175656E6365466C6F772069643D226E6577735F656E642220736F757263655265663D226E65777322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','child','process',1,64562096767809,1,1,1,'child',0,'','','model.bpmn',64562096767808,'',1772442300000,1,6538235474984335661,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226368696C642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D227461736B22203E3C2F757365725461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F7461736B2220736F757263655265663D22737461727422207461726765745265663D227461736B222F3E0A3C73657175656E6365466C6F772069643D227461736B5F656E642220736F757263655265663D227461736B22207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','scheduled','process',1,64562096767873,1,1,1,'scheduled',0,'','','model.bpmn',64562096767872,'',1772442300000,1,6538235474984335662,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227363686564756C65642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654379636C653E52312F505431483C2F74696D654379636C653E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','incident','process',1,64562096767937,1,1,1,'incident',0,'','','model.bpmn',64562096767936,'',1772442300000,1,6538235474984335663,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22696E636964656E742220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226661696C696E6722203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6661696C696E672220736F757263655265663D22737461727422207461726765745265663D226661696C696E67222F3E0A3C73657175656E6365466C6F772069643D226661696C696E675F656E642220736F757263655265663D226661696C696E6722207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','leased','process',1,64562096768065,1,1,1,'leased',0,'','','model.bpmn',64562096768064,'',1772442300000,1,6538235474984335668,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226C65617365642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2274616B656E22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F74616B656E2220736F757263655265663D22737461727422207461726765745265663D2274616B656E222F3E0A3C73657175656E6365466C6F772069643D2274616B656E5F656E642220736F757263655265663D2274616B656E22207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','buffered','process',1,64562096768193,1,1,1,'buffered',0,'','','model.bpmn',64562096768192,'',1772442300000,1,6538235474984335672,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D226561726C795F6D65737361676522206E616D653D226561726C79223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D2262756666657265642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D22666972737422203E3C2F757365725461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D226561726C7922203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D226561726C795F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F6561726C792220736F757263655265663D22666972737422207461726765745265663D226561726C79222F3E0A3C73657175656E6365466C6F772069643D226561726C795F656E642220736F757263655265663D226561726C7922207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','suspended','process',1,64562096768321,1,1,1,'suspended',0,'','','model.bpmn',64562096768320,'',1772442300000,1,6538235474984335675,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226D69737365645F7369676E616C22206E616D653D226D6973736564222F3E0A3C70726F636573732069643D2273757370656E6465642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226D697373656422203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226D69737365645F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6D69737365642220736F757263655265663D22737461727422207461726765745265663D226D6973736564222F3E0A3C73657175656E6365466C6F772069643D226D69737365645F656E642220736F757263655265663D226D697373656422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','timer','process',1,64562096768449,1,1,1,'timer',0,'','','model.bpmn',64562096768448,'',1772442300000,1,6538235474984335686,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2274696D65722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E505431483C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','message','process',1,64562096768577,1,1,1,'message',0,'','','model.bpmn',64562096768576,'',1772442300000,1,6538235474984335688,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22776169745F6D65737361676522206E616D653D2270616964223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D226D6573736167652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22776169745F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','signal','process',1,64562096768705,1,1,1,'signal',0,'','','model.bpmn',64562096768704,'',1772442300000,1,6538235474984335690,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D22776169745F7369676E616C22206E616D653D22676F222F3E0A3C70726F636573732069643D227369676E616C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D22776169745F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','resource','process',1,64562096768833,1,1,1,'resource',0,'','','model.bpmn',64562096768832,'',1772442300000,1,6538235474984335692,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D2273617665645F7369676E616C22206E616D653D226D6F72746973653A7265736F757263652E7361766564222F3E0A3C70726F636573732069643D227265736F757263652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D22736176656422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A70726F706572746965733E3C7A656562653A70726F7065727479206E616D653D226964222076616C75653D226E2D31222F3E3C2F7A656562653A70726F706572746965733E3C2F657874656E73696F6E456C656D656E74733E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D2273617665645F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F73617665642220736F757263655265663D22737461727422207461726765745265663D227361766564222F3E0A3C73657175656E6365466C6F772069643D2273617665645F656E642220736F757263655265663D22736176656422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','call','process',1,64562096768961,1,1,1,'call',0,'','','model.bpmn',64562096768960,'',1772442300000,1,6538235474984335694,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2263616C6C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C63616C6C41637469766974792069643D227761697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C6564456C656D656E742070726F6365737349643D226368696C64222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F63616C6C41637469766974793E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','wide','process',1,64562096769153,1,1,1,'wide',0,'','','model.bpmn',64562096769152,'',1772442300000,1,6538235474984335696,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226561636822203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E37302072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656163682220736F757263655265663D22737461727422207461726765745265663D2265616368222F3E0A3C73657175656E6365466C6F772069643D22656163685F656E642220736F757263655265663D226561636822207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','join','process',1,64562096769473,1,1,1,'join',0,'','','model.bpmn',64562096769472,'',1772442300000,1,6538235474984335698,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226A6F696E2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C706172616C6C656C476174657761792069643D22666F726B22203E3C2F706172616C6C656C476174657761793E0A3C736572766963655461736B2069643D22736C6F7722203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C706172616C6C656C476174657761792069643D22626F746822203E3C2F706172616C6C656C476174657761793E0A3C73657175656E6365466C6F772069643D2273746172745F666F726B2220736F757263655265663D22737461727422207461726765745265663D22666F726B222F3E0A3C73657175656E6365466C6F772069643D22666F726B5F736C6F772220736F757263655265663D22666F726B22207461726765745265663D22736C6F77222F3E0A3C73657175656E6365466C6F772069643D22736C6F775F626F74682220736F757263655265663D22736C6F7722207461726765745265663D22626F7468222F3E0A3C73657175656E6365466C6F772069643D22666F726B5F626F74682220736F757263655265663D22666F726B22207461726765745265663D22626F7468222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','race','process',1,64562096769601,1,1,1,'race',0,'','','model.bpmn',64562096769600,'',1772442300000,1,6538235474984335700,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D226E657665725F6D65737361676522206E616D653D226E65766572223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22726163652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C6576656E744261736564476174657761792069643D22666972737422203E3C2F6576656E744261736564476174657761793E0A3C696E7465726D65646961746543617463684576656E742069643D22736F6F6E22203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E5054314D3C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226E6576657222203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D226E657665725F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F736F6F6E2220736F757263655265663D22666972737422207461726765745265663D22736F6F6E222F3E0A3C73657175656E6365466C6F772069643D2266697273745F6E657665722220736F757263655265663D22666972737422207461726765745265663D226E65766572222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('functions','visa','process',1,64562096769729,1,1,1,'visa',0,'','','model.bpmn',64562096769728,'',1772442300000,1,6538235474984335702,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22766973612220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226772616E7422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226772616E74222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6772616E742220736F757263655265663D22737461727422207461726765745265663D226772616E74222F3E0A3C73657175656E6365466C6F772069643D226772616E745F656E642220736F757263655265663D226772616E7422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('functions','trip','process',1,64562096769793,1,1,1,'trip',0,'','','function.bpmn',64562096769792,'',1772442300000,1,6538235474984335704,X'3C3F786D6C2076657273696F6E3D22312E302220656E636F64696E673D225554462D38223F3E0A3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30220A20202020786D6C6E733A62706D6E64693D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F44492220786D6C6E733A64633D22687474703A2F2F7777772E6F6D672E6F72672F737065632F44442F32303130303532342F4443220A20202020786D6C6E733A64693D22687474703A2F2F7777772E6F6D672E6F72672F737065632F44442F32303130303532342F4449222069643D2266756E6374696F6E2E646566696E6974696F6E7322207461726765744E616D6573706163653D2275726E3A6D6F72746973653A66756E6374696F6E223E0A20203C70726F636573732069643D227472697022206E616D653D22747269702220697345786563757461626C653D2274727565223E0A202020203C646F63756D656E746174696F6E3E546869732070726F63657373207374616E647320666F72206120776F726B666C6F772066756E6374696F6E2E204974732070726F6772616D207075626C697368657320697420617420656163682073746172742C20736F206368616E67652074686520636F646520616E64206E6F7420746869732E3C2F646F63756D656E746174696F6E3E0A202020203C73746172744576656E742069643D2266756E6374696F6E2E7374617274222F3E0A202020203C73657175656E6365466C6F772069643D2266756E6374696F6E2E737461727465642220736F757263655265663D2266756E6374696F6E2E737461727422207461726765745265663D2266756E6374696F6E2E72756E222F3E0A202020203C736572766963655461736B2069643D2266756E6374696F6E2E72756E22206E616D653D2274726970223E0A2020202020203C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2266756E6374696F6E3A74726970222F3E3C2F657874656E73696F6E456C656D656E74733E0A202020203C2F736572766963655461736B3E0A202020203C73657175656E6365466C6F772069643D2266756E6374696F6E2E72657475726E65642220736F757263655265663D2266756E6374696F6E2E72756E22207461726765745265663D2266756E6374696F6E2E656E64222F3E0A202020203C656E644576656E742069643D2266756E6374696F6E2E656E64222F3E0A20203C2F70726F636573733E0A20203C62706D6E64693A42504D4E4469616772616D2069643D2266756E6374696F6E2E6469616772616D223E0A202020203C62706D6E64693A42504D4E506C616E652069643D2266756E6374696F6E2E706C616E65222062706D6E456C656D656E743D2274726970223E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706531222062706D6E456C656D656E743D2266756E6374696F6E2E7374617274223E3C64633A426F756E647320783D223135322220793D22313032222077696474683D22333622206865696768743D223336222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706532222062706D6E456C656D656E743D2266756E6374696F6E2E72756E223E3C64633A426F756E647320783D223234302220793D223830222077696474683D2231303022206865696768743D223830222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706533222062706D6E456C656D656E743D2266756E6374696F6E2E656E64223E3C64633A426F756E647320783D223339322220793D22313032222077696474683D22333622206865696768743D223336222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E456467652069643D2266756E6374696F6E2E6564676531222062706D6E456C656D656E743D2266756E6374696F6E2E73746172746564223E3C64693A776179706F696E7420783D223138382220793D22313230222F3E3C64693A776179706F696E7420783D223234302220793D22313230222F3E3C2F62706D6E64693A42504D4E456467653E0A2020202020203C62706D6E64693A42504D4E456467652069643D2266756E6374696F6E2E6564676532222062706D6E456C656D656E743D2266756E6374696F6E2E72657475726E6564223E3C64693A776179706F696E7420783D223334302220793D22313230222F3E3C64693A776179706F696E7420783D223339322220793D22313230222F3E3C2F62706D6E64693A42504D4E456467653E0A202020203C2F62706D6E64693A42504D4E506C616E653E0A20203C2F62706D6E64693A42504D4E4469616772616D3E0A3C2F646566696E6974696F6E733E0A');
INSERT INTO mortise_document_chunks VALUES
('tasks','56QU2XSTZEJJABTEVNS2VPLWAD',0,6538235474984335558,X'2550444600FF0D0A7363616E6E6564');
INSERT INTO mortise_documents VALUES
('tasks','56QU2XSTZEJJABTEVNS2VPLWAD','scan.pdf','application/pdf',15,'5e279d58f7c6f35060cdde6d5ea9dbea48c21578614a598be8a9d4cf90b76405','',0,64562096765760,0,'ONLSCGHBYYJHFSMXWRBEBK47XV',6538235474984335559);
INSERT INTO mortise_ended_tasks VALUES
('tasks',64562096765827,46,64562096765824,64562096765824,'review',1,64562096765633,'approve',64562096765826,1772442300000,1772442300000147,'','clerk','','
"sales"
',0,0,50,'','','','ended',0,'approve

review
ended',9223372036854775807,51,0,'','completing',2,0,0,'',0,'completed',1772442300000,'clerk','clerk',6538235474984335555,X''),
('answers',64562096766148,51,64562096766144,64562096766144,'poll',1,64562096766017,'vote',64562096766147,1772442300000,1772442300000153,'','','','',0,0,50,'vote','','','',0,'vote

poll
',9223372036854775807,51,0,'','completing',1,0,0,'',64562096766081,'completed',1772442300000,'','',6538235474984335572,X'');
INSERT INTO mortise_erasures VALUES
('erasure',64562096767744,12,0,6538235474984335876);
INSERT INTO mortise_event_effects VALUES
('erasure',2,64562096767616,'news',36,'listen',0,3,6538235474984335635);
INSERT INTO mortise_event_erasures VALUES
('erasure',2,36,6538235474984335647);
INSERT INTO mortise_events VALUES
('repeats',1,26,'signal',1772442300000,'s','',0,'','','','',0,0,7,7492136852058548370,X'7B226E223A357D'),
('messages',1,33,'message',1772442300000,'b','',0,'','','','',0,0,68,6538235474984335614,X'7B226E616D65223A2262222C226B6579223A2272222C2274746C223A333630303030303030303030302C227661726961626C6573223A7B2262223A2268656C64227D7D0A'),
('erasure',1,36,'resource.saved',1772442300000,'settings','only',1,'','','','',0,0,2,6538235474984335628,X'7B7D'),
('erasure',2,36,'signal',1772442300000,'news','',0,'','','','',64562096767680,0,20,6538235474984335634,X'7B2261646472657373223A22517561792034227D'),
('waits',1,19,'resource.saved',1772442300000,'note','n-1',1,'','','','',0,0,25,6538235474984335659,X'7B226D61696E223A7B2274657874223A226669727374227D7D'),
('waits',2,19,'signal',1772442300000,'missed','',0,'','','','',0,0,0,6538235474984335678,X'');
INSERT INTO mortise_export_feed VALUES
('durations',0,1,1772442300000,1772442300000,6538235474984335521,X'5B7B2269223A36343536323039363736343039362C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343536323039363736343136302C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343536323039363736343232342C226C223A382C2270223A2270222C2276223A317D5D'),
('orders',0,1,1772442300000,1772442300000,6538235474984335521,X'5B7B2269223A36343536323039363736343438302C226C223A312C2273223A747275657D2C7B2269223A36343536323039363736343431362C226C223A32322C2270223A226F72646572222C2276223A317D5D'),
('answers',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736363134342C226C223A31362C2270223A22706F6C6C222C2276223A317D5D'),
('erasure',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736373432342C226C223A372C2270223A226272696566222C2276223A317D2C7B2269223A36343536323039363736373438382C226C223A372C2270223A226B657074222C2276223A317D2C7B2269223A36343536323039363736373535322C226C223A362C2270223A226C697374656E222C2276223A317D2C7B2269223A36343536323039363736373631362C226C223A31322C2270223A226C697374656E222C2276223A317D2C7B2269223A36343536323039363736373638302C226C223A31312C2270223A2274656C6C222C2276223A317D5D'),
('large',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736343836342C226C223A31362C2270223A226C6564676572222C2276223A317D2C7B2269223A36343536323039363736343932382C226C223A372C2270223A22726561646572222C2276223A317D2C7B2269223A36343536323039363736353132302C226C223A3236392C2270223A2277696465222C2276223A317D5D'),
('messages',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736363931322C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343536323039363736363937362C226C223A372C2270223A2274776F222C2276223A317D5D'),
('orders',0,2,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736343534342C226C223A31322C2270223A226F72646572222C2276223A317D2C7B2269223A36343536323039363736343630382C226C223A31322C2270223A226F72646572222C2276223A317D5D'),
('repeats',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039373338373230302C226C223A32302C2270223A2270222C2276223A317D2C7B2269223A36343536323039373338373230302C2261223A32302C226C223A32312C2270223A2271222C2276223A317D5D'),
('schedule',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736373130342C226C223A372C2270223A2262696C6C696E67222C2276223A317D5D'),
('scopes',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736363635362C226C223A31332C2270223A2273616761222C2276223A317D2C7B2269223A36343536323039363736363732302C226C223A31302C2270223A2263617365222C2276223A317D5D'),
('secrets',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736363237322C226C223A31322C2270223A227061796D656E74222C2276223A317D5D'),
('tasks',0,1,1772442300000,1772442300000,6538235474984335646,X'5B7B2269223A36343536323039363736353639362C226C223A362C2270223A22726576696577222C2276223A317D2C7B2269223A36343536323039363736353736302C226C223A372C2270223A22726576696577222C2276223A317D2C7B2269223A36343536323039363736353832342C226C223A31352C2270223A22726576696577222C2276223A317D2C7B2269223A36343536323039363736353838382C226C223A382C2270223A22726576696577222C2276223A317D5D'),
('erasure',36,1,1772442300000,1772442300000,6538235474984335648,X'5B7B2269223A36343536323039363736373638302C2265223A747275657D5D'),
('erasure',0,2,1772442300000,1772442300000,6538235474984335835,X'5B7B2269223A36343536323039363736373734342C226C223A372C2270223A226B657074222C2276223A317D5D'),
('functions',0,1,1772442300000,1772442300000,6538235474984335835,X'5B7B2269223A36343536323039363736393835362C226C223A33352C2270223A2274726970222C2276223A317D2C7B2269223A36343536323039363736393932302C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343536323039363736393938342C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343536323039363737303034382C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343536323039363737303131322C226C223A31322C2270223A2274726970222C2276223A317D2C7B2269223A36343536323039363737303137362C226C223A31322C2270223A2274726970222C2276223A317D2C7B2269223A36343536323039363737303234302C226C223A372C2270223A2276697361222C2276223A317D2C7B2269223A36343536323039363737303330342C226C223A31332C2270223A2274726970222C2276223A317D2C7B2269223A36343536323039363737303336382C226C223A31332C2270223A2274726970222C2276223A317D5D'),
('waits',0,1,1772442300000,1772442300000,6538235474984335835,X'5B7B2269223A36343536323039363736383030302C226C223A392C2270223A22696E636964656E74222C2276223A317D2C7B2269223A36343536323039363736383132382C226C223A372C2270223A226C6561736564222C2276223A317D2C7B2269223A36343536323039363736383235362C226C223A372C2270223A226275666665726564222C2276223A317D2C7B2269223A36343536323039363736383338342C226C223A372C2270223A2273757370656E646564222C2276223A317D2C7B2269223A36343536323039363736383531322C226C223A362C2270223A2274696D6572222C2276223A317D2C7B2269223A36343536323039363736383634302C226C223A362C2270223A226D657373616765222C2276223A317D2C7B2269223A36343536323039363736383736382C226C223A362C2270223A227369676E616C222C2276223A317D2C7B2269223A36343536323039363736383839362C226C223A362C2270223A227265736F75726365222C2276223A317D2C7B2269223A36343536323039363736393032342C226C223A362C2270223A2263616C6C222C2276223A317D2C7B2269223A36343536323039363736393038382C226C223A372C2270223A226368696C64222C2276223A317D2C7B2269223A36343536323039363736393231362C226C223A3134362C2270223A2277696465222C2276223A317D2C7B2269223A36343536323039363736393533362C226C223A31312C2270223A226A6F696E222C2276223A317D2C7B2269223A36343536323039363736393636342C226C223A362C2270223A2272616365222C2276223A317D5D'),
('erasure',36,2,1772442300000,1772442300000,6538235474984335878,X'5B7B2269223A36343536323039363736373734342C2265223A747275657D5D');
INSERT INTO mortise_export_lanes VALUES
('answers',0,1,6538235474984335646),
('durations',0,1,6538235474984335521),
('erasure',0,2,6538235474984335835),
('erasure',36,2,6538235474984335878),
('functions',0,1,6538235474984335835),
('large',0,1,6538235474984335646),
('messages',0,1,6538235474984335646),
('orders',0,2,6538235474984335646),
('repeats',0,1,6538235474984335646),
('schedule',0,1,6538235474984335646),
('scopes',0,1,6538235474984335646),
('secrets',0,1,6538235474984335646),
('tasks',0,1,6538235474984335646),
('waits',0,1,6538235474984335835);
INSERT INTO mortise_export_tombstones VALUES
('erasure',64562096767680,11,6538235474984335648),
('erasure',64562096767744,12,6538235474984335878);
INSERT INTO mortise_history VALUES
('large',64562096764864,11,31,1772442300000,6538235474984335536,X'4500000C6C65646765720011087465787402EC203067364B696961355A6272315F6A314A346F6D3853426C6977000100000C6C6564676572000100020A7374617274000200020A7374617274000400001473746172745F656469740001000408656469740068000408656469740003060508656469740806004500000C6C656467657200010C656469746F72110A647261667401B4092230303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303022004500000C6C656467657200010C656469746F72110A647261667401B4092231313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313122004500000C6C656467657200010C656469746F72110A647261667401B4092232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323222004500000C6C656467657200010C656469746F72110A647261667401B409223333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333332200'),
('large',64562096765120,269,35,1772442300000,6538235474984335542,X'410000087769646500010C656469746F72000100020A7374617274000200020A7374617274000400001473746172745F6561636800810004086561636800410006086561636800130400680006086561636800010C656469746F72030805087061727408060041000A08656163680013040068000A086561636800010C656469746F72030C05087061727408060041000E08656163680013040068000E086561636800010C656469746F720310050870617274080600410012086561636800130400680012086561636800010C656469746F720314050870617274080600410016086561636800130400680016086561636800010C656469746F72031805087061727408060041001A08656163680013040068001A086561636800010C656469746F72031C05087061727408060041001E08656163680013040068001E086561636800010C656469746F720320050870617274080600410022086561636800130400680022086561636800010C656469746F720324050870617274080600410026086561636800130400680026086561636800010C656469746F72032805087061727408060041002A08656163680013040068002A086561636800010C656469746F72032C05087061727408060041002E08656163680013040068002E086561636800010C656469746F720330050870617274080600410032086561636800130400680032086561636800010C656469746F720334050870617274080600410036086561636800130400680036086561636800010C656469746F72033805087061727408060041003A08656163680013040068003A086561636800010C656469746F72033C05087061727408060041003E08656163680013040068003E086561636800010C656469746F720340050870617274080600410042086561636800130400680042086561636800010C656469746F720344050870617274080600410046086561636800130400680046086561636800010C656469746F72034805087061727408060041004A08656163680013040068004A086561636800010C656469746F72034C05087061727408060041004E08656163680013040068004E086561636800010C656469746F720350050870617274080600410052086561636800130400680052086561636800010C656469746F720354050870617274080600410056086561636800130400680056086561636800010C656469746F72035805087061727408060041005A08656163680013040068005A086561636800010C656469746F72035C05087061727408060041005E08656163680013040068005E086561636800010C656469746F720360050870617274080600410062086561636800130400680062086561636800010C656469746F720364050870617274080600410066086561636800130400680066086561636800010C656469746F72036805087061727408060041006A08656163680013040068006A086561636800010C656469746F72036C05087061727408060041006E08656163680013040068006E086561636800010C656469746F720370050870617274080600410072086561636800130400680072086561636800010C656469746F720374050870617274080600410076086561636800130400680076086561636800010C656469746F72037805087061727408060041007A08656163680013040068007A086561636800010C656469746F72037C05087061727408060041007E08656163680013040068007E086561636800010C656469746F720380010508706172740806004100820108656163680013040068008201086561636800010C656469746F720384010508706172740806004100860108656163680013040068008601086561636800010C656469746F7203880105087061727408060041008A0108656163680013040068008A01086561636800010C656469746F72038C0105087061727408060041008E0108656163680013040068008E01086561636800010C656469746F720390010508706172740806004100920108656163680013040068009201086561636800010C656469746F720394010508706172740806004100960108656163680013040068009601086561636800010C656469746F7203980105087061727408060041009A0108656163680013040068009A01086561636800010C656469746F72039C0105087061727408060041009E0108656163680013040068009E01086561636800010C656469746F7203A0010508706172740806004100A2010865616368001304006800A201086561636800010C656469746F7203A4010508706172740806004100A6010865616368001304006800A601086561636800010C656469746F7203A8010508706172740806004100AA010865616368001304006800AA01086561636800010C656469746F7203AC010508706172740806004100AE010865616368001304006800AE01086561636800010C656469746F7203B0010508706172740806004100B2010865616368001304006800B201086561636800010C656469746F7203B4010508706172740806004100B6010865616368001304006800B601086561636800010C656469746F7203B8010508706172740806004100BA010865616368001304006800BA01086561636800010C656469746F7203BC010508706172740806004100BE010865616368001304006800BE01086561636800010C656469746F7203C0010508706172740806004100C2010865616368001304006800C201086561636800010C656469746F7203C4010508706172740806004100C6010865616368001304006800C601086561636800010C656469746F7203C8010508706172740806004100CA010865616368001304006800CA01086561636800010C656469746F7203CC010508706172740806004100CE010865616368001304006800CE01086561636800010C656469746F7203D0010508706172740806004100D2010865616368001304006800D201086561636800010C656469746F7203D4010508706172740806004100D6010865616368001304006800D601086561636800010C656469746F7203D8010508706172740806004100DA010865616368001304006800DA01086561636800010C656469746F7203DC010508706172740806004100DE010865616368001304006800DE01086561636800010C656469746F7203E0010508706172740806004100E2010865616368001304006800E201086561636800010C656469746F7203E4010508706172740806004100E6010865616368001304006800E601086561636800010C656469746F7203E8010508706172740806004100EA010865616368001304006800EA01086561636800010C656469746F7203EC010508706172740806004100EE010865616368001304006800EE01086561636800010C656469746F7203F0010508706172740806004100F2010865616368001304006800F201086561636800010C656469746F7203F4010508706172740806004100F6010865616368001304006800F601086561636800010C656469746F7203F8010508706172740806004100FA010865616368001304006800FA01086561636800010C656469746F7203FC010508706172740806004100FE010865616368001304006800FE01086561636800010C656469746F720380020508706172740806004100820208656163680013040068008202086561636800010C656469746F720384020508706172740806004100860208656163680013040068008602086561636800010C656469746F7203880205087061727408060041008A0208656163680013040068008A02086561636800010C656469746F72038C0205087061727408060041008E0208656163680013040068008E02086561636800010C656469746F720390020508706172740806004100920208656163680013040068009202086561636800010C656469746F720394020508706172740806004100960208656163680013040068009602086561636800010C656469746F7203980205087061727408060041009A0208656163680013040068009A02086561636800010C656469746F72039C0205087061727408060041009E0208656163680013040068009E02086561636800010C656469746F7203A0020508706172740806004100A2020865616368001304006800A202086561636800010C656469746F7203A4020508706172740806004100A6020865616368001304006800A602086561636800010C656469746F7203A8020508706172740806004100AA020865616368001304006800AA02086561636800010C656469746F7203AC020508706172740806004100AE020865616368001304006800AE02086561636800010C656469746F7203B0020508706172740806004100B2020865616368001304006800B202086561636800010C656469746F7203B4020508706172740806004100B6020865616368001304006800B602086561636800010C656469746F7203B8020508706172740806004100BA020865616368001304006800BA02086561636800010C656469746F7203BC020508706172740806004100BE020865616368001304006800BE02086561636800010C656469746F7203C0020508706172740806004100C2020865616368001304006800C202086561636800010C656469746F7203C4020508706172740806004100C6020865616368001304006800C602086561636800010C656469746F7203C8020508706172740806004100CA020865616368001304006800CA02086561636800010C656469746F7203CC020508706172740806004100CE020865616368001304006800CE02086561636800010C656469746F7203D0020508706172740806004100D2020865616368001304006800D202086561636800010C656469746F7203D4020508706172740806004100D6020865616368001304006800D602086561636800010C656469746F7203D8020508706172740806004100DA020865616368001304006800DA02086561636800010C656469746F7203DC020508706172740806004100DE020865616368001304006800DE02086561636800010C656469746F7203E0020508706172740806004100E2020865616368001304006800E202086561636800010C656469746F7203E4020508706172740806004100E6020865616368001304006800E602086561636800010C656469746F7203E8020508706172740806004100EA020865616368001304006800EA02086561636800010C656469746F7203EC020508706172740806004100EE020865616368001304006800EE02086561636800010C656469746F7203F0020508706172740806004100F2020865616368001304006800F202086561636800010C656469746F7203F4020508706172740806004100F6020865616368001304006800F602086561636800010C656469746F7203F8020508706172740806004100FA020865616368001304006800FA02086561636800010C656469746F7203FC020508706172740806004100FE020865616368001304006800FE02086561636800010C656469746F720380030508706172740806004100820308656163680013040068008203086561636800010C656469746F720384030508706172740806004100860308656163680013040068008603086561636800010C656469746F7203880305087061727408060041008A0308656163680013040068008A03086561636800010C656469746F72038C0305087061727408060041008E0308656163680013040068008E03086561636800010C656469746F720390030508706172740806004100920308656163680013040068009203086561636800010C656469746F720394030508706172740806004100960308656163680013040068009603086561636800010C656469746F7203980305087061727408060041009A0308656163680013040068009A03086561636800010C656469746F72039C0305087061727408060041009E0308656163680013040068009E03086561636800010C656469746F7203A0030508706172740806004100A2030865616368001304006800A203086561636800010C656469746F7203A4030508706172740806004100A6030865616368001304006800A603086561636800010C656469746F7203A8030508706172740806004100AA030865616368001304006800AA03086561636800010C656469746F7203AC030508706172740806004100AE030865616368001304006800AE03086561636800010C656469746F7203B0030508706172740806004100B2030865616368001304006800B203086561636800010C656469746F7203B4030508706172740806004100B6030865616368001304006800B603086561636800010C656469746F7203B8030508706172740806004100BA030865616368001304006800BA03086561636800010C656469746F7203BC030508706172740806004100BE030865616368001304006800BE03086561636800010C656469746F7203C0030508706172740806004100C2030865616368001304006800C203086561636800010C656469746F7203C4030508706172740806004100C6030865616368001304006800C603086561636800010C656469746F7203C8030508706172740806004100CA030865616368001304006800CA03086561636800010C656469746F7203CC030508706172740806004100CE030865616368001304006800CE03086561636800010C656469746F7203D0030508706172740806004100D2030865616368001304006800D203086561636800010C656469746F7203D4030508706172740806004100D6030865616368001304006800D603086561636800010C656469746F7203D8030508706172740806004100DA030865616368001304006800DA03086561636800010C656469746F7203DC030508706172740806004100DE030865616368001304006800DE03086561636800010C656469746F7203E0030508706172740806004100E2030865616368001304006800E203086561636800010C656469746F7203E4030508706172740806004100E6030865616368001304006800E603086561636800010C656469746F7203E8030508706172740806004100EA030865616368001304006800EA03086561636800010C656469746F7203EC030508706172740806004100EE030865616368001304006800EE03086561636800010C656469746F7203F0030508706172740806004100F2030865616368001304006800F203086561636800010C656469746F7203F4030508706172740806004100F6030865616368001304006800F603086561636800010C656469746F7203F8030508706172740806004100FA030865616368001304006800FA03086561636800010C656469746F7203FC030508706172740806004100FE030865616368001304006800FE03086561636800010C656469746F720380040508706172740806004100820408656163680013040068008204086561636800010C656469746F720384040508706172740806004100860408656163680013040068008604086561636800010C656469746F7203880405087061727408060041008A0408656163680013040068008A04086561636800010C656469746F72038C0405087061727408060041008E0408656163680013040068008E04086561636800010C656469746F720390040508706172740806004100920408656163680013040068009204086561636800010C656469746F72039404050870617274080600'),
('waits',64562096769216,146,35,1772442300000,6538235474984335697,X'45000008776964650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000877696465000100020A7374617274000200020A7374617274000400001473746172745F656163680081000408656163680041000608656163680013040068000608656163680003080508776F726B08060041000A08656163680013040068000A086561636800030C0508776F726B08060041000E08656163680013040068000E08656163680003100508776F726B08060041001208656163680013040068001208656163680003140508776F726B08060041001608656163680013040068001608656163680003180508776F726B08060041001A08656163680013040068001A086561636800031C0508776F726B08060041001E08656163680013040068001E08656163680003200508776F726B08060041002208656163680013040068002208656163680003240508776F726B08060041002608656163680013040068002608656163680003280508776F726B08060041002A08656163680013040068002A086561636800032C0508776F726B08060041002E08656163680013040068002E08656163680003300508776F726B08060041003208656163680013040068003208656163680003340508776F726B08060041003608656163680013040068003608656163680003380508776F726B08060041003A08656163680013040068003A086561636800033C0508776F726B08060041003E08656163680013040068003E08656163680003400508776F726B08060041004208656163680013040068004208656163680003440508776F726B08060041004608656163680013040068004608656163680003480508776F726B08060041004A08656163680013040068004A086561636800034C0508776F726B08060041004E08656163680013040068004E08656163680003500508776F726B08060041005208656163680013040068005208656163680003540508776F726B08060041005608656163680013040068005608656163680003580508776F726B08060041005A08656163680013040068005A086561636800035C0508776F726B08060041005E08656163680013040068005E08656163680003600508776F726B08060041006208656163680013040068006208656163680003640508776F726B08060041006608656163680013040068006608656163680003680508776F726B08060041006A08656163680013040068006A086561636800036C0508776F726B08060041006E08656163680013040068006E08656163680003700508776F726B08060041007208656163680013040068007208656163680003740508776F726B08060041007608656163680013040068007608656163680003780508776F726B08060041007A08656163680013040068007A086561636800037C0508776F726B08060041007E08656163680013040068007E0865616368000380010508776F726B08060041008201086561636800130400680082010865616368000384010508776F726B08060041008601086561636800130400680086010865616368000388010508776F726B08060041008A0108656163680013040068008A01086561636800038C010508776F726B08060041008E0108656163680013040068008E010865616368000390010508776F726B08060041009201086561636800130400680092010865616368000394010508776F726B08060041009601086561636800130400680096010865616368000398010508776F726B08060041009A0108656163680013040068009A01086561636800039C010508776F726B08060041009E0108656163680013040068009E0108656163680003A0010508776F726B0806004100A2010865616368001304006800A20108656163680003A4010508776F726B0806004100A6010865616368001304006800A60108656163680003A8010508776F726B0806004100AA010865616368001304006800AA0108656163680003AC010508776F726B0806004100AE010865616368001304006800AE0108656163680003B0010508776F726B0806004100B2010865616368001304006800B20108656163680003B4010508776F726B0806004100B6010865616368001304006800B60108656163680003B8010508776F726B0806004100BA010865616368001304006800BA0108656163680003BC010508776F726B0806004100BE010865616368001304006800BE0108656163680003C0010508776F726B0806004100C2010865616368001304006800C20108656163680003C4010508776F726B0806004100C6010865616368001304006800C60108656163680003C8010508776F726B0806004100CA010865616368001304006800CA0108656163680003CC010508776F726B0806004100CE010865616368001304006800CE0108656163680003D0010508776F726B0806004100D2010865616368001304006800D20108656163680003D4010508776F726B0806004100D6010865616368001304006800D60108656163680003D8010508776F726B0806004100DA010865616368001304006800DA0108656163680003DC010508776F726B0806004100DE010865616368001304006800DE0108656163680003E0010508776F726B0806004100E2010865616368001304006800E20108656163680003E4010508776F726B0806004100E6010865616368001304006800E60108656163680003E8010508776F726B0806004100EA010865616368001304006800EA0108656163680003EC010508776F726B0806004100EE010865616368001304006800EE0108656163680003F0010508776F726B0806004100F2010865616368001304006800F20108656163680003F4010508776F726B0806004100F6010865616368001304006800F60108656163680003F8010508776F726B0806004100FA010865616368001304006800FA0108656163680003FC010508776F726B0806004100FE010865616368001304006800FE010865616368000380020508776F726B08060041008202086561636800130400680082020865616368000384020508776F726B08060041008602086561636800130400680086020865616368000388020508776F726B08060041008A0208656163680013040068008A02086561636800038C020508776F726B08060041008E0208656163680013040068008E020865616368000390020508776F726B08060041009202086561636800130400680092020865616368000394020508776F726B08060041009602086561636800130400680096020865616368000398020508776F726B08060041009A0208656163680013040068009A02086561636800039C020508776F726B080600');
INSERT INTO mortise_history_values VALUES
('large',64562096764864,'g6Kiia5Zbr1_j1J4om8SBliw',0,31,1772442300000,6538235474984335532,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122');
INSERT INTO mortise_incidents VALUES
('secrets',64562096766277,53,64562096766272,64562096766272,'payment',1,64562096766209,'charge',64562096766274,1772442300000,1772442300000160,64562096766275,0,'job-failed','declined',6538235474984335580),
('waits',64562096768004,16,64562096768000,64562096768000,'incident',1,64562096767937,'failing',64562096768002,1772442300000,1772442300000181,64562096768003,0,'job-failed','the job has no tries left',6538235474984335667);
INSERT INTO mortise_instance_parts VALUES
('large',64562096764864,'b1.0',31,6538235474984335532,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122'),
('large',64562096765120,'n0',35,6538235474984335874,X'04046C140402020A6576657279087061727400000600000202120404000001041000000A0002180000000004086974656D000235166C6F6F70436F756E746572000235000002040202010300000600000202160404000001041000000C00021C000000000405000236070002360000020402020103000006000002021A0404000001041000000E000220000000000405000237070002370000020402020103000006000002021E0404000001041000001000022400000000040500023807000238000002040202010300000600000202220404000001041000001200022800000000040500023907000239000002040202010300000600000202260404000001041000001400022C0000000004050004313007000431300000020402020103000006000002022A040400000104100000160002300000000004050004313107000431310000020402020103000006000002022E04040000010410000018000234000000000405000431320700043132000002040202010300000600000202320404000001041000001A000238000000000405000431330700043133000002040202010300000600000202360404000001041000001C00023C0000000004050004313407000431340000020402020103000006000002023A0404000001041000001E0002400000000004050004313507000431350000020402020103000006000002023E040400000104100000200002440000000004050004313607000431360000020402020103000006000002024204040000010410000022000248000000000405000431370700043137000002040202010300000600000202460404000001041000002400024C0000000004050004313807000431380000020402020103000006000002024A040400000104100000260002500000000004050004313907000431390000020402020103000006000002024E04040000010410000028000254000000000405000432300700043230000002040202010300000600000202520404000001041000002A000258000000000405000432310700043231000002040202010300000600000202560404000001041000002C00025C0000000004050004323207000432320000020402020103000006000002025A0404000001041000002E0002600000000004050004323307000432330000020402020103000006000002025E040400000104100000300002640000000004050004323407000432340000020402020103000006000002026204040000010410000032000268000000000405000432350700043235000002040202010300000600000202660404000001041000003400026C0000000004050004323607000432360000020402020103000006000002026A040400000104100000360002700000000004050004323707000432370000020402020103000006000002026E04040000010410000038000274000000000405000432380700043238000002040202010300000600000202720404000001041000003A000278000000000405000432390700043239000002040202010300000600000202760404000001041000003C00027C0000000004050004333007000433300000020402020103000006000002027A0404000001041000003E000280010000000004050004333107000433310000'),
('large',64562096765120,'n1',35,6538235474984335874,X'0404800180010402020A65766572790870617274000006000002027E04040000010410000040000284010000000004086974656D00043332166C6F6F70436F756E746572000433320000020402020103000006000002028201040400000104100000420002880100000000040500043333070004333300000204020201030000060000020286010404000001041000004400028C010000000004050004333407000433340000020402020103000006000002028A0104040000010410000046000290010000000004050004333507000433350000020402020103000006000002028E01040400000104100000480002940100000000040500043336070004333600000204020201030000060000020292010404000001041000004A0002980100000000040500043337070004333700000204020201030000060000020296010404000001041000004C00029C010000000004050004333807000433380000020402020103000006000002029A010404000001041000004E0002A0010000000004050004333907000433390000020402020103000006000002029E01040400000104100000500002A401000000000405000434300700043430000002040202010300000600000202A201040400000104100000520002A801000000000405000434310700043431000002040202010300000600000202A601040400000104100000540002AC01000000000405000434320700043432000002040202010300000600000202AA01040400000104100000560002B001000000000405000434330700043433000002040202010300000600000202AE01040400000104100000580002B401000000000405000434340700043434000002040202010300000600000202B2010404000001041000005A0002B801000000000405000434350700043435000002040202010300000600000202B6010404000001041000005C0002BC01000000000405000434360700043436000002040202010300000600000202BA010404000001041000005E0002C001000000000405000434370700043437000002040202010300000600000202BE01040400000104100000600002C401000000000405000434380700043438000002040202010300000600000202C201040400000104100000620002C801000000000405000434390700043439000002040202010300000600000202C601040400000104100000640002CC01000000000405000435300700043530000002040202010300000600000202CA01040400000104100000660002D001000000000405000435310700043531000002040202010300000600000202CE01040400000104100000680002D401000000000405000435320700043532000002040202010300000600000202D2010404000001041000006A0002D801000000000405000435330700043533000002040202010300000600000202D6010404000001041000006C0002DC01000000000405000435340700043534000002040202010300000600000202DA010404000001041000006E0002E001000000000405000435350700043535000002040202010300000600000202DE01040400000104100000700002E401000000000405000435360700043536000002040202010300000600000202E201040400000104100000720002E801000000000405000435370700043537000002040202010300000600000202E601040400000104100000740002EC01000000000405000435380700043538000002040202010300000600000202EA01040400000104100000760002F001000000000405000435390700043539000002040202010300000600000202EE01040400000104100000780002F401000000000405000436300700043630000002040202010300000600000202F2010404000001041000007A0002F801000000000405000436310700043631000002040202010300000600000202F6010404000001041000007C0002FC01000000000405000436320700043632000002040202010300000600000202FA010404000001041000007E000280020000000004050004363307000436330000'),
('large',64562096765120,'n2',35,6538235474984335874,X'0404800180020402020A6576657279087061727400000600000202FE010404000001041000008001000284020000000004086974656D00043634166C6F6F70436F756E7465720004363400000204020201030000060000020282020404000001041000008201000288020000000004050004363507000436350000020402020103000006000002028602040400000104100000840100028C020000000004050004363607000436360000020402020103000006000002028A020404000001041000008601000290020000000004050004363707000436370000020402020103000006000002028E0204040000010410000088010002940200000000040500043638070004363800000204020201030000060000020292020404000001041000008A010002980200000000040500043639070004363900000204020201030000060000020296020404000001041000008C0100029C020000000004050004373007000437300000020402020103000006000002029A020404000001041000008E010002A0020000000004050004373107000437310000020402020103000006000002029E0204040000010410000090010002A402000000000405000437320700043732000002040202010300000600000202A20204040000010410000092010002A802000000000405000437330700043733000002040202010300000600000202A60204040000010410000094010002AC02000000000405000437340700043734000002040202010300000600000202AA0204040000010410000096010002B002000000000405000437350700043735000002040202010300000600000202AE0204040000010410000098010002B402000000000405000437360700043736000002040202010300000600000202B2020404000001041000009A010002B802000000000405000437370700043737000002040202010300000600000202B6020404000001041000009C010002BC02000000000405000437380700043738000002040202010300000600000202BA020404000001041000009E010002C002000000000405000437390700043739000002040202010300000600000202BE02040400000104100000A0010002C402000000000405000438300700043830000002040202010300000600000202C202040400000104100000A2010002C802000000000405000438310700043831000002040202010300000600000202C602040400000104100000A4010002CC02000000000405000438320700043832000002040202010300000600000202CA02040400000104100000A6010002D002000000000405000438330700043833000002040202010300000600000202CE02040400000104100000A8010002D402000000000405000438340700043834000002040202010300000600000202D202040400000104100000AA010002D802000000000405000438350700043835000002040202010300000600000202D602040400000104100000AC010002DC02000000000405000438360700043836000002040202010300000600000202DA02040400000104100000AE010002E002000000000405000438370700043837000002040202010300000600000202DE02040400000104100000B0010002E402000000000405000438380700043838000002040202010300000600000202E202040400000104100000B2010002E802000000000405000438390700043839000002040202010300000600000202E602040400000104100000B4010002EC02000000000405000439300700043930000002040202010300000600000202EA02040400000104100000B6010002F002000000000405000439310700043931000002040202010300000600000202EE02040400000104100000B8010002F402000000000405000439320700043932000002040202010300000600000202F202040400000104100000BA010002F802000000000405000439330700043933000002040202010300000600000202F602040400000104100000BC010002FC02000000000405000439340700043934000002040202010300000600000202FA02040400000104100000BE01000280030000000004050004393507000439350000'),
('large',64562096765120,'n3',35,6538235474984335874,X'0404800180030402020A6576657279087061727400000600000202FE02040400000104100000C001000284030000000004086974656D00043936166C6F6F70436F756E746572000439360000020402020103000006000002028203040400000104100000C201000288030000000004050004393707000439370000020402020103000006000002028603040400000104100000C40100028C030000000004050004393807000439380000020402020103000006000002028A03040400000104100000C601000290030000000004050004393907000439390000020402020103000006000002028E03040400000104100000C8010002940300000000040500063130300700063130300000020402020103000006000002029203040400000104100000CA010002980300000000040500063130310700063130310000020402020103000006000002029603040400000104100000CC0100029C0300000000040500063130320700063130320000020402020103000006000002029A03040400000104100000CE010002A00300000000040500063130330700063130330000020402020103000006000002029E03040400000104100000D0010002A4030000000004050006313034070006313034000002040202010300000600000202A203040400000104100000D2010002A8030000000004050006313035070006313035000002040202010300000600000202A603040400000104100000D4010002AC030000000004050006313036070006313036000002040202010300000600000202AA03040400000104100000D6010002B0030000000004050006313037070006313037000002040202010300000600000202AE03040400000104100000D8010002B4030000000004050006313038070006313038000002040202010300000600000202B203040400000104100000DA010002B8030000000004050006313039070006313039000002040202010300000600000202B603040400000104100000DC010002BC030000000004050006313130070006313130000002040202010300000600000202BA03040400000104100000DE010002C0030000000004050006313131070006313131000002040202010300000600000202BE03040400000104100000E0010002C4030000000004050006313132070006313132000002040202010300000600000202C203040400000104100000E2010002C8030000000004050006313133070006313133000002040202010300000600000202C603040400000104100000E4010002CC030000000004050006313134070006313134000002040202010300000600000202CA03040400000104100000E6010002D0030000000004050006313135070006313135000002040202010300000600000202CE03040400000104100000E8010002D4030000000004050006313136070006313136000002040202010300000600000202D203040400000104100000EA010002D8030000000004050006313137070006313137000002040202010300000600000202D603040400000104100000EC010002DC030000000004050006313138070006313138000002040202010300000600000202DA03040400000104100000EE010002E0030000000004050006313139070006313139000002040202010300000600000202DE03040400000104100000F0010002E4030000000004050006313230070006313230000002040202010300000600000202E203040400000104100000F2010002E8030000000004050006313231070006313231000002040202010300000600000202E603040400000104100000F4010002EC030000000004050006313232070006313232000002040202010300000600000202EA03040400000104100000F6010002F0030000000004050006313233070006313233000002040202010300000600000202EE03040400000104100000F8010002F4030000000004050006313234070006313234000002040202010300000600000202F203040400000104100000FA010002F8030000000004050006313235070006313235000002040202010300000600000202F603040400000104100000FC010002FC030000000004050006313236070006313236000002040202010300000600000202FA03040400000104100000FE010002800400000000040500063132370700063132370000'),
('waits',64562096769216,'n0',35,6538235474984335697,X'04026C14040202086561636808776F726B00000600000202120404000001041000000A0002180000000004086974656D000235166C6F6F70436F756E746572000235000002040202010300000600000202160404000001041000000C00021C000000000405000236070002360000020402020103000006000002021A0404000001041000000E000220000000000405000237070002370000020402020103000006000002021E0404000001041000001000022400000000040500023807000238000002040202010300000600000202220404000001041000001200022800000000040500023907000239000002040202010300000600000202260404000001041000001400022C0000000004050004313007000431300000020402020103000006000002022A040400000104100000160002300000000004050004313107000431310000020402020103000006000002022E04040000010410000018000234000000000405000431320700043132000002040202010300000600000202320404000001041000001A000238000000000405000431330700043133000002040202010300000600000202360404000001041000001C00023C0000000004050004313407000431340000020402020103000006000002023A0404000001041000001E0002400000000004050004313507000431350000020402020103000006000002023E040400000104100000200002440000000004050004313607000431360000020402020103000006000002024204040000010410000022000248000000000405000431370700043137000002040202010300000600000202460404000001041000002400024C0000000004050004313807000431380000020402020103000006000002024A040400000104100000260002500000000004050004313907000431390000020402020103000006000002024E04040000010410000028000254000000000405000432300700043230000002040202010300000600000202520404000001041000002A000258000000000405000432310700043231000002040202010300000600000202560404000001041000002C00025C0000000004050004323207000432320000020402020103000006000002025A0404000001041000002E0002600000000004050004323307000432330000020402020103000006000002025E040400000104100000300002640000000004050004323407000432340000020402020103000006000002026204040000010410000032000268000000000405000432350700043235000002040202010300000600000202660404000001041000003400026C0000000004050004323607000432360000020402020103000006000002026A040400000104100000360002700000000004050004323707000432370000020402020103000006000002026E04040000010410000038000274000000000405000432380700043238000002040202010300000600000202720404000001041000003A000278000000000405000432390700043239000002040202010300000600000202760404000001041000003C00027C0000000004050004333007000433300000020402020103000006000002027A0404000001041000003E000280010000000004050004333107000433310000'),
('waits',64562096769216,'n1',35,6538235474984335697,X'040280018001040202086561636808776F726B000006000002027E04040000010410000040000284010000000004086974656D00043332166C6F6F70436F756E746572000433320000020402020103000006000002028201040400000104100000420002880100000000040500043333070004333300000204020201030000060000020286010404000001041000004400028C010000000004050004333407000433340000020402020103000006000002028A0104040000010410000046000290010000000004050004333507000433350000020402020103000006000002028E01040400000104100000480002940100000000040500043336070004333600000204020201030000060000020292010404000001041000004A0002980100000000040500043337070004333700000204020201030000060000020296010404000001041000004C00029C010000000004050004333807000433380000020402020103000006000002029A010404000001041000004E0002A0010000000004050004333907000433390000020402020103000006000002029E01040400000104100000500002A401000000000405000434300700043430000002040202010300000600000202A201040400000104100000520002A801000000000405000434310700043431000002040202010300000600000202A601040400000104100000540002AC01000000000405000434320700043432000002040202010300000600000202AA01040400000104100000560002B001000000000405000434330700043433000002040202010300000600000202AE01040400000104100000580002B401000000000405000434340700043434000002040202010300000600000202B2010404000001041000005A0002B801000000000405000434350700043435000002040202010300000600000202B6010404000001041000005C0002BC01000000000405000434360700043436000002040202010300000600000202BA010404000001041000005E0002C001000000000405000434370700043437000002040202010300000600000202BE01040400000104100000600002C401000000000405000434380700043438000002040202010300000600000202C201040400000104100000620002C801000000000405000434390700043439000002040202010300000600000202C601040400000104100000640002CC01000000000405000435300700043530000002040202010300000600000202CA01040400000104100000660002D001000000000405000435310700043531000002040202010300000600000202CE01040400000104100000680002D401000000000405000435320700043532000002040202010300000600000202D2010404000001041000006A0002D801000000000405000435330700043533000002040202010300000600000202D6010404000001041000006C0002DC01000000000405000435340700043534000002040202010300000600000202DA010404000001041000006E0002E001000000000405000435350700043535000002040202010300000600000202DE01040400000104100000700002E401000000000405000435360700043536000002040202010300000600000202E201040400000104100000720002E801000000000405000435370700043537000002040202010300000600000202E601040400000104100000740002EC01000000000405000435380700043538000002040202010300000600000202EA01040400000104100000760002F001000000000405000435390700043539000002040202010300000600000202EE01040400000104100000780002F401000000000405000436300700043630000002040202010300000600000202F2010404000001041000007A0002F801000000000405000436310700043631000002040202010300000600000202F6010404000001041000007C0002FC01000000000405000436320700043632000002040202010300000600000202FA010404000001041000007E000280020000000004050004363307000436330000'),
('waits',64562096769216,'n2',35,6538235474984335697,X'04020A8002040202086561636808776F726B00000600000202FE010404000001041000008001000284020000000004086974656D00043634166C6F6F70436F756E74657200043634000002040202010300000600000202820204040000010410000082010002880200000000040500043635070004363500000204020201030000060000');
INSERT INTO mortise_instances VALUES
('durations',64562096764096,19,'p',1,64562096764033,'durations','completed','',0,0,64562096764096,1772442000000000,1772442000000,1772442100000,0,0,'',1,0,6538235474984335512,X'7B22776169746564223A747275657D',X'450000027000110264011022505431303053220001000002700001000202730002000202730004000006735F770001000402770002C09A0C0402770002C09A0C00027000',X'040204000000000000001E08000000000000000002026400102250543130305322000006000000000000000000000000000000'),
('durations',64562096764160,20,'p',1,64562096764033,'durations','completed','',0,0,64562096764160,1772442000000001,1772442000000,1772442200000,0,0,'',1,0,6538235474984335513,X'7B22776169746564223A747275657D',X'450000027000110264011022505432303053220001000002700001000202730002000202730004000006735F77000100040277000280B518040277000280B51800027000',X'040204000000000000001E08000000000000000002026400102250543230305322000006000000000000000000000000000000'),
('durations',64562096764224,21,'p',1,64562096764033,'durations','completed','',0,0,64562096764224,1772442000000002,1772442000000,1772442290000,0,0,'',1,0,6538235474984335514,X'7B22776169746564223A747275657D',X'450000027000110264011022505432393053220001000002700001000202730002000202730004000006735F770001000402770002A0B3230402770002A0B32300027000',X'040204000000000000001E08000000000000000002026400102250543239305322000006000000000000000000000000000000'),
('orders',64562096764416,24,'order',1,64562096764353,'orders','completed','o-1',0,0,64562096764416,1772442000000003,1772442000000,1772442300000,0,0,'',1,0,6538235474984335518,X'7B2274616773223A5B2272757368225D2C22776169746564223A747275657D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D31227D5D110A746F74616C0106323530000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743C646973636F756E742076657273696F6E20312C2072756C6520323A20313503061010646973636F756E740282D6BF8D81AE1D12018A047B22696E70757473223A7B22746F74616C223A3235307D2C22726573756C74223A31352C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A31352C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A3235307D5D2C2272756C6573223A5B7B226964223A226C61726765222C22696E646578223A322C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A31357D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E7401043135000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800600008087368697000030A040005087368697007020C0C62726F6B656E00610008087368697000030C0B146A6F622D6661696C65640C0C62726F6B656E0D0A0062C0CF2408087368697000030C04000B146A6F622D6661696C65640C0C62726F6B656E0D0A0069C0CF2408087368697000030A0400050873686970070408020045C0CF24000A6F72646572000E0873686970110C70617263656C010A22702D31220002C0CF240808736869700004C0CF240010736869705F656E640001C0CF240E06656E640002C0CF240E06656E640002C0CF24000A6F7264657200',X'040208000000000000001E0800000000000000000A10637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D31227D5D0C70617263656C000A22702D31220E70657263656E74000431350A746F74616C000632353000000E000000000000000000000000000000'),
('orders',64562096764544,26,'order',1,64562096764353,'orders','active','o-2',0,0,64562096764544,1772442300000000,1772442300000,0,0,0,'{"ship":1}',1,0,6538235474984335523,X'7B7D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D32227D5D110A746F74616C01043230000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743A646973636F756E742076657273696F6E20312C2072756C6520313A203003061010646973636F756E740282D6BF8D81AE1D120180047B22696E70757473223A7B22746F74616C223A32307D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A32307D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E74010230000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800',X'04000200000008080000120800000000000000000810637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D32227D5D0E70657263656E740002300A746F74616C0004323000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000800000000000000'),
('orders',64562096764608,27,'order',1,64562096764353,'orders','active','o-3',0,0,64562096764608,1772442300000002,1772442300000,0,0,0,'{"ship":1}',1,0,6538235474984335837,X'7B22776169746564223A747275657D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D33227D5D110A746F74616C0106333030000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743C646973636F756E742076657273696F6E20312C2072756C6520323A20313503061010646973636F756E740282D6BF8D81AE1D12018A047B22696E70757473223A7B22746F74616C223A3330307D2C22726573756C74223A31352C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A31352C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A3330307D5D2C2272756C6573223A5B7B226964223A226C61726765222C22696E646578223A322C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A31357D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E7401043135000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A0508736869700808004500000A6F7264657200110A746F74616C010633333000',X'04000400000008080000122800000000000000000810637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D33227D5D0E70657263656E74000431350A746F74616C000633333000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000000000000000000'),
('large',64562096764864,31,'ledger',1,64562096764801,'large','active','',0,0,64562096764864,1772442300000005,1772442300000,0,0,0,'{"pass":1}',1,0,6538235474984335539,X'7B227061676564223A31312C2276616C75654279746573223A323130322C22776169746564223A747275652C2263616C6C6564223A317D',X'6900040865646974000306040005086564697407020806004500000C6C6564676572000E0865646974110A6472616674010E2266696E616C220002000408656469740004000012656469745F7061737300010008087061737300',X'04000C0000000808000012280000000000000000040A6472616674000E2266696E616C220874657874015667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D340002EC2000000A0004080200000000000870617373001000000000020A000000000000000204020C070C726561646572000000000000000200000000000002'),
('large',64562096764928,32,'reader',1,64562096764737,'large','active','',64562096764864,64562096764869,64562096764864,1772442300000007,1772442300000,0,0,0,'{"read":1}',1,0,6538235474984335539,X'7B2263616C6C57616974223A352C226465707468223A312C2263616C6C546F6B656E223A36343536323039363736343836382C22736861726564223A5B2267364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D34225D7D',X'4500000C72656164657200110A6472616674010E2266696E616C2211087465787403005667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D34000100000C726561646572000100020A7374617274000200020A7374617274000400001473746172745F72656164000100040872656164006800040872656164000306050872656164080600',X'0400020000000404000012080000000000000000040A6472616674000E2266696E616C220874657874015667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D3402000000060004040200000000000872656164001000000000020600000000000000020402020707000006000000000000000600000000000000'),
('large',64562096765120,35,'wide',2,64562096765057,'large','active','',0,0,64562096765120,1772442300000009,1772442300000,0,1772442300000,0,'{"every":132}',1,1772442300000,6538235474984335875,X'7B2272616E676573223A5B36343536323039363736353138342C36343536323039363736353234382C36343536323039363736353337365D2C227061676564223A3236392C22776169746564223A747275652C22726561726D223A7B226166746572223A3235382C227570546F223A3236367D2C226D6967726174696F6E73223A317D',X'4600000877696465000F08776964650282E1BF8D81AE1D1008776964650482E2BF8D81AE1D00260000087769646500',X'04000600000004040000120800000000000000000000009404020006260402000000028E040A6576657279021200000000000000000000028802880288020000020000020202000400000104100000020002080000000004086974656D000231166C6F6F70436F756E74657200023100000204020201087061727400000600000202060404000001041000000400020C000000000403000232050002320000020402020107000006000002020A04040000010410000006000210000000000403000233050002330000020402020107000006000002020E04040000010410000008000214000000000403000234050002340000EE03040202010700000600000202FE0304040000010410000080020002840400000000040300063132380500063132380000020402020107000006000002028204040400000104108004086561636800820200028804000000000403000631323905000631323900000204020201070000060000020286040404000001041080040900840200028C0400000000040300063133300500063133300000020402020107000006000002028A04040400000104108004090086020002900400000000040300063133310500063133310000020402020107000006000002028E040400000001041080040900880200029404000000000403000631333205000631333200000204020201070000060000880200000000000000000000020202090100008204940400880200'),
('tasks',64562096765696,44,'review',1,64562096765633,'tasks','active','offered',0,0,64562096765696,1772442300000142,1772442300000,0,0,0,'{"approve":1}',1,0,6538235474984335544,X'7B7D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F766500030600',X'0400020000000404000012080000000000000000000000060004040200000000000E617070726F766500100000000002060000000000000002040204010000000200000000000000020A73616C657300006400000000000600000000000000'),
('tasks',64562096765760,45,'review',1,64562096765633,'tasks','active','claimed',0,0,64562096765760,1772442300000144,1772442300000,0,0,0,'{"approve":1}',1,0,6538235474984335546,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B00',X'0400040000000404000012080000000000000000000000060004040200000000000E617070726F76650010000000000206000000000000000204020401000000020A636C65726B000000000000020A73616C657300006400000000000000000000000000'),
('tasks',64562096765824,46,'review',1,64562096765633,'tasks','completed','ended',0,0,64562096765824,1772442300000146,1772442300000,1772442300000,0,0,'',1,0,6538235474984335555,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B006800040E617070726F766500010A636C65726B0308050A61756469740614636F6D706C6574696E670806006900040E617070726F76650003080400050A61756469740614636F6D706C6574696E6707020806006E00040E617070726F766500010A636C65726B030604000A0A636C65726B000200040E617070726F76650004000016617070726F76655F656E640001000A06656E640002000A06656E64000200000C72657669657700',X'040208000000000000001E0800000000000000000000000A000000000000000000000000000000'),
('tasks',64562096765888,47,'review',1,64562096765633,'tasks','active','completing',0,0,64562096765888,1772442300000148,1772442300000,0,0,0,'{"approve":2}',1,0,6538235474984335556,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B006800040E617070726F7665000308050A61756469740614636F6D706C6574696E67080600',X'0400060000000404000012080000000000000000000000080006040200000000000E617070726F766500160400000004060800000000000002162B636F6D706C6574696E670600000000000A636C65726B000000000000020A73616C6573000064000210617070726F76656400087472756502040204010000000205000000000000020700006402040402010A61756469740000060014636F6D706C6574696E6700000000000000000000000000'),
('answers',64562096766144,51,'poll',1,64562096766017,'answers','active','',0,0,64562096766144,1772442300000152,1772442300000,0,0,0,'{"vote":2}',1,0,6538235474984335572,X'7B22776169746564223A747275657D',X'01000008706F6C6C000100020A7374617274000200020A7374617274000400001473746172745F766F74650081000408766F74650041000608766F7465001304006D000608766F74650003080041000A08766F7465001304006D000A08766F746500030C0068000608766F746500030E050A636F756E740614636F6D706C6574696E6708060068000A08766F7465000310050A636F756E740614636F6D706C6574696E6708060069000608766F746500030E0400050A636F756E740614636F6D706C6574696E6707020806006E000608766F746500030804000045000608766F746500110C63686F696365010E226669727374220045000008706F6C6C000E08766F7465110C726573756C7401125B226669727374225D0002000608766F746500',X'0400080000000404000012080000000000000000020C726573756C7400125B226669727374225D00001000080402000000060608766F7465021280200202020102204A9BCE6B55E5818C48BC205FB674046E0000000000000000000204040202000200000602060000000003041604000400040C100000000004086974656D000232166C6F6F70436F756E7465720002320002162B636F6D706C6574696E670C0000020C63686F69636502020D000003000C6C61746573740000000000006400020D0010227365636F6E64220204020403000000020003000F0000000000006404040602030A636F756E740000060014636F6D706C6574696E6704000000000000000000000000'),
('secrets',64562096766272,53,'payment',1,64562096766209,'secrets','active','p-1',0,0,64562096766272,1772442300000157,1772442300000,0,0,1,'{"charge":1}',1,0,6538235474984335580,X'7B2273656E736974697665223A5B2263617264222C2270696E225D2C226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A617574686F72697A652331222C226576656E74223A22636F6D706C65746564222C227365616C6564223A222F2F372F5A57356A42785256495776553455657165642B783566483872614173676E3670557A47486B59526736344D66564756784175726F71684A55327159626F63484757364C356E5068325059423932396E667745526161513D3D227D5D2C22776169746564223A747275657D',X'4500000E7061796D656E7400110863617264817272FFFEFF656E63071455216BD4E147B63327939CC4C8E1F09928FAC2558428BA534D4A0CD2030F225F7ECC814D9E7B909977FDA1CE76DCDA9630110873686F70010A22732D3122000100000E7061796D656E74000100020A7374617274000200020A7374617274000400001873746172745F636861726765000100040C636861726765004500040C63686172676500110A746F6B656E0126227B7B736563726574732E544F4B454E7D7D22006800040C636861726765000306050C63686172676508060001000812617574686F72697A650002000812617574686F72697A65006000040C63686172676500010A6C6F63616C03060400050C6368617267650702090A6C6F63616C0C106465636C696E6564006100040C63686172676500010A6C6F63616C030A0B146A6F622D6661696C65640C106465636C696E65640D0600',X'FFFEFF656E63071455216BD4E1475FFB4FE34BFDF2C710853E0E705B8D7B07A5DB67C28E79B7A1E457FA5AD5FADAEB29CB22CBD3018F1C56CCEA88B312E816FFF9F58E037275AB1C9FC5CCE48EBEF1D3A596759BA153737447ECE058119B9E89AE40CDF217574BEC684FF78B29DD0009B1BED20BEA706B9450C4DBB8F219C1A075ED1C7F03261F160EFEE271BC6ACAD574649BA54E144B3891EC582E600132A3C2D32E9463E953176A6180BF2C178A465BECAFE9556A04724BB7246ACD4B841939A79F2B2DCE23F7B2E366D48624B954CB071C67453BEC35F65F4C7F'),
('repeats',64562097387200,27,'q',1,64562096766401,'repeats','active','b-1',0,0,64562097387200,1772442300000000,1772442300000,0,0,0,'{"last":1}',1,0,7492136852058548369,X'7B2274616773223A5B2272757368225D2C22776169746564223A747275652C226D6967726174696F6E73223A317D',X'45000002700011026E010231000100000270000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A6669727374006800040A6669727374000306050A666972737408060045000002700011026E010232006000040A66697273740003060400050A6669727374070208040C0A6C61746572006900040A66697273740003060400050A666972737407020804004500000270000E0A666972737411026E010233000200040A6669727374000400001066697273745F676F0001000804676F0071000804676F00030A0504676F0B026B004500000270000E04676F11026E0102340002000804676F000400000E676F5F6C6173740001000C086C6173740068000C086C61737400030E05086C6173740806004600000271000F02700282F6BF8D81AE1D1002710282F7BF8D81AE1D00',X'04000C0000000C0C00001228000000000000000002026E00023400000E00040C020000000000086C617374001000000000020E00000000000000020402020303000006000000000000000000000000000000'),
('scopes',64562096766656,59,'saga',1,64562096766465,'scopes','active','',0,0,64562096766656,1772442300000163,1772442300000,0,0,0,'{"pay":1}',1,0,6538235474984335602,X'7B22776169746564223A747275657D',X'0100000873616761000100020A7374617274000200020A7374617274000400001473746172745F626F6F6B0001000408626F6F6B0045000408626F6F6B00110873656174010A22313241220068000408626F6F6B0003060508626F6F6B08060069000408626F6F6B00030604000508626F6F6B07020806004500000873616761000E08626F6F6B110E626F6F6B696E67010A22622D31220002000408626F6F6B0004000010626F6F6B5F7061790001000806706179006800080670617900030A0506706179080600',X'0400040000000808000012080000000000000200020E626F6F6B696E67000A22622D312200000A00040802000000000006706179001000000000020A0000000000000002040202030300000600000200020208000008626F6F6B00000000000200000000000000'),
('scopes',64562096766720,60,'case',1,64562096766529,'scopes','active','',0,0,64562096766720,1772442300000166,1772442300000,0,0,0,'{"look":1}',1,0,6538235474984335603,X'7B7D',X'0100000863617365000100020A7374617274000200020A7374617274000400001673746172745F746F6F6C73000100040A746F6F6C73004500040A746F6F6C7300110A746F706963010E22746964657322004500040A746F6F6C7300112E6164486F6353756250726F63657373456C656D656E747301AA025B7B22656C656D656E744964223A226C6F6F6B222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D2C7B22656C656D656E744964223A22756E75736564222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D5D00C100060A746F6F6C7300130400410008086C6F6F6B00130600680008086C6F6F6B00030A05086C6F6F6B080600',X'04000200000004040000120800000000000000000000000A0008040200000002020A746F6F6C730012000000000000000000042E6164486F6353756250726F63657373456C656D656E747300AA025B7B22656C656D656E744964223A226C6F6F6B222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D2C7B22656C656D656E744964223A22756E75736564222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D5D0A746F706963000E2274696465732200000202020000020201061208000000000000000000000002020200000000086C6F6F6B001000000000020A00000000000000020402020707000006000000000000000A00000000000000'),
('messages',64562096766912,63,'p',1,64562096766785,'messages','active','',0,0,64562096766912,1772442300000168,1772442300000,0,0,0,'{"work":1}',1,0,6538235474984335606,X'7B2273746172744B6579223A226B227D',X'7100000A7374617274000300050A6F726465720B026B004500000270000E0A737461727411026E010231000100000270000100020A7374617274000200020A7374617274000400001473746172745F776F726B0001000408776F726B0068000408776F726B0003060508776F726B080600',X'040002000000040400001208000000000000000002026E00023100000600040402000000000008776F726B001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('messages',64562096766976,0,'two',1,64562096766849,'messages','active','',0,0,64562096766976,1772442300000170,1772442300000,0,1772442300000,0,'{"a":1}',1,0,6538235474984335610,X'7B226465666572726564223A317D',X'4500000674776F0011067265660106227222000100000674776F000100020A7374617274000200020A7374617274000400000E73746172745F61000100040261002600000674776F00',X'040006000000040400001208000000000000000002067265660006227222000006000404020000000000026100100000000002060000000000000002040208030302720000000000000600000000000000'),
('schedule',64562096767104,2,'billing',1,64562096767041,'schedule','active','',0,0,64562096767104,1772442300000171,1772442300000,0,0,0,'{"bill":1}',1,0,6538235474984335618,X'7B227363686564756C65644279223A2262696C6C696E67227D',X'4500000E62696C6C696E670011167363686564756C65644174012C22323032362D30322D32375430383A30303A30305A22000100000E62696C6C696E67000100020A6461696C79000200020A6461696C7900040000146461696C795F62696C6C000100040862696C6C006800040862696C6C000306050862696C6C080600',X'040002000000040400001208000000000000000002167363686564756C65644174002C22323032362D30322D32375430383A30303A30305A220000060004040200000000000862696C6C001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('erasure',64562096767424,7,'brief',1,64562096767169,'erasure','completed','',0,0,64562096767424,1772442300000173,1772442300000,1772442300000,0,0,'',1,0,6538235474984335629,X'7B7D',X'0100000A6272696566000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E64000200000A627269656600',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('erasure',64562096767488,8,'kept',1,64562096767233,'erasure','completed','',0,0,64562096767488,1772442300000174,1772442300000,1772442300000,0,0,'',1,0,6538235474984335630,X'7B7D',X'010000086B657074000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E6400020000086B65707400',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('erasure',64562096767552,9,'listen',1,64562096767361,'erasure','active','',0,0,64562096767552,1772442300000175,1772442300000,0,1772442300000,0,'{"news":1}',1,0,6538235474984335635,X'7B22626568696E64223A327D',X'0100000C6C697374656E000100020A7374617274000200020A7374617274000400001473746172745F6E65777300010004086E657773002600000C6C697374656E00',X'040006000000040400001208000000000002000000000006000404020000000000086E6577730010000000000206000200000000000204020A0101000000000000000600000000000000'),
('erasure',64562096767616,10,'listen',1,64562096767361,'erasure','completed','',0,0,64562096767616,1772442300000176,1772442300000,1772442300000,0,0,'',1,0,6538235474984335635,X'7B22776169746564223A747275657D',X'0100000C6C697374656E000100020A7374617274000200020A7374617274000400001473746172745F6E65777300010004086E65777300250004086E65777302324500000C6C697374656E000E086E657773110E616464726573730110225175617920342200020004086E65777300040000106E6577735F656E640001000806656E640002000806656E64000200000C6C697374656E00',X'040204000000000000001E080000000000000000020E6164647265737300102251756179203422000008000000000000000000000000000000'),
('erasure',64562096767744,12,'kept',1,64562096767233,'erasure','completed','',0,0,64562096767744,1772442300000178,1772442300000,1772442300000,0,0,'',1,0,6538235474984335655,X'7B7D',X'010000086B657074000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E6400020000086B65707400',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('waits',64562096768000,16,'incident',1,64562096767937,'waits','active','',0,0,64562096768000,1772442300000179,1772442300000,0,0,1,'{"failing":1}',1,0,6538235474984335667,X'7B22776169746564223A747275657D',X'45000010696E636964656E740011046964012831323334353637383930313233343536373839301106726566010A22722D31220001000010696E636964656E74000100020A7374617274000200020A7374617274000400001A73746172745F6661696C696E67000100040E6661696C696E67006800040E6661696C696E670003060508776F726B0806006000040E6661696C696E6700030604000508776F726B0702006100040E6661696C696E670003080B146A6F622D6661696C65640C32746865206A6F6220686173206E6F207472696573206C6566740D0600',X'0400040000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000080006040200000000000E6661696C696E6700100000000004060800000000000000020402020508776F726B00080600000204041005146A6F622D6661696C656432746865206A6F6220686173206E6F207472696573206C6566740600000000000000000000000000'),
('waits',64562096768128,18,'leased',1,64562096768065,'waits','active','',0,0,64562096768128,1772442300000182,1772442300000,0,0,0,'{"taken":1}',1,0,6538235474984335669,X'7B7D',X'4500000C6C65617365640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000C6C6561736564000100020A7374617274000200020A7374617274000400001673746172745F74616B656E000100040A74616B656E006800040A74616B656E0003060508776F726B080600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A74616B656E001000000000020600000000000000020402020508776F726B000006000000000000000600000000000000'),
('waits',64562096768256,20,'buffered',1,64562096768193,'waits','active','',0,0,64562096768256,1772442300000184,1772442300000,0,0,0,'{"first":1}',1,0,6538235474984335673,X'7B7D',X'4500001062756666657265640011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000106275666665726564000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A6669727374006D00040A666972737400030600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A6669727374001000000000020600000000000000020402040500000002000000000000000000006400000000000600000000000000'),
('waits',64562096768384,22,'suspended',1,64562096768321,'waits','active','',0,0,64562096768384,1772442300000186,1772442300000,0,1772442300000,0,'{"missed":1}',1,0,6538235474984335680,X'7B22626568696E64223A327D',X'4500001273757370656E6465640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100001273757370656E646564000100020A7374617274000200020A7374617274000400001873746172745F6D6973736564000100040C6D6973736564002600001273757370656E64656400',X'0400060000000404000012080000000000020000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000C6D69737365640010000000000206000200000000000204020A0505000000000000000600000000000000'),
('waits',64562096768512,24,'timer',1,64562096768449,'waits','active','',0,0,64562096768512,1772442300000187,1772442300000,0,0,0,'{"wait":1}',1,0,6538235474984335687,X'7B7D',X'4500000A74696D65720011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000A74696D6572000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020605000000029883AB9A0D000000000000000600000000000000'),
('waits',64562096768640,26,'message',1,64562096768577,'waits','active','',0,0,64562096768640,1772442300000188,1772442300000,0,0,0,'{"wait":1}',1,0,6538235474984335689,X'7B7D',X'4500000E6D6573736167650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000E6D657373616765000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020805087061696406722D310000000000000600000000000000'),
('waits',64562096768768,28,'signal',1,64562096768705,'waits','active','',0,0,64562096768768,1772442300000189,1772442300000,0,0,0,'{"wait":1}',1,0,6538235474984335691,X'7B7D',X'4500000C7369676E616C0011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000C7369676E616C000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000020000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000200000000000204020A0504676F000000000000000600000000000000'),
('waits',64562096768896,30,'resource',1,64562096768833,'waits','active','',0,0,64562096768896,1772442300000190,1772442300000,0,0,0,'{"saved":1}',1,0,6538235474984335693,X'7B7D',X'450000107265736F757263650011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000107265736F75726365000100020A7374617274000200020A7374617274000400001673746172745F7361766564000100040A736176656400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A73617665640010000000000206000000000000000204020A052C6D6F72746973653A7265736F757263652E7361766564066E2D310000000000000600000000000000'),
('waits',64562096769024,32,'call',1,64562096768961,'waits','active','',0,0,64562096769024,1772442300000191,1772442300000,0,0,0,'{"wait":1}',1,0,6538235474984335695,X'7B2263616C6C6564223A317D',X'4500000863616C6C0011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000863616C6C000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020C050A6368696C64000000000000000600000000000000'),
('waits',64562096769088,33,'child',1,64562096767809,'waits','active','',64562096769024,64562096769027,64562096769024,1772442300000192,1772442300000,0,0,0,'{"task":1}',1,0,6538235474984335695,X'7B2263616C6C57616974223A332C226465707468223A312C2263616C6C546F6B656E223A36343536323039363736393032367D',X'4500000A6368696C640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000A6368696C64000100020A7374617274000200020A7374617274000400001473746172745F7461736B00010004087461736B006D0004087461736B00030600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D3122000006000404020000000000087461736B001000000000020600000000000000020402040500000002000000000000000000006400000000000600000000000000'),
('waits',64562096769216,35,'wide',1,64562096769153,'waits','active','',0,0,64562096769216,1772442300000194,1772442300000,0,0,0,'{"each":70}',1,0,6538235474984335697,X'7B2272616E676573223A5B36343536323039363736393238302C36343536323039363736393334345D2C227061676564223A3134367D',X'',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200009C020200042404020000000296020865616368021200000000000000000000028C018C018C010000020000020202000400000504100000020002080000000004086974656D000231166C6F6F70436F756E7465720002310000020402020508776F726B00000600000202060404000005041000000400020C00000000040700023209000232000002040202050B000006000002020A0404000005041000000600021000000000040700023309000233000002040202050B000006000002020E04040000050410000008000214000000000407000234090002340000F801028602040400000504100000840100028C02000000000407000436360900043636000002040202050B000006000002028A02040400000504100000860100029002000000000407000436370900043637000002040202050B000006000002028E02040400000504100000880100029402000000000407000436380900043638000002040202050B0000060000020292020404000005041000008A0100029802000000000407000436390900043639000002040202050B0000060000020296020400000005041000008C0100029C02000000000407000437300900043730000002040202050B00000600008C0100000000920100008C0100000000'),
('waits',64562096769536,40,'join',1,64562096769473,'waits','active','',0,0,64562096769536,1772442300000265,1772442300000,0,0,0,'{"slow":1}',1,0,6538235474984335699,X'7B7D',X'450000086A6F696E0011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000086A6F696E000100020A7374617274000200020A7374617274000400001473746172745F666F726B0001000408666F726B0002000408666F726B0004000012666F726B5F736C6F770004000012666F726B5F626F74680001000608736C6F770068000608736C6F7700030A0508776F726B080600',X'040002000000060800001208000000000208000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000A00060602000002000008736C6F77001000000000020A000000000000000202000200000008626F7468001A00000012666F726B5F626F74680000000000000000020404020508776F726B000006000000000000000800000000000000'),
('waits',64562096769664,42,'race',1,64562096769601,'waits','active','',0,0,64562096769664,1772442300000267,1772442300000,0,0,0,'{"never":1,"soon":1}',1,0,6538235474984335701,X'7B7D',X'45000008726163650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000872616365000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A666972737400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000080006040200000000000A6669727374001000000000040608000000000000000204020608736F6F6E00000002F0CBAA9A0D0000020404080A6E657665720906722D310000000000000600000000000000'),
('functions',64562096769856,45,'trip',1,64562096769793,'functions','active','sleep',0,0,64562096769856,1772442300000268,1772442300000,0,0,0,'{"night":1}',1,0,6538235474984335723,X'7B226A6F75726E616C223A5B7B226E223A31322C2273636F7065223A322C22746F6B656E223A31342C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672339222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672038227D2C7B226E223A31332C2273636F7065223A322C22746F6B656E223A31352C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233130222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672039227D2C7B226E223A31342C2273636F7065223A322C22746F6B656E223A31362C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233131222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C6567203130227D2C7B226E223A31352C2273636F7065223A322C22746F6B656E223A31372C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233132222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C6567203131227D2C7B226E223A31362C2273636F7065223A322C22746F6B656E223A31382C2274696D65223A313737323434323330303030302C226964223A22736C6565703A6E696768742331222C226576656E74223A2277616974696E67222C22647565223A313737323435333130303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C65677301043132110877616974010E22736C65657022000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C066C65670002000C066C65670001000E066C65670002000E066C656700010010066C656700020010066C656700010012066C656700020012066C656700010014066C656700020014066C656700010016066C656700020016066C656700010018066C656700020018066C65670001001A066C65670002001A066C65670001001C066C65670002001C066C65670001001E066C65670002001E066C656700010020066C656700020020066C656700010022066C656700020022066C6567004100240A6E69676874001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040020000000040400001208000000000000000004086C656773000431320877616974000E22736C656570220000260006040200000020201866756E6374696F6E2E72756E0010800802000420E8040006021E0A000000000000000000000020022000000000160074006E6967687400000000108008021A736C6565703A6E696768742331000000022600000000000000020402060700000002D8F3AB9A0D00000000000000000000000000000000'),
('functions',64562096769920,46,'trip',1,64562096769793,'functions','active','canceled',0,0,64562096769920,1772442300000270,1772442300000,0,0,0,'{"night":1}',1,0,6538235474984335735,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22736C6565703A6E696768742331222C226576656E74223A2277616974696E67222C22647565223A313737323435333130303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C65677301023011087761697401142263616E63656C656422000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A6E69676874001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C656773000230087761697400142263616E63656C65642200000E0006040200000008081866756E6374696F6E2E72756E001080080200040866000602060A000000000000000000000008020800000000160074006E6967687400000000108008021A736C6565703A6E696768742331000000020E00000000000000020402060700000002D8F3AB9A0D00000000000000000000000000000000'),
('functions',64562096769984,47,'trip',1,64562096769793,'functions','active','message',0,0,64562096769984,1772442300000272,1772442300000,0,0,0,'{"reply":2}',1,0,6538235474984335749,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A226D6573736167653A7265706C792331222C226576656E74223A2277616974696E67222C22647565223A313737323437343730303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740112226D65737361676522000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A7265706C79001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C65677300023008776169740012226D657373616765220000100008040200000008081866756E6374696F6E2E72756E00108008020004086A000602060A00000000000000000000000802080000000016006D007265706C7900000000108008021E6D6573736167653A7265706C792331000000040E100000000000000002040208070A7265706C79026B0002040406070000000298C5AE9A0D00000000000000000000000000000000'),
('functions',64562096770048,48,'trip',1,64562096769793,'functions','active','signal',0,0,64562096770048,1772442300000274,1772442300000,0,0,0,'{"reply":1}',1,0,6538235474984335763,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A227369676E616C3A7265706C792331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740110227369676E616C22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A7265706C79001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000002000004086C65677300023008776169740010227369676E616C2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040868000602060A000000000002000000000008020800000000160073007265706C7900000000108008021C7369676E616C3A7265706C792331000000020E000200000000000204020A070A7265706C7900000000000000000000000000000000'),
('functions',64562096770112,49,'trip',1,64562096769793,'functions','active','task',0,0,64562096770112,1772442300000276,1772442300000,0,0,0,'{"approve":1}',1,0,6538235474984335779,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A227461736B3A617070726F76652331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275657D',X'45000008747269700011086C656773010230110877616974010C227461736B22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0E617070726F7665001304006D000C0E617070726F766500030E0520417070726F76652074686520747269700A0A636C65726B006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000C227461736B2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040868000602060A0000000000000000000000080208000000003A007500617070726F766500417070726F7665207468652074726970000000108008021C7461736B3A617070726F76652331000000020E000000000000000204020407000000020A636C65726B00000C6C6174657374000000000000640000000000000000000000000000'),
('functions',64562096770176,50,'trip',1,64562096769793,'functions','active','call',0,0,64562096770176,1772442300000279,1772442300000,0,0,0,'{"visa":1}',1,0,6538235474984335793,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A2263616C6C3A766973612331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275652C2263616C6C6564223A317D',X'45000008747269700011086C656773010230110877616974010C2263616C6C22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C08766973610013040045000C087669736100110E636F756E7472790108224E5A22006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000C2263616C6C2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040862000602060A0000000000000000000000080208000000001C006300766973610076697361000000108008021663616C6C3A766973612331000000020E00000000020E636F756E7472790008224E5A2200000204020C07087669736100000000000000000000000000000000'),
('functions',64562096770240,51,'visa',1,64562096769729,'functions','active','',64562096770176,64562096770183,64562096770176,1772442300000281,1772442300000,0,0,0,'{"grant":1}',1,0,6538235474984335793,X'7B2263616C6C57616974223A372C226465707468223A312C2263616C6C546F6B656E223A36343536323039363737303138322C22726F6F74427573696E6573734964223A2263616C6C227D',X'450000087669736100110E636F756E7472790108224E5A22000100000876697361000100020A7374617274000200020A7374617274000400001673746172745F6772616E74000100040A6772616E74006800040A6772616E74000306050A6772616E74080600',X'0400020000000404000012080000000000000000020E636F756E7472790008224E5A220000060004040200000000000A6772616E74001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('functions',64562096770304,52,'trip',1,64562096769793,'functions','active','retry',0,0,64562096770304,1772442300000283,1772442300000,0,0,0,'{"retried:backoff":1}',1,0,6538235474984335807,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22737465703A726574726965642331222C226576656E74223A227265747279696E67222C226661696C757265223A7B226D657373616765223A226E6F7420796574227D2C22647565223A313737323434393530303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C656773010230110877616974010E22726574727922000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C0E726574726965640003000C0E726574726965640041000E1E726574726965643A6261636B6F6666001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000E22726574727922000010000604020000000A0A1866756E6374696F6E2E72756E001080080200040876000602060A00000000000000000000000A020A000000002A007400726574726965643A6261636B6F666600000000108008021C737465703A726574726965642331000000021000000000000000020402060700000002B8BBAB9A0D00000000000000000000000000000000'),
('functions',64562096770368,53,'trip',1,64562096769793,'functions','active','branches',0,0,64562096770368,1772442300000285,1772442300000,0,0,0,'{"stay":1}',1,0,6538235474984335822,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22686F74656C7323315B305D2F737465703A726F6F6D2331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C6420726F6F6D2061227D2C7B226E223A352C2273636F7065223A322C22746F6B656E223A372C2274696D65223A313737323434323330303030302C226964223A22686F74656C7323315B305D2F736C6565703A737461792331222C226576656E74223A2277616974696E67222C22647565223A313737323434393530303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740114226272616E6368657322000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C08726F6F6D0002000C08726F6F6D0041000E0873746179001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'04000A000000040400001208000000000000000004086C65677300023008776169740014226272616E6368657322000010000604020000000A0A1866756E6374696F6E2E72756E001080080200040AC201000602080A00000000000000000000000A020A000000001400740073746179000000001080080230686F74656C7323315B305D2F736C6565703A737461792331000000021000000000000000020402060700000002B8BBAB9A0D00000000000000000000000000000000'),
('orders',64562096770432,54,'order',1,64562096764353,'orders','active','o-4',0,0,64562096770432,1772442300000287,1772442300000,0,0,0,'{"ship":1}',1,0,6538235474984335836,X'7B7D',X'4500000A6F72646572001110637573746F6D657201187B226964223A22632D39227D110A6974656D7301265B7B22736B75223A22736B752D6F2D34227D5D110A746F74616C01043430000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743A646973636F756E742076657273696F6E20312C2072756C6520313A203003061010646973636F756E740282D6BF8D81AE1D120180047B22696E70757473223A7B22746F74616C223A34307D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A34307D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E74010230000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800',X'04000200000008080000120800000000000000000810637573746F6D657200187B226964223A22632D39227D0A6974656D7300265B7B22736B75223A22736B752D6F2D34227D5D0E70657263656E740002300A746F74616C0004343000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000800000000000000'),
('operation',64562096770496,55,'p',1,64562096764673,'operation','active','',0,0,64562096770496,1772442300000289,1772442300000,0,0,0,'{"w":1}',1,0,6538235474984335838,X'7B7D',X'01000002700001000202730002000202730004000006735F7700010004027700',X'0400020000000404000012080000000000000000000000060004040200000000000277001000000000020600000000000000020402060100000002F8C0899B0D000000000000000600000000000000'),
('operation',64562096770560,56,'p',1,64562096764673,'operation','active','',0,0,64562096770560,1772442300000290,1772442300000,0,0,0,'{"w":1}',1,0,6538235474984335839,X'7B7D',X'01000002700001000202730002000202730004000006735F7700010004027700',X'0400020000000404000012080000000000000000000000060004040200000000000277001000000000020600000000000000020402060100000002F8C0899B0D000000000000000600000000000000'),
('operation',64562096770624,57,'p',1,64562096764673,'operation','canceled','',0,0,64562096770624,1772442300000291,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280200043000002700002802000',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096770688,58,'p',1,64562096764673,'operation','canceled','',0,0,64562096770688,1772442300000292,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801F0043000002700002801F00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096770752,59,'p',1,64562096764673,'operation','canceled','',0,0,64562096770752,1772442300000293,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801E0043000002700002801E00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096770816,60,'p',1,64562096764673,'operation','canceled','',0,0,64562096770816,1772442300000294,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801D0043000002700002801D00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096770880,61,'p',1,64562096764673,'operation','canceled','',0,0,64562096770880,1772442300000295,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801C0043000002700002801C00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096770944,62,'p',1,64562096764673,'operation','canceled','',0,0,64562096770944,1772442300000296,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801B0043000002700002801B00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771008,63,'p',1,64562096764673,'operation','canceled','',0,0,64562096771008,1772442300000297,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801A0043000002700002801A00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771072,0,'p',1,64562096764673,'operation','canceled','',0,0,64562096771072,1772442300000298,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280190043000002700002801900',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771136,1,'p',1,64562096764673,'operation','canceled','',0,0,64562096771136,1772442300000299,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280180043000002700002801800',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771200,2,'p',1,64562096764673,'operation','canceled','',0,0,64562096771200,1772442300000300,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280170043000002700002801700',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771264,3,'p',1,64562096764673,'operation','canceled','',0,0,64562096771264,1772442300000301,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280160043000002700002801600',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771328,4,'p',1,64562096764673,'operation','canceled','',0,0,64562096771328,1772442300000302,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280150043000002700002801500',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771392,5,'p',1,64562096764673,'operation','canceled','',0,0,64562096771392,1772442300000303,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280140043000002700002801400',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771456,6,'p',1,64562096764673,'operation','canceled','',0,0,64562096771456,1772442300000304,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280130043000002700002801300',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771520,7,'p',1,64562096764673,'operation','canceled','',0,0,64562096771520,1772442300000305,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280120043000002700002801200',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771584,8,'p',1,64562096764673,'operation','canceled','',0,0,64562096771584,1772442300000306,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280110043000002700002801100',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771648,9,'p',1,64562096764673,'operation','canceled','',0,0,64562096771648,1772442300000307,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280100043000002700002801000',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771712,10,'p',1,64562096764673,'operation','canceled','',0,0,64562096771712,1772442300000308,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800F0043000002700002800F00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771776,11,'p',1,64562096764673,'operation','canceled','',0,0,64562096771776,1772442300000309,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800E0043000002700002800E00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771840,12,'p',1,64562096764673,'operation','canceled','',0,0,64562096771840,1772442300000310,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800D0043000002700002800D00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771904,13,'p',1,64562096764673,'operation','canceled','',0,0,64562096771904,1772442300000311,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800C0043000002700002800C00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096771968,14,'p',1,64562096764673,'operation','canceled','',0,0,64562096771968,1772442300000312,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800B0043000002700002800B00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772032,15,'p',1,64562096764673,'operation','canceled','',0,0,64562096772032,1772442300000313,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800A0043000002700002800A00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772096,16,'p',1,64562096764673,'operation','canceled','',0,0,64562096772096,1772442300000314,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280090043000002700002800900',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772160,17,'p',1,64562096764673,'operation','canceled','',0,0,64562096772160,1772442300000315,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280080043000002700002800800',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772224,18,'p',1,64562096764673,'operation','canceled','',0,0,64562096772224,1772442300000316,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280070043000002700002800700',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772288,19,'p',1,64562096764673,'operation','canceled','',0,0,64562096772288,1772442300000317,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280060043000002700002800600',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772352,20,'p',1,64562096764673,'operation','canceled','',0,0,64562096772352,1772442300000318,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280050043000002700002800500',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772416,21,'p',1,64562096764673,'operation','canceled','',0,0,64562096772416,1772442300000319,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280040043000002700002800400',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772480,22,'p',1,64562096764673,'operation','canceled','',0,0,64562096772480,1772442300000320,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280030043000002700002800300',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772544,23,'p',1,64562096764673,'operation','canceled','',0,0,64562096772544,1772442300000321,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280020043000002700002800200',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64562096772608,24,'p',1,64562096764673,'operation','canceled','',0,0,64562096772608,1772442300000322,1772442300000,1772442300000,0,0,'',1,0,6538235474984335873,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280010043000002700002800100',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000');
INSERT INTO mortise_job_gates VALUES
('orders','ship',3,'6538235474984335502 0',0,'',6538235474984335526,X'0000019CADCB2E600000000000000002'),
('repeats','other',21,'7492136852058548374 0',0,'',7492136852058548380,X'');
INSERT INTO mortise_job_keys VALUES
('orders','ship','7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',60,4294967296,0,1,1,0,0,6538235474984335526),
('orders','ship','7ZHM0ZpcnN4f2Z9itLXF_FpLpnoJ',29,4294967296,1772442300000288,0,0,0,64562096770437,6538235474984335836);
INSERT INTO mortise_job_types VALUES
('orders','ship',6538235474984335502,0,6538235474984335502,X'7B22736574223A7B22636F6E63757272656E6379223A332C226B6579223A223D637573746F6D65722E6964222C22636F6E63757272656E63795065724B6579223A312C2272617465223A7B22636F756E74223A3130302C22706572223A36303030303030303030307D2C2274696D656F7574223A373230303030303030303030302C227265747279223A7B227472696573223A342C226261636B6F6666223A313030303030303030307D7D7D',X''),
('repeats','other',7492136852058548374,0,7492136852058548374,X'7B22736574223A7B22636F6E63757272656E6379223A377D7D',X'');
INSERT INTO mortise_job_workers VALUES
('orders','ship','',1772442300000,6538235474984335528),
('orders','ship','packer',1772442300000,6538235474984335528);
INSERT INTO mortise_jobs VALUES
('orders',64562096764549,26,'ship',64562096764544,64562096764544,'order',1,64562096764353,'ship',64562096764548,1772442300000,1772442300000001,1772445900000,1,1,1,'packer',4,'',0,'',0,4,1772442300000,1772449500000,0,0,4294967296,'7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',1,1,6538235474984335527,X'',X'',X'3430'),
('orders',64562096764613,27,'ship',64562096764608,64562096764608,'order',1,64562096764353,'ship',64562096764612,1772442300000,1772442300000003,1772442300000,1,0,0,'',4,'',0,'',0,4,0,0,0,0,1099511627776,'7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',4294967296,0,6538235474984335524,X'',X'',X''),
('large',64562096764931,32,'read',64562096764928,64562096764864,'reader',1,64562096764737,'read',64562096764930,1772442300000,1772442300000008,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335539,X'',X'',X''),
('large',64562096765124,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765123,1772442300000,1772442300000010,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765126,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765125,1772442300000,1772442300000011,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765128,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765127,1772442300000,1772442300000012,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765130,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765129,1772442300000,1772442300000013,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765132,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765131,1772442300000,1772442300000014,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765134,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765133,1772442300000,1772442300000015,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765136,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765135,1772442300000,1772442300000016,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765138,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765137,1772442300000,1772442300000017,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765140,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765139,1772442300000,1772442300000018,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765142,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765141,1772442300000,1772442300000019,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765144,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765143,1772442300000,1772442300000020,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765146,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765145,1772442300000,1772442300000021,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765148,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765147,1772442300000,1772442300000022,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765150,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765149,1772442300000,1772442300000023,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765152,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765151,1772442300000,1772442300000024,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765154,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765153,1772442300000,1772442300000025,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765156,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765155,1772442300000,1772442300000026,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765158,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765157,1772442300000,1772442300000027,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765160,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765159,1772442300000,1772442300000028,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765162,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765161,1772442300000,1772442300000029,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765164,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765163,1772442300000,1772442300000030,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765166,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765165,1772442300000,1772442300000031,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765168,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765167,1772442300000,1772442300000032,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765170,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765169,1772442300000,1772442300000033,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765172,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765171,1772442300000,1772442300000034,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765174,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765173,1772442300000,1772442300000035,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765176,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765175,1772442300000,1772442300000036,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765178,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765177,1772442300000,1772442300000037,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765180,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765179,1772442300000,1772442300000038,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765182,35,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765181,1772442300000,1772442300000039,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765184,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765183,1772442300000,1772442300000040,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765186,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765185,1772442300000,1772442300000041,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765188,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765187,1772442300000,1772442300000042,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765190,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765189,1772442300000,1772442300000043,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765192,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765191,1772442300000,1772442300000044,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765194,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765193,1772442300000,1772442300000045,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765196,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765195,1772442300000,1772442300000046,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765198,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765197,1772442300000,1772442300000047,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765200,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765199,1772442300000,1772442300000048,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765202,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765201,1772442300000,1772442300000049,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765204,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765203,1772442300000,1772442300000050,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765206,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765205,1772442300000,1772442300000051,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765208,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765207,1772442300000,1772442300000052,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765210,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765209,1772442300000,1772442300000053,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765212,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765211,1772442300000,1772442300000054,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765214,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765213,1772442300000,1772442300000055,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765216,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765215,1772442300000,1772442300000056,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765218,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765217,1772442300000,1772442300000057,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765220,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765219,1772442300000,1772442300000058,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765222,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765221,1772442300000,1772442300000059,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765224,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765223,1772442300000,1772442300000060,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765226,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765225,1772442300000,1772442300000061,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765228,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765227,1772442300000,1772442300000062,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765230,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765229,1772442300000,1772442300000063,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765232,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765231,1772442300000,1772442300000064,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765234,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765233,1772442300000,1772442300000065,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765236,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765235,1772442300000,1772442300000066,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765238,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765237,1772442300000,1772442300000067,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765240,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765239,1772442300000,1772442300000068,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765242,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765241,1772442300000,1772442300000069,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765244,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765243,1772442300000,1772442300000070,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765246,36,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765245,1772442300000,1772442300000071,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765248,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765247,1772442300000,1772442300000072,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765250,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765249,1772442300000,1772442300000073,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765252,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765251,1772442300000,1772442300000074,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765254,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765253,1772442300000,1772442300000075,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765256,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765255,1772442300000,1772442300000076,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765258,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765257,1772442300000,1772442300000077,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765260,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765259,1772442300000,1772442300000078,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765262,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765261,1772442300000,1772442300000079,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765264,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765263,1772442300000,1772442300000080,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765266,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765265,1772442300000,1772442300000081,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765268,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765267,1772442300000,1772442300000082,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765270,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765269,1772442300000,1772442300000083,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765272,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765271,1772442300000,1772442300000084,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765274,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765273,1772442300000,1772442300000085,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765276,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765275,1772442300000,1772442300000086,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765278,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765277,1772442300000,1772442300000087,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765280,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765279,1772442300000,1772442300000088,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765282,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765281,1772442300000,1772442300000089,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765284,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765283,1772442300000,1772442300000090,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765286,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765285,1772442300000,1772442300000091,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765288,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765287,1772442300000,1772442300000092,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765290,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765289,1772442300000,1772442300000093,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765292,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765291,1772442300000,1772442300000094,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765294,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765293,1772442300000,1772442300000095,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765296,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765295,1772442300000,1772442300000096,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765298,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765297,1772442300000,1772442300000097,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765300,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765299,1772442300000,1772442300000098,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765302,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765301,1772442300000,1772442300000099,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765304,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765303,1772442300000,1772442300000100,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765306,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765305,1772442300000,1772442300000101,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765308,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765307,1772442300000,1772442300000102,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765310,37,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765309,1772442300000,1772442300000103,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765312,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765311,1772442300000,1772442300000104,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765314,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765313,1772442300000,1772442300000105,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765316,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765315,1772442300000,1772442300000106,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765318,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765317,1772442300000,1772442300000107,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765320,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765319,1772442300000,1772442300000108,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765322,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765321,1772442300000,1772442300000109,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765324,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765323,1772442300000,1772442300000110,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765326,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765325,1772442300000,1772442300000111,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765328,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765327,1772442300000,1772442300000112,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765330,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765329,1772442300000,1772442300000113,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765332,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765331,1772442300000,1772442300000114,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765334,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765333,1772442300000,1772442300000115,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765336,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765335,1772442300000,1772442300000116,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765338,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765337,1772442300000,1772442300000117,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765340,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765339,1772442300000,1772442300000118,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765342,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765341,1772442300000,1772442300000119,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765344,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765343,1772442300000,1772442300000120,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765346,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765345,1772442300000,1772442300000121,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765348,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765347,1772442300000,1772442300000122,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765350,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765349,1772442300000,1772442300000123,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765352,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765351,1772442300000,1772442300000124,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765354,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765353,1772442300000,1772442300000125,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765356,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765355,1772442300000,1772442300000126,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765358,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765357,1772442300000,1772442300000127,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765360,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765359,1772442300000,1772442300000128,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765362,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765361,1772442300000,1772442300000129,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765364,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765363,1772442300000,1772442300000130,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765366,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765365,1772442300000,1772442300000131,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765368,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765367,1772442300000,1772442300000132,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765370,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765369,1772442300000,1772442300000133,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765372,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765371,1772442300000,1772442300000134,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765374,38,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765373,1772442300000,1772442300000135,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765376,39,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765375,1772442300000,1772442300000136,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765378,39,'part',64562096765120,64562096765120,'wide',2,64562096765057,'every',64562096765377,1772442300000,1772442300000137,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335875,X'',X'',X''),
('large',64562096765380,39,'part',64562096765120,64562096765120,'wide',1,64562096764993,'each',64562096765379,1772442300000,1772442300000138,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335542,X'',X'',X''),
('large',64562096765382,39,'part',64562096765120,64562096765120,'wide',1,64562096764993,'each',64562096765381,1772442300000,1772442300000139,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335542,X'',X'',X''),
('large',64562096765384,39,'part',64562096765120,64562096765120,'wide',1,64562096764993,'each',64562096765383,1772442300000,1772442300000140,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335542,X'',X'',X''),
('large',64562096765386,39,'part',64562096765120,64562096765120,'wide',1,64562096764993,'each',64562096765385,1772442300000,1772442300000141,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335542,X'',X'',X''),
('tasks',64562096765892,47,'audit',64562096765888,64562096765888,'review',1,64562096765633,'approve',64562096765890,1772442300000,1772442300000151,1772442300000,1,0,0,'',3,'',0,'completing',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335556,X'',X'',X''),
('answers',64562096766152,51,'count',64562096766144,64562096766144,'poll',1,64562096766017,'vote',64562096766149,1772442300000,1772442300000156,1772442300000,1,0,0,'',3,'',0,'completing',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335571,X'',X'',X''),
('secrets',64562096766275,53,'charge',64562096766272,64562096766272,'payment',1,64562096766209,'charge',64562096766274,1772442300000,1772442300000158,1772442300000,0,1,0,'local',0,'declined',64562096766277,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,6538235474984335580,X'7B226D6F72746973653A726573756D6564223A2274727565227D',X'',X''),
('repeats',64562097387207,27,'last',64562097387200,64562097387200,'q',1,64562096766401,'last',64562097387206,1772442300000,1772442300000002,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,7492136852058548369,X'',X'',X''),
('scopes',64562096766661,59,'pay',64562096766656,64562096766656,'saga',1,64562096766465,'pay',64562096766660,1772442300000,1772442300000165,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335602,X'',X'',X''),
('scopes',64562096766725,60,'look',64562096766720,64562096766720,'case',1,64562096766529,'look',64562096766724,1772442300000,1772442300000167,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335603,X'',X'',X''),
('messages',64562096766915,63,'work',64562096766912,64562096766912,'p',1,64562096766785,'work',64562096766914,1772442300000,1772442300000169,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335606,X'',X'',X''),
('schedule',64562096767107,2,'bill',64562096767104,64562096767104,'billing',1,64562096767041,'bill',64562096767106,1772442300000,1772442300000172,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335618,X'',X'',X''),
('waits',64562096768003,16,'work',64562096768000,64562096768000,'incident',1,64562096767937,'failing',64562096768002,1772442300000,1772442300000180,1772442301101,0,1,0,'',0,'',64562096768004,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,6538235474984335667,X'',X'',X''),
('waits',64562096768131,18,'work',64562096768128,64562096768128,'leased',1,64562096768065,'taken',64562096768130,1772442300000,1772442300000183,1772442330000,1,1,1,'',3,'',0,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,6538235474984335671,X'',X'',X''),
('waits',64562096769220,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769219,1772442300000,1772442300000195,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769222,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769221,1772442300000,1772442300000196,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769224,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769223,1772442300000,1772442300000197,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769226,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769225,1772442300000,1772442300000198,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769228,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769227,1772442300000,1772442300000199,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769230,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769229,1772442300000,1772442300000200,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769232,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769231,1772442300000,1772442300000201,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769234,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769233,1772442300000,1772442300000202,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769236,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769235,1772442300000,1772442300000203,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769238,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769237,1772442300000,1772442300000204,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769240,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769239,1772442300000,1772442300000205,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769242,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769241,1772442300000,1772442300000206,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769244,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769243,1772442300000,1772442300000207,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769246,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769245,1772442300000,1772442300000208,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769248,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769247,1772442300000,1772442300000209,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769250,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769249,1772442300000,1772442300000210,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769252,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769251,1772442300000,1772442300000211,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769254,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769253,1772442300000,1772442300000212,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769256,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769255,1772442300000,1772442300000213,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769258,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769257,1772442300000,1772442300000214,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769260,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769259,1772442300000,1772442300000215,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769262,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769261,1772442300000,1772442300000216,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769264,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769263,1772442300000,1772442300000217,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769266,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769265,1772442300000,1772442300000218,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769268,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769267,1772442300000,1772442300000219,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769270,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769269,1772442300000,1772442300000220,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769272,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769271,1772442300000,1772442300000221,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769274,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769273,1772442300000,1772442300000222,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769276,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769275,1772442300000,1772442300000223,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769278,35,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769277,1772442300000,1772442300000224,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769280,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769279,1772442300000,1772442300000225,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769282,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769281,1772442300000,1772442300000226,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769284,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769283,1772442300000,1772442300000227,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769286,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769285,1772442300000,1772442300000228,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769288,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769287,1772442300000,1772442300000229,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769290,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769289,1772442300000,1772442300000230,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769292,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769291,1772442300000,1772442300000231,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769294,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769293,1772442300000,1772442300000232,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769296,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769295,1772442300000,1772442300000233,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769298,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769297,1772442300000,1772442300000234,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769300,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769299,1772442300000,1772442300000235,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769302,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769301,1772442300000,1772442300000236,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769304,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769303,1772442300000,1772442300000237,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769306,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769305,1772442300000,1772442300000238,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769308,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769307,1772442300000,1772442300000239,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769310,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769309,1772442300000,1772442300000240,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769312,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769311,1772442300000,1772442300000241,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769314,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769313,1772442300000,1772442300000242,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769316,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769315,1772442300000,1772442300000243,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769318,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769317,1772442300000,1772442300000244,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769320,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769319,1772442300000,1772442300000245,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769322,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769321,1772442300000,1772442300000246,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769324,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769323,1772442300000,1772442300000247,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769326,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769325,1772442300000,1772442300000248,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769328,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769327,1772442300000,1772442300000249,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769330,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769329,1772442300000,1772442300000250,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769332,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769331,1772442300000,1772442300000251,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769334,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769333,1772442300000,1772442300000252,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769336,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769335,1772442300000,1772442300000253,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769338,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769337,1772442300000,1772442300000254,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769340,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769339,1772442300000,1772442300000255,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769342,36,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769341,1772442300000,1772442300000256,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769344,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769343,1772442300000,1772442300000257,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769346,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769345,1772442300000,1772442300000258,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769348,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769347,1772442300000,1772442300000259,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769350,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769349,1772442300000,1772442300000260,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769352,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769351,1772442300000,1772442300000261,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769354,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769353,1772442300000,1772442300000262,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769356,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769355,1772442300000,1772442300000263,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769358,37,'work',64562096769216,64562096769216,'wide',1,64562096769153,'each',64562096769357,1772442300000,1772442300000264,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335697,X'',X'',X''),
('waits',64562096769541,40,'work',64562096769536,64562096769536,'join',1,64562096769473,'slow',64562096769539,1772442300000,1772442300000266,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335699,X'',X'',X''),
('functions',64562096770243,51,'grant',64562096770240,64562096770176,'visa',1,64562096769729,'grant',64562096770242,1772442300000,1772442300000282,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6538235474984335793,X'',X'',X''),
('orders',64562096770437,54,'ship',64562096770432,64562096770432,'order',1,64562096764353,'ship',64562096770436,1772442300000,1772442300000288,1772442300000,1,0,0,'',4,'',0,'',0,4,0,0,0,0,1099511627776,'7ZHM0ZpcnN4f2Z9itLXF_FpLpnoJ',4294967296,0,6538235474984335836,X'',X'',X'');
INSERT INTO mortise_journal_pages VALUES
('functions',64562096769856,2,11,45,6538235474984335718,X'5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672030227D2C7B226E223A352C2273636F7065223A322C22746F6B656E223A372C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672332222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672031227D2C7B226E223A362C2273636F7065223A322C22746F6B656E223A382C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672333222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672032227D2C7B226E223A372C2273636F7065223A322C22746F6B656E223A392C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672334222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672033227D2C7B226E223A382C2273636F7065223A322C22746F6B656E223A31302C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672335222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672034227D2C7B226E223A392C2273636F7065223A322C22746F6B656E223A31312C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672336222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672035227D2C7B226E223A31302C2273636F7065223A322C22746F6B656E223A31322C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672337222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672036227D2C7B226E223A31312C2273636F7065223A322C22746F6B656E223A31332C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672338222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672037227D5D');
INSERT INTO mortise_key_ranges VALUES
('large',64562096765184,36,64562096765120,0,6538235474984335542),
('large',64562096765248,37,64562096765120,0,6538235474984335542),
('large',64562096765376,39,64562096765120,0,6538235474984335542),
('waits',64562096769280,36,64562096769216,0,6538235474984335697),
('waits',64562096769344,37,64562096769216,0,6538235474984335697);
INSERT INTO mortise_kv VALUES
('orders','cursor',27,0,1772442300000,6538235474984335522,X'224141455141414142594336734A7722'),
('tasks','document',47,0,1772442300000,6538235474984335561,X'2235365155325853545A454A4A41425445564E533256504C57414422'),
('tasks','link',63,0,1772442300000,6538235474984335562,X'22313737323434353930303030302E3366333638336266373864353932356237616166353833363138366132666537396535326536323964333735353666666663353666643330613030636463313722'),
('access','revoked',62,0,1772442300000,6538235474984335587,X'226D6F72746973655F6669617A6D76766F7878616970786E325F3659353556484B4335544859565A5148524E5A36484D594F5A4D22'),
('access','packer',45,0,1772442300000,6538235474984335590,X'226D6F72746973655F796A37357167776C6470706372716F735F5546455A565A3751324A3254414847494E51494E465735534F3622'),
('access','session',5,0,1772442300000,6538235474984335592,X'2273657373696F6E5F746765706E6E6C7569737274697266665F4D58574F4137423657574858545156464251324953544A324F4122'),
('repeats','job',59,0,1772442300000,7492136852058548355,X'22363435363230393733383732303322'),
('repeats','k',54,1772445900000,1772442300000,7492136852058548372,X'36'),
('scopes','camunda.vars.limit',22,0,1772442300000,6538235474984335597,X'353030'),
('erasure','erased',32,0,1772442300000,6538235474984335654,X'22363435363230393637363736383022'),
('erasure','half erased',47,0,1772442300000,6538235474984335656,X'22363435363230393637363737343422'),
('waits','colour',47,0,1772442300000,6538235474984335660,X'22677265656E22');
INSERT INTO mortise_laggards VALUES
('erasure',64562096767552,36,2,0,6538235474984335635),
('waits',64562096768384,19,2,0,6538235474984335680);
INSERT INTO mortise_mailboxes VALUES
('functions','reply','k',38,1,0,1772442300000000,0,'','',6538235474984335749),
('messages','a','r',41,1,0,1772442300000000,0,'','[{"instance":64562096766976,"last":1}]',6538235474984335610),
('messages','order','k',61,0,2,1772442300000001,0,'','',6538235474984335607),
('repeats','go','k',54,0,1,1772442300000002,0,'','',7492136852058548366),
('secrets','pin','p-1',2,0,1,1772442300000000,0,'','',6538235474984335585),
('waits','early','r-1',1,0,1,1772442300000000,0,'','',6538235474984335674),
('waits','never','r-1',1,1,0,1772442300000000,0,'','',6538235474984335701),
('waits','paid','r-1',1,1,0,1772442300000000,0,'','',6538235474984335689);
INSERT INTO mortise_message_holds VALUES
('messages',33,6538235474984335614);
INSERT INTO mortise_messages VALUES
('secrets','pin','p-1',1772442300000000,2,'',1772445900000,'','',0,0,6538235474984335585,X'7B2270696E223A7B222473656E736974697665223A222F2F372F5A57356A427852564957765534556553477078634238477A6D3379416D544774456D59364776336138464D35646A50457A67626868517A454F435445694D4B6B486D303D227D7D'),
('repeats','go','k',1772442300000001,54,'m-1',1772445900000,'
"p"
"#64562097387200"
','',0,0,7492136852058548366,X'7B226E223A347D'),
('messages','order','k',1772442300000000,61,'',1772445900000,'
"p"
"#64562096766912"
','',0,0,6538235474984335606,X'7B226E223A317D'),
('messages','order','k',1772442300000001,61,'',1772445900000,'','',0,0,6538235474984335607,X'7B226E223A327D'),
('waits','early','r-1',1772442300000000,1,'',1772528700000,'','',0,0,6538235474984335674,X'');
INSERT INTO mortise_near_receipts VALUES
('repeats','a start',27,'instance.start 23cd5be806f8801564321a101a98da8a signed 9dbd30e7cbb76924 1476d35bead4c9cb24cfc5c55dbc2c05',1772442300000,7492136852058548351,X'3634353632303937333837323030'),
('repeats','b variables',27,'instance.setVariables 3b502ae4c78443d788e0984e833142a7 signed 9dbd30e7cbb76924 3f2a0fed607b18614801db867cbacc7c',1772442300000,7492136852058548359,X'7B7D'),
('repeats','c failure',27,'job.fail 128624217422134eaa283f8baa1f804b signed 9dbd30e7cbb76924 669b46044a7c26ee3dee0bba60155737',1772442300000,7492136852058548362,X'7B7D'),
('repeats','d completion',27,'job.complete 128624217422134eaa283f8baa1f804b signed 9dbd30e7cbb76924 5c6ed901ef9e76e77aac01f12eedc06c',1772442300000,7492136852058548365,X'7B7D'),
('repeats','f migration',27,'instance.migrate 3b502ae4c78443d788e0984e833142a7 signed 9dbd30e7cbb76924 7082e3af1e0867516dad84dea908d032',1772442300000,7492136852058548369,X'7B7D');
INSERT INTO mortise_operation_members VALUES
('operation',64562096772672,0,25,6538235474984335872,X'5B7B226B223A36343536323039363737323630387D2C7B226B223A36343536323039363737323534347D2C7B226B223A36343536323039363737323438307D2C7B226B223A36343536323039363737323431367D2C7B226B223A36343536323039363737323335327D2C7B226B223A36343536323039363737323238387D2C7B226B223A36343536323039363737323232347D2C7B226B223A36343536323039363737323136307D2C7B226B223A36343536323039363737323039367D2C7B226B223A36343536323039363737323033327D2C7B226B223A36343536323039363737313936387D2C7B226B223A36343536323039363737313930347D2C7B226B223A36343536323039363737313834307D2C7B226B223A36343536323039363737313737367D2C7B226B223A36343536323039363737313731327D2C7B226B223A36343536323039363737313634387D2C7B226B223A36343536323039363737313538347D2C7B226B223A36343536323039363737313532307D2C7B226B223A36343536323039363737313435367D2C7B226B223A36343536323039363737313339327D2C7B226B223A36343536323039363737313332387D2C7B226B223A36343536323039363737313236347D2C7B226B223A36343536323039363737313230307D2C7B226B223A36343536323039363737313133367D2C7B226B223A36343536323039363737313037327D2C7B226B223A36343536323039363737313030387D2C7B226B223A36343536323039363737303934347D2C7B226B223A36343536323039363737303838307D2C7B226B223A36343536323039363737303831367D2C7B226B223A36343536323039363737303735327D2C7B226B223A36343536323039363737303638387D2C7B226B223A36343536323039363737303632347D2C7B226B223A36343536323039363737303536307D2C7B226B223A36343536323039363737303439367D5D');
INSERT INTO mortise_operations VALUES
('repeats',64562097390720,18,'retry','completed',1772442300000003,1772442300000,0,1772442300000,0,0,0,0,'',0,0,'',0,0,'','',6538235474984335638,X'',X'6E756C6C'),
('operation',64562096772672,25,'cancel','running',1772442300000323,1772442300000,1772442300000,0,34,32,0,34,'32',0,0,'',0,0,'','',6538235474984335873,X'7B22616374696F6E223A2263616E63656C222C2266696C746572223A7B2270726F63657373223A2270222C227374617465223A22616374697665227D2C226B657973223A5B5D7D',X'6E756C6C');
INSERT INTO mortise_outbox VALUES
('',1798738523419044,6538235474984335836,0,54,'
"orders" mvvf1h18g 0',6538235474984335836),
('',1798738523419737,6538235474984335837,0,27,'
"orders" mvvf1gwqo 0',6538235474984335837),
('',1798738523420187,6538235474984335838,0,55,'
"operation" mvvf1h1a8 0',6538235474984335838),
('',1798738523420584,6538235474984335839,0,56,'
"operation" mvvf1h1c0 0',6538235474984335839),
('',1798738523420870,6538235474984335840,0,57,'
"operation" mvvf1h1ds 0',6538235474984335840),
('',1798738523421140,6538235474984335841,0,58,'
"operation" mvvf1h1fk 0',6538235474984335841),
('',1798738523421456,6538235474984335842,0,59,'
"operation" mvvf1h1hc 0',6538235474984335842),
('',1798738523421737,6538235474984335843,0,60,'
"operation" mvvf1h1j4 0',6538235474984335843),
('',1798738523422016,6538235474984335844,0,61,'
"operation" mvvf1h1kw 0',6538235474984335844),
('',1798738523422305,6538235474984335845,0,62,'
"operation" mvvf1h1mo 0',6538235474984335845),
('',1798738523422560,6538235474984335846,0,63,'
"operation" mvvf1h1og 0',6538235474984335846),
('',1798738523422835,6538235474984335847,0,0,'
"operation" mvvf1h1q8 0',6538235474984335847),
('',1798738523423105,6538235474984335848,0,1,'
"operation" mvvf1h1s0 0',6538235474984335848),
('',1798738523423386,6538235474984335849,0,2,'
"operation" mvvf1h1ts 0',6538235474984335849),
('',1798738523423684,6538235474984335850,0,3,'
"operation" mvvf1h1vk 0',6538235474984335850),
('',1798738523423944,6538235474984335851,0,4,'
"operation" mvvf1h1xc 0',6538235474984335851),
('',1798738523424210,6538235474984335852,0,5,'
"operation" mvvf1h1z4 0',6538235474984335852),
('',1798738523424528,6538235474984335853,0,6,'
"operation" mvvf1h20w 0',6538235474984335853),
('',1798738523424804,6538235474984335854,0,7,'
"operation" mvvf1h22o 0',6538235474984335854),
('',1798738523425102,6538235474984335855,0,8,'
"operation" mvvf1h24g 0',6538235474984335855),
('',1798738523425511,6538235474984335856,0,9,'
"operation" mvvf1h268 0',6538235474984335856),
('',1798738523425821,6538235474984335857,0,10,'
"operation" mvvf1h280 0',6538235474984335857),
('',1798738523426107,6538235474984335858,0,11,'
"operation" mvvf1h29s 0',6538235474984335858),
('',1798738523426432,6538235474984335859,0,12,'
"operation" mvvf1h2bk 0',6538235474984335859),
('',1798738523426712,6538235474984335860,0,13,'
"operation" mvvf1h2dc 0',6538235474984335860),
('',1798738523427031,6538235474984335861,0,14,'
"operation" mvvf1h2f4 0',6538235474984335861),
('',1798738523427414,6538235474984335862,0,15,'
"operation" mvvf1h2gw 0',6538235474984335862),
('',1798738523427752,6538235474984335863,0,16,'
"operation" mvvf1h2io 0',6538235474984335863),
('',1798738523428078,6538235474984335864,0,17,'
"operation" mvvf1h2kg 0',6538235474984335864),
('',1798738523428430,6538235474984335865,0,18,'
"operation" mvvf1h2m8 0',6538235474984335865),
('',1798738523428735,6538235474984335866,0,19,'
"operation" mvvf1h2o0 0',6538235474984335866),
('',1798738523429048,6538235474984335867,0,20,'
"operation" mvvf1h2ps 0',6538235474984335867),
('',1798738523429411,6538235474984335868,0,21,'
"operation" mvvf1h2rk 0',6538235474984335868),
('',1798738523429723,6538235474984335869,0,22,'
"operation" mvvf1h2tc 0',6538235474984335869),
('',1798738523430010,6538235474984335870,0,23,'
"operation" mvvf1h2v4 0',6538235474984335870),
('',1798738523430397,6538235474984335871,0,24,'
"operation" mvvf1h2ww 0',6538235474984335871),
('',1798738523436445,6538235474984335873,0,24,'
"operation" mvvf1h2ww 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0',6538235474984335873),
('',1798738523444452,6538235474984335874,0,35,'
"large" mvvf1gx4w 0',6538235474984335874),
('',1798738523453525,6538235474984335875,0,35,'
"large" mvvf1gx4w 0',6538235474984335875);
INSERT INTO mortise_pause_marks VALUES
('',0,6538235474984335611),
('',1,6538235474984335611),
('',2,6538235474984335611),
('',3,6538235474984335611),
('',4,6538235474984335611),
('',5,6538235474984335611),
('',6,6538235474984335611),
('',7,6538235474984335611),
('',8,6538235474984335611),
('',9,6538235474984335611),
('',10,6538235474984335611),
('',11,6538235474984335611),
('',12,6538235474984335611),
('',13,6538235474984335611),
('',14,6538235474984335611),
('',15,6538235474984335611),
('',16,6538235474984335611),
('',17,6538235474984335611),
('',18,6538235474984335611),
('',19,6538235474984335611),
('',20,6538235474984335611),
('',21,6538235474984335611),
('',22,6538235474984335611),
('',23,6538235474984335611),
('',24,6538235474984335611),
('',25,6538235474984335611),
('',26,6538235474984335611),
('',27,6538235474984335611),
('',28,6538235474984335611),
('',29,6538235474984335611),
('',30,6538235474984335611),
('',31,6538235474984335611),
('',32,6538235474984335611),
('',33,6538235474984335611),
('',34,6538235474984335611),
('',35,6538235474984335611),
('',36,6538235474984335611),
('',37,6538235474984335611),
('',38,6538235474984335611),
('',39,6538235474984335611),
('',40,6538235474984335611),
('',41,6538235474984335611),
('',42,6538235474984335611),
('',43,6538235474984335611),
('',44,6538235474984335611),
('',45,6538235474984335611),
('',46,6538235474984335611),
('',47,6538235474984335611),
('',48,6538235474984335611),
('',49,6538235474984335611),
('',50,6538235474984335611),
('',51,6538235474984335611),
('',52,6538235474984335611),
('',53,6538235474984335611),
('',54,6538235474984335611),
('',55,6538235474984335611),
('',56,6538235474984335611),
('',57,6538235474984335611),
('',58,6538235474984335611),
('',59,6538235474984335611),
('',60,6538235474984335611),
('',61,6538235474984335611),
('',62,6538235474984335611),
('',63,6538235474984335611);
INSERT INTO mortise_receipts VALUES
('repeats','a start',44,'instance.start 23cd5be806f8801564321a101a98da8a signed 9dbd30e7cbb76924 1476d35bead4c9cb24cfc5c55dbc2c05',1772442300000,7492136852058548349,X''),
('repeats','b variables',12,'instance.setVariables 3b502ae4c78443d788e0984e833142a7 signed 9dbd30e7cbb76924 3f2a0fed607b18614801db867cbacc7c',1772442300000,7492136852058548357,X''),
('repeats','c failure',17,'job.fail 128624217422134eaa283f8baa1f804b signed 9dbd30e7cbb76924 669b46044a7c26ee3dee0bba60155737',1772442300000,7492136852058548360,X''),
('repeats','d completion',0,'job.complete 128624217422134eaa283f8baa1f804b signed 9dbd30e7cbb76924 5c6ed901ef9e76e77aac01f12eedc06c',1772442300000,7492136852058548363,X''),
('repeats','e message',10,'message.publish 7ce9e097081bece847e63fde1ed1430a signed 9dbd30e7cbb76924 2566b65d97d6cf0cabb5c0e668c89115',1772442300000,7492136852058548366,X'7B22496E7374616E636573223A5B36343536323039373338373230305D2C224B657074556E74696C223A313737323434353930303030302C224475706C6963617465223A66616C73652C2248656C64223A66616C73657D'),
('repeats','f migration',22,'instance.migrate 3b502ae4c78443d788e0984e833142a7 signed 9dbd30e7cbb76924 7082e3af1e0867516dad84dea908d032',1772442300000,7492136852058548367,X''),
('repeats','g signal',6,'signal.broadcast b2b5758525a76e2df1096e39ce403467 signed 9dbd30e7cbb76924 a4e542382c228e65db321cfc6958c118',1772442300000,7492136852058548370,X'7B7D'),
('repeats','h entry',2,'kv.put d886ab6e3b9f0a2ed95d422431387b51 signed 9dbd30e7cbb76924 ee2ae9bc55ba201490638ef9b0c44de1',1772442300000,7492136852058548372,X'7B2254656E616E74223A2272657065617473222C224B6579223A226B222C2245546167223A225C22363766393661633539623930323839345C22222C2255706461746564223A22323032362D30332D30325430393A30353A30305A222C2245787069726573223A22323032362D30332D30325431303A30353A30305A227D'),
('repeats','i job type',37,'jobType.put 44424e08eed91055d87a17c0f625f772 signed 9dbd30e7cbb76924 ce17319987763db94f867280293e3847',1772442300000,7492136852058548374,X'7B7D'),
('repeats','j retention',16,'retention.set 67c800fc2ef2520ff25708d9364e854f signed 9dbd30e7cbb76924 7ad18af95986198d2d70ca0d945e4378',1772442300000,7492136852058548382,X'7B22496E7374616E636573223A32383830303030303030303030302C22486973746F7279223A302C224576656E7473223A307D'),
('repeats','k operation',20,'operation.start 3d1683bd6d33b370c27a1f466bb658ed signed 9dbd30e7cbb76924 ec9bd0d8cc83fa2c1b8878b818a4ff7e',1772442300000,7492136852058548384,X'7B224B6579223A36343536323039373339303732302C22416374696F6E223A227265747279222C225374617465223A2272756E6E696E67222C224172726976616C223A313737323434323330303030303030332C2243726561746564223A313737323434323330303030302C22447565223A313737323434323330303030302C22456E646564223A302C22546F74616C223A302C22446F6E65223A302C224661696C6564223A302C224D656D62657273223A302C22437572736F72223A22222C224661696C75726573223A6E756C6C2C224974656D697A6564223A66616C73652C22496E7374616E6365223A302C22506C616365223A22222C225570546F223A302C2252657472696564223A302C224163746F72223A22222C2241756469746564223A22227D');
INSERT INTO mortise_resource_singletons VALUES
('erasure','settings',6538235474984335628);
INSERT INTO mortise_resource_types VALUES
('erasure','settings',1,1,1772442300000,6538235474984335626,X'7B2261737065637473223A7B7D2C2273696E676C65746F6E223A747275657D'),
('waits','note',1,1,1772442300000,6538235474984335657,X'7B2261737065637473223A7B226D61696E223A7B7D7D7D');
INSERT INTO mortise_resource_versions VALUES
('erasure','only',1,36,'settings','erasure',1,1772442300000,1772442300000,1,'','current','','','','','','','','','','',6538235474984335628,X'7B7D'),
('waits','n-1',1,19,'note','waits',1,1772442300000,1772442300000,1,'','current','','','','','','','','','','aspects.main6aspects.main.text4first',6538235474984335659,X'7B226D61696E223A7B2274657874223A226669727374227D7D');
INSERT INTO mortise_resources VALUES
('erasure','only',36,'settings',1,0,0,1772442300000,0,6538235474984335628,X'7B7D'),
('waits','n-1',19,'note',1,0,0,1772442300000,0,6538235474984335659,X'7B7D');
INSERT INTO mortise_retention_policies VALUES
('erasure','',7776000000000000,0,0,6538235474984335623),
('erasure','brief',1000000000,0,0,6538235474984335625),
('repeats','p',28800000000000,0,0,7492136852058548382);
INSERT INTO mortise_schema VALUES
('',2,'0a1f19bbcd7785ba3b646935',6538235474984335492);
INSERT INTO mortise_search_correlations VALUES
('messages',64562096766912,1,63,64562096766912,64562096766912,64562096766912,'p',64562096766785,'start','order','k',1772442300000,6538235474984335646),
('repeats',64562097387200,15,27,64562097387205,64562097387204,64562097387200,'p',64562096766337,'go','go','k',1772442300000,6538235474984335646);
INSERT INTO mortise_search_evaluations VALUES
('orders',64562096764419,24,64562096764416,64562096764416,64562096764416,'order',1,64562096764353,'percent',64562096764418,'','discount',1,64562096764289,1772442000000,'',7,6538235474984335521,'{"total":250}','15','[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":15,"inputs":[{"id":"in","name":"total","value":250}],"rules":[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]}]'),
('orders',64562096764480,25,64562096764480,0,0,'',0,0,'',0,'','discount',1,64562096764289,1772442300000,'',1,6538235474984335521,'{"total":7}','0','[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":0,"inputs":[{"id":"in","name":"total","value":7}],"rules":[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]}]'),
('orders',64562096764547,26,64562096764544,64562096764544,64562096764544,'order',1,64562096764353,'percent',64562096764546,'','discount',1,64562096764289,1772442300000,'',7,6538235474984335646,'{"total":20}','0','[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":0,"inputs":[{"id":"in","name":"total","value":20}],"rules":[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]}]'),
('orders',64562096764611,27,64562096764608,64562096764608,64562096764608,'order',1,64562096764353,'percent',64562096764610,'','discount',1,64562096764289,1772442300000,'',7,6538235474984335646,'{"total":300}','15','[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":15,"inputs":[{"id":"in","name":"total","value":300}],"rules":[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]}]');
INSERT INTO mortise_search_incidents VALUES
('orders',64562096764422,24,64562096764416,64562096764416,64562096764416,'order',1,64562096764353,'ship',64562096764420,'',64562096764421,'job-failed','broken','resolved',1772442000000,1772442300000,6538235474984335521);
INSERT INTO mortise_search_instances VALUES
('durations',64562096764096,19,1772442000000000,1,64562096764033,'',0,0,64562096764096,1772442000000,1772442100000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,6538235474984335512,0,'',6538235474984335521,'','sw','','','variables.d4PT100S','d"PT100S"8','1scompleted00002wcompleted001000000','','10d"PT100S"p0'),
('durations',64562096764160,20,1772442000000001,1,64562096764033,'',0,0,64562096764160,1772442000000,1772442200000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,6538235474984335513,0,'',6538235474984335521,'','sw','','','variables.d4PT200S','d"PT200S"8','1scompleted00002wcompleted002000000','','10d"PT200S"p0'),
('durations',64562096764224,21,1772442000000002,1,64562096764033,'',0,0,64562096764224,1772442000000,1772442290000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,6538235474984335514,0,'',6538235474984335521,'','sw','','','variables.d4PT290S','d"PT290S"8','1scompleted00002wcompleted002900000','','10d"PT290S"p0'),
('orders',64562096764416,24,1772442000000003,1,64562096764353,'o-1',0,0,64562096764416,1772442000000,1772442300000,0,0,'order','completed',0,'end',0,5898026212653975130,'rush','',0,22,22,6538235474984335518,0,'end',6538235474984335521,'','endpercentshipstart','','completedfailed','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-1variables.parcel4p-1variables.percent3>5000115variables.total3>5000225','customer{"id":"c-17"}13items[{"sku":"sku-o-1"}]19parcel"p-1"5percent152total2503','1startcompleted00002percentcompleted00004shipcompleted0030000007endcompleted03000003000000','1354shipship10failed00broken1-631654shipship21completed03000001-63','10customer{"id":"c-17"}order010items[{"sku":"sku-o-1"}]order010total250order080percent15percent0170parcel"p-1"ship300000'),
('answers',64562096766144,51,1772442300000152,1,64562096766017,'',0,0,64562096766144,1772442300000,0,0,0,'poll','active',0,'',0,534047077928698669,'','',0,16,16,6538235474984335572,0,'',6538235474984335646,'vote','startvote','','completed','variables.result5variables.result4first','result["first"]9','1startcompleted00002voteactive1003votecompleted000025voteactive0002','1273votecountcompleting13completed001-127','143choice"first"vote0150result["first"]vote0'),
('erasure',64562096767424,7,1772442300000173,1,64562096767169,'',0,0,64562096767424,1772442300000,1772442300000,0,0,'brief','completed',0,'end',0,5107636065030884173,'','',0,7,7,6538235474984335629,0,'end',6538235474984335646,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('erasure',64562096767488,8,1772442300000174,1,64562096767233,'',0,0,64562096767488,1772442300000,1772442300000,0,0,'kept','completed',0,'end',0,4924773601270304192,'','',0,7,7,6538235474984335630,0,'end',6538235474984335646,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('erasure',64562096767552,9,1772442300000175,1,64562096767361,'',0,0,64562096767552,1772442300000,0,0,0,'listen','active',1,'',0,3730616173687754090,'','',0,6,6,6538235474984335635,0,'',6538235474984335646,'news','newsstart','','','','','1startcompleted00002newsactive000','',''),
('erasure',64562096767616,10,1772442300000176,1,64562096767361,'',0,0,64562096767616,1772442300000,1772442300000,0,0,'listen','completed',0,'end',0,6379219006592607334,'','',0,12,12,6538235474984335635,0,'end',6538235474984335646,'','endnewsstart','','','variables.address4Quay 4','address"Quay 4"8','1startcompleted00002newscompleted00004endcompleted0000','','70address"Quay 4"news0'),
('large',64562096764864,31,1772442300000005,1,64562096764801,'',0,0,64562096764864,1772442300000,0,0,0,'ledger','active',0,'',0,1729401031552166714,'','',0,16,16,6538235474984335539,0,'',6538235474984335646,'pass','editpassstart','','completed','variables.draft4finalvariables.text4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','draft"final"7text"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"2102','1startcompleted00002editcompleted00004passactive000','1232editedit13completed001-63','10textledger080draft"000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"ledgereditor090draft"111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"ledgereditor0100draft"222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"ledgereditor0110draft"333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"ledgereditor0130draft"final"edit0'),
('large',64562096764928,32,1772442300000007,1,64562096764737,'',64562096764864,64562096764868,64562096764864,1772442300000,0,0,0,'reader','active',0,'',0,9118004487241249550,'','',0,7,7,6538235474984335539,0,'',6538235474984335646,'read','readstart','','','variables.draft4finalvariables.text4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','draft"final"7text"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"2102','1startcompleted00002readactive000','','10draft"final"reader010textreader0'),
('large',64562096765120,35,1772442300000009,1,64562096764993,'',0,0,64562096765120,1772442300000,0,0,0,'wide','active',0,'',0,2052597012078922920,'','',1,269,269,6538235474984335542,0,'',6538235474984335646,'each','eachstart','','','','','1startcompleted00002eachactive1003eachactive00025eachactive00027eachactive00029eachactive000211eachactive000213eachactive000215eachactive000217eachactive000219eachactive000221eachactive000223eachactive000225eachactive000227eachactive000229eachactive000231eachactive000233eachactive000235eachactive000237eachactive000239eachactive000241eachactive000243eachactive000245eachactive000247eachactive000249eachactive000251eachactive000253eachactive000255eachactive000257eachactive000259eachactive000261eachactive000263eachactive0002','',''),
('messages',64562096766912,63,1772442300000168,1,64562096766785,'',0,0,64562096766912,1772442300000,0,0,0,'p','active',0,'',0,6337581711258520251,'','',0,8,8,6538235474984335606,0,'',6538235474984335646,'work','startwork','','','variables.n3>500001','n11','1startcompleted00002workactive000','','20n1start0'),
('messages',64562096766976,0,1772442300000170,1,64562096766849,'',0,0,64562096766976,1772442300000,0,0,0,'two','active',1,'',0,2467290413236053040,'','',0,7,7,6538235474984335610,0,'',6538235474984335646,'a','astart','','','variables.ref4r','ref"r"3','1startcompleted00002aactive000','','10ref"r"two0'),
('orders',64562096764544,26,1772442300000000,1,64562096764353,'o-2',0,0,64562096764544,1772442300000,0,0,0,'order','active',0,'',0,7505900281379836837,'','',0,12,12,6538235474984335523,0,'',6538235474984335646,'ship','percentshipstart','','','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-2variables.percent3=variables.total3>500012','customer{"id":"c-17"}13items[{"sku":"sku-o-2"}]19percent01total202','1startcompleted00002percentcompleted00004shipactive000','','10customer{"id":"c-17"}order010items[{"sku":"sku-o-2"}]order010total20order080percent0percent0'),
('orders',64562096764608,27,1772442300000002,1,64562096764353,'o-3',0,0,64562096764608,1772442300000,0,0,0,'order','active',0,'',0,7505900281379836837,'','',0,12,12,6538235474984335524,0,'',6538235474984335646,'ship','percentshipstart','','','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-3variables.percent3>5000115variables.total3>500023','customer{"id":"c-17"}13items[{"sku":"sku-o-3"}]19percent152total3003','1startcompleted00002percentcompleted00004shipactive000','','10customer{"id":"c-17"}order010items[{"sku":"sku-o-3"}]order010total300order080percent15percent0'),
('repeats',64562097387200,27,1772442300000000,1,64562096766401,'b-1',0,0,64562097387200,1772442300000,0,0,0,'q','active',0,'',0,7395353085864620845,'rush','',0,21,21,7492136852058548369,0,'',6538235474984335646,'last','firstgolaststart','','completedfailed','variables.n3>500004','n41','1startcompleted00002firstcompleted00004gocompleted00006lastactive000','932firstfirst12failed00later1-6208631032firstfirst12completed001-620863','10n1p080n2p0110n3first0160n4go0'),
('schedule',64562096767104,2,1772442300000171,1,64562096767041,'',0,0,64562096767104,1772442300000,0,0,0,'billing','active',0,'',0,736078125384776346,'','',0,7,7,6538235474984335618,0,'',6538235474984335646,'bill','billdaily','','','variables.scheduledAt42026-02-27T08:00:00Z','scheduledAt"2026-02-27T08:00:00Z"22','1dailycompleted00002billactive000','','10scheduledAt"2026-02-27T08:00:00Z"billing0'),
('scopes',64562096766656,59,1772442300000163,1,64562096766465,'',0,0,64562096766656,1772442300000,0,0,0,'saga','active',0,'',0,1613105215539228557,'','',0,13,13,6538235474984335602,0,'',6538235474984335646,'pay','bookpaystart','','completed','variables.booking4b-1','booking"b-1"5','1startcompleted00002bookcompleted00004payactive000','832bookbook13completed001-191','62seat"12A"book090booking"b-1"book0'),
('scopes',64562096766720,60,1772442300000166,1,64562096766529,'',0,0,64562096766720,1772442300000,0,0,0,'case','active',0,'',0,2410049564514954831,'','',0,10,10,6538235474984335603,0,'',6538235474984335646,'look','lookstarttools','','','','','1startcompleted00002toolsactive0003toolsactive10024lookactive0003','','62topic"tides"tools072adHocSubProcessElements[{"elementId":"look","elementName":"","documentation":"","properties":{}},{"elementId":"unused","elementName":"","documentation":"","properties":{}}]tools0'),
('secrets',64562096766272,53,1772442300000157,1,64562096766209,'p-1',0,0,64562096766272,1772442300000,0,0,1,'payment','active',0,'',0,-3368446644837263755,'','',0,12,12,6538235474984335580,0,'',6538235474984335646,'charge','authorizechargestart','job-failed','failed','variables.shop4s-1','shop"s-1"5','1startcompleted00002chargeactive0004authorizecompleted0000','1132chargecharge10failedlocal00declined1-63','10cardpayment010shop"s-1"payment072token"{{secrets.TOKEN}}"charge0'),
('tasks',64562096765696,44,1772442300000142,1,64562096765633,'offered',0,0,64562096765696,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,6,6,6538235474984335544,0,'',6538235474984335646,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('tasks',64562096765760,45,1772442300000144,1,64562096765633,'claimed',0,0,64562096765760,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,7,7,6538235474984335546,0,'',6538235474984335646,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('tasks',64562096765824,46,1772442300000146,1,64562096765633,'ended',0,0,64562096765824,1772442300000,1772442300000,0,0,'review','completed',0,'end',0,8707604219256980015,'','',0,15,15,6538235474984335555,0,'end',6538235474984335646,'','approveendstart','','completed','','','1startcompleted00002approvecompleted00005endcompleted0000','942approveauditcompleting13completed001-191',''),
('tasks',64562096765888,47,1772442300000148,1,64562096765633,'completing',0,0,64562096765888,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,8,8,6538235474984335556,0,'',6538235474984335646,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('erasure',64562096767744,12,1772442300000178,1,64562096767233,'',0,0,64562096767744,1772442300000,1772442300000,0,0,'kept','completed',0,'end',0,4924773601270304192,'','',0,7,7,6538235474984335655,0,'end',6538235474984335835,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('functions',64562096769856,45,1772442300000268,1,64562096769793,'sleep',0,0,64562096769856,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,35,35,6538235474984335723,0,'',6538235474984335835,'function.runnight','function.runfunction.startlegnightreserve','','completed','variables.legs3>5000112variables.wait4sleep','legs122wait"sleep"7','1function.startcompleted00002function.runactive0005reservecompleted00006legcompleted00007legcompleted00008legcompleted00009legcompleted000010legcompleted000011legcompleted000012legcompleted000013legcompleted000014legcompleted000015legcompleted000016legcompleted000017legcompleted000018nightactive0002','3532function.runfunction:trip13completedlocal001-63','10legs12trip010wait"sleep"trip0'),
('functions',64562096769920,46,1772442300000270,1,64562096769793,'canceled',0,0,64562096769920,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,6538235474984335735,0,'',6538235474984335835,'function.runnight','function.runfunction.startnightreserve','','completed','variables.legs3=variables.wait4canceled','legs01wait"canceled"10','1function.startcompleted00002function.runactive0005reservecompleted00006nightactive0002','1132function.runfunction:trip13completedlocal001-127','10legs0trip010wait"canceled"trip0'),
('functions',64562096769984,47,1772442300000272,1,64562096769793,'message',0,0,64562096769984,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,6538235474984335749,0,'',6538235474984335835,'function.runreply','function.runfunction.startreplyreserve','','completed','variables.legs3=variables.wait4message','legs01wait"message"9','1function.startcompleted00002function.runactive0005reservecompleted00006replyactive0002','1132function.runfunction:trip13completedlocal001-191','10legs0trip010wait"message"trip0'),
('functions',64562096770048,48,1772442300000274,1,64562096769793,'signal',0,0,64562096770048,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,6538235474984335763,0,'',6538235474984335835,'function.runreply','function.runfunction.startreplyreserve','','completed','variables.legs3=variables.wait4signal','legs01wait"signal"8','1function.startcompleted00002function.runactive0005reservecompleted00006replyactive0002','1132function.runfunction:trip13completedlocal001-255','10legs0trip010wait"signal"trip0'),
('functions',64562096770112,49,1772442300000276,1,64562096769793,'task',0,0,64562096770112,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,12,12,6538235474984335779,0,'',6538235474984335835,'approvefunction.run','approvefunction.runfunction.startreserve','','completed','variables.legs3=variables.wait4task','legs01wait"task"6','1function.startcompleted00002function.runactive0005reservecompleted00006approveactive0002','1232function.runfunction:trip13completedlocal001-319','10legs0trip010wait"task"trip0'),
('functions',64562096770176,50,1772442300000279,1,64562096769793,'call',0,0,64562096770176,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,12,12,6538235474984335793,0,'',6538235474984335835,'function.runvisa','function.runfunction.startreservevisa','','completed','variables.legs3=variables.wait4call','legs01wait"call"6','1function.startcompleted00002function.runactive0005reservecompleted00006visaactive0002','1232function.runfunction:trip13completedlocal001-383','10legs0trip010wait"call"trip0116country"NZ"visa0'),
('functions',64562096770240,51,1772442300000281,1,64562096769729,'',64562096770176,64562096770182,64562096770176,1772442300000,0,0,0,'visa','active',0,'',0,8609886484545980883,'','',0,7,7,6538235474984335793,0,'',6538235474984335835,'grant','grantstart','','','variables.country4NZ','country"NZ"4','1startcompleted00002grantactive000','','10country"NZ"visa0'),
('functions',64562096770304,52,1772442300000283,1,64562096769793,'retry',0,0,64562096770304,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,13,13,6538235474984335807,0,'',6538235474984335835,'function.runretried:backoff','function.runfunction.startreserveretriedretried:backoff','','completed','variables.legs3=variables.wait4retry','legs01wait"retry"7','1function.startcompleted00002function.runactive0005reservecompleted00006retriedterminated00007retried:backoffactive0002','1332function.runfunction:trip13completedlocal001-511','10legs0trip010wait"retry"trip0'),
('functions',64562096770368,53,1772442300000285,1,64562096769793,'branches',0,0,64562096770368,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,13,13,6538235474984335822,0,'',6538235474984335835,'function.runstay','function.runfunction.startreserveroomstay','','completed','variables.legs3=variables.wait4branches','legs01wait"branches"10','1function.startcompleted00002function.runactive0005reservecompleted00006roomcompleted00007stayactive0002','1332function.runfunction:trip13completedlocal001-575','10legs0trip010wait"branches"trip0'),
('waits',64562096768000,16,1772442300000179,1,64562096767937,'',0,0,64562096768000,1772442300000,0,0,1,'incident','active',0,'',0,6144763239579444606,'','',0,9,9,6538235474984335667,0,'',6538235474984335835,'failing','failingstart','job-failed','failed','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002failingactive000','832failingwork10failed001-63','10id12345678901234567890incident010ref"r-1"incident0'),
('waits',64562096768128,18,1772442300000182,1,64562096768065,'',0,0,64562096768128,1772442300000,0,0,0,'leased','active',0,'',0,5487305416678900336,'','',0,7,7,6538235474984335669,0,'',6538235474984335835,'taken','starttaken','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002takenactive000','','10id12345678901234567890leased010ref"r-1"leased0'),
('waits',64562096768256,20,1772442300000184,1,64562096768193,'',0,0,64562096768256,1772442300000,0,0,0,'buffered','active',0,'',0,6184072619715033914,'','',0,7,7,6538235474984335673,0,'',6538235474984335835,'first','firststart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002firstactive000','','10id12345678901234567890buffered010ref"r-1"buffered0'),
('waits',64562096768384,22,1772442300000186,1,64562096768321,'',0,0,64562096768384,1772442300000,0,0,0,'suspended','active',1,'',0,4129562878801578642,'','',0,7,7,6538235474984335680,0,'',6538235474984335835,'missed','missedstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002missedactive000','','10id12345678901234567890suspended010ref"r-1"suspended0'),
('waits',64562096768512,24,1772442300000187,1,64562096768449,'',0,0,64562096768512,1772442300000,0,0,0,'timer','active',0,'',0,5365393070016708858,'','',0,6,6,6538235474984335687,0,'',6538235474984335835,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890timer010ref"r-1"timer0'),
('waits',64562096768640,26,1772442300000188,1,64562096768577,'',0,0,64562096768640,1772442300000,0,0,0,'message','active',0,'',0,4173149740521574798,'','',0,6,6,6538235474984335689,0,'',6538235474984335835,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890message010ref"r-1"message0'),
('waits',64562096768768,28,1772442300000189,1,64562096768705,'',0,0,64562096768768,1772442300000,0,0,0,'signal','active',0,'',0,2853826833539953928,'','',0,6,6,6538235474984335691,0,'',6538235474984335835,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890signal010ref"r-1"signal0'),
('waits',64562096768896,30,1772442300000190,1,64562096768833,'',0,0,64562096768896,1772442300000,0,0,0,'resource','active',0,'',0,2196106456951407801,'','',0,6,6,6538235474984335693,0,'',6538235474984335835,'saved','savedstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002savedactive000','','10id12345678901234567890resource010ref"r-1"resource0'),
('waits',64562096769024,32,1772442300000191,1,64562096768961,'',0,0,64562096769024,1772442300000,0,0,0,'call','active',0,'',0,730613669172450183,'','',0,6,6,6538235474984335695,0,'',6538235474984335835,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890call010ref"r-1"call0'),
('waits',64562096769088,33,1772442300000192,1,64562096767809,'',64562096769024,64562096769026,64562096769024,1772442300000,0,0,0,'child','active',0,'',0,1853570278664186619,'','',0,7,7,6538235474984335695,0,'',6538235474984335835,'task','starttask','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002taskactive000','','10id12345678901234567890child010ref"r-1"child0'),
('waits',64562096769216,35,1772442300000194,1,64562096769153,'',0,0,64562096769216,1772442300000,0,0,0,'wide','active',0,'',0,2052597012078922920,'','',1,146,146,6538235474984335697,0,'',6538235474984335835,'each','eachstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002eachactive1003eachactive00025eachactive00027eachactive00029eachactive000211eachactive000213eachactive000215eachactive000217eachactive000219eachactive000221eachactive000223eachactive000225eachactive000227eachactive000229eachactive000231eachactive000233eachactive000235eachactive000237eachactive000239eachactive000241eachactive000243eachactive000245eachactive000247eachactive000249eachactive000251eachactive000253eachactive000255eachactive000257eachactive000259eachactive000261eachactive000263eachactive0002','','10id12345678901234567890wide010ref"r-1"wide0'),
('waits',64562096769536,40,1772442300000265,1,64562096769473,'',0,0,64562096769536,1772442300000,0,0,0,'join','active',0,'',0,736200330665247347,'','',0,11,11,6538235474984335699,0,'',6538235474984335835,'slow','forkslowstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002forkcompleted00003slowactive000','','10id12345678901234567890join010ref"r-1"join0'),
('waits',64562096769664,42,1772442300000267,1,64562096769601,'',0,0,64562096769664,1772442300000,0,0,0,'race','active',0,'',0,5249695583516835968,'','',0,6,6,6538235474984335701,0,'',6538235474984335835,'first','firststart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002firstactive000','','10id12345678901234567890race010ref"r-1"race0');
INSERT INTO mortise_search_pages VALUES
('large',64562096765120,1,35,1772442300000,0,6538235474984335646,'65eachactive000267eachactive000269eachactive000271eachactive000273eachactive000275eachactive000277eachactive000279eachactive000281eachactive000283eachactive000285eachactive000287eachactive000289eachactive000291eachactive000293eachactive000295eachactive000297eachactive000299eachactive0002101eachactive0002103eachactive0002105eachactive0002107eachactive0002109eachactive0002111eachactive0002113eachactive0002115eachactive0002117eachactive0002119eachactive0002121eachactive0002123eachactive0002125eachactive0002127eachactive0002','',''),
('large',64562096765120,2,35,1772442300000,0,6538235474984335646,'129eachactive0002131eachactive0002133eachactive0002135eachactive0002137eachactive0002139eachactive0002141eachactive0002143eachactive0002145eachactive0002147eachactive0002149eachactive0002151eachactive0002153eachactive0002155eachactive0002157eachactive0002159eachactive0002161eachactive0002163eachactive0002165eachactive0002167eachactive0002169eachactive0002171eachactive0002173eachactive0002175eachactive0002177eachactive0002179eachactive0002181eachactive0002183eachactive0002185eachactive0002187eachactive0002189eachactive0002191eachactive0002','',''),
('large',64562096765120,3,35,1772442300000,0,6538235474984335646,'193eachactive0002195eachactive0002197eachactive0002199eachactive0002201eachactive0002203eachactive0002205eachactive0002207eachactive0002209eachactive0002211eachactive0002213eachactive0002215eachactive0002217eachactive0002219eachactive0002221eachactive0002223eachactive0002225eachactive0002227eachactive0002229eachactive0002231eachactive0002233eachactive0002235eachactive0002237eachactive0002239eachactive0002241eachactive0002243eachactive0002245eachactive0002247eachactive0002249eachactive0002251eachactive0002253eachactive0002255eachactive0002','',''),
('large',64562096765120,4,35,1772442300000,0,6538235474984335646,'257eachactive0002259eachactive0002261eachactive0002263eachactive0002265eachactive0002','',''),
('waits',64562096769216,1,35,1772442300000,0,6538235474984335835,'65eachactive000267eachactive000269eachactive000271eachactive000273eachactive000275eachactive000277eachactive000279eachactive000281eachactive000283eachactive000285eachactive000287eachactive000289eachactive000291eachactive000293eachactive000295eachactive000297eachactive000299eachactive0002101eachactive0002103eachactive0002105eachactive0002107eachactive0002109eachactive0002111eachactive0002113eachactive0002115eachactive0002117eachactive0002119eachactive0002121eachactive0002123eachactive0002125eachactive0002127eachactive0002','',''),
('waits',64562096769216,2,35,1772442300000,0,6538235474984335835,'129eachactive0002131eachactive0002133eachactive0002135eachactive0002137eachactive0002139eachactive0002141eachactive0002','','');
INSERT INTO mortise_search_shapes VALUES
('durations',2523930947712126933,'p','completed',0,'',0,6538235474984335521,'','sw','',''),
('orders',5898026212653975130,'order','completed',0,'end',0,6538235474984335521,'','endpercentshipstart','','completedfailed'),
('answers',534047077928698669,'poll','active',0,'',0,6538235474984335646,'vote','startvote','','completed'),
('erasure',3730616173687754090,'listen','active',1,'',0,6538235474984335646,'news','newsstart','',''),
('erasure',4924773601270304192,'kept','completed',0,'end',0,6538235474984335646,'','endstart','',''),
('erasure',5107636065030884173,'brief','completed',0,'end',0,6538235474984335646,'','endstart','',''),
('erasure',6379219006592607334,'listen','completed',0,'end',0,6538235474984335646,'','endnewsstart','',''),
('erasure',7575861723479437834,'tell','completed',0,'end',0,6538235474984335646,'','endnewsstart','',''),
('large',1729401031552166714,'ledger','active',0,'',0,6538235474984335646,'pass','editpassstart','','completed'),
('large',2052597012078922920,'wide','active',0,'',0,6538235474984335646,'each','eachstart','',''),
('large',9118004487241249550,'reader','active',0,'',0,6538235474984335646,'read','readstart','',''),
('messages',2467290413236053040,'two','active',1,'',0,6538235474984335646,'a','astart','',''),
('messages',6337581711258520251,'p','active',0,'',0,6538235474984335646,'work','startwork','',''),
('orders',7505900281379836837,'order','active',0,'',0,6538235474984335646,'ship','percentshipstart','',''),
('repeats',7395353085864620845,'q','active',0,'',0,6538235474984335646,'last','firstgolaststart','','completedfailed'),
('schedule',736078125384776346,'billing','active',0,'',0,6538235474984335646,'bill','billdaily','',''),
('scopes',1613105215539228557,'saga','active',0,'',0,6538235474984335646,'pay','bookpaystart','','completed'),
('scopes',2410049564514954831,'case','active',0,'',0,6538235474984335646,'look','lookstarttools','',''),
('secrets',-3368446644837263755,'payment','active',0,'',0,6538235474984335646,'charge','chargestart','job-failed','failed'),
('tasks',8621112663071435279,'review','active',0,'',0,6538235474984335646,'approve','approvestart','',''),
('tasks',8707604219256980015,'review','completed',0,'end',0,6538235474984335646,'','approveendstart','','completed'),
('functions',-2276089482951207289,'trip','active',0,'',0,6538235474984335835,'function.run','function.runfunction.start','','completed'),
('functions',8609886484545980883,'visa','active',0,'',0,6538235474984335835,'grant','grantstart','',''),
('waits',730613669172450183,'call','active',0,'',0,6538235474984335835,'wait','startwait','',''),
('waits',736200330665247347,'join','active',0,'',0,6538235474984335835,'slow','forkslowstart','',''),
('waits',1853570278664186619,'child','active',0,'',0,6538235474984335835,'task','starttask','',''),
('waits',2052597012078922920,'wide','active',0,'',0,6538235474984335835,'each','eachstart','',''),
('waits',2196106456951407801,'resource','active',0,'',0,6538235474984335835,'saved','savedstart','',''),
('waits',2853826833539953928,'signal','active',0,'',0,6538235474984335835,'wait','startwait','',''),
('waits',4129562878801578642,'suspended','active',1,'',0,6538235474984335835,'missed','missedstart','',''),
('waits',4173149740521574798,'message','active',0,'',0,6538235474984335835,'wait','startwait','',''),
('waits',5249695583516835968,'race','active',0,'',0,6538235474984335835,'first','firststart','',''),
('waits',5365393070016708858,'timer','active',0,'',0,6538235474984335835,'wait','startwait','',''),
('waits',5487305416678900336,'leased','active',0,'',0,6538235474984335835,'taken','starttaken','',''),
('waits',6144763239579444606,'incident','active',0,'',0,6538235474984335835,'failing','failingstart','job-failed','failed'),
('waits',6184072619715033914,'buffered','active',0,'',0,6538235474984335835,'first','firststart','','');
INSERT INTO mortise_search_terms VALUES
('answers','4first',4536933072480666270,1772442300000152,64562096766144,51,6538235474984335646),
('durations','4PT100S',5779698077003477136,1772442000000000,64562096764096,19,6538235474984335521),
('durations','4PT200S',5779698077003477136,1772442000000001,64562096764160,20,6538235474984335521),
('durations','4PT290S',5779698077003477136,1772442000000002,64562096764224,21,6538235474984335521),
('erasure','4Quay 4',6044505465716188194,1772442300000176,64562096767616,10,6538235474984335646),
('functions','3=',4774748011032940996,1772442300000270,64562096769920,46,6538235474984335835),
('functions','3=',4774748011032940996,1772442300000272,64562096769984,47,6538235474984335835),
('functions','3=',4774748011032940996,1772442300000274,64562096770048,48,6538235474984335835),
('functions','3=',4774748011032940996,1772442300000276,64562096770112,49,6538235474984335835),
('functions','3=',4774748011032940996,1772442300000279,64562096770176,50,6538235474984335835),
('functions','3=',4774748011032940996,1772442300000283,64562096770304,52,6538235474984335835),
('functions','3=',4774748011032940996,1772442300000285,64562096770368,53,6538235474984335835),
('functions','3>5000112',4774748011032940996,1772442300000268,64562096769856,45,6538235474984335835),
('functions','4NZ',5234833862554931915,1772442300000281,64562096770240,51,6538235474984335835),
('functions','4branches',7911401439066271578,1772442300000285,64562096770368,53,6538235474984335835),
('functions','4call',7911401439066271578,1772442300000279,64562096770176,50,6538235474984335835),
('functions','4canceled',7911401439066271578,1772442300000270,64562096769920,46,6538235474984335835),
('functions','4message',7911401439066271578,1772442300000272,64562096769984,47,6538235474984335835),
('functions','4retry',7911401439066271578,1772442300000283,64562096770304,52,6538235474984335835),
('functions','4signal',7911401439066271578,1772442300000274,64562096770048,48,6538235474984335835),
('functions','4sleep',7911401439066271578,1772442300000268,64562096769856,45,6538235474984335835),
('functions','4task',7911401439066271578,1772442300000276,64562096770112,49,6538235474984335835),
('large','4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',3249357737259939129,1772442300000005,64562096764864,31,6538235474984335646),
('large','4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',3249357737259939129,1772442300000007,64562096764928,32,6538235474984335646),
('large','4final',855267235318725459,1772442300000005,64562096764864,31,6538235474984335646),
('large','4final',855267235318725459,1772442300000007,64562096764928,32,6538235474984335646),
('messages','3>500001',5779703574561618191,1772442300000168,64562096766912,63,6538235474984335646),
('messages','4r',8477792012182767580,1772442300000170,64562096766976,0,6538235474984335646),
('orders','3=',8115027089576618758,1772442300000000,64562096764544,26,6538235474984335646),
('orders','3>5000115',8115027089576618758,1772442000000003,64562096764416,24,6538235474984335521),
('orders','3>5000115',8115027089576618758,1772442300000002,64562096764608,27,6538235474984335646),
('orders','3>500012',6724686520189012643,1772442300000000,64562096764544,26,6538235474984335646),
('orders','3>5000225',6724686520189012643,1772442000000003,64562096764416,24,6538235474984335521),
('orders','3>500023',6724686520189012643,1772442300000002,64562096764608,27,6538235474984335646),
('orders','4c-17',4389365094726308937,1772442000000003,64562096764416,24,6538235474984335521),
('orders','4c-17',4389365094726308937,1772442300000000,64562096764544,26,6538235474984335646),
('orders','4c-17',4389365094726308937,1772442300000002,64562096764608,27,6538235474984335646),
('orders','4p-1',6763421348589755798,1772442000000003,64562096764416,24,6538235474984335521),
('orders','4rush',7822222551693116096,1772442000000003,64562096764416,24,6538235474984335521),
('orders','4sku-o-1',8641497043592531787,1772442000000003,64562096764416,24,6538235474984335521),
('orders','4sku-o-2',8641497043592531787,1772442300000000,64562096764544,26,6538235474984335646),
('orders','4sku-o-3',8641497043592531787,1772442300000002,64562096764608,27,6538235474984335646),
('repeats','3>500004',5779703574561618191,1772442300000000,64562097387200,27,6538235474984335646),
('repeats','4rush',7822222551693116096,1772442300000000,64562097387200,27,6538235474984335646),
('schedule','42026-02-27T08:00:00Z',9181549566117477617,1772442300000171,64562096767104,2,6538235474984335646),
('scopes','4b-1',6812831653533062187,1772442300000163,64562096766656,59,6538235474984335646),
('secrets','4s-1',9162319743529092332,1772442300000157,64562096766272,53,6538235474984335646),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000179,64562096768000,16,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000182,64562096768128,18,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000184,64562096768256,20,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000186,64562096768384,22,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000187,64562096768512,24,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000188,64562096768640,26,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000189,64562096768768,28,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000190,64562096768896,30,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000191,64562096769024,32,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000192,64562096769088,33,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000194,64562096769216,35,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000265,64562096769536,40,6538235474984335835),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000267,64562096769664,42,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000179,64562096768000,16,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000182,64562096768128,18,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000184,64562096768256,20,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000186,64562096768384,22,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000187,64562096768512,24,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000188,64562096768640,26,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000189,64562096768768,28,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000190,64562096768896,30,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000191,64562096769024,32,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000192,64562096769088,33,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000194,64562096769216,35,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000265,64562096769536,40,6538235474984335835),
('waits','4r-1',8477792012182767580,1772442300000267,64562096769664,42,6538235474984335835);
INSERT INTO mortise_secrets VALUES
('secrets','TOKEN',1772442300000,'9dbd30e7cbb76924',6538235474984335573,X'DCE609B3F87039FA2F9E2F090BAF3AD526D4FB8525C7A4B9D0D9D8C913A150AD63F4');
INSERT INTO mortise_sensitive_names VALUES
('secrets','card',6538235474984335574),
('secrets','pin',6538235474984335574);
INSERT INTO mortise_sessions VALUES
('','tgepnnluisrtirff',1772442300000,'',1772445900000,0,6538235474984335591,X'A75ACE30662BB87DBD9A8DC633630F3A3083F202B95A61012E07D4D9F8FBEC76',X'7B226E616D65223A22636C65726B222C2263726564656E7469616C223A226F6964633A3432222C226772616E7473223A5B7B22726F6C65223A22636C65726B222C2274656E616E74223A227461736B73227D5D7D');
INSERT INTO mortise_shared_values VALUES
('large',64562096764864,'g6Kiia5Zbr1_j1J4om8SBliwqhk2D9ptKgydmZK1U-4',0,31,1,1,6538235474984335539,X''),
('large',64562096764864,'g6Kiia5Zbr1_j1J4om8SBliwqhk2D9ptKgydmZK1U-4',1,31,0,0,6538235474984335539,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122');
INSERT INTO mortise_standalone_history VALUES
('orders',64562096764480,25,1772442300000,'',1,6538235474984335521,X'640000003A646973636F756E742076657273696F6E20312C2072756C6520313A203003001010646973636F756E740282D6BF8D81AE1D1201FC037B22696E70757473223A7B22746F74616C223A377D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A377D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D00');
INSERT INTO mortise_start_locks VALUES
('messages','p','k',61,64562096766912,6538235474984335607);
INSERT INTO mortise_statistics VALUES
('durations','p',1,1772442000000,1,0,6538235474984335521,0,3,3,0,0,0,0,6538235474984335521,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('durations','p',24,1772409600000,1,0,6538235474984335521,0,3,3,0,0,0,0,6538235474984335521,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('durations','p',768,1772236800000,1,0,6538235474984335521,0,3,3,0,0,0,0,6538235474984335521,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('orders','order',1,1772442000000,1,0,6538235474984335521,0,3,1,0,0,1,1,6538235474984335646,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('orders','order',24,1772409600000,1,0,6538235474984335521,0,3,1,0,0,1,1,6538235474984335646,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('orders','order',768,1772236800000,1,0,6538235474984335521,0,3,1,0,0,1,1,6538235474984335646,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('answers','poll',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'05737461727401010000000000010000000101000A73746172745F766F746500000000000001000004766F74650201000000000001000000010100'),
('answers','poll',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'05737461727401010000000000010000000101000A73746172745F766F746500000000000001000004766F74650201000000000001000000010100'),
('answers','poll',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'05737461727401010000000000010000000101000A73746172745F766F746500000000000001000004766F74650201000000000001000000010100'),
('erasure','brief',1,1772442000000,1,0,6538235474984335646,0,1,1,0,0,0,0,6538235474984335646,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','brief',24,1772409600000,1,0,6538235474984335646,0,1,1,0,0,0,0,6538235474984335646,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','brief',768,1772236800000,1,0,6538235474984335646,0,1,1,0,0,0,0,6538235474984335646,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','kept',1,1772442000000,1,0,6538235474984335646,0,2,2,0,0,0,0,6538235474984335835,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','kept',24,1772409600000,1,0,6538235474984335646,0,2,2,0,0,0,0,6538235474984335835,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','kept',768,1772236800000,1,0,6538235474984335646,0,2,2,0,0,0,0,6538235474984335835,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','listen',1,1772442000000,1,0,6538235474984335646,0,2,1,0,0,0,0,6538235474984335646,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','listen',24,1772409600000,1,0,6538235474984335646,0,2,1,0,0,0,0,6538235474984335646,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','listen',768,1772236800000,1,0,6538235474984335646,0,2,1,0,0,0,0,6538235474984335646,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','tell',1,1772442000000,1,0,6538235474984335646,0,1,1,0,0,0,0,6538235474984335646,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('erasure','tell',24,1772409600000,1,0,6538235474984335646,0,1,1,0,0,0,0,6538235474984335646,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('erasure','tell',768,1772236800000,1,0,6538235474984335646,0,1,1,0,0,0,0,6538235474984335646,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('large','ledger',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','ledger',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','ledger',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','reader',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','reader',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','reader',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','wide',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('large','wide',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('large','wide',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('messages','p',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','p',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','p',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','two',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('messages','two',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('messages','two',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('repeats','p',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,1,6538235474984335646,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('repeats','p',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,1,6538235474984335646,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('repeats','p',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,1,6538235474984335646,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('schedule','billing',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('schedule','billing',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('schedule','billing',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('scopes','case',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','case',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','case',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','saga',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('scopes','saga',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('scopes','saga',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,0,0,6538235474984335646,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('secrets','payment',1,1772442000000,1,0,6538235474984335646,0,1,0,0,0,1,1,6538235474984335646,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('secrets','payment',24,1772409600000,1,0,6538235474984335646,0,1,0,0,0,1,1,6538235474984335646,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('secrets','payment',768,1772236800000,1,0,6538235474984335646,0,1,0,0,0,1,1,6538235474984335646,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('tasks','review',1,1772442000000,1,0,6538235474984335646,0,4,1,0,0,0,0,6538235474984335646,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('tasks','review',24,1772409600000,1,0,6538235474984335646,0,4,1,0,0,0,0,6538235474984335646,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('tasks','review',768,1772236800000,1,0,6538235474984335646,0,4,1,0,0,0,0,6538235474984335646,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('functions','trip',1,1772442000000,1,0,6538235474984335835,0,8,0,0,0,0,0,6538235474984335835,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','trip',24,1772409600000,1,0,6538235474984335835,0,8,0,0,0,0,0,6538235474984335835,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','trip',768,1772236800000,1,0,6538235474984335835,0,8,0,0,0,0,0,6538235474984335835,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','visa',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('functions','visa',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('functions','visa',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('waits','buffered',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','buffered',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','buffered',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','call',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','call',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','call',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','child',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','child',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','child',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','incident',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,1,1,6538235474984335835,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','incident',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,1,1,6538235474984335835,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','incident',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,1,1,6538235474984335835,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','join',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','join',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','join',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','leased',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','leased',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','leased',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','message',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','message',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','message',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','race',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','race',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','race',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','resource',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','resource',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','resource',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','signal',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','signal',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','signal',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','suspended',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','suspended',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','suspended',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','timer',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','timer',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','timer',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','wide',1,1772442000000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('waits','wide',24,1772409600000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('waits','wide',768,1772236800000,1,0,6538235474984335835,0,1,0,0,0,0,0,6538235474984335835,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000');
INSERT INTO mortise_subscriptions VALUES
('functions',64562096769991,38,'reply','k','trip',1772442300000000,64562096769984,64562096769984,64562096769793,'reply',64562096769990,6538235474984335749),
('messages',64562096766979,41,'a','r','two',1772442300000000,64562096766976,64562096766976,64562096766849,'a',64562096766978,6538235474984335608),
('waits',64562096768643,1,'paid','r-1','message',1772442300000000,64562096768640,64562096768640,64562096768577,'wait',64562096768642,6538235474984335689),
('waits',64562096769668,1,'never','r-1','race',1772442300000000,64562096769664,64562096769664,64562096769601,'never',64562096769666,6538235474984335701);
INSERT INTO mortise_suspensions VALUES
('large',64562096765120,35,6538235474984335875);
INSERT INTO mortise_task_comments VALUES
('tasks',64562096765763,1,45,64562096765760,'clerk',1772442300000,'Größe prüfen',6538235474984335551);
INSERT INTO mortise_task_inboxes VALUES
('functions',64562096770119,'assignee:clerk',49,64562096770112,'trip','approve',1772442300000278,'approve the trip
trip
trip
task',9223372036854775807,51,6538235474984335779),
('tasks',64562096765699,'group:sales',44,64562096765696,'review','approve',1772442300000143,'approve

review
offered',9223372036854775807,51,6538235474984335544),
('tasks',64562096765763,'assignee:clerk',45,64562096765760,'review','approve',1772442300000145,'approve

review
claimed',9223372036854775807,51,6538235474984335546),
('tasks',64562096765763,'group-held:sales',45,64562096765760,'review','approve',1772442300000145,'approve

review
claimed',9223372036854775807,51,6538235474984335546),
('tasks',64562096765891,'assignee:clerk',47,64562096765888,'review','approve',1772442300000149,'approve

review
completing',9223372036854775807,51,6538235474984335556),
('tasks',64562096765891,'group-held:sales',47,64562096765888,'review','approve',1772442300000149,'approve

review
completing',9223372036854775807,51,6538235474984335556);
INSERT INTO mortise_tasks VALUES
('tasks',64562096765699,44,64562096765696,64562096765696,'review',1,64562096765633,'approve',64562096765698,1772442300000,1772442300000143,'','','','
"sales"
',0,0,50,'','','','offered',0,'approve

review
offered',9223372036854775807,51,0,'','',0,0,0,'',0,'',0,'','',6538235474984335544,X''),
('tasks',64562096765763,45,64562096765760,64562096765760,'review',1,64562096765633,'approve',64562096765762,1772442300000,1772442300000145,'','clerk','','
"sales"
',0,0,50,'','','','claimed',1,'approve

review
claimed',9223372036854775807,51,0,'','',1,0,0,'',0,'',0,'','',6538235474984335551,X''),
('tasks',64562096765891,47,64562096765888,64562096765888,'review',1,64562096765633,'approve',64562096765890,1772442300000,1772442300000149,'','clerk','','
"sales"
',0,0,50,'','','','completing',0,'approve

review
completing',9223372036854775807,51,1,'','completing',2,0,0,'',0,'',0,'','',6538235474984335556,X''),
('answers',64562096766150,51,64562096766144,64562096766144,'poll',1,64562096766017,'vote',64562096766149,1772442300000,1772442300000154,'','','','',0,0,50,'vote','','','',0,'vote

poll
',9223372036854775807,51,1,'','completing',1,0,0,'',0,'',0,'','',6538235474984335571,X''),
('waits',64562096768259,20,64562096768256,64562096768256,'buffered',1,64562096768193,'first',64562096768258,1772442300000,1772442300000185,'','','','',0,0,50,'','','','',0,'first

buffered
',9223372036854775807,51,0,'','',0,0,1,'',0,'',0,'','',6538235474984335673,X''),
('waits',64562096769091,33,64562096769088,64562096769024,'child',1,64562096767809,'task',64562096769090,1772442300000,1772442300000193,'','','','',0,0,50,'','','','',0,'task

child
',9223372036854775807,51,0,'','',0,0,1,'',0,'',0,'','',6538235474984335695,X''),
('functions',64562096770119,49,64562096770112,64562096770112,'trip',1,64562096769793,'approve',64562096770118,1772442300000,1772442300000278,'Approve the trip','clerk','','',0,0,50,'','','trip','task',0,'approve the trip
trip
trip
task',9223372036854775807,51,0,'','',0,0,0,'',0,'',0,'','',6538235474984335779,X'');
INSERT INTO mortise_timers VALUES
('functions',64562096769875,45,64562096769856,64562096769856,1772453100000,6538235474984335723),
('functions',64562096769927,46,64562096769920,64562096769920,1772453100000,6538235474984335735),
('functions',64562096769992,47,64562096769984,64562096769984,1772474700000,6538235474984335749),
('functions',64562096770312,52,64562096770304,64562096770304,1772449500000,6538235474984335807),
('functions',64562096770376,53,64562096770368,64562096770368,1772449500000,6538235474984335822),
('operation',64562096770499,55,64562096770496,64562096770496,1773219900000,6538235474984335838),
('operation',64562096770563,56,64562096770560,64562096770560,1773219900000,6538235474984335839),
('waits',64562096768515,24,64562096768512,64562096768512,1772445900000,6538235474984335687),
('waits',64562096769667,42,64562096769664,64562096769664,1772442360000,6538235474984335701);
INSERT INTO mortise_transaction_slots VALUES
('',0,0,6538235474984335612,2),
('',0,1,6538235474984335612,2),
('',0,2,6538235474984335612,2),
('',0,3,6538235474984335612,2),
('',1,0,6538235474984335612,2),
('',1,1,6538235474984335612,2),
('',1,2,6538235474984335612,2),
('',1,3,6538235474984335612,2),
('',2,0,6538235474984335612,2),
('',2,1,6538235474984335612,2),
('',2,2,6538235474984335612,2),
('',2,3,6538235474984335612,2),
('',3,0,6538235474984335612,2),
('',3,1,6538235474984335612,2),
('',3,2,6538235474984335612,2),
('',3,3,6538235474984335612,2),
('',4,0,6538235474984335612,2),
('',4,1,6538235474984335612,2),
('',4,2,6538235474984335612,2),
('',4,3,6538235474984335612,2),
('',5,0,6538235474984335612,2),
('',5,1,6538235474984335612,2),
('',5,2,6538235474984335612,2),
('',5,3,6538235474984335612,2),
('',6,0,6538235474984335612,2),
('',6,1,6538235474984335612,2),
('',6,2,6538235474984335612,2),
('',6,3,6538235474984335612,2),
('',7,0,6538235474984335612,2),
('',7,1,6538235474984335612,2),
('',7,2,6538235474984335612,2),
('',7,3,6538235474984335612,2),
('',8,0,6538235474984335612,2),
('',8,1,6538235474984335612,2),
('',8,2,6538235474984335612,2),
('',8,3,6538235474984335612,2),
('',9,0,6538235474984335612,2),
('',9,1,6538235474984335612,2),
('',9,2,6538235474984335612,2),
('',9,3,6538235474984335612,2),
('',10,0,6538235474984335612,2),
('',10,1,6538235474984335612,2),
('',10,2,6538235474984335612,2),
('',10,3,6538235474984335612,2),
('',11,0,6538235474984335612,2),
('',11,1,6538235474984335612,2),
('',11,2,6538235474984335612,2),
('',11,3,6538235474984335612,2),
('',12,0,6538235474984335612,2),
('',12,1,6538235474984335612,2),
('',12,2,6538235474984335612,2),
('',12,3,6538235474984335612,2),
('',13,0,6538235474984335612,2),
('',13,1,6538235474984335612,2),
('',13,2,6538235474984335612,2),
('',13,3,6538235474984335612,2),
('',14,0,6538235474984335612,2),
('',14,1,6538235474984335612,2),
('',14,2,6538235474984335612,2),
('',14,3,6538235474984335612,2),
('',15,0,6538235474984335612,2),
('',15,1,6538235474984335612,2),
('',15,2,6538235474984335612,2),
('',15,3,6538235474984335612,2),
('',16,0,6538235474984335612,2),
('',16,1,6538235474984335612,2),
('',16,2,6538235474984335612,2),
('',16,3,6538235474984335612,2),
('',17,0,6538235474984335612,2),
('',17,1,6538235474984335612,2),
('',17,2,6538235474984335612,2),
('',17,3,6538235474984335612,2),
('',18,0,6538235474984335612,2),
('',18,1,6538235474984335612,2),
('',18,2,6538235474984335612,2),
('',18,3,6538235474984335612,2),
('',19,0,6538235474984335612,2),
('',19,1,6538235474984335612,2),
('',19,2,6538235474984335612,2),
('',19,3,6538235474984335612,2),
('',20,0,6538235474984335612,2),
('',20,1,6538235474984335612,2),
('',20,2,6538235474984335612,2),
('',20,3,6538235474984335612,2),
('',21,0,6538235474984335612,2),
('',21,1,6538235474984335612,2),
('',21,2,6538235474984335612,2),
('',21,3,6538235474984335612,2),
('',22,0,6538235474984335612,2),
('',22,1,6538235474984335612,2),
('',22,2,6538235474984335612,2),
('',22,3,6538235474984335612,2),
('',23,0,6538235474984335612,2),
('',23,1,6538235474984335612,2),
('',23,2,6538235474984335612,2),
('',23,3,6538235474984335612,2),
('',24,0,6538235474984335612,2),
('',24,1,6538235474984335612,2),
('',24,2,6538235474984335612,2),
('',24,3,6538235474984335612,2),
('',25,0,6538235474984335612,2),
('',25,1,6538235474984335612,2),
('',25,2,6538235474984335612,2),
('',25,3,6538235474984335612,2),
('',26,0,6538235474984335612,2),
('',26,1,6538235474984335612,2),
('',26,2,6538235474984335612,2),
('',26,3,6538235474984335612,2),
('',27,0,6538235474984335612,2),
('',27,1,6538235474984335612,2),
('',27,2,6538235474984335612,2),
('',27,3,6538235474984335612,2),
('',28,0,6538235474984335612,2),
('',28,1,6538235474984335612,2),
('',28,2,6538235474984335612,2),
('',28,3,6538235474984335612,2),
('',29,0,6538235474984335612,2),
('',29,1,6538235474984335612,2),
('',29,2,6538235474984335612,2),
('',29,3,6538235474984335612,2),
('',30,0,6538235474984335612,2),
('',30,1,6538235474984335612,2),
('',30,2,6538235474984335612,2),
('',30,3,6538235474984335612,2),
('',31,0,6538235474984335612,2),
('',31,1,6538235474984335612,2),
('',31,2,6538235474984335612,2),
('',31,3,6538235474984335612,2),
('',32,0,6538235474984335612,2),
('',32,1,6538235474984335612,2),
('',32,2,6538235474984335612,2),
('',32,3,6538235474984335612,2),
('',33,0,6538235474984335612,2),
('',33,1,6538235474984335612,2),
('',33,2,6538235474984335612,2),
('',33,3,6538235474984335612,2),
('',34,0,6538235474984335612,2),
('',34,1,6538235474984335612,2),
('',34,2,6538235474984335612,2),
('',34,3,6538235474984335612,2),
('',35,0,6538235474984335612,2),
('',35,1,6538235474984335612,2),
('',35,2,6538235474984335612,2),
('',35,3,6538235474984335612,2),
('',36,0,6538235474984335612,2),
('',36,1,6538235474984335612,2),
('',36,2,6538235474984335612,2),
('',36,3,6538235474984335612,2),
('',37,0,6538235474984335612,2),
('',37,1,6538235474984335612,2),
('',37,2,6538235474984335612,2),
('',37,3,6538235474984335612,2),
('',38,0,6538235474984335612,2),
('',38,1,6538235474984335612,2),
('',38,2,6538235474984335612,2),
('',38,3,6538235474984335612,2),
('',39,0,6538235474984335612,2),
('',39,1,6538235474984335612,2),
('',39,2,6538235474984335612,2),
('',39,3,6538235474984335612,2),
('',40,0,6538235474984335612,2),
('',40,1,6538235474984335612,2),
('',40,2,6538235474984335612,2),
('',40,3,6538235474984335612,2),
('',41,0,6538235474984335612,2),
('',41,1,6538235474984335612,2),
('',41,2,6538235474984335612,2),
('',41,3,6538235474984335612,2),
('',42,0,6538235474984335612,2),
('',42,1,6538235474984335612,2),
('',42,2,6538235474984335612,2),
('',42,3,6538235474984335612,2),
('',43,0,6538235474984335612,2),
('',43,1,6538235474984335612,2),
('',43,2,6538235474984335612,2),
('',43,3,6538235474984335612,2),
('',44,0,6538235474984335612,2),
('',44,1,6538235474984335612,2),
('',44,2,6538235474984335612,2),
('',44,3,6538235474984335612,2),
('',45,0,6538235474984335612,2),
('',45,1,6538235474984335612,2),
('',45,2,6538235474984335612,2),
('',45,3,6538235474984335612,2),
('',46,0,6538235474984335612,2),
('',46,1,6538235474984335612,2),
('',46,2,6538235474984335612,2),
('',46,3,6538235474984335612,2),
('',47,0,6538235474984335612,2),
('',47,1,6538235474984335612,2),
('',47,2,6538235474984335612,2),
('',47,3,6538235474984335612,2),
('',48,0,6538235474984335612,2),
('',48,1,6538235474984335612,2),
('',48,2,6538235474984335612,2),
('',48,3,6538235474984335612,2),
('',49,0,6538235474984335612,2),
('',49,1,6538235474984335612,2),
('',49,2,6538235474984335612,2),
('',49,3,6538235474984335612,2),
('',50,0,6538235474984335612,2),
('',50,1,6538235474984335612,2),
('',50,2,6538235474984335612,2),
('',50,3,6538235474984335612,2),
('',51,0,6538235474984335612,2),
('',51,1,6538235474984335612,2),
('',51,2,6538235474984335612,2),
('',51,3,6538235474984335612,2),
('',52,0,6538235474984335612,2),
('',52,1,6538235474984335612,2),
('',52,2,6538235474984335612,2),
('',52,3,6538235474984335612,2),
('',53,0,6538235474984335612,2),
('',53,1,6538235474984335612,2),
('',53,2,6538235474984335612,2),
('',53,3,6538235474984335612,2),
('',54,0,6538235474984335612,2),
('',54,1,6538235474984335612,2),
('',54,2,6538235474984335612,2),
('',54,3,6538235474984335612,2),
('',55,0,6538235474984335612,2),
('',55,1,6538235474984335612,2),
('',55,2,6538235474984335612,2),
('',55,3,6538235474984335612,2),
('',56,0,6538235474984335612,2),
('',56,1,6538235474984335612,2),
('',56,2,6538235474984335612,2),
('',56,3,6538235474984335612,2),
('',57,0,6538235474984335612,2),
('',57,1,6538235474984335612,2),
('',57,2,6538235474984335612,2),
('',57,3,6538235474984335612,2),
('',58,0,6538235474984335612,2),
('',58,1,6538235474984335612,2),
('',58,2,6538235474984335612,2),
('',58,3,6538235474984335612,2),
('',59,0,6538235474984335612,2),
('',59,1,6538235474984335612,2),
('',59,2,6538235474984335612,2),
('',59,3,6538235474984335612,2),
('',60,0,6538235474984335612,2),
('',60,1,6538235474984335612,2),
('',60,2,6538235474984335612,2),
('',60,3,6538235474984335612,2),
('',61,0,6538235474984335612,2),
('',61,1,6538235474984335612,2),
('',61,2,6538235474984335612,2),
('',61,3,6538235474984335612,2),
('',62,0,6538235474984335612,2),
('',62,1,6538235474984335612,2),
('',62,2,6538235474984335612,2),
('',62,3,6538235474984335612,2),
('',63,0,6538235474984335612,2),
('',63,1,6538235474984335612,2),
('',63,2,6538235474984335612,2),
('',63,3,6538235474984335612,2);
INSERT INTO mortise_triggers VALUES
('messages','p','start',33,64562096766785,'message','order','',0,0,6538235474984335604,X''),
('schedule','billing','daily',57,64562096767041,'timer','','',0,0,6538235474984335618,X'7B22647565223A22323032362D30332D30335430383A30303A30305A222C2263726F6E223A223020302038202A202A202A222C22736F75726365223A226379636C65203020302038202A202A202A222C2274657874223A223020302038202A202A202A222C22706175736564223A747275652C226F76657272696465223A7B226F7665726C6170223A227175657565227D2C2272756E73223A7B22636C61696D6564223A5B5B313737323137393230303030302C313737323335323030303030305D5D2C2277616974696E67223A5B7B22647565223A22323032362D30322D32385430383A30303A30305A222C2263726F6E223A223020302038202A202A202A222C22656E64223A22323032362D30332D30315430383A30303A30305A222C22636F756E74223A322C226F726967696E223A226261636B66696C6C227D5D2C226C617374223A7B227363686564756C65644174223A22323032362D30322D32375430383A30303A30305A222C22696E7374616E6365223A36343536323039363736373130342C2273746172746564223A22323032362D30332D30325430393A30353A30305A227D7D7D'),
('waits','scheduled','start',19,64562096767873,'timer','','',0,1772445900000,6538235474984335662,X'7B22647565223A22323032362D30332D30325431303A30353A30305A222C22706572696F64223A2250543148222C227374617274223A22323032362D30332D30325430393A30353A30305A222C22656E64223A22323032362D30332D30325431303A30353A30305A222C22736F75726365223A226379636C652052312F50543148222C2274657874223A2252312F50543148222C226669727374223A22323032362D30332D30325431303A30353A30305A222C2272756E73223A7B7D7D');
INSERT INTO mortise_upgrade_steps VALUES
('','put older tasks in their inboxes','',0,1,6538235474984335489,X''),
('','take the variables out of older activations','',0,1,6538235474984335490,X''),
('','open the inbound webhooks of older versions','',0,1,6538235474984335491,X'');
INSERT INTO mortise_watches VALUES
('erasure',64562096767555,36,64562096767552,'news','','','',1,0,0,6538235474984335631),
('functions',64562096770055,52,64562096770048,'reply','','','',0,0,0,6538235474984335763),
('waits',64562096768387,19,64562096768384,'missed','','','',1,0,0,6538235474984335676),
('waits',64562096768771,19,64562096768768,'go','','','',2,0,0,6538235474984335691),
('waits',64562096768899,19,64562096768896,'mortise:resource.saved','n-1','','',2,0,0,6538235474984335693);
COMMIT;
