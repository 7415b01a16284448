import { ApiError, AuditLog, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Badges } from '../providers/badges';
import { readDetails } from '../providers/provider-details';
import { Provider } from '../providers/provider.entity';
import { lockTeam } from '../staff/establishments';

interface Verdict {
  verified: boolean;
  reason?: string | null;
}

@Injectable()
export class ProfessionalsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly badges: Badges,
    private readonly audit: AuditLog,
  ) {}

  setVerified(admin: Actor, id: string, { verified, reason }: Verdict): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockTeam(manager, id);
      const provider = await manager.findOneBy(Provider, { id });
      if (!provider) {
        throw new ApiError(404, 'establishment_not_found', 'Établissement non trouvé');
      }
      const { name, siret } = await readDetails(manager, id);
      if (verified && !siret) {
        const message = 'Cet établissement doit indiquer son SIRET avant d’être vérifié.';
        throw new ApiError(409, 'siret_missing', message);
      }
      if (!(await this.badges.set(manager, provider, verified ? siret : null))) return;
      const action = verified ? 'professional.verified' : 'professional.unverified';
      await this.audit.record(manager, admin, {
        action,
        targetId: provider.id,
        subject: name,
        reason,
      });
    });
  }
}
