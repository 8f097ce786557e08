// Taking back, hints, draws and resigning.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import type { Color, GameView } from '../messages';
import { useKeys } from '../shell/keys';
import { t } from '../shell/locale';
import { Action, Button } from '../ui/buttons';
import { Dialog } from '../ui/Dialog';
import type { Game } from './game';
import { playerName } from './names';

type Deed = 'resign' | 'offerDraw';

/** Two people share the screen, and either may act at any time. Against Ferz it only asks whether it is meant. */
function Question({ game, view, deed, onClose }: { game: Game; view: GameView; deed: Deed; onClose: () => void }): VNode {
  const { person } = game;
  const by = (side: Color): Promise<void> => {
    onClose();
    return game.act(deed === 'resign' ? { resign: side } : { offerDraw: side });
  };
  const nameOf = (side: Color): string => [...new Set([t(`word-${side}`), playerName(view[side].name)])].join(': ');
  return (
    <Dialog title={t(person ? 'play-resign-question' : deed === 'resign' ? 'play-who-resigns' : 'play-who-offers')} onClose={onClose}>
      <div class="row end">
        <Button onClick={onClose}>{t('shell-cancel')}</Button>
        {(person ? [person] : (['white', 'black'] as const)).map(side => (
          <Button key={side} class={deed === 'resign' ? 'danger' : 'primary'} onClick={() => by(side)}>
            {person ? t('play-resign') : nameOf(side)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Actions({ game, view }: { game: Game; view: GameView }): VNode {
  const asking = useSignal<Deed>();
  const { person } = game;
  const isLive = game.isLive.value;
  const isGoing = isLive && view.phase !== 'over';
  const undo = isLive && view.canUndo && (() => game.act('undo'));
  const redo = isLive && view.undone.length > 0 && (() => game.act('redo'));
  const hint = isLive && view.phase === 'person' && (() => (game.look(Infinity), game.act('hint')));
  const hurry = isLive && view.phase === 'thinking' && (() => game.act('moveNow'));
  const draw = isGoing && (() => (person ? game.act({ offerDraw: person }) : (asking.value = 'offerDraw')));
  const resign = isGoing && (() => (asking.value = 'resign'));
  useKeys({ u: undo, 'mod+z': undo, r: redo, 'mod+y': redo, 'mod+shift+z': redo, h: hint, m: hurry });
  useLayoutEffect(() => void (asking.value = undefined), [isGoing]);

  // A button that is out of use keeps the focus, so that the keyboard does not lose its place at every move.
  const wired = (act: false | (() => unknown)): { 'aria-disabled': boolean; onClick: () => unknown } => ({ 'aria-disabled': !act, onClick: () => act && act() });
  return (
    <div class="actions">
      <Action icon="undo" label={t('play-take-back')} repeats {...wired(undo)} />
      <Action icon="redo" label={t('play-redo')} repeats {...wired(redo)} />
      <Action icon="hint" label={t('play-hint')} {...wired(hint)} />
      {person && <Action icon="hurry" label={t('play-move-now')} {...wired(hurry)} />}
      <Action icon="draw" label={t('play-draw')} {...wired(draw)} />
      <Action icon="resign" label={t('play-resign')} {...wired(resign)} />
      {asking.value && <Question game={game} view={view} deed={asking.value} onClose={() => (asking.value = undefined)} />}
    </div>
  );
}
