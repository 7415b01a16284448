import { routesByService, type Route } from '@belle-heure/contracts';
import { crc32 } from 'node:zlib';
import { CALLERS, OK, type Caller, type Outcomes } from '../access/outcomes';
import { Scene } from '../access/scene';
import { partsOfRow, type Table } from '../access/table';
import { draw } from './draw';
import { PAGE_ROUTES } from './pages';
import { variationsOf, type Variation } from './variations';
import { faultOf, refusalIn } from './verdict';
import { draftOf, jsonOf, transmit, type Answer, type Draft } from './wire';

export interface Plan {
  seed: number;
  /** How many variations of each route to try. */
  perRoute: number;
}

const API_ROUTES = Object.values(routesByService).flatMap((routes): Route[] =>
  Object.values(routes),
);
const ROUTES = new Map(
  [...API_ROUTES, ...PAGE_ROUTES].map((route) => [
    `${route.method} ${route.path.replace(/:(\w+)/g, '{$1}')}`,
    route,
  ]),
);

/** An outside calendar's address is fetched. One without a colon has no scheme, and never is. */
function couldBeFetched({ path }: Route, { body }: Draft): boolean {
  const { address } = Object(body) as { address?: unknown };
  return path.includes('/calendars') && jsonOf(address).includes(':');
}

/** Those who get past the guard. The admin is spared where others will do, since all scenes share them. */
function callersOf(outcomes: Outcomes): Caller[] {
  const having = (fits: (outcome: unknown) => boolean): Caller[] =>
    CALLERS.filter((_, index) => fits(outcomes[index]));
  const callers = having((it) => (outcomes.includes(OK) ? it === OK : typeof it === 'string'));
  return callers.length > 1 ? callers.filter((caller) => caller !== 'admin') : callers;
}

/** Plays tables on a scene of its own, which it replaces when an accepted variation has spoilt it. */
export class Player {
  readonly faults: string[] = [];
  private scene!: Scene;

  constructor(private readonly plan: Plan) {}

  /** Takes tables from a list that it shares with other players, until none is left. */
  async play(tables: Table[]): Promise<void> {
    this.scene = await Scene.set();
    for (let table = tables.shift(); table; table = tables.shift()) {
      for (const [name, row] of Object.entries(table)) {
        const route = ROUTES.get(name);
        // The gateway's own routes take no input.
        if (!route) continue;
        await this.playRow(route, row).catch((error) => this.faults.push(`${name}: ${error}`));
      }
    }
    await this.readBack();
  }

  private async playRow(route: Route, row: Table[string]): Promise<void> {
    const [outcomes, prepare] = partsOfRow(row);
    const callers = callersOf(outcomes);
    if (callers.length === 0) return;
    let turn = 0;
    let tolerated: string | undefined;
    const fresh = async (): Promise<Draft> => {
      const caller = callers[turn++ % callers.length]!;
      const request = await prepare(this.scene, caller);
      ({ tolerated } = request);
      return draftOf(route, request, request.double ?? this.scene.callers[caller]);
    };

    // The valid request goes first, to show that a variation is refused for what it changes.
    let valid: Draft | undefined = await this.onSoundScene(async () => {
      const draft = await fresh();
      const answer = await this.attempt(route, 'as it is', draft);
      const code = refusalIn(route, answer)?.code ?? '';
      if (answer.status < 400 || code === tolerated || outcomes.includes(code)) return draft;
      throw new Error(`The valid request is refused: ${answer.text}`);
    });
    if (route.method !== 'GET') valid = undefined;

    for (const variation of this.chosen(route)) {
      valid ??= await this.onSoundScene(fresh);
      const draft = variation.apply(valid, this.scene);
      if (couldBeFetched(route, draft)) continue;
      const { status } = await this.attempt(route, variation.label, draft);
      if (status < 400 && route.method !== 'GET') valid = undefined;
    }
  }

  private chosen(route: Route): Variation[] {
    const seed = this.plan.seed ^ crc32(route.method + route.path);
    return draw(variationsOf(route, seed), this.plan.perRoute, seed);
  }

  private async onSoundScene<Result>(step: () => Promise<Result>): Promise<Result> {
    try {
      return await step();
    } catch {
      await this.readBack();
      this.scene = await Scene.set();
      return step();
    }
  }

  /** What was accepted must not break the lists and exports that show it. */
  private async readBack(): Promise<void> {
    const { callers } = this.scene;
    for (const route of API_ROUTES) {
      if (route.method !== 'GET' || route.params || route.access === 'public') continue;
      const reader = { admin: callers.admin, 'signed-in': callers.client }[route.access as string];
      await this.attempt(route, 'read back', draftOf(route, {}, reader ?? callers.professional));
    }
  }

  private async attempt(route: Route, label: string, draft: Draft): Promise<Answer> {
    const answer = await transmit(route, draft);
    const fault = faultOf(route, answer);
    if (fault) this.faults.push(`${route.method} ${route.path}, ${label}: ${fault}`);
    return answer;
  }
}
