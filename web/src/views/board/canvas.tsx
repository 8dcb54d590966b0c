// The board that is painted on. The command draws it; only a stroke under way is drawn here.
import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { indexOf, type Board, type Position } from "../../problem/board";
import { erasesAt, isLoaded, painted, type Brush } from "../../problem/brush";
import type { Problem } from "../../problem/problem";
import { cellsIn } from "../../solver/messages";
import type { Picture } from "../../solver/picture";
import { useWords } from "../../words/words";
import { Crop } from "../parts";
import { describeCell } from "./cell-words";
import type { Solving } from "./use-solving";

interface Props {
  problem: Problem;
  solving: Solving;
  brush: Brush;
  zoom: number;
  onPaint: (board: Board, erases: boolean) => void;
}

const arrows: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const wetPaint: Record<string, string> = {
  open: "#ffffff",
  hole: "#c4c4c4",
  wall: "#3c3c3c",
  clue: "#3c3c3c",
};

function clamped({ rows, columns }: Board, [row, column]: Position): Position {
  return [Math.min(Math.max(row, 1), rows), Math.min(Math.max(column, 1), columns)];
}

/** A quick pointer skips cells. */
function cellsBetween(from: Position, to: Position): Position[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
}

function placeOf({ rows, columns }: Board, [row, column]: Position): Record<string, string> {
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return {
    top: share(row - 1, rows),
    left: share(column - 1, columns),
    height: share(1, rows),
    width: share(1, columns),
  };
}

function Axis({
  side,
  length,
  room,
}: {
  side: "top" | "left";
  length: number;
  room: number;
}): VNode {
  const stride =
    [1, 2, 5, 10, 20, 50, 100, 1000, 10_000].find((each) => length / each <= room) ?? length;
  const numbers = Array.from(
    { length: Math.floor(length / stride) },
    (_, index) => (index + 1) * stride,
  );
  return (
    <div class={`axis ${side}`} aria-hidden="true">
      {numbers.map((number) => (
        <span
          key={number}
          style={{ [side === "top" ? "left" : "top"]: `${(100 * (number - 0.5)) / length}%` }}
        >
          {number}
        </span>
      ))}
    </div>
  );
}

export function Canvas({ problem, solving, brush, zoom, onPaint }: Props): VNode {
  const words = useWords();
  const { board } = problem;
  const { rows, columns } = board;
  const [wanted, setCursor] = useState<Position>([1, 1]);
  const cursor = clamped(board, wanted);
  /** The number that is being typed into the cell under the cursor. */
  const digits = useRef("");
  const wet = useRef<HTMLCanvasElement>(null);
  const stroke = useRef<{
    cells: Set<number>;
    last: Position;
    erases: boolean;
    pointer: number;
  } | null>(null);

  // The last picture stays, faded, for the moment until the next is drawn.
  const last = useRef<{ picture: Picture; shape: Board } | null>(null);
  const { surface } = solving;
  if (surface) last.current = { picture: surface, shape: board };
  const shown =
    last.current?.shape.rows === rows && last.current.shape.columns === columns
      ? last.current
      : null;
  useLayoutEffect(() => {
    if (surface && !stroke.current) wet.current?.getContext("2d")?.reset();
  });

  const positionAt = (event: TargetedPointerEvent<HTMLElement>): Position => {
    const box = event.currentTarget.getBoundingClientRect();
    const row = Math.ceil(((event.clientY - box.top) / box.height) * rows);
    return clamped(board, [row, Math.ceil(((event.clientX - box.left) / box.width) * columns)]);
  };
  const extend = (event: TargetedPointerEvent<HTMLElement>): void => {
    const context = wet.current?.getContext("2d");
    if (stroke.current?.pointer !== event.pointerId || !context) return;
    const to = positionAt(event);
    context.fillStyle = wetPaint[stroke.current.erases ? "open" : brush.tool] ?? "#0072b280";
    for (const position of cellsBetween(stroke.current.last, to)) {
      const index = indexOf(board, position);
      if (!stroke.current.cells.has(index))
        context.fillRect(position[1] - 1, position[0] - 1, 1, 1);
      stroke.current.cells.add(index);
    }
    stroke.current.last = to;
  };
  const begin = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || stroke.current) return;
    const start = positionAt(event);
    setCursor(start);
    digits.current = "";
    if (!isLoaded(brush)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const erases = erasesAt(board, brush, indexOf(board, start));
    stroke.current = { cells: new Set(), last: start, erases, pointer: event.pointerId };
    extend(event);
  };
  const end = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (stroke.current?.pointer !== event.pointerId) return;
    const { cells, erases, last: stop } = stroke.current;
    stroke.current = null;
    setCursor(stop);
    if (event.type === "pointerup") onPaint(painted(board, brush, cells, erases), erases);
  };

  const press = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrows[event.key];
    if (event.key === "Shift") return;
    const isNumber = brush.tool === "values" || brush.tool === "costs";
    digits.current = isNumber && /^[-.\d]$/.test(event.key) ? digits.current + event.key : "";
    const typed = { ...brush, text: isNumber ? digits.current : event.key.toUpperCase() };
    const dab = (using: Brush, at: Position[], erases: boolean): void => {
      if (isLoaded(using))
        onPaint(
          painted(board, using, new Set(at.map((each) => indexOf(board, each))), erases),
          erases,
        );
    };
    if (arrow) {
      const next = clamped(board, [cursor[0] + arrow[0], cursor[1] + arrow[1]]);
      setCursor(next);
      if (event.shiftKey) dab(brush, [cursor, next], false);
    } else if (event.key === " " || event.key === "Enter") {
      dab(brush, [cursor], erasesAt(board, brush, indexOf(board, cursor)));
    } else if (event.key.length === 1 && brush.text !== "") {
      dab(typed, [cursor], false);
    } else {
      return;
    }
    event.preventDefault();
  };

  const cursorId = `cell-${cursor.join("-")}`;
  const flagged = solving.messages
    .flatMap(cellsIn)
    .filter(([row, column]) => row <= rows && column <= columns);
  const aspect = Math.min(Math.max(columns / rows, 1 / 40), 40);
  const cursorElement = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (cursorElement.current?.closest(":focus-visible"))
      cursorElement.current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursorId]);

  return (
    <div class={zoom > 1 ? "window zoomed" : "window"}>
      <div class="sheet" style={{ "--aspect": aspect, "--zoom": zoom, "--columns": columns }}>
        <Axis side="top" length={columns} room={12 * zoom * Math.min(aspect, 1)} />
        <Axis side="left" length={rows} room={(12 * zoom) / Math.max(aspect, 1)} />
        <div
          class={`board ${brush.tool === "look" ? "looking" : ""}`}
          role="grid"
          tabIndex={0}
          aria-label={words.boardName(rows, columns)}
          aria-description={words.keys}
          aria-rowcount={rows}
          aria-colcount={columns}
          aria-activedescendant={cursorId}
          aria-busy={!surface}
          onPointerDown={begin}
          onPointerMove={extend}
          onPointerUp={end}
          onPointerCancel={end}
          onKeyDown={press}
          onBlur={() => (digits.current = "")}
        >
          {shown && <Crop {...shown} />}
          <canvas ref={wet} width={columns} height={rows} aria-hidden="true" />
          {flagged.map((position) => (
            <div
              key={position.join()}
              class="flagged"
              aria-hidden="true"
              style={placeOf(board, position)}
            />
          ))}
          <div role="row" aria-rowindex={cursor[0]}>
            <div
              key={cursorId}
              id={cursorId}
              ref={cursorElement}
              class="cursor"
              role="gridcell"
              aria-colindex={cursor[1]}
              aria-label={describeCell(words, problem, solving, cursor)}
              style={placeOf(board, cursor)}
            />
          </div>
        </div>
      </div>
    </div>
  );
}
