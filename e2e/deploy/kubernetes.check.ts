import { freePort } from '@belle-heure/local-database';
import { newSecrets, PARTS } from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { Deployment } from './harness/deployment';
import { containersOf, renderManifests } from './harness/manifests';
import { OUTSIDE_OFF } from './harness/production-site';

test('every part has replicas, probes, limits, a service and a disruption budget', () => {
  const manifests = renderManifests();
  const some = expect.anything();
  for (const part of Object.keys(PARTS)) {
    const specOf = (kind: string) =>
      manifests.find((it) => it.kind === kind && it.metadata.name === `${part}-server`)?.spec;
    const matchLabels = { 'app.kubernetes.io/name': part };
    const container = {
      image: expect.stringContaining(`/${part}:`),
      startupProbe: some,
      livenessProbe: some,
      readinessProbe: {
        httpGet: { path: part === 'gateway' ? '/healthz' : '/readyz', port: 'http' },
      },
      resources: { requests: { cpu: some, memory: some }, limits: { cpu: some, memory: some } },
      securityContext: { readOnlyRootFilesystem: true },
    };
    expect(specOf('Deployment')).toMatchObject({
      replicas: 2,
      selector: { matchLabels },
      template: { spec: { securityContext: { runAsNonRoot: true }, containers: [container] } },
    });
    expect(specOf('Service')).toMatchObject({ selector: matchLabels });
    expect(specOf('PodDisruptionBudget')).toMatchObject({ selector: { matchLabels } });
  }
});

test('the job and every part run with the settings that the manifests give them', async () => {
  const unused = `127.0.0.1:${await freePort()}`;
  const changes = {
    ...OUTSIDE_OFF,
    PUBLIC_URL: `http://${unused}`,
    DATABASE_LOCATION: 'postgres:5432/belleheure',
    S3_ENDPOINT: `http://${unused}`,
  };
  const secrets = newSecrets();
  const issued = { SMTP_URL: `smtp://${unused}`, S3_ACCESS_KEY_ID: 'a', S3_SECRET_ACCESS_KEY: 'b' };
  const deployment = new Deployment({
    containers: containersOf(renderManifests(), changes, { ...secrets, ...issued }),
    postgres: { POSTGRES_USER: 'belleheure', POSTGRES_PASSWORD: secrets.POSTGRES_PASSWORD! },
  });
  try {
    await deployment.up();
    for (const { name } of deployment.servers) {
      const { url, environment } = deployment.of(name);
      const addresses = [`${url}/healthz`, `http://127.0.0.1:${environment.METRICS_PORT}/metrics`];
      for (const address of addresses) expect((await fetch(address)).status, name).toBe(200);
    }
  } finally {
    await deployment.down(test.info().outputDir);
  }
});
