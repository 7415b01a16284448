/** Why an account cannot delete itself, by error code. */
export const DELETION_REFUSALS = {
  owns_establishment:
    'Ce compte porte un établissement, dont dépendent un agenda, une équipe et des clients. Annulez ses rendez-vous à venir, puis écrivez-nous pour demander sa fermeture et la suppression du compte.',
  is_admin:
    'Ce compte administre le site. Écrivez-nous pour que ce rôle lui soit retiré\u00a0: vous pourrez ensuite le supprimer.',
};
export type DeletionRefusal = keyof typeof DELETION_REFUSALS;

export function deletionRefusalOf(
  role: string,
  providerRole?: string | null,
): DeletionRefusal | null {
  if (providerRole === 'owner') return 'owns_establishment';
  return role === 'admin' ? 'is_admin' : null;
}
