import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

interface Props {
  title: string;
  /** The view above this one. */
  back?: [text: string, address: string];
  /** Shown beside the title. */
  status?: ComponentChildren;
  actions?: ComponentChildren;
  tabs?: ComponentChildren;
  /** Gives the content the whole window, without padding or scrolling. */
  full?: boolean;
  children: ComponentChildren;
}

export function Page({ title, back, status, actions, tabs, full, children }: Props) {
  useEffect(() => {
    document.title = `${title} · Mortise Studio`;
  }, [title]);
  return (
    <>
      <header class="page-head">
        <div class="row title">
          {back && (
            <a class="back" href={back[1]}>
              {back[0]}
            </a>
          )}
          <h1 title={title}>{title}</h1>
          {status}
        </div>
        <div class="row">{actions}</div>
        {tabs}
      </header>
      <div class={full ? "page-full" : "page-body stack"}>{children}</div>
    </>
  );
}

export interface Tab {
  text: string;
  href: string;
  current: boolean;
  count?: number | string;
}

export const Tabs = ({ label, tabs }: { label: string; tabs: Tab[] }) => (
  <nav class="tabs" aria-label={label}>
    {tabs.map((tab) => (
      <a href={tab.href} aria-current={tab.current ? "page" : undefined}>
        {tab.text}
        {!!tab.count && <span class="count">{tab.count}</span>}
      </a>
    ))}
  </nav>
);

export const Section = (props: { title: string; actions?: ComponentChildren; children: ComponentChildren }) => (
  <section class="stack tight">
    <div class="row between section-head">
      <h2>{props.title}</h2>
      <div class="row">{props.actions}</div>
    </div>
    {props.children}
  </section>
);
