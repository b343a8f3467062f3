import { hashOf, type View, viewOf } from '../address.ts';

/** Keeps the page in step with its address. Every change of view goes through here. */
export class Navigation {
  constructor(private readonly draw: (view: View) => void) {
    window.addEventListener('popstate', () => draw(this.view));
  }

  get view(): View {
    return viewOf(location.hash);
  }

  /** A step that Back undoes. */
  go(view: View): void {
    if (hashOf(view) !== (location.hash || '#')) history.pushState({ isFromThisPage: true }, '', hashOf(view));
    this.draw(view);
  }

  /** A change within the same step, such as another letter in a search. */
  amend(change: View): void {
    const view = { ...this.view, ...change };
    history.replaceState(history.state, '', hashOf(view));
    this.draw(view);
  }

  /** Someone who came to a student by a link from elsewhere stays in the report. */
  leaveStudent(): void {
    if (history.state?.isFromThisPage) history.back();
    else this.amend({ student: undefined, exercise: undefined });
  }
}
