import type { VNode } from 'preact';

import './analysis.css';

export function AnalysisPage(): VNode {
  return <section />;
}
