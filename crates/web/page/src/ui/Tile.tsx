import type { ComponentChildren, VNode } from 'preact';

import { Piece } from '../board/Piece';

/** A link with a picture of a piece. Several go in an element of the class `tiles`. */
export function Tile(props: { href: string; role: string; title: string; variant?: string; children: ComponentChildren }): VNode {
  return (
    <a class="tile" href={props.href} data-variant={props.variant}>
      <Piece color="white" role={props.role} />
      <span>
        <strong>{props.title}</strong>
        {props.children}
      </span>
    </a>
  );
}
