// Steps through the game, and through the lines behind each verdict.
const FAULTS = ["inaccuracy", "mistake", "blunder"];
const PHRASES = {
  book: "is a book move",
  forced: "is forced",
  brilliant: "is brilliant",
  great: "is a great move",
  best: "is best",
  good: "is good",
  inaccuracy: "is an inaccuracy",
  mistake: "is a mistake",
  blunder: "is a blunder",
};
const board = Object.assign(new Board(byId("board")), { flipped: data.flipped });
const graph = new Graph(byId("graph"), (target) => go(target));
/** The plies played, and the place in a side line if one is open. */
let ply = 0;
let aside = null;

const cells = data.moves.map((move, index) =>
  button(move.mark ? move.verdict : "", () => go(index + 1), move.san + move.mark, element("small", "", move.score)),
);
data.moves.forEach((move, index) => {
  if (move.white || index === 0) byId("moves").append(element("span", "number", move.number));
  if (!move.white && index === 0) byId("moves").append(element("span", "", ""));
  byId("moves").append(cells[index]);
});

function clockText(seconds) {
  const two = (value) => String(value).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return (minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes) + `:${two(seconds % 60)}`;
}

function drawPlayer(id, white) {
  const clock = data.moves.slice(0, ply).findLast((move) => move.white === white)?.clock;
  byId(id).replaceChildren(
    element("i", `disc ${white ? "white" : "black"}`),
    element("span", "", data.names[white ? 0 : 1]),
    clock == null ? "" : element("time", "", clockText(clock)),
  );
}

function drawVerdict(move) {
  const parts = [];
  if (move) {
    const heading = element("span", move.verdict, `${move.title} ${PHRASES[move.verdict]}`);
    parts.push(element("h2", "", heading, element("b", "score", move.score)));
    if (move.reason) parts.push(element("p", "", move.reason));
    const cost = move.loss >= 1.5 ? ` ${move.san} costs ${Math.round(move.loss)} points of winning chance.` : "";
    if (move.arrow) parts.push(element("p", "muted", `${move.best} was best (${move.best_score}).${cost}`));
    for (const [name, frames] of [["Why", move.shown], ["Best", move.better]]) {
      const current = aside?.frames === frames ? aside.index : -1;
      if (frames.length) parts.push(lineOf(name, frames, current, (index) => showAside(frames, index)));
    }
  } else {
    const help = "Step with the arrow keys, or pick a move or a point on the graph. N goes to the next fault.";
    parts.push(element("h2", "", "Start"), element("p", "muted", data.moves.length ? help : "This game has no moves."));
  }
  const { note } = move ?? data;
  if (note) parts.push(element("blockquote", "", note));
  byId("verdict").replaceChildren(...parts);
}

function draw(slide) {
  const move = data.moves[ply - 1];
  const over = [];
  if (move && !aside) {
    const reply = FAULTS.includes(move.verdict) && move.shown[1];
    if (move.arrow) over.push(board.arrow(move.arrow, "better"));
    if (reply) over.push(board.arrow(reply.last, "reply"));
    if (move.mark) over.push(board.badge(move.frame.last[1], move.verdict, move.mark));
  }
  board.draw(aside?.frames[aside.index] ?? move?.frame ?? data.start, { over, slide });
  board.svg.classList.toggle("aside", Boolean(aside));
  byId("gauge").classList.toggle("flipped", board.flipped);
  byId("gauge").firstChild.style.height = `${data.chances[ply]}%`;
  drawPlayer("top", board.flipped);
  drawPlayer("bottom", !board.flipped);
  drawVerdict(move);
  graph.mark(ply);
  cells.forEach((cell, index) => cell.classList.toggle("current", index === ply - 1));
  byId("moves").scrollTop = (cells[ply - 1]?.offsetTop ?? 0) - byId("moves").clientHeight / 2;
}

function go(target) {
  const next = Math.max(0, Math.min(target, data.moves.length));
  const slide = next === ply + 1;
  [ply, aside] = [next, null];
  draw(slide);
}

/** Stepping back from a side line's first move returns to the game. */
function showAside(frames, index) {
  if (index >= frames.length) return;
  const slide = index > (aside?.frames === frames ? aside.index : -1);
  aside = index < 0 ? null : { frames, index };
  draw(slide);
}

function step(by) {
  if (aside) showAside(aside.frames, aside.index + by);
  else go(ply + by);
}

/** Goes to the next move that passes a test, round the end of the game if need be. */
function seek(test, forward = true) {
  const plies = data.moves.flatMap((move, index) => (test(move) ? [index + 1] : []));
  if (!forward) plies.reverse();
  if (plies.length) go(plies.find((other) => (forward ? other > ply : other < ply)) ?? plies[0]);
}

const isFault = (move) => FAULTS.includes(move.verdict);
const actions = {
  first: () => go(0),
  last: () => go(data.moves.length),
  back: () => step(-1),
  forward: () => step(1),
  fault: () => seek(isFault),
  flip: () => {
    board.flipped = !board.flipped;
    draw(false);
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("fault").disabled = !data.moves.some(isFault);
for (const count of document.querySelectorAll("[data-verdict]")) {
  const { side, verdict } = count.dataset;
  count.addEventListener("click", () => seek((move) => move.verdict === verdict && move.white === (side === "white")));
}
const openLine = (name) => () => ply > 0 && showAside(data.moves[ply - 1][name], 0);
onKeys({
  Home: actions.first,
  End: actions.last,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  Escape: () => go(ply),
  f: actions.flip,
  n: actions.fault,
  p: () => seek(isFault, false),
  w: openLine("shown"),
  b: openLine("better"),
});
const followAddress = () => go(parseInt(location.hash.slice(1), 10) || 0);
addEventListener("hashchange", followAddress);
followAddress();
