import { report } from '../../report';
import type { DataSets } from '../data-set/data-sets';
import { atMost, percentile, type Figure } from '../figures';
import { mixed } from '../workloads/mixed';
import { drive } from './drive';
import type { Site } from './site';

const MINUTES = 10;
const SAMPLES_A_MINUTE = 12;
const GOAL_MB = 250;
/** The median of the last three minutes, against that of the third to the fifth. */
const FLAT = 1.1;

async function sample(site: Site): Promise<Map<string, number>[]> {
  const workload = await mixed(site);
  report(`Mixed requests for ${MINUTES} minutes`);
  const samples: Map<string, number>[] = [];
  const timer = setInterval(() => samples.push(site.memory()), 60_000 / SAMPLES_A_MINUTE);
  try {
    const pace = await drive(site.stack.url, { duration: 60 * MINUTES }, site.signal, workload);
    report(`${Math.round(pace.perSecond)} a second`);
  } finally {
    clearInterval(timer);
  }
  return samples;
}

/** Each process's resident memory under a full load: its peak, and whether it keeps growing. */
export async function measureMemory(sets: DataSets): Promise<Figure[]> {
  const samples = await sets.use('full', sample);
  return [...(samples[0]?.keys() ?? [])].flatMap((part) => {
    const sizes = samples.map((memory) => memory.get(part) ?? NaN);
    const medianOf = (from: number, to: number): number =>
      percentile(sizes.slice(from * SAMPLES_A_MINUTE, to * SAMPLES_A_MINUTE), 0.5);
    return [
      atMost(`Memory of ${part}, peak`, Math.max(...sizes), GOAL_MB, ' MB'),
      atMost(`Memory of ${part}, growth`, medianOf(MINUTES - 3, MINUTES) / medianOf(2, 5), FLAT),
    ];
  });
}
