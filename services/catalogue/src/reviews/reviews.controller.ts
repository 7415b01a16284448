import {
  reviewRoutes as routes,
  type InputOf,
  type OwnReview,
  type Page,
  type ResponseOf,
  type Review,
  type ReviewPage,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ClientReviewsService } from './client-reviews.service';
import { PublishedReviewsService } from './published-reviews.service';

@Controller()
export class ReviewsController {
  constructor(
    private readonly own: ClientReviewsService,
    private readonly published: PublishedReviewsService,
  ) {}

  @Endpoint(routes.listReviews)
  list(@Input() { params, query }: InputOf<typeof routes.listReviews>): Promise<ReviewPage> {
    return this.published.list(params.id, query);
  }

  @Endpoint(routes.createReview)
  create(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.createReview>,
  ): Promise<OwnReview> {
    return this.own.create(actor, body);
  }

  @Endpoint(routes.listOwnReviews)
  listOwn(
    @Caller() actor: Actor,
    @Input() { query }: InputOf<typeof routes.listOwnReviews>,
  ): Promise<Page<OwnReview>> {
    return this.own.list(actor, query.bookingIds);
  }

  @Endpoint(routes.reportReview)
  report(
    @Caller() actor: Actor,
    @Input() { params, body }: InputOf<typeof routes.reportReview>,
  ): Promise<ResponseOf<typeof routes.reportReview>> {
    return this.published.report(actor, params.id, body);
  }

  @Endpoint(routes.listReceivedReviews)
  listReceived(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listReceivedReviews>,
  ): Promise<ResponseOf<typeof routes.listReceivedReviews>> {
    return this.published.listReceived(pro, query);
  }

  @Endpoint(routes.replyToReview)
  reply(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.replyToReview>,
  ): Promise<Review> {
    return this.published.reply(pro, params.id, body.text);
  }
}
