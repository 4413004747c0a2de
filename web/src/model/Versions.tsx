import { Download } from "lucide-preact";
import { asFile, definitionRoute, getDocument, useDocument } from "../api/documents";
import { hasCode, request, send } from "../api/http";
import { useGet } from "../api/read";
import type { Definition, Kind, List } from "../api/types";
import { modelLink } from "../app/links";
import { here, navigate, path, useParams } from "../app/router";
import { Action } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { Section } from "../ui/Page";
import { PagedTable } from "../ui/Table";
import { Filter, type Options } from "../ui/fields";
import { download } from "../ui/files";
import { Empty, Loaded } from "../ui/states";
import { Badge, Time } from "../ui/text";
import { toast } from "../ui/toasts";
import { Comparison } from "./Comparison";
import { DeleteModel } from "./DeleteModel";
import { kinds } from "./kinds";
import { ModelPage } from "./ModelPage";
import { rememberWrite } from "./ownWrites";
import { mayChange } from "./Publication";

interface Of {
  kind: Kind;
  id: string;
}

const documentOf = (of: Of, version: string | number) => definitionRoute(of, path`/versions/${version}/document`);

function Compared({ of, from, to }: { of: Of; from: string; to: string }) {
  const before = useDocument(documentOf(of, from));
  const after = useDocument(documentOf(of, to));
  return (
    <Loaded read={before}>
      {(a) => (
        <Loaded read={after}>
          {(b) => (
            <Comparison
              kind={of.kind}
              before={{ title: `Version ${from}`, text: a.text }}
              after={{ title: `Version ${to}`, text: b.text }}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Revert({ latest, version }: { latest: Definition; version: number }) {
  // It adds a version, so it destroys nothing, whatever was saved since the dialog opened.
  const revert = async () => {
    const { bytes, text } = await getDocument(documentOf(latest, version));
    const file = new Blob([bytes], { type: asFile(text).type });
    const { etag } = await send<Definition>("POST", definitionRoute(latest, "/versions"), file, {
      "If-Match": latest.etag!,
    });
    rememberWrite(etag!, `reverted this model to version ${version}`);
    navigate(modelLink(latest));
  };
  return (
    <DialogButton class="small" label="Revert" title={`Revert to version ${version}?`} verb="Revert" submit={revert}>
      <p>
        Its file becomes a new draft. {latest.draft && `The present draft stays here, as version ${latest.version}. `}
        Nothing is published.
      </p>
    </DialogButton>
  );
}

function DeleteVersion({ latest, version }: { latest: Definition; version: number }) {
  const remove = () =>
    send("DELETE", definitionRoute(latest, path`/versions/${version}`), undefined, { "If-Match": latest.etag! }).catch(
      (thrown: unknown) => {
        if (!hasCode(thrown, "precondition-failed")) throw thrown;
        // The refresh may take this row's button away, and the dialog with it.
        toast("This model has just been changed, so nothing was deleted.", "bad");
      },
    );
  return (
    <DialogButton
      class="small"
      label="Delete"
      pinned
      title={`Delete version ${version}?`}
      verb="Delete"
      danger
      submit={remove}
    >
      <p>This cannot be undone. It is refused while an instance runs on that version.</p>
    </DialogButton>
  );
}

export function Versions(of: Of) {
  const params = useParams();
  const latest = useGet<Definition>(definitionRoute(of)).data;
  const read = useGet<List<Definition>>(definitionRoute(of, "/versions", { cursor: params.cursor }));
  const options: Options = (read.data?.items ?? []).map(({ version }) => [String(version), `Version ${version}`]);
  const { from = options[1]?.[0], to = options[0]?.[0] } = params;
  const exportAll = async () =>
    download(`${of.id}.history.json`, await (await request(definitionRoute(of, "/export"))).blob());
  const exportOne = async (version: number) =>
    download(`${of.id}.v${version}${kinds[of.kind].extension}`, (await getDocument(documentOf(of, version))).bytes);
  return (
    <ModelPage
      of={of}
      latest={latest}
      tab="versions"
      actions={
        <>
          <Action run={exportAll}>
            <Download /> Export with history
          </Action>
          {latest && mayChange(latest) && <DeleteModel of={latest} label="Delete model" />}
        </>
      }
    >
      {from && to && (
        <Section
          title="Comparison"
          actions={
            <>
              <Filter name="from" label="Earlier version" options={options} initial={from} /> to{" "}
              <Filter name="to" label="Later version" options={options} initial={to} />
            </>
          }
        >
          <Compared of={of} from={from} to={to} />
        </Section>
      )}
      <Section title="Versions">
        <PagedTable
          label="Versions"
          read={read}
          id={(d) => d.version}
          empty={<Empty title="No versions" />}
          columns={[
            { title: "Version", cell: (d) => <strong>v{d.version}</strong> },
            {
              title: "Status",
              cell: (d) =>
                d.published ? (
                  <Badge tone="good">Published</Badge>
                ) : d.draft ? (
                  <Badge tone={d.latest ? "info" : "plain"}>{d.latest ? "Draft" : "Earlier draft"}</Badge>
                ) : (
                  <Badge>Published before</Badge>
                ),
            },
            { title: "Created", cell: (d) => <Time at={d.created} /> },
            {
              title: "Actions",
              class: "actions",
              cell: (d) => (
                <>
                  {!d.latest && (
                    <a class="button small" href={here({ from: d.version, to: latest?.version })}>
                      Compare
                    </a>
                  )}
                  {!d.latest && latest && mayChange(latest) && <Revert latest={latest} version={d.version} />}
                  <Action class="small" run={() => exportOne(d.version)}>
                    Export
                  </Action>
                  {!d.latest && !d.published && latest && mayChange(d) && (
                    <DeleteVersion latest={latest} version={d.version} />
                  )}
                </>
              ),
            },
          ]}
        />
      </Section>
    </ModelPage>
  );
}
