import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const SOURCE = ['pipeline/**/*.ts', 'schemas/**/*.ts', 'src/**/*.{ts,tsx}'];

// Which file may import which is in .dependency-cruiser.js. That cannot see single names.
const VERIFIER_IMPORTS = {
  regex: 'rich-text\\.ts$',
  allowImportNames: ['plainText', 'BLANK', 'RichText'],
  message: 'The verifier judges for itself whether two texts look the same.',
};

export default defineConfig(
  { ignores: ['dist', 'lib', '.astro'] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { files: ['**/*.astro', '**/*.astro/*.ts', 'bin/*.js', '*.mjs'], rules: { 'no-undef': 'off' } },
  {
    files: SOURCE,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['pipeline/verify/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [VERIFIER_IMPORTS] }] },
  },
);
