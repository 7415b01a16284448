import {
  releaseRoutes as routes,
  type InputOf,
  type Page,
  type RemoteStatus,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, Publisher, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { Library } from '../library/library';
import { RemoteStatuses } from './remote-statuses';
import { Rollouts } from './rollouts';

@Controller()
export class RolloutsController {
  constructor(
    private readonly library: Library,
    private readonly rollouts: Rollouts,
    private readonly statuses: RemoteStatuses,
  ) {}

  @Endpoint(routes.getRemote)
  get(@Input() { params }: InputOf<typeof routes.getRemote>): Promise<RemoteStatus> {
    return this.statuses.of(params.remote);
  }

  @Endpoint(routes.publishRelease)
  publish(
    @Publisher() label: string,
    @Input() { params, file }: InputOf<typeof routes.publishRelease>,
  ): Promise<ResponseOf<typeof routes.publishRelease>> {
    return this.library.publish(params.remote, file, label);
  }

  @Endpoint(routes.promoteRelease)
  async promote(
    @Publisher() label: string,
    @Input() { params, body }: InputOf<typeof routes.promoteRelease>,
  ): Promise<RemoteStatus> {
    await this.rollouts.promote(params.remote, body, label);
    return this.statuses.of(params.remote);
  }

  @Endpoint(routes.rollBack)
  async rollBack(
    @Publisher() label: string,
    @Input() { params, body }: InputOf<typeof routes.rollBack>,
  ): Promise<RemoteStatus> {
    await this.rollouts.rollBack(params.remote, body, label);
    return this.statuses.of(params.remote);
  }

  @Endpoint(routes.listRemotes)
  list(): Promise<Page<RemoteStatus>> {
    return this.statuses.all();
  }

  @Endpoint(routes.rollBackAsAdmin)
  async rollBackAsAdmin(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.rollBackAsAdmin>,
  ): Promise<RemoteStatus> {
    await this.rollouts.rollBack(params.remote, body, admin);
    return this.statuses.of(params.remote);
  }
}
