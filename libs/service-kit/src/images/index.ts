// An entry of its own, so that only the services that take pictures load sharp.
export { convertAvatar, convertPhoto } from './convert-photo';
