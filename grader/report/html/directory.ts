import { group } from 'd3-array';
import type { Language } from '../../base/language.ts';
import type { Person } from '../../downloads/person.ts';
import { nameOf } from '../class-words.ts';
import { pageMessages } from '../wording/pages.ts';
import { hashOf } from './address.ts';
import { type Content, type Html, html } from './html.ts';
import type { Filter } from './table.ts';

const MAX_NAMES = 6;

/** Links to a page's students, one by one or as a filter of its table. It gathers those filters as they are drawn. */
export class Directory {
  readonly filters: Filter[] = [];
  readonly #positions: Map<Person, number>;
  readonly #byName: Map<string | undefined, Person[]>;

  constructor(
    people: Person[],
    private readonly language: Language,
  ) {
    this.#positions = new Map(people.map((person, position) => [person, position]));
    this.#byName = group(people, ({ name }) => name);
  }

  /** Namesakes get their ids. */
  link(person: Person, exercise?: string): Html {
    const isOnlyOne = this.#byName.get(person.name)?.length === 1;
    const name = (isOnlyOne && person.name) || nameOf(person);
    return html`<a class="person" href="${hashOf({ student: person.id, exercise })}">${name}</a>`;
  }

  /** The first few, so that the page stays small for a class of thousands. `address` leads to them all. */
  links(people: Person[], address: string, exercise?: string): Html {
    const all = people.length > MAX_NAMES && pageMessages[this.language].showAll(people.length);
    const first = people.slice(0, MAX_NAMES).map((person) => this.link(person, exercise));
    return html`<p class="names">${first}${all && html`<a href="${address}">${all} →</a>`}</p>`;
  }

  /** Gives the filter's address. */
  addFilter(filter: Omit<Filter, 'members'>, people: Person[]): string {
    this.filters.push({ ...filter, members: people.map((person) => this.#positions.get(person) as number) });
    return hashOf({ show: filter.id });
  }

  /** To be drawn after all that adds a filter. */
  renderControls(): Content {
    const m = pageMessages[this.language];
    const option = ({ id, label, members }: Filter): Html =>
      html`<option value="${id}">${label} (${members.length})</option>`;
    const choices = [...group(this.filters, ({ heading }) => heading)].map(
      ([heading, filters]) => html`<optgroup label="${heading}">${filters.map(option)}</optgroup>`,
    );
    return html`<input type="search" autocomplete="off" placeholder="${m.search}" aria-label="${m.search}" aria-keyshortcuts="/">
<select autocomplete="off" aria-label="${m.filter}"><option value="">${m.everyone}</option>${choices}</select>`;
  }
}
