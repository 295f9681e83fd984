// The explorer's two plots. One unit is about a pixel.
import type { Found, RatingHistory } from "../types.ts";
import { percent, spellNumber } from "./parts.tsx";

/** Up to `most` round values from `low` to `high`. */
function ticks(low: number, high: number, most: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((each) => (high - low) / each < most) ?? 2000;
  const first = Math.ceil(low / step) * step;
  return Array.from({ length: Math.floor((high - first) / step) + 1 }, (_, index) => first + index * step);
}

export function YearPlot({ years }: { years: Found["years"] }) {
  const last = years.at(-1)?.year ?? 0;
  // A few ancient games would squeeze all the others against the right edge.
  const total = years.reduce((sum, { games }) => sum + games, 0);
  let earlier = 0;
  const shown = years.filter(({ year, games }) => (earlier += games) > total / 20 || last - year < 60);
  const first = shown[0]?.year ?? 0;
  // A year with few games says little, so it is pale and does not set the scale.
  const enough = Math.min(30, total / years.length / 2);
  const shares = shown.filter(({ games }) => games >= enough).map(({ found, games }) => found / games);
  const most = Math.max(...shares, 0) || Math.max(...shown.map(({ found, games }) => found / games), 0);
  if (shown.length < 2 || most === 0) return null;
  const step = 300 / (last - first + 1);
  return (
    <figure class="plot">
      <figcaption>Share of each year’s games, up to {percent(most)}</figcaption>
      <svg viewBox="-14 0 328 112" role="img" aria-label="How common the pattern was, year by year">
        <path class="axis" d="M0 1H300M0 95H300" />
        {shown.map(({ year, games, found }) => {
          const height = 94 * Math.min(found / games / most, 1);
          return (
            <rect
              class={games < enough ? "few" : ""}
              x={step * (year - first)}
              y={95 - height}
              width={step * 0.85}
              height={height}
            >
              <title>{`${year}: ${spellNumber(found)} of ${spellNumber(games)}, ${percent(found / games)}`}</title>
            </rect>
          );
        })}
        {ticks(first, last, 7).map((year) => (
          <text x={step * (year - first + 0.42)} y={109}>
            {year}
          </text>
        ))}
      </svg>
    </figure>
  );
}

export function RatingPlot({ months }: { months: RatingHistory["months"] }) {
  const [start, end] = [Math.floor(months[0]?.time ?? 0), Math.ceil(months.at(-1)?.time ?? 0)];
  const low = Math.min(...months.map(({ rating, margin }) => rating - margin));
  const high = Math.max(...months.map(({ rating, margin }) => rating + margin));
  const x = (time: number) => (350 * (time - start)) / (end - start);
  const y = (rating: number) => (160 * (high - rating)) / (high - low);
  const line = (side: number) => months.map(({ time, rating, margin }) => `${x(time)},${y(rating + side * margin)}`);
  return (
    <figure class="plot">
      <svg viewBox="-36 -6 402 186" role="img" aria-label="The rating through time, in its 95% interval">
        {ticks(low, high, 6).map((rating) => (
          <>
            <path class="axis" d={`M0 ${y(rating)}H350`} />
            <text x={-20} y={y(rating) + 4}>
              {rating}
            </text>
          </>
        ))}
        {ticks(start, end, 8).map((year) => (
          <text x={x(year)} y={177}>
            {year}
          </text>
        ))}
        <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
        <polyline points={line(0).join(" ")} />
      </svg>
    </figure>
  );
}
