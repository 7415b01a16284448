import { Module } from '@nestjs/common';
import { CategoriesController } from './categories/categories.controller';
import { EstablishmentsController } from './establishments/establishments.controller';
import { EstablishmentsService } from './establishments/establishments.service';
import { GeocodingSweep } from './establishments/geocoding.sweep';
import { PlacementsController } from './placements/placements.controller';
import { PlacementsService } from './placements/placements.service';
import { geocoderProvider } from './places/geocoder.provider';
import { PlacesService } from './places/places.service';
import { PublicPagesService } from './search/public-pages.service';
import { SearchController } from './search/search.controller';
import { SearchService } from './search/search.service';
import { OwnServicesController } from './services/own-services.controller';
import { OwnServicesService } from './services/own-services.service';

@Module({
  controllers: [
    PlacementsController,
    CategoriesController,
    EstablishmentsController,
    OwnServicesController,
    SearchController,
  ],
  providers: [
    geocoderProvider,
    GeocodingSweep,
    PlacesService,
    PlacementsService,
    PublicPagesService,
    EstablishmentsService,
    OwnServicesService,
    SearchService,
  ],
})
export class CatalogueModule {}
