import { identityRoutes as routes, type ResponseOf } from '@belle-heure/contracts';
import { Endpoint } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { SigningKeys } from './signing-keys';

@Controller()
export class KeysController {
  constructor(private readonly keys: SigningKeys) {}

  @Endpoint(routes.getKeys)
  list(): Promise<ResponseOf<typeof routes.getKeys>> {
    return this.keys.publicKeys();
  }
}
