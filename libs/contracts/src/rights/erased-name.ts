/** What a booking bears in place of a name, once its client has deleted their account. */
export const ERASED_NAME = 'Compte supprimé';
