import type { EventData } from '@belle-heure/contracts';
import { OnEvent } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { LessThanOrEqual, type EntityManager } from 'typeorm';
import { Establishment } from './establishment.entity';

@Injectable()
export class VerificationEvents {
  @OnEvent('identity.provider-verification.changed')
  async changed(
    manager: EntityManager,
    { id, version, state }: EventData<'identity.provider-verification.changed'>,
  ): Promise<void> {
    // An event that overtook the sign-up's fails here, and is tried again.
    const { siret } = await manager.findOneByOrFail(Establishment, { id });
    await manager.update(
      Establishment,
      { id, verificationVersion: LessThanOrEqual(version) },
      { verifiedSiret: state?.siret === siret ? siret : null, verificationVersion: version },
    );
  }
}
