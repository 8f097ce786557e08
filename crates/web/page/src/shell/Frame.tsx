// What surrounds every page. It needs no server, so a report that is opened from a file has it too.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';

import { IconButton } from '../ui/buttons';
import { Confirmation } from '../ui/Dialog';
import { Toasts } from '../ui/Toasts';
import { connection } from './connection';
import { t } from './locale';
import { Settings } from './Settings';

interface FrameProps {
  home?: string;
  links?: ComponentChildren;
  /** Shows whose profile this is. */
  badge?: ComponentChildren;
  onProfiles?: () => void;
  children: ComponentChildren;
}

export function Frame({ home, links, badge, onProfiles, children }: FrameProps): VNode {
  const isSetting = useSignal(false);
  return (
    <>
      <header class="top">
        <a class="brand" href={home}>
          Ferz
        </a>
        {links && <nav>{links}</nav>}
        {badge}
        <IconButton icon="settings" label={t('shell-settings')} onClick={() => (isSetting.value = true)} />
      </header>
      <main>{children}</main>
      {isSetting.value && <Settings onProfiles={onProfiles} onClose={() => (isSetting.value = false)} />}
      <Confirmation />
      <Toasts />
    </>
  );
}

/** Lies over the header, so that nothing moves under the pointer when it comes or goes. */
export function Offline(): VNode | null {
  if (connection.value === 'open') return null;
  return (
    <p class="offline" role="alert">
      {t(`shell-connection-${connection.value}`)}
    </p>
  );
}
