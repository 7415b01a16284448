import { geocoderProvider, storageProvider } from '@belle-heure/service-kit';
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AdminServicesController } from './admin/admin-services.controller';
import { AdminServicesService } from './admin/admin-services.service';
import { AuthoringController } from './blog/authoring.controller';
import { AuthoringService } from './blog/authoring.service';
import { BlogController } from './blog/blog.controller';
import { BlogService } from './blog/blog.service';
import { BlogImagesController } from './blog/images.controller';
import { TopicsController } from './blog/topics.controller';
import { TopicsService } from './blog/topics.service';
import { ApplicationsController } from './careers/applications.controller';
import { ApplicationsService } from './careers/applications.service';
import { CareersController } from './careers/careers.controller';
import { CareersService } from './careers/careers.service';
import { CategoriesController } from './categories/categories.controller';
import { EstablishmentsController } from './establishments/establishments.controller';
import { EstablishmentsService } from './establishments/establishments.service';
import { GeocodingSweep } from './establishments/geocoding.sweep';
import { VerificationEvents } from './establishments/verification-events';
import { Visibility } from './establishments/visibility';
import { ExpiredRequestsSweep } from './newsletter/expired-requests.sweep';
import { NewsletterController } from './newsletter/newsletter.controller';
import { OptInService } from './newsletter/opt-in.service';
import { SubscribersController } from './newsletter/subscribers.controller';
import { SubscribersService } from './newsletter/subscribers.service';
import { FavouritesController } from './favourites/favourites.controller';
import { FavouritesService } from './favourites/favourites.service';
import { GalleryService } from './photos/gallery.service';
import { PhotoStore } from './photos/photo-store';
import { PhotosController } from './photos/photos.controller';
import { PortraitsService } from './photos/portraits.service';
import { UnusedPhotosSweep } from './photos/unused-photos.sweep';
import { AudienceService } from './placements/audience.service';
import { PlacementEvents } from './placements/placement-events';
import { PlacementsController } from './placements/placements.controller';
import { PlacementsService } from './placements/placements.service';
import { PlacesService } from './places/places.service';
import { AuthorEvents } from './reviews/authors';
import { ClientReviewsService } from './reviews/client-reviews.service';
import { ModerationController } from './reviews/moderation.controller';
import { ModerationService } from './reviews/moderation.service';
import { PublishedReviewsService } from './reviews/published-reviews.service';
import { ReviewsController } from './reviews/reviews.controller';
import { CatalogueEraser } from './rights/catalogue-eraser';
import { Closure } from './rights/closure';
import { ExportController } from './rights/export.controller';
import { FreeTimesClient } from './search/free-times-client';
import { PublicPagesService } from './search/public-pages.service';
import { SearchController } from './search/search.controller';
import { SearchService } from './search/search.service';
import { OwnServicesController } from './services/own-services.controller';
import { ImportedServices } from './services/imported-services';
import { OwnServicesService } from './services/own-services.service';
import { ServicesFileController } from './services/services-file.controller';
import { ServiceWriter } from './services/service-writer';
import { SitemapController } from './sitemap/sitemap.controller';
import { SitemapService } from './sitemap/sitemap.service';
import { DeletionImpactController } from './rights/deletion-impact.controller';

@Module({
  controllers: [
    FavouritesController,
    PhotosController,
    PlacementsController,
    CategoriesController,
    EstablishmentsController,
    OwnServicesController,
    ServicesFileController,
    AdminServicesController,
    SearchController,
    ReviewsController,
    AuthoringController,
    BlogImagesController,
    BlogController,
    CareersController,
    NewsletterController,
    TopicsController,
    ApplicationsController,
    SubscribersController,
    ModerationController,
    SitemapController,
    ExportController,
    DeletionImpactController,
  ],
  providers: [
    FavouritesService,
    storageProvider,
    PhotoStore,
    GalleryService,
    PortraitsService,
    UnusedPhotosSweep,
    geocoderProvider,
    GeocodingSweep,
    PlacesService,
    PlacementsService,
    PlacementEvents,
    AudienceService,
    PublicPagesService,
    EstablishmentsService,
    Visibility,
    VerificationEvents,
    OwnServicesService,
    ImportedServices,
    ServiceWriter,
    AdminServicesService,
    SearchService,
    FreeTimesClient,
    AuthorEvents,
    ClientReviewsService,
    PublishedReviewsService,
    AuthoringService,
    BlogService,
    CareersService,
    TopicsService,
    ApplicationsService,
    SubscribersService,
    ModerationService,
    OptInService,
    ExpiredRequestsSweep,
    SitemapService,
    Closure,
    CatalogueEraser,
    { provide: APP_GUARD, useExisting: CatalogueEraser },
  ],
})
export class CatalogueModule {}
