import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PhotoStore } from './photo-store';

/** Erases what interrupted uploads and deletions left, and the images of deleted services. */
@Injectable()
export class UnusedPhotosSweep implements Sweep {
  readonly everyMs = 5 * 60_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly store: PhotoStore,
  ) {}

  async run(): Promise<void> {
    // Not at once: the late event of a booking brings a deleted service back, as archived.
    await this.dataSource.query(
      `WITH gone AS (
         SELECT id, image FROM catalogue.service
         WHERE deleted AND image IS NOT NULL AND updated_at < $1::timestamptz - interval '1 hour'
         FOR NO KEY UPDATE SKIP LOCKED
       ), cleared AS (
         UPDATE catalogue.service SET image = NULL WHERE id IN (SELECT id FROM gone)
       )
       UPDATE catalogue.photo SET discard_at = $1
       WHERE id IN (SELECT (image ->> 'id')::uuid FROM gone)`,
      [this.clock.now()],
    );
    await this.store.eraseDue();
  }
}
