// The board, and what the pages share. The rules are not here: every position comes ready made in `data`.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

/** An element whose string children are text, never markup. */
function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function button(className, onClick, ...children) {
  const node = element("button", className, ...children);
  node.addEventListener("click", onClick);
  return node;
}

/** Runs the action named by a key, unless the key is meant for the browser or a text box. */
function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.tagName === "INPUT") return;
    event.preventDefault();
    action();
  });
}

/** The pieces of a frame by square, as the names of their drawings. */
function piecesOf(frame) {
  const pieces = new Map();
  frame.board.split("/").forEach((row, index) => {
    [...row.replace(/\d/g, (count) => " ".repeat(count))].forEach((letter, file) => {
      if (letter !== " ") pieces.set("abcdefgh"[file] + (8 - index), (letter < "a" ? "w" : "b") + letter.toLowerCase());
    });
  });
  return pieces;
}

const SIDE = 100;
const SLIDE_MS = 160;

class Board {
  constructor(svg) {
    this.svg = svg;
    this.flipped = false;
    this.drawn = new Map();
    svg.setAttribute("viewBox", `0 0 ${8 * SIDE} ${8 * SIDE}`);
  }

  corner(square) {
    const [file, rank] = [square.charCodeAt(0) - 97, square[1] - 1];
    return this.flipped ? [(7 - file) * SIDE, rank * SIDE] : [file * SIDE, (7 - rank) * SIDE];
  }

  centre(square) {
    return this.corner(square).map((edge) => edge + SIDE / 2);
  }

  /** Where a pointer is, in the board's units. */
  point(event) {
    const box = this.svg.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top].map((pixels) => (pixels * 8 * SIDE) / box.width);
  }

  squareAt(event) {
    const [column, row] = this.point(event).map((units) => Math.floor(units / SIDE));
    if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return null;
    return this.flipped ? "hgfedcba"[column] + (row + 1) : "abcdefgh"[column] + (8 - row);
  }

  tile(square, className) {
    const [x, y] = this.corner(square);
    return shape("rect", { x, y, width: SIDE, height: SIDE, class: className });
  }

  spot(square, r, className) {
    const [cx, cy] = this.centre(square);
    return shape("circle", { cx, cy, r, class: className });
  }

  ground() {
    const [tiles, labels] = [[], []];
    for (let index = 0; index < 64; index++) {
      const square = "abcdefgh"[index % 8] + ((index >> 3) + 1);
      const [x, y] = this.corner(square);
      const shade = (index + (index >> 3)) % 2 ? "light" : "dark";
      tiles.push(this.tile(square, shade));
      if (y === 7 * SIDE) labels.push(shape("text", { x: x + 4, y: y + 95, class: `on-${shade}` }, square[0]));
      if (x === 7 * SIDE) labels.push(shape("text", { x: x + 86, y: y + 18, class: `on-${shade}` }, square[1]));
    }
    return [...tiles, ...labels];
  }

  arrow([from, to], className) {
    const [[x1, y1], [x2, y2]] = [this.centre(from), this.centre(to)];
    const tip = Math.hypot(x2 - x1, y2 - y1) - 6;
    const neck = tip - 42;
    return shape("path", {
      d: `M18,-8H${neck}V-26L${tip},0L${neck},26V8H18Z`,
      transform: `translate(${x1} ${y1}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`,
      class: `arrow ${className}`,
    });
  }

  badge(square, className, mark) {
    const [x, y] = this.corner(square);
    const transform = `translate(${Math.min(x + 90, 8 * SIDE - 22)} ${Math.max(y + 10, 22)})`;
    return shape("g", { transform, class: `badge ${className}` }, shape("circle", { r: 20 }), shape("text", { y: 8 }, mark));
  }

  /** `under` and `over` are shapes to go below and above the pieces. */
  draw(frame, { under = [], over = [], slide = false } = {}) {
    this.drawn.clear();
    for (const [square, piece] of piecesOf(frame)) {
      const [x, y] = this.corner(square);
      this.drawn.set(square, shape("use", { href: `#${piece}`, x, y, width: SIDE, height: SIDE, "data-square": square }));
    }
    const last = (frame.last ?? []).map((square) => this.tile(square, "last"));
    const check = frame.check ? [this.spot(frame.check, 42, "check")] : [];
    this.svg.replaceChildren(...this.ground(), ...last, ...check, ...under, ...this.drawn.values(), ...over);
    if (slide && frame.last && !matchMedia("(prefers-reduced-motion)").matches) {
      const [[x1, y1], [x2, y2]] = frame.last.map((square) => this.corner(square));
      const path = { transform: [`translate(${x1 - x2}px, ${y1 - y2}px)`, "none"] };
      this.drawn.get(frame.last[1])?.animate(path, { duration: SLIDE_MS, easing: "ease-out" });
    }
  }
}

/** A line of moves as buttons, of which `current` is marked. */
function lineOf(name, frames, current, show) {
  const moves = frames.map((frame, index) => button(index === current ? "current" : "", () => show(index), frame.label));
  return element("p", "line", element("small", "", name), ...moves);
}
