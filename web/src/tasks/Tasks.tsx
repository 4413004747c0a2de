import { ArrowLeft, MousePointerClick } from "lucide-preact";
import type { Person } from "../api/person";
import { may } from "../api/session";
import { type Query, href, useParams } from "../app/router";
import { ProcessFilter } from "../operate/OperatePage";
import { Page, Tabs } from "../ui/Page";
import { Filter, type Options } from "../ui/fields";
import { Empty } from "../ui/states";
import { IdentityButton, useMe } from "./Identity";
import { InboxList } from "./InboxList";
import { StartProcess } from "./StartProcess";
import { TaskView } from "./TaskView";

interface View {
  show: string;
  text: string;
  query: Query;
}

/** The tabs that can hold something for a person. Ended chooses what the last one holds. */
function viewsOf({ name, groups }: Person, ended: string): View[] {
  const done = { state: ended === "canceled" ? ended : "completed", view: ended === "mine" && ended };
  const views: (View | false)[] = [
    { show: "", text: "All open", query: {} },
    !!name && { show: "mine", text: "Mine", query: { view: "mine" } },
    !!name && { show: "offered", text: "Offered to me", query: { view: "offered" } },
    groups.length > 0 && { show: "groups", text: "My groups", query: { view: "groups" } },
    may("viewer") && { show: "unassigned", text: "Unassigned", query: { unassigned: true } },
    { show: "done", text: "Done", query: done },
  ];
  return views.filter((view) => !!view);
}

const sorts: Options = [
  ["oldest", "Oldest first"],
  ["newest", "Newest first"],
  ["due", "Due first"],
  ["priority", "Priority first"],
];

const endings: Options = [
  ["mine", "Completed by me"],
  ["all", "Completed by anybody"],
  ["canceled", "Canceled"],
];

export function Tasks({ open }: { open?: string }) {
  const params = useParams();
  const { show = "", process, group, search, sort } = params;
  const me = useMe();
  const firstEnding = me.name && may("clerk") ? "mine" : "all";
  const views = viewsOf(me, params.ended ?? firstEnding);
  const view = views.find((each) => each.show === show) ?? views[0]!;
  const isDone = view.show === "done";
  const query = { ...view.query, process, candidateGroup: group, search, sort };
  const tabs = views.map((each) => ({
    text: each.text,
    href: href("tasks", { process, group, search, sort, show: each.show }),
    current: each === view,
  }));
  const actions = (
    <>
      <Filter name="search" label="Search" />
      <Filter name="sort" label="Order" options={sorts} initial={isDone ? "newest" : "oldest"} />
      {may("viewer") && (
        <>
          {isDone && <Filter name="ended" label="Ended" options={endings} initial={firstEnding} />}
          <ProcessFilter />
          <Filter name="group" label="Candidate group" />
        </>
      )}
      <IdentityButton />
      {may("clerk") && <StartProcess />}
    </>
  );
  return (
    <Page title="Tasks" actions={actions} tabs={<Tabs label="Tasks" tabs={tabs} />} full>
      <div class={open ? "panes tasks with-task" : "panes tasks"}>
        <InboxList key={JSON.stringify(query)} query={query} open={open} />
        <div class="page-body stack" key={open}>
          {open ? (
            <>
              <a class="to-inbox" href={href("tasks", params)}>
                <ArrowLeft size={16} /> Back to the list
              </a>
              <TaskView task={open} />
            </>
          ) : (
            <Empty icon={MousePointerClick} title="Choose a task" />
          )}
        </div>
      </div>
    </Page>
  );
}
