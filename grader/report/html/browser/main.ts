// The script of the class report and the term overview.
import { type View, viewOf } from '../address.ts';
import type { TableData } from '../table.ts';
import { dataLines, element } from './dom.ts';
import { Navigation } from './navigation.ts';
import { StudentPanel } from './student-panel.ts';
import { StudentTable } from './student-table.ts';

const data: TableData = JSON.parse(dataLines('table-data')[0] as string);
const search = element<HTMLInputElement>('.controls input');
const filter = element<HTMLSelectElement>('.controls select');
const navigation = new Navigation(draw);
const table = new StudentTable(data);
const panel = data.opensWork ? new StudentPanel(data.rows, navigation) : undefined;
/** The link by which the overview was left. */
let wayOut: HTMLElement | undefined;

function draw(view: View): void {
  if (search.value !== (view.q ?? '')) search.value = view.q ?? '';
  filter.value = view.show ?? '';
  // With no panel to show a student in, the table does, if only to say that there is none.
  const student = panel?.has(view.student) ? undefined : view.student;
  const isNarrowed = Boolean(view.q || view.show || student);
  const overview = element('#overview');
  const wasNarrowed = Boolean(overview.hidden);
  overview.hidden = isNarrowed;
  element('.back').hidden = !isNarrowed;
  table.show({ ...view, student, exercise: undefined });
  if (isNarrowed && !wasNarrowed) scrollTo(0, 0);
  if (wasNarrowed && !isNarrowed && document.activeElement !== search) wayOut?.focus({ preventScroll: true });
  void panel?.show(view);
}

function follow(link: HTMLAnchorElement): void {
  const view = viewOf(link.hash);
  const opensPanel = panel?.has(view.student);
  if (!opensPanel && link.closest('#overview')) wayOut = link;
  // The page behind a student's panel stays as it is.
  navigation.go(opensPanel ? { ...navigation.view, student: view.student, exercise: view.exercise } : view);
  if (opensPanel) return;
  scrollTo(0, 0);
  if (link.hash) element('#students h2').focus({ preventScroll: true });
}

document.addEventListener('click', (event) => {
  const target = event.target as Element;
  const link = target.closest<HTMLAnchorElement>('a[href^="#"]:not(nav a)');
  const column = target.closest<HTMLElement>('[data-sort]')?.dataset.sort;
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    follow(link);
  } else if (column) navigation.amend({ sort: navigation.view.sort === column ? `-${column}` : column });
});

search.addEventListener('input', () => {
  const { q, show, sort } = navigation.view;
  if (q) navigation.amend({ q: search.value });
  else navigation.go({ q: search.value, show, sort });
});
search.addEventListener('keydown', (event) => {
  // The Enter that ends Japanese input is not this one.
  if (event.key !== 'Enter' || event.isComposing || !search.value) return;
  event.preventDefault();
  const names = document.querySelectorAll<HTMLElement>('#students tbody th a');
  names[0]?.focus();
  if (names.length === 1 && panel) names[0]?.click();
});
filter.addEventListener('change', () => navigation.go({ show: filter.value, sort: navigation.view.sort }));
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === search || panel?.isOpen) return;
  event.preventDefault();
  search.focus();
  search.select();
});

// Paper has no folds.
let unfolded: HTMLDetailsElement[] = [];
window.addEventListener('beforeprint', () => {
  unfolded = [...document.querySelectorAll<HTMLDetailsElement>(':is(main details, details.source):not([open])')];
  for (const fold of unfolded) fold.open = true;
  if (!panel?.isOpen) table.drawForPaper();
});
window.addEventListener('afterprint', () => {
  for (const fold of unfolded) fold.open = false;
  if (!panel?.isOpen) table.drawForScreen();
});

draw(navigation.view);
