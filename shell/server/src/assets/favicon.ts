import type { FastifyInstance } from 'fastify';

export const FAVICON_PATH = '/favicon.svg';

const FAVICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 0 32 32">
<path d="M0 13a13 13 0 0 1 26 0v17a2 2 0 0 1-2 2H2a2 2 0 0 1-2-2z" fill="#7a2e4d"/>
<path d="M13 7.5V17l5.5 3.5" fill="none" stroke="#faf7f2" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;

export function addFaviconRoutes(server: FastifyInstance): void {
  server.get(FAVICON_PATH, (_request, reply) =>
    reply.type('image/svg+xml').header('cache-control', 'public, max-age=86400').send(FAVICON),
  );
  server.get('/favicon.ico', (_request, reply) => reply.redirect(FAVICON_PATH));
}
