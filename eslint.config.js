import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const SOURCE = ['pipeline/**/*.ts', 'schemas/**/*.ts', 'src/**/*.{ts,tsx}'];

const NO_SITE = { regex: '(^|/)(src|tests)/', message: 'The pipeline may import only schemas/.' };
const NO_PIPELINE = {
  regex: '(^|/)(pipeline|tests)/',
  message:
    'The site may import only schemas/. The desk and received banks reach the parser through the workers in pipeline/desk/browser/.',
};
const NO_DESK = {
  regex: '^\\.\\./(.*/)?desk/|^@codemirror/',
  message: "The desk's code must not reach a player's device.",
};
const NO_SYSTEM = { regex: '^node:', message: 'This code is pure, so that a browser can run it.' };

// The verifier may import only what is listed here, so that nothing that chooses or compares
// answers can reach it: a shared mistake would pass. A type carries no code, and is free.
const VERIFIER_MAY_USE = [
  'node:\\w+',
  'htmlparser2|fastest-levenshtein',
  '(\\.\\./)+schemas/(atlas|capture-world|clues|defence|desk|geography|ids|maths-topics|offline|paths|pool|site)\\.ts',
  '(\\.\\./)+(cache|folders|diagnostics/(diagnostic|schema)|markdown/(rich-text|tex))\\.ts',
];

/** `own` matches the paths by which these files reach the rest of the verifier. */
function verifier(files, own) {
  const message = 'The verifier shares only parsers, schemas and plumbing with the build.';
  const patterns = [
    {
      regex: `^(?!(${[own, ...VERIFIER_MAY_USE].join('|')})$)`,
      allowTypeImports: true,
      message,
    },
    { regex: 'rich-text\\.ts$', allowImportNames: ['plainText', 'BLANK', 'RichText'], message },
  ];
  return {
    files,
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', { selector: 'ImportExpression', message }],
    },
  };
}

function boundary(files, ...patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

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
  boundary(['schemas/**'], { regex: '^\\.\\./', message: 'The schemas import nothing.' }),
  boundary(['pipeline/**'], NO_SITE),
  boundary(
    [
      'pipeline/{bank,markdown,diagnostics,templates,table,distractors,meaning,lint}/**',
      'pipeline/{desk/browser,formats/import}/**',
    ],
    NO_SITE,
    NO_SYSTEM,
  ),
  verifier(['pipeline/verify/*.ts'], '\\./[\\w/-]+\\.ts'),
  verifier(['pipeline/verify/*/**'], '\\.\\.?/[\\w/-]+\\.ts'),
  boundary(['src/**'], NO_PIPELINE, NO_DESK),
  boundary(['src/{desk,pages/desk}/**'], NO_PIPELINE),
);
