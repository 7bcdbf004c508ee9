import { formatNumber } from "../../../kit";
import type { Analysis } from "../types";
import { t } from "./texts";

/** A number of turns, which on a cruel board has hundreds of digits. */
export const turns = (value: number, digits = 0, signDisplay: "auto" | "exceptZero" = "auto"): string =>
  Math.abs(value) < 1e7
    ? formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay })
    : formatNumber(value, { notation: "scientific", signDisplay });

const percent = (share: number) => formatNumber(share, { style: "percent", maximumFractionDigits: 1 });

/** How games on the board go, beyond their mean. */
export function Figures({ analysis }: { analysis: Analysis }) {
  const histogram = analysis.histogram ?? [];
  const { min, median, percentiles, wins } = analysis;
  const tallest = Math.max(...histogram.map(({ chance }) => chance));
  const [first, last] = [histogram[0], histogram.at(-1)];
  const known = (value?: number | null) => (typeof value === "number" ? turns(value) : "?");
  const facts = [
    [t.fewest, turns(min)],
    [t.median, known(median)],
    [t.nineInTen, known(percentiles[90])],
    [t.firstWins, percent(wins[0] ?? 0)],
  ];
  return (
    <>
      {first && last && (
        <figure class="snakes-designer-chart">
          <svg viewBox={`0 0 ${histogram.length * 10} 100`} preserveAspectRatio="none" role="img" aria-label={t.chart}>
            {histogram.map(({ from, to, chance }, i) => (
              <rect key={i} x={i * 10 + 0.6} width="8.8" y={100 - (100 * chance) / tallest} height="100">
                <title>{`${turns(from)}–${turns(to)}: ${percent(chance)}`}</title>
              </rect>
            ))}
          </svg>
          <figcaption class="muted">
            <span>{turns(first.from)}</span> <span>{t.chart}</span> <span>{turns(last.to)}</span>
          </figcaption>
        </figure>
      )}
      <dl class="snakes-designer-facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {analysis.cut_off && <p class="muted">{t.cutOff}</p>}
    </>
  );
}
