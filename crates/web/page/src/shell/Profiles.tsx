// The choice of profile. Somebody who has added none sees only a button in the settings.

import { computed, signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

import type { ProfileChange, ProfileList } from '../messages';
import { Button, IconButton } from '../ui/buttons';
import { Dialog, useTrial } from '../ui/Dialog';
import { Form } from '../ui/fields';
import { Problem } from '../ui/Problem';
import { ask } from './api';
import { t } from './locale';
import { profile, profileUrl } from './profile';
import { useTitle } from './router';

import './profiles.css';

const list = signal<ProfileList>();
const isChoosing = signal(false);

const isThisTabs = (name: string): boolean => name.toLowerCase() === profile.toLowerCase();

/** Whether this tab's profile has been renamed or removed. */
export const isProfileGone = computed(() => profile !== '' && list.value?.names.some(isThisTabs) === false);

function refresh(): void {
  ask<ProfileList>('profiles').then(answer => (list.value = answer), () => undefined);
}

export function openProfiles(): void {
  isChoosing.value = true;
  refresh();
}

function Initial({ name }: { name: string }): VNode {
  return <span class="initial" aria-hidden="true">{[...name][0]?.toUpperCase()}</span>;
}

export function ProfileBadge(): VNode | null {
  useEffect(() => {
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  if (!profile && !list.value?.names.length) return null;
  const name = list.value?.names.find(isThisTabs) ?? (profile || t('profile-default'));
  return (
    <Button class="profile-badge" aria-label={t('profile-current', { name })} onClick={openProfiles}>
      <Initial name={name} />
      <span class="name">{name}</span>
    </Button>
  );
}

export function NoProfile(): VNode {
  useTitle(t('profile-title'));
  return (
    <section class="card narrow">
      <h1>{t('profile-title')}</h1>
      <p role="alert">{t('profile-unknown', { name: profile })}</p>
      <Button class="primary" onClick={openProfiles}>{t('profile-title')}…</Button>
    </section>
  );
}

function NameForm({ label, action, start, onName }: { label: string; action: string; start?: string; onName: (name: string) => Promise<unknown> }): VNode {
  const [name, isSending, field] = [useSignal(start ?? ''), useSignal(false), useRef<HTMLInputElement>(null)];
  useLayoutEffect(() => void (start && field.current?.select()), []);
  const send = async (): Promise<void> => {
    isSending.value = true;
    await onName(name.value.trim());
    isSending.value = false;
  };
  return (
    <Form class="row grow" onSubmit={send}>
      <input ref={field} class="grow" required size={8} aria-label={label} placeholder={label} value={name.value} onInput={event => (name.value = event.currentTarget.value)} />
      <button disabled={isSending.value}>{action}</button>
    </Form>
  );
}

function Choice(): VNode {
  const [renamed, { error, attempt }] = [useSignal<string>(), useTrial()];
  const close = (): unknown => (isChoosing.value = false);
  const change = (wanted: ProfileChange, then?: () => void): Promise<unknown> =>
    attempt(async () => {
      list.value = await ask<ProfileList>('profiles', wanted);
      renamed.value = undefined;
      then?.();
    });
  const link = (name: string, shown: string): VNode => (
    <a class="grow" href={profileUrl(name, 'coach')} aria-current={isThisTabs(name) || undefined} onClick={close}>
      <Initial name={shown} />
      {shown}
    </a>
  );
  const follow = (name: string, newName: string): void => void (isThisTabs(name) && location.replace(profileUrl(newName, location.hash.slice('#/'.length))));
  return (
    <Dialog title={t('profile-title')} onClose={close}>
      <p class="faint">{t('profile-about')}</p>
      <ul class="profiles">
        <li>{link('', t('profile-default'))}</li>
        {list.value?.names.map(name =>
          renamed.value === name ? (
            <li key={name}>
              <NameForm label={t('profile-rename', { name })} action={t('profile-save')} start={name} onName={newName => change({ rename: [name, newName] }, () => follow(name, newName))} />
            </li>
          ) : (
            <li key={name}>
              {link(name, name)}
              <IconButton icon="pencil" label={t('profile-rename', { name })} onClick={() => (renamed.value = name)} />
              <IconButton icon="remove" label={t('home-disown', { name })} onClick={() => change({ remove: name })} />
            </li>
          ),
        )}
        {[...new Set(list.value?.removed)].map(name => (
          <li key={`removed ${name}`}>
            <span class="grow faint">{t('profile-removed', { name })}</span>
            <Button onClick={() => change({ restore: name })}>{t('profile-restore')}</Button>
          </li>
        ))}
      </ul>
      <NameForm label={t('profile-new')} action={t('home-add')} onName={name => change({ add: name }, () => location.assign(profileUrl(name, 'coach')))} />
      <Problem error={error} />
      <div class="row end">
        <Button onClick={close}>{t('shell-close')}</Button>
      </div>
    </Dialog>
  );
}

export function ProfilesDialog(): VNode | null {
  return isChoosing.value ? <Choice /> : null;
}
