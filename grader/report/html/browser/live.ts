// The live page's script: it fills in each part that `watch` sends, if that part has changed.
const shown = new Map<string, string>();
const stopped = document.getElementById('stopped') as HTMLElement;
const events = new EventSource(`events${location.search}`);

events.onmessage = ({ data }: MessageEvent<string>): void => {
  stopped.hidden = true;
  for (const [id, markup] of Object.entries<string>(JSON.parse(data))) {
    if (shown.get(id) !== markup) (document.getElementById(id) as HTMLElement).innerHTML = markup;
    shown.set(id, markup);
  }
};

events.onerror = (): void => {
  stopped.hidden = false;
  // The address dies with that run of `watch`, and another program may take its port.
  events.close();
};

export {};
