import type { VNode } from 'preact';

import type { Session } from './session';

export function People(_: { session: Session }): VNode | null {
  return null;
}
