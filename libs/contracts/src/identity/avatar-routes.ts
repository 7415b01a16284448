import { photoUpload, PHOTO_UPLOAD_ERRORS } from '../catalogue/photo-routes';
import { idParams } from '../http/fields';
import { route } from '../http/route';
import { profileSchema } from './profile';

export const avatarRoutes = {
  getAvatar: route({
    method: 'GET',
    path: '/api/identity/avatars/:id',
    summary: 'An avatar. Its id is random, and changes with the picture',
    access: 'public',
    params: idParams,
    download: 'image/webp',
  }),
  setAvatar: route({
    method: 'PUT',
    path: '/api/identity/me/avatar',
    summary: 'Set or replace the caller’s avatar',
    access: 'signed-in',
    upload: photoUpload,
    response: profileSchema,
    errors: {
      ...PHOTO_UPLOAD_ERRORS,
      404: ['user_not_found'],
      422: [...PHOTO_UPLOAD_ERRORS[422], 'no_image'],
    },
  }),
  deleteAvatar: route({
    method: 'DELETE',
    path: '/api/identity/me/avatar',
    summary: 'Delete the caller’s avatar, if they have one',
    access: 'signed-in',
    response: profileSchema,
    errors: { 404: ['user_not_found'] },
  }),
};
