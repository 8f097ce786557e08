import { preference } from '../shell/preferences';

export const EVERY_MOVE = '256';
export const LINE_COUNTS = ['3', '1', '2', '5', EVERY_MOVE] as const;

export const isEngineOn = preference('engine', ['true', 'false']);
export const lineCount = preference('lines', LINE_COUNTS);
export const DRAWER_TABS = ['explorer', 'people', 'tree'] as const;
export const drawerTab = preference('drawer', DRAWER_TABS);
export const hasExplorer = preference('explorer', ['false', 'true']);
