import type { VNode } from 'preact';

import type { GamesRecord } from '../messages';
import { percent } from '../review/verdicts';
import { language, t } from '../shell/locale';
import { decimal, type Link } from './figures';

import './insights.css';

/** The four figures for all the games. */
export function Headline({ record, link }: { record: GamesRecord; link: Link }): VNode {
  const figures = [
    [t('report-game-count'), record.games.toLocaleString(language.value)],
    [t('insights-score'), percent(record.score)],
    [t('report-accuracy'), percent(record.accuracy)],
    [t('insights-error-rate'), decimal(record.error_rate)],
  ];
  return (
    <a class="card headline" href={link(record)}>
      {figures.map(([name, value]) => (
        <span key={name}>
          <strong>{value}</strong> <span class="faint">{name}</span>
        </span>
      ))}
    </a>
  );
}
