// The choice of page.

import type { FunctionComponent, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

import { AnalysisPage } from './analysis/AnalysisPage';
import { GameChoice, openInAnalysis } from './analysis/open';
import { EditorPage } from './editor/EditorPage';
import { GamesPage } from './games/GamesPage';
import { ReplayPage } from './games/ReplayPage';
import { HomePage } from './home/HomePage';
import { InsightsPage } from './insights/InsightsPage';
import { LearnPage } from './learn/LearnPage';
import { PlayPage } from './play/PlayPage';
import { PracticePage } from './practice/PracticePage';
import { PreparePage } from './prepare/PreparePage';
import { PuzzlesPage } from './puzzles/PuzzlesPage';
import { RepertoirePage } from './repertoire/RepertoirePage';
import { ReviewPage } from './review/ReviewPage';
import { Frame, Offline } from './shell/Frame';
import { t } from './shell/locale';
import { isProfileGone, NoProfile, openProfiles, ProfileBadge, ProfilesDialog } from './shell/Profiles';
import { useFallbackReceiver } from './shell/receiving';
import { type PageProps, visit } from './shell/router';
import { ErrorPage } from './ui/Problem';
import { RulesPage } from './variants/RulesPage';

const SECTIONS = ['play', 'learn', 'coach', 'analysis', 'games'] as const;

/** By the first word of the address: each page, and the link that is lit while it shows. */
const PAGES = new Map<string, [FunctionComponent<PageProps>, (typeof SECTIONS)[number]]>([
  ['play', [PlayPage, 'play']],
  ['learn', [LearnPage, 'learn']],
  ['rules', [RulesPage, 'learn']],
  ['coach', [HomePage, 'coach']],
  ['insights', [InsightsPage, 'coach']],
  ['practice', [PracticePage, 'coach']],
  ['puzzles', [PuzzlesPage, 'coach']],
  ['repertoire', [RepertoirePage, 'coach']],
  ['analysis', [AnalysisPage, 'analysis']],
  ['editor', [EditorPage, 'analysis']],
  ['games', [GamesPage, 'games']],
  ['prepare', [PreparePage, 'games']],
  ['replay', [ReplayPage, 'games']],
  ['review', [ReviewPage, 'games']],
]);

function Page({ name, ...props }: { name: string } & PageProps): VNode {
  const [crash] = useErrorBoundary(error => console.error(error)) as [unknown, unknown];
  const [Chosen] = PAGES.get(name) ?? [];
  if (crash) return <ErrorPage error={crash} />;
  return Chosen ? <Chosen {...props} /> : <ErrorPage error={{ id: 'shell-no-such-page', args: {} }} />;
}

export function App(): VNode {
  const { number, name, path, query } = visit.value;
  useFallbackReceiver(openInAnalysis);
  const links = SECTIONS.map(section => (
    <a key={section} href={`#/${section}`} aria-current={PAGES.get(name)?.[1] === section ? 'page' : undefined}>
      {t(`shell-${section}`)}
    </a>
  ));
  return (
    <Frame home="#/play" links={links} badge={<ProfileBadge />} onProfiles={openProfiles}>
      <Offline />
      {isProfileGone.value ? <NoProfile /> : <Page key={number} name={name} path={path} query={query} />}
      <ProfilesDialog />
      <GameChoice />
    </Frame>
  );
}
