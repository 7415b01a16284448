import type { EventData, Review } from '@belle-heure/contracts';
import { OnEvent, ReplicaRow, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { Entity, In, type EntityManager } from 'typeorm';
import { authorName, initialOf } from './author-name';
import type { StoredReview } from './review.entity';

export type Signature = Pick<Review, 'author' | 'avatarId'>;

const ANONYMOUS: Signature = { author: null, avatarId: null };

/** How an account signs its reviews. */
@Entity('author_replica')
export class AuthorReplica extends ReplicaRow<Signature> {}

@Injectable()
export class AuthorEvents {
  @OnEvent('identity.account.changed')
  account(manager: EntityManager, event: EventData<'identity.account.changed'>): Promise<void> {
    const { state: all } = event;
    const state = all && {
      author: authorName(
        { firstName: all.firstName ?? '', initial: initialOf(all.lastName) },
        all.username,
      ),
      avatarId: all.avatarId,
    };
    return saveReplica(manager, AuthorReplica, { ...event, state });
  }
}

/** Signs with the profile of today, or else with the name that the booking was made under. */
export async function signerOf(
  manager: EntityManager,
  reviews: StoredReview[],
): Promise<(review: StoredReview) => Signature> {
  const ids = reviews.flatMap(({ accountId }) => accountId ?? []);
  const replicas = await manager.findBy(AuthorReplica, { id: In(ids) });
  const profiles = new Map(replicas.map(({ id, state }) => [id, state]));
  return (review) => {
    const profile = review.accountId === null ? undefined : profiles.get(review.accountId);
    const author = profile?.author ?? review.author;
    // A face would name the author of a review that is shown as anonymous.
    if (profile === null || author === null) return ANONYMOUS;
    return { author, avatarId: profile?.avatarId ?? null };
  };
}
