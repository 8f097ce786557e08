import type { VNode } from 'preact';

import { Button } from '../ui/buttons';
import { Dialog } from '../ui/Dialog';
import { Segments, Select, Toggle } from '../ui/fields';
import { chosenLanguage, language, LANGUAGES, t } from './locale';
import { hasSound, theme, THEMES } from './preferences';

export function Settings({ onClose, onProfiles }: { onClose: () => void; onProfiles?: () => void }): VNode {
  const languages: [string, string][] = [['auto', t('shell-language-auto')], ...Object.entries(LANGUAGES)];
  return (
    <Dialog title={t('shell-settings')} onClose={onClose}>
      <Select label={t('shell-language')} options={languages} value={chosenLanguage.value} onChange={code => (chosenLanguage.value = code)} />
      {language.value !== 'en' && <p class="faint">{t('shell-model-written')}</p>}
      <Segments
        label={t('shell-theme')}
        options={THEMES.map(name => [name, t(`shell-theme-${name}`)])}
        value={theme.value}
        onChange={name => (theme.value = name)}
      />
      <Toggle label={t('shell-sound')} checked={hasSound.value === 'true'} onChange={isOn => (hasSound.value = `${isOn}`)} />
      <div class="row end">
        {onProfiles && <Button onClick={() => [onClose, onProfiles].forEach(step => step())}>{t('profile-title')}…</Button>}
        <Button onClick={onClose}>{t('shell-close')}</Button>
      </div>
    </Dialog>
  );
}
