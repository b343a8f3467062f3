// What an editor needs to know to check code as the grader runs it.
export const EDITOR_SETTINGS_FILE = 'tsconfig.json';

export const COMPILER_OPTIONS = {
  target: 'es2023',
  module: 'preserve',
  moduleDetection: 'force',
  types: ['node'],
  strict: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};
