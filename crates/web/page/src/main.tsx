import './styles';

import { render } from 'preact';

import { App } from './App';
import { catalogue } from './shell/locale';

catalogue.value = import.meta.glob<string>('../../../locale/messages/*/*.ftl', { query: '?raw', import: 'default', eager: true });
render(<App />, document.body);
