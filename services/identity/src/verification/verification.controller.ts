import { verificationRoutes as routes, type InputOf } from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { VerificationService } from './verification.service';

@Controller()
export class VerificationController {
  constructor(private readonly verification: VerificationService) {}

  @Endpoint(routes.requestVerification)
  resend(@Caller() actor: Actor): Promise<void> {
    return this.verification.resend(actor);
  }

  @Endpoint(routes.verifyEmail)
  verify(@Input() { body }: InputOf<typeof routes.verifyEmail>): Promise<void> {
    return this.verification.verify(body.token);
  }
}
