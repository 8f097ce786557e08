// Rows of bars. Each is a link to the games behind it, and says in words what it shows.

import type { ComponentChildren, VNode } from 'preact';

import type { Chances, Figure, GamesRecord, Slips, Stretch, TacticRow } from '../messages';
import { percent } from '../review/verdicts';
import { say, t } from '../shell/locale';
import { decimal, type Link, widthOf } from './figures';

/** A part of a bar that is narrower than this has no room for its number. */
const LEAST_LABELLED = 0.12;

function Chart({ title, headings, children }: { title: string; headings: string[]; children: ComponentChildren }): VNode {
  return (
    <section class="card chart">
      <h2>{title}</h2>
      <div class="columns faint" aria-hidden="true">
        {headings.map(heading => <span key={heading}>{heading}</span>)}
      </div>
      {children}
    </section>
  );
}

/** `score` and `accuracy` stand at the right of the picture. */
function Row(props: { figure: GamesRecord | Stretch; size: string; link: Link; children: ComponentChildren }): VNode {
  const { figure, size, link, children } = props;
  return (
    <a class="figure" href={link(figure)}>
      <span class="name">
        {say(figure.title)} <span class="faint">{size}</span>
      </span>
      {children}
      <span class="value"><span class="unseen">{t('insights-score')} </span>{percent(figure.score)}</span>
      <span class="value"><span class="unseen">{t('report-accuracy')} </span>{percent(figure.accuracy)}</span>
    </a>
  );
}

function RecordRow({ record, link }: { record: GamesRecord; link: Link }): VNode {
  const { wins, draws, losses, games } = record;
  const [decided, words] = [wins + draws + losses, t('insights-results', { wins, draws, losses })];
  return (
    <Row figure={record} size={t('games-count', { count: games })} link={link}>
      <span class="shares-won" role="img" aria-label={words} title={words}>
        {Object.entries({ wins, draws, losses }).map(([kind, count]) => (
          <span key={kind} class={kind} style={widthOf(count, decided)}>{count >= LEAST_LABELLED * decided && count}</span>
        ))}
      </span>
    </Row>
  );
}

const ofGames = (): string[] => [t('report-result'), t('insights-score'), t('report-accuracy')];

export function Records({ title, records, link }: { title: string; records: GamesRecord[]; link: Link }): VNode | null {
  if (records.length === 0) return null;
  return (
    <Chart title={title} headings={ofGames()}>
      {records.map(record => <RecordRow key={record.topic} record={record} link={link} />)}
    </Chart>
  );
}

export function Stretches({ title, stretches, link }: { title: string; stretches: Stretch[]; link: Link }): VNode | null {
  const worst = Math.max(...stretches.map(stretch => stretch.error_rate));
  if (stretches.length === 0) return null;
  return (
    <Chart title={title} headings={[t('insights-error-rate'), t('insights-score'), t('report-accuracy')]}>
      {stretches.map(stretch => (
        <Row key={stretch.topic} figure={stretch} size={t('insights-moves', { count: stretch.moves })} link={link}>
          <span class="rate">
            <span class="fill" style={widthOf(stretch.error_rate, worst)} />
            <span><span class="unseen">{t('insights-error-rate')} </span>{decimal(stretch.error_rate)}</span>
          </span>
        </Row>
      ))}
    </Chart>
  );
}

export function Tactics({ rows, link }: { rows: TacticRow[]; link: Link }): VNode | null {
  const most = Math.max(...rows.flatMap(({ allowed, missed }) => [allowed.count, missed.count]));
  const bar = (slips: Slips, kind: string): VNode => (
    <a class={`rate ${kind}`} href={slips.count > 0 ? link(slips) : undefined}>
      <span class="fill" style={widthOf(slips.count, most)} />
      <span><span class="unseen">{say(slips.title)} </span>{slips.count}</span>
    </a>
  );
  if (rows.length === 0) return null;
  return (
    <section class="card chart">
      <h2>{t('insights-tactics')}</h2>
      <div class="tactic columns faint" aria-hidden="true">
        <span />
        <span>{t('report-allowed')}</span>
        <span>{t('report-missed')}</span>
      </div>
      {rows.map(({ tactic, allowed, missed }) => (
        <div key={tactic} class="tactic">
          <span>{t('report-tactic', { tactic })}</span>
          {bar(allowed, 'allowed')}
          {bar(missed, 'missed')}
        </div>
      ))}
    </section>
  );
}

export function Conversion({ chances, link }: { chances: Chances[]; link: Link }): VNode | null {
  const turned = (figure: Figure): VNode => (
    <a key={figure.topic} class="turned" href={figure.games > 0 ? link(figure) : undefined}>
      {say(figure.title)} <strong>{figure.games}</strong>
    </a>
  );
  if (chances.length === 0) return null;
  return (
    <Chart title={t('insights-chances')} headings={ofGames()}>
      {chances.flatMap(({ reached, turned: figure }) => [<RecordRow key={reached.topic} record={reached} link={link} />, turned(figure)])}
      <p class="faint note">{t('insights-chances-means')}</p>
    </Chart>
  );
}
