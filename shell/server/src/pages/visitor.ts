import { OVERRIDE_HEADER, OVERRIDE_PATH, type Release } from '@belle-heure/contracts';
import { ApiError, notFound } from '@belle-heure/service-kit/process';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { COHORTS, remotesFor } from '../releases/cohorts';
import type { Site } from '../releases/release-store';
import type { ShellSettings } from '../settings';

const COHORT_COOKIE = 'bh_cohort';
const OVERRIDE_COOKIE = 'bh_override';
const DAY_SECONDS = 86_400;

const portSchema = z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(1024).max(65_535));

/** What makes one browser's pages differ from another's. */
export interface Visitor {
  remotes: Release[];
  overridePort?: number;
}

function cookieFor(days: number, { PUBLIC_URL }: ShellSettings): CookieSerializeOptions {
  const secure = PUBLIC_URL.startsWith('https:');
  return { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: days * DAY_SECONDS };
}

function allowsOverrides({ REMOTE_OVERRIDES, APP_MODE }: ShellSettings): boolean {
  return REMOTE_OVERRIDES ? REMOTE_OVERRIDES === 'on' : APP_MODE === 'local';
}

/** A visitor is given a cohort only while some canary runs. */
export function meetVisitor(
  { cookies }: FastifyRequest,
  reply: FastifyReply,
  site: Site,
  settings: ShellSettings,
): Visitor {
  const kept = /^\d\d?$/.exec(cookies[COHORT_COOKIE] ?? '');
  const cohort = kept ? Number(kept[0]) : randomInt(COHORTS);
  if (site.canaries.length > 0) {
    reply.setCookie(COHORT_COOKIE, String(cohort), cookieFor(30, settings));
  }
  const overridePort = allowsOverrides(settings)
    ? portSchema.safeParse(cookies[OVERRIDE_COOKIE]).data
    : undefined;
  if (overridePort) reply.header(OVERRIDE_HEADER, overridePort);
  return { remotes: remotesFor(site, cohort, cookies), overridePort };
}

export function addOverrideRoute(server: FastifyInstance, settings: ShellSettings): void {
  server.get<{ Querystring: { port?: unknown } }>(OVERRIDE_PATH, ({ query }, reply) => {
    if (!allowsOverrides(settings)) throw notFound();
    reply.header('cache-control', 'no-store');
    if (query.port === undefined) return reply.clearCookie(OVERRIDE_COOKIE).redirect('/');
    const port = portSchema.safeParse(query.port).data;
    if (!port) throw new ApiError(400, 'validation_failed', 'Un port de 1024 à 65535 est attendu.');
    return reply.setCookie(OVERRIDE_COOKIE, String(port), cookieFor(1, settings)).redirect('/');
  });
}
