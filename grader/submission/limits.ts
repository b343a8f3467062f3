export const MB = 1024 * 1024;

/** Limits on what is handed in, far above what a class brings. Clutter such as `node_modules` does not count. */
export const SUBMISSION_LIMITS = {
  sourceFileMB: 4,
  /** All the source files that one submission's exercises load. */
  sourceTotalMB: 16,
  files: 10_000,
  folderDepth: 20,
  zipNesting: 3,
  /** All the archives inside one submission, which are held in memory while it is graded. */
  zipTotalMB: 200,
  /** Entries of one archive, clutter included. */
  zipEntries: 1_000_000,
  /** One tar when it is unpacked, clutter included. */
  tarTotalMB: 2000,
} as const;

export type LimitName = keyof typeof SUBMISSION_LIMITS;
