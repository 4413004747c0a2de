import type { ElementStatistics, Statistics } from "../api/types";
import { here, navigate } from "../app/router";
import type { Mark } from "../diagram/canvas";
import { Diagram } from "../diagram/Diagram";
import type { Model } from "../operate/model";
import { count } from "../ui/text";
import { short, took } from "./format";

export interface Measure {
  name: string;
  text: string;
  of: (element: ElementStatistics) => number;
  write: (value: number) => string;
  describe: (value: number) => string;
}

export const measures: [Measure, ...Measure[]] = [
  { name: "", text: "Count", of: (e) => e.activated, write: short, describe: (n) => count(n, "run") },
  {
    name: "median",
    text: "Median",
    of: (e) => e.duration.medianMs,
    write: took,
    describe: (ms) => `median ${took(ms)}`,
  },
  {
    name: "p95",
    text: "95th percentile",
    of: (e) => e.duration.p95Ms,
    write: took,
    describe: (ms) => `95th percentile ${took(ms)}`,
  },
];

const levels = [1, 2, 3, 4, 5] as const;

/** The value that gets the strongest colour. Diagrams that are compared share it. */
export const hottest = (measure: Measure, all: Statistics[]): number =>
  all.flatMap(({ elements }) => elements.map(measure.of)).reduce((a, b) => Math.max(a, b), 0);

interface Props {
  model: Model;
  statistics: Statistics;
  measure: Measure;
  most: number;
  chosen?: string;
}

function marksOf({ model, statistics, measure, most }: Props): Mark[] {
  const heat = (value: number) => `heat-${levels[Math.ceil((5 * value) / most) - 1] ?? 5}` as const;
  const flows = measure === measures[0] ? Object.entries(statistics.flows) : [];
  return [
    ...statistics.elements.filter(measure.of).map((e): Mark => {
      const value = measure.of(e);
      const title = `${model.nameOf(e.element)}: ${measure.describe(value)}`;
      return { element: e.element, class: heat(value), pin: { text: measure.write(value), title, tone: "plain" } };
    }),
    ...flows.map(([element, taken]): Mark => ({ element, class: heat(taken) })),
  ];
}

/** A diagram whose elements are coloured by a measure. */
export const HeatMap = (props: Props) => (
  <Diagram
    class="heat-map"
    xml={props.model.xml}
    marks={[...marksOf(props), { element: props.chosen ?? "", class: "chosen" }]}
    onPick={(element) => navigate(here({ element }), "replaceState")}
  />
);

export const Legend = ({ measure, most }: { measure: Measure; most: number }) => (
  <small class="legend">
    {measure.write(0)}
    <span>
      {levels.map((level) => (
        <i class={`heat-${level}`} />
      ))}
    </span>
    {measure.write(most)}
  </small>
);
