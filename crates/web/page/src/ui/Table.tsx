// A board with a panel: beside it on a wide screen, and under it on a tall one.

import type { ComponentChildren, VNode } from 'preact';

import { classes } from './dom';

interface Props {
  /** The page's heading, for a screen reader. */
  title?: string;
  class?: string;
  variant?: string;
  /** The board, perhaps after an evaluation bar. */
  stage: ComponentChildren;
  /** A row under the board. On a low screen one must scroll to it. */
  below?: ComponentChildren;
  /** The panel's parts, in a column. */
  children: ComponentChildren;
}

export function Table({ title, class: name, variant, stage, below, children }: Props): VNode {
  return (
    <div class={classes('table', name)} data-variant={variant}>
      {title && <h1 class="unseen">{title}</h1>}
      <div class="stage">{stage}</div>
      <div class="panel">{children}</div>
      {below && <div class="below">{below}</div>}
    </div>
  );
}
