// What the parts of the repertoire's page share.

import type { Signal } from '@preact/signals';

import type { Color, RepertoireChange, RepertoireRequest, RepertoireView } from '../messages';
import { Refusal } from '../shell/api';
import type { Walker } from './walk';

const CONFLICT = 409;

export interface Session {
  side: Color;
  /** The start of its routes. */
  route: string;
  view: RepertoireView;
  walker: Walker<RepertoireView>;
  /** The collection whose games are counted, or none for the user's own. */
  collection: Signal<string>;
  /** The chapter that new lines go to where there is a choice. */
  chapter: Signal<number | null>;
  /** With `done`, a toast says that and offers to undo it. */
  edit: (change: RepertoireChange, done?: string) => Promise<void>;
}

/** If another tab was quicker, this fails once the page shows how things stand. */
export async function sendEdit(walker: Walker<RepertoireView>, change: RepertoireChange): Promise<RepertoireView> {
  try {
    return await walker.send(({ revision }): Partial<RepertoireRequest> => ({ edit: { revision, change } }));
  } catch (error) {
    if (error instanceof Refusal && error.status === CONFLICT) await walker.send();
    throw error;
  }
}
