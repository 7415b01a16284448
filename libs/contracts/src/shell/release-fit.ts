import { ENV_CHECK_PATH } from './env-check-paths';
import { OVERRIDE_PATH } from './override';
import { remoteFor } from './registry';
import type { Release } from './release';

/** What the gateway and the shell's server answer themselves. */
const RESERVED_ROUTES = [
  ...['/api', '/assets', '/auth/v1'].flatMap((prefix) => [prefix, `${prefix}/*`]),
  ...['/healthz', '/readyz', '/robots.txt', '/sitemap.xml', '/favicon.ico', '/favicon.svg'],
  ENV_CHECK_PATH,
  OVERRIDE_PATH,
];

export type ShellOffer = Pick<Release, 'contractVersion' | 'shared'>;
export type Claims = Pick<Release, 'name' | 'routes' | 'parcels'>;

/** A build may call whatever its own minor version has, which only later ones of that major keep. */
function provides(offered: string | undefined, built: string): boolean {
  const [major, minor = 0] = built.split('.').map(Number);
  const [offeredMajor, offeredMinor = 0] = offered?.split('.').map(Number) ?? [];
  return offeredMajor === major && offeredMinor >= minor;
}

/** Why a remote's build cannot run in this shell. */
export function shellProblems(release: ShellOffer, shell: ShellOffer): string[] {
  const contract = `Elle est écrite pour le contrat ${release.contractVersion} du shell, qui en est au contrat ${shell.contractVersion}.`;
  return [
    ...(release.contractVersion === shell.contractVersion ? [] : [contract]),
    ...Object.entries(release.shared).flatMap(([library, version]) => {
      const offered = Object.hasOwn(shell.shared, library) ? shell.shared[library] : undefined;
      const offer = offered ? `fournit la version ${offered}` : 'ne le fournit pas';
      return provides(offered, version)
        ? []
        : `Elle demande ${library} ${version}, et le shell ${offer}.`;
    }),
  ];
}

function covers(claim: string, other: string): boolean {
  return claim === other || (claim.endsWith('/*') && other.startsWith(claim.slice(0, -1)));
}

/** Whether some path fits both claims. */
export function claimsOverlap(first: string, second: string): boolean {
  return covers(first, second) || covers(second, first);
}

/** The shell's own copy of a remote is never checked, so it gives up what other teams have taken since. */
export function yieldingTo<Copy extends Claims>(promoted: Claims[], copy: Copy): Copy {
  const others = promoted.filter(({ name }) => name !== copy.name);
  const routes = others.flatMap((other) => other.routes);
  const parcels = others.flatMap((other) => other.parcels ?? []);
  return {
    ...copy,
    routes: copy.routes.filter((claim) => !routes.some((theirs) => covers(theirs, claim))),
    parcels: copy.parcels?.filter((parcel) => !parcels.includes(parcel)),
  };
}

/** What a remote's build claims that is not its own to claim. */
export function claimProblems(
  release: Claims & Pick<Release, 'menu' | 'redirects'>,
  others: Claims[],
): string[] {
  const rivals: Claims[] = [
    { name: 'shell', routes: RESERVED_ROUTES },
    ...others.filter(({ name }) => name !== release.name),
  ];
  return [
    ...rivals.flatMap(({ name, routes, parcels }) => [
      ...release.routes
        .filter((claim) => routes.some((theirs) => claimsOverlap(claim, theirs)))
        .map((claim) => `La route ${claim} empiète sur celles de ${name}.`),
      ...(release.parcels ?? [])
        .filter((parcel) => parcels?.includes(parcel))
        .map((parcel) => `Le composant ${parcel} est déjà exposé par ${name}.`),
    ]),
    ...Object.entries(release.redirects ?? {})
      .filter(([, to]) => release.redirects?.[to])
      .map(([from, to]) => `Elle redirige ${from} vers ${to}, qu’elle redirige encore.`),
    ...(release.menu ?? [])
      .filter(({ to }) => !remoteFor([release], to))
      .map(({ to }) => `Son menu mène à ${to}, qui n’est pas l’une de ses routes.`),
  ];
}
