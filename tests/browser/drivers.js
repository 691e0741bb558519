// Players for Snake. Each runs inside the page, and steers by the board's hooks alone.

/** Goes round an even board through every cell, which can never crash. */
export function followTour({ rows, columns }) {
  const board = document.querySelector("[data-testid=board]");
  let lastKey;
  const steer = () => {
    const [row, column] = board.dataset.head.split(",").map(Number);
    const isRightward = row % 2 === 0;
    let key = isRightward ? "ArrowRight" : "ArrowLeft";
    if (column === 0 && row > 0) key = "ArrowUp";
    else if (column === (isRightward ? columns - 1 : 1) && row < rows - 1) key = "ArrowDown";
    if (key !== lastKey) window.dispatchEvent(new KeyboardEvent("keydown", { key }));
    lastKey = key;
  };
  new MutationObserver(steer).observe(board, { attributeFilter: ["data-head"] });
}

/** Takes a shortest way to each apple through a map whose walls are `#` and portals letters. */
export function chaseApples(map) {
  const board = document.querySelector("[data-testid=board]");
  const ways = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const trail = [];
  const cells = map.flatMap((line, row) => [...line].map((mark, column) => [row, column, mark]));
  const beyondPortal = (row, column, [down, across]) => {
    const mark = /[A-D]/.exec(map[row]?.[column] ?? "")?.[0];
    const twin = cells.find((it) => it[2] === mark && `${it}` !== `${[row, column, mark]}`);
    return twin ? [twin[0] + down, twin[1] + across] : [row, column];
  };
  const steer = () => {
    trail.unshift(board.dataset.head);
    const reached = new Set(trail.slice(0, board.dataset.length));
    const queue = [[board.dataset.head]];
    for (const [cell, key] of queue) {
      if (cell === board.dataset.apple) {
        return window.dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
      for (const [way, offset] of Object.entries(ways)) {
        const beside = cell.split(",").map((part, axis) => Number(part) + offset[axis]);
        const [row, column] = beyondPortal(...beside, offset);
        const next = `${row},${column}`;
        if ((map[row]?.[column] ?? "#") !== "#" && !reached.has(next)) {
          reached.add(next);
          queue.push([next, key ?? way]);
        }
      }
    }
  };
  trail.push(board.dataset.head);
  new MutationObserver(steer).observe(board, { attributeFilter: ["data-head"] });
}

/**
 * An init script. It lets `hurry(step, isDone)` run the game's own interval a step at a time,
 * without the frames between, which would take minutes on the clock of a test.
 */
export function installHurry() {
  const [now, setInterval] = [performance.now.bind(performance), window.setInterval];
  let [skipped, tick] = [0, null];
  performance.now = () => now() + skipped;
  window.setInterval = (callback, period) => setInterval((tick = callback), period);
  window.hurry = async (step, isDone) => {
    for (let steps = 0; steps < 100_000 && !isDone(); steps++) {
      skipped += step;
      tick();
      // The page updates, and then a driver steers, in microtasks.
      for (let turn = 0; turn < 12; turn++) await null;
    }
  };
}
