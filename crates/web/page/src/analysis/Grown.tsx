import type { VNode } from 'preact';

import type { Session } from './session';

export function Grown(_: { session: Session }): VNode | null {
  return null;
}
