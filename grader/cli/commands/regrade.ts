// A regrade is `grade` with no download.
export { run } from './grade.ts';
