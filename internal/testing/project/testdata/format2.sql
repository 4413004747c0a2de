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
('','f4ze2ocbco5azup4',1772442300000,'admin',0,1772442300000,6814822600587989160,X'EA829D7DB24127EC7707D0F81D5C989FD7CCB5DCE8F544962C6000AFDBEA0916',X'7B226E616D65223A227265766F6B6564222C2263726564656E7469616C223A226B65793A66347A65326F6362636F35617A757034222C226772616E7473223A5B7B22726F6C65223A22776F726B6572222C2274656E616E74223A22616363657373227D2C7B22726F6C65223A22776F726B6572222C2274656E616E74223A226F7264657273227D5D2C2267726F757073223A5B2273616C6573225D2C2273656372657473223A5B22544F4B454E225D7D'),
('','ygukb3oir6cvfq2l',1772442300000,'admin',0,0,6814822600587989161,X'3C8262C6FE3AF5E13F8E8F7760C1B2AF1E3AF7CE5DF434EC7C87196FD391EC35',X'7B226E616D65223A227061636B6572222C2263726564656E7469616C223A226B65793A7967756B62336F69723663766671326C222C226772616E7473223A5B7B22726F6C65223A22776F726B6572222C2274656E616E74223A22616363657373227D2C7B22726F6C65223A22776F726B6572222C2274656E616E74223A226F7264657273227D5D2C2267726F757073223A5B2273616C6573225D2C2273656372657473223A5B22544F4B454E225D7D');
INSERT INTO mortise_audit VALUES
('',1772442300000000,2114856910238987,'admin','','createKey','','key:f4ze2ocbco5azup4','revoked: worker in access, orders, with the secrets TOKEN',6814822600587989158),
('',1772442300000000,2114856910238988,'admin','','createKey','','key:ygukb3oir6cvfq2l','packer: worker in access, orders, with the secrets TOKEN',6814822600587989161),
('',1772442300000000,2114856910238989,'clerk','oidc:42','signIn','','','',6814822600587989163),
('erasure',1772442300000000,2114856910238990,'','','eraseInstance','/api/v1/tenants/erasure/instances/64549030621632','','',6814822600587989216),
('erasure',1772442300000000,2114856910238991,'','','eraseInstance','/api/v1/tenants/erasure/instances/64549030621696','','',6814822600587989448),
('large',1772442300000000,2114856910238982,'editor','','','','','',6814822600587989115),
('large',1772442300000000,2114856910238983,'editor','','','','','',6814822600587989116),
('large',1772442300000000,2114856910238984,'editor','','','','','',6814822600587989117),
('large',1772442300000000,2114856910238985,'editor','','','','','',6814822600587989118),
('large',1772442300000000,2114856910238986,'editor','','','','64549030619328','',6814822600587989124);
INSERT INTO mortise_business_ids VALUES
('functions','trip','branches',29,64549030624320,6814822600587989387),
('functions','trip','call',47,64549030624128,6814822600587989359),
('functions','trip','canceled',19,64549030623872,6814822600587989303),
('functions','trip','message',32,64549030623936,6814822600587989317),
('functions','trip','retry',55,64549030624256,6814822600587989373),
('functions','trip','signal',1,64549030624000,6814822600587989331),
('functions','trip','sleep',53,64549030623808,6814822600587989277),
('functions','trip','task',50,64549030624064,6814822600587989345),
('orders','order','o-1',40,64549030618624,6814822600587989090),
('orders','order','o-2',58,64549030618752,6814822600587989105),
('orders','order','o-3',13,64549030618816,6814822600587989106),
('orders','order','o-4',52,64549030624384,6814822600587989408),
('repeats','q','b-1',27,64549031483072,7108300561642827470),
('secrets','payment','p-1',2,64549030620224,6814822600587989147),
('tasks','review','claimed',54,64549030619968,6814822600587989127),
('tasks','review','completing',0,64549030620096,6814822600587989131),
('tasks','review','ended',62,64549030620032,6814822600587989129),
('tasks','review','offered',51,64549030619904,6814822600587989126);
INSERT INTO mortise_control VALUES
('',6814822600587989183,X'7B2274656E616E7473223A7B226D65737361676573223A7B22726561736F6E223A2273746F636B74616B696E67222C226279223A226F70657261746F72222C2273696E6365223A22323032362D30332D30325430393A30353A30305A227D7D7D');
INSERT INTO mortise_counters VALUES
('','keys',46,64549031545856,1),
('erasure','log',36,2,1),
('functions','log',52,0,1),
('messages','log',33,1,1),
('repeats','log',26,1,1),
('waits','log',19,2,1);
INSERT INTO mortise_cursors VALUES
('erasure',36,2,0,0,6814822600587989207),
('repeats',26,1,0,0,6814822600587989209),
('waits',19,2,0,0,6814822600587989252);
INSERT INTO mortise_data_keys VALUES
('','b2f59208c5439722',1798725762932,'9dbd30e7cbb76924',6814822600587989148,X'68FB9ACE0ACCA097A65CDDEBFC60FF3907EF51A9A3E99BA7B9EA15CD16C799727DA01BC78C5387B9301A5A55B3556063AD9F4632AE5DA44AF919BF6F');
INSERT INTO mortise_deferred_messages VALUES
('messages',64549030620928,1,60,'a','r',6814822600587989182,X'7B226E616D65223A2261222C226B6579223A2272222C227661726961626C6573223A7B2261223A226465666572726564227D7D');
INSERT INTO mortise_definition_deployments VALUES
('durations',64549030618240,'p','process',64549030618241,6814822600587989078),
('erasure',64549030621120,'brief','process',64549030621121,6814822600587989191),
('erasure',64549030621184,'kept','process',64549030621185,6814822600587989192),
('erasure',64549030621248,'tell','process',64549030621249,6814822600587989193),
('erasure',64549030621312,'listen','process',64549030621313,6814822600587989194),
('functions',64549030623680,'visa','process',64549030623681,6814822600587989274),
('functions',64549030623744,'trip','process',64549030623745,6814822600587989276),
('large',64549030618944,'reader','process',64549030618945,6814822600587989112),
('large',64549030619008,'ledger','process',64549030619009,6814822600587989113),
('large',64549030619200,'wide','process',64549030619201,6814822600587989122),
('large',64549030619264,'wide','process',64549030619265,6814822600587989123),
('messages',64549030620736,'p','process',64549030620737,6814822600587989176),
('messages',64549030620800,'two','process',64549030620801,6814822600587989177),
('operation',64549030618880,'p','process',64549030618881,6814822600587989111),
('orders',64549030618496,'discount','decision',64549030618497,6814822600587989082),
('orders',64549030618560,'order','process',64549030618561,6814822600587989083),
('repeats',64549030620288,'p','process',64549030620289,6814822600587989165),
('repeats',64549030620352,'q','process',64549030620353,6814822600587989166),
('schedule',64549030620992,'billing','process',64549030620993,6814822600587989187),
('scopes',64549030620416,'saga','process',64549030620417,6814822600587989167),
('scopes',64549030620480,'case','process',64549030620481,6814822600587989168),
('secrets',64549030620160,'payment','process',64549030620161,6814822600587989146),
('tasks',64549030619840,'review','process',64549030619841,6814822600587989125),
('waits',64549030621760,'child','process',64549030621761,6814822600587989233),
('waits',64549030621824,'scheduled','process',64549030621825,6814822600587989234),
('waits',64549030621888,'incident','process',64549030621889,6814822600587989235),
('waits',64549030622016,'leased','process',64549030622017,6814822600587989240),
('waits',64549030622144,'buffered','process',64549030622145,6814822600587989244),
('waits',64549030622272,'suspended','process',64549030622273,6814822600587989247),
('waits',64549030622400,'timer','process',64549030622401,6814822600587989258),
('waits',64549030622528,'message','process',64549030622529,6814822600587989260),
('waits',64549030622656,'signal','process',64549030622657,6814822600587989262),
('waits',64549030622784,'resource','process',64549030622785,6814822600587989264),
('waits',64549030622912,'call','process',64549030622913,6814822600587989266),
('waits',64549030623104,'wide','process',64549030623105,6814822600587989268),
('waits',64549030623424,'join','process',64549030623425,6814822600587989270),
('waits',64549030623552,'race','process',64549030623553,6814822600587989272);
INSERT INTO mortise_definition_pins VALUES
('durations',64549030618241,'p','process',1,0,6814822600587989078),
('erasure',64549030621121,'brief','process',1,0,6814822600587989191),
('erasure',64549030621185,'kept','process',1,0,6814822600587989192),
('erasure',64549030621249,'tell','process',1,0,6814822600587989193),
('erasure',64549030621313,'listen','process',1,0,6814822600587989194),
('functions',64549030623681,'visa','process',1,0,6814822600587989274),
('functions',64549030623745,'trip','process',1,0,6814822600587989276),
('large',64549030618945,'reader','process',1,0,6814822600587989112),
('large',64549030619009,'ledger','process',1,0,6814822600587989113),
('large',64549030619201,'wide','process',1,0,6814822600587989122),
('large',64549030619265,'wide','process',2,0,6814822600587989123),
('messages',64549030620737,'p','process',1,0,6814822600587989176),
('messages',64549030620801,'two','process',1,0,6814822600587989177),
('operation',64549030618881,'p','process',1,0,6814822600587989111),
('orders',64549030618497,'discount','decision',1,0,6814822600587989082),
('orders',64549030618561,'order','process',1,0,6814822600587989083),
('repeats',64549030620289,'p','process',1,0,6814822600587989165),
('repeats',64549030620353,'q','process',1,0,6814822600587989166),
('schedule',64549030620993,'billing','process',1,0,6814822600587989187),
('scopes',64549030620417,'saga','process',1,0,6814822600587989167),
('scopes',64549030620481,'case','process',1,0,6814822600587989168),
('secrets',64549030620161,'payment','process',1,0,6814822600587989146),
('tasks',64549030619841,'review','process',1,0,6814822600587989125),
('waits',64549030621761,'child','process',1,0,6814822600587989233),
('waits',64549030621825,'scheduled','process',1,0,6814822600587989234),
('waits',64549030621889,'incident','process',1,0,6814822600587989235),
('waits',64549030622017,'leased','process',1,0,6814822600587989240),
('waits',64549030622145,'buffered','process',1,0,6814822600587989244),
('waits',64549030622273,'suspended','process',1,0,6814822600587989247),
('waits',64549030622401,'timer','process',1,0,6814822600587989258),
('waits',64549030622529,'message','process',1,0,6814822600587989260),
('waits',64549030622657,'signal','process',1,0,6814822600587989262),
('waits',64549030622785,'resource','process',1,0,6814822600587989264),
('waits',64549030622913,'call','process',1,0,6814822600587989266),
('waits',64549030623105,'wide','process',1,0,6814822600587989268),
('waits',64549030623425,'join','process',1,0,6814822600587989270),
('waits',64549030623553,'race','process',1,0,6814822600587989272);
INSERT INTO mortise_definition_releases VALUES
('durations','p','process',1,64549030618241,'',1772442000000,0,6814822600587989078),
('erasure','brief','process',1,64549030621121,'',1772442300000,0,6814822600587989191),
('erasure','kept','process',1,64549030621185,'',1772442300000,0,6814822600587989192),
('erasure','listen','process',1,64549030621313,'',1772442300000,0,6814822600587989194),
('erasure','tell','process',1,64549030621249,'',1772442300000,0,6814822600587989193),
('functions','trip','process',1,64549030623745,'',1772442300000,0,6814822600587989276),
('functions','visa','process',1,64549030623681,'',1772442300000,0,6814822600587989274),
('large','ledger','process',1,64549030619009,'',1772442300000,0,6814822600587989113),
('large','reader','process',1,64549030618945,'',1772442300000,0,6814822600587989112),
('large','wide','process',2,64549030619265,'',1772442300000,0,6814822600587989123),
('messages','p','process',1,64549030620737,'',1772442300000,0,6814822600587989176),
('messages','two','process',1,64549030620801,'',1772442300000,0,6814822600587989177),
('operation','p','process',1,64549030618881,'',1772442300000,0,6814822600587989111),
('orders','discount','decision',1,64549030618497,'http://camunda.org/schema/1.0/dmn',1772442000000,0,6814822600587989082),
('orders','order','process',1,64549030618561,'',1772442000000,0,6814822600587989083),
('repeats','p','process',1,64549030620289,'',1772442300000,0,6814822600587989165),
('repeats','q','process',1,64549030620353,'',1772442300000,0,6814822600587989166),
('schedule','billing','process',1,64549030620993,'',1772442300000,0,6814822600587989187),
('scopes','case','process',1,64549030620481,'',1772442300000,0,6814822600587989168),
('scopes','saga','process',1,64549030620417,'',1772442300000,0,6814822600587989167),
('secrets','payment','process',1,64549030620161,'',1772442300000,0,6814822600587989146),
('tasks','review','process',1,64549030619841,'',1772442300000,0,6814822600587989125),
('waits','buffered','process',1,64549030622145,'',1772442300000,0,6814822600587989244),
('waits','call','process',1,64549030622913,'',1772442300000,0,6814822600587989266),
('waits','child','process',1,64549030621761,'',1772442300000,0,6814822600587989233),
('waits','incident','process',1,64549030621889,'',1772442300000,0,6814822600587989235),
('waits','join','process',1,64549030623425,'',1772442300000,0,6814822600587989270),
('waits','leased','process',1,64549030622017,'',1772442300000,0,6814822600587989240),
('waits','message','process',1,64549030622529,'',1772442300000,0,6814822600587989260),
('waits','race','process',1,64549030623553,'',1772442300000,0,6814822600587989272),
('waits','resource','process',1,64549030622785,'',1772442300000,0,6814822600587989264),
('waits','scheduled','process',1,64549030621825,'',1772442300000,0,6814822600587989234),
('waits','signal','process',1,64549030622657,'',1772442300000,0,6814822600587989262),
('waits','suspended','process',1,64549030622273,'',1772442300000,0,6814822600587989247),
('waits','timer','process',1,64549030622401,'',1772442300000,0,6814822600587989258),
('waits','wide','process',1,64549030623105,'',1772442300000,0,6814822600587989268);
INSERT INTO mortise_definitions VALUES
('durations','p','process',1,64549030618241,1,1,1,'p',0,'','','model.bpmn',64549030618240,'',1772442000000,1,6814822600587989078,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D227322203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227722203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E3D643C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D22735F772220736F757263655265663D227322207461726765745265663D2277222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('orders','discount','decision',1,64549030618497,1,1,1,'Discount',0,'','','discount.dmn',64549030618496,'two',1772442000000,1,6814822600587989082,X'0A3C646566696E6974696F6E7320786D6C6E733D2268747470733A2F2F7777772E6F6D672E6F72672F737065632F444D4E2F32303139313131312F4D4F44454C2F2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D226422206E616D653D226422206E616D6573706163653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F312E302F646D6E223E0A20203C6465636973696F6E2069643D22646973636F756E7422206E616D653D22446973636F756E74223E0A202020203C657874656E73696F6E456C656D656E74733E3C7A656562653A76657273696F6E5461672076616C75653D2274776F222F3E3C2F657874656E73696F6E456C656D656E74733E0A202020203C6465636973696F6E5461626C652069643D227461626C65223E0A2020202020203C696E7075742069643D22696E223E3C696E70757445787072657373696F6E20747970655265663D226E756D626572223E3C746578743E746F74616C3C2F746578743E3C2F696E70757445787072657373696F6E3E3C2F696E7075743E0A2020202020203C6F75747075742069643D226F757422206E616D653D2270657263656E742220747970655265663D226E756D626572222F3E0A2020202020203C72756C652069643D22736D616C6C223E3C696E707574456E7472793E3C746578743E266C743B3D203130303C2F746578743E3C2F696E707574456E7472793E3C6F7574707574456E7472793E3C746578743E303C2F746578743E3C2F6F7574707574456E7472793E3C2F72756C653E0A2020202020203C72756C652069643D226C61726765223E3C696E707574456E7472793E3C746578743E2667743B3D203130303C2F746578743E3C2F696E707574456E7472793E3C6F7574707574456E7472793E3C746578743E31353C2F746578743E3C2F6F7574707574456E7472793E3C2F72756C653E0A202020203C2F6465636973696F6E5461626C653E0A20203C2F6465636973696F6E3E0A3C2F646566696E6974696F6E733E'),
('orders','order','process',1,64549030618561,1,1,1,'order',0,'','','model.bpmn',64549030618560,'',1772442000000,1,6814822600587989083,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226F726465722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C627573696E65737352756C655461736B2069643D2270657263656E7422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C65644465636973696F6E206465636973696F6E49643D22646973636F756E742220726573756C745661726961626C653D2270657263656E74222062696E64696E67547970653D226C6174657374222076657273696F6E5461673D2274776F222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F627573696E65737352756C655461736B3E0A3C736572766963655461736B2069643D227368697022203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2273686970222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F70657263656E742220736F757263655265663D22737461727422207461726765745265663D2270657263656E74222F3E0A3C73657175656E6365466C6F772069643D2270657263656E745F736869702220736F757263655265663D2270657263656E7422207461726765745265663D2273686970222F3E0A3C73657175656E6365466C6F772069643D22736869705F656E642220736F757263655265663D227368697022207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('operation','p','process',1,64549030618881,1,1,1,'p',0,'','','model.bpmn',64549030618880,'',1772442300000,1,6814822600587989111,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D227322203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227722203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E5039443C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D22735F772220736F757263655265663D227322207461726765745265663D2277222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','reader','process',1,64549030618945,1,1,1,'reader',0,'','','model.bpmn',64549030618944,'',1772442300000,1,6814822600587989112,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227265616465722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D227265616422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2272656164222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F726561642220736F757263655265663D22737461727422207461726765745265663D2272656164222F3E0A3C73657175656E6365466C6F772069643D22726561645F656E642220736F757263655265663D227265616422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','ledger','process',1,64549030619009,1,1,1,'ledger',0,'','','model.bpmn',64549030619008,'',1772442300000,1,6814822600587989113,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226C65646765722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226564697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2265646974222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C63616C6C41637469766974792069643D227061737322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C6564456C656D656E742070726F6365737349643D22726561646572222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F63616C6C41637469766974793E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656469742220736F757263655265663D22737461727422207461726765745265663D2265646974222F3E0A3C73657175656E6365466C6F772069643D22656469745F706173732220736F757263655265663D226564697422207461726765745265663D2270617373222F3E0A3C73657175656E6365466C6F772069643D22706173735F656E642220736F757263655265663D227061737322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','wide','process',1,64549030619201,0,0,1,'wide',0,'','','model.bpmn',64549030619200,'',1772442300000,1,6814822600587989123,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226561636822203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2270617274222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E3133322072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656163682220736F757263655265663D22737461727422207461726765745265663D2265616368222F3E0A3C73657175656E6365466C6F772069643D22656163685F656E642220736F757263655265663D226561636822207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('large','wide','process',2,64549030619265,1,1,1,'wide',0,'','','model.bpmn',64549030619264,'',1772442300000,1,6814822600587989123,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22657665727922203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2270617274222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E3133322072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F65766572792220736F757263655265663D22737461727422207461726765745265663D226576657279222F3E0A3C73657175656E6365466C6F772069643D2265766572795F656E642220736F757263655265663D22657665727922207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('tasks','review','process',1,64549030619841,1,1,1,'review',0,'','','model.bpmn',64549030619840,'',1772442300000,1,6814822600587989125,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227265766965772220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D22617070726F766522203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A757365725461736B2F3E3C7A656562653A61737369676E6D656E74446566696E6974696F6E2063616E64696461746547726F7570733D2273616C6573222F3E3C7A656562653A7461736B4C697374656E6572733E3C7A656562653A7461736B4C697374656E6572206576656E74547970653D22636F6D706C6574696E672220747970653D226175646974222F3E3C2F7A656562653A7461736B4C697374656E6572733E3C2F657874656E73696F6E456C656D656E74733E3C2F757365725461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F617070726F76652220736F757263655265663D22737461727422207461726765745265663D22617070726F7665222F3E0A3C73657175656E6365466C6F772069643D22617070726F76655F656E642220736F757263655265663D22617070726F766522207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('secrets','payment','process',1,64549030620161,1,1,1,'payment',0,'','','model.bpmn',64549030620160,'',1772442300000,1,6814822600587989146,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22636F6E6669726D65645F6D65737361676522206E616D653D2270696E223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B702D31262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D227061796D656E742220697345786563757461626C653D2274727565223E0A3C657874656E73696F6E456C656D656E74733E3C7A656562653A70726F706572746965733E3C7A656562653A70726F7065727479206E616D653D2273656E7369746976655661726961626C6573222076616C75653D22636172642C2070696E222F3E3C2F7A656562653A70726F706572746965733E3C2F657874656E73696F6E456C656D656E74733E3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2263686172676522203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22746F6B656E2220736F757263653D223D262333343B7B7B736563726574732E544F4B454E7D7D262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C7A656562653A7461736B446566696E6974696F6E20747970653D22636861726765222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22636F6E6669726D656422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22636F6E6669726D65645F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6368617267652220736F757263655265663D22737461727422207461726765745265663D22636861726765222F3E0A3C73657175656E6365466C6F772069643D226368617267655F636F6E6669726D65642220736F757263655265663D2263686172676522207461726765745265663D22636F6E6669726D6564222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('repeats','p','process',1,64549030620289,1,1,1,'p',0,'','','model.bpmn',64549030620288,'',1772442300000,1,6814822600587989165,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22676F5F6D65737361676522206E616D653D22676F223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B6B262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22666972737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226669727374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22676F22203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22676F5F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C736572766963655461736B2069643D226C61737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C617374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F676F2220736F757263655265663D22666972737422207461726765745265663D22676F222F3E0A3C73657175656E6365466C6F772069643D22676F5F6C6173742220736F757263655265663D22676F22207461726765745265663D226C617374222F3E0A3C73657175656E6365466C6F772069643D226C6173745F656E642220736F757263655265663D226C61737422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('repeats','q','process',1,64549030620353,1,1,1,'q',0,'','','model.bpmn',64549030620352,'',1772442300000,1,6814822600587989166,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22676F5F6D65737361676522206E616D653D22676F223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D262333343B6B262333343B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22712220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22666972737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226669727374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D22676F22203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22676F5F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C736572766963655461736B2069643D226C61737422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C617374222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F676F2220736F757263655265663D22666972737422207461726765745265663D22676F222F3E0A3C73657175656E6365466C6F772069643D22676F5F6C6173742220736F757263655265663D22676F22207461726765745265663D226C617374222F3E0A3C73657175656E6365466C6F772069643D226C6173745F656E642220736F757263655265663D226C61737422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('scopes','saga','process',1,64549030620417,1,1,1,'saga',0,'','','model.bpmn',64549030620416,'',1772442300000,1,6814822600587989167,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22736167612220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22626F6F6B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22736561742220736F757263653D223D262333343B313241262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C7A656562653A7461736B446566696E6974696F6E20747970653D22626F6F6B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C736572766963655461736B2069643D2270617922203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22706179222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D2273746172745F626F6F6B2220736F757263655265663D22737461727422207461726765745265663D22626F6F6B222F3E0A3C73657175656E6365466C6F772069643D22626F6F6B5F7061792220736F757263655265663D22626F6F6B22207461726765745265663D22706179222F3E0A3C626F756E646172794576656E742069643D22756E646F6E6522206174746163686564546F5265663D22626F6F6B222063616E63656C41637469766974793D2274727565223E3C636F6D70656E736174654576656E74446566696E6974696F6E2F3E3C2F626F756E646172794576656E743E0A3C736572766963655461736B2069643D22726566756E6422206973466F72436F6D70656E736174696F6E3D2274727565223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22726566756E64222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C6173736F63696174696F6E2069643D22756E646F2220736F757263655265663D22756E646F6E6522207461726765745265663D22726566756E64222F3E3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('scopes','case','process',1,64549030620481,1,1,1,'case',0,'','','model.bpmn',64549030620480,'',1772442300000,1,6814822600587989168,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22636173652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C6164486F6353756250726F636573732069643D22746F6F6C7322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6164486F6320616374697665456C656D656E7473436F6C6C656374696F6E3D223D5B2671756F743B6C6F6F6B2671756F743B5D222F3E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22746F7069632220736F757263653D223D262333343B7469646573262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C2F657874656E73696F6E456C656D656E74733E3C736572766963655461736B2069643D226C6F6F6B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226C6F6F6B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C736572766963655461736B2069643D22756E7573656422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22756E75736564222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C2F6164486F6353756250726F636573733E0A3C7363726970745461736B2069643D226C696D697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7363726970742065787072657373696F6E3D223D63616D756E64612E766172732E656E762E6C696D69742220726573756C745661726961626C653D226C696D6974222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F7363726970745461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F746F6F6C732220736F757263655265663D22737461727422207461726765745265663D22746F6F6C73222F3E0A3C73657175656E6365466C6F772069643D22746F6F6C735F6C696D69742220736F757263655265663D22746F6F6C7322207461726765745265663D226C696D6974222F3E0A3C73657175656E6365466C6F772069643D226C696D69745F656E642220736F757263655265663D226C696D697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('messages','p','process',1,64549030620737,1,1,1,'p',0,'','','model.bpmn',64549030620736,'',1772442300000,1,6814822600587989176,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D2273746172745F6D65737361676522206E616D653D226F72646572223E3C2F6D6573736167653E0A3C70726F636573732069643D22702220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D2273746172745F6D657373616765222F3E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D22776F726B22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D2273746172745F776F726B2220736F757263655265663D22737461727422207461726765745265663D22776F726B222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('messages','two','process',1,64549030620801,1,1,1,'two',0,'','','model.bpmn',64549030620800,'',1772442300000,1,6814822600587989177,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22615F6D65737361676522206E616D653D2261223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C6D6573736167652069643D22625F6D65737361676522206E616D653D2262223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D2274776F2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226122203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22615F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226222203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22625F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F612220736F757263655265663D22737461727422207461726765745265663D2261222F3E0A3C73657175656E6365466C6F772069643D22615F622220736F757263655265663D226122207461726765745265663D2262222F3E0A3C73657175656E6365466C6F772069643D22625F656E642220736F757263655265663D226222207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('schedule','billing','process',1,64549030620993,1,1,1,'billing',0,'','','model.bpmn',64549030620992,'',1772442300000,1,6814822600587989187,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2262696C6C696E672220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D226461696C7922203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654379636C653E3020302038202A202A202A3C2F74696D654379636C653E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2262696C6C22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2262696C6C222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C73657175656E6365466C6F772069643D226461696C795F62696C6C2220736F757263655265663D226461696C7922207461726765745265663D2262696C6C222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','brief','process',1,64549030621121,1,1,1,'brief',0,'','','model.bpmn',64549030621120,'',1772442300000,1,6814822600587989191,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2262726965662220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','kept','process',1,64549030621185,1,1,1,'kept',0,'','','model.bpmn',64549030621184,'',1772442300000,1,6814822600587989192,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226B6570742220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','tell','process',1,64549030621249,1,1,1,'tell',0,'','','model.bpmn',64549030621248,'',1772442300000,1,6814822600587989193,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226E6577735F7369676E616C22206E616D653D226E657773222F3E0A3C70726F636573732069643D2274656C6C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D6564696174655468726F774576656E742069643D226E65777322203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A696F4D617070696E673E3C7A656562653A696E707574207461726765743D22616464726573732220736F757263653D223D262333343B517561792034262333343B222F3E3C2F7A656562653A696F4D617070696E673E3C2F657874656E73696F6E456C656D656E74733E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226E6577735F7369676E616C222F3E3C2F696E7465726D6564696174655468726F774576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6E6577732220736F757263655265663D22737461727422207461726765745265663D226E657773222F3E0A3C73657175656E6365466C6F772069643D226E6577735F656E642220736F757263655265663D226E65777322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('erasure','listen','process',1,64549030621313,1,1,1,'listen',0,'','','model.bpmn',64549030621312,'',1772442300000,1,6814822600587989194,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226E6577735F7369676E616C22206E616D653D226E657773222F3E0A3C70726F636573732069643D226C697374656E2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226E65777322203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226E6577735F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6E6577732220736F757263655265663D22737461727422207461726765745265663D226E657773222F3E0A3C73657175656E6365466C6F772069643D226E6577735F656E642220736F757263655265663D226E65777322207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','child','process',1,64549030621761,1,1,1,'child',0,'','','model.bpmn',64549030621760,'',1772442300000,1,6814822600587989233,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226368696C642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D227461736B22203E3C2F757365725461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F7461736B2220736F757263655265663D22737461727422207461726765745265663D227461736B222F3E0A3C73657175656E6365466C6F772069643D227461736B5F656E642220736F757263655265663D227461736B22207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','scheduled','process',1,64549030621825,1,1,1,'scheduled',0,'','','model.bpmn',64549030621824,'',1772442300000,1,6814822600587989234,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D227363686564756C65642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654379636C653E52312F505431483C2F74696D654379636C653E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F73746172744576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656E642220736F757263655265663D22737461727422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','incident','process',1,64549030621889,1,1,1,'incident',0,'','','model.bpmn',64549030621888,'',1772442300000,1,6814822600587989235,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22696E636964656E742220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226661696C696E6722203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6661696C696E672220736F757263655265663D22737461727422207461726765745265663D226661696C696E67222F3E0A3C73657175656E6365466C6F772069643D226661696C696E675F656E642220736F757263655265663D226661696C696E6722207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','leased','process',1,64549030622017,1,1,1,'leased',0,'','','model.bpmn',64549030622016,'',1772442300000,1,6814822600587989240,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226C65617365642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D2274616B656E22203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F74616B656E2220736F757263655265663D22737461727422207461726765745265663D2274616B656E222F3E0A3C73657175656E6365466C6F772069643D2274616B656E5F656E642220736F757263655265663D2274616B656E22207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','buffered','process',1,64549030622145,1,1,1,'buffered',0,'','','model.bpmn',64549030622144,'',1772442300000,1,6814822600587989244,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D226561726C795F6D65737361676522206E616D653D226561726C79223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D2262756666657265642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C757365725461736B2069643D22666972737422203E3C2F757365725461736B3E0A3C696E7465726D65646961746543617463684576656E742069643D226561726C7922203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D226561726C795F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F6561726C792220736F757263655265663D22666972737422207461726765745265663D226561726C79222F3E0A3C73657175656E6365466C6F772069643D226561726C795F656E642220736F757263655265663D226561726C7922207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','suspended','process',1,64549030622273,1,1,1,'suspended',0,'','','model.bpmn',64549030622272,'',1772442300000,1,6814822600587989247,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D226D69737365645F7369676E616C22206E616D653D226D6973736564222F3E0A3C70726F636573732069643D2273757370656E6465642220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226D697373656422203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D226D69737365645F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6D69737365642220736F757263655265663D22737461727422207461726765745265663D226D6973736564222F3E0A3C73657175656E6365466C6F772069643D226D69737365645F656E642220736F757263655265663D226D697373656422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','timer','process',1,64549030622401,1,1,1,'timer',0,'','','model.bpmn',64549030622400,'',1772442300000,1,6814822600587989258,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2274696D65722220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E505431483C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','message','process',1,64549030622529,1,1,1,'message',0,'','','model.bpmn',64549030622528,'',1772442300000,1,6814822600587989260,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D22776169745F6D65737361676522206E616D653D2270616964223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D226D6573736167652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D22776169745F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','signal','process',1,64549030622657,1,1,1,'signal',0,'','','model.bpmn',64549030622656,'',1772442300000,1,6814822600587989262,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D22776169745F7369676E616C22206E616D653D22676F222F3E0A3C70726F636573732069643D227369676E616C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D227761697422203E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D22776169745F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','resource','process',1,64549030622785,1,1,1,'resource',0,'','','model.bpmn',64549030622784,'',1772442300000,1,6814822600587989264,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C7369676E616C2069643D2273617665645F7369676E616C22206E616D653D226D6F72746973653A7265736F757263652E7361766564222F3E0A3C70726F636573732069643D227265736F757263652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D22736176656422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A70726F706572746965733E3C7A656562653A70726F7065727479206E616D653D226964222076616C75653D226E2D31222F3E3C2F7A656562653A70726F706572746965733E3C2F657874656E73696F6E456C656D656E74733E3C7369676E616C4576656E74446566696E6974696F6E207369676E616C5265663D2273617665645F7369676E616C222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F73617665642220736F757263655265663D22737461727422207461726765745265663D227361766564222F3E0A3C73657175656E6365466C6F772069643D2273617665645F656E642220736F757263655265663D22736176656422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','call','process',1,64549030622913,1,1,1,'call',0,'','','model.bpmn',64549030622912,'',1772442300000,1,6814822600587989266,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D2263616C6C2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C63616C6C41637469766974792069643D227761697422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A63616C6C6564456C656D656E742070726F6365737349643D226368696C64222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F63616C6C41637469766974793E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F776169742220736F757263655265663D22737461727422207461726765745265663D2277616974222F3E0A3C73657175656E6365466C6F772069643D22776169745F656E642220736F757263655265663D227761697422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','wide','process',1,64549030623105,1,1,1,'wide',0,'','','model.bpmn',64549030623104,'',1772442300000,1,6814822600587989268,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22776964652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226561636822203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C657874656E73696F6E456C656D656E74733E3C7A656562653A6C6F6F7043686172616374657269737469637320696E707574436F6C6C656374696F6E3D223D666F72206920696E20312E2E37302072657475726E20692220696E707574456C656D656E743D226974656D222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D756C7469496E7374616E63654C6F6F704368617261637465726973746963733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F656163682220736F757263655265663D22737461727422207461726765745265663D2265616368222F3E0A3C73657175656E6365466C6F772069643D22656163685F656E642220736F757263655265663D226561636822207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','join','process',1,64549030623425,1,1,1,'join',0,'','','model.bpmn',64549030623424,'',1772442300000,1,6814822600587989270,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D226A6F696E2220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C706172616C6C656C476174657761792069643D22666F726B22203E3C2F706172616C6C656C476174657761793E0A3C736572766963655461736B2069643D22736C6F7722203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D22776F726B222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C706172616C6C656C476174657761792069643D22626F746822203E3C2F706172616C6C656C476174657761793E0A3C73657175656E6365466C6F772069643D2273746172745F666F726B2220736F757263655265663D22737461727422207461726765745265663D22666F726B222F3E0A3C73657175656E6365466C6F772069643D22666F726B5F736C6F772220736F757263655265663D22666F726B22207461726765745265663D22736C6F77222F3E0A3C73657175656E6365466C6F772069643D22736C6F775F626F74682220736F757263655265663D22736C6F7722207461726765745265663D22626F7468222F3E0A3C73657175656E6365466C6F772069643D22666F726B5F626F74682220736F757263655265663D22666F726B22207461726765745265663D22626F7468222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('waits','race','process',1,64549030623553,1,1,1,'race',0,'','','model.bpmn',64549030623552,'',1772442300000,1,6814822600587989272,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C6D6573736167652069643D226E657665725F6D65737361676522206E616D653D226E65766572223E3C657874656E73696F6E456C656D656E74733E3C7A656562653A737562736372697074696F6E20636F7272656C6174696F6E4B65793D223D726566222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F6D6573736167653E0A3C70726F636573732069643D22726163652220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C6576656E744261736564476174657761792069643D22666972737422203E3C2F6576656E744261736564476174657761793E0A3C696E7465726D65646961746543617463684576656E742069643D22736F6F6E22203E3C74696D65724576656E74446566696E6974696F6E3E3C74696D654475726174696F6E3E5054314D3C2F74696D654475726174696F6E3E3C2F74696D65724576656E74446566696E6974696F6E3E3C2F696E7465726D65646961746543617463684576656E743E0A3C696E7465726D65646961746543617463684576656E742069643D226E6576657222203E3C6D6573736167654576656E74446566696E6974696F6E206D6573736167655265663D226E657665725F6D657373616765222F3E3C2F696E7465726D65646961746543617463684576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F66697273742220736F757263655265663D22737461727422207461726765745265663D226669727374222F3E0A3C73657175656E6365466C6F772069643D2266697273745F736F6F6E2220736F757263655265663D22666972737422207461726765745265663D22736F6F6E222F3E0A3C73657175656E6365466C6F772069643D2266697273745F6E657665722220736F757263655265663D22666972737422207461726765745265663D226E65766572222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('functions','visa','process',1,64549030623681,1,1,1,'visa',0,'','','model.bpmn',64549030623680,'',1772442300000,1,6814822600587989274,X'3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30222069643D22736B6574636822207461726765744E616D6573706163653D2275726E3A6D6F72746973653A736B65746368223E0A3C70726F636573732069643D22766973612220697345786563757461626C653D2274727565223E0A3C73746172744576656E742069643D22737461727422203E3C2F73746172744576656E743E0A3C736572766963655461736B2069643D226772616E7422203E3C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D226772616E74222F3E3C2F657874656E73696F6E456C656D656E74733E3C2F736572766963655461736B3E0A3C656E644576656E742069643D22656E6422203E3C2F656E644576656E743E0A3C73657175656E6365466C6F772069643D2273746172745F6772616E742220736F757263655265663D22737461727422207461726765745265663D226772616E74222F3E0A3C73657175656E6365466C6F772069643D226772616E745F656E642220736F757263655265663D226772616E7422207461726765745265663D22656E64222F3E0A3C2F70726F636573733E0A3C2F646566696E6974696F6E733E0A'),
('functions','trip','process',1,64549030623745,1,1,1,'trip',0,'','','function.bpmn',64549030623744,'',1772442300000,1,6814822600587989276,X'3C3F786D6C2076657273696F6E3D22312E302220656E636F64696E673D225554462D38223F3E0A3C646566696E6974696F6E7320786D6C6E733D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F4D4F44454C2220786D6C6E733A7A656562653D22687474703A2F2F63616D756E64612E6F72672F736368656D612F7A656562652F312E30220A20202020786D6C6E733A62706D6E64693D22687474703A2F2F7777772E6F6D672E6F72672F737065632F42504D4E2F32303130303532342F44492220786D6C6E733A64633D22687474703A2F2F7777772E6F6D672E6F72672F737065632F44442F32303130303532342F4443220A20202020786D6C6E733A64693D22687474703A2F2F7777772E6F6D672E6F72672F737065632F44442F32303130303532342F4449222069643D2266756E6374696F6E2E646566696E6974696F6E7322207461726765744E616D6573706163653D2275726E3A6D6F72746973653A66756E6374696F6E223E0A20203C70726F636573732069643D227472697022206E616D653D22747269702220697345786563757461626C653D2274727565223E0A202020203C646F63756D656E746174696F6E3E546869732070726F63657373207374616E647320666F72206120776F726B666C6F772066756E6374696F6E2E204974732070726F6772616D207075626C697368657320697420617420656163682073746172742C20736F206368616E67652074686520636F646520616E64206E6F7420746869732E3C2F646F63756D656E746174696F6E3E0A202020203C73746172744576656E742069643D2266756E6374696F6E2E7374617274222F3E0A202020203C73657175656E6365466C6F772069643D2266756E6374696F6E2E737461727465642220736F757263655265663D2266756E6374696F6E2E737461727422207461726765745265663D2266756E6374696F6E2E72756E222F3E0A202020203C736572766963655461736B2069643D2266756E6374696F6E2E72756E22206E616D653D2274726970223E0A2020202020203C657874656E73696F6E456C656D656E74733E3C7A656562653A7461736B446566696E6974696F6E20747970653D2266756E6374696F6E3A74726970222F3E3C2F657874656E73696F6E456C656D656E74733E0A202020203C2F736572766963655461736B3E0A202020203C73657175656E6365466C6F772069643D2266756E6374696F6E2E72657475726E65642220736F757263655265663D2266756E6374696F6E2E72756E22207461726765745265663D2266756E6374696F6E2E656E64222F3E0A202020203C656E644576656E742069643D2266756E6374696F6E2E656E64222F3E0A20203C2F70726F636573733E0A20203C62706D6E64693A42504D4E4469616772616D2069643D2266756E6374696F6E2E6469616772616D223E0A202020203C62706D6E64693A42504D4E506C616E652069643D2266756E6374696F6E2E706C616E65222062706D6E456C656D656E743D2274726970223E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706531222062706D6E456C656D656E743D2266756E6374696F6E2E7374617274223E3C64633A426F756E647320783D223135322220793D22313032222077696474683D22333622206865696768743D223336222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706532222062706D6E456C656D656E743D2266756E6374696F6E2E72756E223E3C64633A426F756E647320783D223234302220793D223830222077696474683D2231303022206865696768743D223830222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E53686170652069643D2266756E6374696F6E2E736861706533222062706D6E456C656D656E743D2266756E6374696F6E2E656E64223E3C64633A426F756E647320783D223339322220793D22313032222077696474683D22333622206865696768743D223336222F3E3C2F62706D6E64693A42504D4E53686170653E0A2020202020203C62706D6E64693A42504D4E456467652069643D2266756E6374696F6E2E6564676531222062706D6E456C656D656E743D2266756E6374696F6E2E73746172746564223E3C64693A776179706F696E7420783D223138382220793D22313230222F3E3C64693A776179706F696E7420783D223234302220793D22313230222F3E3C2F62706D6E64693A42504D4E456467653E0A2020202020203C62706D6E64693A42504D4E456467652069643D2266756E6374696F6E2E6564676532222062706D6E456C656D656E743D2266756E6374696F6E2E72657475726E6564223E3C64693A776179706F696E7420783D223334302220793D22313230222F3E3C64693A776179706F696E7420783D223339322220793D22313230222F3E3C2F62706D6E64693A42504D4E456467653E0A202020203C2F62706D6E64693A42504D4E506C616E653E0A20203C2F62706D6E64693A42504D4E4469616772616D3E0A3C2F646566696E6974696F6E733E0A');
INSERT INTO mortise_document_chunks VALUES
('tasks','XE5LAEFACMGBUHFGKCVMWOJMJZ',0,6814822600587989140,X'2550444600FF0D0A7363616E6E6564');
INSERT INTO mortise_documents VALUES
('tasks','XE5LAEFACMGBUHFGKCVMWOJMJZ','scan.pdf','application/pdf',15,'5e279d58f7c6f35060cdde6d5ea9dbea48c21578614a598be8a9d4cf90b76405','',0,64549030619968,0,'KT3X7YXSCUXGH7RVCDTQLIGOT3',6814822600587989141);
INSERT INTO mortise_ended_tasks VALUES
('tasks',64549030620035,46,64549030620032,64549030620032,'review',1,64549030619841,'approve',64549030620034,1772442300000,1772442300000147,'','clerk','','
"sales"
',0,0,50,'','','','ended',0,'approve

review
ended',9223372036854775807,51,0,'','completing',2,0,0,'',0,'completed',1772442300000,'clerk','clerk',6814822600587989137,X'');
INSERT INTO mortise_erasures VALUES
('erasure',64549030621696,8,0,6814822600587989448);
INSERT INTO mortise_event_effects VALUES
('erasure',2,64549030621568,'news',36,'listen',0,3,6814822600587989207);
INSERT INTO mortise_event_erasures VALUES
('erasure',2,36,6814822600587989219);
INSERT INTO mortise_events VALUES
('repeats',1,26,'signal',1772442300000,'s','',0,'','','','',0,0,7,7108300561642827471,X'7B226E223A357D'),
('messages',1,33,'message',1772442300000,'b','',0,'','','','',0,0,68,6814822600587989186,X'7B226E616D65223A2262222C226B6579223A2272222C2274746C223A333630303030303030303030302C227661726961626C6573223A7B2262223A2268656C64227D7D0A'),
('erasure',1,36,'resource.saved',1772442300000,'settings','only',1,'','','','',0,0,2,6814822600587989200,X'7B7D'),
('erasure',2,36,'signal',1772442300000,'news','',0,'','','','',64549030621632,0,20,6814822600587989206,X'7B2261646472657373223A22517561792034227D'),
('waits',1,19,'resource.saved',1772442300000,'note','n-1',1,'','','','',0,0,25,6814822600587989231,X'7B226D61696E223A7B2274657874223A226669727374227D7D'),
('waits',2,19,'signal',1772442300000,'missed','',0,'','','','',0,0,0,6814822600587989250,X'');
INSERT INTO mortise_export_feed VALUES
('durations',0,1,1772442300000,1772442300000,6814822600587989103,X'5B7B2269223A36343534393033303631383330342C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343534393033303631383336382C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343534393033303631383433322C226C223A382C2270223A2270222C2276223A317D5D'),
('orders',0,1,1772442300000,1772442300000,6814822600587989103,X'5B7B2269223A36343534393033303631383638382C226C223A312C2273223A747275657D2C7B2269223A36343534393033303631383632342C226C223A32322C2270223A226F72646572222C2276223A317D5D'),
('erasure',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303632313337362C226C223A372C2270223A226272696566222C2276223A317D2C7B2269223A36343534393033303632313434302C226C223A372C2270223A226B657074222C2276223A317D2C7B2269223A36343534393033303632313530342C226C223A362C2270223A226C697374656E222C2276223A317D2C7B2269223A36343534393033303632313536382C226C223A31322C2270223A226C697374656E222C2276223A317D2C7B2269223A36343534393033303632313633322C226C223A31312C2270223A2274656C6C222C2276223A317D5D'),
('large',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303631393037322C226C223A31362C2270223A226C6564676572222C2276223A317D2C7B2269223A36343534393033303631393133362C226C223A372C2270223A22726561646572222C2276223A317D2C7B2269223A36343534393033303631393332382C226C223A3236392C2270223A2277696465222C2276223A317D5D'),
('messages',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303632303836342C226C223A382C2270223A2270222C2276223A317D2C7B2269223A36343534393033303632303932382C226C223A372C2270223A2274776F222C2276223A317D5D'),
('orders',0,2,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303631383735322C226C223A31322C2270223A226F72646572222C2276223A317D2C7B2269223A36343534393033303631383831362C226C223A31322C2270223A226F72646572222C2276223A317D5D'),
('repeats',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033313438333037322C226C223A32302C2270223A2270222C2276223A317D2C7B2269223A36343534393033313438333037322C2261223A32302C226C223A32312C2270223A2271222C2276223A317D5D'),
('schedule',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303632313035362C226C223A372C2270223A2262696C6C696E67222C2276223A317D5D'),
('scopes',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303632303630382C226C223A31332C2270223A2273616761222C2276223A317D2C7B2269223A36343534393033303632303637322C226C223A31302C2270223A2263617365222C2276223A317D5D'),
('secrets',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303632303232342C226C223A31322C2270223A227061796D656E74222C2276223A317D5D'),
('tasks',0,1,1772442300000,1772442300000,6814822600587989218,X'5B7B2269223A36343534393033303631393930342C226C223A362C2270223A22726576696577222C2276223A317D2C7B2269223A36343534393033303631393936382C226C223A372C2270223A22726576696577222C2276223A317D2C7B2269223A36343534393033303632303033322C226C223A31352C2270223A22726576696577222C2276223A317D2C7B2269223A36343534393033303632303039362C226C223A382C2270223A22726576696577222C2276223A317D5D'),
('erasure',36,1,1772442300000,1772442300000,6814822600587989220,X'5B7B2269223A36343534393033303632313633322C2265223A747275657D5D'),
('erasure',0,2,1772442300000,1772442300000,6814822600587989407,X'5B7B2269223A36343534393033303632313639362C226C223A372C2270223A226B657074222C2276223A317D5D'),
('functions',0,1,1772442300000,1772442300000,6814822600587989407,X'5B7B2269223A36343534393033303632333830382C226C223A33352C2270223A2274726970222C2276223A317D2C7B2269223A36343534393033303632333837322C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343534393033303632333933362C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343534393033303632343030302C226C223A31312C2270223A2274726970222C2276223A317D2C7B2269223A36343534393033303632343036342C226C223A31322C2270223A2274726970222C2276223A317D2C7B2269223A36343534393033303632343132382C226C223A31322C2270223A2274726970222C2276223A317D2C7B2269223A36343534393033303632343139322C226C223A372C2270223A2276697361222C2276223A317D2C7B2269223A36343534393033303632343235362C226C223A31332C2270223A2274726970222C2276223A317D2C7B2269223A36343534393033303632343332302C226C223A31332C2270223A2274726970222C2276223A317D5D'),
('waits',0,1,1772442300000,1772442300000,6814822600587989407,X'5B7B2269223A36343534393033303632313935322C226C223A392C2270223A22696E636964656E74222C2276223A317D2C7B2269223A36343534393033303632323038302C226C223A372C2270223A226C6561736564222C2276223A317D2C7B2269223A36343534393033303632323230382C226C223A372C2270223A226275666665726564222C2276223A317D2C7B2269223A36343534393033303632323333362C226C223A372C2270223A2273757370656E646564222C2276223A317D2C7B2269223A36343534393033303632323436342C226C223A362C2270223A2274696D6572222C2276223A317D2C7B2269223A36343534393033303632323539322C226C223A362C2270223A226D657373616765222C2276223A317D2C7B2269223A36343534393033303632323732302C226C223A362C2270223A227369676E616C222C2276223A317D2C7B2269223A36343534393033303632323834382C226C223A362C2270223A227265736F75726365222C2276223A317D2C7B2269223A36343534393033303632323937362C226C223A362C2270223A2263616C6C222C2276223A317D2C7B2269223A36343534393033303632333034302C226C223A372C2270223A226368696C64222C2276223A317D2C7B2269223A36343534393033303632333136382C226C223A3134362C2270223A2277696465222C2276223A317D2C7B2269223A36343534393033303632333438382C226C223A31312C2270223A226A6F696E222C2276223A317D2C7B2269223A36343534393033303632333631362C226C223A362C2270223A2272616365222C2276223A317D5D'),
('erasure',36,2,1772442300000,1772442300000,6814822600587989450,X'5B7B2269223A36343534393033303632313639362C2265223A747275657D5D');
INSERT INTO mortise_export_lanes VALUES
('durations',0,1,6814822600587989103),
('erasure',0,2,6814822600587989407),
('erasure',36,2,6814822600587989450),
('functions',0,1,6814822600587989407),
('large',0,1,6814822600587989218),
('messages',0,1,6814822600587989218),
('orders',0,2,6814822600587989218),
('repeats',0,1,6814822600587989218),
('schedule',0,1,6814822600587989218),
('scopes',0,1,6814822600587989218),
('secrets',0,1,6814822600587989218),
('tasks',0,1,6814822600587989218),
('waits',0,1,6814822600587989407);
INSERT INTO mortise_export_tombstones VALUES
('erasure',64549030621632,7,6814822600587989220),
('erasure',64549030621696,8,6814822600587989450);
INSERT INTO mortise_history VALUES
('large',64549030619072,11,31,1772442300000,6814822600587989118,X'4500000C6C65646765720011087465787402EC203067364B696961355A6272315F6A314A346F6D3853426C6977000100000C6C6564676572000100020A7374617274000200020A7374617274000400001473746172745F656469740001000408656469740068000408656469740003060508656469740806004500000C6C656467657200010C656469746F72110A647261667401B4092230303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303030303022004500000C6C656467657200010C656469746F72110A647261667401B4092231313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313131313122004500000C6C656467657200010C656469746F72110A647261667401B4092232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323222004500000C6C656467657200010C656469746F72110A647261667401B409223333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333332200'),
('large',64549030619328,269,35,1772442300000,6814822600587989124,X'410000087769646500010C656469746F72000100020A7374617274000200020A7374617274000400001473746172745F6561636800810004086561636800410006086561636800130400680006086561636800010C656469746F72030805087061727408060041000A08656163680013040068000A086561636800010C656469746F72030C05087061727408060041000E08656163680013040068000E086561636800010C656469746F720310050870617274080600410012086561636800130400680012086561636800010C656469746F720314050870617274080600410016086561636800130400680016086561636800010C656469746F72031805087061727408060041001A08656163680013040068001A086561636800010C656469746F72031C05087061727408060041001E08656163680013040068001E086561636800010C656469746F720320050870617274080600410022086561636800130400680022086561636800010C656469746F720324050870617274080600410026086561636800130400680026086561636800010C656469746F72032805087061727408060041002A08656163680013040068002A086561636800010C656469746F72032C05087061727408060041002E08656163680013040068002E086561636800010C656469746F720330050870617274080600410032086561636800130400680032086561636800010C656469746F720334050870617274080600410036086561636800130400680036086561636800010C656469746F72033805087061727408060041003A08656163680013040068003A086561636800010C656469746F72033C05087061727408060041003E08656163680013040068003E086561636800010C656469746F720340050870617274080600410042086561636800130400680042086561636800010C656469746F720344050870617274080600410046086561636800130400680046086561636800010C656469746F72034805087061727408060041004A08656163680013040068004A086561636800010C656469746F72034C05087061727408060041004E08656163680013040068004E086561636800010C656469746F720350050870617274080600410052086561636800130400680052086561636800010C656469746F720354050870617274080600410056086561636800130400680056086561636800010C656469746F72035805087061727408060041005A08656163680013040068005A086561636800010C656469746F72035C05087061727408060041005E08656163680013040068005E086561636800010C656469746F720360050870617274080600410062086561636800130400680062086561636800010C656469746F720364050870617274080600410066086561636800130400680066086561636800010C656469746F72036805087061727408060041006A08656163680013040068006A086561636800010C656469746F72036C05087061727408060041006E08656163680013040068006E086561636800010C656469746F720370050870617274080600410072086561636800130400680072086561636800010C656469746F720374050870617274080600410076086561636800130400680076086561636800010C656469746F72037805087061727408060041007A08656163680013040068007A086561636800010C656469746F72037C05087061727408060041007E08656163680013040068007E086561636800010C656469746F720380010508706172740806004100820108656163680013040068008201086561636800010C656469746F720384010508706172740806004100860108656163680013040068008601086561636800010C656469746F7203880105087061727408060041008A0108656163680013040068008A01086561636800010C656469746F72038C0105087061727408060041008E0108656163680013040068008E01086561636800010C656469746F720390010508706172740806004100920108656163680013040068009201086561636800010C656469746F720394010508706172740806004100960108656163680013040068009601086561636800010C656469746F7203980105087061727408060041009A0108656163680013040068009A01086561636800010C656469746F72039C0105087061727408060041009E0108656163680013040068009E01086561636800010C656469746F7203A0010508706172740806004100A2010865616368001304006800A201086561636800010C656469746F7203A4010508706172740806004100A6010865616368001304006800A601086561636800010C656469746F7203A8010508706172740806004100AA010865616368001304006800AA01086561636800010C656469746F7203AC010508706172740806004100AE010865616368001304006800AE01086561636800010C656469746F7203B0010508706172740806004100B2010865616368001304006800B201086561636800010C656469746F7203B4010508706172740806004100B6010865616368001304006800B601086561636800010C656469746F7203B8010508706172740806004100BA010865616368001304006800BA01086561636800010C656469746F7203BC010508706172740806004100BE010865616368001304006800BE01086561636800010C656469746F7203C0010508706172740806004100C2010865616368001304006800C201086561636800010C656469746F7203C4010508706172740806004100C6010865616368001304006800C601086561636800010C656469746F7203C8010508706172740806004100CA010865616368001304006800CA01086561636800010C656469746F7203CC010508706172740806004100CE010865616368001304006800CE01086561636800010C656469746F7203D0010508706172740806004100D2010865616368001304006800D201086561636800010C656469746F7203D4010508706172740806004100D6010865616368001304006800D601086561636800010C656469746F7203D8010508706172740806004100DA010865616368001304006800DA01086561636800010C656469746F7203DC010508706172740806004100DE010865616368001304006800DE01086561636800010C656469746F7203E0010508706172740806004100E2010865616368001304006800E201086561636800010C656469746F7203E4010508706172740806004100E6010865616368001304006800E601086561636800010C656469746F7203E8010508706172740806004100EA010865616368001304006800EA01086561636800010C656469746F7203EC010508706172740806004100EE010865616368001304006800EE01086561636800010C656469746F7203F0010508706172740806004100F2010865616368001304006800F201086561636800010C656469746F7203F4010508706172740806004100F6010865616368001304006800F601086561636800010C656469746F7203F8010508706172740806004100FA010865616368001304006800FA01086561636800010C656469746F7203FC010508706172740806004100FE010865616368001304006800FE01086561636800010C656469746F720380020508706172740806004100820208656163680013040068008202086561636800010C656469746F720384020508706172740806004100860208656163680013040068008602086561636800010C656469746F7203880205087061727408060041008A0208656163680013040068008A02086561636800010C656469746F72038C0205087061727408060041008E0208656163680013040068008E02086561636800010C656469746F720390020508706172740806004100920208656163680013040068009202086561636800010C656469746F720394020508706172740806004100960208656163680013040068009602086561636800010C656469746F7203980205087061727408060041009A0208656163680013040068009A02086561636800010C656469746F72039C0205087061727408060041009E0208656163680013040068009E02086561636800010C656469746F7203A0020508706172740806004100A2020865616368001304006800A202086561636800010C656469746F7203A4020508706172740806004100A6020865616368001304006800A602086561636800010C656469746F7203A8020508706172740806004100AA020865616368001304006800AA02086561636800010C656469746F7203AC020508706172740806004100AE020865616368001304006800AE02086561636800010C656469746F7203B0020508706172740806004100B2020865616368001304006800B202086561636800010C656469746F7203B4020508706172740806004100B6020865616368001304006800B602086561636800010C656469746F7203B8020508706172740806004100BA020865616368001304006800BA02086561636800010C656469746F7203BC020508706172740806004100BE020865616368001304006800BE02086561636800010C656469746F7203C0020508706172740806004100C2020865616368001304006800C202086561636800010C656469746F7203C4020508706172740806004100C6020865616368001304006800C602086561636800010C656469746F7203C8020508706172740806004100CA020865616368001304006800CA02086561636800010C656469746F7203CC020508706172740806004100CE020865616368001304006800CE02086561636800010C656469746F7203D0020508706172740806004100D2020865616368001304006800D202086561636800010C656469746F7203D4020508706172740806004100D6020865616368001304006800D602086561636800010C656469746F7203D8020508706172740806004100DA020865616368001304006800DA02086561636800010C656469746F7203DC020508706172740806004100DE020865616368001304006800DE02086561636800010C656469746F7203E0020508706172740806004100E2020865616368001304006800E202086561636800010C656469746F7203E4020508706172740806004100E6020865616368001304006800E602086561636800010C656469746F7203E8020508706172740806004100EA020865616368001304006800EA02086561636800010C656469746F7203EC020508706172740806004100EE020865616368001304006800EE02086561636800010C656469746F7203F0020508706172740806004100F2020865616368001304006800F202086561636800010C656469746F7203F4020508706172740806004100F6020865616368001304006800F602086561636800010C656469746F7203F8020508706172740806004100FA020865616368001304006800FA02086561636800010C656469746F7203FC020508706172740806004100FE020865616368001304006800FE02086561636800010C656469746F720380030508706172740806004100820308656163680013040068008203086561636800010C656469746F720384030508706172740806004100860308656163680013040068008603086561636800010C656469746F7203880305087061727408060041008A0308656163680013040068008A03086561636800010C656469746F72038C0305087061727408060041008E0308656163680013040068008E03086561636800010C656469746F720390030508706172740806004100920308656163680013040068009203086561636800010C656469746F720394030508706172740806004100960308656163680013040068009603086561636800010C656469746F7203980305087061727408060041009A0308656163680013040068009A03086561636800010C656469746F72039C0305087061727408060041009E0308656163680013040068009E03086561636800010C656469746F7203A0030508706172740806004100A2030865616368001304006800A203086561636800010C656469746F7203A4030508706172740806004100A6030865616368001304006800A603086561636800010C656469746F7203A8030508706172740806004100AA030865616368001304006800AA03086561636800010C656469746F7203AC030508706172740806004100AE030865616368001304006800AE03086561636800010C656469746F7203B0030508706172740806004100B2030865616368001304006800B203086561636800010C656469746F7203B4030508706172740806004100B6030865616368001304006800B603086561636800010C656469746F7203B8030508706172740806004100BA030865616368001304006800BA03086561636800010C656469746F7203BC030508706172740806004100BE030865616368001304006800BE03086561636800010C656469746F7203C0030508706172740806004100C2030865616368001304006800C203086561636800010C656469746F7203C4030508706172740806004100C6030865616368001304006800C603086561636800010C656469746F7203C8030508706172740806004100CA030865616368001304006800CA03086561636800010C656469746F7203CC030508706172740806004100CE030865616368001304006800CE03086561636800010C656469746F7203D0030508706172740806004100D2030865616368001304006800D203086561636800010C656469746F7203D4030508706172740806004100D6030865616368001304006800D603086561636800010C656469746F7203D8030508706172740806004100DA030865616368001304006800DA03086561636800010C656469746F7203DC030508706172740806004100DE030865616368001304006800DE03086561636800010C656469746F7203E0030508706172740806004100E2030865616368001304006800E203086561636800010C656469746F7203E4030508706172740806004100E6030865616368001304006800E603086561636800010C656469746F7203E8030508706172740806004100EA030865616368001304006800EA03086561636800010C656469746F7203EC030508706172740806004100EE030865616368001304006800EE03086561636800010C656469746F7203F0030508706172740806004100F2030865616368001304006800F203086561636800010C656469746F7203F4030508706172740806004100F6030865616368001304006800F603086561636800010C656469746F7203F8030508706172740806004100FA030865616368001304006800FA03086561636800010C656469746F7203FC030508706172740806004100FE030865616368001304006800FE03086561636800010C656469746F720380040508706172740806004100820408656163680013040068008204086561636800010C656469746F720384040508706172740806004100860408656163680013040068008604086561636800010C656469746F7203880405087061727408060041008A0408656163680013040068008A04086561636800010C656469746F72038C0405087061727408060041008E0408656163680013040068008E04086561636800010C656469746F720390040508706172740806004100920408656163680013040068009204086561636800010C656469746F72039404050870617274080600'),
('waits',64549030623168,146,31,1772442300000,6814822600587989269,X'45000008776964650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000877696465000100020A7374617274000200020A7374617274000400001473746172745F656163680081000408656163680041000608656163680013040068000608656163680003080508776F726B08060041000A08656163680013040068000A086561636800030C0508776F726B08060041000E08656163680013040068000E08656163680003100508776F726B08060041001208656163680013040068001208656163680003140508776F726B08060041001608656163680013040068001608656163680003180508776F726B08060041001A08656163680013040068001A086561636800031C0508776F726B08060041001E08656163680013040068001E08656163680003200508776F726B08060041002208656163680013040068002208656163680003240508776F726B08060041002608656163680013040068002608656163680003280508776F726B08060041002A08656163680013040068002A086561636800032C0508776F726B08060041002E08656163680013040068002E08656163680003300508776F726B08060041003208656163680013040068003208656163680003340508776F726B08060041003608656163680013040068003608656163680003380508776F726B08060041003A08656163680013040068003A086561636800033C0508776F726B08060041003E08656163680013040068003E08656163680003400508776F726B08060041004208656163680013040068004208656163680003440508776F726B08060041004608656163680013040068004608656163680003480508776F726B08060041004A08656163680013040068004A086561636800034C0508776F726B08060041004E08656163680013040068004E08656163680003500508776F726B08060041005208656163680013040068005208656163680003540508776F726B08060041005608656163680013040068005608656163680003580508776F726B08060041005A08656163680013040068005A086561636800035C0508776F726B08060041005E08656163680013040068005E08656163680003600508776F726B08060041006208656163680013040068006208656163680003640508776F726B08060041006608656163680013040068006608656163680003680508776F726B08060041006A08656163680013040068006A086561636800036C0508776F726B08060041006E08656163680013040068006E08656163680003700508776F726B08060041007208656163680013040068007208656163680003740508776F726B08060041007608656163680013040068007608656163680003780508776F726B08060041007A08656163680013040068007A086561636800037C0508776F726B08060041007E08656163680013040068007E0865616368000380010508776F726B08060041008201086561636800130400680082010865616368000384010508776F726B08060041008601086561636800130400680086010865616368000388010508776F726B08060041008A0108656163680013040068008A01086561636800038C010508776F726B08060041008E0108656163680013040068008E010865616368000390010508776F726B08060041009201086561636800130400680092010865616368000394010508776F726B08060041009601086561636800130400680096010865616368000398010508776F726B08060041009A0108656163680013040068009A01086561636800039C010508776F726B08060041009E0108656163680013040068009E0108656163680003A0010508776F726B0806004100A2010865616368001304006800A20108656163680003A4010508776F726B0806004100A6010865616368001304006800A60108656163680003A8010508776F726B0806004100AA010865616368001304006800AA0108656163680003AC010508776F726B0806004100AE010865616368001304006800AE0108656163680003B0010508776F726B0806004100B2010865616368001304006800B20108656163680003B4010508776F726B0806004100B6010865616368001304006800B60108656163680003B8010508776F726B0806004100BA010865616368001304006800BA0108656163680003BC010508776F726B0806004100BE010865616368001304006800BE0108656163680003C0010508776F726B0806004100C2010865616368001304006800C20108656163680003C4010508776F726B0806004100C6010865616368001304006800C60108656163680003C8010508776F726B0806004100CA010865616368001304006800CA0108656163680003CC010508776F726B0806004100CE010865616368001304006800CE0108656163680003D0010508776F726B0806004100D2010865616368001304006800D20108656163680003D4010508776F726B0806004100D6010865616368001304006800D60108656163680003D8010508776F726B0806004100DA010865616368001304006800DA0108656163680003DC010508776F726B0806004100DE010865616368001304006800DE0108656163680003E0010508776F726B0806004100E2010865616368001304006800E20108656163680003E4010508776F726B0806004100E6010865616368001304006800E60108656163680003E8010508776F726B0806004100EA010865616368001304006800EA0108656163680003EC010508776F726B0806004100EE010865616368001304006800EE0108656163680003F0010508776F726B0806004100F2010865616368001304006800F20108656163680003F4010508776F726B0806004100F6010865616368001304006800F60108656163680003F8010508776F726B0806004100FA010865616368001304006800FA0108656163680003FC010508776F726B0806004100FE010865616368001304006800FE010865616368000380020508776F726B08060041008202086561636800130400680082020865616368000384020508776F726B08060041008602086561636800130400680086020865616368000388020508776F726B08060041008A0208656163680013040068008A02086561636800038C020508776F726B08060041008E0208656163680013040068008E020865616368000390020508776F726B08060041009202086561636800130400680092020865616368000394020508776F726B08060041009602086561636800130400680096020865616368000398020508776F726B08060041009A0208656163680013040068009A02086561636800039C020508776F726B080600');
INSERT INTO mortise_history_values VALUES
('large',64549030619072,'g6Kiia5Zbr1_j1J4om8SBliw',0,31,1772442300000,6814822600587989114,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122');
INSERT INTO mortise_incidents VALUES
('secrets',64549030620229,49,64549030620224,64549030620224,'payment',1,64549030620161,'charge',64549030620226,1772442300000,1772442300000155,64549030620227,0,'job-failed','declined',6814822600587989152),
('waits',64549030621956,12,64549030621952,64549030621952,'incident',1,64549030621889,'failing',64549030621954,1772442300000,1772442300000176,64549030621955,0,'job-failed','the job has no tries left',6814822600587989239);
INSERT INTO mortise_instance_parts VALUES
('large',64549030619072,'b1.0',31,6814822600587989114,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122'),
('large',64549030619328,'n0',35,6814822600587989446,X'04046C140402020A6576657279087061727400000600000202120404000001041000000A0002180000000004086974656D000235166C6F6F70436F756E746572000235000002040202010300000600000202160404000001041000000C00021C000000000405000236070002360000020402020103000006000002021A0404000001041000000E000220000000000405000237070002370000020402020103000006000002021E0404000001041000001000022400000000040500023807000238000002040202010300000600000202220404000001041000001200022800000000040500023907000239000002040202010300000600000202260404000001041000001400022C0000000004050004313007000431300000020402020103000006000002022A040400000104100000160002300000000004050004313107000431310000020402020103000006000002022E04040000010410000018000234000000000405000431320700043132000002040202010300000600000202320404000001041000001A000238000000000405000431330700043133000002040202010300000600000202360404000001041000001C00023C0000000004050004313407000431340000020402020103000006000002023A0404000001041000001E0002400000000004050004313507000431350000020402020103000006000002023E040400000104100000200002440000000004050004313607000431360000020402020103000006000002024204040000010410000022000248000000000405000431370700043137000002040202010300000600000202460404000001041000002400024C0000000004050004313807000431380000020402020103000006000002024A040400000104100000260002500000000004050004313907000431390000020402020103000006000002024E04040000010410000028000254000000000405000432300700043230000002040202010300000600000202520404000001041000002A000258000000000405000432310700043231000002040202010300000600000202560404000001041000002C00025C0000000004050004323207000432320000020402020103000006000002025A0404000001041000002E0002600000000004050004323307000432330000020402020103000006000002025E040400000104100000300002640000000004050004323407000432340000020402020103000006000002026204040000010410000032000268000000000405000432350700043235000002040202010300000600000202660404000001041000003400026C0000000004050004323607000432360000020402020103000006000002026A040400000104100000360002700000000004050004323707000432370000020402020103000006000002026E04040000010410000038000274000000000405000432380700043238000002040202010300000600000202720404000001041000003A000278000000000405000432390700043239000002040202010300000600000202760404000001041000003C00027C0000000004050004333007000433300000020402020103000006000002027A0404000001041000003E000280010000000004050004333107000433310000'),
('large',64549030619328,'n1',35,6814822600587989446,X'0404800180010402020A65766572790870617274000006000002027E04040000010410000040000284010000000004086974656D00043332166C6F6F70436F756E746572000433320000020402020103000006000002028201040400000104100000420002880100000000040500043333070004333300000204020201030000060000020286010404000001041000004400028C010000000004050004333407000433340000020402020103000006000002028A0104040000010410000046000290010000000004050004333507000433350000020402020103000006000002028E01040400000104100000480002940100000000040500043336070004333600000204020201030000060000020292010404000001041000004A0002980100000000040500043337070004333700000204020201030000060000020296010404000001041000004C00029C010000000004050004333807000433380000020402020103000006000002029A010404000001041000004E0002A0010000000004050004333907000433390000020402020103000006000002029E01040400000104100000500002A401000000000405000434300700043430000002040202010300000600000202A201040400000104100000520002A801000000000405000434310700043431000002040202010300000600000202A601040400000104100000540002AC01000000000405000434320700043432000002040202010300000600000202AA01040400000104100000560002B001000000000405000434330700043433000002040202010300000600000202AE01040400000104100000580002B401000000000405000434340700043434000002040202010300000600000202B2010404000001041000005A0002B801000000000405000434350700043435000002040202010300000600000202B6010404000001041000005C0002BC01000000000405000434360700043436000002040202010300000600000202BA010404000001041000005E0002C001000000000405000434370700043437000002040202010300000600000202BE01040400000104100000600002C401000000000405000434380700043438000002040202010300000600000202C201040400000104100000620002C801000000000405000434390700043439000002040202010300000600000202C601040400000104100000640002CC01000000000405000435300700043530000002040202010300000600000202CA01040400000104100000660002D001000000000405000435310700043531000002040202010300000600000202CE01040400000104100000680002D401000000000405000435320700043532000002040202010300000600000202D2010404000001041000006A0002D801000000000405000435330700043533000002040202010300000600000202D6010404000001041000006C0002DC01000000000405000435340700043534000002040202010300000600000202DA010404000001041000006E0002E001000000000405000435350700043535000002040202010300000600000202DE01040400000104100000700002E401000000000405000435360700043536000002040202010300000600000202E201040400000104100000720002E801000000000405000435370700043537000002040202010300000600000202E601040400000104100000740002EC01000000000405000435380700043538000002040202010300000600000202EA01040400000104100000760002F001000000000405000435390700043539000002040202010300000600000202EE01040400000104100000780002F401000000000405000436300700043630000002040202010300000600000202F2010404000001041000007A0002F801000000000405000436310700043631000002040202010300000600000202F6010404000001041000007C0002FC01000000000405000436320700043632000002040202010300000600000202FA010404000001041000007E000280020000000004050004363307000436330000'),
('large',64549030619328,'n2',35,6814822600587989446,X'0404800180020402020A6576657279087061727400000600000202FE010404000001041000008001000284020000000004086974656D00043634166C6F6F70436F756E7465720004363400000204020201030000060000020282020404000001041000008201000288020000000004050004363507000436350000020402020103000006000002028602040400000104100000840100028C020000000004050004363607000436360000020402020103000006000002028A020404000001041000008601000290020000000004050004363707000436370000020402020103000006000002028E0204040000010410000088010002940200000000040500043638070004363800000204020201030000060000020292020404000001041000008A010002980200000000040500043639070004363900000204020201030000060000020296020404000001041000008C0100029C020000000004050004373007000437300000020402020103000006000002029A020404000001041000008E010002A0020000000004050004373107000437310000020402020103000006000002029E0204040000010410000090010002A402000000000405000437320700043732000002040202010300000600000202A20204040000010410000092010002A802000000000405000437330700043733000002040202010300000600000202A60204040000010410000094010002AC02000000000405000437340700043734000002040202010300000600000202AA0204040000010410000096010002B002000000000405000437350700043735000002040202010300000600000202AE0204040000010410000098010002B402000000000405000437360700043736000002040202010300000600000202B2020404000001041000009A010002B802000000000405000437370700043737000002040202010300000600000202B6020404000001041000009C010002BC02000000000405000437380700043738000002040202010300000600000202BA020404000001041000009E010002C002000000000405000437390700043739000002040202010300000600000202BE02040400000104100000A0010002C402000000000405000438300700043830000002040202010300000600000202C202040400000104100000A2010002C802000000000405000438310700043831000002040202010300000600000202C602040400000104100000A4010002CC02000000000405000438320700043832000002040202010300000600000202CA02040400000104100000A6010002D002000000000405000438330700043833000002040202010300000600000202CE02040400000104100000A8010002D402000000000405000438340700043834000002040202010300000600000202D202040400000104100000AA010002D802000000000405000438350700043835000002040202010300000600000202D602040400000104100000AC010002DC02000000000405000438360700043836000002040202010300000600000202DA02040400000104100000AE010002E002000000000405000438370700043837000002040202010300000600000202DE02040400000104100000B0010002E402000000000405000438380700043838000002040202010300000600000202E202040400000104100000B2010002E802000000000405000438390700043839000002040202010300000600000202E602040400000104100000B4010002EC02000000000405000439300700043930000002040202010300000600000202EA02040400000104100000B6010002F002000000000405000439310700043931000002040202010300000600000202EE02040400000104100000B8010002F402000000000405000439320700043932000002040202010300000600000202F202040400000104100000BA010002F802000000000405000439330700043933000002040202010300000600000202F602040400000104100000BC010002FC02000000000405000439340700043934000002040202010300000600000202FA02040400000104100000BE01000280030000000004050004393507000439350000'),
('large',64549030619328,'n3',35,6814822600587989446,X'0404800180030402020A6576657279087061727400000600000202FE02040400000104100000C001000284030000000004086974656D00043936166C6F6F70436F756E746572000439360000020402020103000006000002028203040400000104100000C201000288030000000004050004393707000439370000020402020103000006000002028603040400000104100000C40100028C030000000004050004393807000439380000020402020103000006000002028A03040400000104100000C601000290030000000004050004393907000439390000020402020103000006000002028E03040400000104100000C8010002940300000000040500063130300700063130300000020402020103000006000002029203040400000104100000CA010002980300000000040500063130310700063130310000020402020103000006000002029603040400000104100000CC0100029C0300000000040500063130320700063130320000020402020103000006000002029A03040400000104100000CE010002A00300000000040500063130330700063130330000020402020103000006000002029E03040400000104100000D0010002A4030000000004050006313034070006313034000002040202010300000600000202A203040400000104100000D2010002A8030000000004050006313035070006313035000002040202010300000600000202A603040400000104100000D4010002AC030000000004050006313036070006313036000002040202010300000600000202AA03040400000104100000D6010002B0030000000004050006313037070006313037000002040202010300000600000202AE03040400000104100000D8010002B4030000000004050006313038070006313038000002040202010300000600000202B203040400000104100000DA010002B8030000000004050006313039070006313039000002040202010300000600000202B603040400000104100000DC010002BC030000000004050006313130070006313130000002040202010300000600000202BA03040400000104100000DE010002C0030000000004050006313131070006313131000002040202010300000600000202BE03040400000104100000E0010002C4030000000004050006313132070006313132000002040202010300000600000202C203040400000104100000E2010002C8030000000004050006313133070006313133000002040202010300000600000202C603040400000104100000E4010002CC030000000004050006313134070006313134000002040202010300000600000202CA03040400000104100000E6010002D0030000000004050006313135070006313135000002040202010300000600000202CE03040400000104100000E8010002D4030000000004050006313136070006313136000002040202010300000600000202D203040400000104100000EA010002D8030000000004050006313137070006313137000002040202010300000600000202D603040400000104100000EC010002DC030000000004050006313138070006313138000002040202010300000600000202DA03040400000104100000EE010002E0030000000004050006313139070006313139000002040202010300000600000202DE03040400000104100000F0010002E4030000000004050006313230070006313230000002040202010300000600000202E203040400000104100000F2010002E8030000000004050006313231070006313231000002040202010300000600000202E603040400000104100000F4010002EC030000000004050006313232070006313232000002040202010300000600000202EA03040400000104100000F6010002F0030000000004050006313233070006313233000002040202010300000600000202EE03040400000104100000F8010002F4030000000004050006313234070006313234000002040202010300000600000202F203040400000104100000FA010002F8030000000004050006313235070006313235000002040202010300000600000202F603040400000104100000FC010002FC030000000004050006313236070006313236000002040202010300000600000202FA03040400000104100000FE010002800400000000040500063132370700063132370000'),
('waits',64549030623168,'n0',31,6814822600587989269,X'04026C14040202086561636808776F726B00000600000202120404000001041000000A0002180000000004086974656D000235166C6F6F70436F756E746572000235000002040202010300000600000202160404000001041000000C00021C000000000405000236070002360000020402020103000006000002021A0404000001041000000E000220000000000405000237070002370000020402020103000006000002021E0404000001041000001000022400000000040500023807000238000002040202010300000600000202220404000001041000001200022800000000040500023907000239000002040202010300000600000202260404000001041000001400022C0000000004050004313007000431300000020402020103000006000002022A040400000104100000160002300000000004050004313107000431310000020402020103000006000002022E04040000010410000018000234000000000405000431320700043132000002040202010300000600000202320404000001041000001A000238000000000405000431330700043133000002040202010300000600000202360404000001041000001C00023C0000000004050004313407000431340000020402020103000006000002023A0404000001041000001E0002400000000004050004313507000431350000020402020103000006000002023E040400000104100000200002440000000004050004313607000431360000020402020103000006000002024204040000010410000022000248000000000405000431370700043137000002040202010300000600000202460404000001041000002400024C0000000004050004313807000431380000020402020103000006000002024A040400000104100000260002500000000004050004313907000431390000020402020103000006000002024E04040000010410000028000254000000000405000432300700043230000002040202010300000600000202520404000001041000002A000258000000000405000432310700043231000002040202010300000600000202560404000001041000002C00025C0000000004050004323207000432320000020402020103000006000002025A0404000001041000002E0002600000000004050004323307000432330000020402020103000006000002025E040400000104100000300002640000000004050004323407000432340000020402020103000006000002026204040000010410000032000268000000000405000432350700043235000002040202010300000600000202660404000001041000003400026C0000000004050004323607000432360000020402020103000006000002026A040400000104100000360002700000000004050004323707000432370000020402020103000006000002026E04040000010410000038000274000000000405000432380700043238000002040202010300000600000202720404000001041000003A000278000000000405000432390700043239000002040202010300000600000202760404000001041000003C00027C0000000004050004333007000433300000020402020103000006000002027A0404000001041000003E000280010000000004050004333107000433310000'),
('waits',64549030623168,'n1',31,6814822600587989269,X'040280018001040202086561636808776F726B000006000002027E04040000010410000040000284010000000004086974656D00043332166C6F6F70436F756E746572000433320000020402020103000006000002028201040400000104100000420002880100000000040500043333070004333300000204020201030000060000020286010404000001041000004400028C010000000004050004333407000433340000020402020103000006000002028A0104040000010410000046000290010000000004050004333507000433350000020402020103000006000002028E01040400000104100000480002940100000000040500043336070004333600000204020201030000060000020292010404000001041000004A0002980100000000040500043337070004333700000204020201030000060000020296010404000001041000004C00029C010000000004050004333807000433380000020402020103000006000002029A010404000001041000004E0002A0010000000004050004333907000433390000020402020103000006000002029E01040400000104100000500002A401000000000405000434300700043430000002040202010300000600000202A201040400000104100000520002A801000000000405000434310700043431000002040202010300000600000202A601040400000104100000540002AC01000000000405000434320700043432000002040202010300000600000202AA01040400000104100000560002B001000000000405000434330700043433000002040202010300000600000202AE01040400000104100000580002B401000000000405000434340700043434000002040202010300000600000202B2010404000001041000005A0002B801000000000405000434350700043435000002040202010300000600000202B6010404000001041000005C0002BC01000000000405000434360700043436000002040202010300000600000202BA010404000001041000005E0002C001000000000405000434370700043437000002040202010300000600000202BE01040400000104100000600002C401000000000405000434380700043438000002040202010300000600000202C201040400000104100000620002C801000000000405000434390700043439000002040202010300000600000202C601040400000104100000640002CC01000000000405000435300700043530000002040202010300000600000202CA01040400000104100000660002D001000000000405000435310700043531000002040202010300000600000202CE01040400000104100000680002D401000000000405000435320700043532000002040202010300000600000202D2010404000001041000006A0002D801000000000405000435330700043533000002040202010300000600000202D6010404000001041000006C0002DC01000000000405000435340700043534000002040202010300000600000202DA010404000001041000006E0002E001000000000405000435350700043535000002040202010300000600000202DE01040400000104100000700002E401000000000405000435360700043536000002040202010300000600000202E201040400000104100000720002E801000000000405000435370700043537000002040202010300000600000202E601040400000104100000740002EC01000000000405000435380700043538000002040202010300000600000202EA01040400000104100000760002F001000000000405000435390700043539000002040202010300000600000202EE01040400000104100000780002F401000000000405000436300700043630000002040202010300000600000202F2010404000001041000007A0002F801000000000405000436310700043631000002040202010300000600000202F6010404000001041000007C0002FC01000000000405000436320700043632000002040202010300000600000202FA010404000001041000007E000280020000000004050004363307000436330000'),
('waits',64549030623168,'n2',31,6814822600587989269,X'04020A8002040202086561636808776F726B00000600000202FE010404000001041000008001000284020000000004086974656D00043634166C6F6F70436F756E74657200043634000002040202010300000600000202820204040000010410000082010002880200000000040500043635070004363500000204020201030000060000');
INSERT INTO mortise_instances VALUES
('durations',64549030618304,19,'p',1,64549030618241,'durations','completed','',0,0,64549030618304,1772442000000000,1772442000000,1772442100000,0,0,'',1,0,6814822600587989094,X'7B22776169746564223A747275657D',X'450000027000110264011022505431303053220001000002700001000202730002000202730004000006735F770001000402770002C09A0C0402770002C09A0C00027000',X'040204000000000000001E08000000000000000002026400102250543130305322000006000000000000000000000000000000'),
('durations',64549030618368,20,'p',1,64549030618241,'durations','completed','',0,0,64549030618368,1772442000000001,1772442000000,1772442200000,0,0,'',1,0,6814822600587989095,X'7B22776169746564223A747275657D',X'450000027000110264011022505432303053220001000002700001000202730002000202730004000006735F77000100040277000280B518040277000280B51800027000',X'040204000000000000001E08000000000000000002026400102250543230305322000006000000000000000000000000000000'),
('durations',64549030618432,21,'p',1,64549030618241,'durations','completed','',0,0,64549030618432,1772442000000002,1772442000000,1772442290000,0,0,'',1,0,6814822600587989096,X'7B22776169746564223A747275657D',X'450000027000110264011022505432393053220001000002700001000202730002000202730004000006735F770001000402770002A0B3230402770002A0B32300027000',X'040204000000000000001E08000000000000000002026400102250543239305322000006000000000000000000000000000000'),
('orders',64549030618624,24,'order',1,64549030618561,'orders','completed','o-1',0,0,64549030618624,1772442000000003,1772442000000,1772442300000,0,0,'',1,0,6814822600587989100,X'7B2274616773223A5B2272757368225D2C22776169746564223A747275657D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D31227D5D110A746F74616C0106323530000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743C646973636F756E742076657273696F6E20312C2072756C6520323A20313503061010646973636F756E74028296D3E09FAD1D12018A047B22696E70757473223A7B22746F74616C223A3235307D2C22726573756C74223A31352C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A31352C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A3235307D5D2C2272756C6573223A5B7B226964223A226C61726765222C22696E646578223A322C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A31357D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E7401043135000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800600008087368697000030A040005087368697007020C0C62726F6B656E00610008087368697000030C0B146A6F622D6661696C65640C0C62726F6B656E0D0A0062C0CF2408087368697000030C04000B146A6F622D6661696C65640C0C62726F6B656E0D0A0069C0CF2408087368697000030A0400050873686970070408020045C0CF24000A6F72646572000E0873686970110C70617263656C010A22702D31220002C0CF240808736869700004C0CF240010736869705F656E640001C0CF240E06656E640002C0CF240E06656E640002C0CF24000A6F7264657200',X'040208000000000000001E0800000000000000000A10637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D31227D5D0C70617263656C000A22702D31220E70657263656E74000431350A746F74616C000632353000000E000000000000000000000000000000'),
('orders',64549030618752,26,'order',1,64549030618561,'orders','active','o-2',0,0,64549030618752,1772442300000000,1772442300000,0,0,0,'{"ship":1}',1,0,6814822600587989105,X'7B7D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D32227D5D110A746F74616C01043230000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743A646973636F756E742076657273696F6E20312C2072756C6520313A203003061010646973636F756E74028296D3E09FAD1D120180047B22696E70757473223A7B22746F74616C223A32307D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A32307D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E74010230000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800',X'04000200000008080000120800000000000000000810637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D32227D5D0E70657263656E740002300A746F74616C0004323000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000800000000000000'),
('orders',64549030618816,27,'order',1,64549030618561,'orders','active','o-3',0,0,64549030618816,1772442300000002,1772442300000,0,0,0,'{"ship":1}',1,0,6814822600587989409,X'7B22776169746564223A747275657D',X'4500000A6F72646572001110637573746F6D6572011A7B226964223A22632D3137227D110A6974656D7301265B7B22736B75223A22736B752D6F2D33227D5D110A746F74616C0106333030000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743C646973636F756E742076657273696F6E20312C2072756C6520323A20313503061010646973636F756E74028296D3E09FAD1D12018A047B22696E70757473223A7B22746F74616C223A3330307D2C22726573756C74223A31352C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A31352C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A3330307D5D2C2272756C6573223A5B7B226964223A226C61726765222C22696E646578223A322C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A31357D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E7401043135000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A0508736869700808004500000A6F7264657200110A746F74616C010633333000',X'04000400000008080000122800000000000000000810637573746F6D6572001A7B226964223A22632D3137227D0A6974656D7300265B7B22736B75223A22736B752D6F2D33227D5D0E70657263656E74000431350A746F74616C000633333000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000000000000000000'),
('large',64549030619072,31,'ledger',1,64549030619009,'large','active','',0,0,64549030619072,1772442300000005,1772442300000,0,0,0,'{"pass":1}',1,0,6814822600587989121,X'7B227061676564223A31312C2276616C75654279746573223A323130322C22776169746564223A747275652C2263616C6C6564223A317D',X'6900040865646974000306040005086564697407020806004500000C6C6564676572000E0865646974110A6472616674010E2266696E616C220002000408656469740004000012656469745F7061737300010008087061737300',X'04000C0000000808000012280000000000000000040A6472616674000E2266696E616C220874657874015667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D340002EC2000000A0004080200000000000870617373001000000000020A000000000000000204020C070C726561646572000000000000000200000000000002'),
('large',64549030619136,32,'reader',1,64549030618945,'large','active','',64549030619072,64549030619077,64549030619072,1772442300000007,1772442300000,0,0,0,'{"read":1}',1,0,6814822600587989121,X'7B2263616C6C57616974223A352C226465707468223A312C2263616C6C546F6B656E223A36343534393033303631393037362C22736861726564223A5B2267364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D34225D7D',X'4500000C72656164657200110A6472616674010E2266696E616C2211087465787403005667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D34000100000C726561646572000100020A7374617274000200020A7374617274000400001473746172745F72656164000100040872656164006800040872656164000306050872656164080600',X'0400020000000404000012080000000000000000040A6472616674000E2266696E616C220874657874015667364B696961355A6272315F6A314A346F6D3853426C697771686B32443970744B6779646D5A4B31552D3402000000060004040200000000000872656164001000000000020600000000000000020402020707000006000000000000000600000000000000'),
('large',64549030619328,35,'wide',2,64549030619265,'large','active','',0,0,64549030619328,1772442300000009,1772442300000,0,1772442300000,0,'{"every":132}',1,1772442300000,6814822600587989447,X'7B2272616E676573223A5B36343534393033303631393339322C36343534393033303631393435362C36343534393033303631393538345D2C227061676564223A3236392C22776169746564223A747275652C22726561726D223A7B226166746572223A3235382C227570546F223A3236367D2C226D6967726174696F6E73223A317D',X'4600000877696465000F08776964650282A1D3E09FAD1D1008776964650482A2D3E09FAD1D00260000087769646500',X'04000600000004040000120800000000000000000000009404020006260402000000028E040A6576657279021200000000000000000000028802880288020000020000020202000400000104100000020002080000000004086974656D000231166C6F6F70436F756E74657200023100000204020201087061727400000600000202060404000001041000000400020C000000000403000232050002320000020402020107000006000002020A04040000010410000006000210000000000403000233050002330000020402020107000006000002020E04040000010410000008000214000000000403000234050002340000EE03040202010700000600000202FE0304040000010410000080020002840400000000040300063132380500063132380000020402020107000006000002028204040400000104108004086561636800820200028804000000000403000631323905000631323900000204020201070000060000020286040404000001041080040900840200028C0400000000040300063133300500063133300000020402020107000006000002028A04040400000104108004090086020002900400000000040300063133310500063133310000020402020107000006000002028E040400000001041080040900880200029404000000000403000631333205000631333200000204020201070000060000880200000000000000000000020202090100008204940400880200'),
('tasks',64549030619904,44,'review',1,64549030619841,'tasks','active','offered',0,0,64549030619904,1772442300000142,1772442300000,0,0,0,'{"approve":1}',1,0,6814822600587989126,X'7B7D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F766500030600',X'0400020000000404000012080000000000000000000000060004040200000000000E617070726F766500100000000002060000000000000002040204010000000200000000000000020A73616C657300006400000000000600000000000000'),
('tasks',64549030619968,45,'review',1,64549030619841,'tasks','active','claimed',0,0,64549030619968,1772442300000144,1772442300000,0,0,0,'{"approve":1}',1,0,6814822600587989128,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B00',X'0400040000000404000012080000000000000000000000060004040200000000000E617070726F76650010000000000206000000000000000204020401000000020A636C65726B000000000000020A73616C657300006400000000000000000000000000'),
('tasks',64549030620032,46,'review',1,64549030619841,'tasks','completed','ended',0,0,64549030620032,1772442300000146,1772442300000,1772442300000,0,0,'',1,0,6814822600587989137,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B006800040E617070726F766500010A636C65726B0308050A61756469740614636F6D706C6574696E670806006900040E617070726F76650003080400050A61756469740614636F6D706C6574696E6707020806006E00040E617070726F766500010A636C65726B030604000A0A636C65726B000200040E617070726F76650004000016617070726F76655F656E640001000A06656E640002000A06656E64000200000C72657669657700',X'040208000000000000001E0800000000000000000000000A000000000000000000000000000000'),
('tasks',64549030620096,47,'review',1,64549030619841,'tasks','active','completing',0,0,64549030620096,1772442300000148,1772442300000,0,0,0,'{"approve":2}',1,0,6814822600587989138,X'7B22776169746564223A747275657D',X'0100000C726576696577000100020A7374617274000200020A7374617274000400001A73746172745F617070726F7665000100040E617070726F7665006D00040E617070726F7665000306006300040E617070726F766500010A636C65726B03060A0A636C65726B006800040E617070726F7665000308050A61756469740614636F6D706C6574696E67080600',X'0400060000000404000012080000000000000000000000080006040200000000000E617070726F766500160400000004060800000000000002162B636F6D706C6574696E6706000000000A636C65726B000000000000020A73616C6573000064000210617070726F76656400087472756502040204010000000205000000000000020700006402040402010A61756469740000060014636F6D706C6574696E6700000000000000000000000000'),
('secrets',64549030620224,49,'payment',1,64549030620161,'secrets','active','p-1',0,0,64549030620224,1772442300000152,1772442300000,0,0,1,'{"charge":1}',1,0,6814822600587989152,X'7B2273656E736974697665223A5B2263617264222C2270696E225D2C226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A617574686F72697A652331222C226576656E74223A22636F6D706C65746564222C227365616C6564223A222F2F372F5A57356A73765753434D56446C7949512B6B32594264356A302F68717065727349374F5374686736544F496F616E3459566A475175337245346257674251316833554F4939384D75634B76743137644F5455564F51773D3D227D5D2C22776169746564223A747275657D',X'4500000E7061796D656E7400110863617264817272FFFEFF656E63B2F59208C543972295CB5CB35CE415BB62D2A74E823F88703713AD0ECB9F340E94A1ABC0F8AF96C60895A4BB51276E389653FC110873686F70010A22732D3122000100000E7061796D656E74000100020A7374617274000200020A7374617274000400001873746172745F636861726765000100040C636861726765004500040C63686172676500110A746F6B656E0126227B7B736563726574732E544F4B454E7D7D22006800040C636861726765000306050C63686172676508060001000812617574686F72697A650002000812617574686F72697A65006000040C63686172676500010A6C6F63616C03060400050C6368617267650702090A6C6F63616C0C106465636C696E6564006100040C63686172676500010A6C6F63616C030A0B146A6F622D6661696C65640C106465636C696E65640D0600',X'FFFEFF656E63B2F59208C5439722B70C25EC68EAECDF3D4EB016C03F250F4EAA7221A1ABE138A63EFC4DD143A9D6E2D2A475267DC636856AE6BA8AEE63F18D82F53B4AA2AC9F1EF00AD823C6DC54F73BFDB4ECE571ACCA83359F5364F8F23E3713DC525F87E50E2245C422D0AB72E49767DF4AE674B5D016867CC5E9346C7C87ACC356E1E93F40EBD6640E5ED667986B94474F339B14B86117FD2B2B625BBEAE2318B7C36ECF0C6AF142F85DF39939ED55C1254EF39C7E34DF21F8CEB94ED53C823793EC686DFCB36191FA7F6A6FF77F39F76A26832595C16D6FF46B'),
('repeats',64549031483072,27,'q',1,64549030620353,'repeats','active','b-1',0,0,64549031483072,1772442300000000,1772442300000,0,0,0,'{"last":1}',1,0,7108300561642827470,X'7B2274616773223A5B2272757368225D2C22776169746564223A747275652C226D6967726174696F6E73223A317D',X'45000002700011026E010231000100000270000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A6669727374006800040A6669727374000306050A666972737408060045000002700011026E010232006000040A66697273740003060400050A6669727374070208040C0A6C61746572006900040A66697273740003060400050A666972737407020804004500000270000E0A666972737411026E010233000200040A6669727374000400001066697273745F676F0001000804676F0071000804676F00030A0504676F0B026B004500000270000E04676F11026E0102340002000804676F000400000E676F5F6C6173740001000C086C6173740068000C086C61737400030E05086C6173740806004600000271000F02700282B2D3E09FAD1D1002710282B3D3E09FAD1D00',X'04000C0000000C0C00001228000000000000000002026E00023400000E00040C020000000000086C617374001000000000020E00000000000000020402020303000006000000000000000000000000000000'),
('scopes',64549030620608,55,'saga',1,64549030620417,'scopes','active','',0,0,64549030620608,1772442300000158,1772442300000,0,0,0,'{"pay":1}',1,0,6814822600587989174,X'7B22776169746564223A747275657D',X'0100000873616761000100020A7374617274000200020A7374617274000400001473746172745F626F6F6B0001000408626F6F6B0045000408626F6F6B00110873656174010A22313241220068000408626F6F6B0003060508626F6F6B08060069000408626F6F6B00030604000508626F6F6B07020806004500000873616761000E08626F6F6B110E626F6F6B696E67010A22622D31220002000408626F6F6B0004000010626F6F6B5F7061790001000806706179006800080670617900030A0506706179080600',X'0400040000000808000012080000000000000200020E626F6F6B696E67000A22622D312200000A00040802000000000006706179001000000000020A0000000000000002040202030300000600000200020208000008626F6F6B00000000000200000000000000'),
('scopes',64549030620672,56,'case',1,64549030620481,'scopes','active','',0,0,64549030620672,1772442300000161,1772442300000,0,0,0,'{"look":1}',1,0,6814822600587989175,X'7B7D',X'0100000863617365000100020A7374617274000200020A7374617274000400001673746172745F746F6F6C73000100040A746F6F6C73004500040A746F6F6C7300110A746F706963010E22746964657322004500040A746F6F6C7300112E6164486F6353756250726F63657373456C656D656E747301AA025B7B22656C656D656E744964223A226C6F6F6B222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D2C7B22656C656D656E744964223A22756E75736564222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D5D00C100060A746F6F6C7300130400410008086C6F6F6B00130600680008086C6F6F6B00030A05086C6F6F6B080600',X'04000200000004040000120800000000000000000000000A0008040200000002020A746F6F6C730012000000000000000000042E6164486F6353756250726F63657373456C656D656E747300AA025B7B22656C656D656E744964223A226C6F6F6B222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D2C7B22656C656D656E744964223A22756E75736564222C22656C656D656E744E616D65223A22222C22646F63756D656E746174696F6E223A22222C2270726F70657274696573223A7B7D7D5D0A746F706963000E2274696465732200000202020000020201061208000000000000000000000002020200000000086C6F6F6B001000000000020A00000000000000020402020707000006000000000000000A00000000000000'),
('messages',64549030620864,59,'p',1,64549030620737,'messages','active','',0,0,64549030620864,1772442300000163,1772442300000,0,0,0,'{"work":1}',1,0,6814822600587989178,X'7B2273746172744B6579223A226B227D',X'7100000A7374617274000300050A6F726465720B026B004500000270000E0A737461727411026E010231000100000270000100020A7374617274000200020A7374617274000400001473746172745F776F726B0001000408776F726B0068000408776F726B0003060508776F726B080600',X'040002000000040400001208000000000000000002026E00023100000600040402000000000008776F726B001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('messages',64549030620928,60,'two',1,64549030620801,'messages','active','',0,0,64549030620928,1772442300000165,1772442300000,0,1772442300000,0,'{"a":1}',1,0,6814822600587989182,X'7B226465666572726564223A317D',X'4500000674776F0011067265660106227222000100000674776F000100020A7374617274000200020A7374617274000400000E73746172745F61000100040261002600000674776F00',X'040006000000040400001208000000000000000002067265660006227222000006000404020000000000026100100000000002060000000000000002040208030302720000000000000600000000000000'),
('schedule',64549030621056,62,'billing',1,64549030620993,'schedule','active','',0,0,64549030621056,1772442300000166,1772442300000,0,0,0,'{"bill":1}',1,0,6814822600587989190,X'7B227363686564756C65644279223A2262696C6C696E67227D',X'4500000E62696C6C696E670011167363686564756C65644174012C22323032362D30322D32375430383A30303A30305A22000100000E62696C6C696E67000100020A6461696C79000200020A6461696C7900040000146461696C795F62696C6C000100040862696C6C006800040862696C6C000306050862696C6C080600',X'040002000000040400001208000000000000000002167363686564756C65644174002C22323032362D30322D32375430383A30303A30305A220000060004040200000000000862696C6C001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('erasure',64549030621376,3,'brief',1,64549030621121,'erasure','completed','',0,0,64549030621376,1772442300000168,1772442300000,1772442300000,0,0,'',1,0,6814822600587989201,X'7B7D',X'0100000A6272696566000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E64000200000A627269656600',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('erasure',64549030621440,4,'kept',1,64549030621185,'erasure','completed','',0,0,64549030621440,1772442300000169,1772442300000,1772442300000,0,0,'',1,0,6814822600587989202,X'7B7D',X'010000086B657074000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E6400020000086B65707400',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('erasure',64549030621504,5,'listen',1,64549030621313,'erasure','active','',0,0,64549030621504,1772442300000170,1772442300000,0,1772442300000,0,'{"news":1}',1,0,6814822600587989207,X'7B22626568696E64223A327D',X'0100000C6C697374656E000100020A7374617274000200020A7374617274000400001473746172745F6E65777300010004086E657773002600000C6C697374656E00',X'040006000000040400001208000000000002000000000006000404020000000000086E6577730010000000000206000200000000000204020A0101000000000000000600000000000000'),
('erasure',64549030621568,6,'listen',1,64549030621313,'erasure','completed','',0,0,64549030621568,1772442300000171,1772442300000,1772442300000,0,0,'',1,0,6814822600587989207,X'7B22776169746564223A747275657D',X'0100000C6C697374656E000100020A7374617274000200020A7374617274000400001473746172745F6E65777300010004086E65777300250004086E65777302324500000C6C697374656E000E086E657773110E616464726573730110225175617920342200020004086E65777300040000106E6577735F656E640001000806656E640002000806656E64000200000C6C697374656E00',X'040204000000000000001E080000000000000000020E6164647265737300102251756179203422000008000000000000000000000000000000'),
('erasure',64549030621696,8,'kept',1,64549030621185,'erasure','completed','',0,0,64549030621696,1772442300000173,1772442300000,1772442300000,0,0,'',1,0,6814822600587989227,X'7B7D',X'010000086B657074000100020A7374617274000200020A7374617274000400001273746172745F656E640001000406656E640002000406656E6400020000086B65707400',X'040202000000000000001E08000000000000000000000004000000000000000000000000000000'),
('waits',64549030621952,12,'incident',1,64549030621889,'waits','active','',0,0,64549030621952,1772442300000174,1772442300000,0,0,1,'{"failing":1}',1,0,6814822600587989239,X'7B22776169746564223A747275657D',X'45000010696E636964656E740011046964012831323334353637383930313233343536373839301106726566010A22722D31220001000010696E636964656E74000100020A7374617274000200020A7374617274000400001A73746172745F6661696C696E67000100040E6661696C696E67006800040E6661696C696E670003060508776F726B0806006000040E6661696C696E6700030604000508776F726B0702006100040E6661696C696E670003080B146A6F622D6661696C65640C32746865206A6F6220686173206E6F207472696573206C6566740D0600',X'0400040000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000080006040200000000000E6661696C696E6700100000000004060800000000000000020402020508776F726B00080600000204041005146A6F622D6661696C656432746865206A6F6220686173206E6F207472696573206C6566740600000000000000000000000000'),
('waits',64549030622080,14,'leased',1,64549030622017,'waits','active','',0,0,64549030622080,1772442300000177,1772442300000,0,0,0,'{"taken":1}',1,0,6814822600587989241,X'7B7D',X'4500000C6C65617365640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000C6C6561736564000100020A7374617274000200020A7374617274000400001673746172745F74616B656E000100040A74616B656E006800040A74616B656E0003060508776F726B080600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A74616B656E001000000000020600000000000000020402020508776F726B000006000000000000000600000000000000'),
('waits',64549030622208,16,'buffered',1,64549030622145,'waits','active','',0,0,64549030622208,1772442300000179,1772442300000,0,0,0,'{"first":1}',1,0,6814822600587989245,X'7B7D',X'4500001062756666657265640011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000106275666665726564000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A6669727374006D00040A666972737400030600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A6669727374001000000000020600000000000000020402040500000002000000000000000000006400000000000600000000000000'),
('waits',64549030622336,18,'suspended',1,64549030622273,'waits','active','',0,0,64549030622336,1772442300000181,1772442300000,0,1772442300000,0,'{"missed":1}',1,0,6814822600587989252,X'7B22626568696E64223A327D',X'4500001273757370656E6465640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100001273757370656E646564000100020A7374617274000200020A7374617274000400001873746172745F6D6973736564000100040C6D6973736564002600001273757370656E64656400',X'0400060000000404000012080000000000020000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000C6D69737365640010000000000206000200000000000204020A0505000000000000000600000000000000'),
('waits',64549030622464,20,'timer',1,64549030622401,'waits','active','',0,0,64549030622464,1772442300000182,1772442300000,0,0,0,'{"wait":1}',1,0,6814822600587989259,X'7B7D',X'4500000A74696D65720011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000A74696D6572000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020605000000029883AB9A0D000000000000000600000000000000'),
('waits',64549030622592,22,'message',1,64549030622529,'waits','active','',0,0,64549030622592,1772442300000183,1772442300000,0,0,0,'{"wait":1}',1,0,6814822600587989261,X'7B7D',X'4500000E6D6573736167650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000E6D657373616765000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020805087061696406722D310000000000000600000000000000'),
('waits',64549030622720,24,'signal',1,64549030622657,'waits','active','',0,0,64549030622720,1772442300000184,1772442300000,0,0,0,'{"wait":1}',1,0,6814822600587989263,X'7B7D',X'4500000C7369676E616C0011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000C7369676E616C000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000020000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000200000000000204020A0504676F000000000000000600000000000000'),
('waits',64549030622848,26,'resource',1,64549030622785,'waits','active','',0,0,64549030622848,1772442300000185,1772442300000,0,0,0,'{"saved":1}',1,0,6814822600587989265,X'7B7D',X'450000107265736F757263650011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000107265736F75726365000100020A7374617274000200020A7374617274000400001673746172745F7361766564000100040A736176656400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000060004040200000000000A73617665640010000000000206000000000000000204020A052C6D6F72746973653A7265736F757263652E7361766564066E2D310000000000000600000000000000'),
('waits',64549030622976,28,'call',1,64549030622913,'waits','active','',0,0,64549030622976,1772442300000186,1772442300000,0,0,0,'{"wait":1}',1,0,6814822600587989267,X'7B2263616C6C6564223A317D',X'4500000863616C6C0011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000863616C6C000100020A7374617274000200020A7374617274000400001473746172745F7761697400010004087761697400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000600040402000000000008776169740010000000000206000000000000000204020C050A6368696C64000000000000000600000000000000'),
('waits',64549030623040,29,'child',1,64549030621761,'waits','active','',64549030622976,64549030622979,64549030622976,1772442300000187,1772442300000,0,0,0,'{"task":1}',1,0,6814822600587989267,X'7B2263616C6C57616974223A332C226465707468223A312C2263616C6C546F6B656E223A36343534393033303632323937387D',X'4500000A6368696C640011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000A6368696C64000100020A7374617274000200020A7374617274000400001473746172745F7461736B00010004087461736B006D0004087461736B00030600',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D3122000006000404020000000000087461736B001000000000020600000000000000020402040500000002000000000000000000006400000000000600000000000000'),
('waits',64549030623168,31,'wide',1,64549030623105,'waits','active','',0,0,64549030623168,1772442300000189,1772442300000,0,0,0,'{"each":70}',1,0,6814822600587989269,X'7B2272616E676573223A5B36343534393033303632333233322C36343534393033303632333239365D2C227061676564223A3134367D',X'',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D312200009C020200042404020000000296020865616368021200000000000000000000028C018C018C010000020000020202000400000504100000020002080000000004086974656D000231166C6F6F70436F756E7465720002310000020402020508776F726B00000600000202060404000005041000000400020C00000000040700023209000232000002040202050B000006000002020A0404000005041000000600021000000000040700023309000233000002040202050B000006000002020E04040000050410000008000214000000000407000234090002340000F801028602040400000504100000840100028C02000000000407000436360900043636000002040202050B000006000002028A02040400000504100000860100029002000000000407000436370900043637000002040202050B000006000002028E02040400000504100000880100029402000000000407000436380900043638000002040202050B0000060000020292020404000005041000008A0100029802000000000407000436390900043639000002040202050B0000060000020296020400000005041000008C0100029C02000000000407000437300900043730000002040202050B00000600008C0100000000920100008C0100000000'),
('waits',64549030623488,36,'join',1,64549030623425,'waits','active','',0,0,64549030623488,1772442300000260,1772442300000,0,0,0,'{"slow":1}',1,0,6814822600587989271,X'7B7D',X'450000086A6F696E0011046964012831323334353637383930313233343536373839301106726566010A22722D312200010000086A6F696E000100020A7374617274000200020A7374617274000400001473746172745F666F726B0001000408666F726B0002000408666F726B0004000012666F726B5F736C6F770004000012666F726B5F626F74680001000608736C6F770068000608736C6F7700030A0508776F726B080600',X'040002000000060800001208000000000208000000040469640028313233343536373839303132333435363738393006726566000A22722D312200000A00060602000002000008736C6F77001000000000020A000000000000000202000200000008626F7468001A00000012666F726B5F626F74680000000000000000020404020508776F726B000006000000000000000800000000000000'),
('waits',64549030623616,38,'race',1,64549030623553,'waits','active','',0,0,64549030623616,1772442300000262,1772442300000,0,0,0,'{"never":1,"soon":1}',1,0,6814822600587989273,X'7B7D',X'45000008726163650011046964012831323334353637383930313233343536373839301106726566010A22722D3122000100000872616365000100020A7374617274000200020A7374617274000400001673746172745F6669727374000100040A666972737400',X'0400020000000404000012080000000000000000040469640028313233343536373839303132333435363738393006726566000A22722D31220000080006040200000000000A6669727374001000000000040608000000000000000204020608736F6F6E00000002F0CBAA9A0D0000020404080A6E657665720906722D310000000000000600000000000000'),
('functions',64549030623808,41,'trip',1,64549030623745,'functions','active','sleep',0,0,64549030623808,1772442300000263,1772442300000,0,0,0,'{"night":1}',1,0,6814822600587989295,X'7B226A6F75726E616C223A5B7B226E223A31322C2273636F7065223A322C22746F6B656E223A31342C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672339222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672038227D2C7B226E223A31332C2273636F7065223A322C22746F6B656E223A31352C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233130222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672039227D2C7B226E223A31342C2273636F7065223A322C22746F6B656E223A31362C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233131222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C6567203130227D2C7B226E223A31352C2273636F7065223A322C22746F6B656E223A31372C2274696D65223A313737323434323330303030302C226964223A22737465703A6C6567233132222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C6567203131227D2C7B226E223A31362C2273636F7065223A322C22746F6B656E223A31382C2274696D65223A313737323434323330303030302C226964223A22736C6565703A6E696768742331222C226576656E74223A2277616974696E67222C22647565223A313737323435333130303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C65677301043132110877616974010E22736C65657022000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C066C65670002000C066C65670001000E066C65670002000E066C656700010010066C656700020010066C656700010012066C656700020012066C656700010014066C656700020014066C656700010016066C656700020016066C656700010018066C656700020018066C65670001001A066C65670002001A066C65670001001C066C65670002001C066C65670001001E066C65670002001E066C656700010020066C656700020020066C656700010022066C656700020022066C6567004100240A6E69676874001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040020000000040400001208000000000000000004086C656773000431320877616974000E22736C656570220000260006040200000020201866756E6374696F6E2E72756E0010800802000420E8040006021E0A000000000000000000000020022000000000160074006E6967687400000000108008021A736C6565703A6E696768742331000000022600000000000000020402060700000002D8F3AB9A0D00000000000000000000000000000000'),
('functions',64549030623872,42,'trip',1,64549030623745,'functions','active','canceled',0,0,64549030623872,1772442300000265,1772442300000,0,0,0,'{"night":1}',1,0,6814822600587989309,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22736C6565703A6E696768742331222C226576656E74223A2277616974696E67222C22647565223A313737323435333130303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C65677301023011087761697401142263616E63656C656422000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A6E69676874001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C656773000230087761697400142263616E63656C65642200000E0006040200000008081866756E6374696F6E2E72756E001080080200040866000602060A000000000000000000000008020800000000160074006E6967687400000000108008021A736C6565703A6E696768742331000000020E00000000000000020402060700000002D8F3AB9A0D00000000000000000000000000000000'),
('functions',64549030623936,43,'trip',1,64549030623745,'functions','active','message',0,0,64549030623936,1772442300000267,1772442300000,0,0,0,'{"reply":2}',1,0,6814822600587989323,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A226D6573736167653A7265706C792331222C226576656E74223A2277616974696E67222C22647565223A313737323437343730303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740112226D65737361676522000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A7265706C79001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C65677300023008776169740012226D657373616765220000100008040200000008081866756E6374696F6E2E72756E00108008020004086A000602060A00000000000000000000000802080000000016006D007265706C7900000000108008021E6D6573736167653A7265706C792331000000040E100000000000000002040208070A7265706C79026B0002040406070000000298C5AE9A0D00000000000000000000000000000000'),
('functions',64549030624000,44,'trip',1,64549030623745,'functions','active','signal',0,0,64549030624000,1772442300000269,1772442300000,0,0,0,'{"reply":1}',1,0,6814822600587989337,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A227369676E616C3A7265706C792331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740110227369676E616C22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0A7265706C79001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000002000004086C65677300023008776169740010227369676E616C2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040868000602060A000000000002000000000008020800000000160073007265706C7900000000108008021C7369676E616C3A7265706C792331000000020E000200000000000204020A070A7265706C7900000000000000000000000000000000'),
('functions',64549030624064,45,'trip',1,64549030623745,'functions','active','task',0,0,64549030624064,1772442300000271,1772442300000,0,0,0,'{"approve":1}',1,0,6814822600587989351,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A227461736B3A617070726F76652331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275657D',X'45000008747269700011086C656773010230110877616974010C227461736B22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C0E617070726F7665001304006D000C0E617070726F766500030E0520417070726F76652074686520747269700A0A636C65726B006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000C227461736B2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040868000602060A0000000000000000000000080208000000003A007500617070726F766500417070726F7665207468652074726970000000108008021C7461736B3A617070726F76652331000000020E000000000000000204020407000000020A636C65726B00000C6C6174657374000000000000640000000000000000000000000000'),
('functions',64549030624128,46,'trip',1,64549030623745,'functions','active','call',0,0,64549030624128,1772442300000274,1772442300000,0,0,0,'{"visa":1}',1,0,6814822600587989365,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A2263616C6C3A766973612331222C226576656E74223A2277616974696E67227D5D2C22776169746564223A747275652C2263616C6C6564223A317D',X'45000008747269700011086C656773010230110877616974010C2263616C6C22000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650041000C08766973610013040045000C087669736100110E636F756E7472790108224E5A22006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000C2263616C6C2200000E0006040200000008081866756E6374696F6E2E72756E001080080200040862000602060A0000000000000000000000080208000000001C006300766973610076697361000000108008021663616C6C3A766973612331000000020E00000000020E636F756E7472790008224E5A2200000204020C07087669736100000000000000000000000000000000'),
('functions',64549030624192,47,'visa',1,64549030623681,'functions','active','',64549030624128,64549030624135,64549030624128,1772442300000276,1772442300000,0,0,0,'{"grant":1}',1,0,6814822600587989365,X'7B2263616C6C57616974223A372C226465707468223A312C2263616C6C546F6B656E223A36343534393033303632343133342C22726F6F74427573696E6573734964223A2263616C6C227D',X'450000087669736100110E636F756E7472790108224E5A22000100000876697361000100020A7374617274000200020A7374617274000400001673746172745F6772616E74000100040A6772616E74006800040A6772616E74000306050A6772616E74080600',X'0400020000000404000012080000000000000000020E636F756E7472790008224E5A220000060004040200000000000A6772616E74001000000000020600000000000000020402020303000006000000000000000600000000000000'),
('functions',64549030624256,48,'trip',1,64549030623745,'functions','active','retry',0,0,64549030624256,1772442300000278,1772442300000,0,0,0,'{"retried:backoff":1}',1,0,6814822600587989376,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22737465703A726574726965642331222C226576656E74223A227265747279696E67222C226661696C757265223A7B226D657373616765223A226E6F7420796574227D2C22647565223A313737323434393530303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C656773010230110877616974010E22726574727922000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C0E726574726965640003000C0E726574726965640041000E1E726574726965643A6261636B6F6666001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'040008000000040400001208000000000000000004086C6567730002300877616974000E22726574727922000010000604020000000A0A1866756E6374696F6E2E72756E001080080200040876000602060A00000000000000000000000A020A000000002A007400726574726965643A6261636B6F666600000000108008021C737465703A726574726965642331000000021000000000000000020402060700000002B8BBAB9A0D00000000000000000000000000000000'),
('functions',64549030624320,49,'trip',1,64549030623745,'functions','active','branches',0,0,64549030624320,1772442300000280,1772442300000,0,0,0,'{"stay":1}',1,0,6814822600587989394,X'7B226A6F75726E616C223A5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22686F74656C7323315B305D2F737465703A726F6F6D2331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C6420726F6F6D2061227D2C7B226E223A352C2273636F7065223A322C22746F6B656E223A372C2274696D65223A313737323434323330303030302C226964223A22686F74656C7323315B305D2F736C6565703A737461792331222C226576656E74223A2277616974696E67222C22647565223A313737323434393530303030307D5D2C22776169746564223A747275657D',X'45000008747269700011086C6567730102301108776169740114226272616E6368657322000100000874726970000100021C66756E6374696F6E2E7374617274000200021C66756E6374696F6E2E7374617274000400002066756E6374696F6E2E73746172746564000100041866756E6374696F6E2E72756E006800041866756E6374696F6E2E72756E000306051A66756E6374696F6E3A7472697008060001000A0E726573657276650002000A0E726573657276650001000C08726F6F6D0002000C08726F6F6D0041000E0873746179001304006900041866756E6374696F6E2E72756E00010A6C6F63616C03060400051A66756E6374696F6E3A7472697007020806090A6C6F63616C00',X'04000A000000040400001208000000000000000004086C65677300023008776169740014226272616E6368657322000010000604020000000A0A1866756E6374696F6E2E72756E001080080200040AC201000602080A00000000000000000000000A020A000000001400740073746179000000001080080230686F74656C7323315B305D2F736C6565703A737461792331000000021000000000000000020402060700000002B8BBAB9A0D00000000000000000000000000000000'),
('orders',64549030624384,50,'order',1,64549030618561,'orders','active','o-4',0,0,64549030624384,1772442300000282,1772442300000,0,0,0,'{"ship":1}',1,0,6814822600587989408,X'7B7D',X'4500000A6F72646572001110637573746F6D657201187B226964223A22632D39227D110A6974656D7301265B7B22736B75223A22736B752D6F2D34227D5D110A746F74616C01043430000100000A6F72646572000100020A7374617274000200020A7374617274000400001A73746172745F70657263656E74000100040E70657263656E74006400040E70657263656E743A646973636F756E742076657273696F6E20312C2072756C6520313A203003061010646973636F756E74028296D3E09FAD1D120180047B22696E70757473223A7B22746F74616C223A34307D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A34307D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D004500000A6F72646572000E0E70657263656E74110E70657263656E74010230000200040E70657263656E74000400001870657263656E745F7368697000010008087368697000680008087368697000030A050873686970080800',X'04000200000008080000120800000000000000000810637573746F6D657200187B226964223A22632D39227D0A6974656D7300265B7B22736B75223A22736B752D6F2D34227D5D0E70657263656E740002300A746F74616C0004343000000A0004080200000000000873686970001000000000020A00000000000000020402020909000006000000000000000800000000000000'),
('operation',64549030624448,51,'p',1,64549030618881,'operation','active','',0,0,64549030624448,1772442300000284,1772442300000,0,0,0,'{"w":1}',1,0,6814822600587989410,X'7B7D',X'01000002700001000202730002000202730004000006735F7700010004027700',X'0400020000000404000012080000000000000000000000060004040200000000000277001000000000020600000000000000020402060100000002F8C0899B0D000000000000000600000000000000'),
('operation',64549030624512,52,'p',1,64549030618881,'operation','active','',0,0,64549030624512,1772442300000285,1772442300000,0,0,0,'{"w":1}',1,0,6814822600587989411,X'7B7D',X'01000002700001000202730002000202730004000006735F7700010004027700',X'0400020000000404000012080000000000000000000000060004040200000000000277001000000000020600000000000000020402060100000002F8C0899B0D000000000000000600000000000000'),
('operation',64549030624576,53,'p',1,64549030618881,'operation','canceled','',0,0,64549030624576,1772442300000286,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280200043000002700002802000',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030624640,54,'p',1,64549030618881,'operation','canceled','',0,0,64549030624640,1772442300000287,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801F0043000002700002801F00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030624704,55,'p',1,64549030618881,'operation','canceled','',0,0,64549030624704,1772442300000288,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801E0043000002700002801E00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030624768,56,'p',1,64549030618881,'operation','canceled','',0,0,64549030624768,1772442300000289,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801D0043000002700002801D00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030624832,57,'p',1,64549030618881,'operation','canceled','',0,0,64549030624832,1772442300000290,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801C0043000002700002801C00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030624896,58,'p',1,64549030618881,'operation','canceled','',0,0,64549030624896,1772442300000291,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801B0043000002700002801B00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030624960,59,'p',1,64549030618881,'operation','canceled','',0,0,64549030624960,1772442300000292,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002801A0043000002700002801A00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625024,60,'p',1,64549030618881,'operation','canceled','',0,0,64549030625024,1772442300000293,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280190043000002700002801900',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625088,61,'p',1,64549030618881,'operation','canceled','',0,0,64549030625088,1772442300000294,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280180043000002700002801800',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625152,62,'p',1,64549030618881,'operation','canceled','',0,0,64549030625152,1772442300000295,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280170043000002700002801700',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625216,63,'p',1,64549030618881,'operation','canceled','',0,0,64549030625216,1772442300000296,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280160043000002700002801600',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625280,0,'p',1,64549030618881,'operation','canceled','',0,0,64549030625280,1772442300000297,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280150043000002700002801500',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625344,1,'p',1,64549030618881,'operation','canceled','',0,0,64549030625344,1772442300000298,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280140043000002700002801400',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625408,2,'p',1,64549030618881,'operation','canceled','',0,0,64549030625408,1772442300000299,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280130043000002700002801300',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625472,3,'p',1,64549030618881,'operation','canceled','',0,0,64549030625472,1772442300000300,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280120043000002700002801200',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625536,4,'p',1,64549030618881,'operation','canceled','',0,0,64549030625536,1772442300000301,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280110043000002700002801100',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625600,5,'p',1,64549030618881,'operation','canceled','',0,0,64549030625600,1772442300000302,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280100043000002700002801000',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625664,6,'p',1,64549030618881,'operation','canceled','',0,0,64549030625664,1772442300000303,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800F0043000002700002800F00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625728,7,'p',1,64549030618881,'operation','canceled','',0,0,64549030625728,1772442300000304,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800E0043000002700002800E00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625792,8,'p',1,64549030618881,'operation','canceled','',0,0,64549030625792,1772442300000305,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800D0043000002700002800D00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625856,9,'p',1,64549030618881,'operation','canceled','',0,0,64549030625856,1772442300000306,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800C0043000002700002800C00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625920,10,'p',1,64549030618881,'operation','canceled','',0,0,64549030625920,1772442300000307,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800B0043000002700002800B00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030625984,11,'p',1,64549030618881,'operation','canceled','',0,0,64549030625984,1772442300000308,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F770001000402770043000402770002800A0043000002700002800A00',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626048,12,'p',1,64549030618881,'operation','canceled','',0,0,64549030626048,1772442300000309,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280090043000002700002800900',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626112,13,'p',1,64549030618881,'operation','canceled','',0,0,64549030626112,1772442300000310,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280080043000002700002800800',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626176,14,'p',1,64549030618881,'operation','canceled','',0,0,64549030626176,1772442300000311,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280070043000002700002800700',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626240,15,'p',1,64549030618881,'operation','canceled','',0,0,64549030626240,1772442300000312,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280060043000002700002800600',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626304,16,'p',1,64549030618881,'operation','canceled','',0,0,64549030626304,1772442300000313,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280050043000002700002800500',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626368,17,'p',1,64549030618881,'operation','canceled','',0,0,64549030626368,1772442300000314,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280040043000002700002800400',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626432,18,'p',1,64549030618881,'operation','canceled','',0,0,64549030626432,1772442300000315,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280030043000002700002800300',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626496,19,'p',1,64549030618881,'operation','canceled','',0,0,64549030626496,1772442300000316,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280020043000002700002800200',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000'),
('operation',64549030626560,20,'p',1,64549030618881,'operation','canceled','',0,0,64549030626560,1772442300000317,1772442300000,1772442300000,0,0,'',1,0,6814822600587989445,X'7B22776169746564223A747275652C2263616E63656C696E67223A747275657D',X'01000002700001000202730002000202730004000006735F77000100040277004300040277000280010043000002700002800100',X'040404000000000000001E18000000000000000000000006000000000000000000000000000000');
INSERT INTO mortise_job_gates VALUES
('orders','ship',3,'6814822600587989084 0',0,'',6814822600587989108,X'0000019CADCB2E600000000000000002'),
('repeats','other',21,'7108300561642827474 0',0,'',7108300561642827481,X'');
INSERT INTO mortise_job_keys VALUES
('orders','ship','7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',60,4294967296,0,1,1,0,0,6814822600587989108),
('orders','ship','7ZHM0ZpcnN4f2Z9itLXF_FpLpnoJ',29,4294967296,1772442300000283,0,0,0,64549030624389,6814822600587989408);
INSERT INTO mortise_job_types VALUES
('orders','ship',6814822600587989084,0,6814822600587989084,X'7B22736574223A7B22636F6E63757272656E6379223A332C226B6579223A223D637573746F6D65722E6964222C22636F6E63757272656E63795065724B6579223A312C2272617465223A7B22636F756E74223A3130302C22706572223A36303030303030303030307D2C2274696D656F7574223A373230303030303030303030302C227265747279223A7B227472696573223A342C226261636B6F6666223A313030303030303030307D7D7D',X''),
('repeats','other',7108300561642827474,0,7108300561642827474,X'7B22736574223A7B22636F6E63757272656E6379223A377D7D',X'');
INSERT INTO mortise_job_workers VALUES
('orders','ship','',1772442300000,6814822600587989110),
('orders','ship','packer',1772442300000,6814822600587989110);
INSERT INTO mortise_jobs VALUES
('orders',64549030618757,26,'ship',64549030618752,64549030618752,'order',1,64549030618561,'ship',64549030618756,1772442300000,1772442300000001,1772445900000,1,1,1,'packer',4,'',0,'',0,4,1772442300000,1772449500000,0,0,4294967296,'7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',1,1,6814822600587989109,X'',X'',X'3430'),
('orders',64549030618821,27,'ship',64549030618816,64549030618816,'order',1,64549030618561,'ship',64549030618820,1772442300000,1772442300000003,1772442300000,1,0,0,'',4,'',0,'',0,4,0,0,0,0,1099511627776,'7ZHM0Zpc_PCituOy0Kdpy7-MxMA5',4294967296,0,6814822600587989106,X'',X'',X''),
('large',64549030619139,32,'read',64549030619136,64549030619072,'reader',1,64549030618945,'read',64549030619138,1772442300000,1772442300000008,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989121,X'',X'',X''),
('large',64549030619332,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619331,1772442300000,1772442300000010,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619334,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619333,1772442300000,1772442300000011,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619336,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619335,1772442300000,1772442300000012,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619338,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619337,1772442300000,1772442300000013,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619340,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619339,1772442300000,1772442300000014,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619342,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619341,1772442300000,1772442300000015,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619344,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619343,1772442300000,1772442300000016,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619346,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619345,1772442300000,1772442300000017,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619348,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619347,1772442300000,1772442300000018,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619350,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619349,1772442300000,1772442300000019,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619352,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619351,1772442300000,1772442300000020,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619354,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619353,1772442300000,1772442300000021,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619356,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619355,1772442300000,1772442300000022,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619358,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619357,1772442300000,1772442300000023,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619360,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619359,1772442300000,1772442300000024,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619362,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619361,1772442300000,1772442300000025,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619364,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619363,1772442300000,1772442300000026,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619366,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619365,1772442300000,1772442300000027,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619368,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619367,1772442300000,1772442300000028,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619370,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619369,1772442300000,1772442300000029,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619372,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619371,1772442300000,1772442300000030,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619374,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619373,1772442300000,1772442300000031,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619376,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619375,1772442300000,1772442300000032,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619378,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619377,1772442300000,1772442300000033,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619380,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619379,1772442300000,1772442300000034,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619382,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619381,1772442300000,1772442300000035,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619384,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619383,1772442300000,1772442300000036,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619386,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619385,1772442300000,1772442300000037,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619388,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619387,1772442300000,1772442300000038,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619390,35,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619389,1772442300000,1772442300000039,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619392,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619391,1772442300000,1772442300000040,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619394,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619393,1772442300000,1772442300000041,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619396,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619395,1772442300000,1772442300000042,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619398,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619397,1772442300000,1772442300000043,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619400,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619399,1772442300000,1772442300000044,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619402,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619401,1772442300000,1772442300000045,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619404,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619403,1772442300000,1772442300000046,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619406,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619405,1772442300000,1772442300000047,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619408,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619407,1772442300000,1772442300000048,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619410,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619409,1772442300000,1772442300000049,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619412,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619411,1772442300000,1772442300000050,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619414,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619413,1772442300000,1772442300000051,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619416,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619415,1772442300000,1772442300000052,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619418,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619417,1772442300000,1772442300000053,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619420,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619419,1772442300000,1772442300000054,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619422,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619421,1772442300000,1772442300000055,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619424,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619423,1772442300000,1772442300000056,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619426,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619425,1772442300000,1772442300000057,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619428,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619427,1772442300000,1772442300000058,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619430,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619429,1772442300000,1772442300000059,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619432,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619431,1772442300000,1772442300000060,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619434,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619433,1772442300000,1772442300000061,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619436,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619435,1772442300000,1772442300000062,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619438,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619437,1772442300000,1772442300000063,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619440,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619439,1772442300000,1772442300000064,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619442,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619441,1772442300000,1772442300000065,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619444,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619443,1772442300000,1772442300000066,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619446,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619445,1772442300000,1772442300000067,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619448,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619447,1772442300000,1772442300000068,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619450,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619449,1772442300000,1772442300000069,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619452,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619451,1772442300000,1772442300000070,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619454,36,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619453,1772442300000,1772442300000071,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619456,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619455,1772442300000,1772442300000072,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619458,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619457,1772442300000,1772442300000073,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619460,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619459,1772442300000,1772442300000074,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619462,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619461,1772442300000,1772442300000075,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619464,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619463,1772442300000,1772442300000076,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619466,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619465,1772442300000,1772442300000077,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619468,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619467,1772442300000,1772442300000078,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619470,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619469,1772442300000,1772442300000079,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619472,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619471,1772442300000,1772442300000080,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619474,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619473,1772442300000,1772442300000081,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619476,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619475,1772442300000,1772442300000082,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619478,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619477,1772442300000,1772442300000083,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619480,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619479,1772442300000,1772442300000084,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619482,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619481,1772442300000,1772442300000085,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619484,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619483,1772442300000,1772442300000086,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619486,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619485,1772442300000,1772442300000087,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619488,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619487,1772442300000,1772442300000088,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619490,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619489,1772442300000,1772442300000089,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619492,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619491,1772442300000,1772442300000090,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619494,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619493,1772442300000,1772442300000091,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619496,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619495,1772442300000,1772442300000092,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619498,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619497,1772442300000,1772442300000093,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619500,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619499,1772442300000,1772442300000094,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619502,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619501,1772442300000,1772442300000095,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619504,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619503,1772442300000,1772442300000096,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619506,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619505,1772442300000,1772442300000097,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619508,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619507,1772442300000,1772442300000098,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619510,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619509,1772442300000,1772442300000099,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619512,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619511,1772442300000,1772442300000100,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619514,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619513,1772442300000,1772442300000101,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619516,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619515,1772442300000,1772442300000102,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619518,37,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619517,1772442300000,1772442300000103,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619520,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619519,1772442300000,1772442300000104,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619522,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619521,1772442300000,1772442300000105,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619524,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619523,1772442300000,1772442300000106,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619526,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619525,1772442300000,1772442300000107,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619528,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619527,1772442300000,1772442300000108,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619530,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619529,1772442300000,1772442300000109,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619532,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619531,1772442300000,1772442300000110,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619534,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619533,1772442300000,1772442300000111,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619536,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619535,1772442300000,1772442300000112,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619538,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619537,1772442300000,1772442300000113,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619540,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619539,1772442300000,1772442300000114,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619542,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619541,1772442300000,1772442300000115,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619544,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619543,1772442300000,1772442300000116,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619546,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619545,1772442300000,1772442300000117,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619548,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619547,1772442300000,1772442300000118,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619550,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619549,1772442300000,1772442300000119,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619552,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619551,1772442300000,1772442300000120,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619554,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619553,1772442300000,1772442300000121,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619556,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619555,1772442300000,1772442300000122,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619558,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619557,1772442300000,1772442300000123,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619560,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619559,1772442300000,1772442300000124,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619562,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619561,1772442300000,1772442300000125,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619564,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619563,1772442300000,1772442300000126,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619566,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619565,1772442300000,1772442300000127,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619568,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619567,1772442300000,1772442300000128,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619570,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619569,1772442300000,1772442300000129,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619572,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619571,1772442300000,1772442300000130,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619574,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619573,1772442300000,1772442300000131,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619576,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619575,1772442300000,1772442300000132,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619578,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619577,1772442300000,1772442300000133,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619580,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619579,1772442300000,1772442300000134,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619582,38,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619581,1772442300000,1772442300000135,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619584,39,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619583,1772442300000,1772442300000136,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619586,39,'part',64549030619328,64549030619328,'wide',2,64549030619265,'every',64549030619585,1772442300000,1772442300000137,1772442300000,0,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989447,X'',X'',X''),
('large',64549030619588,39,'part',64549030619328,64549030619328,'wide',1,64549030619201,'each',64549030619587,1772442300000,1772442300000138,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989124,X'',X'',X''),
('large',64549030619590,39,'part',64549030619328,64549030619328,'wide',1,64549030619201,'each',64549030619589,1772442300000,1772442300000139,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989124,X'',X'',X''),
('large',64549030619592,39,'part',64549030619328,64549030619328,'wide',1,64549030619201,'each',64549030619591,1772442300000,1772442300000140,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989124,X'',X'',X''),
('large',64549030619594,39,'part',64549030619328,64549030619328,'wide',1,64549030619201,'each',64549030619593,1772442300000,1772442300000141,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989124,X'',X'',X''),
('tasks',64549030620100,47,'audit',64549030620096,64549030620096,'review',1,64549030619841,'approve',64549030620098,1772442300000,1772442300000151,1772442300000,1,0,0,'',3,'',0,'completing',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989138,X'',X'',X''),
('secrets',64549030620227,49,'charge',64549030620224,64549030620224,'payment',1,64549030620161,'charge',64549030620226,1772442300000,1772442300000153,1772442300000,0,1,0,'local',0,'declined',64549030620229,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,6814822600587989152,X'7B226D6F72746973653A726573756D6564223A2274727565227D',X'',X''),
('repeats',64549031483079,27,'last',64549031483072,64549031483072,'q',1,64549030620353,'last',64549031483078,1772442300000,1772442300000002,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,7108300561642827470,X'',X'',X''),
('scopes',64549030620613,55,'pay',64549030620608,64549030620608,'saga',1,64549030620417,'pay',64549030620612,1772442300000,1772442300000160,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989174,X'',X'',X''),
('scopes',64549030620677,56,'look',64549030620672,64549030620672,'case',1,64549030620481,'look',64549030620676,1772442300000,1772442300000162,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989175,X'',X'',X''),
('messages',64549030620867,59,'work',64549030620864,64549030620864,'p',1,64549030620737,'work',64549030620866,1772442300000,1772442300000164,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989178,X'',X'',X''),
('schedule',64549030621059,62,'bill',64549030621056,64549030621056,'billing',1,64549030620993,'bill',64549030621058,1772442300000,1772442300000167,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989190,X'',X'',X''),
('waits',64549030621955,12,'work',64549030621952,64549030621952,'incident',1,64549030621889,'failing',64549030621954,1772442300000,1772442300000175,1772442300000,0,1,0,'',0,'',64549030621956,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,6814822600587989239,X'',X'',X''),
('waits',64549030622083,14,'work',64549030622080,64549030622080,'leased',1,64549030622017,'taken',64549030622082,1772442300000,1772442300000178,1772442330000,1,1,1,'',3,'',0,'',0,3,1772442300000,0,0,0,4294967296,'',0,0,6814822600587989243,X'',X'',X''),
('waits',64549030623172,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623171,1772442300000,1772442300000190,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623174,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623173,1772442300000,1772442300000191,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623176,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623175,1772442300000,1772442300000192,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623178,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623177,1772442300000,1772442300000193,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623180,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623179,1772442300000,1772442300000194,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623182,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623181,1772442300000,1772442300000195,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623184,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623183,1772442300000,1772442300000196,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623186,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623185,1772442300000,1772442300000197,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623188,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623187,1772442300000,1772442300000198,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623190,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623189,1772442300000,1772442300000199,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623192,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623191,1772442300000,1772442300000200,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623194,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623193,1772442300000,1772442300000201,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623196,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623195,1772442300000,1772442300000202,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623198,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623197,1772442300000,1772442300000203,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623200,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623199,1772442300000,1772442300000204,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623202,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623201,1772442300000,1772442300000205,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623204,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623203,1772442300000,1772442300000206,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623206,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623205,1772442300000,1772442300000207,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623208,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623207,1772442300000,1772442300000208,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623210,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623209,1772442300000,1772442300000209,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623212,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623211,1772442300000,1772442300000210,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623214,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623213,1772442300000,1772442300000211,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623216,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623215,1772442300000,1772442300000212,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623218,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623217,1772442300000,1772442300000213,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623220,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623219,1772442300000,1772442300000214,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623222,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623221,1772442300000,1772442300000215,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623224,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623223,1772442300000,1772442300000216,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623226,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623225,1772442300000,1772442300000217,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623228,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623227,1772442300000,1772442300000218,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623230,31,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623229,1772442300000,1772442300000219,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623232,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623231,1772442300000,1772442300000220,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623234,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623233,1772442300000,1772442300000221,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623236,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623235,1772442300000,1772442300000222,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623238,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623237,1772442300000,1772442300000223,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623240,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623239,1772442300000,1772442300000224,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623242,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623241,1772442300000,1772442300000225,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623244,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623243,1772442300000,1772442300000226,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623246,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623245,1772442300000,1772442300000227,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623248,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623247,1772442300000,1772442300000228,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623250,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623249,1772442300000,1772442300000229,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623252,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623251,1772442300000,1772442300000230,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623254,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623253,1772442300000,1772442300000231,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623256,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623255,1772442300000,1772442300000232,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623258,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623257,1772442300000,1772442300000233,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623260,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623259,1772442300000,1772442300000234,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623262,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623261,1772442300000,1772442300000235,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623264,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623263,1772442300000,1772442300000236,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623266,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623265,1772442300000,1772442300000237,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623268,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623267,1772442300000,1772442300000238,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623270,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623269,1772442300000,1772442300000239,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623272,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623271,1772442300000,1772442300000240,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623274,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623273,1772442300000,1772442300000241,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623276,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623275,1772442300000,1772442300000242,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623278,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623277,1772442300000,1772442300000243,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623280,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623279,1772442300000,1772442300000244,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623282,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623281,1772442300000,1772442300000245,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623284,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623283,1772442300000,1772442300000246,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623286,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623285,1772442300000,1772442300000247,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623288,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623287,1772442300000,1772442300000248,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623290,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623289,1772442300000,1772442300000249,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623292,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623291,1772442300000,1772442300000250,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623294,32,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623293,1772442300000,1772442300000251,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623296,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623295,1772442300000,1772442300000252,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623298,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623297,1772442300000,1772442300000253,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623300,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623299,1772442300000,1772442300000254,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623302,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623301,1772442300000,1772442300000255,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623304,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623303,1772442300000,1772442300000256,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623306,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623305,1772442300000,1772442300000257,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623308,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623307,1772442300000,1772442300000258,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623310,33,'work',64549030623168,64549030623168,'wide',1,64549030623105,'each',64549030623309,1772442300000,1772442300000259,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989269,X'',X'',X''),
('waits',64549030623493,36,'work',64549030623488,64549030623488,'join',1,64549030623425,'slow',64549030623491,1772442300000,1772442300000261,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989271,X'',X'',X''),
('functions',64549030624195,47,'grant',64549030624192,64549030624128,'visa',1,64549030623681,'grant',64549030624194,1772442300000,1772442300000277,1772442300000,1,0,0,'',3,'',0,'',0,3,0,0,0,0,4294967296,'',0,0,6814822600587989365,X'',X'',X''),
('orders',64549030624389,50,'ship',64549030624384,64549030624384,'order',1,64549030618561,'ship',64549030624388,1772442300000,1772442300000283,1772442300000,1,0,0,'',4,'',0,'',0,4,0,0,0,0,1099511627776,'7ZHM0ZpcnN4f2Z9itLXF_FpLpnoJ',4294967296,0,6814822600587989408,X'',X'',X'');
INSERT INTO mortise_journal_pages VALUES
('functions',64549030623808,2,11,41,6814822600587989290,X'5B7B226E223A312C2273636F7065223A322C2274696D65223A313737323434323330303030302C226576656E74223A22626567616E222C2276657273696F6E223A337D2C7B226E223A322C2273636F7065223A322C22746F6B656E223A342C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A2273746172746564227D2C7B226E223A332C2273636F7065223A322C22746F6B656E223A352C2274696D65223A313737323434323330303030302C226964223A22737465703A726573657276652331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C642073656174227D2C7B226E223A342C2273636F7065223A322C22746F6B656E223A362C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672331222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672030227D2C7B226E223A352C2273636F7065223A322C22746F6B656E223A372C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672332222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672031227D2C7B226E223A362C2273636F7065223A322C22746F6B656E223A382C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672333222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672032227D2C7B226E223A372C2273636F7065223A322C22746F6B656E223A392C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672334222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672033227D2C7B226E223A382C2273636F7065223A322C22746F6B656E223A31302C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672335222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672034227D2C7B226E223A392C2273636F7065223A322C22746F6B656E223A31312C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672336222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672035227D2C7B226E223A31302C2273636F7065223A322C22746F6B656E223A31322C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672337222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672036227D2C7B226E223A31312C2273636F7065223A322C22746F6B656E223A31332C2274696D65223A313737323434323330303030302C226964223A22737465703A6C65672338222C226576656E74223A22636F6D706C65746564222C2276616C7565223A226F6C64206C65672037227D5D');
INSERT INTO mortise_key_ranges VALUES
('large',64549030619392,36,64549030619328,0,6814822600587989124),
('large',64549030619456,37,64549030619328,0,6814822600587989124),
('large',64549030619584,39,64549030619328,0,6814822600587989124),
('waits',64549030623232,32,64549030623168,0,6814822600587989269),
('waits',64549030623296,33,64549030623168,0,6814822600587989269);
INSERT INTO mortise_kv VALUES
('orders','cursor',27,0,1772442300000,6814822600587989104,X'224141455141414142594336734A7722'),
('tasks','document',47,0,1772442300000,6814822600587989143,X'225845354C41454641434D4742554846474B43564D574F4A4D4A5A22'),
('tasks','link',63,0,1772442300000,6814822600587989144,X'22313737323434353930303030302E3664653961333333303237333463326339623965363533653938633433303662643266656534333930353932363064326664333331323834373734316335323322'),
('access','revoked',62,0,1772442300000,6814822600587989159,X'226D6F72746973655F66347A65326F6362636F35617A7570345F334D54575846524737504748424456325537584C344E334E473222'),
('access','packer',45,0,1772442300000,6814822600587989162,X'226D6F72746973655F7967756B62336F69723663766671326C5F503752423632544C334B3234495459445636524A514844324E5922'),
('access','session',5,0,1772442300000,6814822600587989164,X'2273657373696F6E5F676C3278366A6B7A6D746436623532345F4B4D48494A584854555655325958334152584D5A564B41594D4E22'),
('repeats','job',59,0,1772442300000,7108300561642827455,X'22363435343930333134383330373522'),
('repeats','k',54,1772445900000,1772442300000,7108300561642827473,X'36'),
('scopes','camunda.vars.limit',22,0,1772442300000,6814822600587989169,X'353030'),
('erasure','erased',32,0,1772442300000,6814822600587989226,X'22363435343930333036323136333222'),
('erasure','half erased',47,0,1772442300000,6814822600587989228,X'22363435343930333036323136393622'),
('waits','colour',47,0,1772442300000,6814822600587989232,X'22677265656E22');
INSERT INTO mortise_laggards VALUES
('erasure',64549030621504,36,2,0,6814822600587989207),
('waits',64549030622336,19,2,0,6814822600587989252);
INSERT INTO mortise_mailboxes VALUES
('functions','reply','k',38,1,0,1772442300000000,0,'','',6814822600587989323),
('messages','a','r',41,1,0,1772442300000000,0,'','[{"instance":64549030620928,"last":1}]',6814822600587989182),
('messages','order','k',61,0,2,1772442300000001,0,'','',6814822600587989179),
('repeats','go','k',54,0,1,1772442300000002,0,'','',7108300561642827466),
('secrets','pin','p-1',2,0,1,1772442300000000,0,'','',6814822600587989157),
('waits','early','r-1',1,0,1,1772442300000000,0,'','',6814822600587989246),
('waits','never','r-1',1,1,0,1772442300000000,0,'','',6814822600587989273),
('waits','paid','r-1',1,1,0,1772442300000000,0,'','',6814822600587989261);
INSERT INTO mortise_message_holds VALUES
('messages',33,6814822600587989186);
INSERT INTO mortise_messages VALUES
('secrets','pin','p-1',1772442300000000,2,'',1772445900000,'','',0,0,6814822600587989157,X'7B2270696E223A7B222473656E736974697665223A222F2F372F5A57356A73765753434D56446C794C76736F5957494D667665362F7A49436C4375364B6F494262503272355A7168796F437A66684274713273323079707A4F475A6B6B3D227D7D'),
('repeats','go','k',1772442300000001,54,'m-1',1772445900000,'
"p"
"#64549031483072"
','',0,0,7108300561642827466,X'7B226E223A347D'),
('messages','order','k',1772442300000000,61,'',1772445900000,'
"p"
"#64549030620864"
','',0,0,6814822600587989178,X'7B226E223A317D'),
('messages','order','k',1772442300000001,61,'',1772445900000,'','',0,0,6814822600587989179,X'7B226E223A327D'),
('waits','early','r-1',1772442300000000,1,'',1772528700000,'','',0,0,6814822600587989246,X'');
INSERT INTO mortise_near_receipts VALUES
('repeats','a start',27,'instance.start 23cd5be806f8801564321a101a98da8a signed 9dbd30e7cbb76924 1476d35bead4c9cb24cfc5c55dbc2c05',1772442300000,7108300561642827451,X'3634353439303331343833303732'),
('repeats','b variables',27,'instance.setVariables 16d023c335aac796ef1779513149780b signed 9dbd30e7cbb76924 2dd9a5e0ffef9f94247107f69e55251c',1772442300000,7108300561642827459,X'7B7D'),
('repeats','c failure',27,'job.fail 835256f53622c8a6ed436de90026746c signed 9dbd30e7cbb76924 39bb10ebc4250d11cc7d5300912328e2',1772442300000,7108300561642827462,X'7B7D'),
('repeats','d completion',27,'job.complete 835256f53622c8a6ed436de90026746c signed 9dbd30e7cbb76924 34f6e8ff87a883273d48d198a91e59aa',1772442300000,7108300561642827465,X'7B7D'),
('repeats','f migration',27,'instance.migrate 16d023c335aac796ef1779513149780b signed 9dbd30e7cbb76924 e3c71a2abe17da34dc58d7a091442aba',1772442300000,7108300561642827470,X'7B7D');
INSERT INTO mortise_operation_members VALUES
('operation',64549030626624,0,21,6814822600587989444,X'5B7B226B223A36343534393033303632363536307D2C7B226B223A36343534393033303632363439367D2C7B226B223A36343534393033303632363433327D2C7B226B223A36343534393033303632363336387D2C7B226B223A36343534393033303632363330347D2C7B226B223A36343534393033303632363234307D2C7B226B223A36343534393033303632363137367D2C7B226B223A36343534393033303632363131327D2C7B226B223A36343534393033303632363034387D2C7B226B223A36343534393033303632353938347D2C7B226B223A36343534393033303632353932307D2C7B226B223A36343534393033303632353835367D2C7B226B223A36343534393033303632353739327D2C7B226B223A36343534393033303632353732387D2C7B226B223A36343534393033303632353636347D2C7B226B223A36343534393033303632353630307D2C7B226B223A36343534393033303632353533367D2C7B226B223A36343534393033303632353437327D2C7B226B223A36343534393033303632353430387D2C7B226B223A36343534393033303632353334347D2C7B226B223A36343534393033303632353238307D2C7B226B223A36343534393033303632353231367D2C7B226B223A36343534393033303632353135327D2C7B226B223A36343534393033303632353038387D2C7B226B223A36343534393033303632353032347D2C7B226B223A36343534393033303632343936307D2C7B226B223A36343534393033303632343839367D2C7B226B223A36343534393033303632343833327D2C7B226B223A36343534393033303632343736387D2C7B226B223A36343534393033303632343730347D2C7B226B223A36343534393033303632343634307D2C7B226B223A36343534393033303632343537367D2C7B226B223A36343534393033303632343531327D2C7B226B223A36343534393033303632343434387D5D');
INSERT INTO mortise_operations VALUES
('repeats',64549031484544,50,'retry','completed',1772442300000003,1772442300000,0,1772442300000,0,0,0,0,'',0,0,'',0,0,'','',6814822600587989210,X'',X'6E756C6C'),
('operation',64549030626624,21,'cancel','running',1772442300000318,1772442300000,1772442300000,0,34,32,0,34,'32',0,0,'',0,0,'','',6814822600587989445,X'7B22616374696F6E223A2263616E63656C222C2266696C746572223A7B2270726F63657373223A2270222C227374617465223A22616374697665227D2C226B657973223A5B5D7D',X'6E756C6C');
INSERT INTO mortise_outbox VALUES
('',1798725764354118,6814822600587989408,0,50,'
"orders" mvpey86f4 0',6814822600587989408),
('',1798725764358657,6814822600587989409,0,27,'
"orders" mvpey824g 0',6814822600587989409),
('',1798725764361261,6814822600587989410,0,51,'
"operation" mvpey86gw 0',6814822600587989410),
('',1798725764361704,6814822600587989411,0,52,'
"operation" mvpey86io 0',6814822600587989411),
('',1798725764361929,6814822600587989412,0,53,'
"operation" mvpey86kg 0',6814822600587989412),
('',1798725764362127,6814822600587989413,0,54,'
"operation" mvpey86m8 0',6814822600587989413),
('',1798725764362325,6814822600587989414,0,55,'
"operation" mvpey86o0 0',6814822600587989414),
('',1798725764362494,6814822600587989415,0,56,'
"operation" mvpey86ps 0',6814822600587989415),
('',1798725764362696,6814822600587989416,0,57,'
"operation" mvpey86rk 0',6814822600587989416),
('',1798725764362868,6814822600587989417,0,58,'
"operation" mvpey86tc 0',6814822600587989417),
('',1798725764363038,6814822600587989418,0,59,'
"operation" mvpey86v4 0',6814822600587989418),
('',1798725764363221,6814822600587989419,0,60,'
"operation" mvpey86ww 0',6814822600587989419),
('',1798725764363394,6814822600587989420,0,61,'
"operation" mvpey86yo 0',6814822600587989420),
('',1798725764382978,6814822600587989421,0,62,'
"operation" mvpey870g 0',6814822600587989421),
('',1798725764383366,6814822600587989422,0,63,'
"operation" mvpey8728 0',6814822600587989422),
('',1798725764383638,6814822600587989423,0,0,'
"operation" mvpey8740 0',6814822600587989423),
('',1798725764384111,6814822600587989424,0,1,'
"operation" mvpey875s 0',6814822600587989424),
('',1798725764384348,6814822600587989425,0,2,'
"operation" mvpey877k 0',6814822600587989425),
('',1798725764384600,6814822600587989426,0,3,'
"operation" mvpey879c 0',6814822600587989426),
('',1798725764384828,6814822600587989427,0,4,'
"operation" mvpey87b4 0',6814822600587989427),
('',1798725764385027,6814822600587989428,0,5,'
"operation" mvpey87cw 0',6814822600587989428),
('',1798725764385239,6814822600587989429,0,6,'
"operation" mvpey87eo 0',6814822600587989429),
('',1798725764385441,6814822600587989430,0,7,'
"operation" mvpey87gg 0',6814822600587989430),
('',1798725764385660,6814822600587989431,0,8,'
"operation" mvpey87i8 0',6814822600587989431),
('',1798725764388265,6814822600587989432,0,9,'
"operation" mvpey87k0 0',6814822600587989432),
('',1798725764388600,6814822600587989433,0,10,'
"operation" mvpey87ls 0',6814822600587989433),
('',1798725764388879,6814822600587989434,0,11,'
"operation" mvpey87nk 0',6814822600587989434),
('',1798725764389158,6814822600587989435,0,12,'
"operation" mvpey87pc 0',6814822600587989435),
('',1798725764389421,6814822600587989436,0,13,'
"operation" mvpey87r4 0',6814822600587989436),
('',1798725764389695,6814822600587989437,0,14,'
"operation" mvpey87sw 0',6814822600587989437),
('',1798725764389881,6814822600587989438,0,15,'
"operation" mvpey87uo 0',6814822600587989438),
('',1798725764397622,6814822600587989439,0,16,'
"operation" mvpey87wg 0',6814822600587989439),
('',1798725764398057,6814822600587989440,0,17,'
"operation" mvpey87y8 0',6814822600587989440),
('',1798725764398304,6814822600587989441,0,18,'
"operation" mvpey8800 0',6814822600587989441),
('',1798725764398520,6814822600587989442,0,19,'
"operation" mvpey881s 0',6814822600587989442),
('',1798725764398762,6814822600587989443,0,20,'
"operation" mvpey883k 0',6814822600587989443),
('',1798725764424659,6814822600587989445,0,20,'
"operation" mvpey883k 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0 -1s 0',6814822600587989445),
('',1798725764535214,6814822600587989446,0,35,'
"large" mvpey82io 0',6814822600587989446),
('',1798725764653692,6814822600587989447,0,35,'
"large" mvpey82io 0',6814822600587989447);
INSERT INTO mortise_pause_marks VALUES
('',0,6814822600587989183),
('',1,6814822600587989183),
('',2,6814822600587989183),
('',3,6814822600587989183),
('',4,6814822600587989183),
('',5,6814822600587989183),
('',6,6814822600587989183),
('',7,6814822600587989183),
('',8,6814822600587989183),
('',9,6814822600587989183),
('',10,6814822600587989183),
('',11,6814822600587989183),
('',12,6814822600587989183),
('',13,6814822600587989183),
('',14,6814822600587989183),
('',15,6814822600587989183),
('',16,6814822600587989183),
('',17,6814822600587989183),
('',18,6814822600587989183),
('',19,6814822600587989183),
('',20,6814822600587989183),
('',21,6814822600587989183),
('',22,6814822600587989183),
('',23,6814822600587989183),
('',24,6814822600587989183),
('',25,6814822600587989183),
('',26,6814822600587989183),
('',27,6814822600587989183),
('',28,6814822600587989183),
('',29,6814822600587989183),
('',30,6814822600587989183),
('',31,6814822600587989183),
('',32,6814822600587989183),
('',33,6814822600587989183),
('',34,6814822600587989183),
('',35,6814822600587989183),
('',36,6814822600587989183),
('',37,6814822600587989183),
('',38,6814822600587989183),
('',39,6814822600587989183),
('',40,6814822600587989183),
('',41,6814822600587989183),
('',42,6814822600587989183),
('',43,6814822600587989183),
('',44,6814822600587989183),
('',45,6814822600587989183),
('',46,6814822600587989183),
('',47,6814822600587989183),
('',48,6814822600587989183),
('',49,6814822600587989183),
('',50,6814822600587989183),
('',51,6814822600587989183),
('',52,6814822600587989183),
('',53,6814822600587989183),
('',54,6814822600587989183),
('',55,6814822600587989183),
('',56,6814822600587989183),
('',57,6814822600587989183),
('',58,6814822600587989183),
('',59,6814822600587989183),
('',60,6814822600587989183),
('',61,6814822600587989183),
('',62,6814822600587989183),
('',63,6814822600587989183);
INSERT INTO mortise_receipts VALUES
('repeats','a start',44,'instance.start 23cd5be806f8801564321a101a98da8a signed 9dbd30e7cbb76924 1476d35bead4c9cb24cfc5c55dbc2c05',1772442300000,7108300561642827449,X''),
('repeats','b variables',12,'instance.setVariables 16d023c335aac796ef1779513149780b signed 9dbd30e7cbb76924 2dd9a5e0ffef9f94247107f69e55251c',1772442300000,7108300561642827457,X''),
('repeats','c failure',17,'job.fail 835256f53622c8a6ed436de90026746c signed 9dbd30e7cbb76924 39bb10ebc4250d11cc7d5300912328e2',1772442300000,7108300561642827460,X''),
('repeats','d completion',0,'job.complete 835256f53622c8a6ed436de90026746c signed 9dbd30e7cbb76924 34f6e8ff87a883273d48d198a91e59aa',1772442300000,7108300561642827463,X''),
('repeats','e message',10,'message.publish 7ce9e097081bece847e63fde1ed1430a signed 9dbd30e7cbb76924 2566b65d97d6cf0cabb5c0e668c89115',1772442300000,7108300561642827466,X'7B22496E7374616E636573223A5B36343534393033313438333037325D2C224B657074556E74696C223A313737323434353930303030302C224475706C6963617465223A66616C73652C2248656C64223A66616C73657D'),
('repeats','f migration',22,'instance.migrate 16d023c335aac796ef1779513149780b signed 9dbd30e7cbb76924 e3c71a2abe17da34dc58d7a091442aba',1772442300000,7108300561642827468,X''),
('repeats','g signal',6,'signal.broadcast b2b5758525a76e2df1096e39ce403467 signed 9dbd30e7cbb76924 a4e542382c228e65db321cfc6958c118',1772442300000,7108300561642827471,X'7B7D'),
('repeats','h entry',2,'kv.put d886ab6e3b9f0a2ed95d422431387b51 signed 9dbd30e7cbb76924 ee2ae9bc55ba201490638ef9b0c44de1',1772442300000,7108300561642827473,X'7B2254656E616E74223A2272657065617473222C224B6579223A226B222C2245546167223A225C22363261356331623330643665326564315C22222C2255706461746564223A22323032362D30332D30325430393A30353A30305A222C2245787069726573223A22323032362D30332D30325431303A30353A30305A227D'),
('repeats','i job type',37,'jobType.put 44424e08eed91055d87a17c0f625f772 signed 9dbd30e7cbb76924 ce17319987763db94f867280293e3847',1772442300000,7108300561642827474,X'7B7D'),
('repeats','j retention',16,'retention.set 67c800fc2ef2520ff25708d9364e854f signed 9dbd30e7cbb76924 7ad18af95986198d2d70ca0d945e4378',1772442300000,7108300561642827483,X'7B22496E7374616E636573223A32383830303030303030303030302C22486973746F7279223A302C224576656E7473223A307D'),
('repeats','k operation',20,'operation.start 3d1683bd6d33b370c27a1f466bb658ed signed 9dbd30e7cbb76924 ec9bd0d8cc83fa2c1b8878b818a4ff7e',1772442300000,7108300561642827485,X'7B224B6579223A36343534393033313438343534342C22416374696F6E223A227265747279222C225374617465223A2272756E6E696E67222C224172726976616C223A313737323434323330303030303030332C2243726561746564223A313737323434323330303030302C22447565223A313737323434323330303030302C22456E646564223A302C22546F74616C223A302C22446F6E65223A302C224661696C6564223A302C224D656D62657273223A302C22437572736F72223A22222C224661696C75726573223A6E756C6C2C224974656D697A6564223A66616C73652C22496E7374616E6365223A302C22506C616365223A22222C225570546F223A302C2252657472696564223A302C224163746F72223A22222C2241756469746564223A22227D');
INSERT INTO mortise_resource_singletons VALUES
('erasure','settings',6814822600587989200);
INSERT INTO mortise_resource_types VALUES
('erasure','settings',1,1,1772442300000,6814822600587989198,X'7B2261737065637473223A7B7D2C2273696E676C65746F6E223A747275657D'),
('waits','note',1,1,1772442300000,6814822600587989229,X'7B2261737065637473223A7B226D61696E223A7B7D7D7D');
INSERT INTO mortise_resource_versions VALUES
('erasure','only',1,36,'settings','erasure',1,1772442300000,1772442300000,1,'','current','','','','','','','','','','',6814822600587989200,X'7B7D'),
('waits','n-1',1,19,'note','waits',1,1772442300000,1772442300000,1,'','current','','','','','','','','','','aspects.main6aspects.main.text4first',6814822600587989231,X'7B226D61696E223A7B2274657874223A226669727374227D7D');
INSERT INTO mortise_resources VALUES
('erasure','only',36,'settings',1,0,0,1772442300000,0,6814822600587989200,X'7B7D'),
('waits','n-1',19,'note',1,0,0,1772442300000,0,6814822600587989231,X'7B7D');
INSERT INTO mortise_retention_policies VALUES
('erasure','',7776000000000000,0,0,6814822600587989195),
('erasure','brief',1000000000,0,0,6814822600587989197),
('repeats','p',28800000000000,0,0,7108300561642827483);
INSERT INTO mortise_schema VALUES
('',2,'0a1f19bbcd7785ba3b646935',6814822600587989074);
INSERT INTO mortise_search_correlations VALUES
('messages',64549030620864,1,59,64549030620864,64549030620864,64549030620864,'p',64549030620737,'start','order','k',1772442300000,6814822600587989218),
('repeats',64549031483072,15,27,64549031483077,64549031483076,64549031483072,'p',64549030620289,'go','go','k',1772442300000,6814822600587989218);
INSERT INTO mortise_search_evaluations VALUES
('orders',64549030618627,24,64549030618624,64549030618624,64549030618624,'order',1,64549030618561,'percent',64549030618626,'','discount',1,64549030618497,1772442000000,'',7,6814822600587989103,'{"total":250}','15','[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":15,"inputs":[{"id":"in","name":"total","value":250}],"rules":[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]}]'),
('orders',64549030618688,25,64549030618688,0,0,'',0,0,'',0,'','discount',1,64549030618497,1772442300000,'',1,6814822600587989103,'{"total":7}','0','[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":0,"inputs":[{"id":"in","name":"total","value":7}],"rules":[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]}]'),
('orders',64549030618755,26,64549030618752,64549030618752,64549030618752,'order',1,64549030618561,'percent',64549030618754,'','discount',1,64549030618497,1772442300000,'',7,6814822600587989218,'{"total":20}','0','[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":0,"inputs":[{"id":"in","name":"total","value":20}],"rules":[{"id":"small","index":1,"outputs":[{"id":"out","name":"percent","value":0}]}]}]'),
('orders',64549030618819,27,64549030618816,64549030618816,64549030618816,'order',1,64549030618561,'percent',64549030618818,'','discount',1,64549030618497,1772442300000,'',7,6814822600587989218,'{"total":300}','15','[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]','[{"decision":"discount","name":"Discount","kind":"decisionTable","result":15,"inputs":[{"id":"in","name":"total","value":300}],"rules":[{"id":"large","index":2,"outputs":[{"id":"out","name":"percent","value":15}]}]}]');
INSERT INTO mortise_search_incidents VALUES
('orders',64549030618630,24,64549030618624,64549030618624,64549030618624,'order',1,64549030618561,'ship',64549030618628,'',64549030618629,'job-failed','broken','resolved',1772442000000,1772442300000,6814822600587989103);
INSERT INTO mortise_search_instances VALUES
('durations',64549030618304,19,1772442000000000,1,64549030618241,'',0,0,64549030618304,1772442000000,1772442100000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,6814822600587989094,0,'',6814822600587989103,'','sw','','','variables.d4PT100S','d"PT100S"8','1scompleted00002wcompleted001000000','','10d"PT100S"p0'),
('durations',64549030618368,20,1772442000000001,1,64549030618241,'',0,0,64549030618368,1772442000000,1772442200000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,6814822600587989095,0,'',6814822600587989103,'','sw','','','variables.d4PT200S','d"PT200S"8','1scompleted00002wcompleted002000000','','10d"PT200S"p0'),
('durations',64549030618432,21,1772442000000002,1,64549030618241,'',0,0,64549030618432,1772442000000,1772442290000,0,0,'p','completed',0,'',0,2523930947712126933,'','',0,8,8,6814822600587989096,0,'',6814822600587989103,'','sw','','','variables.d4PT290S','d"PT290S"8','1scompleted00002wcompleted002900000','','10d"PT290S"p0'),
('orders',64549030618624,24,1772442000000003,1,64549030618561,'o-1',0,0,64549030618624,1772442000000,1772442300000,0,0,'order','completed',0,'end',0,5898026212653975130,'rush','',0,22,22,6814822600587989100,0,'end',6814822600587989103,'','endpercentshipstart','','completedfailed','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-1variables.parcel4p-1variables.percent3>5000115variables.total3>5000225','customer{"id":"c-17"}13items[{"sku":"sku-o-1"}]19parcel"p-1"5percent152total2503','1startcompleted00002percentcompleted00004shipcompleted0030000007endcompleted03000003000000','1354shipship10failed00broken1-631654shipship21completed03000001-63','10customer{"id":"c-17"}order010items[{"sku":"sku-o-1"}]order010total250order080percent15percent0170parcel"p-1"ship300000'),
('erasure',64549030621376,3,1772442300000168,1,64549030621121,'',0,0,64549030621376,1772442300000,1772442300000,0,0,'brief','completed',0,'end',0,5107636065030884173,'','',0,7,7,6814822600587989201,0,'end',6814822600587989218,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('erasure',64549030621440,4,1772442300000169,1,64549030621185,'',0,0,64549030621440,1772442300000,1772442300000,0,0,'kept','completed',0,'end',0,4924773601270304192,'','',0,7,7,6814822600587989202,0,'end',6814822600587989218,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('erasure',64549030621504,5,1772442300000170,1,64549030621313,'',0,0,64549030621504,1772442300000,0,0,0,'listen','active',1,'',0,3730616173687754090,'','',0,6,6,6814822600587989207,0,'',6814822600587989218,'news','newsstart','','','','','1startcompleted00002newsactive000','',''),
('erasure',64549030621568,6,1772442300000171,1,64549030621313,'',0,0,64549030621568,1772442300000,1772442300000,0,0,'listen','completed',0,'end',0,6379219006592607334,'','',0,12,12,6814822600587989207,0,'end',6814822600587989218,'','endnewsstart','','','variables.address4Quay 4','address"Quay 4"8','1startcompleted00002newscompleted00004endcompleted0000','','70address"Quay 4"news0'),
('large',64549030619072,31,1772442300000005,1,64549030619009,'',0,0,64549030619072,1772442300000,0,0,0,'ledger','active',0,'',0,1729401031552166714,'','',0,16,16,6814822600587989121,0,'',6814822600587989218,'pass','editpassstart','','completed','variables.draft4finalvariables.text4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','draft"final"7text"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"2102','1startcompleted00002editcompleted00004passactive000','1232editedit13completed001-63','10textledger080draft"000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"ledgereditor090draft"111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111"ledgereditor0100draft"222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222222"ledgereditor0110draft"333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333"ledgereditor0130draft"final"edit0'),
('large',64549030619136,32,1772442300000007,1,64549030618945,'',64549030619072,64549030619076,64549030619072,1772442300000,0,0,0,'reader','active',0,'',0,9118004487241249550,'','',0,7,7,6814822600587989121,0,'',6814822600587989218,'read','readstart','','','variables.draft4finalvariables.text4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','draft"final"7text"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"2102','1startcompleted00002readactive000','','10draft"final"reader010textreader0'),
('large',64549030619328,35,1772442300000009,1,64549030619201,'',0,0,64549030619328,1772442300000,0,0,0,'wide','active',0,'',0,2052597012078922920,'','',1,269,269,6814822600587989124,0,'',6814822600587989218,'each','eachstart','','','','','1startcompleted00002eachactive1003eachactive00025eachactive00027eachactive00029eachactive000211eachactive000213eachactive000215eachactive000217eachactive000219eachactive000221eachactive000223eachactive000225eachactive000227eachactive000229eachactive000231eachactive000233eachactive000235eachactive000237eachactive000239eachactive000241eachactive000243eachactive000245eachactive000247eachactive000249eachactive000251eachactive000253eachactive000255eachactive000257eachactive000259eachactive000261eachactive000263eachactive0002','',''),
('messages',64549030620864,59,1772442300000163,1,64549030620737,'',0,0,64549030620864,1772442300000,0,0,0,'p','active',0,'',0,6337581711258520251,'','',0,8,8,6814822600587989178,0,'',6814822600587989218,'work','startwork','','','variables.n3>500001','n11','1startcompleted00002workactive000','','20n1start0'),
('messages',64549030620928,60,1772442300000165,1,64549030620801,'',0,0,64549030620928,1772442300000,0,0,0,'two','active',1,'',0,2467290413236053040,'','',0,7,7,6814822600587989182,0,'',6814822600587989218,'a','astart','','','variables.ref4r','ref"r"3','1startcompleted00002aactive000','','10ref"r"two0'),
('orders',64549030618752,26,1772442300000000,1,64549030618561,'o-2',0,0,64549030618752,1772442300000,0,0,0,'order','active',0,'',0,7505900281379836837,'','',0,12,12,6814822600587989105,0,'',6814822600587989218,'ship','percentshipstart','','','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-2variables.percent3=variables.total3>500012','customer{"id":"c-17"}13items[{"sku":"sku-o-2"}]19percent01total202','1startcompleted00002percentcompleted00004shipactive000','','10customer{"id":"c-17"}order010items[{"sku":"sku-o-2"}]order010total20order080percent0percent0'),
('orders',64549030618816,27,1772442300000002,1,64549030618561,'o-3',0,0,64549030618816,1772442300000,0,0,0,'order','active',0,'',0,7505900281379836837,'','',0,12,12,6814822600587989106,0,'',6814822600587989218,'ship','percentshipstart','','','variables.customer6variables.customer.id4c-17variables.items5variables.items.sku5variables.items.sku4sku-o-3variables.percent3>5000115variables.total3>500023','customer{"id":"c-17"}13items[{"sku":"sku-o-3"}]19percent152total3003','1startcompleted00002percentcompleted00004shipactive000','','10customer{"id":"c-17"}order010items[{"sku":"sku-o-3"}]order010total300order080percent15percent0'),
('repeats',64549031483072,27,1772442300000000,1,64549030620353,'b-1',0,0,64549031483072,1772442300000,0,0,0,'q','active',0,'',0,7395353085864620845,'rush','',0,21,21,7108300561642827470,0,'',6814822600587989218,'last','firstgolaststart','','completedfailed','variables.n3>500004','n41','1startcompleted00002firstcompleted00004gocompleted00006lastactive000','932firstfirst12failed00later1-8627831032firstfirst12completed001-862783','10n1p080n2p0110n3first0160n4go0'),
('schedule',64549030621056,62,1772442300000166,1,64549030620993,'',0,0,64549030621056,1772442300000,0,0,0,'billing','active',0,'',0,736078125384776346,'','',0,7,7,6814822600587989190,0,'',6814822600587989218,'bill','billdaily','','','variables.scheduledAt42026-02-27T08:00:00Z','scheduledAt"2026-02-27T08:00:00Z"22','1dailycompleted00002billactive000','','10scheduledAt"2026-02-27T08:00:00Z"billing0'),
('scopes',64549030620608,55,1772442300000158,1,64549030620417,'',0,0,64549030620608,1772442300000,0,0,0,'saga','active',0,'',0,1613105215539228557,'','',0,13,13,6814822600587989174,0,'',6814822600587989218,'pay','bookpaystart','','completed','variables.booking4b-1','booking"b-1"5','1startcompleted00002bookcompleted00004payactive000','832bookbook13completed001-191','62seat"12A"book090booking"b-1"book0'),
('scopes',64549030620672,56,1772442300000161,1,64549030620481,'',0,0,64549030620672,1772442300000,0,0,0,'case','active',0,'',0,2410049564514954831,'','',0,10,10,6814822600587989175,0,'',6814822600587989218,'look','lookstarttools','','','','','1startcompleted00002toolsactive0003toolsactive10024lookactive0003','','62topic"tides"tools072adHocSubProcessElements[{"elementId":"look","elementName":"","documentation":"","properties":{}},{"elementId":"unused","elementName":"","documentation":"","properties":{}}]tools0'),
('secrets',64549030620224,49,1772442300000152,1,64549030620161,'p-1',0,0,64549030620224,1772442300000,0,0,1,'payment','active',0,'',0,-3368446644837263755,'','',0,12,12,6814822600587989152,0,'',6814822600587989218,'charge','authorizechargestart','job-failed','failed','variables.shop4s-1','shop"s-1"5','1startcompleted00002chargeactive0004authorizecompleted0000','1132chargecharge10failedlocal00declined1-63','10cardpayment010shop"s-1"payment072token"{{secrets.TOKEN}}"charge0'),
('tasks',64549030619904,44,1772442300000142,1,64549030619841,'offered',0,0,64549030619904,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,6,6,6814822600587989126,0,'',6814822600587989218,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('tasks',64549030619968,45,1772442300000144,1,64549030619841,'claimed',0,0,64549030619968,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,7,7,6814822600587989128,0,'',6814822600587989218,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('tasks',64549030620032,46,1772442300000146,1,64549030619841,'ended',0,0,64549030620032,1772442300000,1772442300000,0,0,'review','completed',0,'end',0,8707604219256980015,'','',0,15,15,6814822600587989137,0,'end',6814822600587989218,'','approveendstart','','completed','','','1startcompleted00002approvecompleted00005endcompleted0000','942approveauditcompleting13completed001-191',''),
('tasks',64549030620096,47,1772442300000148,1,64549030619841,'completing',0,0,64549030620096,1772442300000,0,0,0,'review','active',0,'',0,8621112663071435279,'','',0,8,8,6814822600587989138,0,'',6814822600587989218,'approve','approvestart','','','','','1startcompleted00002approveactive000','',''),
('erasure',64549030621696,8,1772442300000173,1,64549030621185,'',0,0,64549030621696,1772442300000,1772442300000,0,0,'kept','completed',0,'end',0,4924773601270304192,'','',0,7,7,6814822600587989227,0,'end',6814822600587989407,'','endstart','','','','','1startcompleted00002endcompleted0000','',''),
('functions',64549030623808,41,1772442300000263,1,64549030623745,'sleep',0,0,64549030623808,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,35,35,6814822600587989295,0,'',6814822600587989407,'function.runnight','function.runfunction.startlegnightreserve','','completed','variables.legs3>5000112variables.wait4sleep','legs122wait"sleep"7','1function.startcompleted00002function.runactive0005reservecompleted00006legcompleted00007legcompleted00008legcompleted00009legcompleted000010legcompleted000011legcompleted000012legcompleted000013legcompleted000014legcompleted000015legcompleted000016legcompleted000017legcompleted000018nightactive0002','3532function.runfunction:trip13completedlocal001-63','10legs12trip010wait"sleep"trip0'),
('functions',64549030623872,42,1772442300000265,1,64549030623745,'canceled',0,0,64549030623872,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,6814822600587989309,0,'',6814822600587989407,'function.runnight','function.runfunction.startnightreserve','','completed','variables.legs3=variables.wait4canceled','legs01wait"canceled"10','1function.startcompleted00002function.runactive0005reservecompleted00006nightactive0002','1132function.runfunction:trip13completedlocal001-127','10legs0trip010wait"canceled"trip0'),
('functions',64549030623936,43,1772442300000267,1,64549030623745,'message',0,0,64549030623936,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,6814822600587989323,0,'',6814822600587989407,'function.runreply','function.runfunction.startreplyreserve','','completed','variables.legs3=variables.wait4message','legs01wait"message"9','1function.startcompleted00002function.runactive0005reservecompleted00006replyactive0002','1132function.runfunction:trip13completedlocal001-191','10legs0trip010wait"message"trip0'),
('functions',64549030624000,44,1772442300000269,1,64549030623745,'signal',0,0,64549030624000,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,11,11,6814822600587989337,0,'',6814822600587989407,'function.runreply','function.runfunction.startreplyreserve','','completed','variables.legs3=variables.wait4signal','legs01wait"signal"8','1function.startcompleted00002function.runactive0005reservecompleted00006replyactive0002','1132function.runfunction:trip13completedlocal001-255','10legs0trip010wait"signal"trip0'),
('functions',64549030624064,45,1772442300000271,1,64549030623745,'task',0,0,64549030624064,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,12,12,6814822600587989351,0,'',6814822600587989407,'approvefunction.run','approvefunction.runfunction.startreserve','','completed','variables.legs3=variables.wait4task','legs01wait"task"6','1function.startcompleted00002function.runactive0005reservecompleted00006approveactive0002','1232function.runfunction:trip13completedlocal001-319','10legs0trip010wait"task"trip0'),
('functions',64549030624128,46,1772442300000274,1,64549030623745,'call',0,0,64549030624128,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,12,12,6814822600587989365,0,'',6814822600587989407,'function.runvisa','function.runfunction.startreservevisa','','completed','variables.legs3=variables.wait4call','legs01wait"call"6','1function.startcompleted00002function.runactive0005reservecompleted00006visaactive0002','1232function.runfunction:trip13completedlocal001-383','10legs0trip010wait"call"trip0116country"NZ"visa0'),
('functions',64549030624192,47,1772442300000276,1,64549030623681,'',64549030624128,64549030624134,64549030624128,1772442300000,0,0,0,'visa','active',0,'',0,8609886484545980883,'','',0,7,7,6814822600587989365,0,'',6814822600587989407,'grant','grantstart','','','variables.country4NZ','country"NZ"4','1startcompleted00002grantactive000','','10country"NZ"visa0'),
('functions',64549030624256,48,1772442300000278,1,64549030623745,'retry',0,0,64549030624256,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,13,13,6814822600587989376,0,'',6814822600587989407,'function.runretried:backoff','function.runfunction.startreserveretriedretried:backoff','','completed','variables.legs3=variables.wait4retry','legs01wait"retry"7','1function.startcompleted00002function.runactive0005reservecompleted00006retriedterminated00007retried:backoffactive0002','1332function.runfunction:trip13completedlocal001-511','10legs0trip010wait"retry"trip0'),
('functions',64549030624320,49,1772442300000280,1,64549030623745,'branches',0,0,64549030624320,1772442300000,0,0,0,'trip','active',0,'',0,-2276089482951207289,'','',0,13,13,6814822600587989394,0,'',6814822600587989407,'function.runstay','function.runfunction.startreserveroomstay','','completed','variables.legs3=variables.wait4branches','legs01wait"branches"10','1function.startcompleted00002function.runactive0005reservecompleted00006roomcompleted00007stayactive0002','1332function.runfunction:trip13completedlocal001-575','10legs0trip010wait"branches"trip0'),
('waits',64549030621952,12,1772442300000174,1,64549030621889,'',0,0,64549030621952,1772442300000,0,0,1,'incident','active',0,'',0,6144763239579444606,'','',0,9,9,6814822600587989239,0,'',6814822600587989407,'failing','failingstart','job-failed','failed','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002failingactive000','832failingwork10failed001-63','10id12345678901234567890incident010ref"r-1"incident0'),
('waits',64549030622080,14,1772442300000177,1,64549030622017,'',0,0,64549030622080,1772442300000,0,0,0,'leased','active',0,'',0,5487305416678900336,'','',0,7,7,6814822600587989241,0,'',6814822600587989407,'taken','starttaken','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002takenactive000','','10id12345678901234567890leased010ref"r-1"leased0'),
('waits',64549030622208,16,1772442300000179,1,64549030622145,'',0,0,64549030622208,1772442300000,0,0,0,'buffered','active',0,'',0,6184072619715033914,'','',0,7,7,6814822600587989245,0,'',6814822600587989407,'first','firststart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002firstactive000','','10id12345678901234567890buffered010ref"r-1"buffered0'),
('waits',64549030622336,18,1772442300000181,1,64549030622273,'',0,0,64549030622336,1772442300000,0,0,0,'suspended','active',1,'',0,4129562878801578642,'','',0,7,7,6814822600587989252,0,'',6814822600587989407,'missed','missedstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002missedactive000','','10id12345678901234567890suspended010ref"r-1"suspended0'),
('waits',64549030622464,20,1772442300000182,1,64549030622401,'',0,0,64549030622464,1772442300000,0,0,0,'timer','active',0,'',0,5365393070016708858,'','',0,6,6,6814822600587989259,0,'',6814822600587989407,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890timer010ref"r-1"timer0'),
('waits',64549030622592,22,1772442300000183,1,64549030622529,'',0,0,64549030622592,1772442300000,0,0,0,'message','active',0,'',0,4173149740521574798,'','',0,6,6,6814822600587989261,0,'',6814822600587989407,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890message010ref"r-1"message0'),
('waits',64549030622720,24,1772442300000184,1,64549030622657,'',0,0,64549030622720,1772442300000,0,0,0,'signal','active',0,'',0,2853826833539953928,'','',0,6,6,6814822600587989263,0,'',6814822600587989407,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890signal010ref"r-1"signal0'),
('waits',64549030622848,26,1772442300000185,1,64549030622785,'',0,0,64549030622848,1772442300000,0,0,0,'resource','active',0,'',0,2196106456951407801,'','',0,6,6,6814822600587989265,0,'',6814822600587989407,'saved','savedstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002savedactive000','','10id12345678901234567890resource010ref"r-1"resource0'),
('waits',64549030622976,28,1772442300000186,1,64549030622913,'',0,0,64549030622976,1772442300000,0,0,0,'call','active',0,'',0,730613669172450183,'','',0,6,6,6814822600587989267,0,'',6814822600587989407,'wait','startwait','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002waitactive000','','10id12345678901234567890call010ref"r-1"call0'),
('waits',64549030623040,29,1772442300000187,1,64549030621761,'',64549030622976,64549030622978,64549030622976,1772442300000,0,0,0,'child','active',0,'',0,1853570278664186619,'','',0,7,7,6814822600587989267,0,'',6814822600587989407,'task','starttask','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002taskactive000','','10id12345678901234567890child010ref"r-1"child0'),
('waits',64549030623168,31,1772442300000189,1,64549030623105,'',0,0,64549030623168,1772442300000,0,0,0,'wide','active',0,'',0,2052597012078922920,'','',1,146,146,6814822600587989269,0,'',6814822600587989407,'each','eachstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002eachactive1003eachactive00025eachactive00027eachactive00029eachactive000211eachactive000213eachactive000215eachactive000217eachactive000219eachactive000221eachactive000223eachactive000225eachactive000227eachactive000229eachactive000231eachactive000233eachactive000235eachactive000237eachactive000239eachactive000241eachactive000243eachactive000245eachactive000247eachactive000249eachactive000251eachactive000253eachactive000255eachactive000257eachactive000259eachactive000261eachactive000263eachactive0002','','10id12345678901234567890wide010ref"r-1"wide0'),
('waits',64549030623488,36,1772442300000260,1,64549030623425,'',0,0,64549030623488,1772442300000,0,0,0,'join','active',0,'',0,736200330665247347,'','',0,11,11,6814822600587989271,0,'',6814822600587989407,'slow','forkslowstart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002forkcompleted00003slowactive000','','10id12345678901234567890join010ref"r-1"join0'),
('waits',64549030623616,38,1772442300000262,1,64549030623553,'',0,0,64549030623616,1772442300000,0,0,0,'race','active',0,'',0,5249695583516835968,'','',0,6,6,6814822600587989273,0,'',6814822600587989407,'first','firststart','','','variables.id3>500191234567890123456789variables.ref4r-1','id1234567890123456789020ref"r-1"5','1startcompleted00002firstactive000','','10id12345678901234567890race010ref"r-1"race0');
INSERT INTO mortise_search_pages VALUES
('large',64549030619328,1,35,1772442300000,0,6814822600587989218,'65eachactive000267eachactive000269eachactive000271eachactive000273eachactive000275eachactive000277eachactive000279eachactive000281eachactive000283eachactive000285eachactive000287eachactive000289eachactive000291eachactive000293eachactive000295eachactive000297eachactive000299eachactive0002101eachactive0002103eachactive0002105eachactive0002107eachactive0002109eachactive0002111eachactive0002113eachactive0002115eachactive0002117eachactive0002119eachactive0002121eachactive0002123eachactive0002125eachactive0002127eachactive0002','',''),
('large',64549030619328,2,35,1772442300000,0,6814822600587989218,'129eachactive0002131eachactive0002133eachactive0002135eachactive0002137eachactive0002139eachactive0002141eachactive0002143eachactive0002145eachactive0002147eachactive0002149eachactive0002151eachactive0002153eachactive0002155eachactive0002157eachactive0002159eachactive0002161eachactive0002163eachactive0002165eachactive0002167eachactive0002169eachactive0002171eachactive0002173eachactive0002175eachactive0002177eachactive0002179eachactive0002181eachactive0002183eachactive0002185eachactive0002187eachactive0002189eachactive0002191eachactive0002','',''),
('large',64549030619328,3,35,1772442300000,0,6814822600587989218,'193eachactive0002195eachactive0002197eachactive0002199eachactive0002201eachactive0002203eachactive0002205eachactive0002207eachactive0002209eachactive0002211eachactive0002213eachactive0002215eachactive0002217eachactive0002219eachactive0002221eachactive0002223eachactive0002225eachactive0002227eachactive0002229eachactive0002231eachactive0002233eachactive0002235eachactive0002237eachactive0002239eachactive0002241eachactive0002243eachactive0002245eachactive0002247eachactive0002249eachactive0002251eachactive0002253eachactive0002255eachactive0002','',''),
('large',64549030619328,4,35,1772442300000,0,6814822600587989218,'257eachactive0002259eachactive0002261eachactive0002263eachactive0002265eachactive0002','',''),
('waits',64549030623168,1,31,1772442300000,0,6814822600587989407,'65eachactive000267eachactive000269eachactive000271eachactive000273eachactive000275eachactive000277eachactive000279eachactive000281eachactive000283eachactive000285eachactive000287eachactive000289eachactive000291eachactive000293eachactive000295eachactive000297eachactive000299eachactive0002101eachactive0002103eachactive0002105eachactive0002107eachactive0002109eachactive0002111eachactive0002113eachactive0002115eachactive0002117eachactive0002119eachactive0002121eachactive0002123eachactive0002125eachactive0002127eachactive0002','',''),
('waits',64549030623168,2,31,1772442300000,0,6814822600587989407,'129eachactive0002131eachactive0002133eachactive0002135eachactive0002137eachactive0002139eachactive0002141eachactive0002','','');
INSERT INTO mortise_search_shapes VALUES
('durations',2523930947712126933,'p','completed',0,'',0,6814822600587989103,'','sw','',''),
('orders',5898026212653975130,'order','completed',0,'end',0,6814822600587989103,'','endpercentshipstart','','completedfailed'),
('erasure',3730616173687754090,'listen','active',1,'',0,6814822600587989218,'news','newsstart','',''),
('erasure',4924773601270304192,'kept','completed',0,'end',0,6814822600587989218,'','endstart','',''),
('erasure',5107636065030884173,'brief','completed',0,'end',0,6814822600587989218,'','endstart','',''),
('erasure',6379219006592607334,'listen','completed',0,'end',0,6814822600587989218,'','endnewsstart','',''),
('erasure',7575861723479437834,'tell','completed',0,'end',0,6814822600587989218,'','endnewsstart','',''),
('large',1729401031552166714,'ledger','active',0,'',0,6814822600587989218,'pass','editpassstart','','completed'),
('large',2052597012078922920,'wide','active',0,'',0,6814822600587989218,'each','eachstart','',''),
('large',9118004487241249550,'reader','active',0,'',0,6814822600587989218,'read','readstart','',''),
('messages',2467290413236053040,'two','active',1,'',0,6814822600587989218,'a','astart','',''),
('messages',6337581711258520251,'p','active',0,'',0,6814822600587989218,'work','startwork','',''),
('orders',7505900281379836837,'order','active',0,'',0,6814822600587989218,'ship','percentshipstart','',''),
('repeats',7395353085864620845,'q','active',0,'',0,6814822600587989218,'last','firstgolaststart','','completedfailed'),
('schedule',736078125384776346,'billing','active',0,'',0,6814822600587989218,'bill','billdaily','',''),
('scopes',1613105215539228557,'saga','active',0,'',0,6814822600587989218,'pay','bookpaystart','','completed'),
('scopes',2410049564514954831,'case','active',0,'',0,6814822600587989218,'look','lookstarttools','',''),
('secrets',-3368446644837263755,'payment','active',0,'',0,6814822600587989218,'charge','chargestart','job-failed','failed'),
('tasks',8621112663071435279,'review','active',0,'',0,6814822600587989218,'approve','approvestart','',''),
('tasks',8707604219256980015,'review','completed',0,'end',0,6814822600587989218,'','approveendstart','','completed'),
('functions',-2276089482951207289,'trip','active',0,'',0,6814822600587989407,'function.run','function.runfunction.start','','completed'),
('functions',8609886484545980883,'visa','active',0,'',0,6814822600587989407,'grant','grantstart','',''),
('waits',730613669172450183,'call','active',0,'',0,6814822600587989407,'wait','startwait','',''),
('waits',736200330665247347,'join','active',0,'',0,6814822600587989407,'slow','forkslowstart','',''),
('waits',1853570278664186619,'child','active',0,'',0,6814822600587989407,'task','starttask','',''),
('waits',2052597012078922920,'wide','active',0,'',0,6814822600587989407,'each','eachstart','',''),
('waits',2196106456951407801,'resource','active',0,'',0,6814822600587989407,'saved','savedstart','',''),
('waits',2853826833539953928,'signal','active',0,'',0,6814822600587989407,'wait','startwait','',''),
('waits',4129562878801578642,'suspended','active',1,'',0,6814822600587989407,'missed','missedstart','',''),
('waits',4173149740521574798,'message','active',0,'',0,6814822600587989407,'wait','startwait','',''),
('waits',5249695583516835968,'race','active',0,'',0,6814822600587989407,'first','firststart','',''),
('waits',5365393070016708858,'timer','active',0,'',0,6814822600587989407,'wait','startwait','',''),
('waits',5487305416678900336,'leased','active',0,'',0,6814822600587989407,'taken','starttaken','',''),
('waits',6144763239579444606,'incident','active',0,'',0,6814822600587989407,'failing','failingstart','job-failed','failed'),
('waits',6184072619715033914,'buffered','active',0,'',0,6814822600587989407,'first','firststart','','');
INSERT INTO mortise_search_terms VALUES
('durations','4PT100S',5779698077003477136,1772442000000000,64549030618304,19,6814822600587989103),
('durations','4PT200S',5779698077003477136,1772442000000001,64549030618368,20,6814822600587989103),
('durations','4PT290S',5779698077003477136,1772442000000002,64549030618432,21,6814822600587989103),
('erasure','4Quay 4',6044505465716188194,1772442300000171,64549030621568,6,6814822600587989218),
('functions','3=',4774748011032940996,1772442300000265,64549030623872,42,6814822600587989407),
('functions','3=',4774748011032940996,1772442300000267,64549030623936,43,6814822600587989407),
('functions','3=',4774748011032940996,1772442300000269,64549030624000,44,6814822600587989407),
('functions','3=',4774748011032940996,1772442300000271,64549030624064,45,6814822600587989407),
('functions','3=',4774748011032940996,1772442300000274,64549030624128,46,6814822600587989407),
('functions','3=',4774748011032940996,1772442300000278,64549030624256,48,6814822600587989407),
('functions','3=',4774748011032940996,1772442300000280,64549030624320,49,6814822600587989407),
('functions','3>5000112',4774748011032940996,1772442300000263,64549030623808,41,6814822600587989407),
('functions','4NZ',5234833862554931915,1772442300000276,64549030624192,47,6814822600587989407),
('functions','4branches',7911401439066271578,1772442300000280,64549030624320,49,6814822600587989407),
('functions','4call',7911401439066271578,1772442300000274,64549030624128,46,6814822600587989407),
('functions','4canceled',7911401439066271578,1772442300000265,64549030623872,42,6814822600587989407),
('functions','4message',7911401439066271578,1772442300000267,64549030623936,43,6814822600587989407),
('functions','4retry',7911401439066271578,1772442300000278,64549030624256,48,6814822600587989407),
('functions','4signal',7911401439066271578,1772442300000269,64549030624000,44,6814822600587989407),
('functions','4sleep',7911401439066271578,1772442300000263,64549030623808,41,6814822600587989407),
('functions','4task',7911401439066271578,1772442300000271,64549030624064,45,6814822600587989407),
('large','4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',3249357737259939129,1772442300000005,64549030619072,31,6814822600587989218),
('large','4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',3249357737259939129,1772442300000007,64549030619136,32,6814822600587989218),
('large','4final',855267235318725459,1772442300000005,64549030619072,31,6814822600587989218),
('large','4final',855267235318725459,1772442300000007,64549030619136,32,6814822600587989218),
('messages','3>500001',5779703574561618191,1772442300000163,64549030620864,59,6814822600587989218),
('messages','4r',8477792012182767580,1772442300000165,64549030620928,60,6814822600587989218),
('orders','3=',8115027089576618758,1772442300000000,64549030618752,26,6814822600587989218),
('orders','3>5000115',8115027089576618758,1772442000000003,64549030618624,24,6814822600587989103),
('orders','3>5000115',8115027089576618758,1772442300000002,64549030618816,27,6814822600587989218),
('orders','3>500012',6724686520189012643,1772442300000000,64549030618752,26,6814822600587989218),
('orders','3>5000225',6724686520189012643,1772442000000003,64549030618624,24,6814822600587989103),
('orders','3>500023',6724686520189012643,1772442300000002,64549030618816,27,6814822600587989218),
('orders','4c-17',4389365094726308937,1772442000000003,64549030618624,24,6814822600587989103),
('orders','4c-17',4389365094726308937,1772442300000000,64549030618752,26,6814822600587989218),
('orders','4c-17',4389365094726308937,1772442300000002,64549030618816,27,6814822600587989218),
('orders','4p-1',6763421348589755798,1772442000000003,64549030618624,24,6814822600587989103),
('orders','4rush',7822222551693116096,1772442000000003,64549030618624,24,6814822600587989103),
('orders','4sku-o-1',8641497043592531787,1772442000000003,64549030618624,24,6814822600587989103),
('orders','4sku-o-2',8641497043592531787,1772442300000000,64549030618752,26,6814822600587989218),
('orders','4sku-o-3',8641497043592531787,1772442300000002,64549030618816,27,6814822600587989218),
('repeats','3>500004',5779703574561618191,1772442300000000,64549031483072,27,6814822600587989218),
('repeats','4rush',7822222551693116096,1772442300000000,64549031483072,27,6814822600587989218),
('schedule','42026-02-27T08:00:00Z',9181549566117477617,1772442300000166,64549030621056,62,6814822600587989218),
('scopes','4b-1',6812831653533062187,1772442300000158,64549030620608,55,6814822600587989218),
('secrets','4s-1',9162319743529092332,1772442300000152,64549030620224,49,6814822600587989218),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000174,64549030621952,12,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000177,64549030622080,14,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000179,64549030622208,16,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000181,64549030622336,18,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000182,64549030622464,20,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000183,64549030622592,22,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000184,64549030622720,24,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000185,64549030622848,26,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000186,64549030622976,28,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000187,64549030623040,29,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000189,64549030623168,31,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000260,64549030623488,36,6814822600587989407),
('waits','3>500191234567890123456789',1738420037545337092,1772442300000262,64549030623616,38,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000174,64549030621952,12,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000177,64549030622080,14,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000179,64549030622208,16,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000181,64549030622336,18,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000182,64549030622464,20,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000183,64549030622592,22,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000184,64549030622720,24,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000185,64549030622848,26,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000186,64549030622976,28,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000187,64549030623040,29,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000189,64549030623168,31,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000260,64549030623488,36,6814822600587989407),
('waits','4r-1',8477792012182767580,1772442300000262,64549030623616,38,6814822600587989407);
INSERT INTO mortise_secrets VALUES
('secrets','TOKEN',1772442300000,'9dbd30e7cbb76924',6814822600587989145,X'78EE683EBBA6E7BD7A547A1E3F755AF5C8DB026914C9785F025A8CB94DDA0168478A');
INSERT INTO mortise_sensitive_names VALUES
('secrets','card',6814822600587989146),
('secrets','pin',6814822600587989146);
INSERT INTO mortise_sessions VALUES
('','gl2x6jkzmtd6b524',1772442300000,'',1772445900000,0,6814822600587989163,X'32FA40EE0B61D61AA8F955F0774B93422E61D10D5FA5C643B14264A234220BDF',X'7B226E616D65223A22636C65726B222C2263726564656E7469616C223A226F6964633A3432222C226772616E7473223A5B7B22726F6C65223A22636C65726B222C2274656E616E74223A227461736B73227D5D7D');
INSERT INTO mortise_shared_values VALUES
('large',64549030619072,'g6Kiia5Zbr1_j1J4om8SBliwqhk2D9ptKgydmZK1U-4',0,31,1,1,6814822600587989121,X''),
('large',64549030619072,'g6Kiia5Zbr1_j1J4om8SBliwqhk2D9ptKgydmZK1U-4',1,31,0,0,6814822600587989121,X'2261616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616161616122');
INSERT INTO mortise_standalone_history VALUES
('orders',64549030618688,25,1772442300000,'',1,6814822600587989103,X'640000003A646973636F756E742076657273696F6E20312C2072756C6520313A203003001010646973636F756E74028296D3E09FAD1D1201FC037B22696E70757473223A7B22746F74616C223A377D2C22726573756C74223A302C227374657073223A5B7B226465636973696F6E223A22646973636F756E74222C226E616D65223A22446973636F756E74222C226B696E64223A226465636973696F6E5461626C65222C22726573756C74223A302C22696E70757473223A5B7B226964223A22696E222C226E616D65223A22746F74616C222C2276616C7565223A377D5D2C2272756C6573223A5B7B226964223A22736D616C6C222C22696E646578223A312C226F757470757473223A5B7B226964223A226F7574222C226E616D65223A2270657263656E74222C2276616C7565223A307D5D7D5D7D5D7D00');
INSERT INTO mortise_start_locks VALUES
('messages','p','k',61,64549030620864,6814822600587989179);
INSERT INTO mortise_statistics VALUES
('durations','p',1,1772442000000,1,0,6814822600587989103,0,3,3,0,0,0,0,6814822600587989103,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('durations','p',24,1772409600000,1,0,6814822600587989103,0,3,3,0,0,0,0,6814822600587989103,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('durations','p',768,1772236800000,1,0,6814822600587989103,0,3,3,0,0,0,0,6814822600587989103,X'00000000000000000003A08D06D0D911C1C4848006910301200113010173030300000000000100000001030003735F7700000000000003000001770303000000000003A08D06D0D911C1C48480069103012001130100'),
('orders','order',1,1772442000000,1,0,6814822600587989103,0,3,1,0,0,1,1,6814822600587989218,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('orders','order',24,1772409600000,1,0,6814822600587989103,0,3,1,0,0,1,1,6814822600587989218,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('orders','order',768,1772236800000,1,0,6814822600587989103,0,3,1,0,0,1,1,6814822600587989218,X'03656E640101000000000001000000010101E0A712E0A712C1A4BC8208C503010770657263656E7403030000000000010000000103000C70657263656E745F7368697000000000000003000004736869700301000001010001E0A712E0A712C1A4BC8208C503010008736869705F656E6400000000000001000005737461727403030000000000010000000103000D73746172745F70657263656E74000000000000030000'),
('erasure','brief',1,1772442000000,1,0,6814822600587989218,0,1,1,0,0,0,0,6814822600587989218,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','brief',24,1772409600000,1,0,6814822600587989218,0,1,1,0,0,0,0,6814822600587989218,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','brief',768,1772236800000,1,0,6814822600587989218,0,1,1,0,0,0,0,6814822600587989218,X'03656E640101000000000001000000010101000000010105737461727401010000000000010000000101000973746172745F656E64000000000000010000'),
('erasure','kept',1,1772442000000,1,0,6814822600587989218,0,2,2,0,0,0,0,6814822600587989407,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','kept',24,1772409600000,1,0,6814822600587989218,0,2,2,0,0,0,0,6814822600587989407,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','kept',768,1772236800000,1,0,6814822600587989218,0,2,2,0,0,0,0,6814822600587989407,X'03656E640202000000000001000000010201000000010205737461727402020000000000010000000102000973746172745F656E64000000000000020000'),
('erasure','listen',1,1772442000000,1,0,6814822600587989218,0,2,1,0,0,0,0,6814822600587989218,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','listen',24,1772409600000,1,0,6814822600587989218,0,2,1,0,0,0,0,6814822600587989218,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','listen',768,1772236800000,1,0,6814822600587989218,0,2,1,0,0,0,0,6814822600587989218,X'03656E6401010000000000010000000101010000000101046E6577730201000000000001000000010100086E6577735F656E6400000000000001000005737461727402020000000000010000000102000A73746172745F6E657773000000000000020000'),
('erasure','tell',1,1772442000000,1,0,6814822600587989218,0,1,1,0,0,0,0,6814822600587989218,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('erasure','tell',24,1772409600000,1,0,6814822600587989218,0,1,1,0,0,0,0,6814822600587989218,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('erasure','tell',768,1772236800000,1,0,6814822600587989218,0,1,1,0,0,0,0,6814822600587989218,X'03656E6401010000000000010000000101010000000101046E6577730101000000000001000000010100086E6577735F656E6400000000000001000005737461727401010000000000010000000101000A73746172745F6E657773000000000000010000'),
('large','ledger',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','ledger',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','ledger',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'0465646974010100000000000100000001010009656469745F70617373000000000000010000047061737301000000000000000005737461727401010000000000010000000101000A73746172745F65646974000000000000010000'),
('large','reader',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','reader',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','reader',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'047265616401000000000000000005737461727401010000000000010000000101000A73746172745F72656164000000000000010000'),
('large','wide',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('large','wide',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('large','wide',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'04656163688401000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('messages','p',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','p',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','p',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'05737461727401010000000000010000000101000A73746172745F776F726B00000000000001000004776F726B010000000000000000'),
('messages','two',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('messages','two',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('messages','two',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'016101000000000000000005737461727401010000000000010000000101000773746172745F61000000000000010000'),
('repeats','p',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,1,6814822600587989218,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('repeats','p',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,1,6814822600587989218,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('repeats','p',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,1,6814822600587989218,X'05666972737401010000010000010000000101000866697273745F676F00000000000001000002676F010100000000000100000001010007676F5F6C617374000000000000010000046C61737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('schedule','billing',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('schedule','billing',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('schedule','billing',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'0462696C6C010000000000000000056461696C7901010000000000010000000101000A6461696C795F62696C6C000000000000010000'),
('scopes','case',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','case',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','case',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'046C6F6F6B01000000000000000005737461727401010000000000010000000101000B73746172745F746F6F6C7300000000000001000005746F6F6C73010000000000000000'),
('scopes','saga',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('scopes','saga',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('scopes','saga',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,0,0,6814822600587989218,X'04626F6F6B010100000000000100000001010008626F6F6B5F7061790000000000000100000370617901000000000000000005737461727401010000000000010000000101000A73746172745F626F6F6B000000000000010000'),
('secrets','payment',1,1772442000000,1,0,6814822600587989218,0,1,0,0,0,1,1,6814822600587989218,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('secrets','payment',24,1772409600000,1,0,6814822600587989218,0,1,0,0,0,1,1,6814822600587989218,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('secrets','payment',768,1772236800000,1,0,6814822600587989218,0,1,0,0,0,1,1,6814822600587989218,X'0663686172676501000000010100000005737461727401010000000000010000000101000C73746172745F636861726765000000000000010000'),
('tasks','review',1,1772442000000,1,0,6814822600587989218,0,4,1,0,0,0,0,6814822600587989218,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('tasks','review',24,1772409600000,1,0,6814822600587989218,0,4,1,0,0,0,0,6814822600587989218,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('tasks','review',768,1772236800000,1,0,6814822600587989218,0,4,1,0,0,0,0,6814822600587989218,X'07617070726F766504010000000000010000000101000B617070726F76655F656E6400000000000001000003656E640101000000000001000000010101000000010105737461727404040000000000010000000104000D73746172745F617070726F7665000000000000040000'),
('functions','trip',1,1772442000000,1,0,6814822600587989407,0,8,0,0,0,0,0,6814822600587989407,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','trip',24,1772409600000,1,0,6814822600587989407,0,8,0,0,0,0,0,6814822600587989407,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','trip',768,1772236800000,1,0,6814822600587989407,0,8,0,0,0,0,0,6814822600587989407,X'0C66756E6374696F6E2E72756E0800000000000000000E66756E6374696F6E2E737461727408080000000000010000000108001066756E6374696F6E2E73746172746564000000000000080000'),
('functions','visa',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('functions','visa',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('functions','visa',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'056772616E7401000000000000000005737461727401010000000000010000000101000B73746172745F6772616E74000000000000010000'),
('waits','buffered',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','buffered',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','buffered',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','call',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','call',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','call',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','child',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','child',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','child',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F7461736B000000000000010000047461736B010000000000000000'),
('waits','incident',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,1,1,6814822600587989407,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','incident',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,1,1,6814822600587989407,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','incident',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,1,1,6814822600587989407,X'076661696C696E6701000000010100000005737461727401010000000000010000000101000D73746172745F6661696C696E67000000000000010000'),
('waits','join',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','join',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','join',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'04666F726B010100000000000100000001010009666F726B5F626F746800000000000001000009666F726B5F736C6F7700000000000001000004736C6F7701000000000000000005737461727401010000000000010000000101000A73746172745F666F726B000000000000010000'),
('waits','leased',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','leased',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','leased',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000B73746172745F74616B656E0000000000000100000574616B656E010000000000000000'),
('waits','message',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','message',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','message',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','race',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','race',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','race',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05666972737401000000000000000005737461727401010000000000010000000101000B73746172745F6669727374000000000000010000'),
('waits','resource',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','resource',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','resource',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05736176656401000000000000000005737461727401010000000000010000000101000B73746172745F7361766564000000000000010000'),
('waits','signal',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','signal',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','signal',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','suspended',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','suspended',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','suspended',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'066D697373656401000000000000000005737461727401010000000000010000000101000C73746172745F6D6973736564000000000000010000'),
('waits','timer',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','timer',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','timer',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'05737461727401010000000000010000000101000A73746172745F776169740000000000000100000477616974010000000000000000'),
('waits','wide',1,1772442000000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('waits','wide',24,1772409600000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000'),
('waits','wide',768,1772236800000,1,0,6814822600587989407,0,1,0,0,0,0,0,6814822600587989407,X'046561636846000000000000000005737461727401010000000000010000000101000A73746172745F65616368000000000000010000');
INSERT INTO mortise_subscriptions VALUES
('functions',64549030623943,38,'reply','k','trip',1772442300000000,64549030623936,64549030623936,64549030623745,'reply',64549030623942,6814822600587989323),
('messages',64549030620931,41,'a','r','two',1772442300000000,64549030620928,64549030620928,64549030620801,'a',64549030620930,6814822600587989180),
('waits',64549030622595,1,'paid','r-1','message',1772442300000000,64549030622592,64549030622592,64549030622529,'wait',64549030622594,6814822600587989261),
('waits',64549030623620,1,'never','r-1','race',1772442300000000,64549030623616,64549030623616,64549030623553,'never',64549030623618,6814822600587989273);
INSERT INTO mortise_suspensions VALUES
('large',64549030619328,35,6814822600587989447);
INSERT INTO mortise_task_comments VALUES
('tasks',64549030619971,1,45,64549030619968,'clerk',1772442300000,'Größe prüfen',6814822600587989133);
INSERT INTO mortise_task_inboxes VALUES
('functions',64549030624071,'assignee:clerk',45,64549030624064,'trip','approve',1772442300000273,'approve the trip
trip
trip
task',9223372036854775807,51,6814822600587989351),
('tasks',64549030619907,'group:sales',44,64549030619904,'review','approve',1772442300000143,'approve

review
offered',9223372036854775807,51,6814822600587989126),
('tasks',64549030619971,'assignee:clerk',45,64549030619968,'review','approve',1772442300000145,'approve

review
claimed',9223372036854775807,51,6814822600587989128),
('tasks',64549030619971,'group-held:sales',45,64549030619968,'review','approve',1772442300000145,'approve

review
claimed',9223372036854775807,51,6814822600587989128),
('tasks',64549030620099,'assignee:clerk',47,64549030620096,'review','approve',1772442300000149,'approve

review
completing',9223372036854775807,51,6814822600587989138),
('tasks',64549030620099,'group-held:sales',47,64549030620096,'review','approve',1772442300000149,'approve

review
completing',9223372036854775807,51,6814822600587989138);
INSERT INTO mortise_tasks VALUES
('tasks',64549030619907,44,64549030619904,64549030619904,'review',1,64549030619841,'approve',64549030619906,1772442300000,1772442300000143,'','','','
"sales"
',0,0,50,'','','','offered',0,'approve

review
offered',9223372036854775807,51,0,'','',0,0,0,'',0,'',0,'','',6814822600587989126,X''),
('tasks',64549030619971,45,64549030619968,64549030619968,'review',1,64549030619841,'approve',64549030619970,1772442300000,1772442300000145,'','clerk','','
"sales"
',0,0,50,'','','','claimed',1,'approve

review
claimed',9223372036854775807,51,0,'','',1,0,0,'',0,'',0,'','',6814822600587989133,X''),
('tasks',64549030620099,47,64549030620096,64549030620096,'review',1,64549030619841,'approve',64549030620098,1772442300000,1772442300000149,'','clerk','','
"sales"
',0,0,50,'','','','completing',0,'approve

review
completing',9223372036854775807,51,1,'','completing',2,0,0,'',0,'',0,'','',6814822600587989138,X''),
('waits',64549030622211,16,64549030622208,64549030622208,'buffered',1,64549030622145,'first',64549030622210,1772442300000,1772442300000180,'','','','',0,0,50,'','','','',0,'first

buffered
',9223372036854775807,51,0,'','',0,0,1,'',0,'',0,'','',6814822600587989245,X''),
('waits',64549030623043,29,64549030623040,64549030622976,'child',1,64549030621761,'task',64549030623042,1772442300000,1772442300000188,'','','','',0,0,50,'','','','',0,'task

child
',9223372036854775807,51,0,'','',0,0,1,'',0,'',0,'','',6814822600587989267,X''),
('functions',64549030624071,45,64549030624064,64549030624064,'trip',1,64549030623745,'approve',64549030624070,1772442300000,1772442300000273,'Approve the trip','clerk','','',0,0,50,'','','trip','task',0,'approve the trip
trip
trip
task',9223372036854775807,51,0,'','',0,0,0,'',0,'',0,'','',6814822600587989351,X'');
INSERT INTO mortise_timers VALUES
('functions',64549030623827,41,64549030623808,64549030623808,1772453100000,6814822600587989295),
('functions',64549030623879,42,64549030623872,64549030623872,1772453100000,6814822600587989309),
('functions',64549030623944,43,64549030623936,64549030623936,1772474700000,6814822600587989323),
('functions',64549030624264,48,64549030624256,64549030624256,1772449500000,6814822600587989376),
('functions',64549030624328,49,64549030624320,64549030624320,1772449500000,6814822600587989394),
('operation',64549030624451,51,64549030624448,64549030624448,1773219900000,6814822600587989410),
('operation',64549030624515,52,64549030624512,64549030624512,1773219900000,6814822600587989411),
('waits',64549030622467,20,64549030622464,64549030622464,1772445900000,6814822600587989259),
('waits',64549030623619,38,64549030623616,64549030623616,1772442360000,6814822600587989273);
INSERT INTO mortise_transaction_slots VALUES
('',0,0,6814822600587989184,2),
('',0,1,6814822600587989184,2),
('',0,2,6814822600587989184,2),
('',0,3,6814822600587989184,2),
('',1,0,6814822600587989184,2),
('',1,1,6814822600587989184,2),
('',1,2,6814822600587989184,2),
('',1,3,6814822600587989184,2),
('',2,0,6814822600587989184,2),
('',2,1,6814822600587989184,2),
('',2,2,6814822600587989184,2),
('',2,3,6814822600587989184,2),
('',3,0,6814822600587989184,2),
('',3,1,6814822600587989184,2),
('',3,2,6814822600587989184,2),
('',3,3,6814822600587989184,2),
('',4,0,6814822600587989184,2),
('',4,1,6814822600587989184,2),
('',4,2,6814822600587989184,2),
('',4,3,6814822600587989184,2),
('',5,0,6814822600587989184,2),
('',5,1,6814822600587989184,2),
('',5,2,6814822600587989184,2),
('',5,3,6814822600587989184,2),
('',6,0,6814822600587989184,2),
('',6,1,6814822600587989184,2),
('',6,2,6814822600587989184,2),
('',6,3,6814822600587989184,2),
('',7,0,6814822600587989184,2),
('',7,1,6814822600587989184,2),
('',7,2,6814822600587989184,2),
('',7,3,6814822600587989184,2),
('',8,0,6814822600587989184,2),
('',8,1,6814822600587989184,2),
('',8,2,6814822600587989184,2),
('',8,3,6814822600587989184,2),
('',9,0,6814822600587989184,2),
('',9,1,6814822600587989184,2),
('',9,2,6814822600587989184,2),
('',9,3,6814822600587989184,2),
('',10,0,6814822600587989184,2),
('',10,1,6814822600587989184,2),
('',10,2,6814822600587989184,2),
('',10,3,6814822600587989184,2),
('',11,0,6814822600587989184,2),
('',11,1,6814822600587989184,2),
('',11,2,6814822600587989184,2),
('',11,3,6814822600587989184,2),
('',12,0,6814822600587989184,2),
('',12,1,6814822600587989184,2),
('',12,2,6814822600587989184,2),
('',12,3,6814822600587989184,2),
('',13,0,6814822600587989184,2),
('',13,1,6814822600587989184,2),
('',13,2,6814822600587989184,2),
('',13,3,6814822600587989184,2),
('',14,0,6814822600587989184,2),
('',14,1,6814822600587989184,2),
('',14,2,6814822600587989184,2),
('',14,3,6814822600587989184,2),
('',15,0,6814822600587989184,2),
('',15,1,6814822600587989184,2),
('',15,2,6814822600587989184,2),
('',15,3,6814822600587989184,2),
('',16,0,6814822600587989184,2),
('',16,1,6814822600587989184,2),
('',16,2,6814822600587989184,2),
('',16,3,6814822600587989184,2),
('',17,0,6814822600587989184,2),
('',17,1,6814822600587989184,2),
('',17,2,6814822600587989184,2),
('',17,3,6814822600587989184,2),
('',18,0,6814822600587989184,2),
('',18,1,6814822600587989184,2),
('',18,2,6814822600587989184,2),
('',18,3,6814822600587989184,2),
('',19,0,6814822600587989184,2),
('',19,1,6814822600587989184,2),
('',19,2,6814822600587989184,2),
('',19,3,6814822600587989184,2),
('',20,0,6814822600587989184,2),
('',20,1,6814822600587989184,2),
('',20,2,6814822600587989184,2),
('',20,3,6814822600587989184,2),
('',21,0,6814822600587989184,2),
('',21,1,6814822600587989184,2),
('',21,2,6814822600587989184,2),
('',21,3,6814822600587989184,2),
('',22,0,6814822600587989184,2),
('',22,1,6814822600587989184,2),
('',22,2,6814822600587989184,2),
('',22,3,6814822600587989184,2),
('',23,0,6814822600587989184,2),
('',23,1,6814822600587989184,2),
('',23,2,6814822600587989184,2),
('',23,3,6814822600587989184,2),
('',24,0,6814822600587989184,2),
('',24,1,6814822600587989184,2),
('',24,2,6814822600587989184,2),
('',24,3,6814822600587989184,2),
('',25,0,6814822600587989184,2),
('',25,1,6814822600587989184,2),
('',25,2,6814822600587989184,2),
('',25,3,6814822600587989184,2),
('',26,0,6814822600587989184,2),
('',26,1,6814822600587989184,2),
('',26,2,6814822600587989184,2),
('',26,3,6814822600587989184,2),
('',27,0,6814822600587989184,2),
('',27,1,6814822600587989184,2),
('',27,2,6814822600587989184,2),
('',27,3,6814822600587989184,2),
('',28,0,6814822600587989184,2),
('',28,1,6814822600587989184,2),
('',28,2,6814822600587989184,2),
('',28,3,6814822600587989184,2),
('',29,0,6814822600587989184,2),
('',29,1,6814822600587989184,2),
('',29,2,6814822600587989184,2),
('',29,3,6814822600587989184,2),
('',30,0,6814822600587989184,2),
('',30,1,6814822600587989184,2),
('',30,2,6814822600587989184,2),
('',30,3,6814822600587989184,2),
('',31,0,6814822600587989184,2),
('',31,1,6814822600587989184,2),
('',31,2,6814822600587989184,2),
('',31,3,6814822600587989184,2),
('',32,0,6814822600587989184,2),
('',32,1,6814822600587989184,2),
('',32,2,6814822600587989184,2),
('',32,3,6814822600587989184,2),
('',33,0,6814822600587989184,2),
('',33,1,6814822600587989184,2),
('',33,2,6814822600587989184,2),
('',33,3,6814822600587989184,2),
('',34,0,6814822600587989184,2),
('',34,1,6814822600587989184,2),
('',34,2,6814822600587989184,2),
('',34,3,6814822600587989184,2),
('',35,0,6814822600587989184,2),
('',35,1,6814822600587989184,2),
('',35,2,6814822600587989184,2),
('',35,3,6814822600587989184,2),
('',36,0,6814822600587989184,2),
('',36,1,6814822600587989184,2),
('',36,2,6814822600587989184,2),
('',36,3,6814822600587989184,2),
('',37,0,6814822600587989184,2),
('',37,1,6814822600587989184,2),
('',37,2,6814822600587989184,2),
('',37,3,6814822600587989184,2),
('',38,0,6814822600587989184,2),
('',38,1,6814822600587989184,2),
('',38,2,6814822600587989184,2),
('',38,3,6814822600587989184,2),
('',39,0,6814822600587989184,2),
('',39,1,6814822600587989184,2),
('',39,2,6814822600587989184,2),
('',39,3,6814822600587989184,2),
('',40,0,6814822600587989184,2),
('',40,1,6814822600587989184,2),
('',40,2,6814822600587989184,2),
('',40,3,6814822600587989184,2),
('',41,0,6814822600587989184,2),
('',41,1,6814822600587989184,2),
('',41,2,6814822600587989184,2),
('',41,3,6814822600587989184,2),
('',42,0,6814822600587989184,2),
('',42,1,6814822600587989184,2),
('',42,2,6814822600587989184,2),
('',42,3,6814822600587989184,2),
('',43,0,6814822600587989184,2),
('',43,1,6814822600587989184,2),
('',43,2,6814822600587989184,2),
('',43,3,6814822600587989184,2),
('',44,0,6814822600587989184,2),
('',44,1,6814822600587989184,2),
('',44,2,6814822600587989184,2),
('',44,3,6814822600587989184,2),
('',45,0,6814822600587989184,2),
('',45,1,6814822600587989184,2),
('',45,2,6814822600587989184,2),
('',45,3,6814822600587989184,2),
('',46,0,6814822600587989184,2),
('',46,1,6814822600587989184,2),
('',46,2,6814822600587989184,2),
('',46,3,6814822600587989184,2),
('',47,0,6814822600587989184,2),
('',47,1,6814822600587989184,2),
('',47,2,6814822600587989184,2),
('',47,3,6814822600587989184,2),
('',48,0,6814822600587989184,2),
('',48,1,6814822600587989184,2),
('',48,2,6814822600587989184,2),
('',48,3,6814822600587989184,2),
('',49,0,6814822600587989184,2),
('',49,1,6814822600587989184,2),
('',49,2,6814822600587989184,2),
('',49,3,6814822600587989184,2),
('',50,0,6814822600587989184,2),
('',50,1,6814822600587989184,2),
('',50,2,6814822600587989184,2),
('',50,3,6814822600587989184,2),
('',51,0,6814822600587989184,2),
('',51,1,6814822600587989184,2),
('',51,2,6814822600587989184,2),
('',51,3,6814822600587989184,2),
('',52,0,6814822600587989184,2),
('',52,1,6814822600587989184,2),
('',52,2,6814822600587989184,2),
('',52,3,6814822600587989184,2),
('',53,0,6814822600587989184,2),
('',53,1,6814822600587989184,2),
('',53,2,6814822600587989184,2),
('',53,3,6814822600587989184,2),
('',54,0,6814822600587989184,2),
('',54,1,6814822600587989184,2),
('',54,2,6814822600587989184,2),
('',54,3,6814822600587989184,2),
('',55,0,6814822600587989184,2),
('',55,1,6814822600587989184,2),
('',55,2,6814822600587989184,2),
('',55,3,6814822600587989184,2),
('',56,0,6814822600587989184,2),
('',56,1,6814822600587989184,2),
('',56,2,6814822600587989184,2),
('',56,3,6814822600587989184,2),
('',57,0,6814822600587989184,2),
('',57,1,6814822600587989184,2),
('',57,2,6814822600587989184,2),
('',57,3,6814822600587989184,2),
('',58,0,6814822600587989184,2),
('',58,1,6814822600587989184,2),
('',58,2,6814822600587989184,2),
('',58,3,6814822600587989184,2),
('',59,0,6814822600587989184,2),
('',59,1,6814822600587989184,2),
('',59,2,6814822600587989184,2),
('',59,3,6814822600587989184,2),
('',60,0,6814822600587989184,2),
('',60,1,6814822600587989184,2),
('',60,2,6814822600587989184,2),
('',60,3,6814822600587989184,2),
('',61,0,6814822600587989184,2),
('',61,1,6814822600587989184,2),
('',61,2,6814822600587989184,2),
('',61,3,6814822600587989184,2),
('',62,0,6814822600587989184,2),
('',62,1,6814822600587989184,2),
('',62,2,6814822600587989184,2),
('',62,3,6814822600587989184,2),
('',63,0,6814822600587989184,2),
('',63,1,6814822600587989184,2),
('',63,2,6814822600587989184,2),
('',63,3,6814822600587989184,2);
INSERT INTO mortise_triggers VALUES
('messages','p','start',33,64549030620737,'message','order','',0,0,6814822600587989176,X''),
('schedule','billing','daily',57,64549030620993,'timer','','',0,0,6814822600587989190,X'7B22647565223A22323032362D30332D30335430383A30303A30305A222C2263726F6E223A223020302038202A202A202A222C22736F75726365223A226379636C65203020302038202A202A202A222C2274657874223A223020302038202A202A202A222C22706175736564223A747275652C226F76657272696465223A7B226F7665726C6170223A227175657565227D2C2272756E73223A7B22636C61696D6564223A5B5B313737323137393230303030302C313737323335323030303030305D5D2C2277616974696E67223A5B7B22647565223A22323032362D30322D32385430383A30303A30305A222C2263726F6E223A223020302038202A202A202A222C22656E64223A22323032362D30332D30315430383A30303A30305A222C22636F756E74223A322C226F726967696E223A226261636B66696C6C227D5D2C226C617374223A7B227363686564756C65644174223A22323032362D30322D32375430383A30303A30305A222C22696E7374616E6365223A36343534393033303632313035362C2273746172746564223A22323032362D30332D30325430393A30353A30305A227D7D7D'),
('waits','scheduled','start',19,64549030621825,'timer','','',0,1772445900000,6814822600587989234,X'7B22647565223A22323032362D30332D30325431303A30353A30305A222C22706572696F64223A2250543148222C227374617274223A22323032362D30332D30325430393A30353A30305A222C22656E64223A22323032362D30332D30325431303A30353A30305A222C22736F75726365223A226379636C652052312F50543148222C2274657874223A2252312F50543148222C226669727374223A22323032362D30332D30325431303A30353A30305A222C2272756E73223A7B7D7D');
INSERT INTO mortise_upgrade_steps VALUES
('','put older tasks in their inboxes','',0,1,6814822600587989071,X''),
('','take the variables out of older activations','',0,1,6814822600587989072,X''),
('','open the inbound webhooks of older versions','',0,1,6814822600587989073,X'');
INSERT INTO mortise_watches VALUES
('erasure',64549030621507,36,64549030621504,'news','','','',1,0,0,6814822600587989203),
('functions',64549030624007,52,64549030624000,'reply','','','',0,0,0,6814822600587989337),
('waits',64549030622339,19,64549030622336,'missed','','','',1,0,0,6814822600587989248),
('waits',64549030622723,19,64549030622720,'go','','','',2,0,0,6814822600587989263),
('waits',64549030622851,19,64549030622848,'mortise:resource.saved','n-1','','',2,0,0,6814822600587989265);
COMMIT;
