import type { OpenedRelease } from '@belle-heure/release-archive';

/** In kB of scripts and styles, as a browser downloads them. */
export const BUDGET_KB = { start: 60, whole: 800 };

export function budgetProblems({ release, files }: OpenedRelease): string[] {
  const kilobytesOf = (paths: string[]): number => {
    const sizes = paths.map((path) => (files.get(`${path}.br`) ?? files.get(path))?.length ?? 0);
    return Math.ceil(sizes.reduce((sum, size) => sum + size, 0) / 1000);
  };
  const start = kilobytesOf([...release.scripts, ...release.styles].map((f) => `public/${f}`));
  const whole = kilobytesOf(
    [...files.keys()].filter((path) => /^public\/.*\.(js|css)$/.test(path)),
  );
  return [
    ...(start > BUDGET_KB.start
      ? [`Elle charge ${start} ko au démarrage, pour un budget de ${BUDGET_KB.start} ko.`]
      : []),
    ...(whole > BUDGET_KB.whole
      ? [`Son code pèse ${whole} ko en tout, pour un budget de ${BUDGET_KB.whole} ko.`]
      : []),
  ];
}
