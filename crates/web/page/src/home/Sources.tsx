// Where the user's games come from, and which names in them are theirs.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

import { dateLocale } from '../games/text';
import type { CoachOverview } from '../messages';
import { ask } from '../shell/api';
import { t } from '../shell/locale';
import { Button, IconButton } from '../ui/buttons';
import { useTrial } from '../ui/Dialog';
import { Field, Form, Segments } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { toast } from '../ui/Toasts';
import { changed, order } from './work';

const SERVICES = ['lichess', 'chess.com'] as const;

async function claim(name: string, isOwn: boolean, service?: string): Promise<void> {
  await ask('coach/own', { service, name, is_own: isOwn });
  await changed();
}

async function disown(name: string, service?: string): Promise<void> {
  await claim(name, false, service);
  toast(t('home-disowned', { name }), () => claim(name, true, service));
}

export function AccountForm(): VNode {
  const [service, name, token] = [useSignal<(typeof SERVICES)[number]>('lichess'), useSignal(''), useSignal('')];
  const { error, attempt } = useTrial();
  const sync = async (): Promise<void> => {
    await order({ order: 'sync', service: service.value, name: name.value, token: token.value });
    token.value = '';
  };
  return (
    <Form class="stack" onSubmit={() => attempt(sync)}>
      <Segments label={t('home-service')} options={SERVICES.map(site => [site, site])} value={service.value} onChange={site => (service.value = site)} />
      <Field label={t('home-account')}>
        <input required autocapitalize="off" autocomplete="off" spellcheck={false} value={name.value} onInput={event => (name.value = event.currentTarget.value)} />
      </Field>
      {service.value === 'lichess' && (
        <details class="token">
          <summary class="faint">{t('home-token')}</summary>
          <Field label={t('home-token-why')}>
            <input type="password" autocomplete="off" value={token.value} onInput={event => (token.value = event.currentTarget.value)} />
          </Field>
        </details>
      )}
      <button class="primary">{t('home-fetch')}</button>
      <Problem error={error} />
    </Form>
  );
}

export function NameForm(): VNode {
  const name = useSignal('');
  return (
    <Form class="row" onSubmit={() => claim(name.value, true).then(() => (name.value = ''))}>
      <input class="grow" required aria-label={t('home-name')} placeholder={t('home-name')} spellcheck={false} value={name.value} onInput={event => (name.value = event.currentTarget.value)} />
      <button>{t('home-add')}</button>
    </Form>
  );
}

/** For somebody who has games, and none under their names. */
export function WhoAreYou({ candidates }: { candidates: string[] }): VNode {
  return (
    <section class="card which-player">
      <h2>{t('home-who')}</h2>
      <div class="row">
        {candidates.map((name, index) => (
          <Button key={name} class={index === 0 ? 'primary' : undefined} onClick={() => claim(name, true)}>{name}</Button>
        ))}
      </div>
      <NameForm />
    </section>
  );
}

export function Identities({ accounts, names }: Pick<CoachOverview, 'accounts' | 'names'>): VNode | null {
  const others = names.filter(name => !accounts.some(account => account.name.toLowerCase() === name.toLowerCase()));
  const row = (name: string, service?: string, completed?: number | null): VNode => {
    const when = completed && t('home-synced', { when: new Date(completed).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' }) });
    return (
      <li key={`${service} ${name}`}>
        <span class="grow">
          <strong>{name}</strong> <span class="faint">{[service, when].filter(Boolean).join(' · ')}</span>
        </span>
        <IconButton icon="remove" label={t('home-disown', { name })} onClick={() => disown(name, service)} />
      </li>
    );
  };
  const rows = [...accounts.map(({ name, service, completed }) => row(name, service, completed)), ...others.map(name => row(name))];
  return rows.length > 0 ? <ul class="identities">{rows}</ul> : null;
}
