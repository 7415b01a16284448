import { avatarRoutes, identityRoutes, type InputOf, type Profile } from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { AvatarsService } from './avatars.service';

const routes = { ...identityRoutes, ...avatarRoutes };

@Controller()
export class ProfileController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly avatars: AvatarsService,
  ) {}

  @Endpoint(routes.getProfile)
  get(@Caller() actor: Actor): Promise<Profile> {
    return this.accounts.getProfile(actor);
  }

  @Endpoint(routes.updateProfile)
  update(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.updateProfile>,
  ): Promise<Profile> {
    return this.accounts.updateProfile(actor, body);
  }

  @Endpoint(routes.getAvatar)
  getAvatar(@Input() { params }: InputOf<typeof routes.getAvatar>): Promise<Buffer> {
    return this.avatars.read(params.id);
  }

  @Endpoint(routes.setAvatar)
  setAvatar(
    @Caller() actor: Actor,
    @Input() { file }: InputOf<typeof routes.setAvatar>,
  ): Promise<Profile> {
    return this.avatars.set(actor, file);
  }

  @Endpoint(routes.deleteAvatar)
  deleteAvatar(@Caller() actor: Actor): Promise<Profile> {
    return this.avatars.delete(actor);
  }
}
