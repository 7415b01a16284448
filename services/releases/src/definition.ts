import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { releasesSettings, type ReleasesSettings } from './config';
import { StoredRelease } from './library/release.entity';
import { Audit1798230001000 } from './migrations/1798230001000-audit';
import { Releases1798230000000 } from './migrations/1798230000000-releases';
import { ReleasesModule } from './releases.module';
import { Report } from './reports/report.entity';
import { Reports } from './reports/reports';
import { HistoryEntry, Rollout } from './rollouts/rollout.entities';
import { addInnerRoutes } from './shells/inner-routes';
import { SeenBuild } from './shells/seen-build.entity';
import { createTokenCommand } from './tokens/create-token-command';
import { StoredToken } from './tokens/token.entity';
import { Tokens } from './tokens/tokens';

export const releasesService: ServiceDefinition<ReleasesSettings> = {
  name: 'releases',
  settings: releasesSettings,
  routes: routesByService.releases,
  module: ReleasesModule,
  entities: [StoredRelease, Rollout, HistoryEntry, Report, SeenBuild, StoredToken],
  migrations: [Releases1798230000000, Audit1798230001000],
  sweeps: [Reports],
  commands: { 'token-create': createTokenCommand },
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
  publishers: (app) => (token) => app.get(Tokens).holderOf(token),
  extendServer: (server, app) => Promise.resolve(addInnerRoutes(server, app)),
};
