import { photoRoutes as routes, type InputOf, type Page, type Photo } from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { GalleryService } from './gallery.service';
import { PhotoStore } from './photo-store';
import { PortraitsService } from './portraits.service';

@Controller()
export class PhotosController {
  constructor(
    private readonly store: PhotoStore,
    private readonly gallery: GalleryService,
    private readonly portraits: PortraitsService,
  ) {}

  @Endpoint(routes.getPhoto)
  getPhoto(@Input() { params }: InputOf<typeof routes.getPhoto>): Promise<Buffer> {
    return this.store.read(params.id, params.width);
  }

  @Endpoint(routes.listGallery)
  listGallery(
    @Input() { params, query }: InputOf<typeof routes.listGallery>,
  ): Promise<Page<Photo>> {
    return this.gallery.listPublic(params.id, query);
  }

  @Endpoint(routes.listOwnGallery)
  listOwnGallery(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listOwnGallery>,
  ): Promise<Page<Photo>> {
    return this.gallery.list(pro.providerId, query);
  }

  @Endpoint(routes.addGalleryPhoto)
  addGalleryPhoto(
    @Caller() pro: Professional,
    @Input() { file }: InputOf<typeof routes.addGalleryPhoto>,
  ): Promise<Photo> {
    return this.gallery.add(pro, file);
  }

  @Endpoint(routes.deleteGalleryPhoto)
  deleteGalleryPhoto(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.deleteGalleryPhoto>,
  ): Promise<void> {
    return this.gallery.delete(pro, params.id);
  }

  @Endpoint(routes.setLogo)
  setLogo(
    @Caller() pro: Professional,
    @Input() { file }: InputOf<typeof routes.setLogo>,
  ): Promise<Photo> {
    return this.portraits.setLogo(pro, file);
  }

  @Endpoint(routes.deleteLogo)
  deleteLogo(@Caller() pro: Professional): Promise<void> {
    return this.portraits.deleteLogo(pro);
  }

  @Endpoint(routes.setServiceImage)
  setServiceImage(
    @Caller() pro: Professional,
    @Input() { params, file }: InputOf<typeof routes.setServiceImage>,
  ): Promise<Photo> {
    return this.portraits.setImage(pro, params.id, file);
  }

  @Endpoint(routes.deleteServiceImage)
  deleteServiceImage(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.deleteServiceImage>,
  ): Promise<void> {
    return this.portraits.deleteImage(pro, params.id);
  }
}
