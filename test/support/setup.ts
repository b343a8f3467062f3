import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup(project) {
  // Builds dist/ once, before test files race to do it.
  execFileSync(process.execPath, ['grader/bin.js', '--version']);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hanamaru-test-')));
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
