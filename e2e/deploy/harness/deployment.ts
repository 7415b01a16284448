import type { LocalDatabase } from '@belle-heure/local-database';
import { allFinished } from '@belle-heure/stack';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Container, Settings } from './container';
import { buildImage, type Image } from './image';
import { startLoadBalancer, type LoadBalancer } from './load-balancer';
import { Network } from './network';
import { placeReplica } from './place-replica';
import { startPostgres } from './postgres';
import type { Replica } from './replica';

/**
 * Runs containers without an engine: each is a process, started from its pruned folder. That folder
 * is outside the checkout, so that no other package can be found above it.
 */
export class Deployment {
  readonly replicas: Record<string, Replica[]> = {};
  readonly servers: Container[];
  private readonly folder = mkdtempSync(join(tmpdir(), 'belle-heure-deployment-'));
  private readonly network: Network;
  private readonly started = new Map<string, Promise<void>>();
  private database?: LocalDatabase;
  private balancer?: LoadBalancer;

  constructor(private readonly plan: { containers: Container[]; postgres: Settings }) {
    this.servers = plan.containers.filter(({ isStep }) => !isStep);
    this.network = new Network(['postgres', ...this.servers.map(({ name }) => name)]);
    chmodSync(this.folder, 0o755);
    mkdirSync(join(this.folder, 'logs'));
  }

  /** With several replicas of each server, they are behind haproxy. */
  async up(count = 1): Promise<void> {
    const { folder, network, plan } = this;
    this.database = await startPostgres(folder, plan.postgres);
    network.fix('postgres:5432', this.database.port);
    for (const { name, published } of plan.containers) {
      if (published) network.fix(`${name}:3000`, published);
    }
    const images: Record<string, Promise<Image>> = {};
    const place = async (container: Container): Promise<void> => {
      const { name, project, isStep } = container;
      images[project] ??= buildImage(project, join(folder, 'images', project.replace('/', '-')));
      const image = await images[project];
      const ranks =
        isStep || count === 1 ? [undefined] : [...Array(count).keys()].map((n) => n + 1);
      this.replicas[name] = await Promise.all(
        ranks.map((rank) => placeReplica(container, image, { folder, network, rank })),
      );
    };
    await allFinished(plan.containers.map(place));
    if (count > 1) await this.balance();
    await allFinished(plan.containers.map(({ name }) => this.start(name)));
  }

  /** The first replica of a container. */
  of(name: string): Replica {
    return this.replicas[name]![0]!;
  }

  async restart({ name, command }: Container, index: number): Promise<void> {
    const replica = this.replicas[name]![index]!;
    await replica.terminate();
    await this.serve(replica, command);
  }

  /** Keeps the logs in `outputFolder`. */
  async down(outputFolder: string): Promise<void> {
    const all = Object.values(this.replicas).flat();
    await Promise.all(all.map((replica) => replica.interrupt()));
    await Promise.all([this.balancer?.stop(), this.database?.stop()]);
    cpSync(join(this.folder, 'logs'), join(outputFolder, 'logs'), { recursive: true });
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async balance(): Promise<void> {
    const pools = this.servers.map(async ({ name }) => ({
      name,
      port: await this.network.portOf(`${name}:3000`),
      replicaPorts: this.replicas[name]!.map(({ port }) => port),
    }));
    this.balancer = await startLoadBalancer(await Promise.all(pools), this.folder);
  }

  private start(name: string): Promise<void> {
    const { after, command, isStep } = this.plan.containers.find((it) => it.name === name)!;
    const run = async (): Promise<void> => {
      await allFinished(after.map((other) => this.start(other)));
      if (isStep) return this.of(name).run(command);
      await allFinished(this.replicas[name]!.map((replica) => this.serve(replica, command)));
    };
    if (!this.started.has(name)) this.started.set(name, run());
    return this.started.get(name)!;
  }

  private async serve(replica: Replica, command: string[]): Promise<void> {
    await replica.start(command);
    await this.balancer?.untilUp(replica.port);
  }
}
