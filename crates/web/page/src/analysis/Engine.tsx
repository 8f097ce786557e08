// The engine's live lines, and their switches.

import type { DrawShape } from '@lichess-org/chessground/draw';
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { arrow, numbered } from '../board/chess';
import type { AnalysisNews, AnalysisRequest, LineView, NodeKey } from '../messages';
import { useKeys } from '../shell/keys';
import { language, say, t } from '../shell/locale';
import { useSocket } from '../shell/socket';
import { Button } from '../ui/buttons';
import { Select, Toggle } from '../ui/fields';
import { ScoreBadge } from '../ui/score';
import { EVERY_MOVE, isEngineOn, lineCount } from './preferences';
import type { Session } from './session';

const SHOWN_PLIES = 14;
const MOST_ARROWS = 5;
/** A move gets an arrow if it gives up less than this share of the game. */
const ARROW_LOSS = 0.1;

/** What the engine last said, and of which node. */
export type Findings = AnalysisNews & { key: NodeKey; isThreat: boolean };

interface Props {
  session: Session;
  findings: Signal<Findings | undefined>;
}

export function engineArrows({ lines, isThreat }: Findings): DrawShape[] {
  return lines.slice(0, MOST_ARROWS).flatMap(({ score, moves: [first] }, rank) => {
    const closeness = 1 - Math.abs(score.share - (lines[0]?.score.share ?? 0)) / ARROW_LOSS;
    if (!first || closeness <= 0) return [];
    return [rank === 0 ? arrow(first, isThreat ? 'paleRed' : 'paleBlue') : arrow(first, 'paleGrey', Math.round(3 + 8 * closeness))];
  });
}

function Line({ line, onPlay }: { line: LineView; onPlay?: (moves: string[]) => unknown }): VNode {
  // The next report may change the line between the press and the release.
  const pressed = useRef<string[]>([]);
  const upTo = (index: number): string[] => line.moves.slice(0, index + 1).map(move => move.uci);
  return (
    <div class="line">
      <ScoreBadge score={line.score} />
      <span>
        {line.moves.slice(0, SHOWN_PLIES).map((move, index) => (
          <Button
            key={index}
            class="move"
            tabIndex={index === 0 ? 0 : -1}
            disabled={!onPlay}
            onPointerDown={() => (pressed.current = upTo(index))}
            onKeyDown={() => (pressed.current = [])}
            onClick={() => onPlay?.(pressed.current.length > 0 ? pressed.current.splice(0) : upTo(index))}
          >
            {numbered(move, index === 0)}
          </Button>
        ))}
      </span>
    </div>
  );
}

function progress({ lines: [best], remembered, done, nodesPerSecond, note }: Findings): string {
  const millions = (nodesPerSecond / 1e6).toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const speed = remembered ? t('engine-remembered') : !done && nodesPerSecond > 0 && t('engine-speed', { millions });
  return [best && t('engine-depth', { depth: best.depth }), speed, note && say(note)].filter(Boolean).join(' · ');
}

function Lines({ session, findings, isThreat }: Props & { isThreat: boolean }): VNode {
  const [here, key, lines] = [session.here.value, session.key.value, Number(lineCount.value)];
  const path = here?.score ? undefined : here?.path;
  const asked = useRef<{ key: NodeKey; request: AnalysisRequest }>({ key, request: { id: 0, lines, threat: isThreat, deeper: false } });
  const socket = useSocket<AnalysisRequest, AnalysisNews>('analysis', {
    greeting: () => asked.current.request,
    hear: news => {
      if (news.id === asked.current.request.id) findings.value = { ...news, key: asked.current.key, isThreat: asked.current.request.threat };
    },
  });
  const analyse = (deeper: boolean): void => {
    asked.current = { key, request: { id: asked.current.request.id + 1, path, lines, threat: isThreat, deeper } };
    socket.send(asked.current.request);
  };
  useLayoutEffect(() => {
    analyse(false);
    return () => void (findings.value = undefined);
  }, [key, path !== undefined, lines, isThreat]);

  const found = findings.value?.key === key ? findings.value : undefined;
  const play = found?.isThreat ? undefined : (moves: string[]) => session.play(moves, key);
  const best = found?.lines[0]?.moves[0];
  useKeys({ b: best && play && (() => play([best.uci])) });
  const { value: farewell } = socket.farewell;
  return (
    <>
      <p class="engine-status">
        <span>{farewell ? say(farewell) : here?.score ? t('engine-over') : found ? progress(found) : t('engine-thinking')}</span>
        {farewell && <Button class="link" onClick={() => socket.open()}>{t('shell-retry')}</Button>}
        {found?.done && best && <Button class="link" onClick={() => analyse(true)}>{t('engine-deeper')}</Button>}
      </p>
      <div class="lines" style={{ '--rows': lines }}>
        {here?.score && <div class="line"><ScoreBadge score={here.score} /></div>}
        {found?.lines.map((line, rank) => <Line key={rank} line={line} onPlay={play} />)}
      </div>
    </>
  );
}

export function Engine(props: Props): VNode {
  const isThreat = useSignal(false);
  const isOn = isEngineOn.value === 'true';
  const turn = (on: boolean): unknown => (isEngineOn.value = on ? 'true' : 'false');
  useKeys({ l: () => turn(!isOn), x: isOn && (() => (isThreat.value = !isThreat.value)) });
  const counts = (['1', '2', '3', '5'] as const).map(count => [count, t('engine-line-count', { count: Number(count) })] as const);
  return (
    <section class="engine" aria-label={t('engine-switch')}>
      <div class="row">
        <Toggle label={t('engine-switch')} checked={isOn} onChange={turn} />
        <Toggle label={t('engine-threat')} checked={isThreat.value} disabled={!isOn} onChange={on => (isThreat.value = on)} />
        <Select bare label={t('engine-lines')} options={[...counts, [EVERY_MOVE, t('engine-every-move')]]} value={lineCount.value} onChange={count => (lineCount.value = count)} />
      </div>
      {isOn && <Lines {...props} isThreat={isThreat.value} />}
    </section>
  );
}
