// Two courses of lessons. The server sets the tasks, judges the moves and keeps the stars.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';

import type { Course } from '../messages';
import { useAnswer } from '../shell/api';
import { t } from '../shell/locale';
import type { PageProps } from '../shell/router';
import { ErrorPage, Pending } from '../ui/Problem';
import { Contents } from './Contents';
import { oldStarsAdopted } from './oldStars';
import { Task } from './Task';
import './learn.css';

export function LearnPage({ path: [name, number = '1'], query }: PageProps): VNode {
  const { answer: course, error, refresh } = useAnswer<Course>('lessons');
  useEffect(() => {
    void oldStarsAdopted.then(wereAny => wereAny && refresh());
    // Another tab may have won stars meanwhile.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  if (!course) return <Pending error={error} />;
  if (!name) return <Contents course={course} asked={Number(query.get('course'))} />;
  const index = course.lessons.findIndex(lesson => lesson.name === name);
  const lesson = course.lessons[index];
  const following = course.lessons.find((other, place) => place > index && other.course === lesson?.course);
  if (lesson?.tasks[Number(number) - 1]) return <Task lesson={lesson} number={Number(number)} following={following} onSolved={refresh} />;
  return (
    <ErrorPage error={{ id: 'learn-no-lesson', args: {} }}>
      <a class="button" href="#/learn">
        {t('learn-all-lessons')}
      </a>
    </ErrorPage>
  );
}
