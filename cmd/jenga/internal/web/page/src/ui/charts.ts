import uPlot from "uplot";
import type { Row } from "../api";
import { make } from "./dom";

export interface Curve {
  name: string;
  colour: string;
  rows: Row[];
}

const METRICS = [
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

/** One chart for each metric, with a line for each run. */
export class Charts {
  private plots: uPlot[] = [];
  private layout = "";
  private readonly holders = METRICS.map(() => make("div", { className: "plot" }));

  constructor(parent: HTMLElement) {
    const figures = METRICS.map(({ title, about }, i) =>
      make("figure", {}, make("figcaption", {}, make("b", {}, title), make("small", {}, about)), this.holders[i] ?? ""),
    );
    parent.append(...figures);
    new ResizeObserver(() => {
      for (const [i, plot] of this.plots.entries()) plot.setSize(this.size(i));
    }).observe(parent);
  }

  private size(chart: number): { width: number; height: number } {
    return { width: this.holders[chart]?.clientWidth ?? 0, height: HEIGHT };
  }

  /** Draws the curves against one of the rows' totals, such as "episodes". */
  draw(curves: Curve[], xKey: string): void {
    const layout = JSON.stringify([xKey, curves.map(({ name, colour }) => [name, colour])]);
    if (layout !== this.layout) {
      this.layout = layout;
      for (const plot of this.plots) plot.destroy();
      this.plots = this.holders.map((holder, i) => new uPlot(this.options(i, curves, xKey), [[]], holder));
    }
    const end = Math.max(1, ...curves.map(({ rows }) => rows.at(-1)?.[xKey] ?? 0));
    for (const [i, { key, log }] of METRICS.entries()) {
      const tables = curves.map(({ rows }): uPlot.AlignedData => {
        const known = rows.filter((row) => (row[key] ?? NaN) > (log ? 0 : -Infinity));
        return [known.map((row) => row[xKey] ?? 0), known.map((row) => row[key])];
      });
      // Every chart spans the whole of the longest run, even if its metric began late.
      const data = uPlot.join([[[0, end]], ...tables]);
      if (this.plots[i]) refill(this.plots[i], data);
    }
  }

  private options(chart: number, curves: Curve[], xKey: string): uPlot.Options {
    // Away from the pointer, the legend has the latest values.
    const value = (plot: uPlot, pointed: number | null, series: number, index: number | null): string => {
      const shown = index === null ? Array.from(plot.data[series] ?? []).findLast((v) => v != null) : pointed;
      return shown == null ? "–" : precise.format(shown);
    };
    return {
      ...this.size(chart),
      scales: { x: { time: false }, y: METRICS[chart]?.log ? { distr: LOGARITHMIC } : {} },
      axes: [{ ...axis, size: 30 }, axis],
      series: [
        { label: xKey, value },
        ...curves.map(({ name, colour }) => ({
          label: name,
          stroke: colour,
          width: 2,
          points: { size: 4, fill: colour },
          spanGaps: true,
          value,
        })),
      ],
    };
  }
}
