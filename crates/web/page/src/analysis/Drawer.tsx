// What is known of the position from elsewhere. Its sources are tabs, and only the one that shows asks the server.

import type { VNode } from 'preact';

import { t } from '../shell/locale';
import { Button } from '../ui/buttons';
import { Explorer } from './Explorer';
import { Grown } from './Grown';
import { People } from './People';
import { DRAWER_TABS, drawerTab } from './preferences';
import type { Session } from './session';

const PANELS = { explorer: Explorer, people: People, tree: Grown };
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A click gives a tab no focus, so after one the arrow keys still step through the game. */
function press(event: KeyboardEvent): void {
  const [step, list] = [STEPS[event.key], event.currentTarget as HTMLElement];
  if (!step) return;
  event.preventDefault();
  const index = (DRAWER_TABS.indexOf(drawerTab.peek()) + step + DRAWER_TABS.length) % DRAWER_TABS.length;
  drawerTab.value = DRAWER_TABS[index] ?? DRAWER_TABS[0];
  list.querySelectorAll('button')[index]?.focus();
}

export function Drawer({ session }: { session: Session }): VNode {
  const shown = drawerTab.value;
  const Panel = PANELS[shown];
  return (
    <>
      <div class="drawer-tabs" role="tablist" aria-label={t('drawer-title')} onKeyDown={press}>
        {DRAWER_TABS.map(tab => (
          <Button key={tab} id={`drawer-${tab}`} role="tab" aria-selected={tab === shown} tabIndex={tab === shown ? 0 : -1} onMouseDown={event => event.preventDefault()} onClick={() => (drawerTab.value = tab)}>
            {t(`drawer-${tab}`)}
          </Button>
        ))}
      </div>
      <div key={shown} class="drawer" role="tabpanel" aria-labelledby={`drawer-${shown}`} tabIndex={0}>
        <Panel session={session} />
      </div>
    </>
  );
}
