import { Module } from '@nestjs/common';
import { CategoriesController } from './categories/categories.controller';
import { EstablishmentsController } from './establishments/establishments.controller';
import { EstablishmentsService } from './establishments/establishments.service';
import { SearchController } from './search/search.controller';
import { SearchService } from './search/search.service';
import { OwnServicesController } from './services/own-services.controller';
import { OwnServicesService } from './services/own-services.service';

@Module({
  controllers: [
    CategoriesController,
    EstablishmentsController,
    OwnServicesController,
    SearchController,
  ],
  providers: [EstablishmentsService, OwnServicesService, SearchService],
})
export class CatalogueModule {}
