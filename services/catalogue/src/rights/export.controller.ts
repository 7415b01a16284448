import { catalogueExportRoutes as routes, type ResponseOf } from '@belle-heure/contracts';
import { Caller, Endpoint, exportRows, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';

const OWN_ADDRESS = `email =
  (SELECT state ->> 'verifiedEmail' FROM catalogue.account_replica WHERE id = $1)`;

const QUERIES = {
  favourites: `
    SELECT f.service_id, s.title AS service, e.name AS establishment, f.created_at
    FROM catalogue.favourite f
    LEFT JOIN catalogue.service s ON s.id = f.service_id
    LEFT JOIN catalogue.establishment e ON e.id = s.provider_id
    WHERE account_id = $1 ORDER BY f.created_at`,
  reviews: `
    SELECT booking_id, e.name AS establishment, service_titles, visited_on::text, author, stars,
      comment, published_at, reply, replied_at, removal_reason
    FROM catalogue.review r LEFT JOIN catalogue.establishment e ON e.id = r.provider_id
    WHERE account_id = $1 ORDER BY published_at`,
  reviewReports: `
    SELECT review_id, reason, details, created_at, status, decided_at,
      CASE WHEN status = 'dismissed' THEN decision_reason END AS answer
    FROM catalogue.review_report WHERE reporter_id = $1 ORDER BY created_at`,
  newsletterSubscriptions: `
    SELECT email, consent_wording, consented_at
    FROM catalogue.newsletter_subscription WHERE ${OWN_ADDRESS}`,
  newsletterRequests: `
    SELECT email, created_at, used_at AS confirmed_at
    FROM catalogue.newsletter_request WHERE ${OWN_ADDRESS} ORDER BY created_at`,
  jobApplications: `
    SELECT offer_title, name, email, link, message, created_at
    FROM catalogue.job_application WHERE ${OWN_ADDRESS} ORDER BY created_at`,
};

@Controller()
export class ExportController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(routes.exportCatalogueData)
  export(@Caller() { accountId }: Actor): Promise<ResponseOf<typeof routes.exportCatalogueData>> {
    return exportRows(this.dataSource, QUERIES, accountId);
  }
}
