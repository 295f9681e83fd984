// A board as SVG. One unit is the distance between two lines.
import { useId, useRef, useState } from "preact/hooks";
import type { Color, Count, Grid, Stones } from "../types.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Position extends Partial<Pick<Count, "marks" | "numbers" | "unsettled">> {
  stones: Stones;
  lastMove?: string;
  fault?: string;
  /** Where an added move was dropped. */
  leftOut?: string[];
}

interface Props {
  grid: Grid;
  position: Position;
  label: string;
  /** What the keys do, for a board that takes clicks. */
  keys?: string;
  onPoint?: (point: string) => void;
  onSwipe?: (direction: number) => void;
}

export function pointAt(x: number, y: number): string {
  return LETTERS.charAt(x) + LETTERS.charAt(y);
}

function placeOf(point: string): { x: number; y: number } {
  return { x: LETTERS.indexOf(point.charAt(0)), y: LETTERS.indexOf(point.charAt(1)) };
}

function Point({ point, position, paint }: { point: string; position: Position; paint: string }) {
  const { x, y } = placeOf(point);
  const stone = position.stones[point];
  const mark = position.marks?.[point];
  const number = position.numbers?.[point];
  const isDead = mark === "dead" || mark === "prisoner";
  const owner: Color | undefined = mark === "dead" ? (stone === "B" ? "W" : "B") : isDead ? undefined : mark;
  return (
    <g transform={`translate(${x} ${y})`} data-point={point} class={`on-${stone ?? "board"}${isDead ? " dead" : ""}`}>
      {stone && !isDead && <circle class="shadow" cx={0.03} cy={0.05} r={0.48} />}
      {stone && <circle class="stone" r={0.475} fill={`url(#${paint}${stone})`} />}
      {owner && !number && <rect class={`owner-${owner}`} x={-0.16} y={-0.16} width={0.32} height={0.32} rx={0.04} />}
      {number && <text class="number">{number}</text>}
      {position.lastMove === point && stone && <circle class="last" r={0.24} />}
      {position.unsettled?.includes(point) && <circle class="unsettled" r={stone ? 0.46 : 0.3} />}
      {position.leftOut?.includes(point) && <circle class="left-out" r={0.42} />}
      {position.fault === point && <circle class="fault" r={0.58} />}
    </g>
  );
}

export function Board({ grid, position, label, keys, onPoint, onSwipe }: Props) {
  const { columns, height } = grid;
  const width = columns.length;
  const paint = useId();
  const [cursor, setCursor] = useState({ x: width >> 1, y: height >> 1 });
  const pressed = useRef(0);
  const side = Math.max(width, height);
  const margin = 0.62 + Math.max(0.45, side / 26);
  const isInside = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
  const rows = Array.from({ length: height }, (_, y) => y);
  const points = new Set(
    [position.stones, position.marks ?? {}]
      .flatMap(Object.keys)
      .concat(position.unsettled ?? [], position.leftOut ?? [], position.fault ?? []),
  );

  const isSwipe = (event: MouseEvent) => Math.abs(event.clientX - pressed.current) > 30;
  const click = (event: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    const [x, y] = [Math.round(at.x), Math.round(at.y)];
    if (!isSwipe(event) && isInside(x, y)) onPoint?.(pointAt(x, y));
  };
  const press = (event: KeyboardEvent) => {
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    if (event.key === "Enter" || event.key === " ") onPoint?.(pointAt(cursor.x, cursor.y));
    else if (right === down || event.altKey || event.metaKey) return;
    if (isInside(cursor.x + right, cursor.y + down)) setCursor({ x: cursor.x + right, y: cursor.y + down });
    event.preventDefault();
    event.stopPropagation();
  };
  const under = pointAt(cursor.x, cursor.y);
  const stone = position.stones[under];
  const state = position.numbers?.[under] ? "added" : position.marks?.[under] ? "dead" : "living";
  return (
    <div
      class="board repeats"
      {...(onPoint && {
        tabIndex: 0,
        role: "application",
        "aria-label": `${label}. ${keys ?? ""}`,
        onKeyDown: press,
      })}
    >
      <svg
        role="img"
        aria-label={label}
        viewBox={`${-margin} ${-margin} ${width - 1 + 2 * margin} ${height - 1 + 2 * margin}`}
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={(event) => (pressed.current = event.clientX)}
        onPointerUp={(event) => isSwipe(event) && onSwipe?.(event.clientX < pressed.current ? 1 : -1)}
        onClick={click}
      >
        <defs>
          {(["B", "W"] as const).map((color) => (
            <radialGradient id={paint + color} cx="0.36" cy="0.3" r="0.75">
              <stop offset="0" stop-color={color === "B" ? "#5a5a5a" : "#fff"} />
              <stop offset="1" stop-color={color === "B" ? "#0c0c0c" : "#dedcd4"} />
            </radialGradient>
          ))}
        </defs>
        <rect class="wood" x={-margin} y={-margin} width="100%" height="100%" rx={side / 70} />
        <path
          class="lines"
          d={columns.map((_, x) => `M${x} 0V${height - 1}`).join("") + rows.map((y) => `M0 ${y}H${width - 1}`).join("")}
        />
        {grid.stars.map(placeOf).map(({ x, y }) => (
          <circle class="star" cx={x} cy={y} r={0.06 + side / 400} />
        ))}
        <g class="coordinates" font-size={Math.min(0.2 + side / 75, 0.55)}>
          {columns.flatMap((name, x) =>
            [0.27 - margin / 2 - 0.52, height - 0.75 + margin / 2].map((y) => (
              <text x={x} y={y}>
                {name}
              </text>
            )),
          )}
          {rows.flatMap((y) =>
            [0.27 - margin / 2 - 0.52, width - 0.75 + margin / 2].map((x) => (
              <text x={x} y={y}>
                {height - y}
              </text>
            )),
          )}
        </g>
        {[...points]
          .filter((point) => isInside(placeOf(point).x, placeOf(point).y) && point)
          .map((point) => (
            <Point key={point} point={point} position={position} paint={paint} />
          ))}
        {onPoint && <rect class="cursor" x={cursor.x - 0.5} y={cursor.y - 0.5} width={1} height={1} rx={0.15} />}
      </svg>
      {onPoint && (
        <span class="spoken" aria-live="polite">
          {`${columns[cursor.x] ?? ""}${height - cursor.y}: ${stone ? `${state} ${stone === "B" ? "black" : "white"} stone` : "empty"}`}
        </span>
      )}
    </div>
  );
}
