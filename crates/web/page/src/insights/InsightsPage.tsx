// `#/insights` and `#/insights/games?topic=...`. The address holds the selection: `speed`, `colour` and `last`.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { CoachNav } from '../home/CoachNav';
import { ReviewProgress } from '../home/Progress';
import { changes, useWork } from '../home/work';
import type { Insights } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import { type PageProps, rename, useTitle } from '../shell/router';
import { Select } from '../ui/fields';
import { Pending } from '../ui/Problem';
import { AdviceList } from './Advice';
import { Conversion, Records, Stretches, Tactics } from './Charts';
import { EvidenceList } from './Evidence';
import type { Link } from './figures';
import { Headline } from './Headline';
import { Trend } from './Trend';

const CHOICES = { speed: ['bullet', 'blitz', 'rapid', 'classical', 'daily'], colour: ['white', 'black'], last: ['20', '100', '500'] };

type Selection = Record<keyof typeof CHOICES, string>;

function selectionIn(query: URLSearchParams): Selection {
  const chosen = (name: keyof Selection): string => CHOICES[name].find(choice => choice === query.get(name)) ?? '';
  return { speed: chosen('speed'), colour: chosen('colour'), last: chosen('last') };
}

function queryOf(selection: Selection): string {
  return new URLSearchParams(Object.entries(selection).filter(([, value]) => value)).toString();
}

function Pictures({ insights, link }: { insights: Insights; link: Link }): VNode {
  const { overall, least_games: least } = insights;
  if (!overall) {
    return (
      <section class="card">
        <p class="empty">
          {t('insights-too-few', { least, count: insights.games })} <a href="#/coach">{t('insights-get-games')}</a>
        </p>
      </section>
    );
  }
  return (
    <>
      <Headline record={overall} link={link} />
      <Trend periods={insights.trend} change={insights.accuracy_change} link={link} />
      <div class="charts">
        <Records title={t('insights-by-colour')} records={insights.colours} link={link} />
        <Records title={t('insights-by-speed')} records={insights.speeds} link={link} />
        <Records title={t('report-by-opening')} records={insights.openings} link={link} />
        <Conversion chances={[insights.won, insights.lost].filter(chances => chances !== null)} link={link} />
        <Stretches title={t('report-by-phase')} stretches={insights.phases} link={link} />
        <Stretches title={t('report-by-clock')} stretches={insights.clock} link={link} />
        <Tactics rows={insights.tactics} link={link} />
      </div>
      <p class="faint note">{t('report-error-means')} {t('insights-how')}</p>
      <AdviceList advice={insights.advice} link={link} />
    </>
  );
}

function Figures({ start }: { start: Selection }): VNode {
  useTitle(t('shell-coach-insights'));
  useWork();
  const selection = useSignal(start);
  const query = queryOf(selection.value);
  const { answer: insights, error } = useAnswer<Insights>(`insights?${query}&changes=${changes.value}`);
  const select = (name: keyof Selection, label: string, any: string, text: (choice: string) => string): VNode => {
    const choose = (choice: string): void => rename(`insights?${queryOf((selection.value = { ...selection.value, [name]: choice }))}`);
    return <Select bare label={label} options={[['', any], ...CHOICES[name].map(choice => [choice, text(choice)] as const)]} value={selection.value[name]} onChange={choose} />;
  };
  if (!insights) return <Pending error={error} />;
  return (
    <div class="stack wide insights">
      <div class="row">
        <h1 class="grow">{t('shell-coach-insights')}</h1>
        <div class="row selection">
          {select('speed', t('insights-by-speed'), t('insights-any-speed'), speed => t('insights-speed', { speed }))}
          {select('colour', t('insights-by-colour'), t('insights-any-colour'), side => t('insights-as', { side }))}
          {select('last', t('insights-which'), t('insights-all'), count => t('insights-last', { count }))}
        </div>
      </div>
      <ReviewProgress waiting={insights.waiting} />
      <Pictures insights={insights} link={({ topic }) => `#/insights/games?${query}&topic=${encodeURIComponent(topic)}`} />
    </div>
  );
}

export function InsightsPage({ path, query }: PageProps): VNode {
  const [selection, page] = [selectionIn(query), Math.min(1e6, Math.max(0, Number.parseInt(query.get('page') ?? '') || 0))];
  return (
    <>
      <CoachNav />
      {path[0] === 'games' ? <EvidenceList topic={query.get('topic') ?? 'all'} selection={queryOf(selection)} start={page} /> : <Figures start={selection} />}
    </>
  );
}
