// A board as SVG. One unit is the distance between two lines.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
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

/** Its edges belong to it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Props {
  grid: Grid;
  position: Position;
  label: string;
  /** What the keys do, for a board that takes clicks. */
  keys?: string;
  onPoint?: (point: string) => void;
  onSwipe?: (direction: number) => void;
  /** Called as the pointer goes from one point to others, and once more at the end. Null if it was broken off. */
  onDrag?: (area: Area | null, isOver: boolean) => void;
  /** The part to show, if not all. */
  shown?: Area;
  /** What a screen reader says of a point, beside its name. */
  describe?: (point: string) => string;
  children?: ComponentChildren;
}

export function pointAt(x: number, y: number): string {
  return LETTERS.charAt(x) + LETTERS.charAt(y);
}

export function placeOf(point: string): { x: number; y: number } {
  return { x: LETTERS.indexOf(point.charAt(0)), y: LETTERS.indexOf(point.charAt(1)) };
}

export function areaBetween(one: string, other: string): Area {
  const [a, b] = [placeOf(one), placeOf(other)];
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}

/** Preact’s own ids repeat among parts that are drawn later. */
let boards = 0;

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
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

export function Board({ grid, position, label, keys, onPoint, onSwipe, onDrag, shown, describe, children }: Props) {
  const { columns, height } = grid;
  const width = columns.length;
  const { left, top, right, bottom } = shown ?? { left: 0, top: 0, right: width - 1, bottom: height - 1 };
  const nearest = (x: number, y: number) => ({
    x: Math.min(Math.max(x, left), right),
    y: Math.min(Math.max(y, top), bottom),
  });
  const [paint] = useState(() => `paint${boards++}`);
  const [wanted, setCursor] = useState({ x: width >> 1, y: height >> 1 });
  const cursor = nearest(wanted.x, wanted.y);
  const pressed = useRef({ clientX: 0, point: "", hasDragged: false });
  const side = Math.max(right - left, bottom - top) + 1;
  const margin = 0.62 + Math.max(0.45, side / 26);
  const isInside = (x: number, y: number) => x >= left && y >= top && x <= right && y <= bottom;
  const points = new Set(
    [position.stones, position.marks ?? {}]
      .flatMap(Object.keys)
      .concat(position.unsettled ?? [], position.leftOut ?? [], position.fault ?? []),
  );

  type BoardEvent = MouseEvent & { currentTarget: SVGSVGElement };
  const crossingOf = (event: BoardEvent): [number, number] => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    return [Math.round(at.x), Math.round(at.y)];
  };
  const pointOf = (event: BoardEvent) => {
    const { x, y } = nearest(...crossingOf(event));
    return pointAt(x, y);
  };
  const isSwipe = (event: MouseEvent) => !onDrag && Math.abs(event.clientX - pressed.current.clientX) > 30;
  const click = (event: BoardEvent) => {
    if (!isSwipe(event) && !pressed.current.hasDragged && isInside(...crossingOf(event))) onPoint?.(pointOf(event));
  };
  const drag = (event: BoardEvent & PointerEvent) => {
    if (!onDrag || event.buttons !== 1 || !pressed.current.point) return;
    const area = areaBetween(pressed.current.point, pointOf(event));
    // A click that slips to the next point is still a click.
    pressed.current.hasDragged ||= Math.max(area.right - area.left, area.bottom - area.top) > 1;
    if (!pressed.current.hasDragged) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onDrag(area, false);
  };
  const release = (event: BoardEvent) => {
    if (event.type === "pointerup" && isSwipe(event)) onSwipe?.(event.clientX < pressed.current.clientX ? 1 : -1);
    const { point, hasDragged } = pressed.current;
    if (hasDragged && point) onDrag?.(event.type === "pointerup" ? areaBetween(point, pointOf(event)) : null, true);
    pressed.current.point = "";
  };
  const press = (event: KeyboardEvent) => {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    if (event.key === "Enter" || event.key === " ") onPoint?.(pointAt(cursor.x, cursor.y));
    else if (across === down || event.altKey || event.metaKey) return;
    setCursor(nearest(cursor.x + across, cursor.y + down));
    event.preventDefault();
    event.stopPropagation();
  };
  // Where the board goes on, so do its lines.
  const [x1, x2] = [Math.max(left - 0.45, 0), Math.min(right + 0.45, width - 1)];
  const [y1, y2] = [Math.max(top - 0.45, 0), Math.min(bottom + 0.45, height - 1)];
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
        viewBox={`${left - margin} ${top - margin} ${right - left + 2 * margin} ${bottom - top + 2 * margin}`}
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={(event) =>
          (pressed.current = { clientX: event.clientX, point: pointOf(event), hasDragged: false })
        }
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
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
        <rect
          class="wood"
          x={left - margin}
          y={top - margin}
          width={right - left + 2 * margin}
          height={bottom - top + 2 * margin}
          rx={side / 70}
        />
        <path
          class="lines"
          d={[
            ...range(left, right).map((x) => `M${x} ${y1}V${y2}`),
            ...range(top, bottom).map((y) => `M${x1} ${y}H${x2}`),
          ].join("")}
        />
        {grid.stars
          .map(placeOf)
          .map(({ x, y }) => isInside(x, y) && <circle class="star" cx={x} cy={y} r={0.06 + side / 400} />)}
        <g class="coordinates" font-size={Math.min(0.2 + side / 75, 0.55)}>
          {range(left, right).flatMap((x) =>
            [top - 0.25 - margin / 2, bottom + 0.25 + margin / 2].map((y) => (
              <text x={x} y={y}>
                {columns[x]}
              </text>
            )),
          )}
          {range(top, bottom).flatMap((y) =>
            [left - 0.25 - margin / 2, right + 0.25 + margin / 2].map((x) => (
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
        {children}
        {onPoint && <rect class="cursor" x={cursor.x - 0.5} y={cursor.y - 0.5} width={1} height={1} rx={0.15} />}
      </svg>
      {onPoint && (
        <span class="spoken" aria-live="polite">
          {`${columns[cursor.x] ?? ""}${height - cursor.y}: ${describe?.(under) ?? (stone ? `${state} ${stone === "B" ? "black" : "white"} stone` : "empty")}`}
        </span>
      )}
    </div>
  );
}
