export interface Figure {
  value: string;
  label: string;
}

export interface JobOffer {
  /** Stored with each application, so it must outlive a change of title. */
  id: string;
  title: string;
  place: string;
  contract: string;
  summary: string;
}

export interface PressRelease {
  /** `YYYY-MM-DD`. */
  date: string;
  title: string;
  text: string;
}

export interface LegalDetails {
  companyName: string;
  legalForm: string;
  shareCapital: string;
  address: string;
  /** The trade register's entry: `RCS Paris 123 456 789`. */
  registration: string | null;
  vatNumber: string | null;
  publicationDirector: string | null;
  /** The name, address and phone of whoever hosts the site. */
  host: string | null;
  /** The name and web address of the consumer mediator. */
  mediator: string | null;
}

export type SocialNetwork = 'instagram' | 'facebook' | 'linkedin';

export interface SiteContent {
  /** On the home page and the professionals' page. */
  marketingFigures: Figure[];
  /** On the press page. */
  companyFigures: Figure[];
  foundedIn: number;
  jobOffers: JobOffer[];
  pressReleases: PressRelease[];
  /** A detail that is null is left out of the legal notice. */
  legal: LegalDetails;
  /** E-mail addresses. */
  contacts: Record<'general' | 'press' | 'partnerships' | 'privacy', string>;
  /** Full https addresses. The footer shows an icon for each one that is set. */
  socialLinks: Record<SocialNetwork, string | null>;
}
