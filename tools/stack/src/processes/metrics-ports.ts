import { forEachPart, PART_NAMES, type PartName } from './parts';

/** A new part goes last, so that the others keep their ports. */
const ORDER = [
  'gateway',
  'shell',
  'identity',
  'catalogue',
  'booking',
  'billing',
  'messaging',
  'releases',
];

/** The parts of a stack share one machine, so METRICS_PORT is only the first of their ports. */
export function metricsPortsFrom(
  setting: string | undefined,
  publicPort: number,
): Record<PartName, number> | undefined {
  if (!setting?.trim()) return undefined;
  const order = [...new Set([...ORDER, ...PART_NAMES])];
  const [first, highest] = [Number(setting), 65_536 - order.length];
  if (!Number.isInteger(first) || first < 1 || first > highest) {
    throw new Error(`METRICS_PORT must be a number from 1 to ${highest}, not "${setting}".`);
  }
  const last = first + order.length - 1;
  if (publicPort >= first && publicPort <= last) {
    throw new Error(`METRICS_PORT takes the ports ${first} to ${last}, and PORT is one of them.`);
  }
  return forEachPart((name) => first + order.indexOf(name));
}
