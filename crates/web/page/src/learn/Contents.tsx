import { Fragment, type VNode } from 'preact';

import type { Course, LessonView } from '../messages';
import { say, t } from '../shell/locale';
import { useTitle } from '../shell/router';
import { Problem } from '../ui/Problem';
import { Tile } from '../ui/Tile';
import { VariantTiles } from '../variants/variants';

const solvedIn = (lesson: LessonView): number => lesson.tasks.filter(task => task.solved).length;
const isUnfinished = (lesson: LessonView): boolean => solvedIn(lesson) < lesson.tasks.length;
const COURSES = [1, 2];

/** The label and the address of what to do once a course is finished. */
export function afterCourse(course: number): [string, string] {
  return course === 1 ? [t('learn-first-game'), 'play/new?level=200'] : [t('learn-on-to-puzzles'), 'puzzles'];
}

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

/** The course that was asked for, or else the second for one who has begun it or finished the first. */
function shownCourse(lessons: LessonView[], asked: number): number {
  if (COURSES.includes(asked)) return asked;
  const hasGoneOn = lessons.some(lesson => lesson.course === 2 && solvedIn(lesson) > 0);
  return hasGoneOn ? 2 : (lessons.find(isUnfinished)?.course ?? 2);
}

export function Contents({ course: { lessons: all, trouble }, asked }: { course: Course; asked: number }): VNode {
  useTitle(t('learn-title'));
  const shown = shownCourse(all, asked);
  const lessons = all.filter(lesson => lesson.course === shown);
  const [label, route] = afterCourse(shown);
  const solved = lessons.reduce((sum, lesson) => sum + solvedIn(lesson), 0);
  const total = lessons.flatMap(lesson => lesson.tasks).length;
  const next = lessons.find(isUnfinished);
  const sections = [...new Set(lessons.map(lesson => say(lesson.section)))];
  return (
    <section class="wide stack syllabus">
      <div class="row">
        <h1>{t('learn-heading')}</h1>
        <p class="grow faint">{t('learn-stars', { solved, total })}</p>
        <a class="button primary" href={next ? addressOf(next) : `#/${route}`}>
          {next ? t(solved ? 'learn-continue' : 'learn-begin', { lesson: next.title }) : label}
        </a>
      </div>
      <nav class="courses" aria-label={t('learn-courses')}>
        {COURSES.map(course => (
          <a key={course} href={`#/learn?course=${course}`} aria-current={course === shown ? 'page' : undefined}>
            {t(`learn-course-${course}`)}
          </a>
        ))}
      </nav>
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
