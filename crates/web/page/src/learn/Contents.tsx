import { Fragment, type VNode } from 'preact';

import type { Course, LessonView } from '../messages';
import { say, t } from '../shell/locale';
import { useTitle } from '../shell/router';
import { Problem } from '../ui/Problem';
import { Tile } from '../ui/Tile';
import { VariantTiles } from '../variants/variants';

const solvedIn = (lesson: LessonView): number => lesson.tasks.filter(task => task.solved).length;

/** A lesson opens at its first unsolved task. */
function addressOf({ name, tasks }: LessonView): string {
  return `#/learn/${name}/${Math.max(0, tasks.findIndex(task => !task.solved)) + 1}`;
}

function LessonTile({ lesson }: { lesson: LessonView }): VNode {
  const [solved, total] = [solvedIn(lesson), lesson.tasks.length];
  return (
    <Tile href={addressOf(lesson)} role={lesson.role} title={say(lesson.title)}>
      <span class="faint">{say(lesson.summary)}</span>
      <span class="stars" role="img" aria-label={t('learn-stars', { solved, total })}>
        {'★'.repeat(solved)}
        <span>{'☆'.repeat(total - solved)}</span>
      </span>
    </Tile>
  );
}

export function Contents({ course: { lessons, trouble } }: { course: Course }): VNode {
  useTitle(t('learn-title'));
  const solved = lessons.reduce((sum, lesson) => sum + solvedIn(lesson), 0);
  const total = lessons.flatMap(lesson => lesson.tasks).length;
  const next = lessons.find(lesson => solvedIn(lesson) < lesson.tasks.length);
  const sections = [...new Set(lessons.map(lesson => say(lesson.section)))];
  return (
    <section class="wide stack syllabus">
      <div class="row">
        <h1>{t('learn-heading')}</h1>
        <p class="grow faint">{t('learn-stars', { solved, total })}</p>
        <a class="button primary" href={next ? addressOf(next) : '#/play/new?level=200'}>
          {next ? t(solved ? 'learn-continue' : 'learn-begin', { lesson: next.title }) : t('learn-first-game')}
        </a>
      </div>
      <Problem error={trouble} />
      {sections.map(section => (
        <Fragment key={section}>
          <h2>{section}</h2>
          <div class="tiles">{lessons.map(lesson => say(lesson.section) === section && <LessonTile key={lesson.name} lesson={lesson} />)}</div>
        </Fragment>
      ))}
      <h2>{t('learn-other-games')}</h2>
      <VariantTiles />
    </section>
  );
}
