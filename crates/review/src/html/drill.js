// The puzzles. Each brings its legal moves, the position after each, and which of them solve it.
const WRONG_MOVE_MS = 700;
const board = new Board(byId("board"));
const solved = new Set();
let number, puzzle, selected, isOver, isHelped, shown, retry;
/** Whether the pointer that is down holds the selected piece. */
let isHeld = false;

function draw() {
  const targets = puzzle.legal.filter((move) => move.from === selected).flatMap((move) => move.to);
  const pieces = piecesOf(puzzle.frame);
  const dots = [...new Set(targets)].map((to) => (pieces.has(to) ? board.spot(to, 44, "ring") : board.spot(to, 13, "dot")));
  board.draw(puzzle.frame, { under: selected ? [board.tile(selected, "selected"), ...dots] : [] });
}

function drawCount() {
  const { puzzles, total } = data;
  const more = total > puzzles.length ? ` (the costliest of ${total})` : "";
  byId("count").textContent = `Puzzle ${number + 1} of ${puzzles.length}${more} · ${solved.size} solved`;
}

function reset() {
  clearTimeout(retry);
  [selected, isHeld] = [null, false];
  byId("promotion").replaceChildren();
}

function open(target) {
  number = (target + data.puzzles.length) % data.puzzles.length;
  [puzzle, isOver, isHelped] = [data.puzzles[number], false, false];
  reset();
  board.flipped = !puzzle.white;
  byId("turn").replaceChildren(element("i", `disc ${puzzle.white ? "white" : "black"}`), `${puzzle.white ? "White" : "Black"} to move`);
  byId("task").textContent = `You played ${puzzle.title} here. Find a better move.`;
  byId("feedback").replaceChildren();
  byId("typed").hidden = false;
  drawCount();
  draw();
}

/** Tells the whole story, with the solution's move `index` marked. */
function conclude(heading, index) {
  [isOver, shown] = [true, { heading, index }];
  byId("typed").hidden = true;
  byId("feedback").replaceChildren(
    element("h2", "best", heading),
    lineOf("Best", puzzle.solution, index, showSolution),
    element("p", "", element("b", "", `${puzzle.title} `), puzzle.reason),
    Object.assign(element("a", "", puzzle.source), { href: puzzle.link }),
  );
  drawCount();
}

function showSolution(index) {
  if (index < -1 || index >= puzzle.solution.length) return;
  reset();
  board.draw(puzzle.solution[index] ?? puzzle.frame, { slide: index >= 0 });
  conclude(isOver ? shown.heading : "The solution", index);
}

function play(move) {
  reset();
  const badge = board.badge(move.frame.last[1], move.solves ? "best" : "blunder", move.solves ? "✓" : "✕");
  board.draw(move.frame, { over: [badge] });
  if (move.solves) {
    if (!isHelped) solved.add(number);
    const isBest = move.frame.board === puzzle.solution[0].board;
    return conclude(isBest ? `${move.san} is the best move` : `${move.san} is good too`, isBest ? 0 : -1);
  }
  const verdict = move.san === puzzle.played ? "is what you played" : "is not it";
  byId("feedback").replaceChildren(element("h2", "blunder", `${move.san} ${verdict}. Try again.`));
  retry = setTimeout(draw, WRONG_MOVE_MS);
}

/** Plays the selected piece to a square, or asks what it becomes. False if it cannot go there. */
function moveTo(square) {
  const reaching = puzzle.legal.filter((move) => move.from === selected && move.to.includes(square));
  // In Chess960 a king's step may end where castling does; castling is then entered on the rook.
  const move = reaching.find((other) => other.to[0] === square) ?? reaching[0];
  if (!move?.promotion) {
    if (move) play(move);
    return Boolean(move);
  }
  draw();
  const choice = (option) => {
    const piece = shape("svg", { viewBox: "0 0 45 45" }, shape("use", { href: `#${puzzle.white ? "w" : "b"}${option.promotion}` }));
    return Object.assign(button("", () => play(option), piece), { title: option.san });
  };
  byId("promotion").replaceChildren(...[..."qrbn"].map((role) => choice(reaching.find((option) => option.promotion === role))));
  return true;
}

board.svg.addEventListener("pointerdown", (event) => {
  const square = board.squareAt(event);
  if (isOver || event.button !== 0 || (square !== selected && moveTo(square))) return;
  reset();
  selected = puzzle.legal.some((move) => move.from === square) ? square : null;
  isHeld = Boolean(selected);
  draw();
  if (isHeld) board.svg.setPointerCapture(event.pointerId);
});
board.svg.addEventListener("pointermove", (event) => {
  if (!isHeld) return;
  const [x, y] = board.point(event);
  const piece = board.svg.appendChild(board.drawn.get(selected));
  piece.setAttribute("x", x - SIDE / 2);
  piece.setAttribute("y", y - SIDE / 2);
});
for (const name of ["pointerup", "pointercancel"]) {
  board.svg.addEventListener(name, (event) => {
    const square = name === "pointerup" ? board.squareAt(event) : null;
    if (isHeld && (square === selected || !moveTo(square))) draw();
    isHeld = false;
  });
}

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  const bare = (text) => text.replace(/[x+#=!?\s-]/g, "").replace(/0/g, "O");
  const typed = bare(byId("entry").value);
  const spellings = (move) => [bare(move.san), ...move.to.map((to) => move.from + to + (move.promotion ?? ""))];
  const find = (fold) => puzzle.legal.find((move) => spellings(move).map(fold).includes(fold(typed)));
  const move = find((text) => text) ?? find((text) => text.toLowerCase());
  byId("entry").value = "";
  if (move) play(move);
  else byId("feedback").replaceChildren(element("h2", "muted", "That is not a legal move here."));
});

function hint() {
  if (isOver) return;
  reset();
  [selected, isHelped] = [puzzle.solution[0].last[0], true];
  draw();
}

const actions = { previous: () => open(number - 1), next: () => open(number + 1), hint, solution: () => showSolution(0) };
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
const stepSolution = (by) => () => isOver && showSolution(shown.index + by);
onKeys({ p: actions.previous, n: actions.next, h: hint, s: actions.solution, ArrowLeft: stepSolution(-1), ArrowRight: stepSolution(1) });
open(0);
