import type { EventData, NewReview, OwnReview, Page } from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  OnEvent,
  saveReplica,
  wholeList,
  type Actor,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In, type EntityManager } from 'typeorm';
import { isClosed } from '../establishments/visibility';
import { authorName } from './author-name';
import { signerOf } from './authors';
import { BookingReplica, toVisit, type Visit } from './booking-replica.entity';
import { recountRatings } from './recount-ratings';
import { toOwnReview } from './review-views';
import { StoredReview } from './review.entity';

/** The reviews that clients write. Whatever creates or erases one holds its booking's row. */
@Injectable()
export class ClientReviewsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  create(actor: Actor, { bookingId, stars, comment }: NewReview): Promise<OwnReview> {
    return this.dataSource.transaction(async (manager) => {
      const visit = await lockReviewableVisit(manager, actor, bookingId);
      const review: StoredReview = {
        id: randomUUID(),
        bookingId,
        providerId: visit.providerId,
        accountId: actor.accountId,
        author: authorName(visit, actor.username),
        serviceIds: visit.services.map(({ id }) => id),
        serviceTitles: visit.services.map(({ title }) => title),
        visitedOn: visit.date,
        timeZone: visit.timeZone,
        stars,
        comment,
        publishedAt: this.clock.now(),
        reply: null,
        repliedAt: null,
        removalReason: null,
      };
      await manager.insert(StoredReview, review);
      await recountRatings(manager, review);
      const sign = await signerOf(manager, [review]);
      return toOwnReview(review, sign(review));
    });
  }

  async list({ accountId }: Actor, bookingIds: string[]): Promise<Page<OwnReview>> {
    const reviews = await this.dataSource.manager.find(StoredReview, {
      where: { accountId, bookingId: In(bookingIds) },
      order: { publishedAt: 'DESC', id: 'ASC' },
    });
    const sign = await signerOf(this.dataSource.manager, reviews);
    return wholeList(reviews.map((review) => toOwnReview(review, sign(review))));
  }

  @OnEvent('booking.booking.changed')
  async followBooking(
    manager: EntityManager,
    { id, version, state }: EventData<'booking.booking.changed'>,
  ): Promise<void> {
    // Booking keeps a closed establishment's bookings, while its visits are erased here.
    const kept = state && !(await isClosed(manager, state.providerId)) ? toVisit(state) : null;
    await saveReplica(manager, BookingReplica, { id, version, state: kept });
    const review = await manager.findOneBy(StoredReview, { bookingId: id });
    if (!review) return;
    // Not the event's own state, which a later one may have overtaken.
    const { state: visit } = await manager.findOneByOrFail(BookingReplica, { id });
    // A change of status leaves the review alone, or a salon could take down any that it dislikes.
    if (!visit) {
      await manager.delete(StoredReview, review.id);
      await recountRatings(manager, review);
    } else if (visit.accountId === null) {
      // The account's id stays, for its erasure to find the review by.
      await manager.update(StoredReview, review.id, { author: null });
    }
  }
}

async function lockReviewableVisit(
  manager: EntityManager,
  { accountId, providerId }: Actor,
  id: string,
): Promise<Visit> {
  const lock = { mode: 'for_no_key_update' } as const;
  const visit = (await manager.findOne(BookingReplica, { where: { id }, lock }))?.state;
  if (visit?.accountId !== accountId) {
    throw new ApiError(404, 'booking_not_found', 'Cette réservation est introuvable.');
  }
  if (visit.providerId === providerId) {
    const message = 'Vous ne pouvez pas donner un avis sur votre propre établissement.';
    throw new ApiError(403, 'own_establishment', message);
  }
  if (await manager.existsBy(StoredReview, { bookingId: id })) {
    throw new ApiError(
      409,
      'already_reviewed',
      'Vous avez déjà donné votre avis sur cette visite.',
    );
  }
  if (!visit.completed) {
    const message = 'Vous pourrez donner votre avis une fois ce rendez-vous terminé.';
    throw new ApiError(409, 'booking_not_completed', message);
  }
  return visit;
}
