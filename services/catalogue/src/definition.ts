import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { PostCategory } from './blog/category.entity';
import { Post } from './blog/post.entity';
import { PostTag } from './blog/tag.entity';
import { Application } from './careers/application.entity';
import { CatalogueModule } from './catalogue.module';
import { catalogueSettings, type CatalogueSettings } from './config';
import { Establishment } from './establishments/establishment.entity';
import { EstablishmentsService } from './establishments/establishments.service';
import { VerificationEvents } from './establishments/verification-events';
import { StandingReplica, SuspensionReplica, Visibility } from './establishments/visibility';
import { Catalogue1798156800000 } from './migrations/1798156800000-catalogue';
import { GeocodingSweep } from './establishments/geocoding.sweep';
import { Editorial1798156804000 } from './migrations/1798156804000-editorial';
import { NewsletterRequests1798156805000 } from './migrations/1798156805000-newsletter-requests';
import { ServiceStages1798156809000 } from './migrations/1798156809000-service-stages';
import { Practice1798156822000 } from './migrations/1798156822000-practice';
import { ErasedAccounts1798156814000 } from './migrations/1798156814000-erased-accounts';
import { Standings1798156823000 } from './migrations/1798156823000-standings';
import { ExpiredRequestsSweep } from './newsletter/expired-requests.sweep';
import { NewsletterRequest } from './newsletter/request.entity';
import { Subscription } from './newsletter/subscription.entity';
import { Favourite } from './favourites/favourite.entity';
import { Photos1798156801000 } from './migrations/1798156801000-photos';
import { Favourites1798156803000 } from './migrations/1798156803000-favourites';
import { StoredPhoto } from './photos/stored-photo.entity';
import { UnusedPhotosSweep } from './photos/unused-photos.sweep';
import { PlacementAudience1798156824000 } from './migrations/1798156824000-placement-audience';
import { PlacementEvents } from './placements/placement-events';
import { Placement } from './placements/placement.entity';
import { Reviews1798156802000 } from './migrations/1798156802000-reviews';
import { ReviewAuthors1798156813000 } from './migrations/1798156813000-review-authors';
import { Verification1798156831000 } from './migrations/1798156831000-verification';
import { Audit1798156830000 } from './migrations/1798156830000-audit';
import { AdminServices1798156833010 } from './migrations/1798156833010-admin-services';
import { AuthorEvents, AuthorReplica } from './reviews/authors';
import { BookingReplica } from './reviews/booking-replica.entity';
import { ClientReviewsService } from './reviews/client-reviews.service';
import { ReviewReport } from './reviews/review-report.entity';
import { StoredReview } from './reviews/review.entity';
import { AccountReplica } from './rights/account-replica.entity';
import { CatalogueEraser } from './rights/catalogue-eraser';
import { ErasedAccount } from './rights/erased-account.entity';
import { SearchEntry, SearchWord } from './search/search-entry.entity';
import { ImportedServices } from './services/imported-services';
import { OwnServicesService } from './services/own-services.service';
import { Service } from './services/service.entity';
import { Closures1798156832000 } from './migrations/1798156832000-closures';
import { EditorialLists1798156835000 } from './migrations/1798156835000-editorial-lists';
import { Moderation1798156835010 } from './migrations/1798156835010-moderation';
import { SearchName1798156850000 } from './migrations/1798156850000-search-name';
import { PrivateAddress1798156851000 } from './migrations/1798156851000-private-address';
import { publishedStates } from './published-states';

export const catalogueService: ServiceDefinition<CatalogueSettings> = {
  name: 'catalogue',
  settings: catalogueSettings,
  routes: routesByService.catalogue,
  module: CatalogueModule,
  entities: [
    Favourite,
    StoredPhoto,
    SearchEntry,
    SearchWord,
    Placement,
    Establishment,
    StandingReplica,
    SuspensionReplica,
    Service,
    Post,
    PostCategory,
    PostTag,
    Subscription,
    NewsletterRequest,
    Application,
    AuthorReplica,
    BookingReplica,
    StoredReview,
    ReviewReport,
    ErasedAccount,
    AccountReplica,
  ],
  migrations: [
    Catalogue1798156800000,
    Photos1798156801000,
    Reviews1798156802000,
    Favourites1798156803000,
    Editorial1798156804000,
    NewsletterRequests1798156805000,
    ServiceStages1798156809000,
    ReviewAuthors1798156813000,
    ErasedAccounts1798156814000,
    Standings1798156823000,
    Practice1798156822000,
    PlacementAudience1798156824000,
    Audit1798156830000,
    Verification1798156831000,
    Closures1798156832000,
    EditorialLists1798156835000,
    Moderation1798156835010,
    AdminServices1798156833010,
    SearchName1798156850000,
    PrivateAddress1798156851000,
  ],
  eventHandlers: [
    PlacementEvents,
    AuthorEvents,
    EstablishmentsService,
    Visibility,
    VerificationEvents,
    OwnServicesService,
    ImportedServices,
    ClientReviewsService,
    CatalogueEraser,
  ],
  states: publishedStates,
  replicas: {
    'identity.account.changed': [AccountReplica, AuthorReplica],
    'booking.booking.changed': [BookingReplica],
    'billing.subscription.changed': [StandingReplica],
    'billing.placement.changed': [Placement],
  },
  sweeps: [UnusedPhotosSweep, GeocodingSweep, ExpiredRequestsSweep, CatalogueEraser],
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
};
