// Every sentence comes from the catalogue in crates/locale, which the server shares.

import { FluentBundle, FluentResource, type FluentValue } from '@fluent/bundle';
import { negotiateLanguages } from '@fluent/langneg';
import { computed, effect, signal } from '@preact/signals';

import type { Message } from '../messages';
import { preference } from './preferences';

/** The texts of the `.ftl` files by their paths. Each entry point sets those that it needs. */
export const catalogue = signal<Record<string, string>>({});

export const LANGUAGES = { en: 'English', es: 'Español', de: 'Deutsch', fr: 'Français', ru: 'Русский' };
const CODES = Object.keys(LANGUAGES);

export const chosenLanguage = preference<string>('language', ['auto', ...CODES]);
export const language = computed(() => {
  const wanted = chosenLanguage.value === 'auto' ? navigator.languages : [chosenLanguage.value];
  return negotiateLanguages(wanted, CODES, { defaultLocale: 'en', strategy: 'lookup' })[0] ?? 'en';
});
effect(() => void (document.documentElement.lang = language.value));

const plain = (value?: FluentValue): string => (typeof value === 'string' ? value : '');

/** `WORD($piece, form: "the")` is that attribute of the message `word-PIECE`. */
function word([name]: FluentValue[], { form }: Record<string, FluentValue>): string {
  const entry = bundle.value.getMessage(`word-${plain(name)}`);
  const pattern = entry?.attributes[plain(form)] ?? entry?.value;
  return pattern ? bundle.value.formatPattern(pattern) : plain(name);
}

function capital([text]: FluentValue[]): string {
  return plain(text).replace(/^./u, first => first.toUpperCase());
}

const bundle = computed((): FluentBundle => {
  const made = new FluentBundle(language.value, { useIsolating: false, functions: { WORD: word, CAPITAL: capital } });
  for (const [path, text] of Object.entries(catalogue.value)) {
    if (path.includes(`/messages/${language.value}/`)) made.addResource(new FluentResource(text));
  }
  return made;
});

/** A sentence in the user's language. A component that calls this is drawn again when that changes. */
export function t(id: string, args: Partial<Message['args']> = {}): string {
  const pattern = bundle.value.getMessage(id)?.value;
  const values = Object.entries(args).map(([name, value = '']) => [name, typeof value === 'object' ? say(value) : value] as const);
  const errors: Error[] = pattern ? [] : [new Error('no such message')];
  const text = pattern ? bundle.value.formatPattern(pattern, Object.fromEntries(values), errors) : id;
  for (const error of errors) console.error(`Catalogue: ${id}: ${error.message}`);
  return text;
}

/** A sentence that the server chose. */
export function say({ id, args }: Message): string {
  return t(id, args);
}

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'id' in value && 'args' in value;
}
