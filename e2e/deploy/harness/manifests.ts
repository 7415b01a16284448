import { PARTS, WORKSPACE, type PartName } from '@belle-heure/stack';
import { execFileSync } from 'node:child_process';
import { parseAllDocuments } from 'yaml';
import type { Container, Settings } from './container';

interface PodContainer {
  name: string;
  image: string;
  args?: string[];
  envFrom: { configMapRef: { name: string } }[];
  env?: {
    name: string;
    value?: string;
    valueFrom?: { secretKeyRef: { key: string; optional?: boolean } };
  }[];
  volumeMounts?: { mountPath: string }[];
  readinessProbe: { httpGet: { path: string } };
}

export interface Manifest {
  kind: string;
  metadata: { name: string };
  data: Settings;
  spec: {
    selector: { matchLabels: Settings };
    template: { spec: { initContainers?: PodContainer[]; containers: PodContainer[] } };
  };
}

export function renderManifests(): Manifest[] {
  const text = execFileSync('kubectl', ['kustomize', 'deploy'], { cwd: WORKSPACE }).toString();
  return parseAllDocuments(text).map((document) => document.toJS());
}

/** As the kubelet does: the maps, then each variable, which may name an earlier one. */
function environmentOf(pod: PodContainer, maps: Record<string, Settings>, secret: Settings) {
  const settings = Object.assign({}, ...pod.envFrom.map((from) => maps[from.configMapRef.name]));
  for (const { name, value, valueFrom } of pod.env ?? []) {
    const { key = '', optional } = valueFrom?.secretKeyRef ?? {};
    const found =
      value?.replace(/\$\((\w+)\)/g, (all, other) => settings[other] ?? all) ?? secret[key];
    if (found !== undefined) settings[name] = found;
    else if (!optional) throw new Error(`The Secret has no ${key}.`);
  }
  return settings;
}

/** The job's containers, then the deployments', with an operator's changes to the settings. */
export function containersOf(
  manifests: Manifest[],
  changes: Settings,
  secret: Settings,
): Container[] {
  const all = (wanted: string) => manifests.filter(({ kind }) => kind === wanted);
  const maps = Object.fromEntries(
    all('ConfigMap').map(({ metadata, data }) => [metadata.name, { ...data, ...changes }]),
  );
  const containerOf = (pod: PodContainer, name: string, isStep: boolean, after: string[]) => {
    const part = /([\w-]+):[^/]+$/.exec(pod.image)![1] as PartName;
    return {
      name,
      project: PARTS[part]?.project ?? `tools/${part}`,
      command: pod.args ?? [],
      environment: environmentOf(pod, maps, secret),
      after,
      isStep,
      mounts: Object.fromEntries(
        (pod.volumeMounts ?? []).map(({ mountPath }) => [mountPath, null]),
      ),
    };
  };
  const job = all('Job')[0]!.spec.template.spec;
  const first = job.initContainers!.map((pod) => containerOf(pod, pod.name, true, []));
  const namesOf = (containers: Container[]) => containers.map(({ name }) => name);
  const migrations = job.containers.map((pod) => containerOf(pod, pod.name, true, namesOf(first)));
  const servers = all('Deployment').map(({ metadata, spec }) =>
    containerOf(spec.template.spec.containers[0]!, metadata.name, false, namesOf(migrations)),
  );
  return [...first, ...migrations, ...servers];
}
