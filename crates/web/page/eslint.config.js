import { readdirSync, readFileSync } from 'node:fs';
import { URL } from 'node:url';

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const english = new URL('../../locale/messages/en/', import.meta.url);
const ids = readdirSync(english).flatMap(name => readFileSync(new URL(name, english), 'utf8').match(/^[a-z][\w-]*(?= *=)/gm) ?? []);

/** The id in `t('id')` is in the catalogue. Of an id with a variable part, some id has the rest. */
const knownMessage = {
  create: context => ({
    'CallExpression[callee.name="t"]'({ arguments: [id] }) {
      const parts = id.type === 'Literal' ? [id.value] : id.quasis?.map(part => part.value.raw);
      const pattern = parts && new RegExp(`^${parts.join('.+')}$`);
      if (pattern && !ids.some(known => pattern.test(known))) context.report({ node: id, message: 'Not in the catalogue.' });
    },
  }),
};

export default defineConfig(js.configs.recommended, typescript.configs.strict, {
  files: ['src/**/*.{ts,tsx}'],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  plugins: { ferz: { rules: { 'known-message': knownMessage } } },
  rules: {
    'ferz/known-message': 'error',
    '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    // Names and comments come from other people's files, and must stay text.
    'no-restricted-properties': [
      'error',
      ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property => ({ property })),
    ],
    'no-restricted-syntax': ['error', 'JSXAttribute[name.name="dangerouslySetInnerHTML"]'],
  },
});
