// A variant's rules, at `#/rules/NAME`.

import type { VNode } from 'preact';

import { t } from '../shell/locale';
import { back, type PageProps, useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { ErrorPage } from '../ui/Problem';
import { Rules } from './Rules';
import { VARIANTS, variantTitle } from './variants';

function Known({ variant }: { variant: string }): VNode {
  useTitle(variantTitle(variant));
  return (
    <section class="card narrow">
      <h1>{variantTitle(variant)}</h1>
      <Rules variant={variant} />
      <div class="row">
        <Button onClick={() => back('learn')}>{t('shell-back')}</Button>
        <a class="button primary grow" href={`#/play/new?variant=${variant}`}>
          {t('rules-play', { variant })}
        </a>
      </div>
    </section>
  );
}

export function RulesPage({ path: [variant = ''] }: PageProps): VNode {
  return VARIANTS.has(variant) ? <Known variant={variant} /> : <ErrorPage error={{ id: 'shell-no-such-page', args: {} }} />;
}
