import type { ReleaseSummary, RemoteStatus } from '@belle-heure/contracts';

function table(rows: string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

const minuteOf = (instant: string): string => `${instant.slice(0, 16).replace('T', ' ')} UTC`;

/** One sentence on what visitors get. */
export function describeService({ name, stable, canary }: RemoteStatus): string {
  const served = stable ? `${name} serves ${stable}` : `${name} is not on the site`;
  return canary ? `${served}; ${canary.percent}% of visitors get ${canary.version}.` : `${served}.`;
}

export function describeRemote(status: RemoteStatus): string {
  const { stable, canary, releases, history } = status;
  const row = ({ version, publishedAt, health }: ReleaseSummary): string[] => [
    version,
    version === canary?.version ? `canary ${canary.percent}%` : version === stable ? 'stable' : '',
    publishedAt ? minuteOf(publishedAt) : 'with the shell',
    `${health.failures} of ${health.visitors}`,
  ];
  const steps = history.map(({ at, step, version, by, detail }) => [
    minuteOf(at),
    step,
    version,
    by ?? 'automatic',
    detail?.replace(/\s+/g, ' ') ?? '',
  ]);
  return [
    describeService(status),
    '',
    ...table([['Version', 'State', 'Published', 'Visitors with a failure'], ...releases.map(row)]),
    ...(steps.length > 0 ? ['', ...table(steps)] : []),
  ].join('\n');
}
