// The script of the files that `ferz review` writes. Each has its data in an element, and no server.

import '../styles';
import './report.css';

import { render, type VNode } from 'preact';

import type { ReportFile } from '../messages';
import { Review } from '../review/Review';
import { Frame } from '../shell/Frame';
import { catalogue, t } from '../shell/locale';
import { visit } from '../shell/router';
import { Habits } from './Habits';
import { Index } from './Index';

catalogue.value = import.meta.glob<string>('../../../../locale/messages/*/{words,shell,reasons,review,human}.ftl', { query: '?raw', import: 'default', eager: true });
const file = JSON.parse(document.getElementById('data')?.textContent ?? '') as ReportFile;

/** The address ends in the number of the ply or the puzzle. */
function keep(number: number): void {
  history.replaceState(null, '', `#${number}`);
}

function Page({ number }: { number: number }): VNode {
  switch (file.page) {
    case 'game':
      return <Review report={file.report} start={{ ply: number }} onRest={({ ply }) => keep(ply)} />;
    case 'player':
      return <Habits report={file.report} start={number} onOpen={keep} />;
    case 'index':
      return <Index games={file.games} player={file.player} />;
  }
}

function Report(): VNode {
  const index = file.page === 'index' ? null : file.index;
  const engine = document.querySelector<HTMLMetaElement>('meta[name=generator]')?.content;
  return (
    <Frame links={index && <a href={index}>{t('report-all-games')}</a>}>
      <Page key={visit.value.number} number={Number(visit.value.name)} />
      <p class="credit faint">{t('report-credit', { engine })}</p>
    </Frame>
  );
}

render(<Report />, document.body);
