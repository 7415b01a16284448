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
    ...Object.entries(release.shared)
      .filter(([library, version]) => !provides(shell.shared[library], version))
      .map(([library, version]) => {
        const offered = shell.shared[library];
        const offer = offered ? `fournit la version ${offered}` : 'ne le fournit pas';
        return `Elle demande ${library} ${version}, et le shell ${offer}.`;
      }),
  ];
}

/** Whether some path fits both claims. */
export function claimsOverlap(first: string, second: string): boolean {
  const covers = (claim: string, other: string): boolean =>
    claim.endsWith('/*') && other.startsWith(claim.slice(0, -1));
  return first === second || covers(first, second) || covers(second, first);
}

/** What a remote's build claims that is not its own to claim. */
export function claimProblems(release: Claims & Pick<Release, 'menu'>, others: Claims[]): string[] {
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
    ...(release.menu ?? [])
      .filter(({ to }) => !remoteFor([release], to))
      .map(({ to }) => `Son menu mène à ${to}, qui n’est pas l’une de ses routes.`),
  ];
}
