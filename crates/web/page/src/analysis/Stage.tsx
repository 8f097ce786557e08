// The board, with the evaluation bar, the engine's arrows and the user's own.

import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { Board } from '../board/Board';
import { viewOf } from '../board/chess';
import type { Drawing, DrawingBrush, NodeKey } from '../messages';
import { EvaluationBar } from '../ui/score';
import { engineArrows, type Findings } from './Engine';
import { glyphBadges } from './glyphs';
import { isEngineOn } from './preferences';
import type { Session } from './session';

export function shapeOf({ from, to, brush }: Drawing): DrawShape {
  return { orig: from as Key, dest: from === to ? undefined : (to as Key), brush };
}

export function drawingOf({ orig, dest, brush }: DrawShape): Drawing {
  return { from: orig, to: dest ?? orig, brush: brush as DrawingBrush };
}

export function Stage({ session, findings, pen }: { session: Session; findings: Signal<Findings | undefined>; pen?: DrawingBrush }): VNode {
  const [key, node, here, orientation] = [session.key.value, session.node.value, session.here.value, session.orientation.value];
  const found = findings.value?.key === key ? findings.value : undefined;
  // Shown until the server has it, so that the next arrow is added to these and not to those before.
  const sketch = useSignal<{ key: NodeKey; drawings: Drawing[] }>();
  const draw = async (shapes: DrawShape[]): Promise<void> => {
    const sent = (sketch.value = { key, drawings: shapes.map(drawingOf) });
    await session.edit({ kind: 'draw', drawings: sent.drawings }, key).finally(() => sketch.peek() === sent && (sketch.value = undefined));
  };
  const drawings = sketch.value?.key === key ? sketch.value.drawings : node?.notes?.drawings;
  const view = here?.board ?? viewOf(session.board.value.start, node?.move ?? undefined);
  return (
    <>
      <EvaluationBar score={here?.score ?? (found?.isThreat ? undefined : found?.lines[0]?.score)} orientation={orientation} off={!here?.score && (isEngineOn.value === 'false' || found?.isThreat)} />
      <Board
        view={view}
        orientation={orientation}
        last={node?.move}
        movable={here && view.turn}
        onMove={move => session.play([move], key)}
        shapes={[...(found ? engineArrows(found) : []), ...glyphBadges(node)]}
        drawn={drawings?.map(shapeOf)}
        onDraw={draw}
        pen={pen}
      />
    </>
  );
}
