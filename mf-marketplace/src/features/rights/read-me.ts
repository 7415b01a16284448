import { siteContent } from '@belle-heure/site-content';

export const READ_ME = `Vos données Belle Heure

compte.json         Votre profil, vos appareils, vos seconds facteurs et vos comptes liés.
avatar.webp         Votre photo de profil, si vous en avez une.
reservations.json   Vos rendez-vous, vos proches, vos cartes de fidélité, vos demandes
                    sur liste d’attente et votre fiche dans chaque établissement.
activite.json       Vos avis, favoris et signalements. Si votre adresse email est vérifiée,
                    votre inscription à la newsletter et vos candidatures.
messages.json       Vos conversations, vos préférences et la trace des derniers envois.
factures.json       Les factures jointes à vos rendez-vous. Leurs fichiers sont dans le
                    dossier « factures ».

Ces fichiers sont au format JSON : un navigateur ou un éditeur de texte les ouvre.
Les heures sont en temps universel (UTC), et les montants en centimes d’euro.

N’y figurent pas :
- votre mot de passe, vos codes et vos clés, par sécurité ;
- les notes internes d’un établissement, et les rendez-vous qu’il a inscrits hors de
  votre compte : il en est responsable, et vous pouvez les lui demander ;
- si vous êtes professionnel, les données de l’établissement lui-même, hormis ce que
  vous avez déclaré à l’inscription.

Cette archive est personnelle : gardez-la en lieu sûr.
Une question ? ${siteContent.contacts.privacy}
`;
