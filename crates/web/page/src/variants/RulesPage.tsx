// A variant's rules, at `#/rules/NAME`.

import './rules.css';

import type { VNode } from 'preact';

import { Piece } from '../board/Piece';
import { t } from '../shell/locale';
import { back, type PageProps, useTitle } from '../shell/router';
import { Button } from '../ui/buttons';
import { ErrorPage } from '../ui/Problem';
import { VARIANTS, variantTitle } from './variants';

export function Rules({ variant }: { variant: string }): VNode {
  const { rules = 0, pieces = [] } = VARIANTS.get(variant) ?? {};
  return (
    <div class="rules" data-variant={variant}>
      <ul>
        {Array.from({ length: rules }, (_, index) => (
          <li key={index}>{t(`rules-${variant}-${index + 1}`)}</li>
        ))}
      </ul>
      {pieces.map(role => (
        <p key={role}>
          <Piece color="white" role={role} />
          <span>{t(`rules-${variant}-${role}`)}</span>
        </p>
      ))}
    </div>
  );
}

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
