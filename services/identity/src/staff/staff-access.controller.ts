import {
  staffAccessRoutes as routes,
  type InputOf,
  type Invitation,
  type Page,
  type StaffAccess,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { JoiningService } from './joining.service';
import { StaffAccessService } from './staff-access.service';

@Controller()
export class StaffAccessController {
  constructor(
    private readonly access: StaffAccessService,
    private readonly joining: JoiningService,
  ) {}

  @Endpoint(routes.listStaffAccess)
  list(@Caller() pro: Professional): Promise<Page<StaffAccess>> {
    return this.access.list(pro);
  }

  @Endpoint(routes.inviteStaff)
  invite(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.inviteStaff>,
  ): Promise<StaffAccess> {
    return this.access.invite(pro, params.id, body.email);
  }

  @Endpoint(routes.revokeStaffAccess)
  revoke(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.revokeStaffAccess>,
  ): Promise<void> {
    return this.access.revoke(pro, params.id);
  }

  @Endpoint(routes.readInvitation)
  read(@Input() { body }: InputOf<typeof routes.readInvitation>): Promise<Invitation> {
    return this.joining.read(body.token);
  }

  @Endpoint(routes.signUpInvited)
  signUp(@Input() { body }: InputOf<typeof routes.signUpInvited>): Promise<void> {
    return this.joining.signUp(body.token, body.password);
  }

  @Endpoint(routes.acceptInvitation)
  accept(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.acceptInvitation>,
  ): Promise<void> {
    return this.joining.accept(actor, body.token);
  }
}
