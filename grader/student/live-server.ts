/**
 * Serves one page to this computer's own browser, and tells it whenever there is something new.
 *
 * It listens on the loopback address alone, so no other machine reaches it. Its path is a secret, and it answers only
 * to its own host name, so that another site can read nothing, even one whose name is made to lead here.
 */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface LiveContent {
  page(): Promise<string>;
  /** What the page's script is sent, for the page's own query. */
  news(query: URLSearchParams): Promise<object>;
}

export interface LiveServer {
  address: string;
  /** An address that leads to the page once, for a command line, which the computer's other users can read. */
  newTicket(): string;
  refresh(): void;
}

const HOST = '127.0.0.1';
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const newSecretPath = (): string => `/${randomBytes(12).toString('base64url')}/`;

export async function serveLive(content: LiveContent): Promise<LiveServer> {
  const path = newSecretPath();
  const tickets = new Set<string | undefined>();
  const readers = new Map<ServerResponse, { query: URLSearchParams; asked: number }>();

  async function tell(response: ServerResponse): Promise<void> {
    const reader = readers.get(response);
    if (!reader) return;
    const number = ++reader.asked;
    const news = await content.news(reader.query);
    if (number === reader.asked) response.write(`data: ${JSON.stringify(news)}\n\n`);
  }

  const server = createServer(async ({ method, headers, url = '' }, response) => {
    const [asked, query] = url.split('?');
    const isOurs = method === 'GET' && headers.host === `${HOST}:${port}`;
    if (isOurs && asked === path) {
      response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/html; charset=utf-8' }).end(await content.page());
    } else if (isOurs && asked === `${path}events`) {
      response
        .writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' })
        .on('close', () => readers.delete(response));
      readers.set(response, { query: new URLSearchParams(query), asked: 0 });
      await tell(response);
    } else if (isOurs && tickets.delete(asked)) response.writeHead(303, { ...HEADERS, Location: path }).end();
    else response.writeHead(404, HEADERS).end();
  });
  await once(server.listen(0, HOST), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    address: `http://${HOST}:${port}${path}`,
    newTicket() {
      const ticket = newSecretPath();
      tickets.add(ticket);
      return `http://${HOST}:${port}${ticket}`;
    },
    refresh() {
      for (const response of readers.keys()) void tell(response);
    },
  };
}
