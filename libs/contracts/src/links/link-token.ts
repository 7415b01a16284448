import { z } from 'zod';

export const BROKEN_LINK = 'Ce lien n’est pas valide. Vérifiez qu’il a été copié en entier.';

/** 32 random bytes, in base64url. */
export const linkTokenSchema = z.string(BROKEN_LINK).regex(/^[\w-]{43}$/, BROKEN_LINK);

export const DEAD_LINK_ERRORS = { 404: ['link_not_found'], 410: ['link_expired', 'link_used'] };
