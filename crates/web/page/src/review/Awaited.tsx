// Asks the server for something that takes a while, and shows how far it has come.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import type { ReviewNews, ReviewRequest } from '../messages';
import { t } from '../shell/locale';
import { useTitle } from '../shell/router';
import { useSocket } from '../shell/socket';
import { Button } from '../ui/buttons';
import { ErrorPage } from '../ui/Problem';

type Result = Exclude<ReviewNews, { done: number }>;

function Progress({ title, done }: { title: string; done: number }): VNode {
  useTitle(title);
  return (
    <section class="card narrow">
      <h1>{title}</h1>
      <progress max={1} value={done} aria-label={title} />
    </section>
  );
}

export function Awaited({ request, title, children }: { request: ReviewRequest; title: string; children: (result: Result) => VNode | false }): VNode | false {
  const news = useSignal<ReviewNews>({ done: 0 });
  const socket = useSocket<ReviewRequest, ReviewNews>('review', {
    greeting: () => request,
    hear: heard => {
      news.value = heard;
      if (!('done' in heard)) socket.close();
    },
  });
  if (!('done' in news.value)) return children(news.value);
  if (!socket.farewell.value) return <Progress title={title} done={news.value.done} />;
  return (
    <ErrorPage error={socket.farewell.value}>
      <Button onClick={() => socket.open()}>{t('shell-retry')}</Button>
    </ErrorPage>
  );
}
