import { Plus, Workflow } from "lucide-preact";
import { useState } from "preact/hooks";
import { asFile } from "../api/documents";
import { hasCode, inTenant } from "../api/http";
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
import { Empty, Notice } from "../ui/states";
import { Badge, Time, count } from "../ui/text";
import { unsavedWork } from "../ui/unsaved";
import { DeleteModel } from "./DeleteModel";
import { type Imported, createDraft, importFiles } from "./importing";
import { blank, kinds } from "./kinds";
import { Publication, mayChange } from "./Publication";

const kindOptions: Options = Object.entries(kinds).map(([kind, { label }]) => [kind, label]);

/** Creates a model. Where its name does not make a whole id, the first free number completes that. */
async function create(field: Fields) {
  const [name, kind] = [field("name").trim(), field("kind") as Kind];
  const plain = name.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const slug = plain.match(/[a-z0-9]+/g)?.join("-") ?? "";
  const stem = /^[a-z]/.test(slug) ? slug : [kind, slug].filter(Boolean).join("-");
  const numbered = !field("id") && (!slug || /[^\P{L}a-z]/u.test(plain));
  for (let n = 1; ; n++) {
    const id = field("id") || (n > 1 || !slug ? `${stem}-${n}` : stem);
    try {
      await createDraft({ kind, id }, asFile(blank(kind, id, name)));
      return navigate(modelLink({ kind, id }));
    } catch (thrown) {
      if (!hasCode(thrown, "precondition-failed")) throw thrown;
      if (!numbered) throw new Error(`A ${kind} with the id ${id} exists already.`);
    }
  }
}

function ImportReport({ results, close }: { results: Imported[]; close: () => void }) {
  const failed = results.filter(({ of }) => !of).length;
  return (
    <Notice tone={failed ? "bad" : "good"} action={<button onClick={close}>Close</button>}>
      <strong>
        Imported {results.length - failed} of {count(results.length, "file")}.
      </strong>
      <ul>
        {results.map(({ file, of, note }) => (
          <li>
            {of ? <a href={modelLink(of)}>{file}</a> : file}: {note}
          </li>
        ))}
      </ul>
    </Notice>
  );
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
  const [imported, setImported] = useState<Imported[]>();
  const open = async (...files: File[]) => {
    const results = await importFiles(files);
    const only = results.length === 1 && results[0]?.of;
    if (only) navigate(modelLink(only));
    else setImported(results);
  };
  return (
    <Page
      title="Models"
      actions={
        may("editor") && (
          <>
            <ImportButton open={open} multiple />
            <NewModel />
          </>
        )
      }
    >
      {imported && <ImportReport results={imported} close={() => setImported(undefined)} />}
      <div class="row">
        <Filter name="search" label="Search by name or id" />
        <Filter name="kind" label="Kind" options={[["", "All kinds"], ...kindOptions]} />
      </div>
      <PagedTable
        label="Models"
        read={read}
        id={(d) => `${d.kind} ${d.id}`}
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
                {unsavedWork(d.kind, d.id).read() && <Badge tone="warn">Unsaved</Badge>}
              </>
            ),
          },
          { title: "Created", cell: (d) => <Time at={d.created} /> },
          {
            title: "Links",
            class: "actions",
            cell: (d) => (
              <>
                {d.kind === "process" && (
                  <a class="button small" href={instancesLink({ process: d.id })}>
                    Instances
                  </a>
                )}
                {mayChange(d) && <DeleteModel of={d} class="small" />}
              </>
            ),
          },
        ]}
      />
    </Page>
  );
}
