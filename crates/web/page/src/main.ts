// The frame round every page, and the choice of page.

import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.brown.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './styles/base.css';
import './styles/board.css';
import './styles/pages.css';
import './styles/variants.css';

import { analysisPage, openInAnalysis } from './analysis/page';
import { editorPage } from './editor';
import { gamesPage } from './games';
import { learnPage } from './learn';
import { recall, remember } from './memory';
import { playPage } from './play/page';
import { replayPage } from './replay';
import { reviewPage } from './review';
import { currentRoute, type Page, type PageMaker } from './router';
import { h } from './ui/dom';
import { icon, iconButton } from './ui/icons';
import { explain, toast } from './ui/notices';
import { rulesPage } from './variants';

const PAGES = new Map<string, PageMaker>([
  ['play', playPage],
  ['analysis', analysisPage],
  ['editor', editorPage],
  ['games', gamesPage],
  ['learn', learnPage],
  ['replay', replayPage],
  ['review', reviewPage],
  ['rules', rulesPage],
]);

const links = ['Play', 'Learn', 'Analysis', 'Games'].map(name => h('a', { href: `#/${name.toLowerCase()}` }, name));
const main = h('main');
let page: Page | undefined;
let visits = 0;

async function open(): Promise<void> {
  const { name, path, query } = currentRoute();
  const visit = ++visits;
  page?.leave?.();
  page = undefined;
  let opened: Page;
  try {
    const make = PAGES.get(name);
    if (!make) throw new Error('There is no such page.');
    opened = await make(path, query);
  } catch (error) {
    const element = h('section.card.narrow', h('p', { role: 'alert' }, explain(error)), h('a', { href: '#/play/new' }, 'Start a new game'));
    opened = { title: 'Error', element };
  }
  if (visit !== visits) return opened.leave?.();
  page = opened;
  document.title = `${page.title} · Ferz`;
  for (const link of links) link.ariaCurrent = link.hash === `#/${name === 'editor' ? 'analysis' : name}` ? 'page' : null;
  main.replaceChildren(page.element);
  scrollTo(0, 0);
}

function themeButton(): HTMLElement {
  const root = document.documentElement;
  root.dataset.theme = recall('theme', matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  return iconButton('theme', 'Light or dark', () => {
    root.dataset.theme = root.dataset.theme === 'dark' ? 'light' : 'dark';
    remember('theme', root.dataset.theme);
  });
}

function soundButton(): HTMLElement {
  const show = (): void => {
    button.ariaPressed = String(recall('sound', true));
    button.replaceChildren(icon(recall('sound', true) ? 'sound' : 'silence'));
  };
  const button = iconButton('sound', 'Sound', () => {
    remember('sound', !recall('sound', true));
    show();
  });
  show();
  return button;
}

function isTyping(event: Event): boolean {
  return event.target instanceof Element && event.target.closest('input:not([type=checkbox]), textarea, select, dialog') !== null;
}

function receive(data: DataTransfer | null): void {
  const text = data?.getData('text/plain').trim();
  const content = data?.files[0] ?? (text ? new Blob([text]) : undefined);
  if (content) void (page?.receive ? page.receive(content) : openInAnalysis(content));
}

document.body.append(
  h('header.top', h('a.brand', { href: '#/play' }, 'Ferz'), h('nav', ...links), soundButton(), themeButton()),
  main,
);
addEventListener('hashchange', () => void open());
addEventListener('unhandledrejection', event => {
  event.preventDefault();
  toast(explain(event.reason));
});
addEventListener('keydown', event => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.defaultPrevented;
  if (isPlain && !isTyping(event) && page?.press?.(event.key)) event.preventDefault();
});
addEventListener('paste', event => isTyping(event) || receive(event.clipboardData));
addEventListener('dragover', event => event.preventDefault());
addEventListener('drop', event => {
  event.preventDefault();
  receive(event.dataTransfer);
});
void open();
