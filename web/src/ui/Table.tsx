import type { ComponentChildren } from "preact";
import type { Read } from "../api/read";
import type { List } from "../api/types";
import { here, useParams } from "../app/router";
import { Loaded } from "./states";

export interface Column<T> {
  title: string;
  cell: (row: T) => ComponentChildren;
  /** "actions" and "pick" are narrow, and show no title. */
  class?: "actions" | "pick" | "number";
}

interface Props<T> {
  label: string;
  columns: Column<T>[];
  id: (row: T) => string | number;
  empty: ComponentChildren;
}

export function Table<T>({ label, columns, rows, id, empty }: Props<T> & { rows: T[] }) {
  if (rows.length === 0) return <div class="card">{empty}</div>;
  return (
    <div class="card scroll">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col" class={column.class}>
                <span>{column.title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={id(row)}>
              {columns.map((column) => (
                <td class={column.class}>{column.cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Links to the pages of a list, whose cursor is in the address. */
export function Pager({ next }: { next?: string }) {
  const { cursor } = useParams();
  if (!cursor && !next) return null;
  return (
    <nav class="row end pager" aria-label="Pages">
      {cursor && (
        <a class="button" href={here({})}>
          First page
        </a>
      )}
      {next && (
        <a class="button" href={here({ cursor: next })}>
          Next page
        </a>
      )}
    </nav>
  );
}

/** One page of a list at a time, so that its cost does not grow with the list. */
export function PagedTable<T>({ read, ...table }: Props<T> & { read: Read<List<T>> }) {
  return (
    <Loaded read={read}>
      {(page) => (
        <>
          <Table {...table} rows={page.items} />
          <Pager next={page.next} />
        </>
      )}
    </Loaded>
  );
}
