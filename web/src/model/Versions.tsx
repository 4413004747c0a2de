import { Download } from "lucide-preact";
import { definitionRoute, getDocument, useDocument } from "../api/documents";
import { request, send } from "../api/http";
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
import { Comparison } from "./Comparison";
import { kinds } from "./kinds";
import { ModelPage } from "./ModelPage";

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
  const revert = async () => {
    await send("POST", definitionRoute(latest, "/revert"), { version }, { "If-Match": latest.etag });
    navigate(modelLink(latest));
  };
  return (
    <DialogButton
      class="small"
      label="Revert"
      title={`Revert to version ${version}?`}
      verb="Revert"
      danger={latest.draft}
      submit={revert}
    >
      <p>
        {latest.draft ? `Its file replaces the draft, version ${latest.version}.` : "Its file becomes a new draft."}{" "}
        Nothing is published.
      </p>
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
        <Action run={exportAll}>
          <Download /> Export with history
        </Action>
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
                  <Badge tone="info">Draft</Badge>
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
                  {!d.latest && latest && <Revert latest={latest} version={d.version} />}
                  <Action class="small" run={() => exportOne(d.version)}>
                    Export
                  </Action>
                </>
              ),
            },
          ]}
        />
      </Section>
    </ModelPage>
  );
}
