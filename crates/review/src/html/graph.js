// White's winning chances through the game, with the faults and the phases.
class Graph {
  constructor(svg, onPick) {
    this.svg = svg;
    this.ply = 0;
    const plyAt = (event) => {
      const box = svg.getBoundingClientRect();
      return Math.round(((event.clientX - box.left) / box.width) * data.moves.length);
    };
    for (const name of ["pointerdown", "pointermove"]) {
      svg.addEventListener(name, (event) => event.buttons === 1 && onPick(plyAt(event)));
    }
    new ResizeObserver(() => this.draw()).observe(svg);
  }

  draw() {
    const { width, height } = this.svg.getBoundingClientRect();
    const x = (this.x = (ply) => (ply * width) / Math.max(data.moves.length, 1));
    const y = (ply) => 4 + ((100 - data.chances[ply]) * (height - 8)) / 100;
    const points = data.chances.map((_, ply) => `${x(ply)},${y(ply)}`).join(" ");
    const phases = data.moves.flatMap((move, index) =>
      move.phase === data.moves[index - 1]?.phase
        ? []
        : [
            shape("line", { x1: x(index), x2: x(index), y2: height, class: "rule" }),
            shape("text", { transform: `translate(${x(index) + 5} 6) rotate(90)` }, move.phase),
          ],
    );
    const dots = data.moves.flatMap((move, index) =>
      move.mark ? [shape("circle", { cx: x(index + 1), cy: y(index + 1), r: 4.5, class: move.verdict }, shape("title", {}, move.title))] : [],
    );
    this.cursor = shape("line", { y2: height, class: "cursor" });
    this.svg.replaceChildren(
      shape("polygon", { points: `0,${height} ${points} ${width},${height}` }),
      shape("line", { x2: width, y1: height / 2, y2: height / 2, class: "rule" }),
      ...phases,
      this.cursor,
      ...dots,
    );
    this.mark(this.ply);
  }

  mark(ply) {
    this.ply = ply;
    for (const end of ["x1", "x2"]) this.cursor?.setAttribute(end, this.x(ply));
  }
}
