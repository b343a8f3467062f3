/** What a folder of grades holds. */
export const OUTPUT = {
  results: 'results.json',
  grades: 'grades.csv',
  upload: 'upload.csv',
  workbook: 'upload.xlsx',
  report: 'report.html',
  copies: 'copies.html',
  feedback: 'feedback',
  feedbackZip: 'feedback.zip',
  adjustments: 'adjustments.csv',
  trial: 'trial',
  term: 'term.csv',
  overview: 'index.html',
} as const;
