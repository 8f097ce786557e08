// The engine's live lines, and their switches.

import { Channel } from '../api';
import { recall, remember } from '../memory';
import type { AnalysisNews, AnalysisRequest, LineView, Path, PlayedMove } from '../messages';
import { button, fill, h, select, toggle } from '../ui/dom';
import { numbered, scoreBadge } from '../ui/widgets';

const EVERY_MOVE = '256';
const SHOWN_PLIES = 14;

export class EnginePanel {
  readonly element: HTMLElement;
  /** The latest lines for the present position. */
  lines: LineView[] = [];
  readonly settings = { ...recall('engine', { isOn: true, lines: '3' }), threat: false };
  private readonly status = h('span.engine-status');
  private readonly list = h('div.lines');
  private channel?: Channel<AnalysisRequest, AnalysisNews>;
  private path?: Path;
  private id = 0;

  constructor(
    private readonly changed: () => void,
    private readonly play: (moves: PlayedMove[]) => void,
  ) {
    const set = (change: Partial<EnginePanel['settings']>): void => {
      remember('engine', Object.assign(this.settings, change));
      this.analyse(this.path);
    };
    const counts: [string, string][] = [['1', '1 line'], ['2', '2 lines'], ['3', '3 lines'], ['5', '5 lines'], [EVERY_MOVE, 'Every move']];
    const threat = toggle('Threat', false, threat => set({ threat }));
    threat.title = 'What the opponent would play after a pass';
    const switches = h(
      'div.row',
      toggle('Engine', this.settings.isOn, isOn => set({ isOn })),
      threat,
      select('Lines', counts, this.settings.lines, lines => set({ lines })),
    );
    this.element = h('section.engine', switches, this.status, this.list);
  }

  analyse(path: Path | undefined, deeper = false): void {
    const { isOn, threat } = this.settings;
    const lines = Number(this.settings.lines);
    this.path = path;
    this.id++;
    this.list.style.setProperty('--rows', String(isOn ? Math.min(lines, 6) : 0));
    this.status.hidden = !isOn;
    if (!deeper) this.show([], path ? 'Thinking…' : 'The game is over.');
    if (!isOn) return this.close();
    this.channel ??= new Channel('analysis', news => this.hear(news), reason => this.lose(reason));
    this.channel.send({ id: this.id, path, lines, threat, deeper });
  }

  /** Drops the lines at once, since they no longer fit the board. */
  forget(): void {
    this.id++;
    this.show([], 'Thinking…');
  }

  close(): void {
    this.channel?.close();
    this.channel = undefined;
  }

  private lose(reason: string): void {
    this.channel = undefined;
    fill(this.status, reason, button('Try again', () => this.analyse(this.path), 'link'));
  }

  private hear({ id, lines, nodesPerSecond, remembered, done, note }: AnalysisNews): void {
    if (id !== this.id) return;
    const depth = lines[0] && `Depth ${lines[0].depth}`;
    const speed = remembered ? 'remembered' : !done && nodesPerSecond > 0 && `${(nodesPerSecond / 1e6).toFixed(1)} million positions a second`;
    this.show(lines, [depth, speed, note].filter(Boolean).join(' · '));
    if (done && depth) this.status.append(button('Go deeper', () => this.analyse(this.path, true), 'link'));
  }

  private show(lines: LineView[], status: string): void {
    const row = (line: LineView): HTMLElement => {
      const moves = line.moves.slice(0, SHOWN_PLIES).map((move, index) =>
        // Not a click: the next report may replace the button between the press and the release.
        h(
          'button.move',
          { type: 'button', tabIndex: -1, disabled: this.settings.threat, onpointerup: () => this.play(line.moves.slice(0, index + 1)) },
          numbered(move, index === 0),
        ),
      );
      return h('div.line', scoreBadge(line.score), h('span', ...moves));
    };
    this.lines = lines;
    fill(this.status, status);
    fill(this.list, ...lines.map(row));
    this.changed();
  }
}
