import type { VNode } from 'preact';

import './editor.css';

export function EditorPage(): VNode {
  return <section />;
}
