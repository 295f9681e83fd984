// The board, what was played next, and the games.
import { useRef, useState } from "preact/hooks";
import { counted } from "../../page/words.ts";
import { currentSearch, emptySearch, linkTo } from "../address.ts";
import { explorer } from "../explorer.ts";
import type { Base, Filters, Found, Search } from "../types.ts";
import { useAnswer } from "../useAnswer.ts";
import { FilterFields } from "./FilterFields.tsx";
import { type Change, PatternBoard, playing } from "./PatternBoard.tsx";
import { YearPlot } from "./Plots.tsx";
import { COLOR_NAMES, Failure, GameRows, Rate, percent, spellNumber } from "./parts.tsx";

const GAMES_AT_ONCE = 30;
const FIRST_CONTINUATIONS = 6;

function Continuations({ found, change }: { found: Found; change: Change }) {
  const [showsAll, setShowsAll] = useState(false);
  if (found.next.length === 0) return <p class="faint">{found.all.games > 0 && "Nobody played on in this region."}</p>;
  return (
    <div>
      <table class="figures continuations">
        <thead>
          <tr>
            <th>Next</th>
            <th>Games</th>
            <th>Black wins</th>
          </tr>
        </thead>
        <tbody class="repeats">
          {found.next.slice(0, showsAll ? undefined : FIRST_CONTINUATIONS).map((next) => (
            <tr>
              <td>
                <button class="quiet" onClick={() => change(playing(next.color, next.point))}>
                  <b>{next.letter}</b>
                  <i
                    class={`disc ${COLOR_NAMES[next.color].toLowerCase()}`}
                    role="img"
                    aria-label={COLOR_NAMES[next.color]}
                  />
                  {next.name}
                </button>
              </td>
              <td>{spellNumber(next.games)}</td>
              <td>
                <Rate outcomes={next} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {found.next.length > FIRST_CONTINUATIONS && (
        <button class="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer moves" : `All ${found.next.length} moves`}
        </button>
      )}
    </div>
  );
}

function Summary({ found: { hasStone, all, searched }, search, base }: { found: Found; search: Search; base: Base }) {
  const elsewhere = base.games - (base.sizes.find(({ size }) => size === search.size)?.games ?? 0);
  const isOutside = !hasStone && search.stones.some((stone) => stone.length > 1);
  return (
    <>
      <h1 aria-live="polite">
        {counted(all.games, "game")} {hasStone && <small>of {spellNumber(searched)}</small>}
      </h1>
      <p class="faint">
        {isOutside && "No stone lies in the region, so every game is listed. "}
        {all.rate !== null &&
          `${search.swaps && hasStone ? "Whoever had the pattern’s black stones" : "Black"} won ${percent(all.rate)}. `}
        {elsewhere > 0 && `Not searched: ${counted(elsewhere, "game")} on other boards than ${search.size}. `}
        {all.games === 0 &&
          searched > 0 &&
          (search.region
            ? "Try a smaller region, or the colours swapped."
            : "The whole board must match. Try a region, such as the corner.")}
      </p>
    </>
  );
}

export function SearchScreen({ base, search }: { base: Base; search: Search }) {
  const address = linkTo(search);
  const [listing, setListing] = useState({ address, count: GAMES_AT_ONCE });
  const [isOldestFirst, setOldestFirst] = useState(false);
  const count = listing.address === address ? listing.count : GAMES_AT_ONCE;
  const position = useAnswer([search.size, search.stones], () => explorer.ask("position", { search }));
  const found = useAnswer(address, async (signal) => {
    await explorer.ask("beginSearch", { search });
    await explorer.complete("search", signal);
    return explorer.ask("found", {});
  });
  const isFound = found.isFresh && found.value !== undefined;
  const rows = useAnswer(isFound ? [address, count, isOldestFirst] : null, () =>
    explorer.ask("matches", { count, isOldestFirst }),
  );

  // Clicks may come faster than the page is drawn, so each starts from the address.
  const lastTyped = useRef("");
  const change: Change = (make) => {
    const now = currentSearch(search.size);
    lastTyped.current = "";
    location.hash = linkTo({ ...now, ...make(now) });
  };
  // The letters of one word are one step back.
  const setFilter = (name: keyof Filters, value: string) => {
    const now = currentSearch(search.size);
    const link = linkTo({
      ...now,
      filters: { ...now.filters, ...(name === "player" && !value && { color: "" }), [name]: value },
    });
    history[lastTyped.current === name + location.hash ? "replaceState" : "pushState"](null, "", link);
    lastTyped.current = name + location.hash;
    explorer.onChange();
  };
  explorer.listed = rows.isFresh ? (rows.value ?? []).map(({ id }) => id) : [];
  const hasFilters = Object.values(search.filters).some(Boolean);

  return (
    <div class="search" aria-busy={!found.isFresh || (isFound && !rows.isFresh)}>
      {position.value && (
        <PatternBoard
          search={search}
          {...position.value}
          next={isFound ? (found.value?.next ?? []) : []}
          summary={
            found.value ? `${counted(found.value.all.games, "game")}; Black won ${percent(found.value.all.rate)}` : ""
          }
          change={change}
        />
      )}
      <section class="found">
        <Failure answer={found} />
        {found.value && (
          <>
            <Summary found={found.value} search={search} base={base} />
            <div class="beside">
              <Continuations found={found.value} change={isFound ? change : () => undefined} />
              {found.value.hasStone && <YearPlot years={found.value.years} />}
            </div>
          </>
        )}
      </section>
      <section class="listed">
        <FilterFields
          base={base}
          search={search}
          setFilter={setFilter}
          setSize={(size) => change(({ filters }) => emptySearch(size, filters))}
        />
        <p class="with-button">
          <button class="link" onClick={() => setOldestFirst(!isOldestFirst)}>
            {isOldestFirst ? "Show the newest first" : "Show the oldest first"}
          </button>
          {hasFilters && (
            <button class="link" onClick={() => change(({ size }) => ({ filters: emptySearch(size).filters }))}>
              Clear the filters
            </button>
          )}
        </p>
        {found.value && <GameRows rows={rows.value ?? []} search={search} />}
        {count < (found.value?.all.games ?? 0) && (
          <button onClick={() => setListing({ address, count: 3 * count })}>More games</button>
        )}
      </section>
    </div>
  );
}
