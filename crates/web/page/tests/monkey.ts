// A careless user: clicks, double-clicks, drags and presses keys at random.

import { centreNow, dragBetween, numberingClicks } from './ferz';

/** Emptying the trash is the one loss that is meant, and the others leave the page. */
const SPARED = /Delete for good|Download|Export|Import PGN|Choose a file|Copy (FEN|PGN)|Settings/;
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Escape', 'Delete', 'f', 'u', 'r', 'h', 'b', 'ControlOrMeta+z'];

/** Runs in the page, and counts the requests that have had no answer yet. */
export function countRequests() {
  window.unanswered = 0;
  const { fetch, WebSocket } = window;
  window.fetch = (...given) => {
    window.unanswered++;
    const read = response => response.clone().arrayBuffer().then(() => response);
    return fetch(...given).then(read).finally(() => setTimeout(() => window.unanswered--));
  };
  window.WebSocket = class extends WebSocket {
    actions = 0;

    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => data.startsWith('{"answer"') && this.count(-1));
      this.addEventListener('close', () => this.count(-this.actions));
    }

    count(change) {
      this.actions += change;
      window.unanswered += change;
    }

    send(text) {
      if (text.startsWith('{"act"')) this.count(1);
      super.send(text);
    }
  };
}

export class Monkey {
  /** What it has done, for the report of a failure. */
  log = [];

  constructor(page, seed) {
    Object.assign(this, { page, state: seed });
  }

  /** From 0 up to `count`, by the minimal standard generator. */
  below(count) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % count;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  async pressControl() {
    const controls = await this.page.evaluate(() => {
      const within = document.querySelector('dialog[open]') ?? document.body;
      const found = [...within.querySelectorAll('button:enabled, a[href^="#"], summary, input[type=checkbox]')];
      window.controls = found.filter(control => control.checkVisibility() && !control.closest('body > header'));
      return window.controls.map(control => control.ariaLabel ?? control.textContent);
    });
    const [index, name] = this.pick([...controls.entries()].filter(([, name]) => !SPARED.test(name))) ?? [];
    if (index === undefined) return;
    const { x, y, width, height } = await this.page.evaluate(index => {
      window.controls[index].scrollIntoView({ block: 'nearest' });
      return window.controls[index].getBoundingClientRect().toJSON();
    }, index);
    const clickCount = this.pick([1, 1, 2]);
    this.log.push(`${clickCount === 1 ? 'click' : 'double-click'} ${name}`);
    await numberingClicks(this.page, () => this.page.mouse.click(x + width / 2, y + height / 2, { clickCount }));
  }

  squares(selector) {
    return this.page.evaluate(selector => [...document.querySelectorAll(`cg-board ${selector}`)].map(found => found.cgKey), selector);
  }

  /** The answer to an earlier click may take the board away at any time. */
  async click(square) {
    const point = await centreNow(this.page, square);
    if (point) await this.page.mouse.click(...point);
  }

  async drag(from, to) {
    const [start, end] = [await centreNow(this.page, from), await centreNow(this.page, to)];
    if (start && end) await dragBetween(this.page, start, end);
  }

  /** Tries pieces until one can move, and now and then drops it anywhere. */
  async move() {
    const pieces = await this.squares('piece');
    for (let tries = 0; tries < 4 && pieces.length > 0; tries++) {
      const from = this.pick(pieces);
      if (this.below(8) === 0) {
        const to = this.pick([...'abcdefgh']) + (1 + this.below(8));
        this.log.push(`drag ${from}${to}`);
        return this.drag(from, to);
      }
      await this.click(from);
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
      const to = this.pick(await this.squares('square.move-dest'));
      if (!to) continue;
      this.log.push(`move ${from}${to}`);
      return this.click(to);
    }
  }

  async pressKey() {
    const key = this.pick(KEYS);
    this.log.push(`press ${key}`);
    await this.page.keyboard.press(key);
  }

  act() {
    return this[this.pick(['pressControl', 'pressControl', 'pressControl', 'move', 'move', 'pressKey'])]();
  }
}
