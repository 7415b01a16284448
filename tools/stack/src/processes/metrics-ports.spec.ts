import { metricsPortsFrom } from './metrics-ports';
import { PART_NAMES } from './parts';

it('gives each part a port of its own, from the gateway’s on', () => {
  const ports = metricsPortsFrom('9464', 3000);
  expect(ports).toMatchObject({ gateway: 9464, shell: 9465, messaging: 9470 });
  expect(new Set(Object.values(ports)).size).toBe(PART_NAMES.length);
  expect(metricsPortsFrom(' ', 3000)).toBeUndefined();
});

it.each(['on', '0', '94.5', '65535', '2998'])('refuses %s', (setting) => {
  expect(() => metricsPortsFrom(setting, 3000)).toThrow('METRICS_PORT');
});
