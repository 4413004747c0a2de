import { Plus, Workflow } from "lucide-preact";
import { asFile, decode, definitionRoute } from "../api/documents";
import { get, hasCode, inTenant, post, send } from "../api/http";
import { parseObject } from "../api/json";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { Definition, Kind, List } from "../api/types";
import { instancesLink, modelLink } from "../app/links";
import { navigate, tenant, useParams } from "../app/router";
import { DialogButton, type Fields } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { PagedTable } from "../ui/Table";
import { Filter, Input, type Options, Select } from "../ui/fields";
import { ImportButton } from "../ui/files";
import { Empty } from "../ui/states";
import { Badge, Time } from "../ui/text";
import { unsavedWork } from "../ui/unsaved";
import { blank, definitionsIn, kinds } from "./kinds";
import { Publication } from "./Publication";

const kindOptions: Options = Object.entries(kinds).map(([kind, { label }]) => [kind, label]);

const createDraft = (of: { kind: Kind; id: string }, file: Blob) =>
  send("PUT", definitionRoute(of, "/document"), file, { "If-None-Match": "*" });

async function create(field: Fields) {
  const name = field("name").trim();
  const slug =
    name
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "";
  const of = {
    kind: field("kind") as Kind,
    id: field("id") || (/^[a-z]/.test(slug) ? slug : `${field("kind")}-${slug || 1}`),
  };
  await createDraft(of, asFile(blank(of.kind, of.id, name))).catch((error: unknown) => {
    throw hasCode(error, "precondition-failed")
      ? new Error(`A ${of.kind} with the id ${of.id} exists already.`)
      : error;
  });
  navigate(modelLink(of));
}

/** A file becomes a first draft. If its definition exists, it opens as unsaved work and overwrites nothing. */
async function importFile(file: File) {
  const text = decode(await file.arrayBuffer());
  if (text.trimStart().startsWith("{") && Array.isArray(parseObject(text).versions)) {
    return navigate(modelLink(await post<Definition>(inTenant("definitions/import"), asFile(text))));
  }
  const found = definitionsIn(text);
  if (!found[0]) throw new Error(`${file.name} is not a BPMN, DMN or form file that holds a definition.`);
  for (const of of found) {
    const { items } = await get<List<Definition>>(inTenant("definitions", of));
    const work = unsavedWork(of.kind, of.id);
    if (items[0]?.tenant !== tenant()) await createDraft(of, file.slice(0, file.size, asFile(text).type));
    else if (work.read()) throw new Error(`You have unsaved work on ${of.id}. Save or discard it first.`);
    else if (!work.keep({ text, base: (await get<Definition>(definitionRoute(of))).etag })) {
      throw new Error(`The browser has no room for ${file.name}. Open ${of.id}, and import it there.`);
    }
  }
  navigate(modelLink(found[0]));
}

const NewModel = () => (
  <DialogButton
    class="primary"
    label={
      <>
        <Plus /> New model
      </>
    }
    title="New model"
    verb="Create"
    submit={create}
  >
    <Input label="Name" name="name" required />
    <Select label="Kind" name="kind" options={kindOptions} />
    <Input
      label="Id"
      name="id"
      pattern="[A-Za-z_][\w.\-]*"
      hint="What code and other models call it. Left empty, it is made from the name."
    />
  </DialogButton>
);

function KindLabel({ kind }: { kind: Kind }) {
  const { icon: Icon, label } = kinds[kind];
  return (
    <span class="row muted">
      <Icon size={16} /> {label}
    </span>
  );
}

export function Models() {
  const { search, kind, cursor } = useParams();
  const read = useGet<List<Definition>>(inTenant("definitions", { search, kind, cursor }), CALM);
  return (
    <Page
      title="Models"
      actions={
        may("editor") && (
          <>
            <ImportButton open={importFile} />
            <NewModel />
          </>
        )
      }
    >
      <div class="row">
        <Filter name="search" label="Search by name or id" />
        <Filter name="kind" label="Kind" options={[["", "All kinds"], ...kindOptions]} />
      </div>
      <PagedTable
        label="Models"
        read={read}
        id={(d) => d.key}
        empty={
          search || kind ? (
            <Empty title="No model matches" />
          ) : (
            <Empty icon={Workflow} title="No models yet">
              Draw a new one, or import a BPMN, DMN or form file.
            </Empty>
          )
        }
        columns={[
          {
            title: "Name",
            cell: (d) => (
              <>
                <a href={modelLink(d)}>{d.name}</a>
                <small>{d.description}</small>
              </>
            ),
          },
          { title: "Id", cell: (d) => <code>{d.id}</code> },
          { title: "Kind", cell: (d) => <KindLabel kind={d.kind} /> },
          {
            title: "Status",
            cell: (d) => (
              <>
                <Publication of={d} />
                {d.tenant !== tenant() && <Badge>Shared</Badge>}
              </>
            ),
          },
          { title: "Created", cell: (d) => <Time at={d.created} /> },
          {
            title: "Links",
            class: "actions",
            cell: (d) => d.kind === "process" && <a href={instancesLink({ process: d.id })}>Instances</a>,
          },
        ]}
      />
    </Page>
  );
}
