/** An element that the page is known to have. */
export const element = <Kind extends HTMLElement>(selector: string): Kind => document.querySelector(selector) as Kind;

/** The lines of JSON that `renderDocument` put in the page. */
export const dataLines = (id: string): string[] => element(`#${id}`).textContent.split('\n');
