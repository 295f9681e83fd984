// The board on which a search is put together, with its tools.
import { useState } from "preact/hooks";
import { type Area, Board, areaBetween, placeOf, pointAt } from "../../screens/Board.tsx";
import type { Color, Grid, Stones } from "../../types.ts";
import type { Continuation, Search } from "../types.ts";
import { COLOR_NAMES, Shade, percent, spellNumber } from "./parts.tsx";

const TOOLS = { play: "Play", B: "Black", W: "White", anything: "Anything", region: "Region" };
type Tool = keyof typeof TOOLS;

const HINTS: Record<Tool, string> = {
  play: "Click a point or a letter to play there, or a stone to take it off. Drag to choose a region.",
  B: "Click to put down black stones, or a stone to take it off.",
  W: "Click to put down white stones, or a stone to take it off.",
  anything: "Click the points that may hold anything.",
  region: "Drag over the region, or click two of its corners.",
};

const OPTIONS = { swaps: "Colours swapped too", inOrder: "In this order", slides: "Sliding along its side" };

export type Change = (change: (search: Search) => Partial<Search>) => void;

function turnOf({ stones }: Search): Color {
  return stones.at(-1)?.startsWith("B") ? "W" : "B";
}

export function playing(color: Color, point: string) {
  return ({ stones, anything }: Search) => ({
    stones: [...stones, color + point],
    anything: anything.filter((each) => each !== point),
  });
}

function regionOf({ left, top, right, bottom }: Area): string {
  return `${pointAt(left, top)}:${pointAt(right, bottom)}`;
}

/** A corner and a side of a board with these last lines: those nearest to a point, or else at the top right. */
function usualRegions(right: number, bottom: number, near?: string): Record<string, Area | null> {
  const { x, y } = near ? placeOf(near) : { x: right, y: 0 };
  const lines = Math.min(right, bottom);
  const depth = lines >= 12 ? Math.round((lines * 4) / 9) : lines >> 1;
  const columns = (count: number) => (2 * x < right ? { left: 0, right: count } : { left: right - count, right });
  const rows = (count: number) => (2 * y <= bottom ? { top: 0, bottom: count } : { top: bottom - count, bottom });
  const height = Math.max(depth - 2, Math.min(depth, 3));
  const isUpright = Math.min(x, right - x) < Math.min(y, bottom - y);
  return {
    "Whole board": null,
    Corner: { ...columns(depth), ...rows(depth) },
    Side: isUpright ? { ...columns(height), ...rows(bottom) } : { ...columns(right), ...rows(height) },
  };
}

function brief(count: number): string {
  return count < 1000 ? String(count) : `${(count / 1000).toFixed(count < 9950 ? 1 : 0)}k`;
}

/** The dark part of the bar is Black's share of the wins. */
function Letter({ next, hasRoom }: { next: Continuation; hasRoom: boolean }) {
  const { x, y } = placeOf(next.point);
  return (
    <g
      class={`letter for-${next.color}${hasRoom ? " roomy" : ""}`}
      transform={`translate(${x} ${y})`}
      data-letter={next.letter}
    >
      <title>{`${COLOR_NAMES[next.color]} ${next.name}: ${spellNumber(next.games)}, of which Black won ${percent(next.rate)}`}</title>
      <rect x={-0.44} y={-0.44} width={0.88} height={0.88} rx={0.08} />
      {next.rate !== null && <path class="lost" d="M-0.4 0.36H0.4" />}
      <path class="won" d={`M-0.4 0.36h${0.8 * (next.rate ?? 0)}`} />
      <text y={hasRoom ? -0.28 : -0.22}>{next.letter}</text>
      <text class="figure" y={hasRoom ? -0.03 : 0.13}>
        {brief(next.games)}
      </text>
      {hasRoom && (
        <text class="figure" y={0.19}>
          {percent(next.rate, 0)}
        </text>
      )}
    </g>
  );
}

interface Props {
  search: Search;
  grid: Grid;
  stones: Stones;
  /** Empty until this search has its answer. */
  next: Continuation[];
  /** For a narrow screen, on which the results are out of sight. */
  summary: string;
  change: Change;
}

export function PatternBoard({ search, grid, stones, next, summary, change }: Props) {
  const [tool, setTool] = useState<Tool>("play");
  const [dragged, setDragged] = useState<Area | null>(null);
  const [corner, setCorner] = useState("");
  const [zooms, setZooms] = useState(() => matchMedia("(max-width: 47rem)").matches);
  const [right, bottom] = [grid.columns.length - 1, grid.height - 1];
  const [one = "", other = one] = search.region.split(":");
  const chosen = areaBetween(one, other);
  const region = search.region && chosen.right <= right && chosen.bottom <= bottom ? chosen : null;
  const shown = zooms && region && tool !== "region" ? region : undefined;
  // Where both colours have played on a point, it stands for the one whose turn it is.
  const lettered = [...new Set(next.filter(({ letter }) => letter).map(({ point }) => point))].flatMap((point) => {
    const here = next.filter((each) => each.point === point);
    return here.find(({ color }) => color === turnOf(search)) ?? here.slice(0, 1);
  });

  const choose = (area: Area | null) => {
    setCorner("");
    if (tool === "region") setTool("play");
    change(() => ({ region: area ? regionOf(area) : "", ...(area ? {} : { slides: false }) }));
  };
  const click = (point: string) => {
    if (tool === "region") return corner ? choose(areaBetween(corner, point)) : setCorner(point);
    change((now) => {
      const placed = stones[point] ? now.stones.findLastIndex((stone) => stone.slice(1) === point) : -1;
      const left = now.stones.filter((_, index) => index !== placed);
      if (tool === "anything") {
        const others = now.anything.filter((each) => each !== point);
        return { stones: left, anything: others.length < now.anything.length ? others : [...others, point] };
      }
      if (placed >= 0 && (tool === "play" || tool === stones[point])) return { stones: left };
      const color = lettered.find((each) => each.point === point)?.color ?? turnOf(now);
      return playing(tool === "play" ? color : tool, point)({ ...now, stones: left });
    });
  };
  const describe = (point: string) => {
    const [stone, letter] = [stones[point], lettered.find((each) => each.point === point)];
    if (stone) return `${COLOR_NAMES[stone]} stone`;
    if (letter)
      return `${letter.letter}, played by ${COLOR_NAMES[letter.color]} in ${spellNumber(letter.games)}, Black won ${percent(letter.rate)}`;
    return search.anything.includes(point) ? "anything" : "empty";
  };
  const regions = usualRegions(right, bottom, search.stones.findLast((stone) => stone.length > 1)?.slice(1));
  const shaded = dragged ?? (corner ? areaBetween(corner, corner) : shown ? null : region);
  const points = search.stones.map((stone) => stone.slice(1));
  const numbers = Object.fromEntries(
    points.filter(Boolean).flatMap((point, index) => (stones[point] ? [[point, index + 1]] : [])),
  );

  return (
    <div class={`pattern tool-${tool}`}>
      <Board
        grid={grid}
        position={search.inOrder ? { stones, numbers } : { stones, lastMove: points.at(-1) }}
        label="The position to search for"
        keys={`Arrow keys move, and Enter clicks. ${HINTS[tool]}`}
        onPoint={click}
        onDrag={(area, isOver) => {
          setDragged(isOver ? null : area);
          if (isOver && area) choose(area);
        }}
        shown={shown}
        describe={describe}
      >
        {search.anything.map(placeOf).map(({ x, y }) => (
          <g class="anything" transform={`translate(${x} ${y})`}>
            <circle r={0.36} />
            <text>?</text>
          </g>
        ))}
        {shaded && <Shade area={shaded} />}
        {lettered.map((each) => (
          <Letter key={each.point} next={each} hasRoom={(shown ? shown.right - shown.left : right) < 13} />
        ))}
      </Board>
      <p class="brief" aria-hidden="true">
        {summary}
      </p>
      <div class="buttons repeats">
        <button
          disabled={search.stones.length === 0}
          onClick={() => change(({ stones: all }) => ({ stones: all.slice(0, -1) }))}
        >
          Take back
        </button>
        <button onClick={() => change((now) => ({ stones: [...now.stones, turnOf(now)] }))}>
          {COLOR_NAMES[turnOf(search)]} passes
        </button>
        <button
          disabled={search.stones.length + search.anything.length === 0}
          onClick={() => change(() => ({ stones: [], anything: [] }))}
        >
          Clear
        </button>
      </div>
      <div class="segments" role="group" aria-label="What a click does">
        {(Object.keys(TOOLS) as Tool[]).map((each) => (
          <button
            aria-pressed={each === tool}
            onClick={() => {
              setTool(each);
              setCorner("");
            }}
          >
            {TOOLS[each]}
          </button>
        ))}
      </div>
      <div class="segments" role="group" aria-label="Where to compare">
        {Object.entries(regions).map(([name, area]) => (
          <button aria-pressed={search.region === (area ? regionOf(area) : "")} onClick={() => choose(area)}>
            {name}
          </button>
        ))}
        <button aria-pressed={zooms && region !== null} disabled={!region} onClick={() => setZooms(!zooms)}>
          Zoom in
        </button>
      </div>
      <div class="options">
        {(Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).map(
          (name) =>
            (name !== "slides" || region) && (
              <label class="choice">
                <input
                  type="checkbox"
                  checked={search[name]}
                  onChange={({ currentTarget: { checked } }) => change(() => ({ [name]: checked }))}
                />
                {OPTIONS[name]}
              </label>
            ),
        )}
      </div>
      <p class="key">{corner ? "Now click the opposite corner." : HINTS[tool]}</p>
    </div>
  );
}
