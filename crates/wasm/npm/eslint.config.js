import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(globalIgnores(['dist', 'src/generated']), js.configs.recommended, typescript.configs.strict, {
  files: ['src/**/*.ts'],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
});
