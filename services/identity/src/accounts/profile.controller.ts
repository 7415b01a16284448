import { identityRoutes as routes, type InputOf, type Profile } from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { AccountsService } from './accounts.service';

@Controller()
export class ProfileController {
  constructor(private readonly accounts: AccountsService) {}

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
}
