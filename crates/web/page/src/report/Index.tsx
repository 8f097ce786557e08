// The list of reviewed games.

import type { ComponentChild, VNode } from 'preact';

import type { Color, ListedReview } from '../messages';
import { Course } from '../review/Graph';
import { FAULTS, MARKS, nameOf, percent } from '../review/verdicts';
import { t } from '../shell/locale';
import { useTitle } from '../shell/router';

function both(cell: (side: Color) => ComponentChild): VNode {
  return (
    <>
      {cell('white')}
      <br />
      {cell('black')}
    </>
  );
}

function Row({ number, link, heading, course }: ListedReview): VNode {
  return (
    <tr>
      <td class="extra">{number}</td>
      <th scope="row">
        <a href={link}>{both(side => `${nameOf(heading, side)} ${heading[side].rating ? `(${heading[side].rating})` : ''}`)}</a>
      </th>
      <td>{heading.result}</td>
      <td>{both(side => percent(heading[side].accuracy))}</td>
      {FAULTS.map(fault => (
        <td key={fault} class={fault}>
          {both(side => heading[side][fault])}
        </td>
      ))}
      <td class="extra spark">
        <Course shares={course.map(chance => chance / 100)} />
      </td>
      <td class="extra words">
        {heading.opening}
        <br />
        <small class="faint">{heading.date}</small>
      </td>
    </tr>
  );
}

export function Index({ games, player }: { games: ListedReview[]; player: [string, string] | null }): VNode {
  useTitle(t('report-games'));
  return (
    <section class="report card">
      <h1>{t('report-games')}</h1>
      {player && <a href={player[1]}>{t('report-habits-of', { name: player[0] })}</a>}
      <div class="scrolled" role="group" aria-label={t('report-games')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th class="extra">{t('report-game')}</th>
              <th class="words">{t('report-players')}</th>
              <th>{t('report-result')}</th>
              <th>{t('report-accuracy')}</th>
              {FAULTS.map(fault => (
                <th key={fault} title={t('report-faults', { fault })} aria-label={t('report-faults', { fault })}>
                  {MARKS[fault]}
                </th>
              ))}
              <th class="extra words">{t('report-course')}</th>
              <th class="extra words">{t('report-opening')}</th>
            </tr>
          </thead>
          <tbody>
            {games.map(game => (
              <Row key={game.number} {...game} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
