import uPlot from "uplot";
import type { Row } from "../api";
import { make } from "./dom";

export interface Curve {
  name: string;
  colour: string;
  rows: Row[];
}

interface Metric {
  key: string;
  title: string;
  about: string;
  log?: boolean;
  /** The key of what it is measured against, which is drawn dashed. */
  baseline?: string;
}

/** One metric of one run. */
interface Line {
  label: string;
  colour: string;
  dash: number[];
  data: [number[], (number | undefined)[]];
}

const METRICS: Metric[] = [
  {
    key: "test_score",
    baseline: "baseline_score",
    title: "Test score",
    about: "Greedy games; dashed, the baseline in them",
  },
  { key: "selection_score", title: "Selection score", about: "Greedy games on towers that training never sees" },
  { key: "avg_score", title: "Training score", about: "Mean of the games played, exploring included" },
  { key: "loss", title: "Loss", about: "Error of the values, in scaled reward", log: true },
  { key: "epsilon", title: "Exploration", about: "Chance of a move that is not the best" },
  { key: "avg_moves", title: "Game length", about: "Moves in a game" },
  { key: "moves_per_second", title: "Speed", about: "Moves a second" },
];
const HEIGHT = 210; // px
const LOGARITHMIC = 3; // uPlot's number for such a scale

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const precise = new Intl.NumberFormat("en", { maximumSignificantDigits: 5 });
const axis: uPlot.Axis = {
  stroke: "#9db3aa",
  font: "12px Inter, sans-serif",
  grid: { stroke: "#ffffff10", width: 1 },
  ticks: { show: false },
  values: (_, ticks) => (ticks as (number | null)[]).map((tick) => (tick === null ? "" : compact.format(tick))),
};

/** Gives a chart new data, and keeps the range that it was zoomed to. */
function refill(plot: uPlot, data: uPlot.AlignedData): void {
  const { min = 0, max = 0 } = plot.scales.x ?? {};
  const zoomed = min > 0 || max < (plot.data[0][plot.data[0].length - 1] ?? 0);
  plot.batch(() => {
    plot.setData(data);
    if (zoomed) plot.setScale("x", { min, max });
  });
}

function linesOf({ key, baseline, log }: Metric, curves: Curve[], xKey: string): Line[] {
  const line = ({ colour, rows }: Curve, column: string, label: string, dash: number[]): Line[] => {
    const known = rows.filter((row) => (row[column] ?? NaN) > (log ? 0 : -Infinity));
    const data: Line["data"] = [known.map((row) => row[xKey] ?? 0), known.map((row) => row[column])];
    return known.length > 0 ? [{ label, colour, dash, data }] : [];
  };
  return curves.flatMap((curve) => [
    ...line(curve, key, curve.name, []),
    ...(baseline ? line(curve, baseline, `${curve.name}, baseline`, [5, 5]) : []),
  ]);
}

/** Words a legend. Away from the pointer it has each line's last value, and where that was. */
function legend(plot: uPlot, pointed: number | null, series: number, index: number | null): string {
  if (index !== null) return pointed == null ? "–" : precise.format(pointed);
  if (series === 0) return "latest";
  const values = Array.from(plot.data[series] ?? []);
  const last = values.findLastIndex((value) => value != null);
  return last < 0 ? "–" : `${precise.format(values[last] ?? 0)} at ${precise.format(plot.data[0][last] ?? 0)}`;
}

/** One chart for each metric that any run has, with a line for each run. */
export class Charts {
  private plots: uPlot[] = [];
  private layout = "";
  private readonly holders = METRICS.map(() => make("div", { className: "plot" }));
  private readonly figures = METRICS.map(({ title, about }, i) =>
    make("figure", {}, make("figcaption", {}, make("b", {}, title), make("small", {}, about)), this.holders[i] ?? ""),
  );

  constructor(parent: HTMLElement) {
    parent.append(...this.figures);
    new ResizeObserver(() => {
      for (const [i, plot] of this.plots.entries()) plot.setSize(this.size(i));
    }).observe(parent);
  }

  private size(chart: number): { width: number; height: number } {
    return { width: this.holders[chart]?.clientWidth ?? 0, height: HEIGHT };
  }

  /** Draws the curves against one of the rows' totals, such as "episodes". */
  draw(curves: Curve[], xKey: string): void {
    const charts = METRICS.map((metric) => linesOf(metric, curves, xKey));
    const layout = JSON.stringify([xKey, charts.map((lines) => lines.map(({ label, colour }) => [label, colour]))]);
    if (layout !== this.layout) {
      this.layout = layout;
      for (const plot of this.plots) plot.destroy();
      for (const [i, figure] of this.figures.entries()) figure.hidden = !charts[i]?.length;
      this.plots = charts.map((lines, i) => new uPlot(this.options(i, lines, xKey), [[]], this.holders[i]));
    }
    // Every chart spans the whole of the longest run, even if its metric began late.
    const end = Math.max(1, ...curves.map(({ rows }) => rows.at(-1)?.[xKey] ?? 0));
    for (const [i, plot] of this.plots.entries()) {
      refill(plot, uPlot.join([[[0, end]], ...(charts[i] ?? []).map(({ data }) => data)]));
    }
  }

  private options(chart: number, lines: Line[], xKey: string): uPlot.Options {
    return {
      ...this.size(chart),
      scales: { x: { time: false }, y: METRICS[chart]?.log ? { distr: LOGARITHMIC } : {} },
      axes: [{ ...axis, size: 30 }, axis],
      series: [
        { label: xKey, value: legend },
        ...lines.map(({ label, colour, dash }) => ({
          label,
          stroke: colour,
          dash,
          width: dash.length > 0 ? 1 : 2,
          points: { size: dash.length > 0 ? 2 : 4, fill: colour },
          spanGaps: true,
          value: legend,
        })),
      ],
    };
  }
}
