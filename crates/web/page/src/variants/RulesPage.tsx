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
      <div class="row">
        <h1 class="grow">{variantTitle(variant)}</h1>
        <Button onClick={() => back('learn')}>{t('shell-back')}</Button>
      </div>
      <Rules variant={variant} />
      <a class="button primary" href={`#/play/new?variant=${variant}`}>
        {t('rules-play', { variant })}
      </a>
    </section>
  );
}

export function RulesPage({ path: [variant = ''] }: PageProps): VNode {
  return VARIANTS.has(variant) ? <Known variant={variant} /> : <ErrorPage error={{ id: 'shell-no-such-page', args: {} }} />;
}
