import { Clock, EventPublisher, Geocoder, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual, Not, IsNull } from 'typeorm';
import { announceEstablishment } from './announce-establishment';
import { Establishment } from './establishment.entity';

const RETRY_AFTER_MS = 10 * 60_000;

/** Places saved addresses precisely. It runs apart, so that saving never waits on the geocoder. */
@Injectable()
export class GeocodingSweep implements Sweep {
  readonly everyMs = 1000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly geocoder: Geocoder,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    if (this.geocoder.isOff) return;
    const where = { geocodeAt: LessThanOrEqual(this.clock.now()) };
    for (const due of await this.dataSource.manager.find(Establishment, { where, take: 10 })) {
      await this.place(due);
    }
  }

  private async place({ id, street, postcode, city, communeCodes }: Establishment): Promise<void> {
    const matches = await this.geocoder.search(`${street} ${postcode} ${city}`);
    // The geocoder always offers something; a match in another commune is a wrong one.
    const match = matches?.find(({ communeCode }) => communeCodes.includes(communeCode));
    const geocodeAt = matches ? null : new Date(this.clock.now().getTime() + RETRY_AFTER_MS);
    await this.dataSource.transaction(async (manager) => {
      const unchanged = { id, street, postcode, city, geocodeAt: Not(IsNull()) };
      const placed = match && { ...match.position, version: () => 'version + 1' };
      const { affected } = await manager.update(Establishment, unchanged, { ...placed, geocodeAt });
      if (!placed || !affected) return;
      const establishment = await manager.findOneByOrFail(Establishment, { id });
      await announceEstablishment(manager, this.events, establishment);
    });
  }
}
