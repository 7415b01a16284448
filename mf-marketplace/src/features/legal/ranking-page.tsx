import { PLACEMENT_CAPS } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { ContactLink } from '../prose/contact-link';
import { ProsePage } from '../prose/prose-page';

export default function RankingPage(): ReactElement {
  return (
    <ProsePage
      eyebrow="Transparence"
      title="Comment fonctionne le classement"
      description="Ce qui décide de l’ordre des résultats, ce qui est payé, et comment les avis sont contrôlés."
    >
      <h2>Qui apparaît sur Belle Heure</h2>
      <p>
        Seuls figurent les professionnels abonnés, avec les prestations qu’ils ont publiées&nbsp;:
        le site n’est pas un annuaire de tous les salons. Nous ne prenons aucune commission sur les
        rendez-vous, et n’avons donc aucun intérêt à vous montrer le plus cher.
      </p>

      <h2>L’ordre par défaut</h2>
      <ul>
        <li>
          Si vous avez saisi un texte, les résultats sont classés par <strong>pertinence</strong>.
        </li>
        <li>
          Sinon, si vous cherchez autour d’un point, ils le sont par <strong>distance</strong>.
        </li>
        <li>
          Dans les autres cas, les prestations <strong>les plus récentes</strong> viennent en
          premier.
        </li>
      </ul>

      <h2>La pertinence</h2>
      <p>
        Un mot de votre recherche pèse plus ou moins selon l’endroit où il se trouve. Du plus
        important au moins important&nbsp;:
      </p>
      <ol>
        <li>le titre de la prestation&nbsp;;</li>
        <li>son type et sa catégorie&nbsp;;</li>
        <li>le nom de l’établissement&nbsp;;</li>
        <li>sa description.</li>
      </ol>
      <p>
        À pertinence égale, le plus proche passe devant si vous cherchez autour d’un point, et sinon
        le mieux noté. Les accents et les majuscules sont ignorés. Les petites fautes de frappe et
        quelques synonymes du métier, comme «&nbsp;manucure&nbsp;» et «&nbsp;ongles&nbsp;», sont
        reconnus. Votre compte et vos réservations passées ne changent rien à l’ordre.
      </p>

      <h2>Les autres tris</h2>
      <p>
        Vous pouvez trier par nouveauté, par distance, par prix ou par note. Le tri par note utilise
        la moyenne des avis de la prestation ou, si elle n’en a pas, celle de l’établissement.
      </p>
      <p>
        Choisir un jour ou un moment ne change pas l’ordre. Les disponibilités des premiers
        résultats sont vérifiées, et seuls ceux qui ont un créneau libre sont affichés.
      </p>

      <h2 id="sponsorise">Les emplacements sponsorisés</h2>
      <p>
        La mise en avant d’un établissement est un service payant. Elle porte toujours la mention{' '}
        <strong>«&nbsp;Sponsorisé&nbsp;»</strong> et s’affiche à part, au-dessus des résultats.{' '}
        <strong>Elle ne modifie jamais leur ordre</strong>, ni la note de l’établissement.
      </p>
      <p>
        Il y a au plus {PLACEMENT_CAPS.home} emplacements sur la page d’accueil,{' '}
        {PLACEMENT_CAPS.city} par ville et {PLACEMENT_CAPS.category} par catégorie. Leur ordre
        tourne chaque minute, pour que chacun passe en tête à son tour.
      </p>

      <h2 id="avis">Le contrôle des avis</h2>
      <ul>
        <li>
          Seul le client d’un rendez-vous réservé sur Belle Heure, puis marqué comme terminé par
          l’établissement, peut laisser un avis, et un seul par rendez-vous. Un professionnel ne
          peut pas noter son propre établissement.
        </li>
        <li>
          Ce contrôle est automatique&nbsp;: l’avis est publié aussitôt, sans relecture, qu’il soit
          bon ou mauvais. Si un avis est refusé, le motif est indiqué à son auteur.
        </li>
        <li>Belle Heure n’offre aucune contrepartie en échange d’un avis.</li>
        <li>
          Chaque avis porte la date de sa publication et celle de la visite. Les plus récents
          s’affichent en premier, et vous pouvez changer ce tri.
        </li>
        <li>
          La note affichée est la moyenne simple des avis publiés, sans pondération ni limite
          d’ancienneté.
        </li>
        <li>
          L’établissement peut répondre publiquement à un avis, mais pas le modifier. Comme toute
          personne connectée, il peut le signaler gratuitement.
        </li>
        <li>
          Notre équipe examine chaque signalement. Elle retire un avis faux, injurieux, hors sujet,
          publicitaire ou qui révèle des données personnelles&nbsp;: il ne compte alors plus dans la
          note, et son auteur en reçoit le motif par email. La personne qui l’a signalé est informée
          de la décision.
        </li>
        <li>Un avis reste publié même si l’établissement modifie ensuite l’état du rendez-vous.</li>
      </ul>
      <p>
        Pour une question sur un avis ou sur le classement, écrivez à <ContactLink to="general" />.
      </p>
    </ProsePage>
  );
}
