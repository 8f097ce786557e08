// Errors, in a person's words. An error here is a `Refusal`, a `Message`, or a fault of the page's own.

import type { ComponentChildren, VNode } from 'preact';

import { Refusal } from '../shell/api';
import { isMessage, say, t } from '../shell/locale';
import { useTitle } from '../shell/router';

export function explain(error: unknown): string {
  if (error instanceof Refusal) return say(error.reason);
  if (isMessage(error)) return say(error);
  console.error('Unexpected:', error);
  return t('shell-unexpected');
}

/** Nothing, if there is no error. */
export function Problem({ error }: { error: unknown }): VNode | null {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {explain(error)}
    </p>
  );
}

/** In place of a page that cannot be shown. `children` are further ways on. */
export function ErrorPage({ error, children }: { error: unknown; children?: ComponentChildren }): VNode {
  useTitle(t('shell-error'));
  return (
    <section class="card narrow">
      <h1>{t('shell-error')}</h1>
      <p role="alert">{explain(error)}</p>
      <div class="row">
        {children}
        <a class="button" href="#/play">
          {t('shell-new-game')}
        </a>
        <a class="button" href="#/games">
          {t('shell-games')}
        </a>
      </div>
    </section>
  );
}

/** In place of a page whose answer has not come, or is an error. */
export function Pending({ error }: { error?: unknown }): VNode {
  return error ? <ErrorPage error={error} /> : <p class="pending">{t('shell-loading')}</p>;
}
